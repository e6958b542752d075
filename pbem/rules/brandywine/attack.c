/* The orders attack and support, which set a block exactly against another. */
#include "rules.h"

#include <limits.h>

enum { SIDES = 4 };

/* 2.5, 6.1, 7.1, 7.2 */
static bool may_attack(const struct position *position, int unit, struct refusal *why)
{
    const struct unit *facts = unit_of(position, unit);
    const struct command *command = command_of(position, facts->command);
    if (!bw_may_act(position, unit, why))
        return false;
    if (facts->kind == GENERAL || facts->kind == ARTILLERY)
        return refuse(why, "4.5", "%s cannot attack: only infantry and cavalry move into contact",
                      facts->name);
    if (bw_army_is_ineffective(position, facts->seat))
        return refuse(why, "7.2", "%s cannot attack: its army is ineffective", facts->name);
    if (bw_command_is_ineffective(position, facts->command))
        return refuse(why, "7.1", "%s cannot attack: %s's command is ineffective", facts->name,
                      command->name);
    if (facts->light || bw_in_command(position, facts->command, centre_of(position, unit)))
        return true;
    if (is_on_map(position, command->general))
        refusal_note(why, "%s is %d yards away, and command reaches %d", name_of(position, command->general),
                     plane_distance(centre_of(position, command->general), centre_of(position, unit)),
                     tables_of(position)->range.command);
    refusal_help(why, "move %s nearer first", name_of(position, command->general));
    refusal_depends_on_others(why);
    return refuse(why, "2.5", "%s is out of command, and cannot attack", facts->name);
}

static void pace_to(const struct position *position, int unit, const struct rectangle *pose,
                    struct course *course)
{
    course->gait = (struct gait){.unit = unit, .facing = pose->facing};
    if (is_battery(position, unit)) {
        course->gait.column = true;
        course->gait.limbering = block_of(position, unit)->column ? 1 : 2;
    }
    bw_route_start(&course->route, centre_of(position, unit));
    bw_route_across(setup_of(position), &course->route, pose->centre);
    bw_pace(position, course);
}

static void take_pose(struct position *position, int unit, const struct rectangle *pose)
{
    bw_put(position, unit, pose, false);
    edit_block(position, unit)->acted = true;
}

/* The pose against one side of the target, counted clockwise from its front, as near to the middle of that
 * side as there is room. False if there is none, or the creek runs between. */
static bool find_room(const struct position *position, int unit, int target, int side, struct rectangle *pose)
{
    static const int thirds_aside[] = {0, 1, -1, 2, -2};
    const struct tables *tables = tables_of(position);
    const struct rectangle theirs = bw_shape_of(position, target);
    const int outward = theirs.facing + side * RIGHT_ANGLE;
    const int out = ((side % 2 ? theirs.width : theirs.depth) + tables->depth + 1) / 2 + SNUG;
    const int overlap = ((side % 2 ? theirs.depth : theirs.width) + tables->width) / 2;
    for (int i = 0; i < COUNT_OF(thirds_aside); i++) {
        const struct offset offset = {.right = thirds_aside[i] * overlap / 3, .ahead = out};
        *pose = bw_shape(tables, plane_shift(theirs.centre, outward, offset),
                         plane_normal(outward + HALF_TURN), false);
        if (bw_obstacle(position, unit, pose, (struct leeway){.may_touch = true}).kind == OBSTACLE_NONE &&
            bw_is_passable(setup_of(position), pose->centre, theirs.centre))
            return true;
    }
    return false;
}

/* 5.3: a block that starts ahead of a formed line can come at its front alone. */
static bool may_approach(const struct action *act, int unit, int target, int side)
{
    const struct position *position = act->position;
    const int wanted = order_value(act->order, ATTACK_SIDE, NONE);
    if (side == 0)
        return wanted != IN_FLANK;
    return wanted != IN_FRONT && (unit_of(position, target)->light || block_of(position, target)->column ||
                                  !bw_is_ahead_of(position, target, centre_of(position, unit)));
}

struct opening {
    struct rectangle pose;
    int target;
    int rank; /* the lower the better; INT_MAX for no opening */
};

/* First an enemy that nobody touches yet, then a flank, and then the nearest. */
static struct opening best_opening(const struct action *act, int unit, const struct party *targets,
                                   bool reachable)
{
    const struct position *position = act->position;
    const int move = THIRDS * third_of(position, unit);
    const struct point from = centre_of(position, unit);
    struct opening best = {.rank = INT_MAX};
    for (int i = 0; i < targets->count; i++) {
        struct opening opening = {.target = targets->units[i]};
        if (reachable &&
            !plane_within(from, centre_of(position, opening.target), move + tables_of(position)->width))
            continue;
        const int taken = bw_in_contact(position, opening.target) ? 2 * move : 0;
        for (int side = 0; side < SIDES; side++) {
            if (!may_approach(act, unit, opening.target, side) ||
                !find_room(position, unit, opening.target, side, &opening.pose))
                continue;
            opening.rank = plane_distance(from, opening.pose.centre) + (reachable ? taken + !side * move : 0);
            if (opening.rank >= best.rank)
                continue;
            struct course course;
            pace_to(position, unit, &opening.pose, &course);
            if (!reachable || course.halt == ARRIVES)
                best = opening;
        }
    }
    return best;
}

static bool refuse_attack(const struct action *act, int unit, const struct party *targets)
{
    const struct position *position = act->position;
    if (!act->why)
        return false;
    bw_blame(act, ACTION_UNITS, unit);
    const struct opening nearest = best_opening(act, unit, targets, false);
    if (nearest.rank == INT_MAX) {
        refusal_note(act->why,
                     "a block needs room against an edge, and from ahead of a line it can reach the "
                     "front alone");
        return refuse(act->why, "5.3", "%s has no way into contact with %s", name_of(position, unit),
                      bw_handle_name(position, targets->units[0]));
    }
    struct course course;
    pace_to(position, unit, &nearest.pose, &course);
    return bw_refuse_course(position, &course, bw_handle_name(position, nearest.target), act->why);
}

/* 1.3. To back up a block in contact counts as making contact for 4.6. */
static bool try_support(struct position *position, int unit, int front, struct refusal *why)
{
    const struct rectangle pose =
        bw_shape(tables_of(position), bw_behind(position, front), block_of(position, front)->facing, false);
    const struct obstacle obstacle = bw_obstacle(position, unit, &pose, (struct leeway){0});
    if (obstacle.kind != OBSTACLE_NONE)
        return bw_refuse_obstacle(position, unit, obstacle, why);
    const int enemy = bw_field_against(position, unit, pose.centre);
    if (enemy != NONE && !bw_in_contact(position, front))
        return bw_refuse_field(position, unit, enemy, why);
    struct course course;
    pace_to(position, unit, &pose, &course);
    if (course.halt != ARRIVES)
        return bw_refuse_course(position, &course, name_of(position, front), why);
    take_pose(position, unit, &pose);
    return true;
}

static bool select_targets(const struct action *act, struct party *targets)
{
    int32_t handles[ORDER_MAX_TERMS];
    const int count = order_values(act->order, ACTION_TARGET, handles);

    for (int i = 0; i < count; i++) {
        party_add(targets, bw_select_enemy(act, ACTION_TARGET, handles[i]));
        if (targets->units[i] == NONE)
            return false;
    }
    return count > 0 || refuse(act->why, "1.5", "this order names no enemy");
}

static void sort_by_nearness(const struct position *position, struct party *party,
                             const struct party *targets)
{
    int distances[MAX_UNITS];
    for (int i = 0; i < party->count; i++) {
        const int unit = party->units[i];
        distances[unit] = INT_MAX;
        for (int j = 0; j < targets->count; j++)
            distances[unit] = lesser(distances[unit], plane_distance(centre_of(position, unit),
                                                                     centre_of(position, targets->units[j])));
    }
    bw_sort(position, party->units, party->count, distances);
}

/* Members of a group that can neither attack nor support stay where they are, free for another order. */
bool bw_attack(const struct action *act)
{
    struct position *position = act->position;
    const struct state before = *state_of(position);
    struct party targets = {0};
    struct party party;
    if (!select_targets(act, &targets) || !bw_select(act, ACTION_UNITS, may_attack, true, &party))
        return false;
    sort_by_nearness(position, &party, &targets);
    struct party attackers = {0};
    for (int i = 0; i < party.count; i++) {
        const int unit = party.units[i];
        const struct opening opening = best_opening(act, unit, &targets, true);
        bool placed = opening.rank != INT_MAX;
        if (placed) {
            take_pose(position, unit, &opening.pose);
            party_add(&attackers, unit);
        }
        for (int j = 0; j < attackers.count && !placed; j++)
            placed = try_support(position, unit, attackers.units[j], NULL);
        if (!placed && order_has(act->order, ACTION_UNITS, unit))
            return refuse_attack(act, unit, &targets);
    }
    if (attackers.count == 0)
        return refuse_attack(act, party.units[0], &targets);
    bw_finish_move(act, &before);
    return true;
}

bool bw_support(const struct action *act)
{
    const struct state before = *state_of(act->position);
    struct party front;
    struct party rear;
    if (!bw_select(act, ACTION_TARGET, bw_is_present, false, &front) ||
        !bw_select(act, ACTION_UNITS, bw_may_act, true, &rear))
        return false;
    if (front.count > 1 || rear.count > 1 || front.units[0] == rear.units[0] ||
        is_general(act->position, front.units[0]) || is_general(act->position, rear.units[0])) {
        refusal_help(act->why, "for a whole brigade, move it 'in two lines'");
        return refuse(act->why, "1.3", "one block supports one other block");
    }
    if (!try_support(act->position, rear.units[0], front.units[0], act->why))
        return bw_blame(act, ACTION_UNITS, rear.units[0]);
    bw_finish_move(act, &before);
    return true;
}
