/* A player who weighs each unit's move by the attack that it offers, the ground and the objectives.
 * It keeps no plan: it deploys, moves, turns and attacks in that order, and sees from the position how far it
 * has got. Worths are in sixths of a hit. */
#include "rules.h"

#include <limits.h>

enum {
    A_HEX_NEARER = 2,
    AN_OBJECTIVE_POINT = 3,
    LEADING_A_FIGHT = 8,
    WITH_HIS_TROOPS = 12,
    A_FRIEND_ALONGSIDE = 1,
    OUT_OF_COMMAND = 4,
    GUNS_UNGUARDED = 12,
    WHIM = 3,
    CAUTION = 70, /* the percentage of a risk that it heeds */
};

struct intention {
    int hex;
    int facing;
    int worth;
};

static bool has_friend_against(const struct field *field, int unit, int target)
{
    const struct position *position = field->position;
    for (int side = 0; side < HEX_SIDES; side++) {
        const int other =
            enemy_at(field, seat_of(position, target), neighbour(position, hex_of(position, target), side));
        if (other != NONE && other != unit && !is_battery(position, other) &&
            !gt_attack_by(position, other) && is_in_front(position, other, hex_of(position, target)))
            return true;
    }
    return false;
}

static int attack_worth(const struct field *field, int unit, int from, int target)
{
    const struct position *position = field->position;
    const struct attack attack = {unit, target, hex_of(position, target), ALL_OUT_DICE};
    const int scored =
        expected_hits(gt_attacking_handful(field, &attack, from, has_friend_against(field, unit, target)));
    const int edge = scored - expected_hits(gt_defending_handful(field, &attack, from));
    const int objective = objective_at(setup_of(position), attack.hex);
    const bool may_form_square = arm_of(position, unit) == CAVALRY && arm_of(position, target) == INFANTRY &&
                                 !unit_now(position, target)->square;
    return edge - (may_form_square ? gt_points_value(position, target) * 2 : 0) +
           (objective == NONE ? 0 : setup_of(position)->objectives[objective].points);
}

/* The best attack from a hex with this facing, if any is worth making; NONE otherwise. */
static int best_attack(const struct field *field, int unit, int hex, int facing, int *worth)
{
    int best = NONE;
    *worth = 0;
    for (int which = 0; which < FRONT_HEXES && !is_battery(field->position, unit); which++) {
        const int enemy =
            enemy_at(field, seat_of(field->position, unit), front_hex(field->position, hex, facing, which));
        const int gain = enemy == NONE ? NONE : attack_worth(field, unit, hex, enemy);
        if (gain >= *worth) {
            *worth = gain;
            best = enemy;
        }
    }
    return best;
}

static int ground_worth(const struct field *field, int unit, int hex)
{
    const struct position *position = field->position;
    const struct setup *setup = setup_of(position);
    const int objective = objective_at(setup, hex);
    const int general = division_of(position, unit)->general;
    int worth = terrain_at(setup, hex)->height - terrain_at(setup, hex)->combat;
    if (objective != NONE)
        worth += AN_OBJECTIVE_POINT * setup->objectives[objective].points;
    if (is_on_board(position, general) &&
        distance(position, hex, hex_of(position, general)) > setup->command_range)
        worth -= OUT_OF_COMMAND;
    if (is_battery(position, unit) && !field->hexes[hex].brigade)
        worth -=
            is_next_to_enemy(field, seat_of(position, unit), hex) ? GUNS_UNGUARDED * 2 : GUNS_UNGUARDED / 2;
    for (int side = 0; side < HEX_SIDES; side++) {
        const int friend = enemy_at(field, enemy_of_unit(position, unit), neighbour(position, hex, side));
        worth += friend != NONE && friend != unit ? A_FRIEND_ALONGSIDE : 0;
    }
    return worth;
}

/* The nearest enemy, or an objective still to be taken if that is little further. */
static int goal_of(const struct position *position, int unit, int nearest_enemy)
{
    const struct setup *setup = setup_of(position);
    const int hex = hex_of(position, unit);
    int goal = nearest_enemy;
    int least = goal == NONE ? INT_MAX : distance(position, hex, goal) + 2;
    for (int i = 0; i < setup->objective_count; i++) {
        const int far = distance(position, hex, setup->objectives[i].hex);
        if (state_of(position)->holders[i] != seat_of(position, unit) && far < least) {
            least = far;
            goal = setup->objectives[i].hex;
        }
    }
    return goal == NONE ? hex : goal;
}

/* One unit's outlook while it picks its hex. */
struct outlook {
    const struct field *field;
    int unit;
    int seat;
    int nearest_enemy;      /* a hex, or NONE */
    struct id_list threats; /* the enemy brigades that might reach it next turn */
};

static struct outlook outlook_of(const struct field *field, int unit)
{
    const struct position *position = field->position;
    const int *movement = setup_of(position)->movement;
    const int seat = seat_of(position, unit);
    struct outlook outlook = {
        field, unit, seat, gt_nearest_enemy(position, seat, hex_of(position, unit)), {0}};
    EACH_ID (enemy, units_in(position, enemy_of(seat), NONE, BRIGADES)) {
        if (units_apart(position, unit, enemy) <=
            movement[arm_of(position, unit)] + movement[arm_of(position, enemy)] + 1)
            id_list_add(&outlook.threats, enemy);
    }
    return outlook;
}

/* The greatest PV that could come to each neighbouring hex. Ground, and friends in the way, are ignored.
 * False if none could. */
static bool weigh_threats(const struct outlook *outlook, int hex, int threats[HEX_SIDES])
{
    const struct position *position = outlook->field->position;
    memset(threats, 0, sizeof *threats * HEX_SIDES);
    bool any = false;
    for (int i = 0; i < outlook->threats.count; i++) {
        const int enemy = outlook->threats.items[i];
        const int movement = setup_of(position)->movement[arm_of(position, enemy)];
        const int far = distance(position, hex, hex_of(position, enemy));
        const int points = gt_points_value(position, enemy);
        for (int side = 0; side < HEX_SIDES && far <= movement + 1; side++) {
            const int next = neighbour(position, hex, side);
            const int holder = next == NONE ? NONE : troops_at(outlook->field, next);
            const bool open = holder == NONE || holder == outlook->unit;
            if (next != NONE && points > threats[side] &&
                (holder == enemy ||
                 (open && far > 1 && distance(position, next, hex_of(position, enemy)) <= movement))) {
                threats[side] = points;
                any = true;
            }
        }
    }
    return any;
}

/* The worst attack that the enemy could make next turn. */
static int risk(const struct outlook *outlook, int hex, int facing, const int threats[HEX_SIDES])
{
    const struct position *position = outlook->field->position;
    const int own = gt_points_value(position, outlook->unit);
    const int ground = terrain_at(setup_of(position), hex)->combat;
    int worst = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        const int points = threats[side];
        const int *front = setup_of(position)->front_sides[facing];
        const int loss = side == front[0] || side == front[1]
                             ? points * (points + ground) - own * own
                             : points * lesser(points + ground + 2, MOST_ADJUSTED_PV);
        worst = greater(loss, worst);
    }
    return worst;
}

/* Of facings that are equally good, this is the one taken. */
static int facing_the_enemy(const struct outlook *outlook, int hex)
{
    const struct position *position = outlook->field->position;
    const int facing = unit_now(position, outlook->unit)->facing;
    if (outlook->nearest_enemy == NONE || is_in_front_arc(position, hex, facing, outlook->nearest_enemy))
        return facing;
    return hex_facing_toward(&setup_of(position)->map.grid, hex, outlook->nearest_enemy, HEX_CORNER) / 2;
}

static struct intention plan_at(const struct outlook *outlook, int hex)
{
    const struct field *field = outlook->field;
    const bool in_contact = is_next_to_enemy(field, outlook->seat, hex);
    int threats[HEX_SIDES];
    const bool threatened = weigh_threats(outlook, hex, threats);
    const int first = facing_the_enemy(outlook, hex);
    struct intention best = {hex, NONE, INT_MIN};
    for (int turn = 0; turn < (in_contact || threatened ? FACINGS : 1); turn++) {
        const int facing = (first + turn) % FACINGS;
        int worth = 0;
        if (in_contact)
            best_attack(field, outlook->unit, hex, facing, &worth);
        worth -= risk(outlook, hex, facing, threats) * CAUTION / 100;
        if (worth > best.worth)
            best = (struct intention){hex, facing, worth};
    }
    return best;
}

/* A general belongs with a strong brigade of his own, the more so if it is about to fight. */
static int general_worth(const struct field *field, int general, int hex)
{
    const struct position *position = field->position;
    const int brigade = field->hexes[hex].brigade - 1;
    int worth = 0;
    for (int unit = division_of(position, general)->first; unit < general; unit++) {
        if (is_on_board(position, unit))
            worth -= distance(position, hex, hex_of(position, unit));
    }
    if (brigade == NONE || !is_same_division(position, brigade, general))
        return worth;
    return worth + WITH_HIS_TROOPS + gt_points_value(position, brigade) +
           (is_next_to_enemy(field, seat_of(position, general), hex) ? LEADING_A_FIGHT : 0);
}

static struct intention best_plan(const struct field *field, int unit, struct random *random)
{
    const struct position *position = field->position;
    SCOPED_ARENA(scratch);
    const struct reach reach = gt_reach(&scratch, field, unit);
    const struct outlook outlook = outlook_of(field, unit);
    const int goal = goal_of(position, unit, outlook.nearest_enemy);
    struct intention best = {hex_of(position, unit), NONE, INT_MIN};
    EACH (step, reach) {
        struct intention plan = {step->hex, NONE, 0};
        if (is_general(position, unit)) {
            plan.worth = general_worth(field, unit, step->hex) + (step->hex == hex_of(position, unit));
        } else {
            plan = plan_at(&outlook, step->hex);
            plan.worth += ground_worth(field, unit, step->hex) -
                          A_HEX_NEARER * distance(position, step->hex, goal) + random_below(random, WHIM);
        }
        if (plan.worth > best.worth)
            best = plan;
    }
    return best;
}

static bool order_deploy(const struct field *field, const struct id_list *army, struct order *order)
{
    EACH_ID (unit, *army) {
        if (unit_now(field->position, unit)->square && gt_cavalry_near(field->position, unit) == NONE) {
            order_start(order, ORDER_DEPLOY);
            order_add(order, 0, unit);
            return true;
        }
    }
    return false;
}

/* Units before the last one to have moved have had their chance. */
static bool order_move(const struct field *field, const struct id_list *army, struct random *random,
                       struct order *order)
{
    int next = army->count;
    while (next > 0 && !unit_now(field->position, army->items[next - 1])->moved)
        next--;
    for (; next < army->count; next++) {
        const int unit = army->items[next];
        if (!gt_may_move(field, unit, NONE, NULL) || gt_gun_targets(field, unit).count > 0)
            continue;
        const struct intention plan = best_plan(field, unit, random);
        if (plan.hex == hex_of(field->position, unit))
            continue;
        order_start(order, ORDER_MOVE);
        order_add(order, MOVE_UNITS, unit);
        if (is_general(field->position, unit) && played_with(field->position, REFORM_AS_MEANT))
            order_add(order, MOVE_ALONE, 0);
        order_add(order, MOVE_HOW, GO_TO);
        order_add(order, MOVE_TO, plan.hex);
        if (plan.facing != NONE)
            order_add(order, MOVE_FACING, plan.facing);
        return true;
    }
    return false;
}

static bool order_face(const struct field *field, const struct id_list *army, struct order *order)
{
    EACH_ID (unit, *army) {
        const struct unit_state *now = unit_now(field->position, unit);
        if (now->moved || !gt_may_turn(field, unit, NONE, NULL))
            continue;
        const struct outlook outlook = outlook_of(field, unit);
        const int facing = is_battery(field->position, unit) ? gt_natural_facing(field, unit, now->hex)
                                                             : plan_at(&outlook, now->hex).facing;
        if (facing != now->facing) {
            order_start(order, ORDER_FACE);
            order_add(order, FACE_UNITS, unit);
            order_add(order, FACE_FACING, facing);
            return true;
        }
    }
    return false;
}

/* The best attack goes first, while its friends are still there to help. */
static bool order_attack(const struct field *field, const struct id_list *army, struct order *order)
{
    int most = NONE;
    EACH_ID (unit, *army) {
        const struct unit_state *now = unit_now(field->position, unit);
        int worth = 0;
        const int target = is_general(field->position, unit)
                               ? NONE
                               : best_attack(field, unit, now->hex, now->facing, &worth);
        if (target == NONE || worth <= most || !gt_may_attack(field, unit, target, NULL))
            continue;
        most = worth;
        order_start(order, ORDER_ATTACK);
        order_add(order, ATTACK_TARGET, target);
        order_add(order, ATTACK_UNITS, unit);
    }
    return most != NONE;
}

void gt_bot(const struct position *position, const struct decision *decision, struct random *random,
            struct order *order)
{
    if (decision_routine(position, decision, NULL, order))
        return;
    SURVEY(field, position);
    const struct id_list army = units_in(position, decision->seat, NONE, EVERY_ARM);
    const bool manoeuvring = state_of(position)->attack_count == 0;
    if (manoeuvring && (order_deploy(&field, &army, order) || order_move(&field, &army, random, order) ||
                        order_face(&field, &army, order)))
        return;
    if (!order_attack(&field, &army, order))
        order_start(order, VERB_DONE);
}
