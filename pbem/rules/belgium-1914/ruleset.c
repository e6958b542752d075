/* Belgium 1914 as the engine sees it: which file serves each phase and each verb. */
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

static int other_way_round(int slot)
{
    return slot == MOVE_UNITS || slot == MOVE_TO ? MOVE_UNITS + MOVE_TO - slot : slot;
}

static struct order as_move(const struct order *attack)
{
    struct order move = *attack;
    for (int i = 0; i < move.count; i++)
        move.terms[i].slot = (int16_t)other_way_round(move.terms[i].slot);
    return move;
}

static bool check_attack(const struct position *position, int seat, const struct order *order,
                         struct refusal *why)
{
    const struct order move = as_move(order);
    const int box = order_value(&move, MOVE_TO, NONE);
    if (!b14_holds_enemy(position, seat, box)) {
        refusal_help(why, "to go there anyway, write: move UNITS to %s", box_name(position, box));
        return refuse(why, "4.1", "there is no enemy at %s", box_name(position, box));
    }
    const bool legal = b14_check_move(position, &move, why);
    if (why)
        why->slot = other_way_round(why->slot);
    return legal;
}

static bool check(const struct position *position, int seat, const struct order *order, struct refusal *why)
{
    switch (order->verb) {
    case VERB_DONE:
    case ORDER_END_TURN:
        return true;
    case ORDER_MOVE:
        return b14_check_move(position, order, why);
    case ORDER_ATTACK:
        return check_attack(position, seat, order, why);
    case ORDER_PLAY:
        return b14_check_play(position, seat, order, why);
    case ORDER_FIRE:
        return b14_may_fire(position, order_value(order, FIRE_FORT, NONE),
                            (enum fire_choice)order_value(order, FIRE_HOW, FIRE_WITH_UNITS), why);
    case ORDER_FIGHT:
        return b14_check_fight(position, order, why);
    case ORDER_REST:
        return b14_check_rest(position, why);
    case ORDER_LOSE:
        return b14_check_lose(position, seat, order, why);
    case ORDER_RETREAT:
        return b14_check_retreat(position, order, why);
    case ORDER_STAY:
        return b14_check_stay(position, why);
    case ORDER_ACTIVATE:
        return b14_check_activate(position, order, why);
    default:
        return b14_verbs[order->verb].kind == VERB_STANDING ? b14_check_standing(position, seat, order, why)
                                                            : b14_check_ruling(position, order, why);
    }
}

static void apply_done(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    if (state->phase == PHASE_ORDERS)
        b14_close_orders(position, effects);
    else
        state->phase = state->phase == PHASE_SABOTAGE ? PHASE_ORDERS : PHASE_FIRE;
}

static void apply(struct position *position, int seat, const struct order *order, struct effects *effects)
{
    switch (order->verb) {
    case VERB_DONE:
        apply_done(position, effects);
        break;
    case ORDER_MOVE:
        b14_apply_move(position, order, effects);
        break;
    case ORDER_ATTACK: {
        const struct order move = as_move(order);
        b14_apply_move(position, &move, effects);
        break;
    }
    case ORDER_PLAY:
        b14_apply_play(position, order, effects);
        break;
    case ORDER_FIRE:
        b14_apply_fire(position, order, effects);
        break;
    case ORDER_FIGHT:
        b14_apply_fight(position, order);
        break;
    case ORDER_REST:
        b14_stand_down(position);
        break;
    case ORDER_LOSE:
        b14_apply_lose(position, seat, order, effects);
        break;
    case ORDER_RETREAT:
        b14_apply_retreat(position, order, effects);
        break;
    case ORDER_STAY:
        b14_apply_stay(position, effects);
        break;
    case ORDER_ACTIVATE:
        b14_begin_activation(position, order_value(order, 0, NONE));
        break;
    case ORDER_END_TURN:
        b14_end_turn(position, effects);
        break;
    default:
        b14_apply_ruling(position, order);
        break;
    }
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
    .check = check,
    .apply = apply,
    .routine = b14_routine,
    .bot = b14_bot,
    .ask = b14_ask,
    .describe = b14_describe,
    .chit_noun = "army",
    .drawn = drawn,
    .suppose_drawn = b14_suppose_drawn,
    .strength = strength,
    .broken_invariant = broken_invariant,
};
