/* An umpire's changes to the position. */
#include "rules.h"

bool gt_allows(const struct trial *trial)
{
    return trial->seat != UMPIRE || state_of(trial->position)->phase <= PHASE_ORDERS ||
           refuse(trial->why, "2.1", "a ruling must wait until this half-turn's fighting is over");
}

/* A unit that was out of the battle comes back as the scenario describes it. */
static void place_unit(struct position *position, int unit, const struct order *order)
{
    struct unit_state *now = edit_unit(position, unit);
    const int hex = order_value(order, PLACE_HEX, NONE);
    if (now->hex == NONE)
        gt_restore_unit(position, unit, hex);
    now->hex = now->origin = hex;
    if (!is_general(position, unit))
        now->facing = order_value(order, PLACE_FACING, now->facing);
}

bool gt_rule_place(const struct action *action)
{
    EACH_ID (name, order_ids(action->order, PLACE_UNITS)) {
        EACH_ID (unit, gt_members(action->position, name))
            place_unit(action->position, unit, action->order);
    }
    const char *fault = gt_broken_invariant(action->position);
    return !fault || refuse_value(action->why, PLACE_HEX, NONE, "1.5", "after this ruling, %s", fault);
}

/* Fire at a unit that a ruling takes away is called off. Attacks on it lapse in their turn. */
static void remove_unit(struct position *position, int unit)
{
    gt_remove_unit(position, unit);
    for (int battery = 0; battery < setup_of(position)->unit_count; battery++) {
        if (unit_now(position, battery)->target == unit)
            edit_unit(position, battery)->target = NONE;
    }
}

void gt_rule_remove(const struct action *action)
{
    EACH_ID (name, order_ids(action->order, PLACE_UNITS)) {
        EACH_ID (unit, gt_members(action->position, name))
            remove_unit(action->position, unit);
    }
}

bool gt_check_set(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    const int unit = order_value(order, SET_UNIT, NONE);
    refusal_point(why, SET_UNIT, NONE);
    if (!gt_check_single(position, unit, why))
        return false;
    if (!is_on_board(position, unit))
        return refuse(why, "1.4", "%s is out of the battle; place it first", unit_name(position, unit));
    const int what = order_value(order, SET_WHAT, 0);
    const bool for_infantry = order->verb == RULING_FORMATION || what == SET_SKIRMISH;
    if (!(ARM_BIT(arm_of(position, unit)) & (for_infantry ? ARM_BIT(INFANTRY) : BRIGADES)))
        return refuse(why, "1.1", "%s is not %s", unit_name(position, unit),
                      for_infantry ? "infantry" : "a brigade");
    if (order->verb == RULING_FORMATION)
        return true;
    const int least[] = {[SET_STRENGTH] = 1, [SET_SKIRMISH] = 0, [SET_QUALITY] = -1};
    const int most[] = {[SET_STRENGTH] = setup_of(position)->units[unit].elements,
                        [SET_SKIRMISH] = MAX_SKIRMISH,
                        [SET_QUALITY] = 1};
    return order_check_number(order, SET_VALUE, least[what], most[what], "1.1", why);
}

void gt_rule_set(const struct action *action)
{
    struct unit_state *now = edit_unit(action->position, order_value(action->order, SET_UNIT, NONE));
    int32_t *const values[] = {
        [SET_STRENGTH] = &now->elements, [SET_SKIRMISH] = &now->skirmish, [SET_QUALITY] = &now->quality};
    *values[order_value(action->order, SET_WHAT, 0)] = order_value(action->order, SET_VALUE, 0);
}

void gt_rule_formation(const struct action *action)
{
    edit_unit(action->position, order_value(action->order, SET_UNIT, NONE))->square =
        order_value(action->order, SET_WHAT, 0) == FORMATION_SQUARE;
}

bool gt_rule_turn(const struct action *action)
{
    const struct setup *setup = setup_of(action->position);
    if (!order_check_number(action->order, BEGIN_TURN, 1, setup->turns, "2.1", action->why))
        return false;
    const bool for_first = order_value(action->order, BEGIN_SEAT, setup->first) == setup->first;
    gt_begin_half_turn(action->position, order_value(action->order, BEGIN_TURN, 1) * SEAT_COUNT - for_first);
    return true;
}
