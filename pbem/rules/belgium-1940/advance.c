/* Sensible German moves: toward an objective, round the enemy where that is cheaper than a battle. */
#include "rules.h"

/* How much dearer than its points a way may look, once its battles are counted in. */
enum { MOST_TROUBLE = 8 };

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

/* The objective that most needs this unit, among those that it has a way to. */
static int choose_objective(const struct position *position, int unit, const struct hex_ways *ways)
{
    const struct setup *setup = setup_of(position);
    int best = NONE;
    int best_need = 0;
    for (const int *hex = setup->objectives; hex < setup->objectives + setup->objective_count; hex++) {
        const struct hex_step *step = hex_reached(ways, *hex);
        if (!step || b40_is_taken(position, *hex))
            continue;
        const int shortfall =
            step->cost > now(position, unit)->points ? step->cost - now(position, unit)->points : 0;
        const int need = b40_total_steps(position, b40_stack(position, BELGIAN, *hex)) -
                         committed_to(position, *hex) - 4 * shortfall;
        if (best == NONE || need > best_need) {
            best = *hex;
            best_need = need;
        }
    }
    return best;
}

static bool try_march(const struct position *position, int verb, unit_set units, int hex, struct order *order)
{
    order_start(order, verb);
    if (verb != ORDER_MOVE)
        order_add(order, ATTACK_HEX, hex);
    order_add_units(order, verb == ORDER_MOVE ? SLOT_UNITS : ATTACK_UNITS, units);
    if (verb == ORDER_MOVE)
        order_add(order, SLOT_HEX, hex);
    return b40_check_march(position, order, NULL);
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
    return try_march(position, verb, group, hex, order) ||
           (group != UNIT_BIT(leader) && try_march(position, verb, UNIT_BIT(leader), hex, order)) ||
           (enemy && try_march(position, ORDER_ATTACK, UNIT_BIT(leader), hex, order));
}

bool b40_plan_advance(const struct position *position, int leader, unit_set company, int goal,
                      struct order *order)
{
    SCOPED_ARENA(scratch);
    const struct scout scout = {position, now(position, leader)->hex};
    int points = now(position, leader)->points;
    const struct hex_ways ways = hex_explore(
        &scratch, grid_of(position),
        &(struct hex_search){scout.start, points + MOST_TROUBLE, cost_with_trouble, .context = &scout});
    goal = goal == NONE ? choose_objective(position, leader, &ways) : goal;
    if (goal == NONE || !hex_reached(&ways, goal))
        return false;

    int32_t way[MAX_MOVEMENT + MOST_TROUBLE];
    const int count = hex_way_to(&ways, goal, way);
    int gone = 0;
    while (gone < count && points >= terrain_at(setup_of(position), way[gone])->cost &&
           !(gone && b40_stack(position, BELGIAN, way[gone - 1])))
        points -= terrain_at(setup_of(position), way[gone++])->cost;
    while (gone && !march_to(position, leader, company, way[gone - 1], order))
        gone--;
    return gone > 0;
}

bool b40_plan_following(const struct position *position, int leader, unit_set company, struct order *order)
{
    const int quarry = b40_quarry(position, now(position, leader)->origin);
    return quarry != NONE && march_to(position, leader, company, quarry, order);
}
