/* The tablecloth game as the engine sees it: what each phase waits for, and which step serves it. */
#include "rules.h"

static bool owes(struct decision *decision, enum decision_id type, bool owed, bool forced)
{
    decision->type = (int)type;
    decision->forced = forced;
    return owed;
}

static bool find_decision(const struct position *position, struct decision *decision)
{
    const struct state *state = state_of(position);
    const int seat = decision->seat;
    switch (state->phase) {
    case PHASE_ORDERS:
        return owes(decision, DECIDE_ORDERS, seat == state->active, false);
    case PHASE_FIRE:
        return owes(decision, DECIDE_TARGETS, tc_choosing(position, seat), false);
    case PHASE_HITS:
        return owes(decision, DECIDE_HITS, tc_owing_hits(position, seat), tc_hits_are_forced(position, seat));
    case PHASE_CHARGES:
        return owes(decision, DECIDE_CHARGES, seat == state->active, false);
    case PHASE_CONTACT:
        return seat != state->active && owes(decision, DECIDE_CONTACT, true, !tc_free_to_pull_back(position));
    case PHASE_RALLY: {
        const int brigades = count_units(tc_to_group(position, seat));
        return owes(decision, DECIDE_RALLY, brigades > 0, brigades == 1);
    }
    case PHASE_REFORM:
        return owes(decision, DECIDE_REFORM, tc_to_reform(position, seat), !tc_officers_of(position, seat));
    case PHASE_STRATEGY:
        return owes(decision, DECIDE_STRATEGY, state->planning[seat], false);
    default:
        return false;
    }
}

static int pending(const struct position *position, struct decision decisions[MAX_SEATS])
{
    int count = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        decisions[count] = (struct decision){.seat = seat};
        count += find_decision(position, &decisions[count]);
    }
    return count;
}

static void step(struct position *position, struct effects *effects)
{
    static void (*const steps[PHASE_OVER])(struct position *, struct effects *) = {
        [PHASE_NEW_BOUND] = tc_step_new_bound,
        [PHASE_NEW_HALF] = tc_step_new_half,
        [PHASE_FIRE] = tc_step_fire,
        [PHASE_HITS] = tc_step_hits,
        [PHASE_NEXT_MELEE] = tc_step_next_melee,
        [PHASE_MELEE] = tc_step_melee,
        [PHASE_RALLY] = tc_step_rally,
        [PHASE_REFORM] = tc_step_end_half,
        [PHASE_STRATEGY] = tc_step_strategy,
    };
    steps[state_of(position)->phase](position, effects);
}

static const char *const seats[] = {[FRENCH] = "french", [ALLIED] = "allied", NULL};

const struct ruleset tablecloth = {
    .id = "tablecloth",
    .revision = 2,
    .reformed_in = {[REFORM_AS_MEANT] = 2},
    .seats = seats,
    .nouns = tc_nouns,
    .noun_count = NOUN_COUNT,
    .verbs = tc_verbs,
    .verb_count = VERB_COUNT,
    .decisions = tc_decisions,
    .decision_count = DECISION_COUNT,
    .events = tc_events,
    .event_count = EVENT_TYPE_COUNT,
    .causes = tc_causes,
    .load = tc_load,
    .start = tc_start,
    .outcome = tc_outcome,
    .pending = pending,
    .step = step,
    .allows = tc_allows,
    .bot = tc_bot,
    .thinker = &tc_thinker,
    .describe = tc_describe,
    .stands_for = tc_stands_for,
    .place_noun = "square",
    .broken_invariant = tc_broken_invariant,
};
