/* What a hex is worth to a unit: the attack that it offers, those that it invites, the ground and the
 * objectives. */
#include "bots.h"

#include <limits.h>

/* ---- Risks ---- */

/* An enemy brigade that might reach the unit in its next half-turn. */
struct threat {
    int unit;
    int hex;
    int movement;
    int points;
};

/* One unit's outlook while it picks its hex. */
struct outlook {
    const struct mind *mind;
    int unit;
    int nearest_enemy; /* a hex, or NONE */
    int threat_count;
    struct threat threats[MAX_UNITS];
};

static void look_out(struct outlook *outlook, const struct mind *mind, int unit)
{
    const struct position *position = mind->field->position;
    const struct setup *setup = setup_of(position);
    outlook->mind = mind;
    outlook->unit = unit;
    outlook->nearest_enemy = gt_nearest_enemy(position, mind->seat, hex_of(position, unit));
    outlook->threat_count = 0;
    if (state_of(position)->half_turn == setup->turns * SEAT_COUNT)
        return;
    EACH_ID (enemy, units_in(position, enemy_of(mind->seat), NONE, BRIGADES)) {
        const int movement = setup->movement[arm_of(position, enemy)];
        if (units_apart(position, unit, enemy) <= setup->movement[arm_of(position, unit)] + movement + 1)
            outlook->threats[outlook->threat_count++] =
                (struct threat){enemy, hex_of(position, enemy), movement, gt_points_value(position, enemy)};
    }
}

/* The greatest PV that could come to each neighbouring hex. Ground, and friends in the way, are ignored.
 * Returns how many enemies could come. */
static int weigh_threats(const struct outlook *outlook, int hex, int strongest[HEX_SIDES])
{
    const struct field *field = outlook->mind->field;
    memset(strongest, 0, sizeof *strongest * HEX_SIDES);
    int count = 0;
    for (const struct threat *threat = outlook->threats; threat < outlook->threats + outlook->threat_count;
         threat++) {
        const int far = distance(field->position, hex, threat->hex);
        if (far > threat->movement + 1)
            continue;
        count++;
        for (int side = 0; side < HEX_SIDES; side++) {
            const int next = neighbour(field->position, hex, side);
            if (next == NONE || threat->points <= strongest[side])
                continue;
            const int holder = troops_at(field, next);
            const bool open = holder == NONE || holder == outlook->unit;
            if (holder == threat->unit ||
                (open && far > 1 &&
                 (far < threat->movement ||
                  distance(field->position, next, threat->hex) <= threat->movement)))
                strongest[side] = threat->points;
        }
    }
    return count;
}

/* What an attack from one side would cost, to its front and to its flank. */
struct peril {
    int front;
    int flank;
};

static int cost_of(const struct outlook *outlook, int loss)
{
    const struct style *style = outlook->mind->style;
    const int life = life_of(outlook->mind->field->position, outlook->unit);
    return greater(0, loss) * PERCENT + style->survival * chance_of_death(life, loss) / PERCENT;
}

static struct peril peril_from(const struct outlook *outlook, int hex, int side, int points)
{
    if (points == 0)
        return (struct peril){0};
    const struct position *position = outlook->mind->field->position;
    const int own = gt_points_value(position, outlook->unit);
    const int ground = gt_ground_modifier(setup_of(position), neighbour(position, hex, side), hex).amount;
    const int adjusted = (points + ground) * PERCENT + outlook->mind->style->dread;
    const int least = LEAST_ADJUSTED_PV * PERCENT;
    const int most = MOST_ADJUSTED_PV * PERCENT;
    return (struct peril){
        cost_of(outlook,
                points * clamped(adjusted, least, most) / PERCENT - lesser(own, greater(points, 2)) * own),
        cost_of(outlook, points * clamped(adjusted + AGAINST_FLANK * PERCENT, least, most) / PERCENT)};
}

static int risk(const struct style *style, const struct peril perils[HEX_SIDES], const int front[FRONT_HEXES],
                int enemies)
{
    int worst = 0;
    int all = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        const int cost = side == front[0] || side == front[1] ? perils[side].front : perils[side].flank;
        worst = greater(cost, worst);
        all += cost;
    }
    return (worst * style->caution + lesser(all - worst, worst * (enemies - 1)) * style->crowd) / PERCENT;
}

/* ---- Hexes ---- */

/* Of facings that are equally good, this is the one taken. */
static int facing_the_enemy(const struct outlook *outlook, int hex)
{
    const struct position *position = outlook->mind->field->position;
    const int facing = unit_now(position, outlook->unit)->facing;
    if (outlook->nearest_enemy == NONE || is_in_front_arc(position, hex, facing, outlook->nearest_enemy))
        return facing;
    return hex_facing_toward(&setup_of(position)->map.grid, hex, outlook->nearest_enemy, HEX_CORNER) / 2;
}

/* The best facing in a hex, with the worth of the fighting there. */
static struct intention stance_at(const struct outlook *outlook, int hex)
{
    const struct mind *mind = outlook->mind;
    int strongest[HEX_SIDES];
    const int enemies = weigh_threats(outlook, hex, strongest);
    const int first = facing_the_enemy(outlook, hex);
    if (enemies == 0 && !is_next_to_enemy(mind->field, mind->seat, hex))
        return (struct intention){hex, first, 0};
    struct assault assaults[HEX_SIDES];
    gt_weigh_assaults(mind, outlook->unit, hex, assaults);
    struct peril perils[HEX_SIDES];
    for (int side = 0; side < HEX_SIDES; side++)
        perils[side] = peril_from(outlook, hex, side, strongest[side]);
    struct intention best = {hex, NONE, INT_MIN};
    for (int turn = 0; turn < FACINGS; turn++) {
        const int facing = (first + turn) % FACINGS;
        const int *front = setup_of(mind->field->position)->front_sides[facing];
        const int worth = gt_best_in_front(assaults, front).worth - risk(mind->style, perils, front, enemies);
        if (worth > best.worth)
            best = (struct intention){hex, facing, worth};
    }
    return best;
}

int gt_best_facing(const struct mind *mind, int unit)
{
    struct outlook outlook;
    look_out(&outlook, mind, unit);
    return stance_at(&outlook, hex_of(mind->field->position, unit)).facing;
}

static int gun_worth(const struct outlook *outlook, int hex)
{
    const struct mind *mind = outlook->mind;
    const struct position *position = mind->field->position;
    const struct setup *setup = setup_of(position);
    const int range = outlook->nearest_enemy == NONE
                          ? INT_MAX
                          : greater(1, distance(position, hex, outlook->nearest_enemy));
    const int worth =
        range <= setup->gun_range ? mind->style->field_of_fire * setup->gun_hits_on[range - 1] : 0;
    if (mind->field->hexes[hex].brigade)
        return worth;
    return worth - mind->style->escort * (is_next_to_enemy(mind->field, mind->seat, hex) ? 4 : 1);
}

static int ground_worth(const struct outlook *outlook, int hex)
{
    const struct mind *mind = outlook->mind;
    const struct style *style = mind->style;
    const struct position *position = mind->field->position;
    const struct setup *setup = setup_of(position);
    const int objective = objective_at(setup, hex);
    const int general = division_of(position, outlook->unit)->general;
    const bool held = objective != NONE && state_of(position)->holders[objective] == mind->seat;
    int worth = style->ground * (terrain_at(setup, hex)->height - terrain_at(setup, hex)->combat) +
                objective_worth(setup, objective, held ? style->objective : style->capture);
    if (is_on_board(position, general) &&
        distance(position, hex, hex_of(position, general)) > setup->command_range)
        worth -= style->command;
    if (is_battery(position, outlook->unit))
        worth += gun_worth(outlook, hex);
    for (int side = 0; side < HEX_SIDES; side++) {
        const int friend = enemy_at(mind->field, enemy_of(mind->seat), neighbour(position, hex, side));
        worth += friend != NONE && friend != outlook->unit ? style->alongside : 0;
    }
    return worth;
}

/* The nearest enemy, or an objective still to be taken if its points make up for the longer way. */
static int goal_of(const struct outlook *outlook)
{
    const struct mind *mind = outlook->mind;
    const struct position *position = mind->field->position;
    const struct setup *setup = setup_of(position);
    const int hex = hex_of(position, outlook->unit);
    int goal = outlook->nearest_enemy;
    int least = goal == NONE ? INT_MAX : distance(position, hex, goal) * PERCENT;
    for (int i = 0; i < setup->objective_count; i++) {
        const int far = distance(position, hex, setup->objectives[i].hex) * PERCENT -
                        objective_worth(setup, i, mind->style->lure);
        if (state_of(position)->holders[i] != mind->seat && far < least) {
            least = far;
            goal = setup->objectives[i].hex;
        }
    }
    return goal == NONE ? hex : goal;
}

/* What a hex nearer the goal is worth. A side that leads can wait, and one that does not has less and less
 * time. */
static int eagerness(const struct mind *mind)
{
    const struct position *position = mind->field->position;
    if (gt_lead(position, mind->seat) > 0)
        return mind->style->nearer_ahead;
    return mind->style->nearer + mind->style->urgency * turn_of(position) / setup_of(position)->turns;
}

static struct intention plan_for_troops(const struct mind *mind, int unit, struct reach reach,
                                        struct random *random)
{
    const struct position *position = mind->field->position;
    struct outlook outlook;
    look_out(&outlook, mind, unit);
    const int goal = goal_of(&outlook);
    const int a_hex = eagerness(mind);
    struct intention best = {hex_of(position, unit), NONE, INT_MIN};
    EACH (step, reach) {
        struct intention plan = stance_at(&outlook, step->hex);
        plan.worth += ground_worth(&outlook, step->hex) - a_hex * distance(position, step->hex, goal) +
                      random_below(random, mind->style->whim + 1);
        if (plan.worth > best.worth)
            best = plan;
    }
    return best;
}

/* A general belongs with a strong brigade of his own, the more so if it is about to fight. */
static int general_worth(const struct mind *mind, int general, int hex)
{
    enum { WITH_HIS_TROOPS = 12, STAYING_PUT = 1 };
    const struct position *position = mind->field->position;
    const int brigade = mind->field->hexes[hex].brigade - 1;
    int sixths = hex == hex_of(position, general) ? STAYING_PUT : 0;
    for (int unit = division_of(position, general)->first; unit < general; unit++) {
        if (is_on_board(position, unit))
            sixths -= distance(position, hex, hex_of(position, unit));
    }
    if (brigade == NONE || !is_same_division(position, brigade, general))
        return sixths * PERCENT;
    return (sixths + WITH_HIS_TROOPS + gt_points_value(position, brigade)) * PERCENT +
           (is_next_to_enemy(mind->field, mind->seat, hex) ? mind->style->leading : 0);
}

struct intention gt_best_plan(const struct mind *mind, int unit, struct random *random)
{
    const struct position *position = mind->field->position;
    SCOPED_ARENA(scratch);
    const struct reach reach = gt_reach(&scratch, mind->field, unit);
    if (!is_general(position, unit))
        return plan_for_troops(mind, unit, reach, random);
    struct intention best = {hex_of(position, unit), NONE, INT_MIN};
    EACH (step, reach) {
        const int worth = general_worth(mind, unit, step->hex);
        if (worth > best.worth)
            best = (struct intention){step->hex, NONE, worth};
    }
    return best;
}
