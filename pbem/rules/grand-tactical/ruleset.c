/* Grand Tactical as the engine sees it: which file serves each phase and each verb. */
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

static bool check_play(const struct position *position, int seat, const struct order *order,
                       struct refusal *why)
{
    SURVEY(field, position);
    switch (order->verb) {
    case ORDER_MOVE:
        return gt_check_move(&field, seat, order, why);
    case ORDER_FACE:
        return gt_check_face(&field, seat, order, why);
    case ORDER_DEPLOY:
        return gt_check_deploy(&field, seat, order, why);
    case ORDER_FIRE:
        return gt_check_fire(&field, seat, order, why);
    case ORDER_SKIRMISH:
        return gt_check_skirmish(&field, seat, order, why);
    case ORDER_ATTACK:
    case ORDER_ATTACK_HEX:
        return gt_check_attack(&field, seat, order, why);
    case ORDER_RETREAT:
        return gt_check_retreat(&field, order, why);
    default:
        return true;
    }
}

static bool check(const struct position *position, int seat, const struct order *order, struct refusal *why)
{
    if (order->verb == VERB_DONE)
        return true;
    if (gt_verbs[order->verb].kind == VERB_PLAY)
        return check_play(position, seat, order, why);
    return seat == UMPIRE ? gt_check_ruling(position, order, why)
                          : gt_check_standing(position, seat, order, why);
}

/* `done` and `stay` both leave things as they are. */
static void go_on(struct position *position)
{
    switch (state_of(position)->phase) {
    case PHASE_ORDERS:
        gt_close_orders(position);
        break;
    case PHASE_GUNS_AIM:
        edit(position)->phase = PHASE_GUNFIRE;
        break;
    case PHASE_MOVER_AIMS:
        gt_open_skirmishing(position, PHASE_OPPONENT_AIMS);
        break;
    case PHASE_OPPONENT_AIMS:
        edit(position)->phase = PHASE_SKIRMISH;
        break;
    case PHASE_CHARGED:
        edit(position)->phase = PHASE_COMBAT;
        break;
    default:
        gt_close_combat(position);
        break;
    }
}

static void apply(struct position *position, int seat, const struct order *order, struct effects *effects)
{
    (void)seat;
    switch (order->verb) {
    case VERB_DONE:
    case ORDER_STAY:
        go_on(position);
        break;
    case ORDER_MOVE:
        gt_apply_move(position, order, effects);
        break;
    case ORDER_FACE:
        gt_apply_face(position, order, effects);
        break;
    case ORDER_DEPLOY:
        gt_apply_deploy(position, order, effects);
        break;
    case ORDER_FIRE:
        gt_apply_fire(position, order);
        break;
    case ORDER_SKIRMISH:
        gt_apply_skirmish(position, order);
        break;
    case ORDER_ATTACK:
    case ORDER_ATTACK_HEX:
        gt_apply_attack(position, order);
        break;
    case ORDER_FORM_SQUARE:
        edit(position)->phase = PHASE_SQUARE;
        break;
    case ORDER_RETREAT:
        gt_apply_retreat(position, order, effects);
        break;
    case ORDER_ADVANCE:
        gt_apply_advance(position, effects);
        break;
    default:
        gt_apply_ruling(position, order);
        break;
    }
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
    .check = check,
    .apply = apply,
    .routine = gt_routine,
    .bot = gt_bot,
    .ask = gt_ask,
    .describe = gt_describe,
    .broken_invariant = gt_broken_invariant,
};
