/* Drawing from decks, cups and hands (3.1). Nothing is shuffled in advance: a draw is a die with a side for
 * each card that is left, unless the next is pinned (pins.c). */
#include "rules.h"

enum { MOST_DRAWN = ORDER_MAX_TERMS };

static int cards_to_draw(const struct position *position, int deck)
{
    return ot_count_cards(position, deck, PILE_DRAW) +
           (deck_of(position, deck)->reshuffle ? ot_count_cards(position, deck, PILE_DISCARDS) : 0);
}

/* ---- Orders ---- */

static bool is_in_use(const struct position *position, int deck)
{
    return !deck_of(position, deck)->aside && !*merged_into(position, deck);
}

static bool is_open_to(const struct position *position, int deck, int seat)
{
    return !deck_of(position, deck)->seats || (deck_of(position, deck)->seats & VIEWER(seat));
}

int ot_deck_meant(const struct position *position, int seat, const struct order *order, int slot)
{
    if (order_value(order, slot, NONE) != NONE || setup_of(position)->decks.count == 1)
        return order_value(order, slot, 0);
    int meant = NONE;
    for (int deck = 0; deck < setup_of(position)->decks.count; deck++) {
        if (!is_in_use(position, deck) || !is_open_to(position, deck, seat))
            continue;
        if (meant != NONE)
            return NONE;
        meant = deck;
    }
    return meant;
}

bool ot_check_may_use_deck(const struct trial *trial, int deck)
{
    const struct position *position = trial->position;
    const char *name = deck_of(position, deck)->name;
    if (*merged_into(position, deck))
        return refuse(trial->why, "3.7", "%s has been shuffled into %s", name,
                      deck_of(position, *merged_into(position, deck) - 1)->name);
    if (is_unbound(position))
        return true;
    if (!is_open_to(position, deck, trial->seat))
        return refuse(trial->why, "3.1", "%s is not your deck", name);
    return !deck_of(position, deck)->aside ||
           refuse(trial->why, "3.7", "%s is set aside until it is shuffled into another deck", name);
}

bool ot_check_deck(const struct trial *trial, int slot)
{
    const int deck = ot_deck_meant(trial->position, trial->seat, trial->order, slot);
    if (deck != NONE)
        return ot_check_may_use_deck(trial, deck);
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
    const int count = order_value(trial->order, DRAW_COUNT, 1);
    if (!ot_check_deck(trial, DRAW_DECK) ||
        (order_value(trial->order, DRAW_BOTTOM, NONE) != NONE && !ot_check_reformed(trial)) ||
        (count != 1 && !order_check_number(trial->order, DRAW_COUNT, 1, MOST_DRAWN, "3.1", trial->why)))
        return false;
    const int deck = ot_deck_meant(trial->position, trial->seat, trial->order, DRAW_DECK);
    const int left = cards_to_draw(trial->position, deck);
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
    const struct position *position = trial->position;
    const int deck = order_value(trial->order, SLOT_SUBJECT, NONE);
    const int into = order_value(trial->order, SLOT_OBJECT, NONE);
    if (into == NONE)
        return ot_check_deck(trial, SLOT_SUBJECT);
    if (deck == NONE || deck == into || deck_of(position, deck)->cup != deck_of(position, into)->cup)
        return refuse(trial->why, "3.7",
                      "name a deck to shuffle into another deck, or a cup into another cup");
    const bool waits = deck_of(position, deck)->aside && !*merged_into(position, deck) &&
                       is_open_to(position, deck, trial->seat);
    return ot_check_reformed(trial) && (waits || ot_check_may_use_deck(trial, deck)) &&
           ot_check_may_use_deck(trial, into);
}

void ot_apply_draw(const struct action *action)
{
    const int deck = ot_deck_meant(action->position, action->seat, action->order, DRAW_DECK);
    const bool face_up = action->order->verb == ORDER_TURN_UP || deck_of(action->position, deck)->cup;
    state_of(action->position)->draw = (struct draw){deck, order_value(action->order, DRAW_COUNT, 1)};
    sequel_of(action->position)->from_bottom = order_value(action->order, DRAW_BOTTOM, NONE) != NONE;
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

    ot_unpin_deck(position, deck);
    EACH_CARD (card, position, deck) {
        int32_t *copies = card_now(position, card)->copies;
        copies[PILE_DRAW] += copies[PILE_DISCARDS];
        copies[PILE_DISCARDS] = 0;
    }
}

/* 3.7: the discards stay where they are, and are the other deck's from now on. */
static void merge(const struct action *action, int deck, int into)
{
    struct position *position = action->position;
    ot_tell_deck(action->effects, EVERYONE,
                 &(struct deck_news){action->seat, deck, NONE, into,
                                     .count = ot_count_cards(position, deck, PILE_DRAW)},
                 NULL, 0);
    ot_unpin_deck(position, deck);
    ot_unpin_deck(position, into);
    for (int other = 0; other < setup_of(position)->decks.count; other++) {
        if (other == deck || *merged_into(position, other) == deck + 1)
            *merged_into(position, other) = into + 1;
    }
    *deck_is_secret(position, into) |= *deck_is_secret(position, deck);
    sequel_of(position)->has_merged_decks = true;
}

void ot_apply_shuffle(const struct action *action)
{
    const int deck = ot_deck_meant(action->position, action->seat, action->order, SLOT_SUBJECT);
    if (order_value(action->order, SLOT_OBJECT, NONE) == NONE)
        shuffle(action->position, deck, action->effects);
    else
        merge(action, deck, order_value(action->order, SLOT_OBJECT, NONE));
}

/* ---- Steps ---- */

int ot_pick_card(const struct position *position, int seat, int deck, int pile, struct effects *effects)
{
    const struct die die = {
        .purpose = DIE_DRAW,
        .facts = FACTS(seat, deck, deck == NONE ? pile : NONE),
        .seat = NONE,
        .sides = ot_count_loose(position, deck, pile),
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
        int card = ot_unpin_next(position, draw.from, sequel_of(position)->from_bottom);
        card = card == NONE ? ot_pick_card(position, seat, draw.from, PILE_DRAW, effects) : card;
        id_list_add(&cards, card);
        ot_move_card(position, card, PILE_DRAW, seat);
    }
    for (int i = 0; face_up && i < cards.count; i++)
        ot_move_card(position, cards.items[i], seat, PILE_DISCARDS);
    const struct facts facts = FACTS(seat, draw.from, draw.count, face_up);
    const unsigned witnesses = face_up ? EVERYONE : privy_to(position, seat, SHARE_CARDS);
    if (sequel_of(position)->from_bottom)
        ot_tell_deck(
            effects, EVERYONE,
            &(struct deck_news){seat, draw.from, NONE, NONE, draw.count, .bottom = true, .fetched = true},
            NULL, 0);
    tell_drawn(effects, witnesses, facts, &cards);
    if (!face_up)
        tell_drawn(effects, EVERYONE & ~witnesses, facts, &(struct id_list){0});
}

void ot_step_draw(struct position *position, struct effects *effects)
{
    struct state *state = state_of(position);
    const int seat = state->task_seat;
    if (!(state->task == TASK_TAKE
              ? may_roll(effects)
              : ot_may_draw(position, state->draw, sequel_of(position)->from_bottom, effects)))
        return;
    if (state->task == TASK_TAKE) {
        const int card = ot_pick_card(position, seat, NONE, state->draw.from, effects);
        ot_move_card(position, card, state->draw.from, seat);
        ot_tell_handed(position, effects, seat, state->draw.from, ORDER_TAKE, &(struct id_list){1, {card}});
    } else {
        draw_cards(position, seat, state->draw, state->task == TASK_TURN_UP, effects);
    }
    sequel_of(position)->from_bottom = false;
    state->draw = (struct draw){0};
    state->task = TASK_NONE;
}

static int cards_due(const struct position *position, int deck, int seat)
{
    if (has_resigned(position, seat) || !is_in_use(position, deck) || !is_open_to(position, deck, seat) ||
        (state_of(position)->turn > 1 && !deck_of(position, deck)->refill))
        return 0;
    return clamped(deck_of(position, deck)->deal - ot_count_cards(position, deck, seat), 0,
                   cards_to_draw(position, deck));
}

bool ot_deal(struct position *position, struct effects *effects)
{
    for (int deck = 0; deck < setup_of(position)->decks.count; deck++) {
        for (int seat = 0; seat < position->scenario->seat_count; seat++) {
            const int due = cards_due(position, deck, seat);
            if (due && !ot_may_draw(position, (struct draw){deck, due}, false, effects))
                return false;
            if (due)
                draw_cards(position, seat, (struct draw){deck, due}, false, effects);
        }
    }
    return true;
}
