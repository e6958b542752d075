/* A player who gives each unit the move that looks best for it (prospects.c). It keeps no plan: it deploys,
 * moves, turns and attacks in that order, and sees from the position how far it has got. */
#include "bots.h"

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
static bool order_move(const struct mind *mind, const struct id_list *army, struct random *random,
                       struct order *order)
{
    const struct field *field = mind->field;
    int next = army->count;
    while (next > 0 && !unit_now(field->position, army->items[next - 1])->moved)
        next--;
    for (; next < army->count; next++) {
        const int unit = army->items[next];
        if (!gt_may_move(field, unit, NONE, NULL) || gt_gun_targets(field, unit).count > 0)
            continue;
        const struct intention plan = gt_best_plan(mind, unit, random);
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

static bool order_face(const struct mind *mind, const struct id_list *army, struct order *order)
{
    const struct field *field = mind->field;
    EACH_ID (unit, *army) {
        const struct unit_state *now = unit_now(field->position, unit);
        if (now->moved || !gt_may_turn(field, unit, NONE, NULL))
            continue;
        const int facing = is_battery(field->position, unit) ? gt_natural_facing(field, unit, now->hex)
                                                             : gt_best_facing(mind, unit);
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
static bool order_attack(const struct mind *mind, const struct id_list *army, struct order *order)
{
    const struct field *field = mind->field;
    int most = NONE;
    EACH_ID (unit, *army) {
        const struct unit_state *now = unit_now(field->position, unit);
        if (is_general(field->position, unit) || gt_attack_by(field->position, unit))
            continue;
        const struct assault best = gt_best_assault(mind, unit, now->hex, now->facing);
        if (best.target == NONE || best.worth <= most || !gt_may_attack(field, unit, best.target, NULL))
            continue;
        most = best.worth;
        order_start(order, ORDER_ATTACK);
        order_add(order, ATTACK_TARGET, best.target);
        order_add(order, ATTACK_UNITS, unit);
        if (best.dice < lesser(ALL_OUT_DICE, gt_points_value(field->position, best.target)))
            order_add(order, ATTACK_DICE, best.dice);
    }
    return most != NONE;
}

void gt_play(const struct position *position, const struct decision *decision, const struct style *style,
             struct random *random, struct order *order)
{
    if (decision_routine(position, decision, NULL, order))
        return;
    SURVEY(field, position);
    const struct mind mind = {&field, style, decision->seat};
    const struct id_list army = units_in(position, decision->seat, NONE, EVERY_ARM);
    const bool manoeuvring = state_of(position)->attack_count == 0;
    if (manoeuvring && (order_deploy(&field, &army, order) || order_move(&mind, &army, random, order) ||
                        order_face(&mind, &army, order)))
        return;
    if (!order_attack(&mind, &army, order))
        order_start(order, VERB_DONE);
}

void gt_bot(const struct position *position, const struct decision *decision, struct random *random,
            struct order *order)
{
    static const struct style usual = {.attack = 100,
                                       .daring = 400,
                                       .caution = 60,
                                       .nearer = 200,
                                       .nearer_ahead = 200,
                                       .urgency = 300,
                                       .lure = 50,
                                       .objective = 300,
                                       .capture = 400,
                                       .assault = 150,
                                       .ground = 100,
                                       .alongside = 100,
                                       .command = 400,
                                       .escort = 600,
                                       .leading = 800,
                                       .whim = 250};
    gt_play(position, decision, &usual, random, order);
}
