/* Belgium 1914 as the engine sees it: what each phase waits for, and which step serves it. */
#include "rules.h"

static int owe(struct decision *decision, int seat, enum decision_id type, bool forced)
{
    *decision = (struct decision){.seat = seat, .type = (int)type, .forced = forced};
    return 1;
}

static int pending_losses(const struct position *position, struct decision *decision)
{
    const int seat = b14_seat_owing_losses(position);
    return seat == NONE ? 0 : owe(decision, seat, DECIDE_LOSSES, b14_losses_are_forced(position, seat));
}

static int pending_retreat(const struct position *position, struct decision *decision)
{
    const struct retreat retreat = b14_current_retreat(position);
    const enum retreat_options options = b14_retreat_options(position, &retreat);
    return options == OPTIONS_NONE ? 0 : owe(decision, retreat.seat, DECIDE_RETREAT, options == OPTIONS_ONE);
}

static int pending(const struct position *position, struct decision decisions[MAX_SEATS])
{
    switch (state_of(position)->phase) {
    case PHASE_LATE:
        return b14_first_late_army(position) == NONE ? 0 : owe(decisions, GERMAN, DECIDE_LATE, false);
    case PHASE_SABOTAGE:
        return owe(decisions, ENTENTE, DECIDE_EVENTS, !b14_may_play_any(position, ENTENTE));
    case PHASE_ORDERS:
        return owe(decisions, active_seat(position), DECIDE_ACTIVATION, false);
    case PHASE_EVENTS:
        return owe(decisions, GERMAN, DECIDE_EVENTS, !b14_may_play_any(position, GERMAN));
    case PHASE_LOSSES:
        return pending_losses(position, decisions);
    case PHASE_RETREAT:
        return pending_retreat(position, decisions);
    default:
        return 0;
    }
}

static void step(struct position *position, struct effects *effects)
{
    static void (*const steps[PHASE_OVER])(struct position *, struct effects *) = {
        [PHASE_SETUP] = b14_step_setup,
        [PHASE_NEW_TURN] = b14_step_new_turn,
        [PHASE_DRAW] = b14_step_draw,
        [PHASE_LATE] = b14_end_turn,
        [PHASE_OPENING] = b14_step_opening,
        [PHASE_ATROCITY] = b14_step_atrocity,
        [PHASE_NEXT_BATTLE] = b14_step_next_battle,
        [PHASE_CONTACT] = b14_step_contact,
        [PHASE_FIRE] = b14_step_fire,
        [PHASE_LOSSES] = b14_step_verdict,
        [PHASE_RETREAT] = b14_step_retreat,
    };
    steps[state_of(position)->phase](position, effects);
}

static int strength(const struct position *position, int seat)
{
    int steps = 0;
    EACH_UNIT (unit, setup_of(position)->of_seat[seat])
        steps += state_of(position)->units[unit].steps;
    for (int fort = 0; seat == ENTENTE && fort < setup_of(position)->fort_count; fort++)
        steps += state_of(position)->forts[fort].steps;
    return steps;
}

/* 2.5: an army that is activated late has not been drawn, and its orders carry a risk. */
static int32_t drawn(const struct position *position)
{
    const int32_t army = state_of(position)->activation.army;
    return army != NONE && b14_is_late_activation(position) && played_with(position, REFORM_AS_MEANT) ? NONE
                                                                                                      : army;
}

static const char *broken_invariant(const struct position *position)
{
    return b14_find_fault(position).problem;
}

static const char *const seats[] = {[GERMAN] = "german", [ENTENTE] = "entente", NULL};

const struct ruleset belgium_1914 = {
    .id = "belgium-1914",
    .revision = 3,
    .reformed_in = {[REFORM_AS_MEANT] = 3},
    .seats = seats,
    .nouns = b14_nouns,
    .noun_count = NOUN_COUNT,
    .verbs = b14_verbs,
    .verb_count = VERB_COUNT,
    .decisions = b14_decisions,
    .decision_count = DECISION_COUNT,
    .events = b14_events,
    .event_count = EVENT_TYPE_COUNT,
    .causes = b14_causes,
    .load = b14_load,
    .start = b14_start,
    .outcome = b14_outcome,
    .pending = pending,
    .step = step,
    .allows = b14_allows,
    .bot = b14_bot,
    .thinker = &b14_thinker,
    .describe = b14_describe,
    .stands_for = b14_stands_for,
    .chit_noun = "army",
    .drawn = drawn,
    .suppose_drawn = b14_suppose_drawn,
    .strength = strength,
    .broken_invariant = broken_invariant,
};
