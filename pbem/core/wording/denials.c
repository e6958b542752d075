/* Words that rule an order out: "no charges", "don't shoot". */
#include "holds.h"

#include <string.h>

#include "bearings.h"

/* Whether `done` is a `pass` of the rules' own, which ends one phase of a turn. */
static bool has_phases(const struct clause_context *context)
{
    return as_done(context, PAUSE_NONE).orders.items[0].verb != VERB_DONE;
}

/* Whether the last attack may be followed by an advance that needs no further order. */
static bool order_says_advance(const struct clause_context *context)
{
    const struct outlook *outlook = context->outlook;
    return !has_phases(context) ||
           strstr(order_print(outlook->arena, outlook->scenario, outlook->last_order), "and advance");
}

/* "no charges" answers a question about charges. Beside other orders, "no attacks" changes nothing. */
struct clause clause_of_none(const struct clause_context *context, const struct frame *frame,
                             const struct cast *cast)
{
    const struct outlook *outlook = context->outlook;
    if (!frame->verb && frame->manner_count == 1 && !frame->count && !outlook_takes_done(outlook) &&
        decision_is_called(outlook, frame->manners[0]))
        return as_answer(context, &(struct frame){.amount = NONE}, cast, "stay");
    if (!frame->verb || (frame->count && (!frame->denies || outlook_takes_done(outlook))) ||
        frame->heading.given || frame->amount != NONE || frame->there || frame->manner_count)
        return (struct clause){0};
    const bool was_attacking = outlook->last_order && head_tier(outlook->scenario, outlook->last_order->verb,
                                                                "attack,advance") != NONE;
    const bool ends_combat = frame_sense(frame) == SENSE_ATTACK && has_phases(context) &&
                             (outlook->sighted ? !outlook_can_give(outlook, "move") : was_attacking);
    if (frame_sense(frame) == SENSE_ATTACK && !ends_combat && (outlook->has_orders || !context->whole_line)) {
        struct clause clause = as_done(context, PAUSE_HOLD);
        /* In "II to Huy, no attack" it may be only II that makes none. */
        const bool is_of_one_move = context->may_inherit && context->before == 1 && !frame->pronoun &&
                                    has_key_at(context->sentence, frame->end - 1, "attack");
        clause.forgoes_attacks =
            !is_of_one_move && !has_key_among(context->sentence, frame->first, frame->end, "yet,now,moment");
        return clause;
    }
    if (frame_sense(frame) == SENSE_ADVANCE && outlook_takes_done(outlook) &&
        (was_attacking ? !order_says_advance(context)
                       : outlook_can_give(outlook, "advance") && has_phases(context)))
        return (struct clause){CLAUSE_LEGAL, .is_idle = true};
    bool is_asked = decision_is_called(outlook, frame->verb->key);
    for (int verb = 0; is_small_question(outlook) && verb < outlook->scenario->rules->verb_count; verb++)
        is_asked |= outlook->scenario->rules->verbs[verb].kind == VERB_PLAY && outlook_takes(outlook, verb) &&
                    frame_sense(frame) != SENSE_HOLD &&
                    head_tier(outlook->scenario, verb, frame->verb->means) == 0;
    if (ends_combat &&
        !has_key_among(context->sentence, frame->first, frame->end, "more,further,other,else") &&
        attack_stands(outlook))
        return ATTACK_STANDS;
    if (ends_combat)
        return as_done(context, PAUSE_UNLESS);
    if (!is_asked && outlook->game)
        return (struct clause){0};
    return outlook_takes_done(context->outlook) ? as_done(context, PAUSE_ENDING)
                                                : as_answer(context, frame, cast, "stay,stand,end");
}

/* "I won't attack 0908" changes nothing, if no order has gone there and none of the seat's units is there. */
static struct clause clause_of_spared(const struct clause_context *context, const struct cast *cast)
{
    struct outlook *outlook = context->outlook;
    const struct phrase *name = cast->goals.items[0]->name;
    const int32_t place = name ? place_of_goal(outlook, name->noun, name->value) : NONE;
    bool is_idle = outlook->game ? outlook->aimed && place != NONE : name && context->before;
    for (const struct aimed *aimed = outlook->aimed; outlook->game && aimed; aimed = aimed->before)
        is_idle &= aimed->place != NONE && aimed->place != place;
    EACH (member, *outlook_roster(outlook))
        is_idle &= !outlook->game || member->piece->seat != outlook->seat ||
                   !piece_is_at(&outlook->scenario->board, member->piece, place);
    return (struct clause){is_idle ? CLAUSE_LEGAL : CLAUSE_NONE, .is_idle = true};
}

/* "Barbot moves to 0606 but doesn't attack" keeps it out of any group's attack, unless that move was one. */
static struct clause clause_of_restraint(const struct clause_context *context)
{
    struct outlook *outlook = context->outlook;
    const bool is_so =
        !outlook->game || (outlook->sighted && outlook->last_order && outlook->last_goal.count &&
                           head_tier(outlook->scenario, outlook->last_order->verb, "move") != NONE &&
                           outlook->aimed->place != NONE && !has_enemy(outlook, outlook->aimed->place));
    return is_so ? (struct clause){CLAUSE_LEGAL, .left = outlook->last_actors, .is_idle = true}
                 : (struct clause){0};
}

/* Of those that the clause before was about. */
static bool are_with_the_enemy(struct outlook *outlook)
{
    EACH (unit, outlook->last_actors) {
        const struct member *member = outlook->game ? outlook_member(outlook, *unit) : NULL;
        if (member && member->piece->place != NONE && has_enemy(outlook, member->piece->place))
            return true;
    }
    return false;
}

/* "Don't use the Zeppelins" is not just left out, since a standing order might then play them. */
static struct clause clause_of_cards_denied(const struct clause_context *context, const struct frame *frame)
{
    struct clause clause = clause_of_cards_named(context, frame);
    clause.doubt = (struct problem){"an order with a 'not' in it is never played unasked",
                                    "write 'keep' and its name", false};
    return clause.orders.count ? clause : (struct clause){0};
}

/* A "not" may as well take back an order above it, or be talk. So it is read only where it holds some units,
 * or answers just the question that is asked. */
struct clause clause_of_denial(const struct clause_context *context, const struct frame *frame,
                               const struct cast *cast)
{
    const struct outlook *outlook = context->outlook;
    const enum sense sense = frame_sense(frame);
    if (frame->verb && tier_in("play,use", frame->verb->key) != NONE && cast->things.count &&
        cast->things.count == frame->count)
        return clause_of_cards_denied(context, frame);
    if (sense == SENSE_ATTACK && frame->pronoun && frame->count == 1 && cast->goals.count && !frame->likewise)
        return clause_of_spared(context, cast);
    if (!frame->verb || frame->verb->form == FORM_PAST || frame->count != cast->actors.count ||
        frame->heading.given || frame->facing.given || frame->amount != NONE || frame->measure ||
        frame->there || frame->from || frame->manner_count || frame->likewise)
        return (struct clause){0};
    /* After an attack or fire, nobody advances or charges without an order. */
    const bool follows_combat = outlook->last_order && !frame->count &&
                                head_tier(outlook->scenario, outlook->last_order->verb,
                                          sense == SENSE_ADVANCE ? "attack" : "fire") != NONE;
    if (follows_combat &&
        (sense == SENSE_ADVANCE ? !order_says_advance(context)
                                : same_text(frame->verb->key, "charge") && context->may_inherit))
        return (struct clause){CLAUSE_LEGAL, .is_idle = true};
    if (sense == SENSE_ATTACK && context->may_inherit && !frame->count && !frame->pronoun &&
        !outlook->last_was_hold &&
        (has_key_among(context->sentence, frame->first - 1, frame->first, "but") ||
         (outlook->game && has_phases(context) && outlook_can_give(outlook, "move") &&
          !has_key_among(context->sentence, frame->first, frame->end, cues[CUE_TOTAL]))))
        return clause_of_restraint(context);
    if (sense == SENSE_ATTACK && context->may_inherit && are_with_the_enemy(context->outlook))
        return (struct clause){CLAUSE_PROBLEM,
                               .problem = {"units that stay with the enemy fight him all the same",
                                           "move them away, or leave these words out", true}};
    const bool is_total = has_key_among(context->sentence, frame->first, frame->end, cues[CUE_TOTAL]);
    if (is_cue(frame->verb->key, CUE_STIRS) && outlook_takes_done(outlook)) {
        if (frame->count)
            return clause_of_held_units(context, cast);
        return (is_total || after_prefix(frame->verb->key, "go")) && !outlook->has_orders
                   ? as_done(context, PAUSE_ENDING)
                   : (struct clause){0};
    }
    const bool is_plain = sense == SENSE_OWN    ? is_total
                          : sense == SENSE_MOVE ? same_text(frame->verb->key, "react")
                                                : sense <= SENSE_FIRE;
    if (!is_plain || (!outlook->game && !context->before))
        return (struct clause){0};
    /* Where a move into the enemy is an attack, "don't attack" may contradict any move. */
    const bool may_contradict =
        sense == SENSE_ATTACK
            ? outlook->has_attacked ||
                  (!has_phases(context) &&
                   (outlook->has_orders || (!context->whole_line && !outlook->last_was_hold)))
            : outlook->has_orders || outlook->has_moved_on;
    return may_contradict ? (struct clause){0} : clause_of_none(context, frame, cast);
}
