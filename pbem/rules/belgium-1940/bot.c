/* The bot: which of its plans answers each decision. */
#include "rules.h"

static bool set_up(const struct position *position, const struct style *style, struct random *random,
                   struct order *order)
{
    if (style->posture == POSTURE_LINE || style->posture == POSTURE_RING)
        return b40_plan_defence(position, style, order);
    return b40_plan_garrison(position, style->garrison, order) ||
           (style->posture == POSTURE_SCREEN && b40_plan_screen(position, order)) ||
           (random_below(random, 1 + style->shifts) && b40_plan_shift(position, random, order));
}

/* Whatever has no part in a thrust makes for the objectives by itself. */
static bool advance(const struct position *position, unit_set units, struct order *order)
{
    EACH_UNIT (unit, units) {
        if (b40_plan_advance(position, unit, 0, NONE, order))
            return true;
    }
    return false;
}

static bool invade(const struct position *position, const struct style *style, struct random *random,
                   struct order *order)
{
    const unit_set movers = b40_movers(position);
    const bool advances = style->infantry == INFANTRY_ADVANCES;
    return (!state_of(position)->invaded && b40_plan_assembly(position, order)) ||
           b40_plan_thrust(position, style, random, order) ||
           advance(position, only(position, TANK, movers), order) ||
           (style->infantry != INFANTRY_WAITS && b40_plan_pin(position, order)) ||
           (advances && advance(position, movers, order));
}

static bool plan(const struct position *position, const struct decision *decision, const struct style *style,
                 struct random *random, struct order *order)
{
    switch (decision->type) {
    case DECIDE_SETUP:
        return set_up(position, style, random, order);
    case DECIDE_INVASION:
        return invade(position, style, random, order);
    case DECIDE_REACTION:
        return !style->stays_put && b40_plan_reaction(position, order);
    case DECIDE_MISSIONS:
        return decision->seat == GERMAN ? b40_plan_air_support(position, style->one_wing, order)
                                        : (style->hunts && b40_plan_hunt(position, order)) ||
                                              b40_plan_mission(position, BELGIAN, order);
    default:
        return b40_plan_thrust(position, style, random, order) ||
               b40_plan_air_support(position, false, order);
    }
}

/* What the defaults leave to the player (5.5): the marker is given up only to take an objective. */
static void choose_lead(const struct position *position, struct order *order)
{
    const unit_set units = b40_engaged(position, GERMAN);
    const bool at_objective = place_at(position, this_battle(position)->hex)->objective;
    order_start(order, ORDER_FIGHT);
    order_add(order, SLOT_UNITS, b40_strongest(position, at_objective ? units : only(position, TANK, units)));
}

void b40_play(const struct position *position, const struct decision *decision, const struct style *style,
              struct random *random, struct order *order)
{
    if (decision_is_open(position->scenario->rules, decision->type)) {
        if (!plan(position, decision, style, random, order))
            order_start(order, VERB_DONE);
    } else if (!decision_routine(position, decision, NULL, order)) {
        choose_lead(position, order);
    }
}

void b40_bot(const struct position *position, const struct decision *decision, struct random *random,
             struct order *order)
{
    b40_play(position, decision, &(struct style){0}, random, order);
}
