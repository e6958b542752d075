/* Turns and phases, passing, and the end of the game (1, 4.1). */
#include "rules.h"

#include <string.h>

static void set_out_pieces(struct position *position)
{
    const struct setup *setup = setup_of(position);
    for (int word = setup->layout.stacks; word < setup->layout.cards; word++)
        *word_at(position, word) = NONE;
    /* From the last, so that each goes to the head of its chain. */
    for (int piece = setup->pieces.count - 1; piece >= 0; piece--) {
        const struct counter *counter = counter_of(position, piece);
        *piece_now(position, piece) = (struct piece_state){
            .at = {NOT_ARRIVED, NONE},
            .next = {NONE, NONE},
            .face = piece,
            .strength = counter->strength,
            .face_down = counter->hidden,
            .facing = counter->facing,
        };
        if (!counter->arrives)
            ot_put(position, piece, PRESENT, counter->start);
    }
}

void ot_start(struct position *position)
{
    const struct setup *setup = setup_of(position);
    struct state *state = state_of(position);
    state->asked = state->ops = NONE;
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        state->votes[seat] = NO_VOTE;
        for (int track = 0; track < setup->tracks.count; track++)
            *track_now(position, track, seat) = setup->tracks.items[track].start;
    }
    set_out_pieces(position);
    for (int card = 0; card < setup->cards.count; card++)
        card_now(position, card)->copies[PILE_DRAW] = setup->cards.items[card].copies;
    for (int objective = 0; objective < setup->objectives.count; objective++)
        *holder_of(position, objective) = setup->objectives.items[objective].seat;
}

struct outcome ot_outcome(const struct position *position)
{
    const bool over = state_of(position)->stage == STAGE_OVER;
    return (struct outcome){over, over ? state_of(position)->winner : NONE};
}

static unsigned seats_to_pass(const struct position *position)
{
    return this_phase(position)->seats & ~position->resigned & ~(unsigned)state_of(position)->passed;
}

int ot_pending(const struct position *position, struct decision decisions[MAX_SEATS])
{
    const struct state *state = state_of(position);
    if (state->errand == ERRAND_RESULT)
        return ot_result_decision(position, &decisions[0]);
    if (state->stage != STAGE_ORDERS || state->errand || !seats_to_pass(position))
        return 0;
    if (!this_phase(position)->secret) {
        const bool lent = state->asked != NONE && !has_resigned(position, state->asked);
        decisions[0] = (struct decision){.seat = lent ? state->asked : __builtin_ctz(seats_to_pass(position)),
                                         .type = DECIDE_TURN};
        return 1;
    }
    int count = 0;
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        const bool sealed = has_passed(position, seat);
        if (this_phase(position)->seats & ~position->resigned & VIEWER(seat))
            decisions[count++] =
                (struct decision){seat, sealed ? DECIDE_SEALED : DECIDE_SECRET, .optional = sealed};
    }
    return count;
}

/* ---- Steps ---- */

static void end_game(struct position *position, int winner)
{
    state_of(position)->stage = STAGE_OVER;
    state_of(position)->winner = winner;
}

static void begin_turn(struct position *position, struct effects *effects)
{
    const struct words *dates = &setup_of(position)->dates;
    struct state *state = state_of(position);
    state->turn++;
    state->phase = state->next_phase = 0;
    state->stage = STAGE_DEAL;
    emit(effects, TELL_TURN, EVERYONE, FACTS(state->turn));
    emit_text(effects, state->turn <= dates->count ? dates->items[state->turn - 1] : "");
    ot_bring_reinforcements(position, effects);
}

static void end_turn(struct position *position, struct effects *effects)
{
    const struct outcome outcome = ot_judge_score(position);
    state_of(position)->stage = STAGE_NEW_TURN;
    if (!outcome.over)
        return;
    SCOPED_ARENA(scratch);
    emit(effects, TELL_SCORE, EVERYONE, NO_FACTS);
    emit_text(effects, ot_scores_in_words(position, &scratch));
    end_game(position, outcome.winner);
}

static void begin_phase(struct position *position, struct effects *effects)
{
    struct state *state = state_of(position);
    if (state->next_phase == setup_of(position)->phases.count) {
        end_turn(position, effects);
        return;
    }
    state->phase = state->next_phase++;
    const struct phase *phase = this_phase(position);
    struct named seats = {0};
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (seats_to_pass(position) & VIEWER(seat))
            seats.items[seats.count++] = seat;
    }
    if (!seats.count || (phase->only_turn && phase->only_turn != state->turn))
        return;
    state->stage = STAGE_ORDERS;
    emit(effects, TELL_PHASE, EVERYONE, FACTS(phase->secret));
    emit_list(effects, seats.items, seats.count);
    emit_text(effects, phase->name ? phase->name : "");
}

/* 1.3: what all who still play have offered, or NO_VOTE. */
static int agreed_result(const struct position *position)
{
    int result = NO_VOTE;
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        const int vote = state_of(position)->votes[seat];
        if (has_resigned(position, seat))
            continue;
        if (vote == NO_VOTE || (result != NO_VOTE && vote != result))
            return NO_VOTE;
        result = vote;
    }
    return result;
}

static void end_phase(struct position *position, struct effects *effects)
{
    struct state *state = state_of(position);
    for (int piece = 0; piece < setup_of(position)->pieces.count; piece++)
        memset(&piece_now(position, piece)->phase, 0, sizeof piece_now(position, piece)->phase);
    ot_forget_rolls(position);
    ot_claim_objectives(position, effects);
    state->passed = 0;
    state->asked = state->ops = NONE;
    state->stage = STAGE_NEW_PHASE;
    if (agreed_result(position) != NO_VOTE)
        end_game(position, agreed_result(position));
}

static void close_orders(struct position *position, struct effects *effects)
{
    if (!this_phase(position)->secret) {
        end_phase(position, effects);
        return;
    }
    /* A step of its own, so that a check stops here and does not open a stand-in's empty orders. */
    emit(effects, TELL_OPENING, EVERYONE, NO_FACTS);
    reveal(effects);
    state_of(position)->stage = STAGE_OPENING;
}

void ot_step(struct position *position, struct effects *effects)
{
    static void (*const errands[])(struct position *, struct effects *) = {
        [ERRAND_ROLL] = ot_roll_dice,
        [ERRAND_DRAW] = ot_draw,
        [ERRAND_TURN_UP] = ot_draw,
        [ERRAND_TAKE] = ot_draw,
        [ERRAND_ODDS] = ot_reckon_odds,
        [ERRAND_BATTLE] = ot_roll_battle,
        [ERRAND_RESULT] = ot_carry_out_result,
    };
    struct state *state = state_of(position);
    if (state->errand) {
        errands[state->errand](position, effects);
    } else if (state->stage == STAGE_NEW_TURN) {
        begin_turn(position, effects);
    } else if (state->stage == STAGE_DEAL) {
        state->stage = ot_deal(position, effects) ? STAGE_NEW_PHASE : STAGE_DEAL;
    } else if (state->stage == STAGE_NEW_PHASE) {
        begin_phase(position, effects);
    } else if (state->stage == STAGE_ORDERS) {
        close_orders(position, effects);
    } else {
        ot_open_secret_orders(position, effects);
        end_phase(position, effects);
    }
}

/* ---- Orders ---- */

void ot_set_errand(const struct action *action, enum errand errand)
{
    state_of(action->position)->errand = (int32_t)errand;
    state_of(action->position)->errand_seat = action->seat;
}

static bool check_still_plays(const struct trial *trial, int slot, const char *rule)
{
    const int other = order_value(trial->order, slot, NONE);
    if (other == NONE || !has_resigned(trial->position, other))
        return true;
    refusal_point(trial->why, slot, NONE);
    return refuse(trial->why, rule, "%s has resigned", seat_name(trial->position, other));
}

bool ot_check_other_seat(const struct trial *trial, int slot, const char *rule)
{
    if (order_value(trial->order, slot, NONE) != trial->seat)
        return check_still_plays(trial, slot, rule);
    refusal_point(trial->why, slot, NONE);
    return refuse(trial->why, rule, "that is your own seat");
}

static bool check_has_own_move(const struct trial *trial)
{
    if (state_of(trial->position)->asked != trial->seat)
        return true;
    refusal_help(trial->why, "write 'pass' to give it back");
    return refuse(trial->why, "1.2", "the move has only been lent to you");
}

bool ot_check_ask(const struct trial *trial)
{
    return check_has_own_move(trial) && ot_check_other_seat(trial, SLOT_SUBJECT, "1.2");
}

bool ot_check_pass_to(const struct trial *trial)
{
    return check_has_own_move(trial) && ot_check_other_seat(trial, SLOT_SUBJECT, "1.1");
}

bool ot_check_end(const struct trial *trial)
{
    return check_still_plays(trial, SLOT_SUBJECT, "1.3");
}

void ot_ask_seat(const struct action *action)
{
    struct state *state = state_of(action->position);
    state->asked = order_value(action->order, SLOT_SUBJECT, NONE);
    ot_forget_rolls(action->position);
    emit(action->effects, TELL_ASKED, EVERYONE, FACTS(action->seat, state->asked));
    emit_text(action->effects, action->order->text ? action->order->text : "");
}

/* 1.3: an offer stands until a seat passes without one. Seats that write at the same time cannot have seen
 * each other's, so there it withdraws only the seat's own. */
static void record_vote(const struct action *action)
{
    struct state *state = state_of(action->position);
    if (action->order->verb == ORDER_END) {
        state->votes[action->seat] = order_value(action->order, SLOT_SUBJECT, NONE);
        emit(action->effects, TELL_VOTE, EVERYONE, FACTS(action->seat, state->votes[action->seat]));
        return;
    }
    for (int seat = 0; seat < action->position->scenario->seat_count; seat++) {
        if (seat == action->seat || !this_phase(action->position)->secret)
            state->votes[seat] = NO_VOTE;
    }
}

void ot_pass(const struct action *action)
{
    struct position *position = action->position;
    struct state *state = state_of(position);
    record_vote(action);
    if (state->asked == action->seat) {
        state->asked = NONE;
        ot_forget_rolls(position);
        return;
    }
    state->passed |= (int32_t)VIEWER(action->seat);
    if (action->order->verb == ORDER_PASS_TO)
        state->next_phase = order_value(action->order, SLOT_SUBJECT, NONE);
    if (this_phase(position)->secret)
        emit(action->effects, TELL_SEALED_ORDERS, EVERYONE, FACTS(action->seat, false));
}
