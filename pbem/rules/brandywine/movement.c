/* Carries out the orders move, march, form and face. Each block goes its own way. */
#include "movement_plan.h"

#include <stdlib.h>

static int column_interval(const struct position *position)
{
    return tables_of(position)->width + INTERVAL;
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

static void go(struct plan *plan, const struct course *course, int distance)
{
    const int unit = course->gait.unit;
    const struct rectangle pose = bw_pose(plan->position, course, distance);
    if (is_waiting(plan->position, unit) && !is_general(plan->position, unit))
        edit(plan->position)->entered[unit_of(plan->position, unit)->arrival]++;
    bw_put(plan->position, unit, &pose, course->gait.ends_in_column);
    edit_block(plan->position, unit)->acted = true;
}

/* A block that would lose much of its move to friends along its way turns aside instead. Returns the
 * distance at which it stops, on a course that may have been changed. */
static int step_aside(const struct plan *plan, struct course *course, int stop)
{
    static const int files_aside[] = {1, -1, 2, -2};
    const struct position *position = plan->position;
    const int interval = column_interval(position);
    for (int i = 0; i < COUNT_OF(files_aside); i++) {
        const int ahead = abs(files_aside[i]) * interval;
        const int fork = course->reach - 3 * ahead;
        if (fork <= greater(stop, 0))
            break;
        int leg = 0;
        const struct point from = bw_route_point(&course->route, fork, &leg);
        const int bearing = plane_bearing(course->route.points[leg - 1].at, course->route.points[leg].at);
        const struct offset offset = {.right = files_aside[i] * interval, .ahead = ahead + INTERVAL};
        struct course aside = *course;
        bw_route_cut(&aside.route, fork);
        bw_route_across(setup_of(position), &aside.route,
                        plane_clamp(setup_of(position)->map.board, plane_shift(from, bearing, offset)));
        bw_pace(position, &aside);
        const int further = bw_settle(position, &aside, aside.reach, plan->lifted);
        if (further > fork) {
            *course = aside;
            return further;
        }
    }
    return stop;
}

/* Where the same order with "toward" would leave the unit, in words; NULL if it could not move. */
static const char *furthest_point(const struct plan *plan, const struct course *course)
{
    struct course actual = *course;
    int stop = bw_settle(plan->position, &actual, actual.reach, plan->lifted);
    if (plan->formation != IN_COLUMN && !is_general(plan->position, course->gait.unit))
        stop = step_aside(plan, &actual, stop);
    return stop == NONE ? NULL
                        : bw_point_in_words(plan->position, plan->act->why->arena,
                                            bw_pose(plan->position, &actual, stop).centre);
}

static bool explain_end(const struct plan *plan, const struct course *course, bool blame_shortfall)
{
    const struct position *position = plan->position;
    struct refusal *why = plan->act->why;
    const int unit = course->gait.unit;
    if (course->reach > 0 && (course->halt == ARRIVES || !blame_shortfall)) {
        const struct rectangle pose = bw_pose(position, course, course->reach);
        const int enemy = bw_field_against(position, unit, pose.centre);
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

/* Refuses a course that falls short, or that ends where the unit may not. */
static bool refuse_end(const struct plan *plan, const struct course *course, bool blame_shortfall)
{
    if (!plan->act->why)
        return false;
    explain_end(plan, course, blame_shortfall);
    const char *furthest = furthest_point(plan, course);
    if (furthest)
        refusal_help(plan->act->why,
                     "the furthest legal point is %s; an order to go 'toward' a place stops there", furthest);
    return bw_blame(plan->act, MOVE_UNITS, course->gait.unit);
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
        if (bw_waiting_ahead_of(plan->position, unit, NULL) != NONE)
            continue;
        struct course course;
        course.gait = gait_for(plan, unit);
        bw_find_route(plan, unit, plan->spots[unit], plan->via_count, &course.route);
        bw_pace(plan->position, &course);
        const bool must_arrive = plan->must_arrive && (!column || i == 0);

        if (must_arrive && !arrives(plan, &course)) {
            refuse_end(plan, &course, true);
            return REFUSED;
        }
        int distance = bw_settle(plan->position, &course, course.route.length - keep_back, plan->lifted);
        if (!column)
            distance = step_aside(plan, &course, distance);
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

/* 1.5: a general who goes with blocks keeps behind the one that is nearest to their middle. */
static struct point generals_post(const struct plan *plan)
{
    const struct position *position = plan->position;
    struct party present = {0};
    for (int i = 0; i < plan->blocks.count; i++) {
        if (is_on_map(position, plan->blocks.units[i]))
            party_add(&present, plan->blocks.units[i]);
    }
    const struct point middle = bw_middle_of(position, &present);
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
        bw_find_route(plan, general, alone ? plan->goal : generals_post(plan), alone ? plan->via_count : 0,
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

/* A block that is to go as far as it can must not use up its move on standing still. */
static bool check_some_progress(const struct plan *plan, const struct state *before)
{
    const struct position *position = plan->position;
    if (plan->must_arrive || !played_with(position, REFORM_AS_MEANT))
        return true;
    for (int unit = 0; unit < unit_count(position); unit++) {
        const struct block *was = &before->blocks[unit];
        const struct block *is = block_of(position, unit);
        if (plane_id(was->at) != plane_id(is->at) || was->facing != is->facing || was->column != is->column ||
            was->presence != is->presence)
            return true;
    }
    const int first = plan->blocks.count ? plan->blocks.units[0] : plan->generals.units[0];
    refuse(plan->act->why, "4.1", "%s can get no further that way", name_of(position, first));
    refusal_help(plan->act->why,
                 "the same order with 'to' a place says what stops it; or leave this order out");
    return bw_blame(plan->act, MOVE_UNITS, first);
}

bool bw_move(const struct action *act)
{
    const struct state before = *state_of(act->position);
    struct plan plan;
    if (!bw_make_plan(act, &plan))
        return false;
    if ((plan.blocks.count && !move_together(&plan)) || !move_generals(&plan) ||
        !check_some_progress(&plan, &before))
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
        if (obstacle.kind == OBSTACLE_NONE || is_general(position, unit))
            continue;
        bw_refuse_obstacle(position, unit, obstacle, act->why);
        if (obstacle.kind == OBSTACLE_ENEMY)
            refusal_help(act->why,
                         "a block cannot turn or form while it touches an enemy; move it away first");
        return bw_blame(act, TURN_UNITS, unit);
    }
    bw_finish_move(act, &before);
    return true;
}
