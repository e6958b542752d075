/* Answers from standing orders. In a battle, a stack follows the orders of its first unit. */
#include "rules.h"

/* The differences at which "when losing" gives up. */
enum { ATTACK_IS_LOSING = -1, DEFENCE_IS_LOSING = 3 };

bool b40_check_standing(const struct position *position, int seat, const struct order *order,
                        struct refusal *why)
{
    const struct verb *verb = &b40_verbs[order->verb];
    const bool belgian_only = verb->topic == TOPIC_SETUP || verb->topic == TOPIC_REACTION;
    if (seat == GERMAN ? belgian_only : verb->topic == TOPIC_PURSUIT) {
        refusal_help(why, "leave this line out");
        return refuse(why, "1.2", "this standing order is for %s", belgian_only ? "Belgium" : "Germany");
    }
    const int slot = order->verb == STANDING_LEAD_WITH ? STANDING_CHOICE : STANDING_SCOPE;
    const int stranger = first_unit(order_units(order, slot) & ~setup_of(position)->land[seat]);
    if (stranger != NONE) {
        refusal_help(why, "leave it out");
        return b40_refuse_unit(position, slot, stranger, "1.5", "is not one of your land units", why);
    }
    return order->verb != STANDING_WITHDRAWALS_AFTER ||
           order_check_number(order, STANDING_CHOICE, 1, TANK_BATTLE_LIMIT * MAX_VALUE, "4.5", why);
}

static int choice_of(const struct order *policy)
{
    return order_value(policy, STANDING_CHOICE, 0);
}

/* ---- Within a battle ---- */

struct commander {
    const struct position *position;
    const struct standing *standing; /* NULL for the defaults */
    int seat;
    unit_set units;
};

static const struct order *policy_on(const struct commander *commander, enum topic topic)
{
    static const struct order first_choice = {.verb = NONE};
    return commander->standing ? standing_order(commander->standing, (int)topic, first_unit(commander->units))
                               : &first_choice;
}

static bool is_at_objective(const struct position *position)
{
    return place_at(position, this_battle(position)->hex)->objective;
}

static bool has_way_out(const struct commander *commander)
{
    return b40_best_way_out(commander->position, commander->seat, NONE) != NONE;
}

/* 4.2: attack less defence, if this unit were to meet the enemy's strongest. */
static int difference_with(const struct commander *commander, int unit)
{
    const struct position *position = commander->position;
    const int enemy = b40_strongest(position, b40_engaged(position, enemy_of(commander->seat)));
    const int lead = b40_strength(position, unit).total - b40_strength(position, enemy).total;
    return commander->seat == GERMAN ? lead : -lead;
}

static bool answer_retreat(const struct commander *commander, struct order *order)
{
    const struct order *policy = policy_on(commander, TOPIC_RETREATS);
    const bool toward = policy->verb == STANDING_RETREATS_TOWARD;
    int32_t hexes[HEX_SIDES];
    const int ways_out = b40_ways_out(commander->position, commander->seat, hexes);
    order_start(order, ORDER_RETREAT);
    if (ways_out)
        order_add(order, SLOT_HEX,
                  b40_best_way_out(commander->position, commander->seat, toward ? choice_of(policy) : NONE));
    return toward || choice_of(policy) != RETREAT_ASK || ways_out < 2;
}

static bool answer_lead(const struct commander *commander, struct order *order)
{
    const struct position *position = commander->position;
    const struct order *policy = policy_on(commander, TOPIC_LEAD);
    int lead = b40_strongest(position, commander->units);
    if (policy->verb == STANDING_LEAD_WITH) {
        for (int i = policy->count - 1; i >= 0; i--)
            lead = has_unit(commander->units, policy->terms[i].value) ? policy->terms[i].value : lead;
    } else if (choice_of(policy) == LEAD_ASK && count_units(commander->units) > 1) {
        return false;
    } else if (choice_of(policy) == LEAD_TANKS_FIRST && this_battle(position)->tank_battle &&
               b40_marker(position, commander->units) > 0) {
        const int tank = b40_strongest(position, only(position, TANK, commander->units));
        lead = difference_with(commander, tank) > ATTACK_IS_LOSING ? tank : lead;
    }
    order_start(order, ORDER_FIGHT);
    order_add(order, SLOT_UNITS, lead);
    return true;
}

static bool wants_to_withdraw(const struct commander *commander, const struct order *policy)
{
    const struct position *position = commander->position;
    if (policy->verb == STANDING_WITHDRAWALS_AFTER) {
        int hits = 0;
        EACH_UNIT (unit, commander->units)
            hits += now(position, unit)->hits;
        return hits >= choice_of(policy);
    }
    if (choice_of(policy) != WITHDRAW_WHEN_LOSING)
        return choice_of(policy) == WITHDRAW_AT_ONCE;
    const int difference = difference_with(commander, b40_strongest(position, commander->units));
    return !is_at_objective(position) &&
           (commander->seat == GERMAN ? difference <= ATTACK_IS_LOSING : difference >= DEFENCE_IS_LOSING);
}

static bool answer_round(const struct commander *commander, struct order *order)
{
    const struct order *policy = policy_on(commander, TOPIC_WITHDRAWALS);
    if (state_of(commander->position)->fight.rounds == 0 || !has_way_out(commander))
        return answer_lead(commander, order);
    if (policy->verb == STANDING_WITHDRAWALS && choice_of(policy) == WITHDRAW_ASK)
        return false;
    return wants_to_withdraw(commander, policy) ? answer_retreat(commander, order)
                                                : answer_lead(commander, order);
}

static bool answer_beaten(const struct commander *commander, struct order *order)
{
    const int choice = choice_of(policy_on(commander, TOPIC_BEATEN));
    const bool hit_is_fatal = b40_total_steps(commander->position, commander->units) == 1;
    const bool holds = choice == BEATEN_STAND || !has_way_out(commander) ||
                       (choice == BEATEN_HOLD_OBJECTIVES && is_at_objective(commander->position));
    if (choice == BEATEN_ASK)
        return false;
    if (!holds || hit_is_fatal)
        return answer_retreat(commander, order);
    order_start(order, ORDER_STAND);
    return true;
}

/* Each hit goes to the unit with the fewest steps left, or to spread them the most. */
static bool answer_losses(const struct commander *commander, struct order *order)
{
    const int choice = choice_of(policy_on(commander, TOPIC_LOSSES));
    int steps[MAX_UNITS] = {0};
    EACH_UNIT (unit, commander->units)
        steps[unit] = steps_left(commander->position, unit);
    order_start(order, ORDER_HIT);
    for (int hits = side_of(commander->position, commander->seat)->hits_owed; hits > 0; hits--) {
        int victim = first_unit(commander->units);
        EACH_UNIT (unit, commander->units) {
            const bool better =
                choice == LOSSES_SPREAD ? steps[unit] > steps[victim] : steps[unit] < steps[victim];
            victim = steps[unit] > 0 && (better || steps[victim] == 0) ? unit : victim;
        }
        steps[victim]--;
        order_add(order, SLOT_UNITS, victim);
    }
    return choice != LOSSES_ASK;
}

static bool answer_in_battle(const struct position *position, const struct decision *decision,
                             const struct standing *standing, struct order *order)
{
    const struct commander commander = {position, standing, decision->seat,
                                        b40_engaged(position, decision->seat)};
    switch (decision->type) {
    case DECIDE_ROUND:
        return answer_round(&commander, order);
    case DECIDE_LOSSES:
        return answer_losses(&commander, order);
    case DECIDE_BEATEN:
        return answer_beaten(&commander, order);
    default:
        return answer_retreat(&commander, order);
    }
}

void b40_default_answer(const struct position *position, const struct decision *decision, struct order *order)
{
    answer_in_battle(position, decision, NULL, order);
}

/* ---- Between battles ---- */

static bool plan_pursuit(const struct position *position, int tank, const struct order *policy,
                         struct order *order)
{
    const unit_set company = b40_movers(position) & ~setup_of(position)->of_arm[TANK];
    const bool toward = policy->verb == STANDING_PURSUIT_TOWARD;
    if (toward || choice_of(policy) == PURSUIT_DRIVE)
        return b40_plan_advance(position, tank, company, toward ? choice_of(policy) : NONE, order);
    return choice_of(policy) == PURSUIT_FOLLOW && b40_plan_following(position, tank, company, order);
}

/* False only when some objective is sure to stay Belgian: it has no battle, and no tank is near enough. */
static bool may_still_win(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    for (const int *hex = setup->objectives; hex < setup->objectives + setup->objective_count; hex++) {
        const int battle = b40_stack(position, BELGIAN, *hex) ? TANK_BATTLE_COST : 0;
        bool within_reach = b40_is_taken(position, *hex) || b40_battle_at(position, *hex);
        EACH_UNIT (tank, only(position, TANK, b40_in_play(position, setup->land[GERMAN]))) {
            const struct unit_state *state = now(position, tank);
            const bool may_go_on = state->may_move || b40_battle_at(position, state->hex);
            within_reach |= may_go_on && distance(position, state->hex, *hex) + battle <= state->points;
        }
        if (!within_reach)
            return false;
    }
    return true;
}

/* Tanks that have standing orders go first. The player is asked about the rest, unless the game is lost. */
static bool answer_pursuit(const struct position *position, const struct standing *standing,
                           struct order *order)
{
    bool asks = false;
    EACH_UNIT (tank, only(position, TANK, b40_movers(position))) {
        const struct order *policy = standing_order(standing, TOPIC_PURSUIT, tank);
        if (plan_pursuit(position, tank, policy, order))
            return true;
        asks |= policy->verb == STANDING_PURSUIT && choice_of(policy) == PURSUIT_ASK &&
                now(position, tank)->points > 0;
    }
    order_start(order, VERB_DONE);
    return !asks || !may_still_win(position);
}

static bool plan_phase(const struct position *position, const struct decision *decision, struct order *order)
{
    if (decision->type == DECIDE_SETUP)
        return b40_plan_garrison(position, STACKING_LIMIT, order) || b40_plan_screen(position, order);
    return decision->type == DECIDE_REACTION ? b40_plan_reaction(position, order)
                                             : b40_plan_mission(position, decision->seat, order);
}

bool b40_routine(const struct position *position, const struct decision *decision,
                 const struct standing *standing, struct order *order)
{
    static const int topics[DECISION_COUNT] = {
        [DECIDE_SETUP] = TOPIC_SETUP, [DECIDE_REACTION] = TOPIC_REACTION, [DECIDE_MISSIONS] = TOPIC_MISSIONS};
    if (!b40_decisions[decision->type].open)
        return answer_in_battle(position, decision, standing, order);
    if (decision->type == DECIDE_INVASION)
        return false;
    if (decision->type == DECIDE_PURSUIT)
        return answer_pursuit(position, standing, order);
    const int choice = choice_of(standing_order(standing, topics[decision->type], NONE));
    if (choice != PLAN_AUTOMATIC || !plan_phase(position, decision, order))
        order_start(order, VERB_DONE);
    return decision->forced || choice != PLAN_ASK;
}
