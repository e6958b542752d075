/* 1.5: turns an order to move or march into a spot for each block, and an order in which they go. */
#include "movement_plan.h"

/* 3.3 */
bool bw_is_due(const struct position *position, int unit)
{
    const struct state *state = state_of(position);
    return !setup_of(position)->arrivals[unit_of(position, unit)->arrival].awaits_alarm ||
           (state->alarm && state->turn > state->alarm);
}

bool bw_may_march(const struct position *position, int unit, struct refusal *why)
{
    if (!is_waiting(position, unit) || !bw_is_led_now(position, unit))
        return bw_may_act(position, unit, why);
    return bw_is_due(position, unit) ||
           refuse(why, "3.3", "%s may enter only on the turn after an American moves west of the creek",
                  name_of(position, unit));
}

unit_check *bw_mover_check(const struct order *order)
{
    return order->verb == ORDER_MARCH ? bw_may_march : bw_may_act;
}

int bw_waiting_ahead_of(const struct position *position, int unit, const struct id_list *going)
{
    const struct unit *facts = unit_of(position, unit);
    for (int other = 0; other < unit_count(position) && is_waiting(position, unit); other++) {
        if (is_waiting(position, other) && !is_general(position, other) &&
            unit_of(position, other)->arrival == facts->arrival &&
            unit_of(position, other)->queue < facts->queue && !(going && id_list_has(going, other)))
            return other;
    }
    return NONE;
}

void bw_find_route(const struct plan *plan, int unit, struct point goal, int via_count, struct route *route)
{
    const struct setup *setup = setup_of(plan->position);
    bw_route_start(route, start_of(plan->position, unit));
    for (int i = 0; i <= via_count; i++) {
        const struct point next = i < via_count ? plane_point(plan->via[i]) : goal;
        if (plan->by_road)
            bw_route_by_road(setup, route, next, i == via_count && plan->formation != IN_COLUMN);
        else
            bw_route_across(setup, route, next);
    }
}

/* The nearest lead, and those that are waiting follow in their order of appearance. */
static void arrange_column(struct plan *plan)
{
    int keys[MAX_UNITS];
    for (int i = 0; i < plan->blocks.count; i++) {
        const int unit = plan->blocks.items[i];
        plan->spots[unit] = plan->goal;
        if (is_waiting(plan->position, unit)) {
            keys[unit] = GRAPH_UNREACHED + unit_of(plan->position, unit)->queue;
            continue;
        }
        struct route route;
        bw_find_route(plan, unit, plan->goal, plan->via_count, &route);
        keys[unit] = route.length;
    }
    bw_sort(plan->position, plan->blocks.items, plan->blocks.count, keys);
}

/* A line faces the way that it has come, unless it is told otherwise, and keeps to one bank. */
static void arrange_line(struct plan *plan)
{
    const struct position *position = plan->position;
    const struct setup *setup = setup_of(position);
    if (plan->facing == NONE && (plan->blocks.count > 1 || plan->action->order->verb == ORDER_APPROACH)) {
        const struct point from = plan->via_count ? plane_point(plan->via[plan->via_count - 1])
                                                  : bw_middle_of(position, &plan->blocks);
        const int bearing = plane_bearing(from, plan->goal);
        plan->facing = plan->action->order->verb == ORDER_APPROACH ? bearing : plane_nearest_compass(bearing);
    }
    const struct rectangle middle = {.centre = plan->goal, .facing = greater(plan->facing, 0)};
    bw_lay_out(position, &plan->blocks, &middle, plan->formation, plan->spots);
    for (int i = 0; i < plan->blocks.count; i++) {
        struct point *spot = &plan->spots[plan->blocks.items[i]];
        *spot = plane_clamp(setup->map.board, *spot);
        if (!bw_is_passable(setup, plan->goal, *spot))
            *spot = plan->goal;
    }
}

static bool check_block(const struct plan *plan, int unit)
{
    const struct position *position = plan->position;
    struct refusal *why = plan->action->why;
    const bool leaves_column = plan->by_road && plan->formation != IN_COLUMN;
    if (is_waiting(position, unit) && leaves_column)
        return refuse(why, "3.4", "%s enters in road column, and stays in it for that move",
                      name_of(position, unit));
    if (leaves_column && !block_of(position, unit)->column && !is_battery(position, unit)) {
        refusal_help(why, "march now and form line next turn, or 'move' across country");
        return refuse(why, "4.4", "%s cannot both enter road column and leave it in one move",
                      name_of(position, unit));
    }
    const int ahead = bw_waiting_ahead_of(position, unit, &plan->blocks);
    if (ahead == NONE)
        return true;
    refusal_depends_on_others(why);
    refusal_help(why, "'march all' brings the column on in its order");
    return refuse(why, "3.4", "%s cannot enter before %s", name_of(position, unit), name_of(position, ahead));
}

/* Those in front go first, so that each finds its spot free. */
static void arrange_shift(struct plan *plan)
{
    const struct position *position = plan->position;
    const int bearing = order_value(plan->action->order, SHIFT_DIRECTION, 0);
    int slowest = PLANE_LIMIT;
    for (int i = 0; i < plan->blocks.count; i++)
        slowest = lesser(slowest, THIRDS * third_of(position, plan->blocks.items[i]));
    const struct offset way = {.ahead = order_value(plan->action->order, SHIFT_YARDS, slowest)};
    const struct point middle = bw_middle_of(position, plan->blocks.count ? &plan->blocks : &plan->generals);
    const struct board *board = setup_of(position)->map.board;
    int rearward[MAX_UNITS];
    plan->goal = plane_clamp(board, plane_shift(middle, bearing, way));
    for (int i = 0; i < plan->blocks.count; i++) {
        const int unit = plan->blocks.items[i];
        plan->spots[unit] = plane_clamp(board, plane_shift(centre_of(position, unit), bearing, way));
        rearward[unit] = -plane_offset(middle, bearing, centre_of(position, unit)).ahead;
    }
    bw_sort(position, plan->blocks.items, plan->blocks.count, rearward);
}

static bool read_destination(const struct action *action, struct plan *plan)
{
    const struct order *order = action->order;
    plan->by_road = order->verb == ORDER_MARCH;
    plan->must_arrive = order_value(order, MOVE_HOW_FAR, GO_TO) == GO_TO;
    plan->formation = (enum formation)order_value(order, MOVE_FORMATION, plan->by_road ? IN_COLUMN : IN_LINE);
    plan->facing = order_value(order, MOVE_FACING, NONE);
    plan->goal = plane_point(order_value(order, MOVE_PLACE, 0));
    plan->via_count = order_values(order, MOVE_VIA, plan->via);
    if (plan->via_count > MAX_VIA) {
        refusal_point(action->why, MOVE_VIA, NONE);
        return refuse(action->why, "1.5", "a way may go by %d places at most", MAX_VIA);
    }
    return bw_check_geography(action, MOVE_PLACE, MOVE_FACING) && bw_check_geography(action, MOVE_VIA, NONE);
}

static bool read_approach(const struct action *action, struct plan *plan)
{
    const int enemy =
        bw_select_enemy(action, APPROACH_BLOCK, order_value(action->order, APPROACH_BLOCK, NONE));
    if (enemy == NONE)
        return false;
    plan->formation = (enum formation)order_value(action->order, APPROACH_FORMATION, IN_LINE);
    plan->goal = centre_of(action->position, enemy);
    return true;
}

static bool read_shift(const struct action *action, struct plan *plan)
{
    plan->must_arrive = order_value(action->order, SHIFT_YARDS, NONE) != NONE;
    return bw_check_geography(action, NONE, SHIFT_DIRECTION) &&
           (!plan->must_arrive ||
            order_check_number(action->order, SHIFT_YARDS, 1, PLANE_LIMIT, "1.5", action->why));
}

static bool read_order(const struct action *action, struct plan *plan)
{
    *plan =
        (struct plan){.action = action, .position = action->position, .formation = IN_LINE, .facing = NONE};
    if (action->order->verb == ORDER_APPROACH)
        return read_approach(action, plan);
    return action->order->verb == ORDER_SHIFT ? read_shift(action, plan) : read_destination(action, plan);
}

bool bw_make_plan(const struct action *action, struct plan *plan)
{
    struct id_list units;
    if (!read_order(action, plan) ||
        !bw_select(action, MOVE_UNITS, bw_mover_check(action->order), true, &units))
        return false;
    for (int i = 0; i < units.count; i++)
        id_list_add(is_general(action->position, units.items[i]) ? &plan->generals : &plan->blocks,
                    units.items[i]);
    for (int i = 0; i < plan->blocks.count; i++) {
        if (!check_block(plan, plan->blocks.items[i]))
            return bw_blame(action, MOVE_UNITS, plan->blocks.items[i]);
    }
    if (action->order->verb == ORDER_SHIFT)
        arrange_shift(plan);
    else if (plan->formation == IN_COLUMN)
        arrange_column(plan);
    else
        arrange_line(plan);
    return true;
}
