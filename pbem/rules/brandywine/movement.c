/* The orders move, march, form and face: one order for many blocks, each of which goes its own way. */
#include "rules.h"

struct plan {
    const struct action *act;
    struct position *position;
    bool by_road;
    bool must_arrive;
    enum formation formation;
    int facing;
    struct point goal;
    int via_count;
    int32_t via[ORDER_MAX_TERMS];
    struct party blocks; /* in the order that they go */
    struct party generals;
    struct point spots[MAX_UNITS];
    bool lifted[MAX_UNITS];
};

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

static struct point start_of(const struct position *position, int unit)
{
    return is_waiting(position, unit) ? setup_of(position)->arrivals[unit_of(position, unit)->arrival].at
                                      : centre_of(position, unit);
}

static int column_interval(const struct position *position)
{
    return tables_of(position)->width + INTERVAL;
}

/* 3.4: the first block that is still waiting ahead of this one, or NONE. */
static int waiting_ahead_of(const struct position *position, int unit)
{
    int first = unit;
    for (int other = 0; other < unit_count(position) && is_waiting(position, unit); other++) {
        if (is_waiting(position, other) && !is_general(position, other) &&
            unit_of(position, other)->arrival == unit_of(position, unit)->arrival &&
            unit_of(position, other)->queue < unit_of(position, first)->queue)
            first = other;
    }
    return first == unit ? NONE : first;
}

/* 4.4, 4.5: guns move only limbered. Others leave a column at the start of a move, and join one at the end
 * unless they march. */
static struct gait gait_for(const struct plan *plan, int unit)
{
    const struct position *position = plan->position;
    const bool waiting = is_waiting(position, unit);
    const bool in_column = waiting || block_of(position, unit)->column;
    struct gait gait = {.unit = unit, .ends_in_column = plan->formation == IN_COLUMN, .facing = plan->facing};
    gait.column = plan->by_road || is_battery(position, unit) || (in_column && gait.ends_in_column);
    if (is_battery(position, unit))
        gait.limbering = !in_column + !gait.ends_in_column;
    if (waiting && !is_general(position, unit))
        gait.queue =
            state_of(position)->entered[unit_of(position, unit)->arrival] * column_interval(position);
    return gait;
}

static void find_route(const struct plan *plan, int unit, struct point goal, int via_count,
                       struct route *route)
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

static void go(struct plan *plan, const struct course *course, int distance)
{
    const int unit = course->gait.unit;
    const struct rectangle pose = bw_pose(plan->position, course, distance);
    if (is_waiting(plan->position, unit) && !is_general(plan->position, unit))
        edit(plan->position)->entered[unit_of(plan->position, unit)->arrival]++;
    bw_put(plan->position, unit, &pose, course->gait.ends_in_column);
    edit_block(plan->position, unit)->acted = true;
}

/* Refuses a course that falls short, or that ends where the unit may not. */
static bool refuse_end(const struct plan *plan, const struct course *course, bool blame_shortfall)
{
    const struct position *position = plan->position;
    struct refusal *why = plan->act->why;
    const int unit = course->gait.unit;
    if (!why)
        return false;
    bw_blame(plan->act, MOVE_UNITS, unit);
    if (course->reach > 0 && (course->halt == ARRIVES || !blame_shortfall)) {
        const struct rectangle pose = bw_pose(position, course, course->reach);
        const int enemy = bw_field_against(position, unit, pose.centre);
        const int furthest = bw_settle(position, course, course->reach, plan->lifted);
        if (enemy != NONE && furthest != NONE)
            refusal_help(why, "attack it, or stop at %s, as an order with 'toward' would",
                         bw_point_in_words(position, why->arena, bw_pose(position, course, furthest).centre));
        if (enemy != NONE)
            return bw_refuse_field(position, unit, enemy, why);
    }
    if (course->halt == ARRIVES) {
        const struct rectangle pose = bw_pose(position, course, course->reach);
        const struct obstacle obstacle = bw_obstacle(position, unit, &pose, (struct leeway){0});
        if (obstacle.kind != OBSTACLE_NONE)
            return bw_refuse_obstacle(position, unit, obstacle, why);
    }
    const char *goal = scenario_name(position->scenario, why->arena, NOUN_PLACE, plane_id(plan->goal));
    const bool in_line = plan->blocks.count > 1 && plan->formation != IN_COLUMN;
    return bw_refuse_course(position, course,
                            in_line ? arena_format(why->arena, "its place at %s", goal) : goal, why);
}

/* A block that finds a friend or the water in its place has arrived, and stops just short. */
static bool arrives(const struct plan *plan, const struct course *course)
{
    if (course->halt != ARRIVES)
        return false;
    const int unit = course->gait.unit;
    const struct rectangle pose = bw_pose(plan->position, course, course->reach);
    return bw_field_against(plan->position, unit, pose.centre) == NONE &&
           bw_obstacle(plan->position, unit, &pose, (struct leeway){.lifted = plan->lifted}).kind !=
               OBSTACLE_ENEMY;
}

enum result { MOVED, REFUSED, CROWDED };

/* Only the head of a column must arrive. The others keep their distance behind the block in front. */
static enum result move_blocks(struct plan *plan)
{
    const bool column = plan->formation == IN_COLUMN;
    int keep_back = 0;
    bool any = false;
    for (int i = 0; i < plan->blocks.count; i++) {
        const int unit = plan->blocks.units[i];
        if (waiting_ahead_of(plan->position, unit) != NONE)
            continue;
        struct course course;
        course.gait = gait_for(plan, unit);
        find_route(plan, unit, plan->spots[unit], plan->via_count, &course.route);
        bw_pace(plan->position, &course);
        const bool must_arrive = plan->must_arrive && (!column || i == 0);
        const int distance =
            bw_settle(plan->position, &course, course.route.length - keep_back, plan->lifted);
        if (must_arrive && !arrives(plan, &course)) {
            refuse_end(plan, &course, true);
            return REFUSED;
        }
        plan->lifted[unit] = false;
        if (distance != NONE) {
            go(plan, &course, distance);
            keep_back = column ? course.route.length - distance + column_interval(plan->position) : 0;
            any = true;
            continue;
        }
        const struct rectangle shape = bw_shape_of(plan->position, unit);
        const struct leeway leeway = {.may_touch = true, .lifted = plan->lifted};
        if (is_on_map(plan->position, unit) &&
            bw_obstacle(plan->position, unit, &shape, leeway).kind == OBSTACLE_FRIEND)
            return CROWDED;
        if (i == 0)
            refuse_end(plan, &course, false);
    }
    return any ? MOVED : REFUSED;
}

/* The blocks may take each other's places, unless one of them then turns out to have nowhere to go. */
static bool move_together(struct plan *plan)
{
    const struct state before = *state_of(plan->position);
    for (int i = 0; i < plan->blocks.count; i++)
        plan->lifted[plan->blocks.units[i]] = is_on_map(plan->position, plan->blocks.units[i]);
    const enum result result = move_blocks(plan);
    if (result != CROWDED)
        return result == MOVED;
    *edit(plan->position) = before;
    for (int i = 0; i < plan->blocks.count; i++)
        plan->lifted[plan->blocks.units[i]] = false;
    return move_blocks(plan) == MOVED;
}

static struct point middle_of(const struct position *position, const struct party *party)
{
    struct point sum = {0, 0};
    for (int i = 0; i < party->count; i++) {
        sum.x += start_of(position, party->units[i]).x;
        sum.y += start_of(position, party->units[i]).y;
    }
    return party->count ? (struct point){sum.x / party->count, sum.y / party->count} : sum;
}

/* 1.5: a general who goes with blocks keeps behind the one that is nearest to their middle. */
static struct point generals_post(const struct plan *plan)
{
    const struct position *position = plan->position;
    struct party present = {0};
    for (int i = 0; i < plan->blocks.count; i++) {
        if (is_on_map(position, plan->blocks.units[i]))
            party_add(&present, plan->blocks.units[i]);
    }
    const struct point middle = middle_of(position, &present);
    int distances[MAX_UNITS];
    for (int i = 0; i < present.count; i++)
        distances[present.units[i]] = plane_distance(middle, centre_of(position, present.units[i]));
    bw_sort(position, present.units, present.count, distances);
    const struct block *block = block_of(position, present.units[0]);
    const struct point post =
        plane_shift(block->at, block->facing, (struct offset){.ahead = -column_interval(position)});
    return plane_clamp(setup_of(position)->map.board, post);
}

static bool move_generals(struct plan *plan)
{
    const bool alone = plan->blocks.count == 0;
    for (int i = 0; i < plan->generals.count; i++) {
        const int general = plan->generals.units[i];
        struct course course;
        course.gait = gait_for(plan, general);
        find_route(plan, general, alone ? plan->goal : generals_post(plan), alone ? plan->via_count : 0,
                   &course.route);
        bw_pace(plan->position, &course);
        const int distance = bw_settle(plan->position, &course, course.reach, NULL);
        if (alone && (distance == NONE || (plan->must_arrive && !arrives(plan, &course))))
            return refuse_end(plan, &course, true);
        if (distance != NONE)
            go(plan, &course, distance);
    }
    return true;
}

/* The nearest lead, and those that are waiting follow in their order of appearance. */
static void arrange_column(struct plan *plan)
{
    int keys[MAX_UNITS];
    for (int i = 0; i < plan->blocks.count; i++) {
        const int unit = plan->blocks.units[i];
        plan->spots[unit] = plan->goal;
        if (is_waiting(plan->position, unit)) {
            keys[unit] = GRAPH_UNREACHED + unit_of(plan->position, unit)->queue;
            continue;
        }
        struct route route;
        find_route(plan, unit, plan->goal, plan->via_count, &route);
        keys[unit] = route.length;
    }
    bw_sort(plan->position, plan->blocks.units, plan->blocks.count, keys);
}

/* A line faces the way that it has come, unless it is told otherwise, and keeps to one bank. */
static void arrange_line(struct plan *plan)
{
    const struct position *position = plan->position;
    const struct setup *setup = setup_of(position);
    if (plan->facing == NONE && plan->blocks.count > 1) {
        const struct point from = plan->via_count ? plane_point(plan->via[plan->via_count - 1])
                                                  : middle_of(position, &plan->blocks);
        plan->facing = plane_bearing(from, plan->goal);
    }
    const struct rectangle middle = {.centre = plan->goal, .facing = greatest(plan->facing, 0)};
    bw_lay_out(position, &plan->blocks, &middle, plan->formation, plan->spots);
    for (int i = 0; i < plan->blocks.count; i++) {
        struct point *spot = &plan->spots[plan->blocks.units[i]];
        *spot = plane_clamp(setup->map.board, *spot);
        if (!bw_is_passable(setup, plan->goal, *spot))
            *spot = plan->goal;
    }
}

static bool check_block(const struct plan *plan, int unit)
{
    const struct position *position = plan->position;
    struct refusal *why = plan->act->why;
    const bool leaves_column = plan->by_road && plan->formation != IN_COLUMN;
    if (is_waiting(position, unit) && leaves_column)
        return refuse(why, "3.4", "%s enters in road column, and stays in it for that move",
                      name_of(position, unit));
    if (leaves_column && !block_of(position, unit)->column && !is_battery(position, unit)) {
        refusal_help(why, "march now and form line next turn, or 'move' across country");
        return refuse(why, "4.4", "%s cannot both enter road column and leave it in one move",
                      name_of(position, unit));
    }
    const int ahead = waiting_ahead_of(position, unit);
    if (ahead == NONE)
        return true;
    for (int i = 0; i < plan->blocks.count; i++) {
        if (plan->blocks.units[i] == ahead)
            return true;
    }
    refusal_depends_on_others(why);
    refusal_help(why, "'march all' brings the column on in its order");
    return refuse(why, "3.4", "%s cannot enter before %s", name_of(position, unit), name_of(position, ahead));
}

static bool read_plan(const struct action *act, struct plan *plan)
{
    const struct order *order = act->order;
    const bool by_road = order->verb == ORDER_MARCH;
    *plan = (struct plan){
        .act = act,
        .position = act->position,
        .by_road = by_road,
        .must_arrive = order_value(order, MOVE_HOW_FAR, GO_TO) == GO_TO,
        .formation = (enum formation)order_value(order, MOVE_FORMATION, by_road ? IN_COLUMN : IN_LINE),
        .facing = order_value(order, MOVE_FACING, NONE),
        .goal = plane_point(order_value(order, MOVE_PLACE, 0)),
    };
    plan->via_count = order_values(order, MOVE_VIA, plan->via);
    if (plan->via_count > MAX_VIA) {
        refusal_point(act->why, MOVE_VIA, NONE);
        return refuse(act->why, "1.5", "a way may go by %d places at most", MAX_VIA);
    }
    struct party party;
    if (!bw_check_geography(act, MOVE_PLACE, MOVE_FACING) || !bw_check_geography(act, MOVE_VIA, NONE) ||
        !bw_select(act, MOVE_UNITS, by_road ? bw_may_march : bw_may_act, true, &party))
        return false;
    for (int i = 0; i < party.count; i++)
        party_add(is_general(act->position, party.units[i]) ? &plan->generals : &plan->blocks,
                  party.units[i]);
    for (int i = 0; i < plan->blocks.count; i++) {
        if (!check_block(plan, plan->blocks.units[i]))
            return bw_blame(act, MOVE_UNITS, plan->blocks.units[i]);
    }
    return true;
}

bool bw_move(const struct action *act)
{
    const struct state before = *state_of(act->position);
    struct plan plan;
    if (!read_plan(act, &plan))
        return false;
    if (plan.formation == IN_COLUMN)
        arrange_column(&plan);
    else
        arrange_line(&plan);
    if ((plan.blocks.count && !move_together(&plan)) || !move_generals(&plan))
        return false;
    bw_finish_move(act, &before);
    return true;
}

/* All turn before any is checked, since each may need the room that its neighbour leaves. */
bool bw_form(const struct action *act)
{
    struct position *position = act->position;
    const struct state before = *state_of(position);
    const bool forms = act->order->verb == ORDER_FORM;
    const int facing_slot = forms ? FORM_FACING : FACE_FACING;
    struct party party;
    if (!bw_check_geography(act, NONE, facing_slot) || !bw_select(act, TURN_UNITS, bw_may_act, true, &party))
        return false;
    for (int i = 0; i < party.count; i++) {
        struct block *block = edit_block(position, party.units[i]);
        block->facing = order_value(act->order, facing_slot, block->facing);
        if (forms && !is_general(position, party.units[i]))
            block->column = order_value(act->order, FORM_FORMATION, FORM_LINE) == FORM_COLUMN;
        block->acted = true;
    }
    for (int i = 0; i < party.count; i++) {
        const int unit = party.units[i];
        const struct rectangle shape = bw_shape_of(position, unit);
        const struct obstacle obstacle = bw_obstacle(position, unit, &shape, (struct leeway){0});
        if (obstacle.kind != OBSTACLE_NONE && !is_general(position, unit))
            return bw_refuse_obstacle(position, unit, obstacle, act->why) || bw_blame(act, TURN_UNITS, unit);
    }
    bw_finish_move(act, &before);
    return true;
}
