/* An umpire's changes to the position. */
#include "rules.h"

/* In a ruling, a group is all its members, of either seat and wherever they are. */
static unit_set units_ruled_on(const struct position *position, const struct order *order)
{
    return b14_named_in(position, order, RULING_SUBJECT, ~(unit_set)0);
}

static bool check_values(const struct position *position, const struct order *order, struct refusal *why)
{
    const struct setup *setup = setup_of(position);
    const int subject = order_value(order, RULING_SUBJECT, NONE);
    switch (order->verb) {
    case RULING_STRENGTH:
        if (subject >= setup->unit_count)
            return refuse(why, "1.2", "strength is set for one unit at a time");
        if (state_of(position)->units[subject].steps == 0)
            return refuse(why, "1.2", "%s has been eliminated; place it first",
                          unit_label(position, subject));
        return order_check_number(order, RULING_VALUE, 1, setup->units[subject].steps, "1.2", why);
    case RULING_FORT:
    case RULING_FORT_STRENGTH:
    case RULING_REMOVE_FORT:
        if (setup->boxes[subject].fort == NONE)
            return refuse(why, "1.3", "%s has no fort", box_name(position, subject));
        return order->verb == RULING_REMOVE_FORT ||
               order_check_number(order, RULING_VALUE, 0, setup->forts[setup->boxes[subject].fort].steps,
                                  "1.3", why);
    case RULING_ATROCITIES:
        return order_check_number(order, RULING_SUBJECT, 0, setup->atrocity_limit - 1, "2.5", why);
    case RULING_TURN:
        return order_check_number(order, RULING_SUBJECT, 1, setup->draw_by, "2.1", why);
    default:
        return true;
    }
}

/* Tries the ruling on a copy, and refuses it if the result is no position of this game. */
static bool check_result(const struct position *position, const struct order *order, struct refusal *why)
{
    struct state state = *state_of(position);
    struct position trial = *position;
    trial.state = &state;
    b14_apply_ruling(&trial, order);
    const struct fault fault = b14_find_fault(&trial);
    if (!fault.problem)
        return true;
    refuse(why, fault.rule, "after this ruling, %s", fault.problem);
    if (fault.box != NONE)
        refusal_note(why, "the box is %s", box_name(position, fault.box));
    return false;
}

bool b14_check_ruling(const struct position *position, const struct order *order, struct refusal *why)
{
    const struct state *state = state_of(position);
    if (state->phase == PHASE_OVER)
        return refuse(why, "6.1", "the game is over");
    if (state->battle.box != NONE)
        return refuse(why, "4.1", "a ruling must wait until the battle at %s is over",
                      box_name(position, state->battle.box));
    return check_values(position, order, why) && check_result(position, order, why);
}

/* An eliminated unit comes back at full strength. */
static void place_units(struct position *position, unit_set units, int box)
{
    EACH_UNIT (unit, units) {
        struct unit_state *now = &edit(position)->units[unit];
        now->box = box;
        now->came_from = NONE;
        if (now->steps == 0)
            now->steps = setup_of(position)->units[unit].steps;
    }
}

/* Sets the entry of `array` for each value that the ruling lists. */
static void set_each(const struct order *order, int32_t *array, int32_t value)
{
    int32_t indexes[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(order, RULING_SUBJECT, indexes); i < count; i++)
        array[indexes[i]] = value;
}

void b14_apply_ruling(struct position *position, const struct order *order)
{
    struct state *state = edit(position);
    const int subject = order_value(order, RULING_SUBJECT, NONE);
    const int value = order_value(order, RULING_VALUE, NONE);
    switch (order->verb) {
    case RULING_PLACE:
        place_units(position, units_ruled_on(position, order), value);
        break;
    case RULING_REMOVE:
        EACH_UNIT (unit, units_ruled_on(position, order))
            b14_remove_unit(position, unit);
        break;
    case RULING_STRENGTH:
        state->units[subject].steps = value;
        break;
    case RULING_FORT:
    case RULING_FORT_STRENGTH:
    case RULING_REMOVE_FORT:
        state->forts[setup_of(position)->boxes[subject].fort].steps = order_value(order, RULING_VALUE, 0);
        break;
    case RULING_ATROCITIES:
        state->atrocities = subject;
        break;
    case RULING_GIVE:
        set_each(order, state->chits, CHIT_HELD);
        break;
    case RULING_POST_GARDE:
        set_each(order, state->gardes, GARDE_UNTRIED);
        break;
    case RULING_DISBAND_GARDE:
        set_each(order, state->gardes, GARDE_NONE);
        break;
    case RULING_TURN:
        b14_clear_activation(position);
        b14_begin_turn(position, subject);
        break;
    default:
        b14_clear_activation(position);
        b14_begin_activation(position, subject);
        break;
    }
}
