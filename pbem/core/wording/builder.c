/* Where each kind of word may stand in an order, and what it adds to the frame. */
#include "builder.h"

#include "pbem/core/geometry/plane.h"

static bool has_goal(const struct frame *frame)
{
    for (int i = 0; i < frame->count; i++) {
        const enum role role = frame->mentions[i].role;
        if (role == ROLE_TO || role == ROLE_TOWARD || role == ROLE_AT ||
            (role == ROLE_OBJECT && frame->mentions[i].kind == MENTION_PLACE))
            return true;
    }
    return frame->there;
}

static bool goes(const struct frame *frame)
{
    return !frame->verb || (frame->verb->value >= SENSE_MOVE && frame->verb->value <= SENSE_FOLLOW);
}

bool frame_is_empty(const struct frame *frame)
{
    return !frame->verb && !frame->count && !frame->heading.given && !frame->facing.given &&
           frame->amount == NONE && !frame->measure && !frame->manner_count && !frame->from &&
           !frame->ending && !frame->none && !frame->each && !frame->there && !frame->likewise &&
           !frame->setup && !frame->approves;
}

/* "A1 is eliminated" is an order, while "A1 is attacked" and "A1 eliminated S1" are remarks. */
static bool has_right_form(const struct builder *builder, const struct phrase *verb)
{
    const bool befalls = verb->value >= SENSE_LOSE && verb->value <= SENSE_FLIP && verb->value != SENSE_TAKE;
    if (verb->form == FORM_PAST && builder->after_be)
        return befalls || verb->value == SENSE_MOVE || verb->value == SENSE_RETREAT;
    if (verb->form == FORM_PAST)
        return verb->value != SENSE_OWN && verb->value <= SENSE_HOLD;
    return !builder->after_be || verb->form == FORM_PARTICIPLE || builder->awaited == ROLE_TO ||
           verb->value == SENSE_HOLD;
}

/* As in "moves to Huy and faces north", or "moves up to attack Huy". */
static bool add_second_verb(struct builder *builder, const struct phrase *verb)
{
    struct frame *frame = &builder->frame;
    const bool has_a_way = has_goal(frame) || frame->heading.given;
    const bool infinitive = builder->awaited == ROLE_TO;
    builder->awaited = ROLE_NONE;
    if (frame->verb && frame->verb->value == SENSE_HOLD)
        return verb->value == SENSE_HOLD;
    if (frame->verb && same_text(frame->verb->key, "take") && after_prefix(verb->key, "off")) {
        frame->verb = verb;
        return true;
    }
    if (same_text(verb->key, "over")) {
        const bool turns = frame->verb && same_text(frame->verb->key, "turn") && !has_a_way;
        frame->verb = verb;
        return turns;
    }
    const bool is_against = tier_in("against,vs,v,versus", verb->key) != NONE;
    builder->awaited = is_against && !goes(frame) ? ROLE_AT : ROLE_NONE;
    if (!goes(frame))
        return is_against;
    if (verb->value == SENSE_ATTACK &&
        (has_goal(frame) ? !builder->went_in && !is_against : infinitive || is_against)) {
        builder->went_in = has_goal(frame);
        builder->role = ROLE_OBJECT;
        frame->verb = verb;
        return true;
    }
    if (has_a_way && verb->value == SENSE_FACE)
        builder->awaited = ROLE_FACING;
    builder->wants_manner = verb->value == SENSE_FORM || same_text(verb->key, "deploy");
    return has_a_way && (verb->value == SENSE_FACE || builder->wants_manner);
}

static bool add_verb(struct builder *builder, const struct phrase *verb)
{
    struct frame *frame = &builder->frame;
    if (!has_right_form(builder, verb) || (builder->awaited != ROLE_NONE && builder->awaited != ROLE_TO) ||
        (builder->awaited == ROLE_TO && verb->form != FORM_PLAIN))
        return false;
    builder->after_be = builder->wants_verb = false;
    const bool turns = verb->value == SENSE_FACE && frame->heading.relative && builder->last == WORD_RELATIVE;
    const bool has_units = frame->count && frame->mentions[0].kind == MENTION_UNITS;
    if (frame->verb || (has_goal(frame) && (has_units || frame->there)) || (frame->heading.given && !turns))
        return add_second_verb(builder, verb);
    const bool is_noun = builder->token > 0 &&
                         same_text(builder->sentence->tokens.items[builder->token - 1].key, "the") &&
                         same_text(verb->key, "rest");
    if (builder->joint == JOINT_AND || same_text(verb->key, "over") || is_noun ||
        (builder->awaited == ROLE_TO && !frame->count && !frame->pronoun))
        return false;
    frame->verb = verb;
    builder->role = ROLE_OBJECT;
    builder->awaited = ROLE_NONE;
    return true;
}

static bool add_heading(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    const struct heading heading = {true, phrase->kind == WORD_RELATIVE, phrase->value};
    const enum role awaited = builder->awaited;
    builder->awaited = ROLE_NONE;
    /* "Foy 0505 N" */
    if (awaited == ROLE_FACING || (awaited == ROLE_NONE && !heading.relative && has_goal(frame))) {
        const bool first = !frame->facing.given;
        frame->facing = heading;
        return first;
    }
    const bool sideways = heading.relative && heading.degrees % HALF_TURN;
    const bool beside = phrase->end < builder->sentence->tokens.count &&
                        same_text(builder->sentence->tokens.items[phrase->end].key, "of");
    const bool along = frame->heading.relative && frame->heading.degrees % HALF_TURN == 0;
    if ((awaited != ROLE_NONE && awaited != ROLE_TO && awaited != ROLE_TOWARD) || beside ||
        (sideways && !frame->verb && !frame->count) || (frame->heading.given && (heading.relative || !along)))
        return false;
    frame->heading = heading;
    frame->only_turns = phrase->means != NULL;
    return true;
}

/* A number that starts an order may be that of a list, so it needs its measure. */
static bool add_number(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    const enum role awaited = builder->awaited;
    const bool measured =
        phrase->kind == WORD_LENGTH || phrase_of_kind(builder->sentence, phrase->end, WORD_MEASURE);
    const bool starts_line =
        frame_is_empty(frame) &&
        (!frame->first || (!phrase_of_kind(builder->sentence, phrase->end, WORD_ROLE) &&
                           !phrase_of_kind(builder->sentence, phrase->end, WORD_COMPASS)));
    builder->awaited = ROLE_NONE;
    if (sign_before(builder->sentence, builder->token, "-"))
        return false;
    if (awaited == ROLE_FACING) {
        frame->facing = (struct heading){true, false, phrase->value};
        return phrase->value < FULL_TURN;
    }
    if (frame->amount != NONE || frame->measure ||
        (!measured && (starts_line || same_text(phrase->key, "both"))))
        return false;
    frame->amount = phrase->value;
    frame->measure = phrase->kind == WORD_LENGTH ? MEASURE_YARDS : MEASURE_NONE;
    return awaited == ROLE_NONE || awaited == ROLE_VIA ||
           (measured && (awaited == ROLE_WITH || awaited == ROLE_TOWARD));
}

static bool add_measure(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    const bool one =
        builder->token > 0 && same_text(builder->sentence->tokens.items[builder->token - 1].key, "a");
    if (builder->last != WORD_NUMBER && phrase->value == MEASURE_PLACES && !one)
        return builder->last == WORD_NAME || phrase_of_kind(builder->sentence, phrase->end, WORD_NAME);
    if (frame->measure ||
        (builder->last != WORD_NUMBER && (frame->amount != NONE || builder->awaited != ROLE_NONE)))
        return false;
    if (builder->last == WORD_NUMBER && frame->amount == NONE)
        return phrase->value == MEASURE_DEGREES;
    frame->measure = (enum measure)phrase->value;
    frame->amount = one ? 1 : frame->amount;
    return frame->amount != NONE || phrase->value == MEASURE_STEPS;
}

static bool add_manner(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    if (frame->manner_count == MOST_MANNERS ||
        (builder->awaited != ROLE_NONE && builder->awaited != ROLE_TO && builder->awaited != ROLE_AT))
        return false;
    frame->manners[frame->manner_count++] = phrase->key;
    builder->awaited = ROLE_NONE;
    builder->wants_manner = false;
    return true;
}

/* The writer, "will" and "is" come before the verb. */
static bool add_lead(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    if (phrase->kind == WORD_PRONOUN) {
        frame->pronoun = phrase;
        return frame_is_empty(frame);
    }
    builder->after_be = phrase->kind == WORD_BE;
    builder->wants_verb = true;
    return !frame->verb && !has_goal(frame) && builder->awaited == ROLE_NONE &&
           (frame->count || frame->pronoun || tier_in("tryto,tryand,gonna,goingto", phrase->key) != NONE);
}

static bool add_little_word(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    const bool was_empty = frame_is_empty(frame);
    switch (phrase->kind) {
    case WORD_ROLE: {
        builder->role_word = phrase->key;
        if (builder->awaited == ROLE_FACING && (phrase->value == ROLE_TO || phrase->value == ROLE_TOWARD))
            return true;
        const bool free = builder->awaited == ROLE_NONE;
        builder->awaited = (enum role)phrase->value;
        return free;
    }
    case WORD_ENDING:
        frame->ending = phrase;
        return was_empty && builder->awaited == ROLE_NONE;
    case WORD_NO:
        return (frame->none = was_empty);
    case WORD_SETUP:
        return (frame->setup = true);
    case WORD_APPROVAL:
        builder->wants_verb = false;
        return (frame->approves = true);
    case WORD_EACH:
        return (frame->each = true);
    case WORD_LIKEWISE:
        return (frame->likewise = frame->count > 0);
    case WORD_THERE:
        frame->there =
            !has_goal(frame) && !was_empty &&
            (builder->awaited == ROLE_NONE || builder->awaited == ROLE_TO || builder->awaited == ROLE_AT);
        builder->awaited = ROLE_NONE;
        return frame->there;
    default:
        return false;
    }
}

bool builder_add(struct builder *builder, const struct phrase *phrase, bool as_where)
{
    if (builder->frame.ending || (builder->frame.approves && phrase->kind != WORD_SETUP))
        return phrase->kind == WORD_VERB && after_prefix(phrase->key, "as");
    switch (phrase->kind) {
    case WORD_PRONOUN:
    case WORD_AUXILIARY:
    case WORD_BE:
        return add_lead(builder, phrase);
    case WORD_VERB:
        return add_verb(builder, phrase);
    case WORD_COMPASS:
    case WORD_RELATIVE:
        return add_heading(builder, phrase);
    case WORD_TIMES:
        return repeat_mention(builder, phrase->value);
    case WORD_NUMBER:
    case WORD_LENGTH:
        return add_number(builder, phrase);
    case WORD_MEASURE:
        return add_measure(builder, phrase);
    case WORD_MANNER:
        return add_manner(builder, phrase);
    default:
        return phrase->kind >= WORD_NAME ? add_to_mentions(builder, phrase, as_where)
                                         : add_little_word(builder, phrase);
    }
}
