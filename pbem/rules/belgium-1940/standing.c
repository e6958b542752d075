/* Answers from standing orders. In a battle, a stack follows the orders of its first unit. */
#include "rules.h"

/* The differences at which "when losing" gives up. */
enum { ATTACK_IS_LOSING = -1, DEFENCE_IS_LOSING = 3 };

bool b40_check_standing(const struct trial *trial)
{
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    const struct verb *verb = &b40_verbs[order->verb];
    const bool belgian_only = verb->topic == TOPIC_SETUP || verb->topic == TOPIC_REACTION;
    if (trial->seat == GERMAN ? belgian_only : verb->topic == TOPIC_PURSUIT) {
        refusal_help(why, "leave this line out");
        return refuse(why, "1.2", "this standing order is for %s", belgian_only ? "Belgium" : "Germany");
    }
    const int slot = order->verb == STANDING_LEAD_WITH ? STANDING_CHOICE : STANDING_SCOPE;
    const int stranger = first_unit(order_units(order, slot) & ~setup_of(trial->position)->land[trial->seat]);
    if (stranger != NONE) {
        refusal_help(why, "leave it out");
        return b40_refuse_unit(trial->position, slot, stranger, "1.5", "is not one of your land units", why);
    }
    return order->verb != STANDING_WITHDRAWALS_AFTER ||
           order_check_number(order, STANDING_CHOICE, 1, TANK_BATTLE_LIMIT * MAX_VALUE, "4.5", why);
}

static int choice_of(const struct order *policy)
{
    return order_value(policy, STANDING_CHOICE, 0);
}

/* ---- Within a battle ---- */

static unit_set units_of(const struct routine *routine)
{
    return b40_engaged(routine->position, routine->seat);
}

static const struct order *policy_on(const struct routine *routine, enum topic topic)
{
    return standing_order(routine->standing, (int)topic, first_unit(units_of(routine)));
}

static bool is_at_objective(const struct position *position)
{
    return place_at(position, this_battle(position)->hex)->objective;
}

static bool has_way_out(const struct routine *routine)
{
    return b40_best_way_out(routine->position, routine->seat, NONE) != NONE;
}

/* 4.2: attack less defence, if this unit were to meet the enemy's strongest. */
static int difference_with(const struct routine *routine, int unit)
{
    const struct position *position = routine->position;
    const int enemy = b40_strongest(position, b40_engaged(position, enemy_of(routine->seat)));
    const int lead = b40_strength(position, unit).total - b40_strength(position, enemy).total;
    return routine->seat == GERMAN ? lead : -lead;
}

/* Germany's defaults weigh what a battle is for, and not just the next round's odds. */
static bool weighs_the_stakes(const struct routine *routine)
{
    return routine->seat == GERMAN && played_with(routine->position, REFORM_AS_MEANT);
}

static int marker_of(const struct routine *routine)
{
    return this_battle(routine->position)->tank_battle ? b40_marker(routine->position, units_of(routine)) : 0;
}

static bool is_within_reach(const struct position *position, int from, int objective, int points)
{
    const int battle = b40_stack(position, BELGIAN, objective) ? TANK_BATTLE_COST : 0;
    return distance(position, from, objective) + battle <= points;
}

/* In an objective, the marker is of use only if the tanks could go on to another. */
static bool is_last_battle(const struct routine *routine)
{
    const struct position *position = routine->position;
    const struct setup *setup = setup_of(position);
    const int here = this_battle(position)->hex;
    for (const int *hex = setup->objectives; hex < setup->objectives + setup->objective_count; hex++) {
        if (*hex != here && !b40_is_taken(position, *hex) &&
            is_within_reach(position, here, *hex, marker_of(routine)))
            return false;
    }
    return is_at_objective(position);
}

/* Whether any face of the die would hurt the defender, once it has chosen its unit or else at its best. */
static bool can_hit(const struct routine *routine)
{
    const struct position *position = routine->position;
    const struct side *enemy = side_of(position, BELGIAN);
    const int foe = enemy->committed ? enemy->lead : b40_strongest(position, b40_engaged(position, BELGIAN));
    const int difference = b40_strength(position, b40_strongest(position, units_of(routine))).total -
                           b40_strength(position, foe).total;
    for (int face = 1; face <= DIE_SIDES; face++) {
        if (b40_look_up(&setup_of(position)->land_table, face + difference)->hits[BELGIAN])
            return true;
    }
    return false;
}

/* Losses do not count toward victory, so a battle that can bring it is fought while there is any chance. */
static bool is_worth_any_loss(const struct routine *routine)
{
    return (is_at_objective(routine->position) || marker_of(routine) > 0) && can_hit(routine);
}

static bool attack_is_lost(const struct routine *routine)
{
    const struct position *position = routine->position;
    const bool is_weaker =
        difference_with(routine, b40_strongest(position, units_of(routine))) <= ATTACK_IS_LOSING &&
        b40_total_steps(position, units_of(routine)) <=
            b40_total_steps(position, b40_engaged(position, BELGIAN));
    return !can_hit(routine) || (is_weaker && !is_worth_any_loss(routine));
}

bool b40_routine_retreat(const struct routine *routine, struct order *order)
{
    const struct order *policy = policy_on(routine, TOPIC_RETREATS);
    const bool toward = policy->verb == STANDING_RETREATS_TOWARD;
    int32_t hexes[HEX_SIDES];
    const int ways_out = b40_ways_out(routine->position, routine->seat, hexes);
    order_start(order, ORDER_RETREAT);
    if (ways_out)
        order_add(order, SLOT_HEX,
                  b40_best_way_out(routine->position, routine->seat, toward ? choice_of(policy) : NONE));
    return toward || choice_of(policy) != RETREAT_ASK || ways_out < 2;
}

/* 5.5: NONE where the choice is between a losing round and the marker, which is the player's to make. */
static int tank_first(const struct routine *routine, int strongest)
{
    const struct position *position = routine->position;
    const int tank = b40_strongest(position, only(position, TANK, units_of(routine)));
    const bool is_losing = difference_with(routine, tank) <= ATTACK_IS_LOSING;
    if (!weighs_the_stakes(routine))
        return is_losing ? strongest : tank;
    if (is_last_battle(routine))
        return strongest;
    return is_losing && difference_with(routine, strongest) > difference_with(routine, tank) ? NONE : tank;
}

static bool answer_lead(const struct routine *routine, struct order *order)
{
    const struct position *position = routine->position;
    const struct order *policy = policy_on(routine, TOPIC_LEAD);
    int lead = b40_strongest(position, units_of(routine));
    if (policy->verb == STANDING_LEAD_WITH) {
        for (int i = policy->count - 1; i >= 0; i--)
            lead = has_unit(units_of(routine), policy->terms[i].value) ? policy->terms[i].value : lead;
    } else if (choice_of(policy) == LEAD_ASK && count_units(units_of(routine)) > 1) {
        return false;
    } else if (choice_of(policy) == LEAD_TANKS_FIRST && marker_of(routine) > 0) {
        lead = tank_first(routine, lead);
    }
    if (lead == NONE)
        return false;
    order_start(order, ORDER_FIGHT);
    order_add(order, SLOT_UNITS, lead);
    return true;
}

static bool wants_to_withdraw(const struct routine *routine, const struct order *policy)
{
    const struct position *position = routine->position;
    if (policy->verb == STANDING_WITHDRAWALS_AFTER) {
        int hits = 0;
        EACH_UNIT (unit, units_of(routine))
            hits += now(position, unit)->hits;
        return hits >= choice_of(policy);
    }
    if (choice_of(policy) != WITHDRAW_WHEN_LOSING)
        return choice_of(policy) == WITHDRAW_AT_ONCE;
    if (weighs_the_stakes(routine))
        return attack_is_lost(routine);
    const int difference = difference_with(routine, b40_strongest(position, units_of(routine)));
    return !is_at_objective(position) &&
           (routine->seat == GERMAN ? difference <= ATTACK_IS_LOSING : difference >= DEFENCE_IS_LOSING);
}

bool b40_routine_round(const struct routine *routine, struct order *order)
{
    const struct order *policy = policy_on(routine, TOPIC_WITHDRAWALS);
    if (state_of(routine->position)->fight.rounds == 0 || !has_way_out(routine))
        return answer_lead(routine, order);
    if (policy->verb == STANDING_WITHDRAWALS && choice_of(policy) == WITHDRAW_ASK)
        return false;
    return wants_to_withdraw(routine, policy) ? b40_routine_retreat(routine, order)
                                              : answer_lead(routine, order);
}

bool b40_routine_beaten(const struct routine *routine, struct order *order)
{
    const int choice = choice_of(policy_on(routine, TOPIC_BEATEN));
    const bool hit_is_fatal = b40_total_steps(routine->position, units_of(routine)) == 1;
    const bool matters =
        weighs_the_stakes(routine) ? is_worth_any_loss(routine) : is_at_objective(routine->position);
    const bool holds =
        choice == BEATEN_STAND || !has_way_out(routine) || (choice == BEATEN_HOLD_OBJECTIVES && matters);
    if (choice == BEATEN_ASK)
        return false;
    if (!holds || hit_is_fatal)
        return b40_routine_retreat(routine, order);
    order_start(order, ORDER_STAND);
    return true;
}

/* Each hit goes to the unit with the fewest steps left, or to spread them the most. */
bool b40_routine_losses(const struct routine *routine, struct order *order)
{
    const int choice = choice_of(policy_on(routine, TOPIC_LOSSES));
    int steps[MAX_UNITS] = {0};
    EACH_UNIT (unit, units_of(routine))
        steps[unit] = steps_left(routine->position, unit);
    order_start(order, ORDER_HIT);
    for (int hits = side_of(routine->position, routine->seat)->hits_owed; hits > 0; hits--) {
        int victim = first_unit(units_of(routine));
        EACH_UNIT (unit, units_of(routine)) {
            const bool better =
                choice == LOSSES_SPREAD ? steps[unit] > steps[victim] : steps[unit] < steps[victim];
            victim = steps[unit] > 0 && (better || steps[victim] == 0) ? unit : victim;
        }
        steps[victim]--;
        order_add(order, SLOT_UNITS, victim);
    }
    return choice != LOSSES_ASK;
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
        bool within_reach = b40_is_taken(position, *hex) || b40_battle_at(position, *hex);
        EACH_UNIT (tank, only(position, TANK, b40_in_play(position, setup->land[GERMAN]))) {
            const struct unit_state *state = now(position, tank);
            const bool may_go_on = state->may_move || b40_battle_at(position, state->hex);
            within_reach |= may_go_on && is_within_reach(position, state->hex, *hex, state->points);
        }
        if (!within_reach)
            return false;
    }
    return true;
}

static bool is_left_to_player(const struct order *policy)
{
    return policy->verb == STANDING_PURSUIT && choice_of(policy) == PURSUIT_ASK;
}

/* 5.4: a pursuit that the player has split is not over with its last move, as planes may yet change battles.
 */
static bool planes_have_a_choice(const struct routine *routine)
{
    const struct position *position = routine->position;
    const struct setup *setup = setup_of(position);
    EACH_UNIT (tank, played_with(position, REFORM_AS_MEANT) ? only(position, TANK, setup->land[GERMAN]) : 0) {
        const int hex = now(position, tank)->hex;
        if (!b40_battle_at(position, hex) ||
            !is_left_to_player(standing_order(routine->standing, TOPIC_PURSUIT, tank)))
            continue;
        EACH_UNIT (plane, b40_in_play(position, setup->planes[GERMAN])) {
            if (now(position, plane)->hex != hex && b40_may_fly(position, plane, hex))
                return true;
        }
    }
    return false;
}

/* Tanks that have standing orders go first. The player is asked about the rest, unless the game is lost. */
bool b40_routine_pursuit(const struct routine *routine, struct order *order)
{
    const struct position *position = routine->position;
    bool asks = false;
    EACH_UNIT (tank, only(position, TANK, b40_movers(position))) {
        const struct order *policy = standing_order(routine->standing, TOPIC_PURSUIT, tank);
        if (plan_pursuit(position, tank, policy, order))
            return true;
        asks |= is_left_to_player(policy) && now(position, tank)->points > 0;
    }
    order_start(order, VERB_DONE);
    return !(asks || planes_have_a_choice(routine)) || !may_still_win(position);
}

/* `planned` says that `order` is the next of an automatic answer. */
static bool answer_phase(const struct routine *routine, enum topic topic, bool planned, struct order *order)
{
    if (!planned)
        order_start(order, VERB_DONE);
    return routine->forced || standing_choice(routine->standing, (int)topic, NONE) != PLAN_ASK;
}

static bool is_automatic(const struct routine *routine, enum topic topic)
{
    return standing_choice(routine->standing, (int)topic, NONE) == PLAN_AUTOMATIC;
}

bool b40_routine_setup(const struct routine *routine, struct order *order)
{
    const bool planned =
        is_automatic(routine, TOPIC_SETUP) && (b40_plan_garrison(routine->position, STACKING_LIMIT, order) ||
                                               b40_plan_screen(routine->position, order));
    return answer_phase(routine, TOPIC_SETUP, planned, order);
}

bool b40_routine_reaction(const struct routine *routine, struct order *order)
{
    const bool planned = is_automatic(routine, TOPIC_REACTION) && b40_plan_reaction(routine->position, order);
    return answer_phase(routine, TOPIC_REACTION, planned, order);
}

bool b40_routine_missions(const struct routine *routine, struct order *order)
{
    const bool planned =
        is_automatic(routine, TOPIC_MISSIONS) && b40_plan_mission(routine->position, routine->seat, order);
    return answer_phase(routine, TOPIC_MISSIONS, planned, order);
}

bool b40_missions_are_unfinished(const struct routine *routine)
{
    return played_with(routine->position, REFORM_AS_MEANT) &&
           standing_choice(routine->standing, TOPIC_MISSIONS, NONE) != PLAN_NONE &&
           b40_bombers_to_escort(routine->position, routine->seat);
}
