/* Where a verb may stand in an order, and what a second one does to the first. */
#include "builder.h"

/* "A1 is eliminated" is an order, while "A1 is attacked" and "A1 eliminated S1" are remarks. */
static bool has_right_form(const struct builder *builder, const struct phrase *verb)
{
    const bool befalls = verb->value >= SENSE_LOSE && verb->value <= SENSE_FLIP && verb->value != SENSE_TAKE;
    if (builder->verb_must)
        return verb->form == FORM_PLAIN && (same_text(builder->verb_must, "can")
                                                ? !is_cue(verb->key, CUE_ABILITY)
                                                : verb->value >= SENSE_MOVE && verb->value <= SENSE_FIRE);
    if (verb->form == FORM_PAST && builder->after_be)
        return befalls || verb->value == SENSE_MOVE || verb->value == SENSE_RETREAT;
    if (verb->form == FORM_PAST)
        return !builder->after_modal && verb->value != SENSE_OWN && verb->value <= SENSE_HOLD;
    if (builder->after_keep)
        return verb->form == FORM_PARTICIPLE;
    return !builder->after_be || verb->form == FORM_PARTICIPLE || builder->awaited == ROLE_TO ||
           verb->value == SENSE_HOLD;
}

/* Whether a second verb is what the first has been leading up to: "turn H4 face up", "give Jamin a volley".
 */
static bool completes_verb(const struct builder *builder, const struct phrase *verb)
{
    const struct frame *frame = &builder->frame;
    const char *first = frame->verb ? frame->verb->key : "";
    if (builder->joint != JOINT_NONE || frame->heading.given)
        return false;
    if (tier_in("over,faceup,facedown", verb->key) != NONE)
        return tier_in("turn,flip,put", first) != NONE && !frame_has_goal(frame);
    if (same_text(verb->key, "stepback"))
        return tier_in("give,gain,regain", first) != NONE ||
               (same_text(first, "get") &&
                has_key_among(builder->sentence, builder->token, verb->end, "back"));
    if (same_text(verb->key, "tofull"))
        return tier_in("bring,flip,get,return,build,restore,rebuild", first) != NONE &&
               !frame_has_goal(frame);
    if (after_prefix(verb->key, "outof"))
        return frame_goes(frame);
    if (same_text(verb->key, "totherallyzone"))
        return frame_goes(frame) || same_text(first, "lose");
    if (after_prefix(verb->key, "offthe"))
        return tier_in("take,remove", first) != NONE;
    return verb->value == SENSE_FIRE && same_text(first, "give") && same_text(word_before(builder), "a");
}

/* "go for Turnhout, blitzing" */
static bool says_how(const struct builder *builder, const struct phrase *verb)
{
    const struct frame *frame = &builder->frame;
    return frame->verb && frame->verb->value == SENSE_ATTACK && frame_has_goal(frame) &&
           same_text(verb->means, "blitz") && verb->form == FORM_PARTICIPLE &&
           is_boundary(builder->sentence, verb->end);
}

/* "to Brussels with 3Pz, and take 20Mot along" */
static bool takes_along(const struct builder *builder, const struct phrase *verb)
{
    const struct frame *frame = &builder->frame;
    const int first = greater(verb->end, tokens_after_key(&builder->sentence->tokens, verb->end, "the"));
    const struct phrase *name = phrase_of_kind(builder->sentence, first, WORD_NAME);
    const int end = name ? tokens_after_key(&builder->sentence->tokens, name->end, "along") : NONE;
    return end != NONE && is_boundary(builder->sentence, end) && verb->value == SENSE_MOVE &&
           tier_in("take,bring", verb->key) != NONE && verb->form != FORM_PAST && frame->count > 1 &&
           frame_has_goal(frame) && builder->joint != JOINT_NONE &&
           (!frame->verb || frame_goes(frame) || frame->verb->value == SENSE_ATTACK) &&
           mention_kind_of(builder->sentence, name) == MENTION_UNITS;
}

/* "supports the attack on Huy", "flies cover". */
static bool is_only_a_noun(const struct builder *builder, const struct phrase *verb)
{
    const struct phrase *first = builder->frame.verb;
    if (!first || verb->form != FORM_PLAIN)
        return false;
    if (verb->value == SENSE_SUPPORT)
        return same_text(first->key, "fly");
    return verb->value == SENSE_ATTACK && tier_in("the,my,our", word_before(builder)) != NONE &&
           (first->value == SENSE_SUPPORT || tier_in("join,reinforce,lead", first->key) != NONE);
}

/* "moves to join Foy", "moves up in support of Foy", "continues firing". */
static bool leads_up_to(const struct builder *builder, const struct phrase *verb, bool infinitive)
{
    if (is_cue(builder->frame.verb->key, CUE_GOES_ON) && builder->joint == JOINT_NONE &&
        (infinitive || verb->form == FORM_PARTICIPLE))
        return verb->value >= SENSE_MOVE && verb->value <= SENSE_FIRE;
    return infinitive ? verb->value == SENSE_MOVE || verb->value == SENSE_SUPPORT
                      : after_prefix(verb->key, "insupport") != NULL;
}

/* In "send Foy to attack Picton" the object of the first verb is the subject of the second. */
static bool hand_over_to(struct builder *builder, const struct phrase *verb)
{
    struct frame *frame = &builder->frame;
    for (int i = 0; !builder->went_in && i < frame->count; i++) {
        if (frame->mentions[i].role == ROLE_OBJECT)
            frame->mentions[i].role = ROLE_SUBJECT;
    }
    builder->role = ROLE_OBJECT;
    frame->verb = verb;
    return true;
}

/* "joins Ellis in attacking Arnaud", "helps Ellis attack Arnaud" */
static bool joins_in_attack(struct builder *builder, const struct phrase *verb)
{
    struct frame *frame = &builder->frame;
    if (!frame->verb || tier_in("join,help,assist", frame->verb->key) == NONE ||
        verb->value != SENSE_ATTACK || builder->last < WORD_NAME || builder->joint != JOINT_NONE ||
        frame_has_goal(frame) || has_support_order(builder->sentence->scenario))
        return false;
    for (int i = 0; i < frame->count; i++)
        frame->mentions[i].role =
            frame->mentions[i].role == ROLE_OBJECT ? ROLE_WITH : frame->mentions[i].role;
    frame->joins = true;
    frame->verb = verb;
    return true;
}

/* "crosses at Visé and carries on to Huy" */
static bool goes_on_from_a_place(const struct builder *builder, const struct phrase *verb)
{
    const struct frame *frame = &builder->frame;
    const struct mention *place = &frame->mentions[1];
    const int on = verb->end + (verb->value == SENSE_MOVE && has_key_at(builder->sentence, verb->end, "on"));
    return frame_goes(frame) && builder->joint == JOINT_AND &&
           (is_cue(verb->key, CUE_GOES_ON) || on > verb->end) && frame->count == 2 &&
           place->kind == MENTION_PLACE && (place->role == ROLE_TO || place->role == ROLE_OBJECT) &&
           tokens_after_key(&builder->sentence->tokens, on, "to") != NONE;
}

/* As in "moves to Huy and faces north", or "moves up to attack Huy". */
static bool add_second_verb(struct builder *builder, const struct phrase *verb)
{
    struct frame *frame = &builder->frame;
    const bool has_a_way = frame_has_goal(frame) || frame->heading.given;
    const bool infinitive = builder->awaited == ROLE_TO;
    /* "to the edge of Huy" */
    if (infinitive && frame_goes(frame) && verb->value == SENSE_MOVE &&
        (is_cue(word_before(builder), CUE_ARTICLE) || has_key_at(builder->sentence, verb->end, "of")))
        return false;
    builder->awaited = ROLE_NONE;
    if (frame->verb && frame->verb->value == SENSE_HOLD)
        return verb->value == SENSE_HOLD;
    /* "falls back and holds at Huy" */
    if (frame->verb && frame->verb->value == SENSE_RETREAT && verb->value == SENSE_HOLD && !has_a_way &&
        builder->joint != JOINT_NONE)
        return has_key_at(builder->sentence, verb->end, "at,in");
    if (is_only_a_noun(builder, verb) || joins_in_attack(builder, verb))
        return true;
    if (takes_along(builder, verb)) {
        builder->awaited = ROLE_WITH;
        return true;
    }
    if (completes_verb(builder, verb) || says_how(builder, verb)) {
        frame->verb = verb;
        return true;
    }
    /* "bring them on and march them to Huy" */
    if (frame->verb && is_cue(frame->verb->key, CUE_STARTS_OFF) && !has_a_way &&
        builder->joint == JOINT_AND && (verb->value == SENSE_MOVE || verb->value == SENSE_ADVANCE)) {
        frame->verb = verb;
        return builder->goes_on = true;
    }
    if (goes_on_from_a_place(builder, verb)) {
        frame->mentions[frame->count - 1].role = ROLE_VIA;
        return true;
    }
    /* "bring them on, heading for Huy" */
    if (frame->verb && frame_goes(frame) && !has_a_way && verb->value == SENSE_MOVE &&
        verb->form == FORM_PARTICIPLE)
        return true;
    const bool is_against = is_cue(verb->key, CUE_AGAINST);
    /* To "hold against" is no attack. */
    if (is_against && frame->verb && same_text(frame->verb->means, "deploy") &&
        !after_prefix(frame->verb->key, "go"))
        return false;
    builder->awaited = is_against && !frame_goes(frame) ? ROLE_AT : ROLE_NONE;
    if (!frame_goes(frame))
        return is_against;
    if (verb->value == SENSE_ATTACK &&
        (frame_has_goal(frame) ? !builder->went_in && !is_against : infinitive || is_against)) {
        builder->went_in = frame_has_goal(frame);
        return hand_over_to(builder, verb);
    }

    if (frame->verb && !has_a_way && frame->amount == NONE && leads_up_to(builder, verb, infinitive))
        return hand_over_to(builder, verb);
    if (verb->value == SENSE_ATTACK && frame->verb && !has_a_way && frame->amount == NONE &&
        builder->joint == JOINT_AND &&
        (frame->verb->value == SENSE_MOVE || frame->verb->value == SENSE_ADVANCE) && frame->count) {
        frame->closes_in = frame->is_last_resort = true;
        return hand_over_to(builder, verb);
    }
    if (has_a_way && verb->value == SENSE_FACE)
        builder->awaited = ROLE_FACING;
    builder->wants_manner = verb->value == SENSE_FORM || same_text(verb->key, "deploy");
    return has_a_way && (verb->value == SENSE_FACE || builder->wants_manner);
}

bool builder_add_verb(struct builder *builder, const struct phrase *verb)
{
    struct frame *frame = &builder->frame;
    /* "send Foy in against Picton" */
    if (builder->awaited == ROLE_AT && same_text(builder->role_word, "in") && same_text(verb->key, "against"))
        builder->awaited = ROLE_NONE;
    if (!has_right_form(builder, verb) || (builder->awaited != ROLE_NONE && builder->awaited != ROLE_TO) ||
        (builder->awaited == ROLE_TO && verb->form != FORM_PLAIN))
        return false;
    const bool is_noun = !builder->verb_must && is_cue(word_before(builder), CUE_ARTICLE);
    builder->verb_must = NULL;
    builder->after_be = builder->after_keep = builder->wants_verb = false;
    const bool turns = verb->value == SENSE_FACE && frame->heading.relative && builder->last == WORD_RELATIVE;
    const bool has_units = frame->count && frame->mentions[0].kind == MENTION_UNITS;
    if (frame->verb || takes_along(builder, verb) || (frame_has_goal(frame) && (has_units || frame->there)) ||
        (frame->heading.given && !turns))
        return add_second_verb(builder, verb);
    /* "II leaves Aachen and goes to Visé" */
    const bool has_left =
        frame->from && has_units && verb->value >= SENSE_MOVE && verb->value <= SENSE_ATTACK;
    if ((builder->joint == JOINT_AND && !has_left) || (frame->likewise && builder->joint != JOINT_NONE) ||
        tier_in("over,stepback", verb->key) != NONE || is_noun ||
        (builder->awaited == ROLE_TO && !frame->count && !frame->pronoun))
        return false;
    frame->verb = verb;
    builder->role = ROLE_OBJECT;
    builder->awaited = ROLE_NONE;
    return true;
}
