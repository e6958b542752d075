/* What holds in every position. Tests check it after each order. */
#include "rules.h"

static const char *fault_of_land_unit(const struct position *position, int unit)
{
    const int hex = now(position, unit)->hex;
    const int seat = printed(position, unit)->seat;
    const bool contested = b40_stack(position, enemy_of(seat), hex);
    if (steps_left(position, unit) < 1 || now(position, unit)->points < 0)
        return "a unit in play has no steps, or owes points";
    if (!is_passable(setup_of(position), hex))
        return "a unit is where none can go";
    if (count_units(b40_stack(position, seat, hex)) > TANK_BATTLE_LIMIT)
        return "a hex is overfull";
    if (contested && !b40_battle_at(position, hex))
        return "enemies share a hex with no battle";
    if (!b40_battle_at(position, hex) && b40_friendly_to(position, hex) != seat)
        return "a hex is not friendly to the side that is alone in it";
    return NULL;
}

const char *b40_broken_invariant(const struct position *position)
{
    const struct state *state = state_of(position);
    const struct setup *setup = setup_of(position);
    EACH_UNIT (unit, b40_in_play(position, setup->land[GERMAN] | setup->land[BELGIAN])) {
        const char *fault = fault_of_land_unit(position, unit);
        if (fault)
            return fault;
    }
    for (int i = state->phase == PHASE_BATTLE; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        if (!b40_stack(position, GERMAN, battle->hex) || !b40_stack(position, BELGIAN, battle->hex))
            return "a battle that is still to come lacks a side";
        if (distance(position, battle->hex, battle->from) != 1)
            return "a battle's main direction is not next to it";
    }
    return state->phase == PHASE_OVER && state->battle_count ? "the game ended before a battle" : NULL;
}
