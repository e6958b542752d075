/* Grand Tactical as the engine sees it: what each phase waits for, and which step serves it. */
#include "rules.h"

static struct outcome outcome(const struct position *position)
{
    return (struct outcome){.over = state_of(position)->phase == PHASE_OVER,
                            .winner = state_of(position)->winner};
}

/* Whether an open decision about targets has none left to choose. */
static bool has_aimed(const struct position *position, int seat)
{
    SURVEY(field, position);
    if (state_of(position)->phase == PHASE_GUNS_AIM)
        return gt_idle_batteries(&field).count == 0;
    return gt_undecided_skirmishers(&field, seat).count == 0;
}

static int pending(const struct position *position, struct decision decisions[MAX_SEATS])
{
    const int mover = active_seat(position);
    switch (state_of(position)->phase) {
    case PHASE_ORDERS:
        *decisions = (struct decision){.seat = mover, .type = DECIDE_ORDERS};
        return 1;
    case PHASE_GUNS_AIM:
        *decisions =
            (struct decision){.seat = mover, .type = DECIDE_GUNS, .forced = has_aimed(position, mover)};
        return 1;
    case PHASE_MOVER_AIMS:
    case PHASE_OPPONENT_AIMS: {
        const int seat = state_of(position)->phase == PHASE_MOVER_AIMS ? mover : enemy_of(mover);
        *decisions =
            (struct decision){.seat = seat, .type = DECIDE_SKIRMISH, .forced = has_aimed(position, seat)};
        return 1;
    }
    case PHASE_COMBAT_ORDER:
        *decisions = (struct decision){
            .seat = mover, .type = DECIDE_COMBATS, .forced = !gt_has_combats_to_arrange(position)};
        return 1;
    case PHASE_CHARGED:
        *decisions = (struct decision){.seat = enemy_of(mover), .type = DECIDE_SQUARE};
        return 1;
    case PHASE_RETREAT:
        *decisions = (struct decision){.seat = seat_of(position, state_of(position)->beaten),
                                       .type = DECIDE_RETREAT,
                                       .forced = gt_retreat_hexes(position).count == 1};
        return 1;
    case PHASE_ADVANCE:
        *decisions = (struct decision){.seat = mover, .type = DECIDE_ADVANCE};
        return 1;
    default:
        return 0;
    }
}

static void step(struct position *position, struct effects *effects)
{
    static void (*const steps[PHASE_OVER])(struct position *, struct effects *) = {
        [PHASE_OPENING] = gt_step_opening,   [PHASE_GUNFIRE] = gt_step_gunfire,
        [PHASE_SKIRMISH] = gt_step_skirmish, [PHASE_NEXT_COMBAT] = gt_step_next_combat,
        [PHASE_SQUARE] = gt_step_square,     [PHASE_COMBAT] = gt_step_combat,
    };
    steps[state_of(position)->phase](position, effects);
}

static const char *const seats[] = {[FRENCH] = "french", [ALLIED] = "allied", NULL};

const struct ruleset grand_tactical = {
    .id = "grand-tactical",
    .revision = 2,
    .reformed_in = {[REFORM_AS_MEANT] = 2},
    .seats = seats,
    .nouns = gt_nouns,
    .noun_count = NOUN_COUNT,
    .verbs = gt_verbs,
    .verb_count = VERB_COUNT,
    .decisions = gt_decisions,
    .decision_count = DECISION_COUNT,
    .events = gt_events,
    .event_count = EVENT_TYPE_COUNT,
    .causes = gt_causes,
    .load = gt_load,
    .start = gt_start,
    .outcome = outcome,
    .pending = pending,
    .step = step,
    .allows = gt_allows,
    .bot = gt_bot,
    .thinker = &gt_thinker,
    .describe = gt_describe,
    .stands_for = gt_stands_for,
    .broken_invariant = gt_broken_invariant,
};
