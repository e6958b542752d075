/* Sets of units, for rulesets that have at most 64. */
#ifndef PBEM_UNIT_SET_H
#define PBEM_UNIT_SET_H

#include "pbem/core/play/ruleset.h"

/* One bit for each unit, in scenario order. */
typedef uint64_t unit_set;

#define UNIT_BIT(unit) (UINT64_C(1) << (unsigned)(unit))

static inline int count_units(unit_set units)
{
    return __builtin_popcountll(units);
}

/* The first unit of a set in scenario order, or NONE. */
static inline int first_unit(unit_set units)
{
    return units ? __builtin_ctzll(units) : NONE;
}

/* Loops with `unit` as each member of a set, which is read once. */
#define EACH_UNIT(unit, units)                                                            \
    for (unit_set unit##s_left = (units); unit##s_left; unit##s_left &= unit##s_left - 1) \
        for (int(unit) = __builtin_ctzll(unit##s_left); (unit) != NONE; (unit) = NONE)

static inline bool has_unit(unit_set units, int unit)
{
    return (units & UNIT_BIT(unit)) != 0;
}

/* Fills the next list field of the event that came last. */
void emit_units(struct effects *effects, unit_set units);
/* The units in a slot of an order, where every name of its noun is one unit. */
unit_set order_units(const struct order *order, int slot);
void order_add_units(struct order *order, int slot, unit_set units);
/* Offers each that the slot does not have yet. */
void offer_units(struct offer *offer, unit_set units);
/* Their printed names, joined as by words_join. */
const char *unit_names(const struct scenario *scenario, struct arena *arena, int noun, unit_set units,
                       const char *conjunction);

#endif
