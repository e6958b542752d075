/* Hands and discards (3.2, 3.3, 4.3). */
#include "rules.h"

#include "pbem/core/orders/choices.h"

static struct range cards_of(const struct setup *setup, int deck)
{
    if (deck == NONE)
        return (struct range){0, setup->cards.count - 1};
    return (struct range){setup->decks.items[deck].first, setup->decks.items[deck].end - 1};
}

int ot_count_cards(const struct position *position, int deck, int pile)
{
    const struct range cards = cards_of(setup_of(position), deck);
    int count = 0;
    for (int card = cards.low; card <= cards.high; card++)
        count += card_now(position, card)->copies[pile];
    return count;
}

int ot_nth_card(const struct position *position, int deck, int pile, int index)
{
    int card = cards_of(setup_of(position), deck).low;
    for (; index >= card_now(position, card)->copies[pile]; card++)
        index -= card_now(position, card)->copies[pile];
    return card;
}

void ot_move_card(struct position *position, int card, int from, int to)
{
    card_now(position, card)->copies[from]--;
    card_now(position, card)->copies[to]++;
}

/* Cards that secret orders already play cannot be used again, unless those orders are being replaced. */
static int copies_free(const struct position *position, int card, int pile)
{
    const struct card_state *now = card_now(position, card);
    return now->copies[pile] - (pile < MAX_SEATS && !has_passed(position, pile) ? now->face_down[pile] : 0);
}

static struct value_list cards_free(struct arena *arena, const struct position *position, int pile)
{
    struct value_list cards = {0};
    for (int card = 0; card < setup_of(position)->cards.count; card++) {
        if (copies_free(position, card, pile))
            *LIST_ADD(arena, cards) = card;
    }
    return cards;
}

/* A card with several copies may be named again. */
static void offer_pile(struct offer *offer, int pile)
{
    const struct value_list cards = cards_free(offer->arena, offer->position, pile);
    EACH (card, cards)
        offer_value(offer, *card);
}

/* The other slot that these verbs have is for a seat. */
void ot_offer_held(struct offer *offer)
{
    if (offer->slot == SLOT_SUBJECT)
        offer_pile(offer, offer->seat);
    else
        offer_all(offer);
}

void ot_offer_return(struct offer *offer)
{
    offer_pile(offer, PILE_DISCARDS);
}

void ot_list_cards(struct question *question)
{
    if (state_of(question->position)->ops != NONE)
        return;
    const struct value_list cards = question_choices(question, order_of(ORDER_PLAY), SLOT_SUBJECT);
    EACH (id, cards) {
        const struct card *card = &setup_of(question->position)->cards.items[*id];
        question_add_line(
            question, "play %s%s%s%s", card->name,
            card->ops ? arena_format(question->arena, "  (%d op%s)", card->ops, plural(card->ops)) : "",
            card->text ? "  " : "", card->text ? card->text : "");
    }
}

static void hint_pile(const struct trial *trial, int pile)
{
    const struct value_list cards = cards_free(trial->why->arena, trial->position, pile);
    struct words names = {0};
    EACH (card, cards)
        words_add(trial->why->arena, &names, setup_of(trial->position)->cards.items[*card].name);
    refusal_help(trial->why, "%s %s", pile == PILE_DISCARDS ? "the discards are" : "you hold",
                 names.count ? words_join_some(trial->why->arena, &names, "and", 12) : "none");
}

static bool check_in_pile(const struct trial *trial, int pile, const char *rule)
{
    const struct id_list cards = order_ids(trial->order, SLOT_SUBJECT);
    for (int i = 0; i < cards.count; i++) {
        const int card = cards.items[i];
        const int copies = copies_free(trial->position, card, pile);
        if (times_among(cards.items, cards.count, card) <= copies)
            continue;
        if (trial->why)
            hint_pile(trial, pile);
        return refuse_value(trial->why, SLOT_SUBJECT, card, rule, "%s is not %s%s",
                            setup_of(trial->position)->cards.items[card].name,
                            pile == PILE_DISCARDS ? "among the discards" : "in your hand",
                            copies ? " so many times" : "");
    }
    return true;
}

bool ot_check_held(const struct trial *trial)
{
    return check_in_pile(trial, trial->seat, "3.2");
}

static bool gives_ops(const struct position *position, int seat)
{
    return this_phase(position)->ops && state_of(position)->asked != seat;
}

bool ot_check_play(const struct trial *trial)
{
    const struct position *position = trial->position;
    if (gives_ops(position, trial->seat) &&
        (state_of(position)->ops != NONE || order_ids(trial->order, SLOT_SUBJECT).count > 1))
        return refuse(trial->why, "4.3", "only one card can be played in the phase '%s'",
                      this_phase(position)->name);
    return ot_check_held(trial) &&
           (!this_phase(position)->secret || !trial->order->text || ot_check_seal(trial));
}

bool ot_check_hand_over(const struct trial *trial)
{
    return ot_check_held(trial) && ot_check_other_seat(trial, SLOT_OBJECT, "3.2");
}

bool ot_check_return(const struct trial *trial)
{
    return check_in_pile(trial, PILE_DISCARDS, "3.3");
}

static void tell_played(struct effects *effects, int seat, bool discarded, const struct id_list *cards,
                        const char *purpose)
{
    emit(effects, TELL_PLAYED, EVERYONE, FACTS(seat, discarded, false));
    emit_list(effects, cards->items, cards->count);
    emit_text(effects, purpose);
}

void ot_play_cards(struct position *position, int seat, const struct id_list *cards, const char *purpose,
                   struct effects *effects)
{
    for (int i = 0; i < cards->count; i++) {
        const bool once = setup_of(position)->cards.items[cards->items[i]].once;
        ot_move_card(position, cards->items[i], seat, once ? PILE_OUT : PILE_DISCARDS);
    }
    tell_played(effects, seat, false, cards, purpose);
}

void ot_apply_play(const struct action *action)
{
    if (this_phase(action->position)->secret) {
        ot_keep_secret_cards(action);
        return;
    }
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    ot_play_cards(action->position, action->seat, &cards, action->order->text ? action->order->text : "",
                  action->effects);
    if (gives_ops(action->position, action->seat))
        state_of(action->position)->ops = setup_of(action->position)->cards.items[cards.items[0]].ops;
}

void ot_apply_discard(const struct action *action)
{
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    for (int i = 0; i < cards.count; i++)
        ot_move_card(action->position, cards.items[i], action->seat, PILE_DISCARDS);
    tell_played(action->effects, action->seat, true, &cards, "");
}

void ot_tell_handed(struct effects *effects, int seat, int other, int verb, const struct id_list *cards)
{
    const unsigned witnesses = other == NONE ? EVERYONE : ONLY(seat) | VIEWER(other);
    const struct facts facts = FACTS(seat, other, verb == ORDER_SHOW, verb == ORDER_TAKE, cards->count);
    emit(effects, TELL_HANDED, witnesses, facts);
    emit_list(effects, cards->items, cards->count);
    if (other != NONE) {
        emit(effects, TELL_HANDED, EVERYONE & ~witnesses, facts);
        emit_list(effects, NULL, 0);
    }
}

void ot_apply_show(const struct action *action)
{
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    ot_tell_handed(action->effects, action->seat, order_value(action->order, SLOT_OBJECT, NONE), ORDER_SHOW,
                   &cards);
}

void ot_apply_give(const struct action *action)
{
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    const int other = order_value(action->order, SLOT_OBJECT, NONE);
    for (int i = 0; i < cards.count; i++)
        ot_move_card(action->position, cards.items[i], action->seat, other);
    ot_tell_handed(action->effects, action->seat, other, ORDER_GIVE, &cards);
}

void ot_apply_return(const struct action *action)
{
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    for (int i = 0; i < cards.count; i++) {
        ot_move_card(action->position, cards.items[i], PILE_DISCARDS, PILE_DRAW);
        emit(action->effects, TELL_SHUFFLED, EVERYONE,
             FACTS(setup_of(action->position)->cards.items[cards.items[i]].deck, 1));
        emit_list(action->effects, &cards.items[i], 1);
    }
}
