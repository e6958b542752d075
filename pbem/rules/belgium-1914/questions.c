/* Each decision in words, with its legal choices. */
#include "rules.h"

/* ---- Events ---- */

static const char *effect_of(const struct setup *setup, enum event_chit chit, struct arena *arena)
{
    switch (chit) {
    case BIG_BERTHA:
        return "the fort loses a step";
    case ZEPPELINS:
        return setup->zeppelins_last_the_turn ? "+1 on your dice for the rest of the turn"
                                              : "+1 on your dice for a battle";
    case SABOTAGE:
        return arena_format(arena, "-%d movement in this activation", setup->sabotage_penalty);
    default:
        return arena_format(arena, "+%d movement for the moves after it", setup->march_bonus);
    }
}

static void offer_chits(const struct position *position, int seat, struct question *question)
{
    for (enum event_chit chit = 0; chit < EVENT_CHIT_COUNT; chit++) {
        if (b14_chit_owner(chit) != seat)
            continue;
        const char *effect = effect_of(setup_of(position), chit, question->arena);
        if (chit == BIG_BERTHA && state_of(position)->phase == PHASE_ORDERS && b14_holds(position, chit))
            question_offer(question, "play Big Bertha at FORT  (once you have units there: %s)", effect);
        else if (b14_may_play(position, chit))
            question_offer(question, "play %s  (%s)", b14_chit_name(chit), effect);
    }
}

static void ask_events(const struct position *position, int seat, struct question *question)
{
    if (seat == ENTENTE)
        question->prompt = arena_format(question->arena, "The %s is about to move. Do you play Sabotage?",
                                        b14_active_name(position));
    else
        question->prompt =
            arena_format(question->arena, "The dice are about to fall at %s. Do you play an event?",
                         box_name(position, state_of(position)->battle.box));
    offer_chits(position, seat, question);
    question_offer(question, "done  (keep what you hold)");
}

/* ---- Activations ---- */

static void offer_moves(const struct position *position, struct question *question)
{
    const struct setup *setup = setup_of(position);
    for (unit_set left = b14_movers(position); left;) {
        const int first = first_unit(left);
        const int box = box_of(position, first);
        const unit_set alike = b14_in_box(position, left & setup->of_arm[setup->units[first].arm], box);
        const char *names = b14_unit_names(position, question->arena, alike, NULL);
        const char *destinations = b14_destinations(position, question->arena, first);
        if (destinations)
            question_offer(question, "%s at %s can reach %s", names, box_name(position, box), destinations);
        else
            question_offer(question, "%s at %s cannot move", names, box_name(position, box));
        left &= ~alike;
    }
}

static void offer_forts(const struct position *position, struct question *question)
{
    const struct setup *setup = setup_of(position);
    for (int fort = 0; fort < setup->fort_count; fort++) {
        const int box = setup->forts[fort].box;
        if (b14_may_fire(position, box, FIRE_WITH_UNITS, NULL))
            question_offer(question, "fire %s with units  (its garrison stays to fight, and both sides roll)",
                           box_name(position, box));
        if (b14_may_fire(position, box, FIRE_ALONE, NULL))
            question_offer(question, "fire %s alone  (no unit acts; the Germans roll only with Big Bertha)",
                           box_name(position, box));
    }
}

/* A verb whose offer adds no choice is left off the form. */
static void idle_unless_offered(struct question *question, int verb, int choices_before)
{
    if (question->choices.count == choices_before)
        question->idle_verbs |= VERB_BIT(verb);
}

static const char *atrocity_warning(const struct position *position, struct arena *arena)
{
    const struct setup *setup = setup_of(position);
    return arena_format(
        arena,
        "A late army that moves or fights commits an atrocity on a roll of %d or more; you have "
        "%d, and %d lose the game.",
        setup->atrocity_on, state_of(position)->atrocities, setup->atrocity_limit);
}

static void ask_activation(const struct position *position, int seat, struct question *question)
{
    struct text prompt = {.arena = question->arena};
    text_format(
        &prompt,
        "Give the %s its orders. Each unit may move once, and fights wherever it ends with the enemy.",
        b14_active_name(position));
    int battles[MAX_BOXES];
    const int count = b14_list_battles(position, battles);
    if (count > 0)
        text_format(&prompt, " As it stands, it will fight at %s.",
                    b14_box_names(position, question->arena, battles, count, "and"));
    if (state_of(position)->activation.sabotaged)
        text_format(&prompt, " Sabotage takes %d from its movement.", setup_of(position)->sabotage_penalty);
    if (b14_is_late_activation(position))
        text_format(&prompt, " %s", atrocity_warning(position, question->arena));
    question->prompt = text_string(&prompt);

    offer_moves(position, question);
    int choices = question->choices.count;
    offer_forts(position, question);
    idle_unless_offered(question, ORDER_FIRE, choices);
    choices = question->choices.count;
    offer_chits(position, seat, question);
    idle_unless_offered(question, ORDER_PLAY, choices);
    if (b14_check_rest(position, NULL))
        question_offer(question, "rest  (neither move nor fight, and risk nothing)");
    else
        question->idle_verbs |= VERB_BIT(ORDER_REST);
    question_offer(question, "done  (move nothing more)");
}

static void ask_late(const struct position *position, struct question *question)
{
    const struct setup *setup = setup_of(position);
    question->prompt =
        arena_format(question->arena, "The turn is ending. Do you activate an army that has not acted? %s",
                     atrocity_warning(position, question->arena));
    for (int army = 0; army < setup->army_count; army++) {
        if (b14_may_activate_late(position, army))
            question_offer(question, "activate %s  (its moves may follow)", setup->armies[army].name);
    }
    question_offer(question, "end turn");
}

/* ---- Battles ---- */

static void ask_losses(const struct position *position, int seat, struct question *question)
{
    const struct state *state = state_of(position);
    const int owed = state->battle.losses_owed[seat];
    question->prompt =
        arena_format(question->arena, "You must lose %d step%s at %s. Name a unit once for each step.", owed,
                     plural(owed), box_name(position, state->battle.box));
    EACH_UNIT (unit, b14_stack(position, seat, state->battle.box)) {
        const int steps = state->units[unit].steps;
        question_offer(question, "%s has %d step%s, and hits on %d", setup_of(position)->units[unit].name,
                       steps, plural(steps), hits_on(position, unit));
    }
}

static void offer_exits(const struct position *position, const struct retreat *retreat,
                        struct question *question)
{
    bool offered[MAX_BOXES] = {0};
    EACH_UNIT (unit, retreat->units) {
        struct exits exits;
        b14_find_exits(position, unit, &exits);
        for (int i = 0; i < exits.count; i++) {
            const int to = exits.to[i];
            if (offered[to])
                continue;
            offered[to] = true;
            const unit_set able = b14_able_to_retreat(position, retreat->units, to);
            const char *toll = exits.cut_off ? arena_format(question->arena, "  (through %s, at a step each)",
                                                            box_name(position, exits.through[i]))
                                             : "";
            question_offer(question, "retreat %s to %s%s",
                           b14_unit_names(position, question->arena, able,
                                          count_units(able) > retreat->needed ? "or" : NULL),
                           box_name(position, to), toll);
        }
    }
}

static void ask_retreat(const struct position *position, struct question *question)
{
    const struct retreat retreat = b14_current_retreat(position);
    const char *box = box_name(position, retreat.box);
    if (retreat.displaced)
        question->prompt = arena_format(
            question->arena, "A retreat has overfilled %s. Send away %d of the units that were there.", box,
            retreat.needed);
    else
        question->prompt = arena_format(
            question->arena, "You are beaten at %s. Where do your units go? They may split up.", box);
    offer_exits(position, &retreat, question);
    if (retreat.may_stay)
        question_offer(question, "stay  (keeps %s at %s)",
                       b14_unit_names(position, question->arena, retreat.may_stay, "and"), box);
    else
        question->idle_verbs |= VERB_BIT(ORDER_STAY);
}

void b14_ask(const struct position *position, const struct decision *decision, struct question *question)
{
    switch (decision->type) {
    case DECIDE_EVENTS:
        ask_events(position, decision->seat, question);
        break;
    case DECIDE_LOSSES:
        ask_losses(position, decision->seat, question);
        break;
    case DECIDE_RETREAT:
        ask_retreat(position, question);
        break;
    case DECIDE_LATE:
        ask_late(position, question);
        break;
    default:
        ask_activation(position, decision->seat, question);
        break;
    }
}
