/* The sequence of play: turns, phases and the end of the game (1.3, 4.1). */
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
            ot_put(position, piece, PRESENT, counter->pool == NONE ? counter->start : IN_POOL);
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

unsigned ot_seats_to_pass(const struct position *position)
{
    return this_phase(position)->seats & ~position->resigned & ~(unsigned)state_of(position)->passed;
}

/* ---- Steps ---- */

static void end_game(struct position *position, int winner)
{
    state_of(position)->stage = STAGE_OVER;
    state_of(position)->winner = winner;
}

void ot_step_new_turn(struct position *position, struct effects *effects)
{
    const struct words *dates = &setup_of(position)->dates;
    struct state *state = state_of(position);
    state->turn++;
    state->phase = state->next_phase = 0;
    state->stage = STAGE_DEAL;
    emit(effects, TELL_TURN, EVERYONE, FACTS(state->turn));
    emit_text(effects, state->turn <= dates->count ? dates->items[state->turn - 1] : "");
    memset(sequel_of(position)->last_ops, 0, sizeof sequel_of(position)->last_ops);
    ot_end_events(position, LASTS_TURN);
    ot_refill_pools(position, effects);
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

void ot_step_deal(struct position *position, struct effects *effects)
{
    state_of(position)->stage = ot_deal(position, effects) ? STAGE_NEW_PHASE : STAGE_DEAL;
}

static unsigned seats_in_scope(const struct position *position, const struct phase *phase)
{
    unsigned seats = 0;
    for (int seat = 0; seat < position->scenario->seat_count; seat++)
        seats |= ot_may_apply(position, phase->when, of_seat(seat)) ? VIEWER(seat) : 0;
    return seats & phase->seats & ~position->resigned;
}

bool ot_phase_comes(const struct position *position, const struct phase *phase)
{
    return (!phase->only_turn || phase->only_turn == state_of(position)->turn) &&
           seats_in_scope(position, phase);
}

static int precedence_of(const struct position *position, const struct phase *phase)
{
    const int seat = __builtin_ctz(phase->seats);
    return phase->order == ORDER_BY_CARDS ? sequel_of(position)->last_ops[seat]
                                          : *track_now(position, phase->order, seat);
}

/* 4.1: in a round whose order is not fixed, the highest of those that are left is next. */
static int take_next_phase(struct position *position)
{
    const struct phase *phases = setup_of(position)->phases.items;
    const int listed = state_of(position)->next_phase++;
    const int first = phases[listed].round_first;
    if (phases[listed].order == ORDER_AS_LISTED)
        return listed;
    int32_t *done = &sequel_of(position)->round_done;
    int next = NONE;
    for (int phase = first; phase < phases[listed].round_end; phase++) {
        if (!((unsigned)*done & VIEWER(phase - first)) &&
            (next == NONE ||
             precedence_of(position, &phases[phase]) > precedence_of(position, &phases[next])))
            next = phase;
    }
    *done = listed + 1 == phases[listed].round_end ? 0 : *done | (int32_t)VIEWER(next - first);
    return next;
}

/* 6.7: partners attack with each other's pieces, so their phases of one round count as one. */
static void forget_attacks(struct position *position)
{
    for (int piece = 0; position->scenario->team_count && piece < setup_of(position)->pieces.count; piece++)
        piece_sequel(position, piece)->attacked_by = piece_now(position, piece)->phase.fought[ATTACKER] = 0;
}

static void begin_phase(struct position *position, struct effects *effects)
{
    struct state *state = state_of(position);
    const struct phase *phase = this_phase(position);
    const unsigned taking_part = seats_in_scope(position, phase);
    struct id_list seats = {0};
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (taking_part & VIEWER(seat)) {
            id_list_add(&seats, seat);
            ot_call_script(position, phase->script, seat);
        }
    }
    emit(effects, TELL_PHASE, EVERYONE, FACTS(phase->secret));
    emit_list(effects, seats.items, seats.count);
    emit_text(effects, phase->name ? phase->name : "");
    ot_look_everywhere(position, effects);
    state->stage = STAGE_ORDERS;
    sequel_of(position)->left_out = (int32_t)(phase->seats & ~position->resigned & ~taking_part);
    state->passed = phase->asks ? sequel_of(position)->left_out : (int32_t)phase->seats;
    if (phase->ops == OPS_EARLIER)
        state->ops = sequel_of(position)->last_ops[seats.items[0]];
}

void ot_step_new_phase(struct position *position, struct effects *effects)
{
    struct state *state = state_of(position);
    const struct setup *setup = setup_of(position);
    if (state->next_phase == setup->phases.count) {
        end_turn(position, effects);
        return;
    }
    if (state->next_phase == setup->phases.items[state->next_phase].round_first)
        forget_attacks(position);
    state->phase = take_next_phase(position);
    if (ot_phase_comes(position, this_phase(position)))
        begin_phase(position, effects);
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

static void rest_piece(struct position *position, int piece)
{
    struct piece_state *now = piece_now(position, piece);
    const bool has_attacked = now->phase.fought[ATTACKER];
    memset(&now->phase, 0, sizeof now->phase);
    now->phase.fought[ATTACKER] = has_attacked && position->scenario->team_count;
    if (setup_of(position)->has_piece_sequels)
        piece_sequel(position, piece)->paid_for = 0;
}

static void end_phase(struct position *position, struct effects *effects)
{
    struct state *state = state_of(position);
    struct sequel *sequel = sequel_of(position);
    for (int piece = 0; piece < setup_of(position)->pieces.count; piece++)
        rest_piece(position, piece);
    memset(sequel->cards_played, 0, sizeof sequel->cards_played);
    memset(&sequel->declared, 0, sizeof sequel->declared);
    sequel->left_out = 0;
    ot_return_battle_cards(position, effects);
    ot_end_events(position, LASTS_PHASE);
    ot_look_everywhere(position, effects);
    ot_forget_rolls(position);
    ot_claim_objectives(position, effects);
    state->passed = 0;
    state->asked = state->ops = NONE;
    state->stage = STAGE_NEW_PHASE;
    if (agreed_result(position) != NO_VOTE)
        end_game(position, agreed_result(position));
}

void ot_step_orders(struct position *position, struct effects *effects)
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

void ot_step_opening(struct position *position, struct effects *effects)
{
    ot_open_secret_orders(position, effects);
    end_phase(position, effects);
}

void ot_set_task(const struct action *action, enum task task)
{
    state_of(action->position)->task = (int32_t)task;
    state_of(action->position)->task_seat = action->seat;
}
