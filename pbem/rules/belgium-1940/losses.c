/* Hits (4.3), and the hit that is taken in place of a retreat (4.4). */
#include "rules.h"

/* Returns the hits that are left over. */
static int hit(struct position *position, int unit, int hits, struct effects *effects)
{
    const int hex = now(position, unit)->hex;
    const int steps = steps_left(position, unit);
    if (hits == 0 || hex == NONE)
        return hits;
    if (hits < steps) {
        edit(position)->units[unit].hits += hits;
        emit(effects, TELL_HITS, EVERYONE, FACTS(unit, hex, hits, steps - hits));
        return 0;
    }
    b40_remove_unit(position, unit);
    emit(effects, TELL_ELIMINATED, EVERYONE, FACTS(unit, hex));
    return hits - steps;
}

/* The owner is asked to place what is left over, if there is more than one way. */
void b40_take_hits(struct position *position, int seat, int hits, struct effects *effects)
{
    hits = hit(position, side_of(position, seat)->lead, hits, effects);
    const unit_set others = b40_engaged(position, seat);
    if (count_units(others) > 1 && hits < b40_total_steps(position, others)) {
        edit(position)->fight.sides[seat].hits_owed = hits;
        return;
    }
    EACH_UNIT (unit, others)
        hits = hit(position, unit, hits, effects);
}

static int times_named(const struct order *order, int unit)
{
    int times = 0;
    for (int i = 0; i < order->count; i++)
        times += order->terms[i].value == unit;
    return times;
}

bool b40_check_hit(const struct position *position, int seat, const struct order *order, struct refusal *why)
{
    const int owed = side_of(position, seat)->hits_owed;
    if (!b40_check_engaged(position, seat, order_units(order, SLOT_UNITS), why))
        return false;
    if (order->count != owed) {
        refusal_help(why, "write one name for each hit, and a name twice for two");
        return refuse(why, "4.3", "you must place %d hit%s, not %d", owed, plural(owed), order->count);
    }
    EACH_UNIT (unit, order_units(order, SLOT_UNITS)) {
        const int steps = steps_left(position, unit);
        if (times_named(order, unit) > steps) {
            refusal_help(why, "give it %d at most, and the rest to another unit", steps);
            return b40_refuse_unit(position, SLOT_UNITS, unit, "4.3", "cannot take so many hits", why);
        }
    }
    return true;
}

void b40_apply_hit(struct position *position, int seat, const struct order *order, struct effects *effects)
{
    edit(position)->fight.sides[seat].hits_owed = 0;
    EACH_UNIT (unit, order_units(order, SLOT_UNITS))
        hit(position, unit, times_named(order, unit), effects);
}

void b40_apply_stand(struct position *position, int seat, struct effects *effects)
{
    edit(position)->fight.sides[seat].beaten = false;
    emit(effects, TELL_STAND, EVERYONE, FACTS(seat, this_battle(position)->hex));
    b40_take_hits(position, seat, 1, effects);
}
