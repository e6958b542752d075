/* An umpire's changes to the position. Each is tried on a copy, and refused if the result is no position of
 * this game. */
#include "rules.h"

bool b14_allows(const struct trial *trial)
{
    const int battle = state_of(trial->position)->battle.box;
    if (trial->seat != UMPIRE || battle == NONE)
        return true;
    return refuse(trial->why, "4.1", "a ruling must wait until the battle at %s is over",
                  box_name(trial->position, battle));
}

static bool is_sound(const struct action *action)
{
    const struct fault fault = b14_find_fault(action->position);
    if (!fault.problem)
        return true;
    if (fault.box != NONE)
        refusal_note(action->why, "the box is %s", box_name(action->position, fault.box));
    return refuse(action->why, fault.rule, "after this ruling, %s", fault.problem);
}

static int32_t subject_of(const struct action *action)
{
    return order_value(action->order, RULING_SUBJECT, NONE);
}

/* In a ruling, a group is all its members, of either seat and wherever they are. */
static unit_set units_ruled_on(const struct action *action)
{
    return b14_named_in(action->position, action->order, RULING_SUBJECT, ~(unit_set)0);
}

/* An eliminated unit comes back at full strength. */
bool b14_rule_place(const struct action *action)
{
    EACH_UNIT (unit, units_ruled_on(action)) {
        struct unit_state *now = &edit(action->position)->units[unit];
        now->box = order_value(action->order, RULING_VALUE, NONE);
        now->came_from = NONE;
        if (now->steps == 0)
            now->steps = setup_of(action->position)->units[unit].steps;
    }
    return is_sound(action);
}

bool b14_rule_remove(const struct action *action)
{
    EACH_UNIT (unit, units_ruled_on(action))
        b14_remove_unit(action->position, unit);
    return is_sound(action);
}

bool b14_rule_strength(const struct action *action)
{
    const struct setup *setup = setup_of(action->position);
    const int unit = subject_of(action);
    if (unit >= setup->unit_count)
        return refuse(action->why, "1.2", "strength is set for one unit at a time");
    struct unit_state *now = &edit(action->position)->units[unit];
    if (now->steps == 0)
        return refuse(action->why, "1.2", "%s has been eliminated; place it first",
                      unit_label(action->position, unit));
    now->steps = order_value(action->order, RULING_VALUE, 0);
    return order_check_number(action->order, RULING_VALUE, 1, setup->units[unit].steps, "1.2", action->why) &&
           is_sound(action);
}

/* A ruling with no number destroys the fort. */
bool b14_rule_fort(const struct action *action)
{
    const struct setup *setup = setup_of(action->position);
    const int fort = setup->boxes[subject_of(action)].fort;
    if (fort == NONE)
        return refuse(action->why, "1.3", "%s has no fort", box_name(action->position, subject_of(action)));
    edit(action->position)->forts[fort].steps = order_value(action->order, RULING_VALUE, 0);
    return order_check_number(action->order, RULING_VALUE, 0, setup->forts[fort].steps, "1.3", action->why) &&
           is_sound(action);
}

bool b14_rule_atrocities(const struct action *action)
{
    const int most = setup_of(action->position)->atrocity_limit - 1;
    edit(action->position)->atrocities = subject_of(action);
    return order_check_number(action->order, RULING_SUBJECT, 0, most, "2.5", action->why) && is_sound(action);
}

/* Sets the entry of `array` for each value that the ruling lists. */
static bool set_each(const struct action *action, int32_t *array, int32_t value)
{
    int32_t indexes[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(action->order, RULING_SUBJECT, indexes); i < count; i++)
        array[indexes[i]] = value;
    return is_sound(action);
}

bool b14_rule_give(const struct action *action)
{
    return set_each(action, edit(action->position)->chits, CHIT_HELD);
}

bool b14_rule_garde(const struct action *action)
{
    return set_each(action, edit(action->position)->gardes,
                    action->order->verb == RULING_POST_GARDE ? GARDE_UNTRIED : GARDE_NONE);
}

bool b14_rule_turn(const struct action *action)
{
    if (!order_check_number(action->order, RULING_SUBJECT, 1, setup_of(action->position)->draw_by, "2.1",
                            action->why))
        return false;
    b14_clear_activation(action->position);
    b14_begin_turn(action->position, subject_of(action));
    return is_sound(action);
}

bool b14_rule_activation(const struct action *action)
{
    b14_clear_activation(action->position);
    b14_begin_activation(action->position, subject_of(action));
    return is_sound(action);
}
