/* Where each kind of word may stand in an order, and what it adds to the frame. */
#include "builder.h"

#include <string.h>

#include "pbem/core/base/ascii.h"
#include "pbem/core/geometry/plane.h"

static const struct phrase STAYS = {WORD_VERB, .value = SENSE_HOLD, .key = "stay", .means = "stay,stand"};

bool frame_has_goal(const struct frame *frame)
{
    for (int i = 0; i < frame->count; i++) {
        const enum role role = frame->mentions[i].role;
        if (role == ROLE_TO || role == ROLE_TOWARD || role == ROLE_AT ||
            (role == ROLE_OBJECT && frame->mentions[i].kind == MENTION_PLACE))
            return true;
    }
    return frame->there;
}

bool frame_ends_in_company(const struct frame *frame)
{
    return frame->count && frame->mentions[frame->count - 1].role == ROLE_WITH;
}

bool frame_goes(const struct frame *frame)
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

const char *word_before(const struct builder *builder)
{
    return builder->token > builder->frame.first ? builder->sentence->tokens.items[builder->token - 1].key
                                                 : "";
}

static bool add_heading(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    const struct heading heading = {true, phrase->kind == WORD_RELATIVE, phrase->value};
    const enum role awaited = builder->awaited;
    builder->awaited = ROLE_NONE;
    /* "Foy 0505 N" */
    if (awaited == ROLE_FACING || (awaited == ROLE_NONE && !heading.relative && frame_has_goal(frame))) {
        const bool first = !frame->facing.given;
        frame->facing = heading;
        return first;
    }
    const bool sideways = heading.relative && heading.degrees % HALF_TURN;
    const bool beside = phrase->end < builder->sentence->tokens.count &&
                        same_text(builder->sentence->tokens.items[phrase->end].key, "of");

    /* "on Foy's left", "follows right behind" */
    const struct phrase *owner =
        builder->last == WORD_NAME && frame->count ? frame->mentions[frame->count - 1].name : NULL;
    if (sideways && ((owner && owner->possessive) || (frame->verb && frame->verb->value == SENSE_FOLLOW)))
        return false;
    const bool along = frame->heading.relative && frame->heading.degrees % HALF_TURN == 0;
    if ((awaited != ROLE_NONE && awaited != ROLE_TO && awaited != ROLE_TOWARD) || beside ||
        (heading.relative && frame_has_goal(frame)) || (sideways && !frame->verb && !frame->count) ||
        (frame->heading.given && (heading.relative || !along)))
        return false;
    frame->heading = heading;
    frame->only_turns = same_text(phrase->means, "face");
    frame->needs_north = same_text(phrase->means, "north");
    return !frame->needs_north || builder->last == WORD_NUMBER ||
           (builder->last == WORD_MEASURE && frame->amount != NONE) ||
           phrase_of_kind(builder->sentence, phrase->end, WORD_NUMBER);
}

/* A number that starts an order may be that of a list, so it needs its measure. */
static bool add_number(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    const enum role awaited = builder->awaited;
    const bool measured =
        phrase->kind == WORD_LENGTH || phrase_of_kind(builder->sentence, phrase->end, WORD_MEASURE);
    const bool starts_line =
        frame_is_empty(frame) && ((!frame->first && !ascii_is_letter(*phrase->key)) ||
                                  (!phrase_of_kind(builder->sentence, phrase->end, WORD_ROLE) &&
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
    frame->goes_down = same_text(word_before(builder), "down");
    frame->amount = phrase->value;
    frame->measure = phrase->kind == WORD_LENGTH ? MEASURE_YARDS : MEASURE_NONE;
    return awaited == ROLE_NONE || awaited == ROLE_VIA ||
           (measured && (awaited == ROLE_WITH || awaited == ROLE_TOWARD));
}

/* "all three", "the other two", "the 2 panzers", "Picton's three brigades". */
static bool counts_units(const struct builder *builder, const struct phrase *number)
{
    const struct phrase *owner = builder->last == WORD_NAME && builder->frame.count
                                     ? builder->frame.mentions[builder->frame.count - 1].name
                                     : NULL;
    return number->value > 1 && (is_cue(word_before(builder), CUE_COUNTS) || (owner && owner->possessive)) &&
           !phrase_of_kind(builder->sentence, number->end, WORD_MEASURE) &&
           !phrase_of_kind(builder->sentence, number->end, WORD_COMPASS) &&
           !phrase_of_kind(builder->sentence, number->end, WORD_RELATIVE) &&
           (!builder->frame.verb || !same_text(word_before(builder), "all") ||
            phrase_of_kind(builder->sentence, number->end, WORD_ROLE) ||
            starts_with_arm(builder->sentence, number->end) ||
            phrase_of_kind(builder->sentence, number->end, WORD_UNIT) || builder->awaited == ROLE_WITH);
}

static bool add_measure(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    const bool one = same_text(word_before(builder), "a");

    /* To "give II a step" is not to take one from it. */
    if (frame->verb && same_text(frame->verb->key, "give") && frame->count &&
        tier_in("step,steps", phrase->key) != NONE)
        return false;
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
    /* "in line with Campi" is abreast of him, as is to "line up with" him. */
    const bool is_abreast =
        same_text(phrase->key, "line") &&
        has_key_at(builder->sentence, phrase->end + has_key_at(builder->sentence, phrase->end, "up"),
                   "with") &&
        (same_text(word_before(builder), "in") || has_key_at(builder->sentence, phrase->end, "up"));
    if (frame->manner_count == MOST_MANNERS || is_abreast ||
        (builder->awaited != ROLE_NONE && builder->awaited != ROLE_TO && builder->awaited != ROLE_AT))
        return false;
    frame->manners[frame->manner_count++] = phrase->key;
    builder->awaited = ROLE_NONE;
    builder->wants_manner = false;
    return true;
}

bool is_said_of_another(const struct phrase *verb)
{
    return verb->form == FORM_THIRD_PERSON || is_cue(verb->key, CUE_AGAINST);
}

/* The "I" of "I, III and X" and of "I holds" is a corps. */
static bool is_a_numeral(struct sentence *sentence, const struct phrase *pronoun)
{
    const struct phrase *verb = phrase_of_kind(sentence, pronoun->end, WORD_VERB);
    return same_text(pronoun->key, "i") && !phrase_of_kind(sentence, pronoun->end, WORD_THEN) &&
           (is_boundary(sentence, pronoun->end) || (verb && is_said_of_another(verb)) ||
            (phrase_of_kind(sentence, pronoun->end, WORD_NAME) && !verb));
}

/* The writer, "will" and "is" come before the verb. */
static bool add_lead(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    if (phrase->kind == WORD_PRONOUN) {
        frame->pronoun = phrase;
        return frame_is_empty(frame) && !is_a_numeral(builder->sentence, phrase);
    }
    /* "so he can attack" is a reason. */
    if (same_text(phrase->means, "can") &&
        has_key_among(builder->sentence, frame->first - 1, builder->token, "so") && frame->first)
        return false;
    builder->after_be = phrase->kind == WORD_BE;
    builder->after_modal |= phrase->kind == WORD_AUXILIARY && tier_in("has,have", phrase->key) == NONE;
    builder->after_keep = after_prefix(phrase->key, "keep") != NULL;
    builder->verb_must = phrase->means;
    builder->wants_verb = true;
    return !frame->verb && !frame_has_goal(frame) && builder->awaited == ROLE_NONE &&
           (frame->count || frame->pronoun || same_text(phrase->means, "noun") ||
            is_cue(phrase->key, CUE_NO_SUBJECT));
}

/* "II is not moving", "don't shoot". */
static bool add_denial(struct builder *builder)
{
    struct frame *frame = &builder->frame;
    const bool fits = !frame->verb && !frame->none && !frame_has_goal(frame) &&
                      builder->awaited == ROLE_NONE && builder->joint == JOINT_NONE &&
                      (!same_text(builder->sentence->tokens.items[builder->token].key, "not") ||
                       frame->pronoun || builder->after_be || same_text(word_before(builder), "will"));
    builder->wants_verb = frame->none = frame->denies = true;
    return fits;
}

static bool add_ending(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    const bool was_empty = frame_is_empty(frame);
    const bool adjoins = builder->joint == JOINT_NONE && builder->awaited == ROLE_NONE;
    /* "I play nothing" */
    if (adjoins && builder->last == WORD_VERB && frame->pronoun && !frame->none &&
        same_text(phrase->key, "nothing"))
        return frame->none = frame->denies = true;
    /* "Cav3: no change" */
    if (!was_empty && !frame->verb && !frame_has_goal(frame) && adjoins && builder->last >= WORD_NAME &&
        is_cue(phrase->key, CUE_UNCHANGED))
        frame->verb = &STAYS;
    else
        frame->ending = phrase;
    return (was_empty || !frame->ending) && builder->awaited == ROLE_NONE;
}

/* "to Huy or as near as they get" is "toward Huy". */
static bool add_nearly(struct builder *builder)
{
    struct frame *frame = &builder->frame;
    struct mention *goal = frame->count ? &frame->mentions[frame->count - 1] : NULL;
    if (!goal || !frame_goes(frame) || goal->kind != MENTION_PLACE || builder->awaited != ROLE_NONE ||
        (goal->role != ROLE_TO && goal->role != ROLE_TOWARD))
        return false;
    goal->role = ROLE_TOWARD;
    return builder->went_in = true;
}

/* "attack Huy with the corps already there" */
static bool add_already(struct builder *builder)
{
    struct frame *frame = &builder->frame;
    if (frame->count != 2 || builder->last < WORD_NAME || builder->joint != JOINT_NONE ||
        frame->mentions[0].kind != MENTION_PLACE || frame->mentions[1].role != ROLE_WITH ||
        frame->mentions[1].where)
        return false;
    frame->mentions[1].where = frame->mentions[0].name;
    return true;
}

static bool add_role(struct builder *builder, const struct phrase *phrase)
{
    /* "to the bridge at 0803" */
    if (builder->awaited != ROLE_NONE && phrase->value == ROLE_AT &&
        (is_cue(word_before(builder), CUE_SCENERY) || tier_in("fight,battle", word_before(builder)) != NONE))
        return true;
    /* In "II to Huy with III behind it", III is not to go there. */
    if (phrase->value == ROLE_BESIDE && frame_ends_in_company(&builder->frame))
        return false;
    builder->role_word = phrase->key;
    builder->frame.joins |= tier_in("alongwith,togetherwith", phrase->key) != NONE && builder->frame.verb;
    builder->after_bare_and =
        builder->joint == JOINT_AND && !builder->after_filler && !same_text(phrase->key, "onto");
    if (builder->awaited == ROLE_FACING && (phrase->value == ROLE_TO || phrase->value == ROLE_TOWARD))
        return true;
    const bool free = builder->awaited == ROLE_NONE;
    builder->awaited = (enum role)phrase->value;
    return free;
}

/* "no move for Cav3" */
static bool add_after_ending(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    if (phrase->kind != WORD_ROLE || !frame->ending || !is_cue(frame->ending->key, CUE_UNCHANGED) ||
        builder->joint != JOINT_NONE || !(same_text(phrase->key, "for") || phrase->value == ROLE_FROM))
        return phrase->kind == WORD_VERB && after_prefix(phrase->key, "as");
    frame->ending = NULL;
    frame->verb = &STAYS;
    builder->awaited = ROLE_SUBJECT;
    return true;
}

/* "attack with everyone there", as against "send everyone there" and "everyone there too". */
static bool says_where_they_are(const struct builder *builder, const struct phrase *there)
{
    const struct frame *frame = &builder->frame;
    const struct mention *last = frame->count ? &frame->mentions[frame->count - 1] : NULL;
    if (!last || last->kind != MENTION_UNITS || last->name || last->end != builder->token ||
        !same_text(there->key, "there"))
        return false;
    return frame->verb ? last->role == ROLE_WITH && !frame_goes(frame)
                       : phrase_of_kind(builder->sentence, there->end, WORD_VERB) != NULL;
}

static bool add_little_word(struct builder *builder, const struct phrase *phrase)
{
    struct frame *frame = &builder->frame;
    const bool was_empty = frame_is_empty(frame);
    switch (phrase->kind) {
    case WORD_ROLE:
        return add_role(builder, phrase);
    case WORD_ENDING:
        return add_ending(builder, phrase);
    case WORD_NEARLY:
        return add_nearly(builder);
    case WORD_CLAIM:
        frame->claims |= (unsigned)phrase->value;
        return frame_goes(frame) && !was_empty;
    case WORD_ALREADY:
        return add_already(builder);
    case WORD_JOINING:
        frame->is_last_resort = phrase->value == SENSE_MOVE;
        /* After a list of moves, "them" may be any of those who made one. */
        if (frame->is_last_resort && strstr(phrase->key, "them") && frame->first &&
            !starts_sentence(builder->sentence, frame->first))
            return false;
        if (is_cue(phrase->key, CUE_FROM_AFAR) && frame_goes(frame))
            return false;
        return (frame->joins = builder->last >= WORD_NAME && builder->joint == JOINT_NONE && frame->count &&
                               frame->mentions[frame->count - 1].role == ROLE_WITH &&
                               !has_support_order(builder->sentence->scenario));
    case WORD_NOT:
        return add_denial(builder);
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
        if (says_where_they_are(builder, phrase))
            return (frame->mentions[frame->count - 1].is_there = true);
        frame->there =
            !frame_has_goal(frame) && !was_empty &&
            !(frame_goes(frame) && same_text(word_before(builder), "of")) &&
            (!phrase->means || (frame->first && !sign_before(builder->sentence, frame->first, ".!"))) &&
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
        return add_after_ending(builder, phrase);
    /* "advances on the left" is neither to the left, nor toward a command of that name. */
    if (tier_in("the,my,our,his,its,their", word_before(builder)) != NONE &&
        phrase_of_kind(builder->sentence, builder->token, WORD_RELATIVE) &&
        has_key_among(builder->sentence, builder->token - 2, builder->token - 1, "on"))
        return false;
    switch (phrase->kind) {
    case WORD_PRONOUN:
    case WORD_AUXILIARY:
    case WORD_BE:
        return add_lead(builder, phrase);
    case WORD_VERB:
        return builder_add_verb(builder, phrase);
    case WORD_COMPASS:
    case WORD_RELATIVE:
        return add_heading(builder, phrase);
    case WORD_TIMES:
        return repeat_mention(builder, phrase->value);
    case WORD_NUMBER:
        return counts_units(builder, phrase)
                   ? add_to_mentions(
                         builder, &(struct phrase){WORD_BOTH, phrase->end, phrase->value, "", .plural = true},
                         false)
                   : add_number(builder, phrase);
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
