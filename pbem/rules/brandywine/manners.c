/* The strong bot's ways to play. All pick their fights by the odds, and differ in where the brigades go. */
#include "bot.h"

enum { OUTFLANKING_DEGREES = 35, BOLD_ATTACK = -10, TURNS_TO_MIND_THE_ROADS = 3 };

static int turns_left(const struct position *position)
{
    return tables_of(position)->turns - state_of(position)->turn;
}

static int out_of_reach(const struct bot *bot)
{
    return foot_move(bot) + 2 * tables_of(bot->position)->depth;
}

/* A general rides up first if a block that is near the enemy needs him, and otherwise follows last. */
static bool try_riding_up(const struct bot *bot)
{
    const struct position *position = bot->position;
    const int command = state_of(position)->active;
    if (block_of(position, command_of(position, command)->general)->acted)
        return false;
    for (int unit = 0; unit < unit_count(position); unit++) {
        const struct unit *facts = unit_of(position, unit);
        const struct point at = centre_of(position, unit);
        if (facts->command != command || facts->kind != INFANTRY || facts->light ||
            !is_on_map(position, unit) || block_of(position, unit)->acted ||
            bw_in_command(position, command, at))
            continue;
        const int enemy = bw_nearest_enemy(position, bot->seat, at);
        if (enemy != NONE && plane_within(at, centre_of(position, enemy), foot_move(bot)))
            return bw_try_general(bot, command);
    }
    return false;
}

/* The attacks come first, so they are over once a block has done anything else. */
static bool attacks_are_over(const struct position *position)
{
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (block_of(position, unit)->acted && !is_general(position, unit) &&
            !unit_of(position, unit)->light && !block_of(position, unit)->column &&
            bw_is_led_now(position, unit) && !bw_in_contact(position, unit))
            return true;
    }
    return false;
}

/* Forms line facing the enemy at this distance from him, forward or back, and `veer` degrees round him. A
 * line that is to close with an enemy over the creek heads for the enemy himself, and so finds a ford. */
static bool try_standing_off(const struct bot *bot, const struct situation *situation, int distance, int veer)
{
    const struct position *position = bot->position;
    const struct point from = centre_of(position, situation->leader);
    const struct point enemy = centre_of(position, situation->enemy);
    const int outward = plane_bearing(enemy, from);
    if (situation->range > 2 * foot_move(bot) + greater(distance, foot_move(bot) / 2))
        return bw_try_going(bot, ORDER_MARCH, situation->name, plane_along(enemy, from, out_of_reach(bot)),
                            NONE, NONE);
    if (situation->range > distance && distance < foot_move(bot) &&
        !is_battery(position, situation->leader) && !bw_is_passable(setup_of(position), from, enemy))
        return bw_try_going(bot, ORDER_MOVE, situation->name, enemy, NONE, plane_bearing(from, enemy));
    const struct point goal = plane_shift(enemy, outward + veer, (struct offset){.ahead = distance});
    return bw_try_going(bot, ORDER_MOVE, situation->name, goal, NONE, plane_bearing(goal, enemy));
}

/* Toward the side of the enemy that the brigade is on already. */
static int veer_round(const struct bot *bot, const struct situation *situation)
{
    const struct block *enemy = block_of(bot->position, situation->enemy);
    if (situation->range > 2 * foot_move(bot) || is_battery(bot->position, situation->leader))
        return 0;
    const struct offset offset =
        plane_offset(enemy->at, enemy->facing, centre_of(bot->position, situation->leader));
    return offset.right > 0 ? OUTFLANKING_DEGREES : -OUTFLANKING_DEGREES;
}

/* 7.3: the major road that the fewest American blocks contest, or NULL. */
static const struct outline *weakest_road(const struct position *position)
{
    const struct outline *weakest = NULL;
    int fewest = MAX_UNITS;
    EACH (road, setup_of(position)->map.major_roads) {
        const int guards = bw_road_guards(position, road).count;
        if (guards < fewest) {
            fewest = guards;
            weakest = road;
        }
    }
    return weakest;
}

static void turn_on_road_guards(const struct bot *bot, struct situation *situation)
{
    const struct position *position = bot->position;
    const struct outline *road = weakest_road(position);
    if (!road)
        return;
    const struct point from = centre_of(position, situation->leader);
    int nearest = (turns_left(position) + 1) * foot_move(bot);
    EACH_ID (guard, bw_road_guards(position, road)) {
        if (plane_within(from, centre_of(position, guard), nearest)) {
            situation->enemy = guard;
            situation->range = nearest = plane_distance(from, centre_of(position, guard));
        }
    }
}

static struct point nearest_point_of(const struct outline *road, struct point from)
{
    struct point best = road->points[0];
    for (int i = 1; i < road->count; i++) {
        const struct point at = plane_nearest(road->points[i - 1], road->points[i], from);
        if (plane_within(from, at, plane_distance(from, best)))
            best = at;
    }
    return best;
}

/* A brigade that is in time makes for a road with no guard, and its only guards stay. */
static bool must_guard_road(const struct bot *bot, const struct situation *situation, struct point *post)
{
    const struct position *position = bot->position;
    const struct outline *road = weakest_road(position);
    if (!road)
        return false;
    const struct point from = centre_of(position, situation->leader);
    const struct id_list guards = bw_road_guards(position, road);
    const bool guarding = id_list_has(&guards, situation->leader);
    const int range = tables_of(position)->range.road_control;
    const struct point roadside = nearest_point_of(road, from);
    *post = plane_along(roadside, from, range / 2);
    return guards.count <= (guarding ? situation->ready.count : 0) &&
           plane_within(from, roadside, range + (turns_left(position) + 1) * foot_move(bot));
}

static int distance_to_keep(const struct bot *bot, int unit, enum manner manner)
{
    const struct tables *tables = tables_of(bot->position);
    if (is_battery(bot->position, unit))
        return manner == MANNER_WAIT ? tables->range.artillery - tables->width
                                     : 3 * tables->range.artillery / 5;
    if (manner == MANNER_WAIT)
        return out_of_reach(bot);
    return unit_of(bot->position, unit)->light ? tables->range.light_fire - tables->width
                                               : 2 * tables->range.field_of_fire / 3;
}

static bool try_brigade(const struct bot *bot, int brigade, enum manner manner)
{
    const struct position *position = bot->position;
    struct situation situation;
    struct point post;
    if (!bw_survey(bot, brigade, &situation))
        return false;
    if (bot->seat == AMERICAN && unit_of(position, situation.leader)->kind == CAVALRY)
        return bw_try_watching_road(bot, &situation);
    if (bw_try_standing_still(bot, &situation) || bw_try_pulling_out(bot, &situation))
        return true;
    if (bot->seat == AMERICAN && (manner == MANNER_ROAD || turns_left(position) < TURNS_TO_MIND_THE_ROADS) &&
        must_guard_road(bot, &situation, &post))
        return bw_try_going(bot, ORDER_MOVE, situation.name, post, NONE,
                            plane_bearing(post, centre_of(position, situation.enemy)));
    if (bot->seat == BRITISH && manner == MANNER_ROAD && turns_left(position) <= TURNS_TO_MIND_THE_ROADS)
        turn_on_road_guards(bot, &situation);
    if (!unit_of(position, situation.leader)->light && bw_is_beaten(position, situation.leader))
        return situation.range < 2 * foot_move(bot) &&
               try_standing_off(bot, &situation, 2 * foot_move(bot), 0);
    const int distance = distance_to_keep(bot, situation.leader, manner);
    return (manner == MANNER_OUTFLANK &&
            try_standing_off(bot, &situation, distance, veer_round(bot, &situation))) ||
           try_standing_off(bot, &situation, distance, 0);
}

static bool try_activation(const struct bot *bot, enum manner manner)
{
    const struct setup *setup = setup_of(bot->position);
    if (!attacks_are_over(bot->position) &&
        (try_riding_up(bot) || bw_try_good_attack(bot, manner == MANNER_OUTFLANK ? BOLD_ATTACK : 0)))
        return true;
    if (bw_try_breaking_off(bot) || bw_try_entering(bot))
        return true;
    for (int brigade = 0; brigade < setup->brigade_count; brigade++) {
        if (setup->commands[setup->brigades[brigade].command].seat == bot->seat &&
            try_brigade(bot, brigade, manner))
            return true;
    }
    for (int command = 0; command < setup->command_count; command++) {
        if (bw_try_general(bot, command))
            return true;
    }
    return false;
}

void bw_play(const struct position *position, const struct decision *decision, int manner,
             struct random *random, struct order *order)
{
    if (decision->type != DECIDE_ACTIVATION)
        bw_bot(position, decision, random, order);
    else if (!try_activation(&(struct bot){position, decision->seat, random, order}, (enum manner)manner))
        order_start(order, VERB_DONE);
}
