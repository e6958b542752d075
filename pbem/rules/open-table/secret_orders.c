/* Phases in which the seats write at the same time, and all orders are opened together (4.2). */
#include "rules.h"

#include <string.h>

void ot_ask_secret(struct question *question)
{
    question->prompt = arena_format(
        question->arena,
        "%s: write your secret orders, and seal them with 'pass'. They are opened when all have done so.",
        this_phase(question->position)->name);
    question->idle_verbs = ot_verbs_left_off_form(question->position, question->seat);
    ot_list_cards(question);
}

void ot_ask_sealed(struct question *question)
{
    question->prompt = "Your secret orders are sealed, and nothing is asked of you. Until they are "
                       "opened, new ones replace them all; end those with 'pass' too.";
    question->idle_verbs = ot_verbs_left_off_form(question->position, question->seat);
    ot_list_cards(question);
}

void ot_forget_secret_orders(struct position *position, int seat)
{
    const struct setup *setup = setup_of(position);
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        if (owner_of(position, piece) == seat)
            ot_put(position, piece, PLOTTED, NONE);
    }
    for (int card = 0; card < setup->cards.count; card++) {
        card_now(position, card)->face_down[seat] = 0;
        card_sequel(position, card)->as_event &= ~(int32_t)VIEWER(seat);
    }
    position_keep_text(position, plan_text(seat), NULL);
}

void ot_apply_take_back(const struct action *action)
{
    struct state *state = state_of(action->position);
    ot_forget_secret_orders(action->position, action->seat);
    state->passed &= ~(int32_t)VIEWER(action->seat);
    state->votes[action->seat] = NO_VOTE;
    emit(action->effects, TELL_SEALED_ORDERS, EVERYONE, FACTS(action->seat, true));
}

bool ot_check_secret_move(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    for (int i = 0; i < pieces.count; i++) {
        const int piece = pieces.items[i];
        if (owner_of(position, piece) != trial->seat)
            return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "4.2", "is not yours to move in secret");
        if (piece_now(position, piece)->at[PLOTTED] != NONE && !has_passed(position, trial->seat))
            return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "4.2", "already has a secret move");
    }
    return true;
}

/* A seat's first order after it has passed replaces all that it had sealed. */
static void unseal(const struct action *action)
{
    if (has_passed(action->position, action->seat))
        ot_apply_take_back(action);
}

void ot_keep_secret_move(const struct action *action)
{
    unseal(action);
    const struct id_list pieces = order_ids(action->order, SLOT_SUBJECT);
    const int place = order_value(action->order, SLOT_OBJECT, NONE);
    for (int i = 0; i < pieces.count; i++)
        ot_put(action->position, pieces.items[i], PLOTTED, place);
    emit(action->effects, TELL_PLACED, ONLY(action->seat), FACTS(place, false, true));
    emit_list(action->effects, pieces.items, pieces.count);
}

void ot_keep_secret_cards(const struct action *action)
{
    unseal(action);
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    bool text_says_use = false;
    for (int i = 0; i < cards.count; i++) {
        const int use = ot_use_of(action->position, action->seat, action->order, cards.items[i]);
        card_now(action->position, cards.items[i])->face_down[action->seat]++;
        card_sequel(action->position, cards.items[i])->as_event |=
            use == USE_EVENT ? (int32_t)VIEWER(action->seat) : 0;
        text_says_use |= use != USE_BOTH && order_value(action->order, SLOT_OBJECT, NONE) == NONE;
    }
    emit(action->effects, TELL_PLAYED, ONLY(action->seat), FACTS(action->seat, false, true));
    emit_list(action->effects, cards.items, cards.count);
    emit_text(action->effects, "");
    if (action->order->text && !text_says_use)
        ot_keep_secret_words(action);
}

const char *ot_secret_words(struct arena *arena, const struct position *position, int seat)
{
    const char *kept = position_text(position, plan_text(seat));
    return arena_copy_bytes(arena, kept, strcspn(kept, "\n"));
}

void ot_keep_secret_exception(const struct action *action, const char *lines)
{
    unseal(action);
    SCOPED_ARENA(scratch);
    position_keep_text(
        action->position, plan_text(action->seat),
        arena_format(&scratch, "%s\n%s", position_text(action->position, plan_text(action->seat)), lines));
}

void ot_keep_secret_words(const struct action *action)
{
    unseal(action);
    SCOPED_ARENA(scratch);
    const char *before = ot_secret_words(&scratch, action->position, action->seat);
    const char *exceptions = position_text(action->position, plan_text(action->seat)) + strlen(before);
    position_keep_text(
        action->position, plan_text(action->seat),
        arena_format(&scratch, "%s%s%s%s", before, *before ? " / " : "", action->order->text, exceptions));
    emit(action->effects, TELL_PLAN, ONLY(action->seat), FACTS(action->seat, true));
    emit_text(action->effects, action->order->text);
}

static enum use secret_use_of(const struct position *position, int seat, int card)
{
    if (!is_either(position, card))
        return USE_BOTH;
    return (unsigned)card_sequel(position, card)->as_event & VIEWER(seat) ? USE_EVENT : USE_POINTS;
}

static void open_seats_orders(struct position *position, int seat, struct effects *effects)
{
    SCOPED_ARENA(scratch);
    const struct setup *setup = setup_of(position);
    const char *words = ot_secret_words(&scratch, position, seat);
    ot_open_exceptions(position, seat, position_text(position, plan_text(seat)) + strlen(words), effects);
    for (int card = 0; card < setup->cards.count; card++) {
        for (int32_t *left = &card_now(position, card)->face_down[seat]; *left > 0; --*left)
            ot_play_cards(position, seat, &(struct id_list){1, {card}}, secret_use_of(position, seat, card),
                          "", effects);
    }
    if (*words) {
        emit(effects, TELL_PLAN, EVERYONE, FACTS(seat, false));
        emit_text(effects, words);
    }
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        const int place = piece_now(position, piece)->at[PLOTTED];
        if (owner_of(position, piece) == seat && place != NONE)
            ot_shift_pieces(position, &(struct id_list){1, {piece}}, place, ORDER_MOVE, effects);
    }
}

void ot_open_secret_orders(struct position *position, struct effects *effects)
{
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (!has_resigned(position, seat))
            open_seats_orders(position, seat, effects);
        ot_forget_secret_orders(position, seat);
    }
}
