/* How the bot plays cards: for their points, and for those events that the scenario carries out. */
#include "rules.h"

static bool try(const struct position *position, int seat, int card, int use, struct order *order)
{
    *order = order_with(order_of(ORDER_PLAY), SLOT_SUBJECT, card);
    if (is_either(position, card))
        order_add(order, SLOT_OBJECT, use);
    return order_is_legal(&(struct trial){position, seat, order, NULL});
}

/* Whether the seat's card for this turn or phase is still to be played. */
static bool is_card_due(const struct position *position, int seat)
{
    const struct phase *phase = this_phase(position);
    if (phase->ops)
        return phase->ops == OPS_NOW && state_of(position)->ops == NONE && state_of(position)->asked != seat;
    bool has_played = sequel_of(position)->last_ops[seat] || sequel_of(position)->cards_played[seat];
    EACH_CARD (card, position, NONE)
        has_played |= card_now(position, card)->face_down[seat] > 0;
    return setup_of(position)->remembers_ops && phase->allows[MAY_USE_CARDS] && !has_played;
}

bool ot_bot_plays_card(const struct position *position, int seat, struct random *random, struct order *order)
{
    if (!is_card_due(position, seat))
        return false;
    int best = NONE;
    EACH_CARD (card, position, NONE) {
        const struct card *printed = card_of(position, card);
        if (!card_now(position, card)->copies[seat])
            continue;
        const bool acts = !printed->roles && (printed->script != NONE || printed->is_watched);
        if (acts && !random_below(random, printed->once ? 2 : 4) &&
            try(position, seat, card, USE_EVENT, order))
            return true;
        if ((best == NONE || printed->ops > card_of(position, best)->ops) &&
            try(position, seat, card, USE_POINTS, order))
            best = card;
    }
    return best != NONE && try(position, seat, best, USE_POINTS, order);
}

bool ot_bot_backs_attack(const struct position *position, int seat, struct order *order)
{
    for (int card = 0; setup_of(position)->has_battle_cards && card < setup_of(position)->cards.count;
         card++) {
        if (card_now(position, card)->copies[seat] && card_of(position, card)->roles &&
            card_of(position, card)->is_watched && !card_sequel(position, card)->in_force &&
            try(position, seat, card, USE_EVENT, order))
            return true;
    }
    return false;
}
