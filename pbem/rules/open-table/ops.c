/* What the points of a card buy (4.3). */
#include "rules.h"

static enum activity activity_of(const struct order *order)
{
    return order->verb == ORDER_MOVE ? MAY_MOVE : MAY_ATTACK;
}

static struct id_list actors_of(const struct order *order)
{
    return order_ids(order, order->verb == ORDER_MOVE ? SLOT_SUBJECT : SLOT_OBJECT);
}

bool ot_is_paid_for(const struct position *position, int piece, enum activity activity)
{
    return this_phase(position)->op_buys != BUYS_AN_ORDER &&
           ((unsigned)piece_sequel(position, piece)->paid_for & VIEWER(activity));
}

static int price_of(const struct position *position, const struct order *order)
{
    const enum op_buys buys = this_phase(position)->op_buys;
    if (buys == BUYS_AN_ORDER)
        return 1;
    struct id_list bought = {0};
    EACH_ID (piece, actors_of(order)) {
        const int what = buys == BUYS_A_PLACE ? place_of(position, piece) : piece;
        if (!ot_is_paid_for(position, piece, activity_of(order)) && !id_list_has(&bought, what))
            id_list_add(&bought, what);
    }
    return bought.count;
}

bool ot_check_ops(const struct trial *trial)
{
    static const char *const notes[] = {
        [BUYS_AN_ORDER] =
            "in this phase each move and each attack costs one of the ops on the card that was played",
        [BUYS_A_PLACE] =
            "in this phase one op lets the pieces in one place move, and another lets them attack",
        [BUYS_A_PIECE] = "in this phase one op lets one piece move, and another lets it attack",
    };
    const struct position *position = trial->position;
    const int ops = state_of(position)->ops;
    if (!this_phase(position)->ops || is_unbound(position))
        return true;
    const int price = price_of(position, trial->order);
    const bool is_lent = state_of(position)->asked == trial->seat;
    if (ops >= price && !is_lent)
        return true;
    refusal_depends_on_others(trial->why);
    refusal_note(trial->why, "%s", notes[this_phase(position)->op_buys]);
    if (ops > 0 && !is_lent)
        return refuse(trial->why, "4.3", "this costs %d ops, and you have %d left", price, ops);
    return refuse(trial->why, "4.3", ops == NONE ? "play a card first" : "you have no ops left");
}

static void buy(struct position *position, int piece, enum activity activity)
{
    if (this_phase(position)->op_buys == BUYS_A_PLACE) {
        EACH_IN (other, position, PRESENT, place_of(position, piece)) {
            if (owner_of(position, other) == owner_of(position, piece))
                piece_sequel(position, other)->paid_for |= (int32_t)VIEWER(activity);
        }
    }
    piece_sequel(position, piece)->paid_for |= (int32_t)VIEWER(activity);
}

void ot_spend_ops(const struct action *action)
{
    struct position *position = action->position;
    struct state *state = state_of(position);
    if (!this_phase(position)->ops || state->ops == NONE || state->asked == action->seat)
        return;
    state->ops = greater(state->ops - price_of(position, action->order), 0);
    EACH_ID (piece, actors_of(action->order)) {
        if (this_phase(position)->op_buys != BUYS_AN_ORDER &&
            !ot_is_paid_for(position, piece, activity_of(action->order)))
            buy(position, piece, activity_of(action->order));
    }
}
