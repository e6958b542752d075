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

void b40_ask_losses(struct question *question)
{
    const struct position *position = question->position;
    const int owed = side_of(position, question->seat)->hits_owed;
    b40_ask_in_battle(question,
                      arena_format(question->arena,
                                   "place the %d hit%s left over, in one order, with a name for each.", owed,
                                   plural(owed)));
    const struct value_list units = question_choices(question, order_of(ORDER_HIT), SLOT_UNITS);
    EACH (unit, units)
        question_add_line(question, "hit %s   (it can take %d)", printed(position, *unit)->name,
                          steps_left(position, *unit));
}

/* The units that can take another hit, while any is owed. */
void b40_offer_hit(struct offer *offer)
{
    const bool owes = offer->order->count < side_of(offer->position, offer->seat)->hits_owed;
    EACH_UNIT (unit, owes ? b40_engaged(offer->position, offer->seat) : 0) {
        if (times_named(offer->order, unit) < steps_left(offer->position, unit))
            offer_value(offer, unit);
    }
}

bool b40_check_hit(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    const int owed = side_of(position, trial->seat)->hits_owed;
    if (!b40_check_engaged(position, trial->seat, order_units(order, SLOT_UNITS), why))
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

void b40_apply_hit(const struct action *action)
{
    edit(action->position)->fight.sides[action->seat].hits_owed = 0;
    EACH_UNIT (unit, order_units(action->order, SLOT_UNITS))
        hit(action->position, unit, times_named(action->order, unit), action->effects);
}

void b40_ask_beaten(struct question *question)
{
    question_list(question, order_of(ORDER_STAND), NULL);
    b40_ask_in_battle(
        question,
        b40_list_ways_out(question)
            ? "the result is an R. Retreat, or stand and take one more hit."
            : "the result is an R, and there is no way out. Stand and take one more hit, or lose all.");
}

void b40_apply_stand(const struct action *action)
{
    edit(action->position)->fight.sides[action->seat].beaten = false;
    emit(action->effects, TELL_STAND, EVERYONE, FACTS(action->seat, this_battle(action->position)->hex));
    b40_take_hits(action->position, action->seat, 1, action->effects);
}
