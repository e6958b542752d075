/* An umpire's changes to the position. */
#include "rules.h"

static struct stance stance_ruled(const struct position *position, const struct order *order)
{
    struct stance stance = now(position, order_value(order, SLOT_SUBJECT, NONE))->stance;
    if (order->verb == RULING_PLACE) {
        stance.guide = square_at(table_size(position), order_value(order, SLOT_OBJECT, 0));
        stance.facing = order_value(order, SLOT_FACING, stance.facing);
        stance.formation = formation_for(printed(position, order_value(order, SLOT_SUBJECT, NONE))->arm,
                                         order_value(order, SLOT_FORMATION, stance.formation));
    }
    return stance;
}

/* A brigade that is placed from off the table comes back at full strength. */
static int stands_ruled(const struct position *position, const struct order *order)
{
    const int unit = order_value(order, SLOT_SUBJECT, NONE);
    if (order->verb == RULING_STRENGTH)
        return order_value(order, SLOT_OBJECT, 0);
    return is_on_table(position, unit) ? count_stands(position, unit, ON_TABLE)
                                       : printed(position, unit)->stands;
}

static bool check_room(const struct position *position, const struct order *order, struct refusal *why)
{
    const int unit = order_value(order, SLOT_SUBJECT, NONE);
    const struct stance stance = stance_ruled(position, order);
    const struct footprint footprint = tc_footprint(position, unit, &stance, stands_ruled(position, order));
    struct crowd crowd;
    tc_count_crowd(position, unit, &crowd);
    const struct obstacle obstacle = tc_obstacle(position, &crowd, unit, &footprint);
    return obstacle.kind == UNHINDERED || tc_refuse_obstacle(position, unit, obstacle, why);
}

static bool is_at_rest(const struct position *position)
{
    const int phase = state_of(position)->phase;
    return phase <= PHASE_ORDERS || phase == PHASE_CHARGES || phase == PHASE_STRATEGY;
}

bool tc_allows(const struct trial *trial)
{
    return trial->seat != UMPIRE || is_at_rest(trial->position) ||
           refuse(trial->why, "2.2", "a ruling must wait until the fire, melee or rally under way is over");
}

static bool names_one_unit(const struct trial *trial)
{
    return order_value(trial->order, SLOT_SUBJECT, NONE) < setup_of(trial->position)->unit_count ||
           refuse(trial->why, "1.2", "this ruling takes one unit at a time");
}

static bool names_a_brigade(const struct trial *trial)
{
    const int unit = order_value(trial->order, SLOT_SUBJECT, NONE);
    return names_one_unit(trial) && tc_check_unit(trial->position, unit, SLOT_SUBJECT,
                                                  seat_of(trial->position, unit), A_BRIGADE, trial->why);
}

bool tc_check_place(const struct trial *trial)
{
    return names_one_unit(trial) &&
           tc_check_squares(trial->position, trial->order, SLOT_OBJECT, trial->why) &&
           tc_check_formation(trial->position, trial->order, SLOT_FORMATION, trial->why) &&
           check_room(trial->position, trial->order, trial->why);
}

bool tc_check_strength(const struct trial *trial)
{
    const int unit = order_value(trial->order, SLOT_SUBJECT, NONE);
    return names_a_brigade(trial) &&
           order_check_number(trial->order, SLOT_OBJECT, 1, printed(trial->position, unit)->stands, "1.2",
                              trial->why) &&
           check_room(trial->position, trial->order, trial->why);
}

/* The brigade has so many stands on the table, and has lost the rest. */
static void set_stands(struct position *position, int unit, int stands)
{
    for (int i = 0; i < MAX_STANDS; i++)
        change(position, unit)->stands[i] = (struct stand){.fate = i < stands ? ON_TABLE : LOST};
}

void tc_rule_draw_up(const struct action *action)
{
    struct position *position = action->position;
    const struct order *order = action->order;
    const int unit = order_value(order, SLOT_SUBJECT, NONE);
    const struct stance stance = stance_ruled(position, order);
    if (order->verb == RULING_STRENGTH || !is_on_table(position, unit))
        set_stands(position, unit, stands_ruled(position, order));
    change(position, unit)->removed = false;
    tc_draw_up(position, unit, &stance);
    tc_ride_clear(position, NULL);
}

void tc_rule_remove(const struct action *action)
{
    struct position *position = action->position;
    EACH_UNIT (unit, tc_named(position, action->order, SLOT_SUBJECT, ~(unit_set)0)) {
        set_stands(position, unit, 0);
        change(position, unit)->removed = is_officer(position, unit);
    }
}

bool tc_check_rout(const struct trial *trial)
{
    const int unit = order_value(trial->order, SLOT_SUBJECT, NONE);
    return names_a_brigade(trial) &&
           order_check_number(trial->order, SLOT_OBJECT, 1, count_stands(trial->position, unit, ON_TABLE),
                              "4.5", trial->why);
}

void tc_rule_rout(const struct action *action)
{
    const int unit = order_value(action->order, SLOT_SUBJECT, NONE);
    for (int i = MAX_STANDS - 1, stands = order_value(action->order, SLOT_OBJECT, 0); stands > 0; i--) {
        struct stand *stand = &change(action->position, unit)->stands[i];
        if (stand->fate == ON_TABLE) {
            tc_lift_stand(action->position, unit, stand, IN_RALLY_ZONE);
            stands--;
        }
    }
}

bool tc_check_bound(const struct trial *trial)
{
    return order_check_number(trial->order, SLOT_SUBJECT, 1, setup_of(trial->position)->bounds, "7.1",
                              trial->why);
}

void tc_rule_bound(const struct action *action)
{
    struct position *position = action->position;
    struct state *state = edit(position);
    tc_clear_duties(position);
    EACH_UNIT (unit, all_brigades(position))
        state->units[unit].journey = NO_JOURNEY;
    state->planning[FRENCH] = state->planning[ALLIED] = false;
    state->bound = order_value(action->order, SLOT_SUBJECT, 1);
    state->active = order_value(action->order, SLOT_OBJECT, setup_of(position)->first_seat);
    state->phase = PHASE_NEW_BOUND;
}
