/* German moves toward an objective, round the enemy where that is cheaper than a battle. Standing orders make
 * them, so a change here is a change of outcome. */
#include "rules.h"

enum {
    MOST_TROUBLE = 8,   /* how much dearer than its points a way may look, once its battles are counted in */
    NEED_PER_POINT = 4, /* how many defending steps outweigh being one point short */
};

struct scout {
    const struct position *position;
    int start;
};

static int cost_with_trouble(const void *context, int from, int to)
{
    (void)from;
    const struct scout *scout = context;
    const struct position *position = scout->position;
    if (!is_passable(setup_of(position), to))
        return HEX_UNREACHED;
    const struct terrain *terrain = terrain_at(setup_of(position), to);
    const int enemies = count_units(b40_stack(position, BELGIAN, to));
    if (!enemies)
        return terrain->cost;
    if (count_units(b40_stack(position, GERMAN, to)) >= TANK_BATTLE_LIMIT ||
        (state_of(position)->phase == PHASE_PURSUIT && !b40_may_pursue_into(position, scout->start, to)))
        return HEX_UNREACHED;
    return terrain->cost +
           (place_at(position, to)->objective ? TANK_BATTLE_COST : enemies + (terrain->defenders > 0));
}

/* The attack values of the units that are in battles at an objective, or on their way to it. */
static int committed_to(const struct position *position, int objective)
{
    const struct setup *setup = setup_of(position);
    int total = 0;
    EACH_UNIT (unit, b40_in_play(position, setup->land[GERMAN]) & ~b40_movers(position)) {
        const int hex = now(position, unit)->hex;
        const int away = distance(position, hex, objective);
        if (b40_battle_at(position, hex) && away <= now(position, unit)->points &&
            away == b40_distance_to_objectives(position, hex))
            total += printed(position, unit)->attack;
    }
    return total;
}

struct route {
    int cost; /* with the trouble counted in */
    int count;
    int32_t hexes[MAX_MOVEMENT + MOST_TROUBLE];
};

static bool find_route(const struct position *position, int unit, int goal, struct route *route)
{
    SCOPED_ARENA(scratch);
    const struct scout scout = {position, now(position, unit)->hex};
    const struct hex_search search = {scout.start, now(position, unit)->points + MOST_TROUBLE,
                                      cost_with_trouble, .context = &scout};
    const struct hex_ways ways = hex_explore_to(&scratch, grid_of(position), &search, goal);
    if (!hex_reached(&ways, goal))
        return false;
    route->cost = hex_reached(&ways, goal)->cost;
    route->count = hex_way_to(&ways, goal, route->hexes);
    return true;
}

/* To the objective that most needs this unit, among those that it has a way to. */
static bool choose_route(const struct position *position, int unit, struct route *best)
{
    const struct setup *setup = setup_of(position);
    const int points = now(position, unit)->points;
    bool found = false;
    int best_need = 0;
    for (const int *hex = setup->objectives; hex < setup->objectives + setup->objective_count; hex++) {
        struct route route;
        if (b40_is_taken(position, *hex) || !find_route(position, unit, *hex, &route))
            continue;
        const int shortfall = route.cost > points ? route.cost - points : 0;
        const int need = b40_total_steps(position, b40_stack(position, BELGIAN, *hex)) -
                         committed_to(position, *hex) - NEED_PER_POINT * shortfall;
        if (!found || need > best_need) {
            *best = route;
            best_need = need;
        }
        found = true;
    }
    return found;
}

bool b40_try_march(const struct position *position, int verb, unit_set units, int hex, struct order *order)
{
    order_start(order, verb);
    if (verb != ORDER_MOVE)
        order_add(order, ATTACK_HEX, hex);
    order_add_units(order, verb == ORDER_MOVE ? SLOT_UNITS : ATTACK_UNITS, units);
    if (verb == ORDER_MOVE)
        order_add(order, SLOT_HEX, hex);
    return b40_check_march(&(struct trial){position, GERMAN, order, NULL});
}

/* 5.4: the leader, and the units of `company` in its hex that can keep up with it. */
static bool march_to(const struct position *position, int leader, unit_set company, int hex,
                     struct order *order)
{
    unit_set group = UNIT_BIT(leader);
    EACH_UNIT (unit, b40_in_hex(position, company, now(position, leader)->hex))
        group |= now(position, unit)->points >= now(position, leader)->points ? UNIT_BIT(unit) : 0;
    const bool enemy = b40_stack(position, BELGIAN, hex);
    const int verb = enemy ? ORDER_BLITZ : ORDER_MOVE;
    return b40_try_march(position, verb, group, hex, order) ||
           (group != UNIT_BIT(leader) && b40_try_march(position, verb, UNIT_BIT(leader), hex, order)) ||
           (enemy && b40_try_march(position, ORDER_ATTACK, UNIT_BIT(leader), hex, order));
}

bool b40_plan_advance(const struct position *position, int leader, unit_set company, int goal,
                      struct order *order)
{
    struct route route;
    if (!(goal == NONE ? choose_route(position, leader, &route) : find_route(position, leader, goal, &route)))
        return false;
    const int32_t *way = route.hexes;
    int points = now(position, leader)->points;
    int gone = 0;
    while (gone < route.count && points >= terrain_at(setup_of(position), way[gone])->cost &&
           !(gone && b40_stack(position, BELGIAN, way[gone - 1])))
        points -= terrain_at(setup_of(position), way[gone++])->cost;
    while (gone && !march_to(position, leader, company, way[gone - 1], order))
        gone--;
    return gone > 0;
}

bool b40_plan_following(const struct position *position, int leader, unit_set company, struct order *order)
{
    const int goal = b40_fled_to(position, now(position, leader)->origin);
    return goal != NONE && march_to(position, leader, company, goal, order);
}
