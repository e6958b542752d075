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

bool bw_rule_place(const struct action *action)
{
    struct id_list units;
    if (!bw_select(action, PUT_UNITS, is_anything, false, &units) || !bw_put_units(action, &units, true))
        return false;
    bw_give_handles(action->position);
    return true;
}

bool bw_rule_remove(const struct action *action)
{
    struct id_list units;
    if (!bw_select(action, 0, is_block, false, &units))
        return false;
    for (int i = 0; i < units.count; i++)
        bw_destroy(action->position, units.items[i], false, action->effects);
    bw_give_handles(action->position);
    return true;
}

/* 1.4: a spent block cannot stay hidden. */
bool bw_rule_strength(const struct action *action)
{
    struct position *position = action->position;
    const bool spent = order_value(action->order, 1, FRESH_STRENGTH) == SPENT_STRENGTH;
    struct id_list units;
    if (!order_check_number(action->order, 1, SPENT_STRENGTH, FRESH_STRENGTH, NULL, action->why) ||
        !bw_select(action, 0, is_block, false, &units))
        return false;
    EACH_ID (unit, units) {
        edit_block(position, unit)->spent = spent;
        if (is_waiting(position, unit))
            edit_block(position, unit)->known = spent;
        else if (spent)
            bw_reveal(position, unit, action->effects);
    }
    return true;
}

bool bw_rule_reveal(const struct action *action)
{
    struct id_list units;
    if (!bw_select(action, 0, is_block_on_map, false, &units))
        return false;
    EACH_ID (unit, units)
        bw_reveal(action->position, unit, action->effects);
    return true;
}

bool bw_rule_turn(const struct action *action)
{
    if (!order_check_number(action->order, 0, 1, tables_of(action->position)->turns, "3.5", action->why))
        return false;
    bw_begin_turn(action->position, order_value(action->order, 0, 1));
    return true;
}

void bw_rule_activation(const struct action *action)
{
    bw_begin_activation(action->position, order_value(action->order, 0, 0), action->effects);
}

void bw_rule_combat(const struct action *action)
{
    bw_begin_combat_phase(action->position);
}

void bw_rule_end(const struct action *action)
{
    bw_end_game(action->position, action->effects);
}
