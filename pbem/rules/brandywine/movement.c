/* The orders move and march. Each block goes its own way. */
#include "movement_plan.h"

#include <assert.h>
#include <stdlib.h>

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
    bw_watch_course(plan->position, course, distance);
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
        const int further = bw_settle_between(position, &aside, fork + 1, aside.reach, plan->lifted);
        if (further != NONE) {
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
                        : bw_point_in_words(plan->position, plan->action->why->arena,
                                            bw_pose(plan->position, &actual, stop).centre);
}

static bool explain_end(const struct plan *plan, const struct course *course, bool blame_shortfall)
{
    const struct position *position = plan->position;
    struct refusal *why = plan->action->why;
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
    if (!plan->action->why)
        return false;
    explain_end(plan, course, blame_shortfall);
    const char *furthest = furthest_point(plan, course);
    if (furthest)
        refusal_help(plan->action->why,
                     "the furthest legal point is %s; an order to go 'toward' a place stops there", furthest);
    return bw_blame(plan->action, MOVE_UNITS, course->gait.unit);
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

static bool has_moved(const struct block *was, const struct block *is)
{
    return !plane_same(was->at, is->at) || was->facing != is->facing || was->column != is->column ||
           was->presence != is->presence;
}

/* UNDER_WAY is for judging: one block has moved, and none of the rest must arrive. */
enum result { MOVED, REFUSED, CROWDED, UNDER_WAY };

/* Only the head of a column must arrive. The others keep their distance behind the block in front. */
static enum result move_blocks(struct plan *plan)
{
    const bool column = plan->formation == IN_COLUMN;
    int keep_back = 0;
    bool any = false;
    for (int i = 0; i < plan->blocks.count; i++) {
        const int unit = plan->blocks.items[i];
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
            const struct block was = *block_of(plan->position, unit);
            go(plan, &course, distance);
            if (plan->judging && (column || !must_arrive) && has_moved(&was, block_of(plan->position, unit)))
                return UNDER_WAY;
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

static enum result move_blocks_from(struct plan *plan, const struct state *before, bool may_change_places)
{
    *edit(plan->position) = *before;
    for (int i = 0; i < plan->blocks.count; i++)
        plan->lifted[plan->blocks.items[i]] =
            may_change_places && is_on_map(plan->position, plan->blocks.items[i]);
    return move_blocks(plan);
}

/* The blocks may take each other's places, unless one of them then turns out to have nowhere to go. So an
 * order that gets under way in both cases is legal, whatever becomes of its other blocks. */
static enum result move_together(struct plan *plan, const struct state *before)
{
    enum result result = move_blocks_from(plan, before, true);
    if (result == UNDER_WAY) {
        if (move_blocks_from(plan, before, false) == UNDER_WAY)
            return UNDER_WAY;
        plan->judging = false;
        result = move_blocks_from(plan, before, true);
    }
    return result == CROWDED ? move_blocks_from(plan, before, false) : result;
}

/* 1.5: a general who goes with blocks keeps behind the one that is nearest to their middle. */
static struct point generals_post(const struct plan *plan)
{
    const struct position *position = plan->position;
    struct id_list present = {0};
    for (int i = 0; i < plan->blocks.count; i++) {
        if (is_on_map(position, plan->blocks.items[i]))
            id_list_add(&present, plan->blocks.items[i]);
    }
    const struct point middle = bw_middle_of(position, &present);
    int distances[MAX_UNITS];
    for (int i = 0; i < present.count; i++)
        distances[present.items[i]] = plane_distance(middle, centre_of(position, present.items[i]));
    bw_sort(position, present.items, present.count, distances);
    const struct block *block = block_of(position, present.items[0]);
    const struct point post =
        plane_shift(block->at, block->facing, (struct offset){.ahead = -column_interval(position)});
    return plane_clamp(setup_of(position)->map.board, post);
}

static bool move_generals(struct plan *plan)
{
    const bool alone = plan->blocks.count == 0;
    for (int i = 0; i < plan->generals.count; i++) {
        const int general = plan->generals.items[i];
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
        if (has_moved(&before->blocks[unit], block_of(position, unit)))
            return true;
    }
    const int first = plan->blocks.count ? plan->blocks.items[0] : plan->generals.items[0];
    refuse(plan->action->why, "4.1", "%s can get no further that way", name_of(position, first));
    refusal_help(plan->action->why,
                 "the same order with 'to' a place says what stops it; or leave this order out");
    return bw_blame(plan->action, MOVE_UNITS, first);
}

static bool move(const struct action *action, const struct state *before, bool judging)
{
    struct plan plan;
    if (!bw_make_plan(action, &plan))
        return false;
    plan.judging = judging && plan.blocks.count > 1;
    const enum result result = plan.blocks.count ? move_together(&plan, before) : MOVED;
    return result == UNDER_WAY ||
           (result == MOVED && move_generals(&plan) && check_some_progress(&plan, before));
}

/* Not an `attempt`, since options try a whole command on every place, and its first block mostly gives the
 * answer. The words of a refusal come from the whole move. */
bool bw_check_move(const struct trial *trial)
{
    SCOPED_ARENA(scratch);
    const struct action on_a_copy = {position_copy(&scratch, trial->position), trial->seat, trial->order,
                                     NULL, trial->why};
    return move(&on_a_copy, state_of(trial->position), trial->why == NULL);
}

void bw_apply_move(const struct action *action)
{
    const struct state before = *state_of(action->position);
    const bool moved = move(action, &before, false);
    assert(moved);
    (void)moved;
    bw_finish_move(action, &before);
}
