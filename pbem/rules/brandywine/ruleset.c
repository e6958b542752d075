/* Brandywine as the engine sees it: what each phase waits for, and which step serves it. */
#include "rules.h"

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

static void step(struct position *position, struct effects *effects)
{
    static void (*const steps[PHASE_OVER])(struct position *, struct effects *) = {
        [PHASE_DEPLOYMENT] = bw_step_deployment,
        [PHASE_NEW_TURN] = bw_step_new_turn,
        [PHASE_DRAW] = bw_step_draw,
        [PHASE_TURN_ORDER] = bw_step_turn_order,
        [PHASE_BOMBARDMENT] = bw_step_fire,
        [PHASE_NEXT_COMBAT] = bw_step_next_combat,
        [PHASE_ROUND] = bw_step_round,
        [PHASE_SKIRMISH] = bw_step_fire,
    };
    steps[state_of(position)->phase](position, effects);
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
    .allows_done = bw_allows_done,
    .bot = bw_bot,
    .thinker = &bw_thinker,
    .round_off = bw_round_off,
    .describe = bw_describe,
    .piece_noun = "block",
    .stands_for = bw_stands_for,
    .conceal = bw_conceal,
    .disguise = bw_disguise,
    .chit_noun = "command",
    .drawn = bw_drawn,
    .suppose_drawn = bw_suppose_drawn,
    .broken_invariant = bw_broken_invariant,
};
