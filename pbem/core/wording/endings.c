/* Words that close a decision, or keep a card out of it: "that's all", "the default is fine", "no events". */
#include "holds.h"

#include <string.h>

#include "phases.h"

/* "Save Big Bertha for later" must also keep a standing order from playing it. */
struct clause clause_of_cards_named(const struct clause_context *context, const struct frame *frame)
{
    const struct outlook *outlook = context->outlook;
    if (frame->verb->form == FORM_PAST || frame->heading.given || frame->amount != NONE || frame->there ||
        frame->manner_count)
        return (struct clause){0};
    /* "Keep Sabotage, Zeppelins now" */
    int count = frame->count;
    /* What they are kept for changes nothing now. */
    count -= count > 1 && has_key_at(context->sentence, frame->mentions[count - 1].first - 1, "for");
    const int last = frame->mentions[count - 1].end;
    if (count > 1 && last < frame->end && !has_key_at(context->sentence, last, "for,in,until,till"))
        return (struct clause){0};
    struct clause clause = {CLAUSE_LEGAL, .is_idle = true};
    bool is_asked = false;
    for (const struct mention *card = frame->mentions; card < frame->mentions + count; card++) {
        if (card->kind != MENTION_THING || card->role != ROLE_OBJECT)
            return (struct clause){0};
        const char *printed =
            scenario_name(outlook->scenario, outlook->arena, card->name->noun, card->name->value);
        struct order order;
        if (!order_parses(outlook->arena, outlook->scenario, outlook->seat,
                          arena_format(outlook->arena, "play %s", printed), (struct span){0}, &order) ||
            (outlook->last_played && outlook->last_played->terms[0].value == card->name->value))
            return (struct clause){0};
        is_asked |= is_small_question(outlook) && outlook_allows(outlook, &order);
        if (order_parses(outlook->arena, outlook->scenario, outlook->seat,
                         arena_format(outlook->arena, "%s: ask me", printed), (struct span){0}, &order))
            *LIST_ADD(outlook->arena, clause.orders) = order;
    }
    return is_asked ? as_done(context, PAUSE_HOLD) : clause;
}

/* "No events" keeps each that the seat's view lists, as in its hand. */
static struct clause clause_of_kept_cards(const struct clause_context *context)
{
    struct outlook *outlook = context->outlook;
    if (is_small_question(outlook) && outlook_can_give(outlook, "play"))
        return as_done(context, PAUSE_HOLD);
    struct clause clause = {CLAUSE_LEGAL, .is_idle = true};
    outlook_roster(outlook);
    EACH (track, outlook->view->tracks) {
        if (!outlook->game || !after_prefix(track->key, outlook->scenario->seats[outlook->seat]))
            continue;
        EACH (name, outlook->scenario->names) {
            struct order order;
            if (name->printed && strstr(track->value, name->text) &&
                order_parses(outlook->arena, outlook->scenario, outlook->seat,
                             arena_format(outlook->arena, "%s: ask me", name->text), (struct span){0},
                             &order))
                *LIST_ADD(outlook->arena, clause.orders) = order;
        }
    }
    return clause;
}

/* "The default is fine" */
struct clause clause_of_approval(const struct clause_context *context, const struct frame *frame)
{
    const bool is_asked = !context->outlook->game || decision_is_called(context->outlook, "setup,deployment");
    const bool approves = frame->approves || (frame->verb && after_prefix(frame->verb->key, "as"));
    if (!frame->setup || !approves || frame->count || frame->heading.given || frame->amount != NONE ||
        frame->there || (frame->verb && frame_sense(frame) != SENSE_HOLD))
        return (struct clause){0};
    return is_asked ? as_done(context, PAUSE_ENDING) : (struct clause){CLAUSE_LEGAL, .is_idle = true};
}

/* "Roll them" has the attacks that are declared rolled. Elsewhere the dice need no word. */
static struct clause clause_of_dice(const struct clause_context *context)
{
    struct outlook *outlook = context->outlook;
    struct clause clause = {CLAUSE_LEGAL, .is_idle = true};
    struct order order;
    if (order_parses(outlook->arena, outlook->scenario, outlook->seat, "resolve", (struct span){0}, &order) &&
        (!outlook->game || outlook_allows(outlook, &order)))
        *LIST_ADD(outlook->arena, clause.orders) = order;
    return clause;
}

/* After orders for one phase, "no rail" may be said of the next, and then ends both. */
static struct clause clause_of_next_phase(const struct clause_context *context, const struct frame *frame)
{
    struct clause clause = as_done(context, PAUSE_NONE);
    const struct order pass = clause.orders.items[0];
    struct outlook next = outlook_copy(context->outlook->arena, context->outlook);
    outlook_follow(&next, &pass);
    if (!context->outlook->has_orders ||
        !names_the_phase_of(&next, context->sentence, frame->first, frame->end))
        return (struct clause){CLAUSE_PROBLEM, .problem = {"that is not the phase that you are in",
                                                           "to end this one, write: pass", false}};
    *LIST_ADD(next.arena, clause.orders) = pass;
    return clause;
}

struct clause clause_of_ending(const struct clause_context *context, const struct frame *frame,
                               const struct cast *cast)
{
    if (frame->ending->value == ENDING_DICE)
        return clause_of_dice(context);
    /* Where units have orders too, a standing order might yet play the card. */
    if (same_text(frame->ending->key, "nocard") && context->outlook->game &&
        (!context->outlook->sighted || context->outlook->has_orders ||
         outlook_can_give(context->outlook, "move,attack")))
        return (struct clause){0};
    if (frame->ending->value == ENDING_CARDS)
        return clause_of_kept_cards(context);
    /* "Combat: nil" */
    static const struct phrase attack = {WORD_VERB, .value = SENSE_ATTACK, .key = "attack", .means = ATTACKS};
    if (has_key_among(context->sentence, frame->first, frame->first + 1, "cbt,combat,attacks,atks") &&
        has_key_among(context->sentence, frame->end - 1, frame->end, "nil,none"))
        return clause_of_none(
            context, &(struct frame){frame->first, frame->end, .verb = &attack, .amount = NONE}, cast);
    if (frame->ending->value == ENDING_PHASE &&
        !names_the_phase_of(context->outlook, context->sentence, frame->first, frame->end))
        return clause_of_next_phase(context, frame);
    const bool hands_over = frame->ending->value == ENDING_HANDOVER;
    if (!outlook_takes_done(context->outlook) && !hands_over && !context->outlook->has_orders)
        return as_answer(context, frame, cast, "stay,stand,end");
    struct clause clause = as_done(context, hands_over ? PAUSE_HANDOVER : PAUSE_ENDING);
    clause.names_phase = frame->ending->value == ENDING_PHASE;
    /* By itself, "your move" may come from one who thinks that it is not their turn. */
    clause.ends_turn =
        hands_over ? context->outlook->has_orders || context->outlook->has_moved_on || context->before > 0
                   : frame->ending->value == ENDING_TURN ||
                         (has_key_among(context->sentence, frame->first, frame->end, "turn,go,eot") &&
                          !has_key_among(context->sentence, frame->first, frame->end, cues[CUE_PHASE]));
    /* After "That's the lot", "roll them" is to see the dice and go on. */
    if (!hands_over && !clause.ends_turn && context->outlook->game && clause_of_dice(context).orders.count)
        clause.pause = PAUSE_UNLESS;
    return clause;
}
