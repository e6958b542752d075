/* Belgium 1940 as the engine sees it: which file serves each verb. */
#include "rules.h"

static bool check(const struct position *position, int seat, const struct order *order, struct refusal *why)
{
    switch (order->verb) {
    case VERB_DONE:
    case ORDER_STAND:
        return true;
    case ORDER_DEPLOY:
        return b40_check_deploy(position, seat, order, why);
    case ORDER_MOVE:
    case ORDER_ATTACK:
    case ORDER_BLITZ:
    case ORDER_PURSUE:
        return seat == GERMAN ? b40_check_march(position, order, why)
                              : b40_check_reaction(position, order, why);
    case ORDER_FLY:
        return b40_check_fly(position, seat, order, why);
    case ORDER_FIGHT:
        return b40_check_engaged(position, seat, order_units(order, SLOT_UNITS), why);
    case ORDER_RETREAT:
        return b40_check_retreat(position, seat, order, why);
    case ORDER_HIT:
        return b40_check_hit(position, seat, order, why);
    default:
        return seat == UMPIRE ? b40_check_ruling(position, order, why)
                              : b40_check_standing(position, seat, order, why);
    }
}

static void apply(struct position *position, int seat, const struct order *order, struct effects *effects)
{
    if (seat == UMPIRE)
        b40_apply_ruling(position, order, effects);
    else if (order->verb == VERB_DONE)
        b40_close_phase(position, effects);
    else if (order->verb == ORDER_DEPLOY)
        b40_apply_deploy(position, seat, order, effects);
    else if (order->verb == ORDER_FLY)
        b40_apply_fly(position, seat, order, effects);
    else if (order->verb == ORDER_FIGHT)
        b40_apply_fight(position, seat, order);
    else if (order->verb == ORDER_STAND)
        b40_apply_stand(position, seat, effects);
    else if (order->verb == ORDER_RETREAT)
        b40_apply_retreat(position, seat, order, effects);
    else if (order->verb == ORDER_HIT)
        b40_apply_hit(position, seat, order, effects);
    else if (seat == BELGIAN)
        b40_apply_reaction(position, order, effects);
    else
        b40_apply_march(position, order, effects);
}

static const char *fault_of_land_unit(const struct position *position, int unit)
{
    const int hex = now(position, unit)->hex;
    const int seat = printed(position, unit)->seat;
    const bool contested = b40_stack(position, enemy_of(seat), hex);
    if (steps_left(position, unit) < 1 || now(position, unit)->points < 0)
        return "a unit in play has no steps, or owes points";
    if (!is_passable(setup_of(position), hex))
        return "a unit is where none can go";
    if (count_units(b40_stack(position, seat, hex)) > TANK_BATTLE_LIMIT)
        return "a hex is overfull";
    if (contested && !b40_battle_at(position, hex))
        return "enemies share a hex with no battle";
    if (!b40_battle_at(position, hex) && b40_friendly_to(position, hex) != seat)
        return "a hex is not friendly to the side that is alone in it";
    return NULL;
}

static const char *broken_invariant(const struct position *position)
{
    const struct state *state = state_of(position);
    const struct setup *setup = setup_of(position);
    EACH_UNIT (unit, b40_in_play(position, setup->land[GERMAN] | setup->land[BELGIAN])) {
        const char *fault = fault_of_land_unit(position, unit);
        if (fault)
            return fault;
    }
    for (int i = state->phase == PHASE_BATTLE; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        if (!b40_stack(position, GERMAN, battle->hex) || !b40_stack(position, BELGIAN, battle->hex))
            return "a battle that is still to come lacks a side";
        if (distance(position, battle->hex, battle->from) != 1)
            return "a battle's main direction is not next to it";
    }
    return state->phase == PHASE_OVER && state->battle_count ? "the game ended before a battle" : NULL;
}

static const char *const seats[] = {[GERMAN] = "german", [BELGIAN] = "belgian", NULL};

const struct ruleset belgium_1940 = {
    .id = "belgium-1940",
    .revision = 2,
    .reformed_in = {[REFORM_AS_MEANT] = 2},
    .seats = seats,
    .nouns = b40_nouns,
    .noun_count = NOUN_COUNT,
    .verbs = b40_verbs,
    .verb_count = VERB_COUNT,
    .decisions = b40_decisions,
    .decision_count = DECISION_COUNT,
    .events = b40_events,
    .event_count = EVENT_TYPE_COUNT,
    .causes = b40_causes,
    .load = b40_load,
    .start = b40_start,
    .outcome = b40_outcome,
    .pending = b40_pending,
    .step = b40_step,
    .check = check,
    .apply = apply,
    .routine = b40_routine,
    .bot = b40_bot,
    .ask = b40_ask,
    .describe = b40_describe,
    .place_noun = "hex",
    .broken_invariant = broken_invariant,
};
