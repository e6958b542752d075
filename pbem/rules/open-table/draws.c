/* Drawing from decks, cups and hands (3.1). Nothing is shuffled in advance: a draw is a die with a side for
 * each card that is left. */
#include "rules.h"

enum { MOST_DRAWN = ORDER_MAX_TERMS };

static const struct deck *deck_of(const struct position *position, int deck)
{
    return &setup_of(position)->decks.items[deck];
}

static int cards_to_draw(const struct position *position, int deck)
{
    return ot_count_cards(position, deck, PILE_DRAW) +
           (deck_of(position, deck)->reshuffle ? ot_count_cards(position, deck, PILE_DISCARDS) : 0);
}

/* ---- Orders ---- */

static bool check_deck_is_clear(const struct trial *trial, int slot)
{
    const struct setup *setup = setup_of(trial->position);
    if (setup->decks.count == 1 || order_value(trial->order, slot, NONE) != NONE)
        return true;
    if (trial->why)
        refusal_help(
            trial->why, "name %s",
            words_join(trial->why->arena, &trial->position->scenario->printed_names[NOUN_DECK], "or"));
    return refuse(trial->why, "3.1", "there is more than one deck or cup");
}

void ot_offer_draw(struct offer *offer)
{
    if (offer->slot == DRAW_COUNT)
        offer_number(offer, 1);
    else
        offer_all(offer);
}

bool ot_check_draw(const struct trial *trial)
{
    const int deck = order_value(trial->order, DRAW_DECK, 0);
    const int count = order_value(trial->order, DRAW_COUNT, 1);
    const int left = cards_to_draw(trial->position, deck);
    if (!check_deck_is_clear(trial, DRAW_DECK) ||
        (count != 1 && !order_check_number(trial->order, DRAW_COUNT, 1, MOST_DRAWN, "3.1", trial->why)))
        return false;
    if (count <= left)
        return true;
    const char *name = deck_of(trial->position, deck)->name;
    if (left < ot_count_cards(trial->position, deck, PILE_DRAW) +
                   ot_count_cards(trial->position, deck, PILE_DISCARDS))
        refusal_help(trial->why, "first write: shuffle %s", name);
    return refuse(trial->why, "3.1", "%s has %d left to draw", name, left);
}

bool ot_check_take(const struct trial *trial)
{
    const int other = order_value(trial->order, SLOT_SUBJECT, NONE);
    return ot_check_other_seat(trial, SLOT_SUBJECT, "3.2") &&
           (ot_count_cards(trial->position, NONE, other) ||
            refuse(trial->why, "3.2", "%s holds no cards", seat_name(trial->position, other)));
}

bool ot_check_shuffle(const struct trial *trial)
{
    return check_deck_is_clear(trial, SLOT_SUBJECT);
}

void ot_apply_draw(const struct action *action)
{
    const int deck = order_value(action->order, DRAW_DECK, 0);
    const bool face_up = action->order->verb == ORDER_TURN_UP || deck_of(action->position, deck)->cup;
    state_of(action->position)->draw = (struct draw){deck, order_value(action->order, DRAW_COUNT, 1)};
    ot_set_task(action, face_up ? TASK_TURN_UP : TASK_DRAW);
}

void ot_apply_take(const struct action *action)
{
    state_of(action->position)->draw = (struct draw){order_value(action->order, SLOT_SUBJECT, NONE), 1};
    ot_set_task(action, TASK_TAKE);
}

static void shuffle(struct position *position, int deck, struct effects *effects)
{
    emit(effects, TELL_SHUFFLED, EVERYONE, FACTS(deck, ot_count_cards(position, deck, PILE_DISCARDS)));
    emit_list(effects, NULL, 0);
    for (int card = deck_of(position, deck)->first; card < deck_of(position, deck)->end; card++) {
        int32_t *copies = card_now(position, card)->copies;
        copies[PILE_DRAW] += copies[PILE_DISCARDS];
        copies[PILE_DISCARDS] = 0;
    }
}

void ot_apply_shuffle(const struct action *action)
{
    shuffle(action->position, order_value(action->order, SLOT_SUBJECT, 0), action->effects);
}

/* ---- Steps ---- */

/* Picks a card from a deck's pile, or with `deck` NONE from a hand. */
static int pick(const struct position *position, int seat, int deck, int pile, struct effects *effects)
{
    const struct die die = {
        .purpose = DIE_DRAW,
        .facts = FACTS(seat, deck, deck == NONE ? pile : NONE),
        .seat = NONE,
        .sides = ot_count_cards(position, deck, pile),
        .secret = deck == NONE || *deck_is_secret(position, deck),
    };
    const int card = ot_nth_card(position, deck, pile, roll(effects, &die) - 1);
    roll_result(effects, "%s", setup_of(position)->cards.items[card].name);
    return card;
}

static void tell_drawn(struct effects *effects, unsigned audience, struct facts facts,
                       const struct id_list *cards)
{
    emit(effects, TELL_DRAWN, audience, facts);
    emit_list(effects, cards->items, cards->count);
}

/* Cards that are turned up reach the discards together, so that a reshuffle cannot bring one up twice. */
static void draw_cards(struct position *position, int seat, struct draw draw, bool face_up,
                       struct effects *effects)
{
    struct id_list cards = {0};
    *deck_is_secret(position, draw.from) |= !face_up;
    while (cards.count < draw.count) {
        if (!ot_count_cards(position, draw.from, PILE_DRAW))
            shuffle(position, draw.from, effects);
        const int card = cards.items[cards.count++] = pick(position, seat, draw.from, PILE_DRAW, effects);
        ot_move_card(position, card, PILE_DRAW, seat);
    }
    for (int i = 0; face_up && i < cards.count; i++)
        ot_move_card(position, cards.items[i], seat, PILE_DISCARDS);
    const struct facts facts = FACTS(seat, draw.from, draw.count, face_up);
    tell_drawn(effects, face_up ? EVERYONE : ONLY(seat), facts, &cards);
    if (!face_up)
        tell_drawn(effects, ALL_BUT(seat), facts, &(struct id_list){0});
}

void ot_step_draw(struct position *position, struct effects *effects)
{
    struct state *state = state_of(position);
    const int seat = state->task_seat;
    if (!may_roll(effects))
        return;
    if (state->task == TASK_TAKE) {
        const int card = pick(position, seat, NONE, state->draw.from, effects);
        ot_move_card(position, card, state->draw.from, seat);
        ot_tell_handed(effects, seat, state->draw.from, ORDER_TAKE, &(struct id_list){1, {card}});
    } else {
        draw_cards(position, seat, state->draw, state->task == TASK_TURN_UP, effects);
    }
    state->draw = (struct draw){0};
    state->task = TASK_NONE;
}

static int cards_due(const struct position *position, int deck, int seat)
{
    if (has_resigned(position, seat) || (state_of(position)->turn > 1 && !deck_of(position, deck)->refill))
        return 0;
    return clamped(deck_of(position, deck)->deal - ot_count_cards(position, deck, seat), 0,
                   cards_to_draw(position, deck));
}

bool ot_deal(struct position *position, struct effects *effects)
{
    for (int deck = 0; deck < setup_of(position)->decks.count; deck++) {
        for (int seat = 0; seat < position->scenario->seat_count; seat++) {
            const int due = cards_due(position, deck, seat);
            if (due && !may_roll(effects))
                return false;
            if (due)
                draw_cards(position, seat, (struct draw){deck, due}, false, effects);
        }
    }
    return true;
}
