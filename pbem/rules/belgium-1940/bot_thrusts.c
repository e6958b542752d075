/* The German bot's attack. It deals its fast units among the objectives, and sends each share, with its
 * planes, through the gap that leaves it the most points and strength. */
#include "rules.h"

#include <assert.h>

enum { USUAL_SUPPORT = 3, LEAST_GARRISON = 3, TOP_STRENGTH = 20, CERTAIN = 100, WEAR = 3, UNDER_PLANES = 75 };

/* What a unit of this strength counts for in a stack. On the usual table, each point of difference changes
 * the ratio of hits given to hits taken about 7 to 3. */
static int64_t weight_of(int strength)
{
    int64_t weight = 3;
    for (int i = lesser(strength, TOP_STRENGTH); i > 0; i--)
        weight = weight * 7 / 3;
    return weight;
}

static int64_t weight_in(const struct position *position, unit_set units, int hex)
{
    const struct terrain *terrain = terrain_at(setup_of(position), hex);
    int64_t total = 0;
    EACH_UNIT (unit, units) {
        const struct unit *counter = printed(position, unit);
        const int ground = counter->arm == TANK       ? terrain->tanks
                           : counter->seat == BELGIAN ? terrain->defenders
                                                      : 0;
        const int own = counter->seat == BELGIAN ? counter->defence : counter->attack + USUAL_SUPPORT;
        total += weight_of(own + ground - now(position, unit)->hits);
    }
    return total;
}

static bool is_pursuit(const struct position *position)
{
    return state_of(position)->phase == PHASE_PURSUIT;
}

/* ---- Reach ---- */

struct scout {
    const struct position *position;
    int start;
};

static int cost_with_battles(const void *context, int from, int to)
{
    (void)from;
    const struct scout *scout = context;
    const struct setup *setup = setup_of(scout->position);
    if (!is_passable(setup, to))
        return HEX_UNREACHED;
    if (!b40_stack(scout->position, BELGIAN, to))
        return terrain_at(setup, to)->cost;
    return b40_may_pursue_into(scout->position, scout->start, to)
               ? terrain_at(setup, to)->cost + TANK_BATTLE_COST
               : HEX_UNREACHED;
}

/* The points that a tank would have left in the objective if it won every battle on the way, or NONE. */
static int spare_points(const struct position *position, int start, int points, int objective)
{
    if (start == objective || points < distance(position, start, objective))
        return start == objective ? greater(points, 0) : NONE;
    SCOPED_ARENA(scratch);
    const struct scout scout = {position, start};
    const struct hex_search search = {start, points, cost_with_battles, .context = &scout};
    const struct hex_ways ways = hex_explore_to(&scratch, grid_of(position), &search, objective);
    return hex_reached(&ways, objective) ? points - hex_reached(&ways, objective)->cost : NONE;
}

/* ---- Shares ---- */

/* The attack on one objective that is still to be taken. */
struct thrust {
    int objective;
    int64_t garrison;
    int64_t weight; /* of the units that are on their way, and of the share */
    unit_set share; /* those that have yet to move */
};

struct offensive {
    const struct position *position;
    int count;
    struct thrust thrusts[MAX_OBJECTIVES];
    unsigned reach[MAX_UNITS]; /* a bit for each thrust that the unit could join */
};

static bool is_needier(const struct thrust *thrust, const struct thrust *other)
{
    return !other || thrust->weight * CERTAIN / thrust->garrison < other->weight * CERTAIN / other->garrison;
}

/* A stack that is in a battle counts toward the objective that it can reach most easily. */
static void count_battle(struct offensive *offensive, const struct battle *battle)
{
    const struct position *position = offensive->position;
    const unit_set stack = b40_stack(position, GERMAN, battle->hex);
    const int marker = battle->tank_battle ? b40_marker(position, stack) : 0;
    struct thrust *best = NULL;
    int most = 0;
    for (struct thrust *thrust = offensive->thrusts; thrust < offensive->thrusts + offensive->count;
         thrust++) {
        const int spare = spare_points(position, battle->hex, marker, thrust->objective);
        if (spare > most || (spare == most && is_needier(thrust, best))) {
            best = thrust;
            most = spare;
        }
    }
    if (best)
        best->weight += weight_in(position, stack, best->objective);
}

/* Only tanks pay for the invasion's battles (5.1). */
static int points_of(const struct position *position, int unit)
{
    const bool rides_free = !is_pursuit(position) && printed(position, unit)->arm != TANK;
    return now(position, unit)->points + (rides_free ? TANK_BATTLE_COST : 0);
}

static void find_reach(struct offensive *offensive, const struct thrust *thrust)
{
    const struct position *position = offensive->position;
    for (unit_set left = b40_movers(position); left;) {
        const int start = now(position, first_unit(left))->hex;
        const unit_set stack = b40_in_hex(position, left, start);
        int most = 0;
        EACH_UNIT (unit, stack)
            most = greater(most, points_of(position, unit));
        const int spare = spare_points(position, start, most, thrust->objective);
        EACH_UNIT (unit, spare == NONE ? 0 : stack) {
            if (points_of(position, unit) >= most - spare)
                offensive->reach[unit] |= 1U << (unsigned)(thrust - offensive->thrusts);
        }
        left &= ~stack;
    }
}

static void survey(struct offensive *offensive, const struct style *style)
{
    const struct position *position = offensive->position;
    const struct setup *setup = setup_of(position);
    for (int i = 0; i < setup->objective_count; i++) {
        const int hex = setup->objectives[i];
        if (b40_is_taken(position, hex))
            continue;
        const int64_t garrison =
            weight_of(LEAST_GARRISON) + weight_in(position, b40_stack(position, BELGIAN, hex), hex);
        struct thrust *thrust = &offensive->thrusts[offensive->count++];
        *thrust = (struct thrust){hex, style->favourite == 1 + i ? 2 * garrison : garrison, 0, 0};
        find_reach(offensive, thrust);
    }
    for (int i = 0; i < state_of(position)->battle_count; i++)
        count_battle(offensive, &state_of(position)->battles[i]);
}

/* 5.4: in a pursuit, others go only with a tank from their hex. */
static bool may_join(const struct offensive *offensive, const struct thrust *thrust, int unit)
{
    const struct position *position = offensive->position;
    return (offensive->reach[unit] >> (unsigned)(thrust - offensive->thrusts) & 1U) &&
           (!is_pursuit(position) || printed(position, unit)->arm == TANK ||
            b40_in_hex(position, only(position, TANK, thrust->share), now(position, unit)->hex));
}

static void enlist(const struct position *position, struct thrust *thrust, int unit)
{
    thrust->share |= UNIT_BIT(unit);
    thrust->weight += weight_in(position, UNIT_BIT(unit), thrust->objective);
}

/* The unit that would count for most in a hex, or with a `sign` of -1 for least. */
static int heaviest(const struct position *position, unit_set units, int hex, int sign)
{
    assert(units);
    int best = first_unit(units);
    int64_t most = INT64_MIN;
    EACH_UNIT (unit, units) {
        const int64_t weight = sign * weight_in(position, UNIT_BIT(unit), hex);
        best = weight > most ? unit : best;
        most = weight > most ? weight : most;
    }
    return best;
}

static unit_set under_bombers(const struct position *position, unit_set units)
{
    unit_set found = 0;
    EACH_UNIT (bomber, only(position, BOMBER, setup_of(position)->planes[GERMAN]))
        found |= now(position, bomber)->flying ? b40_in_hex(position, units, now(position, bomber)->hex) : 0;
    return found;
}

/* Every objective gets a tank, if possible one that bombers can follow (5.4). Then each unit, the strongest
 * first, goes where the odds are worst. */
static void deal(struct offensive *offensive)
{
    const struct position *position = offensive->position;
    struct thrust *const end = offensive->thrusts + offensive->count;
    unit_set left = offensive->count ? b40_movers(position) : 0;
    for (struct thrust *thrust = offensive->thrusts; thrust < end; thrust++) {
        unit_set tanks = 0;
        EACH_UNIT (tank, thrust->weight ? 0 : only(position, TANK, left))
            tanks |= may_join(offensive, thrust, tank) ? UNIT_BIT(tank) : 0;
        const unit_set supported = under_bombers(position, tanks);
        if (tanks)
            enlist(position, thrust,
                   heaviest(position, supported ? supported : tanks, thrust->objective, -1));
        left &= ~thrust->share;
    }
    while (left) {
        const int unit = heaviest(position, left, offensive->thrusts[0].objective, 1);
        struct thrust *best = NULL;
        for (struct thrust *thrust = offensive->thrusts; thrust < end; thrust++)
            best = may_join(offensive, thrust, unit) && is_needier(thrust, best) ? thrust : best;
        if (best)
            enlist(position, best, unit);
        left &= ~UNIT_BIT(unit);
    }
}

/* ---- Gaps ---- */

static bool try_march(const struct position *position, unit_set units, int hex, struct order *order)
{
    static const int verbs[] = {ORDER_BLITZ, ORDER_ATTACK};
    if (!b40_stack(position, BELGIAN, hex))
        return b40_try_march(position, ORDER_MOVE, units, hex, order);
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        if (b40_try_march(position, verbs[i], units, hex, order))
            return true;
    }
    return false;
}

/* An objective that is attacked in the invasion is open to the reaction (2.4) and to Belgium's planes, and
 * may be too far for part of the share. */
static int promise_of_assault(const struct position *position, const struct thrust *thrust, int cost)
{
    const int hex = thrust->objective;
    if (is_pursuit(position) || !b40_stack(position, BELGIAN, hex) || b40_battle_at(position, hex))
        return CERTAIN * CERTAIN;
    unit_set able = 0;
    unit_set helpers = 0;
    EACH_UNIT (unit, thrust->share)
        able |= now(position, unit)->points >= cost ? UNIT_BIT(unit) : 0;
    EACH_UNIT (unit, b40_in_play(position, setup_of(position)->land[BELGIAN]))
        helpers |= b40_may_react(position, unit, hex) ? UNIT_BIT(unit) : 0;
    const int64_t against = weight_in(position, thrust->share, hex) + weight_in(position, helpers, hex);
    return 1 + (int)(UNDER_PLANES * CERTAIN * weight_in(position, able, hex) / against);
}

/* What it promises to go to the objective by way of a battle in this hex; 0 if that cannot be done. A beaten
 * enemy falls back into the way, so points to spare are worth much. */
static int promise_of(const struct position *position, const struct thrust *thrust, int leader, int hex)
{
    static const int by_spare_points[] = {30, 60, 85, 95};
    const int start = now(position, leader)->hex;
    const unit_set there = b40_stack(position, GERMAN, hex);
    const int rest = distance(position, hex, thrust->objective);
    const int points = now(position, leader)->points - (rest ? TANK_BATTLE_COST : 0) - rest;
    struct way way;
    if (points < distance(position, start, hex) || count_units(there) >= TANK_BATTLE_LIMIT ||
        !b40_may_pursue_into(position, start, hex) ||
        !b40_find_way(position, &(struct march){.hex = hex}, start, points, &way))
        return 0;
    if (!rest)
        return promise_of_assault(position, thrust, way.cost);
    const int spare = spare_points(position, hex, points + rest - way.cost, thrust->objective);
    if (spare == NONE || (printed(position, leader)->arm != TANK && !only(position, TANK, there)))
        return 0;
    const int64_t attack = weight_in(position, thrust->share | there, hex);
    const int64_t defence = weight_in(position, b40_stack(position, BELGIAN, hex), hex);
    const int crowd = greater(0, count_units(thrust->share | there) - TANK_BATTLE_LIMIT);
    return 1 + by_spare_points[lesser(spare, COUNT_OF(by_spare_points) - 1)] *
                   (int)(CERTAIN * attack / (attack + WEAR * defence)) / (1 + crowd);
}

static int choose_gap(const struct position *position, const struct thrust *thrust, int leader, int daring,
                      struct random *random)
{
    int best = thrust->objective;
    int most = promise_of(position, thrust, leader, best);
    for (unit_set left = b40_in_play(position, setup_of(position)->land[BELGIAN]);
         left && most < CERTAIN * CERTAIN;) {
        const int hex = now(position, first_unit(left))->hex;
        const int whim = daring ? random_below(random, daring) : 0;
        const int promise = hex == thrust->objective
                                ? 0
                                : promise_of(position, thrust, leader, hex) * (CERTAIN + whim) / CERTAIN;
        best = promise > most ? hex : best;
        most = greater(promise, most);
        left &= ~b40_in_hex(position, left, hex);
    }
    return most ? best : NONE;
}

/* The tank with the fewest points, since the others can keep up with it (5.4). */
static int leader_of(const struct position *position, unit_set share)
{
    const unit_set tanks = only(position, TANK, share);
    int leader = first_unit(tanks ? tanks : share);
    EACH_UNIT (tank, tanks)
        leader = now(position, tank)->points < now(position, leader)->points ? tank : leader;
    return leader;
}

static bool launch(const struct position *position, const struct thrust *thrust, int daring,
                   struct random *random, struct order *order)
{
    const int leader = leader_of(position, thrust->share);
    const int hex = choose_gap(position, thrust, leader, daring, random);
    unit_set group = UNIT_BIT(leader);
    if (hex == NONE)
        return false;
    if (!b40_stack(position, BELGIAN, hex))
        return try_march(position, group, hex, order);
    if (try_march(position, thrust->share, hex, order))
        return true;
    for (unit_set left = thrust->share & ~group; left;) {
        const unit_set others = left & ~setup_of(position)->of_arm[TANK];
        const unit_set unit = UNIT_BIT(heaviest(position, others ? others : left, thrust->objective, 1));
        group |= try_march(position, group | unit, hex, order) ? unit : 0;
        left &= ~unit;
    }
    return try_march(position, group, hex, order);
}

bool b40_plan_thrust(const struct position *position, const struct style *style, struct random *random,
                     struct order *order)
{
    struct offensive offensive = {.position = position};
    if (is_pursuit(position) && !only(position, TANK, b40_movers(position)))
        return false;
    survey(&offensive, style);
    deal(&offensive);
    for (const struct thrust *thrust = offensive.thrusts; thrust < offensive.thrusts + offensive.count;
         thrust++) {
        if (thrust->share &&
            launch(position, thrust, is_pursuit(position) ? 0 : style->daring, random, order))
            return true;
    }
    return false;
}
