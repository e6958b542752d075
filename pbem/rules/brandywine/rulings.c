/* What an umpire may change. */
#include "rules.h"

enum { SPENT_STRENGTH = 1, FRESH_STRENGTH };

static bool is_anything(const struct position *position, int unit, struct refusal *why)
{
    (void)position, (void)unit, (void)why;
    return true;
}

static bool is_block(const struct position *position, int unit, struct refusal *why)
{
    if (is_general(position, unit))
        return refuse(why, NULL, "%s is a general, and not a block", name_of(position, unit));
    return is_waiting(position, unit) || bw_is_present(position, unit, why);
}

static bool is_block_on_map(const struct position *position, int unit, struct refusal *why)
{
    return is_block(position, unit, why) && bw_is_present(position, unit, why);
}

static bool place(const struct action *act)
{
    struct party party;
    if (!bw_select(act, PUT_UNITS, is_anything, false, &party) || !bw_put_party(act, &party, true))
        return false;
    bw_give_handles(act->position);
    return true;
}

static bool remove_blocks(const struct action *act)
{
    struct party party;
    if (!bw_select(act, 0, is_block, false, &party))
        return false;
    for (int i = 0; i < party.count; i++)
        bw_destroy(act->position, party.units[i], false, act->effects);
    bw_give_handles(act->position);
    return true;
}

/* 1.4: a spent block cannot stay hidden. */
static bool set_condition(const struct action *act)
{
    const bool sets_strength = act->order->verb == RULING_STRENGTH;
    const int strength = order_value(act->order, 1, FRESH_STRENGTH);
    struct party party;
    if ((sets_strength &&
         !order_check_number(act->order, 1, SPENT_STRENGTH, FRESH_STRENGTH, NULL, act->why)) ||
        !bw_select(act, 0, sets_strength ? is_block : is_block_on_map, false, &party))
        return false;
    for (int i = 0; i < party.count; i++) {
        if (sets_strength)
            edit_block(act->position, party.units[i])->spent = strength == SPENT_STRENGTH;
        if (is_waiting(act->position, party.units[i]))
            edit_block(act->position, party.units[i])->known = strength == SPENT_STRENGTH;
        else if (!sets_strength || strength == SPENT_STRENGTH)
            bw_reveal(act->position, party.units[i], act->effects);
    }
    return true;
}

static bool begin_turn(const struct action *act)
{
    if (!order_check_number(act->order, 0, 1, tables_of(act->position)->turns, "3.5", act->why))
        return false;
    bw_begin_turn(act->position, order_value(act->order, 0, 1));
    return true;
}

bool bw_ruling(const struct action *act)
{
    switch (act->order->verb) {
    case RULING_PLACE:
        return place(act);
    case RULING_REMOVE:
        return remove_blocks(act);
    case RULING_TURN:
        return begin_turn(act);
    case RULING_ACTIVATION:
        bw_begin_activation(act->position, order_value(act->order, 0, 0), act->effects);
        return true;
    case RULING_COMBAT:
        bw_begin_combat_phase(act->position);
        return true;
    case RULING_END:
        bw_end_game(act->position, act->effects);
        return true;
    default:
        return set_condition(act);
    }
}
