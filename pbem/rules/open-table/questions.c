/* Each decision in words, for the form. */
#include "rules.h"

enum { ATTACKS_OFFERED = 12 };

/* The form keeps to the orders that most turns need; the report lists them all. */
static const uint64_t SELDOM_NEEDED = VERB_BIT(ORDER_LOOK_UP_IF) | VERB_BIT(ORDER_REROLL_IF) |
                                      VERB_BIT(ORDER_UNMARK) | VERB_BIT(ORDER_FACE) | VERB_BIT(ORDER_HIDE) |
                                      VERB_BIT(ORDER_SHOW) | VERB_BIT(ORDER_GIVE) | VERB_BIT(ORDER_TAKE) |
                                      VERB_BIT(ORDER_RETURN) | VERB_BIT(ORDER_TURN_UP) | VERB_BIT(ORDER_SET) |
                                      VERB_BIT(ORDER_PASS_TO) | VERB_BIT(ORDER_RESTORE);
static const uint64_t SELDOM_NEEDED_WITH_PIECES =
    VERB_BIT(ORDER_ROLL_IF) | VERB_BIT(ORDER_REROLL) | VERB_BIT(ORDER_ROLL_SECRETLY) | VERB_BIT(ORDER_OPEN) |
    VERB_BIT(ORDER_MARK) | VERB_BIT(ORDER_ELIMINATE) | VERB_BIT(ORDER_SHUFFLE) | VERB_BIT(ORDER_REVEAL) |
    VERB_BIT(ORDER_ADVANCE) | VERB_BIT(ORDER_RETREAT) | VERB_BIT(ORDER_END);

static void offer_cards(const struct position *position, int seat, struct question *question)
{
    const struct setup *setup = setup_of(position);
    for (int id = 0; id < setup->cards.count; id++) {
        const struct card *card = &setup->cards.items[id];
        if (card_now(position, id)->copies[seat])
            question_add_line(
                question, "play %s%s%s%s", card->name,
                card->ops ? arena_format(question->arena, "  (%d op%s)", card->ops, plural(card->ops)) : "",
                card->text ? "  " : "", card->text ? card->text : "");
    }
}

static void offer_attacks(const struct position *position, int seat, struct question *question)
{
    const struct setup *setup = setup_of(position);
    struct named targets = {0};
    for (int piece = 0; piece < setup->pieces.count && targets.count < ATTACKS_OFFERED; piece++) {
        const int place = place_of(position, piece);
        if (place < 0 || ot_enemy_in(position, seat, place) != piece ||
            (setup->rules.one_attack && piece_now(position, piece)->phase.fought[DEFENDER]))
            continue;
        const struct named attackers = ot_attackers_beside(position, seat, place);
        if (!attackers.count)
            continue;
        targets.items[targets.count++] = place;
        const struct named defenders = ot_defenders_at(position, seat, place);
        question_add_line(question, "attack %s with %s",
                          ot_has_two_enemies(position, seat, place)
                              ? ot_piece_list(question->arena, setup, &defenders)
                              : ot_place_name(setup, place).text,
                          ot_piece_list(question->arena, setup, &attackers));
    }
}

static void offer_placings(const struct position *position, int seat, struct question *question)
{
    struct named waiting = {0};
    for (int piece = 0; piece < setup_of(position)->pieces.count && waiting.count < ORDER_MAX_TERMS;
         piece++) {
        if (owner_of(position, piece) == seat && place_of(position, piece) == OFF_MAP)
            waiting.items[waiting.count++] = piece;
    }
    if (waiting.count)
        question_add_line(question, "Waiting for you to place them: %s",
                          ot_piece_list(question->arena, setup_of(position), &waiting));
}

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

static void ask_for_orders(const struct position *position, const struct decision *decision,
                           struct question *question)
{
    const struct setup *setup = setup_of(position);
    const int seat = decision->seat;
    if (decision->type == DECIDE_TURN)
        question->prompt = prompt_for_turn(position, seat, question->arena);
    else if (decision->type == DECIDE_SECRET)
        question->prompt = arena_format(
            question->arena,
            "%s: write your secret orders, and seal them with 'pass'. They are opened when all have done so.",
            this_phase(position)->name);
    else
        question->prompt = "Your secret orders are sealed, and nothing is asked of you. Until they are "
                           "opened, new ones replace them all; end those with 'pass' too.";
    question->idle_verbs = SELDOM_NEEDED | (setup->pieces.count ? SELDOM_NEEDED_WITH_PIECES : 0) |
                           (has_spaces(setup) ? VERB_BIT(ORDER_ATTACK_PIECES) : 0);
    for (int verb = 0; verb < VERB_COUNT; verb++)
        question->idle_verbs |= ot_phase_allows(position, verb) ? 0 : VERB_BIT(verb);
    if (ot_phase_allows(position, ORDER_PLAY) && state_of(position)->ops == NONE)
        offer_cards(position, seat, question);
    if (decision->type == DECIDE_TURN && has_spaces(setup) && ot_phase_allows(position, ORDER_ATTACK))
        offer_attacks(position, seat, question);
    if (decision->type == DECIDE_TURN && has_map(setup))
        offer_placings(position, seat, question);
}

void ot_ask(const struct position *position, const struct decision *decision, struct question *question)
{
    if (decision->type != DECIDE_LOSSES && decision->type != DECIDE_RETREAT) {
        ask_for_orders(position, decision, question);
        return;
    }
    const struct setup *setup = setup_of(position);
    const struct force *force = ot_force_at_issue(position);
    question->prompt =
        decision->type == DECIDE_LOSSES
            ? arena_format(question->arena, "The battle costs you %d step%s. Name a piece for each.",
                           force->losses, plural(force->losses))
            : "These pieces must retreat. Say where each goes.";
    for (int i = 0; i < force->count; i++) {
        const char *name = counter_of(position, force->pieces[i])->name;
        if (decision->type == DECIDE_LOSSES) {
            question_add_line(question, "reduce %s", name);
        } else {
            const struct named places = ot_retreats(position, force->pieces[i]);
            question_add_line(question, "retreat %s to %s", name,
                              ot_place_list(question->arena, setup, &places));
        }
    }
}
