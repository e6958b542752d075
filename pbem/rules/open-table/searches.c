/* Looking at a deck or a hand, and fetching a card by name (3.8, 3.9). Each is left to a step, so that no
 * check shows what it will find. */
#include "rules.h"

void ot_tell_deck(struct effects *effects, unsigned witnesses, const struct deck_news *news,
                  const int32_t *cards, int count)
{
    const struct facts facts = FACTS(news->seat, news->deck, news->other, news->into, news->count,
                                     news->looked, news->top, news->bottom, news->fetched);
    emit(effects, TELL_DECK, witnesses, facts);
    emit_list(effects, cards, count);
    if (witnesses != EVERYONE) {
        emit(effects, TELL_DECK, EVERYONE & ~witnesses, facts);
        emit_list(effects, NULL, 0);
    }
}

static void end_task(struct position *position)
{
    state_of(position)->draw = (struct draw){0};
    state_of(position)->task = TASK_NONE;
}

/* ---- The top of a deck ---- */

bool ot_check_look(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int count = order_value(trial->order, SLOT_SUBJECT, 1);
    if (!ot_check_deck(trial, SLOT_OBJECT) ||
        (count != 1 &&
         !order_check_number(trial->order, SLOT_SUBJECT, 1, ORDER_MAX_TERMS, "3.8", trial->why)))
        return false;
    const int deck = ot_deck_meant(position, trial->seat, trial->order, SLOT_OBJECT);
    const int left = ot_count_cards(position, deck, PILE_DRAW);
    if (deck_of(position, deck)->cup)
        return refuse(trial->why, "3.8", "%s is a cup, which has no top", deck_of(position, deck)->name);
    return (count <= left ||
            refuse(trial->why, "3.8", "%s has %d left to look at", deck_of(position, deck)->name, left)) &&
           ot_check_room_for_pins(trial, count);
}

void ot_apply_look(const struct action *action)
{
    state_of(action->position)->draw =
        (struct draw){ot_deck_meant(action->position, action->seat, action->order, SLOT_OBJECT),
                      order_value(action->order, SLOT_SUBJECT, 1)};
    ot_set_task(action, TASK_LOOK);
}

/* Those who knew a card still do. */
static int32_t known_of_next(const struct position *position, int deck)
{
    const bool reaches_bottom = !ot_count_loose(position, deck, PILE_DRAW);
    for (int pass = 0; pass <= reaches_bottom; pass++) {
        for (const struct pin *pin = pins_of(position);
             pin < pins_of(position) + sequel_of(position)->pin_count; pin++) {
            if (home_of(position, pin->card) == deck && pin->bottom == pass)
                return pin->known;
        }
    }
    return 0;
}

/* They are drawn, and then pinned back as they lay. */
void ot_step_look(struct position *position, struct effects *effects)
{
    if (!ot_may_draw(position, state_of(position)->draw, false, effects))
        return;
    const int seat = state_of(position)->task_seat;
    const struct draw draw = state_of(position)->draw;
    const unsigned witnesses = privy_to(position, seat, SHARE_CARDS);
    int32_t cards[ORDER_MAX_TERMS];
    int32_t known[ORDER_MAX_TERMS];
    *deck_is_secret(position, draw.from) = true;
    for (int i = 0; i < draw.count; i++) {
        known[i] = known_of_next(position, draw.from) | (int32_t)witnesses;
        cards[i] = ot_unpin_next(position, draw.from, false);
        cards[i] = cards[i] == NONE ? ot_pick_card(position, seat, draw.from, PILE_DRAW, effects) : cards[i];
        ot_move_card(position, cards[i], PILE_DRAW, seat);
    }
    for (int i = 0; i < draw.count; i++) {
        ot_move_card(position, cards[i], seat, PILE_DRAW);
        ot_pin(position, i, (struct pin){cards[i], false, known[i]});
    }
    ot_tell_deck(effects, witnesses,
                 &(struct deck_news){seat, draw.from, NONE, NONE, draw.count, .looked = true}, cards,
                 draw.count);
    end_task(position);
}

/* ---- A hand ---- */

/* What has been seen cannot be unseen, so no player can help itself to this, even by an exception. */
bool ot_check_look_at_hand(const struct trial *trial)
{
    if (sequel_of(trial->position)->script.id)
        return ot_check_take(trial);
    refusal_help(trial->why, "write: ask %s to show the hand",
                 seat_name(trial->position, order_value(trial->order, SLOT_SUBJECT, 0)));
    return refuse(trial->why, "3.8", "only an event of the scenario can show you another hand");
}

void ot_apply_look_at_hand(const struct action *action)
{
    state_of(action->position)->draw.from = order_value(action->order, SLOT_SUBJECT, NONE);
    ot_set_task(action, TASK_LOOK_AT_HAND);
}

void ot_step_look_at_hand(struct position *position, struct effects *effects)
{
    if (!may_look(effects))
        return;
    SCOPED_ARENA(scratch);
    const int seat = state_of(position)->task_seat;
    const int other = state_of(position)->draw.from;
    struct value_list cards = {0};
    EACH_CARD (card, position, NONE) {
        for (int copy = 0; copy < card_now(position, card)->copies[other]; copy++)
            *LIST_ADD(&scratch, cards) = card;
    }
    ot_tell_deck(effects, privy_to(position, seat, SHARE_CARDS) | privy_to(position, other, SHARE_CARDS),
                 &(struct deck_news){seat, NONE, other, NONE, cards.count, .looked = true}, cards.items,
                 cards.count);
    end_task(position);
}

/* ---- A card by name ---- */

bool ot_check_fetch(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int card = order_value(trial->order, SLOT_SUBJECT, 0);
    const int32_t *copies = card_now(position, card)->copies;
    const char *name = card_of(position, card)->name;
    if (deck_of(position, home_of(position, card))->cup)
        return refuse(trial->why, "3.1", "%s is a chit, which no hand can hold", name);
    if (copies[PILE_OUT] == card_of(position, card)->copies && !is_unbound(position))
        return refuse(trial->why, "3.9", "%s is out of the game", name);
    return ot_check_may_use_deck(trial, home_of(position, card));
}

void ot_apply_fetch(const struct action *action)
{
    state_of(action->position)->draw =
        (struct draw){order_value(action->order, SLOT_SUBJECT, 0), action->order->reason != NULL};
    ot_set_task(action, TASK_FETCH);
}

/* A deck that has been searched is shuffled, whether or not the card was there. Only an exception brings a
 * card back into the game. */
void ot_step_fetch(struct position *position, struct effects *effects)
{
    if (!may_look(effects))
        return;
    const int seat = state_of(position)->task_seat;
    const int32_t card = state_of(position)->draw.from;
    const int deck = home_of(position, card);
    const int32_t *copies = card_now(position, card)->copies;
    const int pile = copies[PILE_DISCARDS]                                ? PILE_DISCARDS
                     : copies[PILE_OUT] && state_of(position)->draw.count ? PILE_OUT
                                                                          : PILE_DRAW;
    const bool is_found = copies[pile] > 0;
    if (pile == PILE_DRAW)
        ot_unpin_deck(position, deck);
    if (is_found)
        ot_move_card(position, card, pile, seat);
    *deck_is_secret(position, deck) = true;
    ot_tell_deck(effects, EVERYONE, &(struct deck_news){seat, deck, NONE, NONE, is_found, .fetched = true},
                 &card, 1);
    end_task(position);
}
