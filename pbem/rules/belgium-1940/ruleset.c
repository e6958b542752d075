/* Belgium 1940 as the engine sees it: what each phase waits for. */
#include "rules.h"

static int owe(int seat, enum decision_id type, bool has_choice, struct decision *decision)
{
    *decision = (struct decision){.seat = seat, .type = (int)type, .forced = !has_choice};
    return 1;
}

static int pending(const struct position *position, struct decision decisions[MAX_SEATS])
{
    switch (state_of(position)->phase) {
    case PHASE_SETUP:
        return owe(BELGIAN, DECIDE_SETUP, true, decisions);
    case PHASE_INVASION:
        return owe(GERMAN, DECIDE_INVASION, true, decisions);
    case PHASE_REACTION:
        return owe(BELGIAN, DECIDE_REACTION, b40_anyone_may_react(position), decisions);
    case PHASE_MISSIONS:
        return owe(GERMAN, DECIDE_MISSIONS, b40_anyone_may_fly(position, GERMAN), decisions);
    case PHASE_INTERCEPTION:
        return owe(BELGIAN, DECIDE_MISSIONS, b40_anyone_may_fly(position, BELGIAN), decisions);
    case PHASE_BATTLE:
        return b40_battle_decision(position, decisions);
    case PHASE_PURSUIT:
        return owe(GERMAN, DECIDE_PURSUIT, true, decisions);
    default:
        return 0;
    }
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
    .pending = pending,
    .step = b40_step,
    .allows = b40_allows,
    .bot = b40_bot,
    .thinker = &b40_thinker,
    .describe = b40_describe,
    .place_noun = "hex",
    .broken_invariant = b40_broken_invariant,
};
