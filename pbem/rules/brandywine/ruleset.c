/* Brandywine as the engine sees it: which file serves each phase and each verb. */
#include "rules.h"

#include "pbem/core/play/story.h"

#include <assert.h>

/* The Americans deploy first, the owner of a chit has the first try at it, and otherwise the British lead. */
static int first_to_decide(const struct position *position)
{
    const struct state *state = state_of(position);
    if (state->phase == PHASE_TURN_ORDER)
        return command_of(position, state->active)->seat;
    return state->phase == PHASE_DEPLOYMENT ? AMERICAN : BRITISH;
}

static int pending(const struct position *position, struct decision decisions[MAX_SEATS])
{
    static const enum decision_id types[PHASE_OVER + 1] = {
        [PHASE_DEPLOYMENT] = DECIDE_DEPLOYMENT, [PHASE_TURN_ORDER] = DECIDE_TURN_ORDER,
        [PHASE_ACTIVATION] = DECIDE_ACTIVATION, [PHASE_ROUND] = DECIDE_COMBAT,
        [PHASE_SKIRMISH] = DECIDE_SKIRMISH,
    };
    const struct state *state = state_of(position);
    const int first = first_to_decide(position);
    const int seat = state->owes[first] ? first : enemy_of(first);
    /* One side's try at the turn order is rolled before the other decides. */
    const bool die_comes_first = state->attempt != NONE && command_of(position, state->attempt)->seat != seat;
    if (!state->owes[seat] || die_comes_first)
        return 0;
    decisions[0] = (struct decision){.seat = seat, .type = (int)types[state->phase]};
    return 1;
}

static void end_deployment(struct position *position, struct effects *effects)
{
    (void)effects;
    bw_begin_turn(position, 1);
}

static void step(struct position *position, struct effects *effects)
{
    static void (*const steps[PHASE_OVER])(struct position *, struct effects *) = {
        [PHASE_DEPLOYMENT] = end_deployment, [PHASE_NEW_TURN] = bw_step_new_turn,
        [PHASE_DRAW] = bw_step_draw,         [PHASE_TURN_ORDER] = bw_step_turn_order,
        [PHASE_BOMBARDMENT] = bw_step_fire,  [PHASE_NEXT_COMBAT] = bw_step_next_combat,
        [PHASE_ROUND] = bw_step_round,       [PHASE_SKIRMISH] = bw_step_fire,
    };
    steps[state_of(position)->phase](position, effects);
}

static bool close_decision(const struct action *act)
{
    struct state *state = edit(act->position);
    state->owes[act->seat] = false;
    if (state->phase == PHASE_DEPLOYMENT)
        bw_close_deployment(act);
    else if (state->phase == PHASE_ACTIVATION)
        bw_close_activation(act);
    else if (state->phase == PHASE_ROUND)
        bw_close_round_orders(act);
    return true;
}

static deed *deed_for(int verb)
{
    static deed *const plays[VERB_COUNT] = {
        [ORDER_MOVE] = bw_move,
        [ORDER_APPROACH] = bw_move,
        [ORDER_SHIFT] = bw_move,
        [ORDER_MARCH] = bw_move,
        [ORDER_ATTACK] = bw_attack,
        [ORDER_SUPPORT] = bw_support,
        [ORDER_BOMBARD] = bw_declare_fire,
        [ORDER_FORM] = bw_form,
        [ORDER_FACE] = bw_form,
        [ORDER_RALLY] = bw_rally,
        [ORDER_FIRE] = bw_declare_fire,
        [ORDER_FALL_BACK] = bw_fall_back,
        [ORDER_AIM] = bw_aim,
        [ORDER_EARLIER] = bw_change_order,
        [ORDER_LATER] = bw_change_order,
        [ORDER_DEPLOY] = bw_deploy,
        [ORDER_SWAP] = bw_swap,
    };
    if (verb == VERB_DONE)
        return close_decision;
    if (bw_verbs[verb].kind == VERB_PLAY)
        return plays[verb];
    return bw_verbs[verb].kind == VERB_STANDING ? bw_check_standing : bw_ruling;
}

bool bw_check(const struct position *position, int seat, const struct order *order, struct refusal *why)
{
    struct rehearsal rehearsal;
    struct effects silent = {0};
    return order->verb == VERB_DONE ||
           deed_for(order->verb)(&(struct action){rehearse(&rehearsal, position), seat, order, &silent, why});
}

static void apply(struct position *position, int seat, const struct order *order, struct effects *effects)
{
    const bool done = deed_for(order->verb)(&(struct action){position, seat, order, effects, NULL});
    assert(done);
    (void)done;
}

static const char *fault_in_block(const struct position *position, int unit)
{
    const struct block *block = block_of(position, unit);
    const struct rectangle shape = bw_shape_of(position, unit);
    if (is_general(position, unit))
        return block->presence == DESTROYED ? "a general is destroyed" : NULL;
    if ((block->handle == NONE) != is_waiting(position, unit) ||
        (block->handle != NONE && bw_unit_at_handle(position, block->handle) != unit))
        return "a block that has appeared lacks a handle of its own";
    if (!block->known && (block->spent || block->target != NONE || block->presence == DESTROYED))
        return "a block is hidden though it is spent, firing or destroyed";
    if (is_on_map(position, unit) &&
        bw_obstacle(position, unit, &shape, (struct leeway){.may_touch = true}).kind != OBSTACLE_NONE)
        return "a block is off the map, in the creek or on another";
    return NULL;
}

static const char *broken_invariant(const struct position *position)
{
    const char *fault = NULL;
    for (int unit = 0; unit < unit_count(position) && !fault; unit++)
        fault = fault_in_block(position, unit);
    return fault;
}

static const char *const seats[] = {[BRITISH] = "british", [AMERICAN] = "american", NULL};

const struct ruleset brandywine = {
    .id = "brandywine",
    .revision = 2,
    .reformed_in = {[REFORM_AS_MEANT] = 2},
    .seats = seats,
    .nouns = bw_nouns,
    .noun_count = NOUN_COUNT,
    .verbs = bw_verbs,
    .verb_count = VERB_COUNT,
    .decisions = bw_decisions,
    .decision_count = DECISION_COUNT,
    .events = bw_events,
    .event_count = EVENT_TYPE_COUNT,
    .causes = bw_causes,
    .load = bw_load,
    .start = bw_start,
    .outcome = bw_outcome,
    .pending = pending,
    .step = step,
    .check = bw_check,
    .apply = apply,
    .routine = bw_routine,
    .bot = bw_bot,
    .ask = bw_ask,
    .describe = bw_describe,
    .conceal = bw_conceal,
    .disguise = bw_disguise,
    .chit_noun = "command",
    .drawn = bw_drawn,
    .suppose_drawn = bw_suppose_drawn,
    .broken_invariant = broken_invariant,
};
