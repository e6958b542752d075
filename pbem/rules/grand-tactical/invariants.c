/* What holds in every position. Tests check it after each order, and no ruling may break it. */
#include "rules.h"

static const char *fault_of_unit(const struct position *position, int unit)
{
    const struct setup *setup = setup_of(position);
    const struct unit_state *now = unit_now(position, unit);
    if (!is_general(position, unit) && (now->elements > 0) != (now->hex != NONE))
        return "a unit is on the board without elements, or off it with some";
    if (now->elements > setup->units[unit].elements || now->skirmish < 0 || now->skirmish > MAX_SKIRMISH)
        return "a unit has more than it can have";
    if (now->square && arm_of(position, unit) != INFANTRY)
        return "only infantry forms square";
    if (now->hex == NONE)
        return NULL;
    if (terrain_at(setup, now->hex)->impassable)
        return "a unit is on impassable ground";
    for (int other = 0; other < unit; other++) {
        const bool both_generals = is_general(position, unit) && is_general(position, other);
        if (hex_of(position, other) == now->hex && !both_generals &&
            !may_share_hex(&setup->units[unit], &setup->units[other]))
            return "a hex has units that may not be together";
    }
    return NULL;
}

const char *gt_broken_invariant(const struct position *position)
{
    const char *fault = NULL;
    for (int unit = 0; unit < setup_of(position)->unit_count && !fault; unit++)
        fault = fault_of_unit(position, unit);
    if (!fault && state_of(position)->phase == PHASE_RETREAT && gt_retreat_hexes(position).count == 0)
        return "a unit must retreat, and cannot";
    return fault;
}
