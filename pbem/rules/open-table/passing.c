/* Having the move: what a seat is asked, and how it lends the move or passes it on (1.1 to 1.3). */
#include "rules.h"

#include "pbem/core/orders/choices.h"

/* ---- The question ---- */

static void add_ops(struct text *text, const struct position *position)
{
    static const char *const buys[] = {
        [BUYS_AN_ORDER] = "a move or an attack",
        [BUYS_A_PLACE] = "the moves, or the attacks, of the pieces in one place",
        [BUYS_A_PIECE] = "one piece its move or its attack",
    };
    const struct phase *phase = this_phase(position);
    const int ops = state_of(position)->ops;
    if (phase->ops && ops == NONE)
        text_format(text, "Play one card; each of its ops buys %s. ", buys[phase->op_buys]);
    else if (phase->ops && phase->op_buys == BUYS_AN_ORDER)
        text_format(text, "You have %d op%s left. ", ops, plural(ops));
    else if (phase->ops)
        text_format(text, "You have %d op%s left; each buys %s. ", ops, plural(ops), buys[phase->op_buys]);
}

const struct phase *ot_next_phase_of(const struct position *position, int seat)
{
    const struct setup *setup = setup_of(position);
    for (int index = state_of(position)->next_phase; index < setup->phases.count; index++) {
        const struct phase *next = &setup->phases.items[index];
        if (next->order != ORDER_AS_LISTED ||
            (next->when && (next->when->tracks.count || next->when->cards.count)))
            return NULL;
        if (ot_phase_comes(position, next) || !played_with(position, REFORM_AS_MEANT))
            return next->seats == VIEWER(seat) && next->name && next->asks ? next : NULL;
    }
    return NULL;
}

static const char *prompt_for_turn(const struct position *position, int seat, struct arena *arena)
{
    const struct phase *phase = this_phase(position);
    if (state_of(position)->asked == seat)
        return arena_format(
            arena, "You have been asked to act in the turn of %s. Write 'pass' to give the move back.",
            seat_name(position, __builtin_ctz(phase->seats)));
    struct text text = {.arena = arena};
    text_format(&text, "It is your %s%s. ", phase->name ? "phase: " : "turn", phase->name ? phase->name : "");
    add_ops(&text, position);
    if (phase->allows[MAY_ATTACK] && ot_must_declare(position, seat))
        text_add(
            &text,
            "Declare all your attacks. Then 'pass' rolls them and ends the phase; or write 'resolve', to see "
            "the dice and go on.");
    else
        text_add(&text,
                 "Your lines are carried out in order, dice and all. End with 'pass'; or leave that out, "
                 "to see the dice and go on.");
    if (ot_next_phase_of(position, seat))
        text_format(&text, " Your phase %s is next, and its orders may follow.",
                    ot_next_phase_of(position, seat)->name);
    return text_string(&text);
}

uint64_t ot_verbs_left_off_form(const struct position *position, int seat)
{
    const struct setup *setup = setup_of(position);
    const int rare =
        RARE | (setup->pieces.count ? RARE_WITH_PIECES : 0) | (has_spaces(setup) ? RARE_WITH_SPACES : 0);
    uint64_t verbs = 0;
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        if ((ot_verbs[verb].trait & rare) || !ot_phase_allows(position, verb) ||
            ot_is_forbidden(position, verb, of_seat(seat)))
            verbs |= VERB_BIT(verb);
    }
    if (sequel_of(position)->declared.closed)
        verbs |= VERB_BIT(ORDER_ATTACK) | (sequel_of(position)->declared.left ? 0 : VERB_BIT(ORDER_RESOLVE));
    return verbs;
}

/* For a phase that is not for all pieces, as one of trains. */
static void list_movers(struct question *question)
{
    const struct position *position = question->position;
    const struct scope *when = this_phase(position)->when;
    if (!when || !asks_of_pieces(when) || !ot_phase_allows(position, ORDER_MOVE))
        return;
    const struct value_list pieces = question_choices(question, order_of(ORDER_MOVE), SLOT_SUBJECT);
    if (pieces.count)
        question_add_line(question, "These can move in this phase: %s",
                          value_names(position->scenario, question->arena, NOUN_PIECE, &pieces, "and"));
}

void ot_ask_turn(struct question *question)
{
    question->prompt = prompt_for_turn(question->position, question->seat, question->arena);
    question->idle_verbs = ot_verbs_left_off_form(question->position, question->seat);
    ot_list_cards(question);
    list_movers(question);
    ot_list_attacks(question);
    ot_list_placings(question);
    ot_list_replacements(question);
}

/* ---- Orders ---- */

static bool check_still_plays(const struct trial *trial, int slot, const char *rule)
{
    const int other = order_value(trial->order, slot, NONE);
    if (other == NONE || !has_resigned(trial->position, other))
        return true;
    return refuse_value(trial->why, slot, NONE, rule, "%s has resigned", seat_name(trial->position, other));
}

bool ot_check_other_seat(const struct trial *trial, int slot, const char *rule)
{
    if (order_value(trial->order, slot, NONE) != trial->seat)
        return check_still_plays(trial, slot, rule);
    return refuse_value(trial->why, slot, NONE, rule, "that is your own seat");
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

/* 6.4 */
bool ot_check_pass(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int piece = state_of(position)->task ? NONE : ot_overstacked_piece(position, trial->seat);
    if (piece == NONE)
        return true;
    const int limit = ot_rule_for(position, RULE_STACKING, piece);
    refusal_depends_on_others(trial->why);
    refusal_help(trial->why, "first move one of them on, or write: eliminate %s",
                 counter_of(position, piece)->name);
    return refuse(trial->why, "6.4", "the phase cannot end with more than %d piece%s of %s at %s", limit,
                  plural(limit), ot_side_name(position, trial->seat),
                  ot_place_name(setup_of(position), place_of(position, piece)).text);
}

bool ot_check_pass_to(const struct trial *trial)
{
    return check_has_own_move(trial) && ot_check_other_seat(trial, SLOT_SUBJECT, "1.1") &&
           ot_check_pass(trial);
}

/* A team's win is offered in the name of the first of its seats that still plays. */
static int winner_offered(const struct position *position, const struct order *order)
{
    const int team = order_value(order, SLOT_OBJECT, NONE);
    const int seat = team == NONE ? order_value(order, SLOT_SUBJECT, NONE)
                                  : __builtin_ctz(position->scenario->teams[team].seats);
    return seat == NONE ? NONE : ot_first_still_playing(position, seat);
}

bool ot_check_end(const struct trial *trial)
{
    if (trial->order->count > 1)
        return refuse(trial->why, "1.3", "name one winner: a seat, or a team");
    if (order_value(trial->order, SLOT_OBJECT, NONE) != NONE &&
        winner_offered(trial->position, trial->order) == NONE)
        return refuse_value(trial->why, SLOT_OBJECT, NONE, "1.3", "all of that team have resigned");
    return check_still_plays(trial, SLOT_SUBJECT, "1.3") && ot_check_pass(trial);
}

void ot_apply_ask(const struct action *action)
{
    struct state *state = state_of(action->position);
    state->asked = order_value(action->order, SLOT_SUBJECT, NONE);
    ot_forget_rolls(action->position);
    emit(action->effects, TELL_ASKED, EVERYONE, FACTS(action->seat, state->asked));
    emit_text(action->effects, action->order->text ? action->order->text : "");
}

static void give_up_move(const struct action *action)
{
    struct position *position = action->position;
    struct state *state = state_of(position);
    if (state->asked == action->seat) {
        state->asked = NONE;
        ot_forget_rolls(position);
        return;
    }
    state->passed |= (int32_t)VIEWER(action->seat);
    if (this_phase(position)->secret)
        emit(action->effects, TELL_SEALED_ORDERS, EVERYONE, FACTS(action->seat, false));
}

/* 1.3: an offer stands until a seat passes without one. Seats that write at the same time cannot have seen
 * each other's, so there it withdraws only the seat's own. */
void ot_apply_pass(const struct action *action)
{
    if (state_of(action->position)->task == TASK_BATTLE_CARD) {
        state_of(action->position)->task = TASK_ODDS;
        return;
    }
    int32_t *idle_passes = &sequel_of(action->position)->idle_passes;
    *idle_passes =
        ot_has_nothing_to_order(action->position, action->seat) ? lesser(*idle_passes + 1, LARGEST) : 0;
    for (int seat = 0; seat < action->position->scenario->seat_count; seat++) {
        if (seat == action->seat || !this_phase(action->position)->secret)
            state_of(action->position)->votes[seat] = NO_VOTE;
    }
    give_up_move(action);
}

void ot_apply_pass_to(const struct action *action)
{
    ot_apply_pass(action);
    state_of(action->position)->next_phase = order_value(action->order, SLOT_SUBJECT, NONE);
}

void ot_apply_end(const struct action *action)
{
    const int winner = winner_offered(action->position, action->order);
    state_of(action->position)->votes[action->seat] = winner;
    emit(action->effects, TELL_VOTE, EVERYONE, FACTS(action->seat, winner));
    give_up_move(action);
}
