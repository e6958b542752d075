/* Germany drives its fastest units at the objectives. Belgium garrisons them, and screens them. */
#include "rules.h"

static bool set_up(const struct position *position, struct random *random, struct order *order)
{
    return b40_plan_garrison(position, 1 + random_below(random, STACKING_LIMIT), order) ||
           (random_below(random, 8) && b40_plan_screen(position, order));
}

/* Tanks go first, one by one, so that each goes where the need is then greatest. */
static bool advance(const struct position *position, struct order *order)
{
    const unit_set movers = b40_movers(position);
    const unit_set tanks = only(position, TANK, movers);
    const bool pursuit = state_of(position)->phase == PHASE_PURSUIT;
    EACH_UNIT (tank, tanks) {
        if (b40_plan_advance(position, tank, pursuit ? movers & ~tanks : 0, NONE, order))
            return true;
    }
    EACH_UNIT (unit, pursuit ? 0 : movers & ~tanks) {
        if (b40_plan_advance(position, unit, 0, NONE, order))
            return true;
    }
    return false;
}

static bool plan(const struct position *position, const struct decision *decision, struct random *random,
                 struct order *order)
{
    switch (decision->type) {
    case DECIDE_SETUP:
        return set_up(position, random, order);
    case DECIDE_INVASION:
        return (!state_of(position)->invaded && b40_plan_assembly(position, order)) ||
               advance(position, order);
    case DECIDE_REACTION:
        return b40_plan_reaction(position, order);
    case DECIDE_MISSIONS:
        return b40_plan_mission(position, decision->seat, order);
    default:
        return advance(position, order);
    }
}

void b40_bot(const struct position *position, const struct decision *decision, struct random *random,
             struct order *order)
{
    if (!decision_is_open(position->scenario->rules, decision->type))
        decision_routine(position, decision, NULL, order);
    else if (!plan(position, decision, random, order))
        order_start(order, VERB_DONE);
}
