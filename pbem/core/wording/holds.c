/* Units that are to do nothing: "Cav3 stays put". */
#include "holds.h"

#include "bearings.h"
#include "descriptions.h"

struct clause as_done(const struct clause_context *context, enum pause pause)
{
    const struct outlook *outlook = context->outlook;
    struct clause clause = {CLAUSE_LEGAL, .pause = pause, .sense = SENSE_HOLD};
    order_parses(outlook->arena, outlook->scenario, outlook->seat, "done", (struct span){0},
                 LIST_ADD(outlook->arena, clause.orders));
    return clause;
}

/* A question that must be answered may have its own word for doing nothing, such as `stay` or `stand`. */
struct clause as_answer(const struct clause_context *context, const struct frame *frame,
                        const struct cast *cast, const char *heads)
{
    struct outlook *outlook = context->outlook;
    /* Such words do not answer a question that their writer has not seen. */
    if (outlook->has_moved_on && !outlook->has_orders && cast->goals.count)
        return (struct clause){0};
    if (outlook->has_moved_on && !outlook->has_orders)
        return cast->actors.count && order_is_a(outlook->scenario, outlook->last_order, "retreat,withdraw")
                   ? clause_of_held_units(context, cast)
                   : as_done(context, PAUSE_ENDING);
    for (int verb = 0; verb < outlook->scenario->rules->verb_count; verb++) {
        if (outlook->scenario->rules->verbs[verb].kind != VERB_PLAY || !outlook_takes(outlook, verb) ||
            head_tier(outlook->scenario, verb, heads) == NONE)
            continue;
        struct fitting fitting = {frame,      *cast,    verb, shape_of(outlook->scenario, verb),
                                  SENSE_HOLD, .tier = 0};
        if (fitting.shape.goal ||
            (frame->manner_count &&
             key_index(&fitting.shape.pattern->elements.items[fitting.shape.pattern->elements.count - 1],
                       frame->manners[0]) == NONE))
            continue;
        fitting.shape.actor =
            cast->actors.count == 1 && cast->actors.items[0]->name ? fitting.shape.actor : NULL;
        const struct candidates candidates = candidates_of(context, &fitting);
        if (!candidates.list.count)
            return (struct clause){CLAUSE_PROBLEM, .problem = candidates.problem};
        return (struct clause){standing_of(outlook, &candidates.list.items[0].orders),
                               .orders = candidates.list.items[0].orders, .sense = SENSE_HOLD};
    }
    struct clause refused = as_done(context, PAUSE_NONE);
    refused.standing = CLAUSE_ILLEGAL;
    return frame->manner_count ? (struct clause){0} : refused;
}

const struct clause ATTACK_STANDS = {CLAUSE_PROBLEM,
                                     .problem = {"an attack is declared already, and cannot be called off",
                                                 "to roll it and end the phase, write: pass", true}};

bool attack_stands(const struct outlook *outlook)
{
    return !outlook->has_orders && !outlook->has_moved_on && outlook_can_give(outlook, "resolve");
}

bool decision_is_called(const struct outlook *outlook, const char *names)
{
    return outlook->sighted &&
           tier_in(names, outlook->scenario->rules->decisions[outlook->decision.type].name) != NONE;
}

static bool says_only_hold(const struct clause_context *context, const struct frame *frame,
                           const struct cast *cast)
{
    const bool transitive = is_cue(frame->verb->key, CUE_KEEPS);
    if (transitive &&
        (!cast->actors.count || cast->actors.items[0]->role != ROLE_OBJECT || cast->goal_role == ROLE_OBJECT))
        return false;
    if ((!cast->actors.count && same_text(frame->verb->key, "pass")) ||
        is_cue(frame->verb->key, CUE_KEEPS_CARD))
        return false;
    /* "Wait" and "hold on" are talk. */
    const bool is_talk = is_cue(frame->verb->key, CUE_TALK) ||
                         (frame->has_filler && !frame->pronoun && same_text(frame->verb->key, "hold"));
    if (!cast->actors.count && !cast->goals.count && !context->may_inherit &&
        (is_talk || frame->verb->form == FORM_PAST))
        return false;
    return (!frame->there || cast->actors.count ||
            (context->may_inherit &&
             context->outlook->last_goal_noun == place_noun(context->outlook->scenario))) &&
           !frame->heading.given && !frame->facing.given && frame->amount == NONE && !frame->measure &&
           !frame->from && !cast->via.count && !cast->things.count && !cast->faces &&
           cast->goals.count <= 1 &&
           (!cast->goals.count || (cast->goals.items[0]->kind == MENTION_PLACE &&
                                   (cast->goal_role == ROLE_OBJECT || cast->goal_role == ROLE_AT)));
}

/* Troops are known by their general's name. */
static void leave_troops_of(struct outlook *outlook, const struct member *general, struct clause *clause)
{
    if (!is_a_general(general->piece) || !general->piece->group ||
        !after_prefix(general->piece->group, general->piece->name))
        return;
    EACH (member, *outlook_roster(outlook)) {
        if (member->unit != NONE && same_text(member->piece->group, general->piece->group))
            *LIST_ADD(outlook->arena, clause->left) = member->unit;
    }
}

struct clause clause_of_held_units(const struct clause_context *context, const struct cast *cast)
{
    struct outlook *outlook = context->outlook;
    struct clause clause = as_done(context, PAUSE_HOLD);
    bool concerns_decision = !cast->actors.count || outlook->has_orders;
    for (int i = 0; i < cast->actors.count; i++) {
        const struct mention everyone = {.first = cast->actors.items[i]->first,
                                         .end = cast->actors.items[i]->end,
                                         .words = WORD_BIT(WORD_ALL),
                                         .plural = true};
        const bool has_no_antecedent =
            cast->actors.items[i]->words == WORD_BIT(WORD_THEM) && !outlook->last_actors.count &&
            (decision_is_called(outlook, "setup,deployment") ||
             (cast->actors.items[i]->role == ROLE_SUBJECT &&
              has_key_among(context->sentence, everyone.first - 1, everyone.first, "let")));
        const struct mention *mention = has_no_antecedent ? &everyone : cast->actors.items[i];
        const struct call call = {{{mention}, 1},
                                  cast->excepts,
                                  cast->goals.count ? cast->goals.items[0]->name : NULL,
                                  .is_able = NULL};
        const struct party party = party_of(outlook, context->sentence, &call);
        if (side_of(outlook, mention) == SIDE_OTHER)
            return (struct clause){0};
        if (party.problem.message)
            return (struct clause){CLAUSE_PROBLEM, .problem = party.problem};
        clause.excepted = party.excepted;
        concerns_decision |= !mention->name && !mention->label && !mention->arm && !mention->where;
        const bool is_a_command = goes_by_a_generals_name(outlook, mention);
        EACH (unit, party.units) {
            /* "Nash to Dilworth. Washington stays put.", where Nash is of his command. */
            if (is_a_command && (outlook->marks[*unit] & MARK_ORDERED) &&
                !is_a_general(outlook_member(outlook, *unit)->piece))
                continue;
            concerns_decision = concerns_decision || could_act(outlook, *unit);
            *LIST_ADD(outlook->arena, clause.left) = *unit;
            if (party.units.count == 1 && !mention->plural) {
                *LIST_ADD(outlook->arena, clause.held) = *unit;
                leave_troops_of(outlook, outlook_member(outlook, *unit), &clause);
            }
        }
    }
    clause.inherits = !cast->actors.count && context->may_inherit;
    /* That another army holds says nothing of this one. */
    if (!concerns_decision && outlook->game) {
        clause.orders.count = 0;
        clause.pause = PAUSE_NONE;
        clause.is_idle = true;
    }
    return clause;
}

/* "3rd Army rests" is the game's own `rest`, if that is legal and no other unit could act. */
static struct clause in_own_word(struct outlook *outlook, const struct frame *frame, struct clause hold)
{
    struct order own;
    bool is_so = hold.pause == PAUSE_HOLD && !outlook->has_orders && hold.left.count &&
                 order_parses(outlook->arena, outlook->scenario, outlook->seat, frame->verb->key,
                              (struct span){0}, &own) &&
                 own.verb < MAX_VERBS && !ends_decision(outlook->scenario, own.verb) &&
                 outlook_allows(outlook, &own);
    EACH (member, *outlook_roster(outlook))
        is_so = is_so && (member->unit == NONE || member->piece->seat != outlook->seat ||
                          values_have(&hold.left, member->unit) || !could_act(outlook, member->unit));
    if (is_so) {
        hold.orders.items[0] = own;
        hold.pause = PAUSE_NONE;
    }
    return hold;
}

struct clause clause_of_hold(const struct clause_context *context, const struct frame *frame,
                             const struct cast *cast)
{
    if (frame->none)
        return frame->denies ? clause_of_denial(context, frame, cast) : clause_of_none(context, frame, cast);
    if (frame->setup || frame->approves)
        return clause_of_approval(context, frame);
    if (frame->ending)
        return clause_of_ending(context, frame, cast);
    if (cast->things.count && (is_cue(frame->verb->key, CUE_KEEPS) || after_prefix(frame->verb->key, "hold")))
        return clause_of_cards_named(context, frame);
    if (!says_only_hold(context, frame, cast))
        return (struct clause){0};
    if (!context->outlook->game && frame->manner_count)
        return as_done(context, PAUSE_HOLD);
    /* "I stay in the battle, and fight with 7Pz" is one answer. */
    if (!outlook_takes_done(context->outlook) && outlook_can_give(context->outlook, "fight") &&
        has_key_among(context->sentence, frame->end, context->sentence->tokens.count, cues[CUE_FIGHTS]))
        return (struct clause){CLAUSE_LEGAL, .is_idle = true};
    if (!outlook_takes_done(context->outlook))
        return as_answer(context, frame, cast, frame->verb->means);
    if (has_key_among(context->sentence, frame->first, frame->aside, cues[CUE_SCENERY]) &&
        !context->may_inherit && context->outlook->scenario->rules->phase_names &&
        outlook_can_give(context->outlook, "advance"))
        return (struct clause){CLAUSE_AMBIGUOUS, .problem = {"this may mean to advance there, or to stay",
                                                             "write 'advances', or 'stays put'", true}};
    if (context->whole_line && attack_stands(context->outlook))
        return ATTACK_STANDS;
    if (!cast->actors.count && !context->whole_line && may_be_a_unit(context, frame) != NONE)
        return (struct clause){CLAUSE_AMBIGUOUS, .problem = WRITER_OR_UNIT};
    return frame->manner_count || (!cast->actors.count && cast->goals.count)
               ? (struct clause){0}
               : in_own_word(context->outlook, frame, clause_of_held_units(context, cast));
}
