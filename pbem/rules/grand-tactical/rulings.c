/* An umpire's changes to the position, and what must hold of any position. */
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

static bool check_set(const struct position *position, const struct order *order, struct refusal *why)
{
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

/* Tries the ruling on a copy. */
static bool check_place(const struct position *position, const struct order *order, struct refusal *why)
{
    struct state state = *state_of(position);
    struct position trial = *position;
    trial.state = &state;
    gt_apply_ruling(&trial, order);
    const char *fault = gt_broken_invariant(&trial);
    refusal_point(why, PLACE_HEX, NONE);
    return !fault || refuse(why, "1.5", "after this ruling, %s", fault);
}

bool gt_check_ruling(const struct position *position, const struct order *order, struct refusal *why)
{
    if (state_of(position)->phase > PHASE_ORDERS)
        return refuse(why, "2.1", "a ruling must wait until this half-turn's fighting is over");
    switch (order->verb) {
    case RULING_PLACE:
        return check_place(position, order, why);
    case RULING_SET:
    case RULING_FORMATION:
        return check_set(position, order, why);
    case RULING_TURN:
        return order_check_number(order, BEGIN_TURN, 1, setup_of(position)->turns, "2.1", why);
    default:
        return true;
    }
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

/* Fire at a unit that a ruling takes away is called off. Attacks on it lapse in their turn. */
static void remove_unit(struct position *position, int unit)
{
    gt_remove_unit(position, unit);
    for (int battery = 0; battery < setup_of(position)->unit_count; battery++) {
        if (unit_now(position, battery)->target == unit)
            edit_unit(position, battery)->target = NONE;
    }
}

static void place_or_remove(struct position *position, const struct order *order)
{
    int32_t names[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(order, PLACE_UNITS, names); i < count; i++) {
        EACH_UNIT (unit, gt_members(position, names[i])) {
            if (order->verb == RULING_PLACE)
                place_unit(position, unit, order);
            else
                remove_unit(position, unit);
        }
    }
}

static void set_value(struct unit_state *now, const struct order *order)
{
    int32_t *const values[] = {
        [SET_STRENGTH] = &now->elements, [SET_SKIRMISH] = &now->skirmish, [SET_QUALITY] = &now->quality};
    *values[order_value(order, SET_WHAT, 0)] = order_value(order, SET_VALUE, 0);
}

void gt_apply_ruling(struct position *position, const struct order *order)
{
    const int first = setup_of(position)->first;
    switch (order->verb) {
    case RULING_SET:
        set_value(edit_unit(position, order_value(order, SET_UNIT, NONE)), order);
        break;
    case RULING_FORMATION:
        edit_unit(position, order_value(order, SET_UNIT, NONE))->square =
            order_value(order, SET_WHAT, 0) == FORMATION_SQUARE;
        break;
    case RULING_TURN:
        gt_begin_half_turn(position, order_value(order, BEGIN_TURN, 1) * SEAT_COUNT -
                                         (order_value(order, BEGIN_SEAT, first) == first));
        break;
    default:
        place_or_remove(position, order);
        break;
    }
}
