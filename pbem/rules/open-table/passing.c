/* Having the move: what a seat is asked, and how it lends the move or passes it on (1.1 to 1.3). */
#include "rules.h"

/* ---- The question ---- */

static const char *prompt_for_turn(const struct position *position, int seat, struct arena *arena)
{
    const struct phase *phase = this_phase(position);
    const struct state *state = state_of(position);
    if (state->asked == seat)
        return arena_format(
            arena, "You have been asked to act in the turn of %s. Write 'pass' to give the move back.",
            seat_name(position, __builtin_ctz(phase->seats)));
    struct text text = {.arena = arena};
    text_format(&text, "It is your %s%s. ", phase->name ? "phase: " : "turn", phase->name ? phase->name : "");
    if (phase->ops && state->ops == NONE)
        text_add(&text, "Play one card; each of its ops buys a move or an attack. ");
    else if (phase->ops)
        text_format(&text, "You have %d op%s left. ", state->ops, plural(state->ops));
    text_add(&text, "Your lines are carried out in order, dice and all. End with 'pass'; or leave that out, "
                    "to see the dice and go on.");
    if (state->next_phase < setup_of(position)->phases.count &&
        setup_of(position)->phases.items[state->next_phase].seats == VIEWER(seat) && phase->name)
        text_format(&text, " Your phase %s is next, and its orders may follow.",
                    setup_of(position)->phases.items[state->next_phase].name);
    return text_string(&text);
}

uint64_t ot_verbs_left_off_form(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    const int rare =
        RARE | (setup->pieces.count ? RARE_WITH_PIECES : 0) | (has_spaces(setup) ? RARE_WITH_SPACES : 0);
    uint64_t verbs = 0;
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        if ((ot_verbs[verb].trait & rare) || !ot_phase_allows(position, verb))
            verbs |= VERB_BIT(verb);
    }
    return verbs;
}

void ot_ask_turn(struct question *question)
{
    question->prompt = prompt_for_turn(question->position, question->seat, question->arena);
    question->idle_verbs = ot_verbs_left_off_form(question->position);
    ot_list_cards(question);
    ot_list_attacks(question);
    ot_list_placings(question);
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

bool ot_check_pass_to(const struct trial *trial)
{
    return check_has_own_move(trial) && ot_check_other_seat(trial, SLOT_SUBJECT, "1.1");
}

bool ot_check_end(const struct trial *trial)
{
    return check_still_plays(trial, SLOT_SUBJECT, "1.3");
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
    const int winner = order_value(action->order, SLOT_SUBJECT, NONE);
    state_of(action->position)->votes[action->seat] = winner;
    emit(action->effects, TELL_VOTE, EVERYONE, FACTS(action->seat, winner));
    give_up_move(action);
}
