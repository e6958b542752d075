/* The orders attack and support, which set a block exactly against another. */
#include "rules.h"

#include <limits.h>

enum { SIDES = 4 };

/* 6.1 */
static bool ignores_losses(const struct position *position, int unit)
{
    return unit_of(position, unit)->light && played_with(position, REFORM_AS_MEANT);
}

/* 2.5, 6.1, 7.1, 7.2 */
bool bw_may_attack(const struct position *position, int unit, struct refusal *why)
{
    const struct unit *facts = unit_of(position, unit);
    const struct command *command = command_of(position, facts->command);
    if (!bw_may_act(position, unit, why))
        return false;
    if (facts->kind == GENERAL || facts->kind == ARTILLERY)
        return refuse(why, "4.5", "%s cannot attack: only infantry and cavalry move into contact",
                      facts->name);
    if (ignores_losses(position, unit))
        return true;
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
    if (seat_of(position, unit) == AMERICAN && !state_of(position)->alarm) {
        struct course course;
        pace_to(position, unit, pose, &course);
        bw_watch_course(position, &course, course.route.length);
    }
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
static bool may_approach(const struct position *position, const struct order *order, int unit, int target,
                         int side)
{
    const int wanted = order_value(order, ATTACK_SIDE, NONE);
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
static struct opening best_opening(const struct position *position, const struct order *order, int unit,
                                   const struct id_list *targets, bool reachable)
{
    const int move = THIRDS * third_of(position, unit);
    const struct point from = centre_of(position, unit);
    struct opening best = {.rank = INT_MAX};
    for (int i = 0; i < targets->count; i++) {
        struct opening opening = {.target = targets->items[i]};
        if (reachable &&
            !plane_within(from, centre_of(position, opening.target), move + tables_of(position)->width))
            continue;
        const int taken = bw_in_contact(position, opening.target) ? 2 * move : 0;
        for (int side = 0; side < SIDES; side++) {
            if (!may_approach(position, order, unit, opening.target, side) ||
                !find_room(position, unit, opening.target, side, &opening.pose))
                continue;
            opening.rank = plane_distance(from, opening.pose.centre) + (reachable ? taken + !side * move : 0);
            if (opening.rank >= best.rank ||
                (reachable && plane_distance(from, opening.pose.centre) > move + SLACK))
                continue;
            struct course course;
            pace_to(position, unit, &opening.pose, &course);
            if (!reachable || course.halt == ARRIVES)
                best = opening;
        }
    }
    return best;
}

bool bw_find_opening(const struct position *position, int unit, int target, struct rectangle *pose)
{
    const struct order order = order_of(ORDER_ATTACK);
    const struct opening opening = best_opening(position, &order, unit, &(struct id_list){1, {target}}, true);
    *pose = opening.pose;
    return opening.rank != INT_MAX;
}

static bool refuse_attack(const struct action *action, int unit, const struct id_list *targets)
{
    const struct position *position = action->position;
    if (!action->why)
        return false;
    bw_blame(action, ACTION_UNITS, unit);
    const struct opening nearest = best_opening(position, action->order, unit, targets, false);
    if (nearest.rank == INT_MAX) {
        refusal_note(action->why,
                     "a block needs room against an edge, and from ahead of a line it can reach the "
                     "front alone");
        return refuse(action->why, "5.3", "%s has no way into contact with %s", name_of(position, unit),
                      bw_handle_name(position, targets->items[0]));
    }
    struct course course;
    pace_to(position, unit, &nearest.pose, &course);
    return bw_refuse_course(position, &course, bw_handle_name(position, nearest.target), action->why);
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

static bool select_targets(const struct action *action, struct id_list *targets)
{
    int32_t handles[ORDER_MAX_TERMS];
    const int count = order_values(action->order, ACTION_TARGET, handles);
    for (int i = 0; i < count; i++) {
        id_list_add(targets, bw_select_enemy(action, ACTION_TARGET, handles[i]));
        if (targets->items[i] == NONE)
            return false;
    }
    return count > 0 || refuse(action->why, "1.5", "this order names no enemy");
}

static void sort_by_nearness(const struct position *position, struct id_list *units,
                             const struct id_list *targets)
{
    int distances[MAX_UNITS];
    for (int i = 0; i < units->count; i++) {
        const int unit = units->items[i];
        distances[unit] = INT_MAX;
        for (int j = 0; j < targets->count; j++)
            distances[unit] = lesser(distances[unit], plane_distance(centre_of(position, unit),
                                                                     centre_of(position, targets->items[j])));
    }
    bw_sort(position, units->items, units->count, distances);
}

/* Members of a group that can neither attack nor support stay where they are, free for another order. */
bool bw_attempt_attack(const struct action *action)
{
    struct position *position = action->position;
    const struct state before = *state_of(position);
    struct id_list targets = {0};
    struct id_list units;
    if (!select_targets(action, &targets) || !bw_select(action, ACTION_UNITS, bw_may_attack, true, &units))
        return false;
    sort_by_nearness(position, &units, &targets);
    struct id_list attackers = {0};
    for (int i = 0; i < units.count; i++) {
        const int unit = units.items[i];
        const struct opening opening = best_opening(position, action->order, unit, &targets, true);
        bool placed = opening.rank != INT_MAX;
        if (placed) {
            take_pose(position, unit, &opening.pose);
            id_list_add(&attackers, unit);
        }
        for (int j = 0; j < attackers.count && !placed; j++)
            placed = try_support(position, unit, attackers.items[j], NULL);
        if (!placed && order_has(action->order, ACTION_UNITS, unit))
            return refuse_attack(action, unit, &targets);
    }
    if (attackers.count == 0)
        return refuse_attack(action, units.items[0], &targets);
    bw_finish_move(action, &before);
    return true;
}

bool bw_attempt_support(const struct action *action)
{
    const struct state before = *state_of(action->position);
    struct id_list front;
    struct id_list rear;
    if (!bw_select(action, ACTION_TARGET, bw_is_present, false, &front) ||
        !bw_select(action, ACTION_UNITS, bw_may_act, true, &rear))
        return false;
    if (front.count > 1 || rear.count > 1 || front.items[0] == rear.items[0] ||
        is_general(action->position, front.items[0]) || is_general(action->position, rear.items[0])) {
        refusal_help(action->why, "for a whole brigade, move it 'in two lines'");
        return refuse(action->why, "1.3", "one block supports one other block");
    }
    if (!try_support(action->position, rear.items[0], front.items[0], action->why))
        return bw_blame(action, ACTION_UNITS, rear.items[0]);
    bw_finish_move(action, &before);
    return true;
}

/* ---- Offers ---- */

/* Whether a unit's move could bring it against a block, or into support of one that is against it. */
static bool is_within_a_move(const struct position *position, int unit, int other)
{
    const struct tables *tables = tables_of(position);
    return plane_within(centre_of(position, unit), centre_of(position, other),
                        THIRDS * third_of(position, unit) + tables->width + 2 * tables->depth);
}

/* Those of `units` that are within a move of any of `blocks`. */
static struct id_list units_near(const struct position *position, const struct id_list *units,
                                 const struct id_list *blocks)
{
    struct id_list near = {0};
    EACH_ID (unit, *units) {
        bool is_near = false;
        for (int i = 0; i < blocks->count && !is_near; i++)
            is_near = is_within_a_move(position, unit, blocks->items[i]);
        if (is_near)
            id_list_add(&near, unit);
    }
    return near;
}

/* The first of these units that could attack the enemy, or NONE. */
static int first_with_opening(const struct offer *offer, const struct id_list *attackers, int enemy)
{
    const struct id_list target = {1, {enemy}};
    for (int i = 0; i < attackers->count; i++) {
        if (best_opening(offer->position, offer->order, attackers->items[i], &target, true).rank != INT_MAX)
            return attackers->items[i];
    }
    return NONE;
}

/* An attack is legal if any one of its targets can be reached. Such a target comes first, so that it is the
 * one to complete a list of the others; but not a long one, which is slow to try and of no use. */
static void offer_targets(struct offer *offer, const struct id_list *attackers)
{
    enum { MOST_OUT_OF_REACH = 3 };
    if (offer->to_make_legal && order_ids(offer->order, ACTION_TARGET).count > MOST_OUT_OF_REACH)
        return;
    const struct position *position = offer->position;
    const struct id_list ready = bw_units_that(position, offer->seat, bw_may_act);
    struct id_list enemies = {0};
    EACH_ID (enemy, bw_blocks_on_map(position, enemy_of(offer->seat))) {
        if (units_near(position, &ready, &(struct id_list){1, {enemy}}).count)
            id_list_add(&enemies, enemy);
    }
    sort_by_nearness(position, &enemies, attackers);
    for (int i = 0; i < enemies.count; i++) {
        if (first_with_opening(offer, attackers, enemies.items[i]) != NONE) {
            bw_offer_handles(offer, &(struct id_list){1, {enemies.items[i]}});
            bw_offer_handles(offer, &enemies);
            return;
        }
    }
}

/* Those that can only support need another to attack, who comes first. */
static void offer_attackers(struct offer *offer, const struct id_list *attackers)
{
    const struct id_list targets = bw_selected_enemies(offer, ACTION_TARGET);
    struct id_list near = units_near(offer->position, attackers, &targets);
    sort_by_nearness(offer->position, &near, &targets);
    int leader = NONE;
    for (int i = targets.count - 1; i >= 0 && leader == NONE; i--)
        leader = first_with_opening(offer, &near, targets.items[i]);
    if (leader == NONE)
        return;
    bw_offer_names(offer, &(struct id_list){1, {leader}}, true);
    bw_offer_names(offer, &near, true);
}

void bw_offer_attack(struct offer *offer)
{
    const struct position *position = offer->position;
    const struct id_list attackers = bw_units_that(position, offer->seat, bw_may_attack);
    if (offer->slot == ACTION_TARGET) {
        offer_targets(offer, &attackers);
    } else if (offer->slot == ACTION_UNITS) {
        offer_attackers(offer, &attackers);
    } else {
        offer_all(offer);
    }
}

void bw_offer_support(struct offer *offer)
{
    if (offer->slot == ACTION_TARGET) {
        bw_offer_units_that(offer, bw_is_present, false);
        return;
    }
    const struct id_list front = bw_selected(offer, ACTION_TARGET, bw_is_present, false);
    if (front.count != 1 || is_general(offer->position, front.items[0]))
        return;
    const struct id_list ready = bw_units_that(offer->position, offer->seat, bw_may_act);
    const struct id_list near = units_near(offer->position, &ready, &front);
    bw_offer_names(offer, &near, true);
}
