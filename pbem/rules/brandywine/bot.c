/* A plain general, who closes with the nearest enemy and attacks. The Americans thus fall on Knyphausen
 * before Cornwallis is up, and give way where they are badly outnumbered. */
#include "bot.h"

#include "pbem/core/play/game.h"

enum { MOST_TARGETS = 4, BEARABLE_SHORTFALL = 4 };

bool bw_try_going(const struct bot *bot, enum verb_id verb, int32_t name, struct point goal, int formation,
                  int facing)
{
    order_start(bot->order, (int)verb);
    order_add(bot->order, MOVE_UNITS, name);
    order_add(bot->order, MOVE_HOW_FAR, GO_TOWARD);
    order_add(bot->order, MOVE_PLACE, plane_id(plane_clamp(setup_of(bot->position)->map.board, goal)));
    if (formation != NONE)
        order_add(bot->order, MOVE_FORMATION, formation);
    if (facing != NONE)
        order_add(bot->order, MOVE_FACING, facing);
    return is_legal(bot);
}

/* A column that is coming on marches as one, and makes for a point well short of the enemy. */
bool bw_try_entering(const struct bot *bot)
{
    const struct position *position = bot->position;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) != bot->seat || !is_waiting(position, unit) ||
            !bw_may_march(position, unit, NULL))
            continue;
        const struct unit *facts = unit_of(position, unit);
        const struct point entry = setup_of(position)->arrivals[facts->arrival].at;
        const int enemy = bw_nearest_enemy(position, bot->seat, entry);
        const struct point goal =
            enemy == NONE ? entry : plane_along(centre_of(position, enemy), entry, foot_move(bot) / 2);
        const int32_t all = unit_count(position) + setup_of(position)->groups.count - 1;
        const bool whole_wing =
            is_waiting(position, command_of(position, state_of(position)->active)->general);
        const int32_t name = facts->brigade == NONE ? unit : bw_brigade_name(position, facts->brigade);
        if (bw_try_going(bot, ORDER_MARCH, whole_wing ? all : name, goal, NONE, NONE))
            return true;
    }
    return false;
}

bool bw_try_standing_still(const struct bot *bot, const struct situation *situation)
{
    const struct position *position = bot->position;
    for (int i = 0; i < situation->ready.count; i++) {
        const int unit = situation->ready.items[i];
        struct id_list enemies;
        if (bw_may_rally(position, unit, NULL)) {
            order_start(bot->order, ORDER_RALLY);
            order_add(bot->order, 0, situation->name);
            return true;
        }
        if (bw_may_bombard(position, unit, NULL) && bw_targets(position, unit, &enemies)) {
            const int target = bw_weakest(position, unit, &enemies, ROLL_BOMBARDMENT);
            bw_write_action(bot->order, ORDER_BOMBARD, block_of(position, target)->handle, unit);
            return true;
        }
    }
    return false;
}

bool bw_try_pulling_out(const struct bot *bot, const struct situation *situation)
{
    const struct position *position = bot->position;
    for (int i = 0; i < situation->ready.count; i++) {
        const int unit = situation->ready.items[i];
        if (!block_of(position, unit)->spent)
            continue;
        const int toward = plane_bearing(centre_of(position, unit), centre_of(position, situation->enemy));
        const struct point goal =
            plane_shift(centre_of(position, unit), toward, (struct offset){.ahead = -foot_move(bot) / 2});
        if (bw_try_going(bot, ORDER_MOVE, unit, goal, NONE, toward))
            return true;
    }
    return false;
}

static bool is_exposed(const struct position *position, int enemy, struct point from)
{
    const struct block *block = block_of(position, enemy);
    return block->spent || block->column || unit_of(position, enemy)->light ||
           !bw_is_ahead_of(position, enemy, from);
}

/* Light infantry close only with what is exposed, and otherwise keep their distance and fire. */
static bool try_attacking(const struct bot *bot, const struct situation *situation)
{
    const struct position *position = bot->position;
    const struct point from = centre_of(position, situation->leader);
    struct id_list targets = {0};
    int distances[MAX_UNITS];
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        if (stands_for(position, enemy, enemy_of(bot->seat)) &&
            plane_within(from, centre_of(position, enemy), THIRDS * third_of(position, situation->leader)) &&
            (!unit_of(position, situation->leader)->light || is_exposed(position, enemy, from))) {
            distances[enemy] = plane_distance(from, centre_of(position, enemy));
            id_list_add(&targets, enemy);
        }
    }
    if (targets.count == 0)
        return false;
    bw_sort(position, targets.items, targets.count, distances);
    order_start(bot->order, ORDER_ATTACK);
    for (int i = 0; i < lesser(targets.count, lesser(situation->ready.count + 1, MOST_TARGETS)); i++)
        order_add(bot->order, ACTION_TARGET, block_of(position, targets.items[i])->handle);
    order_add(bot->order, ACTION_UNITS, situation->name);
    return is_legal(bot);
}

/* Light infantry stop inside their range, and the rest just outside the enemy's field of fire. */
static bool try_advancing(const struct bot *bot, const struct situation *situation)
{
    const struct position *position = bot->position;
    const struct tables *tables = tables_of(position);
    const struct point from = centre_of(position, situation->leader);
    const struct point enemy = centre_of(position, situation->enemy);
    if (situation->range > 2 * foot_move(bot))
        return bw_try_going(bot, ORDER_MARCH, situation->name, plane_along(enemy, from, foot_move(bot)), NONE,
                            NONE);
    int distance = tables->range.field_of_fire + tables->depth;
    if (unit_of(position, situation->leader)->light)
        distance = tables->range.light_fire - tables->width;
    else if (is_battery(position, situation->leader))
        distance = tables->range.artillery / 2;
    const bool across =
        !bw_is_passable(setup_of(position), from, enemy) && !is_battery(position, situation->leader);
    return bw_try_going(bot, ORDER_MOVE, situation->name, across ? enemy : plane_along(enemy, from, distance),
                        situation->ready.count > 2 ? IN_TWO_LINES : NONE, plane_bearing(from, enemy));
}

static bool try_withdrawing(const struct bot *bot, const struct situation *situation)
{
    const struct point from = centre_of(bot->position, situation->leader);
    const int toward = plane_bearing(from, centre_of(bot->position, situation->enemy));
    const struct point goal = plane_shift(from, toward, (struct offset){.ahead = -foot_move(bot)});
    const int formation = is_battery(bot->position, situation->leader) ? IN_COLUMN : NONE;
    return bw_try_going(bot, ORDER_MOVE, situation->name, goal, formation, NONE);
}

/* 7.3: horse at the far end of the last major road keep it contested, while the army covers the first. */
bool bw_try_watching_road(const struct bot *bot, const struct situation *situation)
{
    const struct map *map = &setup_of(bot->position)->map;
    if (map->major_roads.count == 0)
        return false;
    const struct outline *road = &map->major_roads.items[map->major_roads.count - 1];
    const struct point end = road->points[road->count - 1];
    return !plane_within(centre_of(bot->position, situation->leader), end, foot_move(bot) / 2) &&
           bw_try_going(bot, ORDER_MARCH, situation->name, end, NONE, NONE);
}

static bool is_outnumbered(const struct bot *bot, struct point point)
{
    int balance = 0;
    for (int unit = 0; unit < unit_count(bot->position); unit++) {
        const int seat = seat_of(bot->position, unit);
        if (stands_for(bot->position, unit, seat) &&
            plane_within(point, centre_of(bot->position, unit), 3 * foot_move(bot) / 2))
            balance += seat == bot->seat ? 1 : -1;
    }
    return balance < -BEARABLE_SHORTFALL;
}

bool bw_survey(const struct bot *bot, int brigade, struct situation *situation)
{
    const struct position *position = bot->position;
    situation->name = bw_brigade_name(position, brigade);
    situation->ready.count = 0;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (unit_of(position, unit)->brigade == brigade && bw_is_led_now(position, unit) &&
            bw_may_act(position, unit, NULL) && !bw_in_contact(position, unit))
            id_list_add(&situation->ready, unit);
    }
    if (situation->ready.count == 0)
        return false;
    situation->leader = situation->ready.items[situation->ready.count / 2];
    const struct point from = centre_of(position, situation->leader);
    situation->enemy = bw_nearest_enemy(position, bot->seat, from);
    if (situation->enemy == NONE)
        return false;
    situation->range = plane_distance(from, centre_of(position, situation->enemy));
    return true;
}

bool bw_is_beaten(const struct position *position, int unit)
{
    const struct unit *facts = unit_of(position, unit);
    return bw_army_is_ineffective(position, facts->seat) ||
           bw_command_is_ineffective(position, facts->command);
}

static bool try_brigade(const struct bot *bot, int brigade)
{
    const struct position *position = bot->position;
    struct situation situation;
    if (!bw_survey(bot, brigade, &situation))
        return false;
    const struct unit *leader = unit_of(position, situation.leader);
    if (bot->seat == AMERICAN && leader->kind == CAVALRY)
        return bw_try_watching_road(bot, &situation);
    const bool gives_ground =
        bw_is_beaten(position, situation.leader) ||
        (bot->seat == AMERICAN && is_outnumbered(bot, centre_of(position, situation.leader)));
    if (gives_ground)
        return (situation.range < 2 * foot_move(bot) && try_withdrawing(bot, &situation)) ||
               bw_try_standing_still(bot, &situation);
    return bw_try_standing_still(bot, &situation) || bw_try_pulling_out(bot, &situation) ||
           try_attacking(bot, &situation) || try_advancing(bot, &situation);
}

/* A general keeps to the middle of his infantry, and one with no chit to that of the command that is moving.
 */
bool bw_try_general(const struct bot *bot, int command)
{
    const struct position *position = bot->position;
    const int general = command_of(position, command)->general;
    if (command_of(position, command)->seat != bot->seat || !bw_may_act(position, general, NULL))
        return false;
    struct id_list troops = {0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        const struct unit *facts = unit_of(position, unit);
        if (stands_for(position, unit, bot->seat) && facts->kind == INFANTRY && !facts->light &&
            (facts->command == command || (command_of(position, command)->chit_from == NONE &&
                                           facts->command == state_of(position)->active)))
            id_list_add(&troops, unit);
    }
    if (troops.count == 0)
        return false;
    const struct point post = bw_middle_of(position, &troops);
    const int distance = plane_distance(centre_of(position, general), post);
    return distance > tables_of(position)->width &&
           bw_try_going(bot, distance > THIRDS * third_of(position, general) ? ORDER_MARCH : ORDER_MOVE,
                        general, post, NONE, NONE);
}

/* The brigades take their turns in order, so those before the last that acted have had theirs. */
static int first_brigade_to_consider(const struct position *position)
{
    int first = 0;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (block_of(position, unit)->acted && !block_of(position, unit)->column &&
            bw_is_led_now(position, unit))
            first = greater(first, unit_of(position, unit)->brigade);
    }
    return first;
}

static bool try_activation(const struct bot *bot)
{
    const struct setup *setup = setup_of(bot->position);
    if (bw_try_entering(bot))
        return true;
    for (int brigade = first_brigade_to_consider(bot->position); brigade < setup->brigade_count; brigade++) {
        if (setup->commands[setup->brigades[brigade].command].seat == bot->seat && try_brigade(bot, brigade))
            return true;
    }
    for (int command = 0; command < setup->command_count; command++) {
        if (bw_try_general(bot, command))
            return true;
    }
    return false;
}

static int random_block(const struct bot *bot)
{
    struct id_list blocks = {0};
    for (int unit = 0; unit < unit_count(bot->position); unit++) {
        if (stands_for(bot->position, unit, bot->seat))
            id_list_add(&blocks, unit);
    }
    return blocks.count ? blocks.items[random_below(bot->random, blocks.count)] : NONE;
}

/* Shuffles a few blocks within their commands, and now and then edges one forward. */
static bool try_deployment(const struct bot *bot)
{
    enum { TRIES = 8 };
    const struct position *position = bot->position;
    for (int i = 0; i < TRIES && random_below(bot->random, TRIES) > 0; i++) {
        const int unit = random_block(bot);
        const int other = random_block(bot);
        if (unit == NONE)
            return false;
        if (unit_of(position, unit)->command == unit_of(position, other)->command && unit != other) {
            bw_write_action(bot->order, ORDER_SWAP, unit, other);
        } else {
            const struct point ahead =
                plane_shift(centre_of(position, unit), block_of(position, unit)->facing,
                            (struct offset){.ahead = tables_of(position)->width});
            bw_write_action(bot->order, ORDER_DEPLOY, unit,
                            plane_id(plane_clamp(setup_of(position)->map.board, ahead)));
        }
        if (is_legal(bot))
            return true;
    }
    return false;
}

void bw_bot(const struct position *position, const struct decision *decision, struct random *random,
            struct order *order)
{
    const struct bot bot = {position, decision->seat, random, order};
    if (decision->type != DECIDE_ACTIVATION && decision->type != DECIDE_DEPLOYMENT)
        decision_routine(position, decision, NULL, order);
    else if (!(decision->type == DECIDE_ACTIVATION ? try_activation(&bot) : try_deployment(&bot)))
        order_start(order, VERB_DONE);
}
