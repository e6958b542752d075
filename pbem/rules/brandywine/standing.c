/* Answers from standing orders. They use the seat's own blocks, and of the enemy's only what all can see. */
#include "rules.h"

void bw_write_action(struct order *order, enum verb_id verb, int32_t target, int32_t unit)
{
    order_start(order, (int)verb);
    order_add(order, ACTION_TARGET, target);
    order_add(order, ACTION_UNITS, unit);
}

int32_t bw_brigade_name(const struct position *position, int brigade)
{
    return unit_count(position) + brigade;
}

static int seat_of_name(const struct position *position, int32_t name)
{
    if (name < unit_count(position))
        return seat_of(position, name);
    const int command = setup_of(position)->groups.items[name - unit_count(position)].command;
    return command == NONE ? NONE : command_of(position, command)->seat;
}

bool bw_check_standing(const struct action *act)
{
    int32_t names[ORDER_MAX_TERMS];
    const int count = order_values(act->order, STANDING_SCOPE, names);
    const bool commands = act->order->verb == STANDING_TURN_ORDER || act->order->verb == STANDING_ACTIVATIONS;
    for (int i = 0; i < count; i++) {
        const int seat =
            commands ? command_of(act->position, names[i])->seat : seat_of_name(act->position, names[i]);
        if (seat != act->seat) {
            refusal_point(act->why, STANDING_SCOPE, names[i]);
            return refuse(act->why, "2.1", "name your own forces here, or leave out 'for' to mean them all");
        }
    }
    return true;
}

/* An order for the block comes before one for its brigade, and that before one for its command. */
static int choice_for(const struct position *position, const struct standing *standing, enum topic topic,
                      int unit)
{
    const struct unit *facts = unit_of(position, unit);
    const int32_t names[] = {unit, bw_brigade_name(position, facts->brigade),
                             unit_count(position) + setup_of(position)->brigade_count + facts->command};
    for (int i = 0; i < COUNT_OF(names) && standing; i++) {
        if (order_has(standing_order(standing, (int)topic, names[i]), STANDING_SCOPE, names[i]))
            return standing_choice(standing, (int)topic, names[i]);
    }
    return standing_choice(standing, (int)topic, NONE);
}

static bool is_threatened(const struct position *position, int command)
{
    const int seat = command_of(position, command)->seat;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (unit_of(position, unit)->command != command || !stands_for(position, unit, seat))
            continue;
        for (int enemy = 0; enemy < unit_count(position); enemy++) {
            if (stands_for(position, enemy, enemy_of(seat)) &&
                plane_within(centre_of(position, unit), centre_of(position, enemy),
                             THIRDS * tables_of(position)->foot_third))
                return true;
        }
    }
    return false;
}

/* 3.2: a command goes earlier only to forestall the enemy. */
static bool answer_turn_order(const struct position *position, int seat, const struct standing *standing,
                              struct order *order)
{
    const int drawn = state_of(position)->active;
    const bool enemy_is_next = command_of(position, drawn)->seat != seat;
    for (int command = 0; command < setup_of(position)->command_count; command++) {
        if (command_of(position, command)->seat != seat || !bw_may_change_order(position, command, NULL))
            continue;
        const int choice = standing_choice(standing, TOPIC_TURN_ORDER, command);
        if (choice == TRY_ASK)
            return false;
        if (order->verb != VERB_DONE)
            continue;
        if (command == drawn && choice == TRY_LATER) {
            order_start(order, ORDER_LATER);
        } else if (enemy_is_next && (choice == TRY_EARLIER ||
                                     (choice == TRY_WHEN_THREATENED && is_threatened(position, command)))) {
            order_start(order, ORDER_EARLIER);
            order_add(order, 0, command);
        }
    }
    return true;
}

static bool passes_activation(const struct position *position, const struct standing *standing)
{
    const int command = state_of(position)->active;
    const int choice = standing_choice(standing, TOPIC_ACTIVATIONS, command);
    return choice == PASS_ALWAYS || (choice == PASS_WHEN_QUIET && !is_threatened(position, command));
}

static bool faces_a_fresh_enemy(const struct position *position, const struct party *enemies)
{
    for (int i = 0; i < enemies->count; i++) {
        if (!block_of(position, enemies->units[i])->spent)
            return true;
    }
    return false;
}

/* A block with no aim throws at the weakest, so that needs no order. */
static bool answer_combat(const struct position *position, int seat, const struct standing *standing,
                          struct order *order)
{
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) != seat || !bw_is_fighting(position, unit, NULL))
            continue;
        struct party enemies;
        if (bw_contacts(position, unit, &enemies) > 1 &&
            standing_choice(standing, TOPIC_TARGETS, NONE) == TARGET_ASK)
            return false;
        if (!bw_may_fall_back(position, unit, NULL))
            continue;
        const int choice = choice_for(position, standing, TOPIC_FALL_BACK, unit);
        if (choice == FALL_ASK)
            return false;
        const bool outmatched = block_of(position, unit)->spent && faces_a_fresh_enemy(position, &enemies);
        if (order->verb == VERB_DONE &&
            (choice == FALL_ALWAYS || (choice == FALL_WHEN_SPENT && outmatched))) {
            order_start(order, ORDER_FALL_BACK);
            order_add(order, 0, unit);
        }
    }
    return true;
}

static bool answer_skirmish(const struct position *position, int seat, const struct standing *standing,
                            struct order *order)
{
    for (int unit = 0; unit < unit_count(position); unit++) {
        struct party enemies;
        if (seat_of(position, unit) != seat || !bw_may_skirmish(position, unit, NULL) ||
            !bw_targets(position, unit, &enemies))
            continue;
        const int choice = choice_for(position, standing, TOPIC_LIGHT_FIRE, unit);
        if (choice == LIGHT_ASK)
            return false;
        if (choice == LIGHT_FIRE && order->verb == VERB_DONE)
            bw_write_action(order, ORDER_FIRE,
                            block_of(position, bw_weakest(position, unit, &enemies, ROLL_LIGHT_FIRE))->handle,
                            unit);
    }
    return true;
}

bool bw_routine(const struct position *position, const struct decision *decision,
                const struct standing *standing, struct order *order)
{
    order_start(order, VERB_DONE);
    switch (decision->type) {
    case DECIDE_DEPLOYMENT:
        return standing_choice(standing, TOPIC_DEPLOYMENT, NONE) == DEPLOY_AS_GIVEN;
    case DECIDE_TURN_ORDER:
        return answer_turn_order(position, decision->seat, standing, order);
    case DECIDE_COMBAT:
        return answer_combat(position, decision->seat, standing, order);
    case DECIDE_SKIRMISH:
        return answer_skirmish(position, decision->seat, standing, order);
    default:
        return passes_activation(position, standing);
    }
}
