/* Which words belong to one mention, and what part each mention plays. */
#include "builder.h"

#include <string.h>

#include "descriptions.h"
#include "index.h"
#include "pbem/core/base/ascii.h"
#include "pbem/core/play/plan.h"

const struct piece *opening_piece(const struct sentence *sentence, const struct phrase *name)
{
    const char *text = scenario_name(sentence->scenario, sentence->arena, name->noun, name->value);
    EACH (piece, opening_view(sentence->scenario, sentence->seat)->pieces) {
        if (same_text(piece->name, text))
            return piece;
    }
    return NULL;
}

static bool has_generals(const struct sentence *sentence)
{
    EACH (piece, opening_view(sentence->scenario, sentence->seat)->pieces) {
        if (is_a_general(piece))
            return true;
    }
    return false;
}

enum mention_kind mention_kind_of(const struct sentence *sentence, const struct phrase *name)
{
    const struct ruleset *rules = sentence->scenario->rules;
    if (name->kind != WORD_NAME || rules->nouns[name->noun].subject)
        return MENTION_UNITS;
    if (name->noun == plan_noun(rules, "a place"))
        return MENTION_PLACE;
    return same_text(rules->nouns[name->noun].key, rules->piece_noun) ? MENTION_UNITS : MENTION_THING;
}

static bool add_word(struct mention *mention, const struct phrase *phrase)
{
    const struct phrase **own = phrase->kind == WORD_NAME    ? &mention->name
                                : phrase->kind == WORD_LABEL ? &mention->label
                                : phrase->kind == WORD_ARM   ? &mention->arm
                                                             : NULL;
    const bool first = !own || !*own;
    if (own)
        *own = phrase;
    else
        mention->words |= WORD_BIT(phrase->kind);
    mention->plural |= phrase->plural;
    if (phrase->kind == WORD_UNIT || phrase->kind == WORD_FORMATION)
        mention->size = phrase->key;
    if (phrase->kind == WORD_BOTH)
        mention->number = *phrase->key ? 2 : phrase->value;
    mention->end = phrase->end;
    return first;
}

/* Two names side by side are a list, as in "II III", unless the first has the second in it: "Kluck: II". */
static bool is_list(const struct builder *builder, const struct mention *last, const struct phrase *phrase)
{
    /* "16Pz both mtn" */
    if (phrase->kind == WORD_BOTH && last->name && !last->name->possessive)
        return phrase_of_kind(builder->sentence, phrase->end, WORD_LABEL) != NULL;
    return phrase->kind == WORD_NAME && last->name && !last->name->possessive && !builder->after_filler &&
           !sign_before(builder->sentence, builder->token, ":") &&
           opening_piece(builder->sentence, last->name) && opening_piece(builder->sentence, phrase);
}

/* "guns Picton" */
static bool is_aimed_at(const struct builder *builder, const struct mention *last,
                        const struct phrase *phrase)
{
    const struct sentence *sentence = builder->sentence;
    if (phrase->kind != WORD_NAME || builder->frame.verb || builder->frame.count > 1 ||
        last->role != ROLE_SUBJECT)
        return false;
    const struct piece *gun = last->name ? opening_piece(sentence, last->name) : NULL;
    const struct piece *target = opening_piece(sentence, phrase);
    return target && target->seat != sentence->seat &&
           (gun ? gun->seat == sentence->seat && same_text(gun->symbol, "artillery")
                : last->arm && same_text(last->arm->means, "artillery"));
}

static bool add_to_last(struct mention *last, const struct phrase *phrase)
{
    if (phrase->kind == WORD_NAME && last->name && !last->within) {
        last->within = last->name;
        last->name = NULL;
    }
    /* "Picton's brigades" are not the man. */
    last->plural |= phrase->kind == WORD_UNIT && (last->label || (last->name && last->name->possessive)) &&
                    (phrase->key[strlen(phrase->key) - 1] == 's' || same_text(phrase->key, "men")) &&
                    !after_prefix(phrase->key, "stand");
    return (!last->where || last->where->end == last->end || phrase->kind == WORD_ALL ||
            phrase->kind == WORD_BOTH) &&
           phrase->kind != WORD_THEM && phrase->kind != WORD_WHICH && add_word(last, phrase);
}

/* "to Visé and on to Huy" goes by way of Visé. */
static bool may_follow(struct builder *builder, enum mention_kind kind, enum role role, bool is_marked)
{
    struct frame *frame = &builder->frame;
    struct mention *last = frame->count ? &frame->mentions[frame->count - 1] : NULL;
    if (last && is_marked && !builder->after_bare_and && role == ROLE_TO && last->role == ROLE_TO &&
        kind == MENTION_PLACE && last->kind == kind)
        last->role = ROLE_VIA;
    /* "II Aachen to Visé" starts at Aachen. */
    if (last && role == ROLE_TO && last->role == ROLE_OBJECT && last->kind == MENTION_PLACE &&
        frame->count > 1 && last[-1].kind == MENTION_UNITS && last[-1].end == last->first && !frame->from) {
        frame->from = frame->mentions[--frame->count].name;
        frame->from_may_be_via = *builder->sentence->tokens.items[builder->token - 1].start == '-';
    }
    return !builder->went_in || role == ROLE_WITH;
}

/* In "Foy attacks Picton, Soye and Jamin in support" the last two attack too. */
static bool joins_in(const struct builder *builder)
{
    struct sentence *sentence = builder->sentence;
    const struct frame *frame = &builder->frame;
    const bool attacks =
        frame->verb && (frame->verb->value == SENSE_ATTACK || frame->verb->value == SENSE_FIRE);
    if (!(attacks || (frame_goes(frame) && frame_has_goal(frame))) || builder->joint == JOINT_NONE ||
        (builder->last < WORD_NAME && !builder->after_filler) || frame->count < 2)
        return false;
    const struct phrase *name = phrase_of_kind(sentence, builder->token, WORD_NAME);
    if (attacks && name && frame->mentions[0].role == ROLE_SUBJECT &&
        has_key_at(sentence, name->end, "from") && !names_an_enemy(sentence, builder->token))
        return true;
    for (int token = builder->token; token < sentence->tokens.count && !starts_sentence(sentence, token);
         token++) {
        const struct phrase *joining = phrase_of_kind(sentence, token, WORD_JOINING);
        if (joining)
            return attacks || joining->value == SENSE_MOVE;
        if (phrase_of_kind(sentence, token, WORD_VERB) || phrase_of_kind(sentence, token, WORD_ROLE))
            break;
    }
    return false;
}

/* The part of a mention that has no word such as "to" before it, or ROLE_NONE if it has no place here. */
static enum role unmarked_role(const struct builder *builder, enum mention_kind kind)
{
    const struct frame *frame = &builder->frame;
    const struct mention *last = frame->count ? &frame->mentions[frame->count - 1] : NULL;
    if (kind == MENTION_UNITS && joins_in(builder))
        return ROLE_WITH;
    if (builder->last >= WORD_NAME && last && builder->joint != JOINT_NONE && last->kind == kind)
        return last->role == ROLE_BESIDE ? ROLE_NONE : last->role;
    if (builder->last == WORD_NUMBER && kind != MENTION_THING)
        return ROLE_NONE;
    /* In "to Huy in line facing north, II to Visé" it is not II that faces. */
    if (!last && frame->facing.given && frame->first && !starts_sentence(builder->sentence, frame->first))
        return ROLE_NONE;
    if (!last && !frame->verb)
        return frame->heading.given && kind != MENTION_UNITS ? ROLE_NONE : ROLE_SUBJECT;
    if (builder->joint != JOINT_NONE)
        return ROLE_NONE;
    /* "Attack Huy: II, III" */
    if (frame->count == 1 && kind == MENTION_UNITS && last->kind == MENTION_PLACE &&
        sign_before(builder->sentence, builder->token, ":"))
        return ROLE_SUBJECT;
    if (builder->last == WORD_VERB || kind == MENTION_THING ||
        (builder->last == WORD_MEASURE && kind == MENTION_PLACE && !frame->measure))
        return builder->role == ROLE_SUBJECT && kind == MENTION_PLACE ? ROLE_OBJECT : builder->role;
    if (builder->last == WORD_RELATIVE && kind == MENTION_UNITS && !last)
        return builder->role;
    const bool beside = builder->last >= WORD_NAME &&
                        (!builder->after_filler || same_text(word_before(builder), "also")) && last &&
                        last->kind != kind && last->kind != MENTION_THING && last->role <= ROLE_OBJECT;
    return !beside ? ROLE_NONE : kind == MENTION_PLACE ? ROLE_OBJECT : last->role;
}

/* "I" before a verb is the writer, whatever the units are called. */
static bool is_the_writer(const struct builder *builder, const struct phrase *phrase)
{
    struct sentence *sentence = builder->sentence;
    if (!frame_is_empty(&builder->frame) || builder->frame.pronoun ||
        !phrase_of_kind(sentence, builder->token, WORD_PRONOUN))
        return false;
    const struct phrase *verb = phrase_of_kind(sentence, phrase->end, WORD_VERB);
    return !same_text(sentence->tokens.items[builder->token].key, "i") ||
           (verb && !is_said_of_another(verb)) || phrase_of_kind(sentence, phrase->end, WORD_AUXILIARY) ||
           phrase_of_kind(sentence, phrase->end, WORD_BE) ||
           phrase_of_kind(sentence, phrase->end, WORD_FILLER);
}

/* "Right, ..." and "a unit" may be no names at all. */
static bool is_also_a_word(const struct builder *builder, const struct phrase *name)
{
    struct sentence *sentence = builder->sentence;
    if (same_text(sentence->tokens.items[builder->token].key, "a"))
        return name->end == builder->token + 1 && phrase_of_kind(sentence, name->end, WORD_UNIT);
    /* "to Huy and guard Namur" */
    const struct token *word = &sentence->tokens.items[builder->token];
    if (frame_is_empty(&builder->frame) && phrase_of_kind(sentence, builder->token, WORD_REASON) &&
        ascii_lower(*word->start) == *word->start &&
        has_key_among(sentence, builder->token - 1, builder->token, "and"))
        return phrase_of_kind(sentence, name->end, WORD_NAME) != NULL;
    return frame_is_empty(&builder->frame) && phrase_of_kind(sentence, builder->token, WORD_ASIDE) &&
           name->end < sentence->tokens.count && token_is_comma(&sentence->tokens.items[name->end]);
}

bool names_its_units(struct sentence *sentence, const struct phrase *name)
{
    const struct phrase *units = phrase_of_kind(sentence, name->end, WORD_UNIT);
    units = units ? units : phrase_of_kind(sentence, name->end, WORD_ARM);
    return units && units->plural && mention_kind_of(sentence, name) == MENTION_PLACE &&
           !sign_before(sentence, name->end, ".!:;") &&
           phrase_of_kind(sentence, units->end, WORD_NAME) == NULL;
}

static bool add_units_of_place(struct builder *builder, const struct phrase *place)
{
    if (builder->awaited == ROLE_TO || builder->awaited == ROLE_TOWARD ||
        !add_to_mentions(builder, &(struct phrase){WORD_ALL, place->end, SEVERAL, "all", .plural = true},
                         false))
        return false;
    struct mention *units = &builder->frame.mentions[builder->frame.count - 1];
    const bool is_first = !units->where && !units->name;
    units->where = place;
    return is_first;
}

/* "everything in Huy and Visé" is the units of each. False for any other place. */
static bool add_further_place(struct builder *builder, const struct phrase *place)
{
    struct frame *frame = &builder->frame;
    struct mention *last = frame->count ? &frame->mentions[frame->count - 1] : NULL;
    if (!last || last->kind != MENTION_UNITS || last->name || !last->plural || last->number ||
        builder->joint != JOINT_AND || builder->awaited != ROLE_NONE || frame->count == MOST_MENTIONS ||
        mention_kind_of(builder->sentence, place) != MENTION_PLACE)
        return false;
    const struct phrase *before = last->where ? last->where : frame->count == 2 ? frame->from : NULL;
    if (!before || before->end + 1 != builder->token || before->end <= last->end)
        return false;
    frame->from = last->where ? frame->from : NULL;
    last->where = before;
    last[1] = *last;
    last[1].where = place;
    frame->count++;
    return true;
}

/* "the infantry at Huy" */
static bool add_where(struct builder *builder, const struct phrase *place)
{
    struct frame *frame = &builder->frame;
    struct mention *last = frame->count ? &frame->mentions[frame->count - 1] : NULL;
    builder->awaited = ROLE_NONE;
    if (!last || last->kind != MENTION_UNITS || last->where ||
        mention_kind_of(builder->sentence, place) != MENTION_PLACE ||
        last->end + 1 + builder->after_filler * 2 < builder->token)
        return false;
    last->where = place;
    return true;
}

/* In "Foy attacks Picton from 0505, Soye from 0405" each place is one unit's. */
static bool add_origin(struct frame *frame, const struct phrase *place)
{
    struct mention *owner = frame->count ? &frame->mentions[frame->count - 1] : NULL;
    if (owner && owner->role != ROLE_SUBJECT && owner->role != ROLE_WITH)
        owner = frame->count == 2 && frame->mentions[0].role == ROLE_SUBJECT ? frame->mentions : NULL;
    const bool is_owned = owner && owner->kind == MENTION_UNITS && !owner->from;
    bool are_owned = false;
    for (int i = 0; i < frame->count; i++)
        are_owned |= frame->mentions[i].from != NULL;
    if (is_owned)
        owner->from = place;
    frame->has_approaches = frame->from != NULL;
    frame->from = frame->from ? frame->from : place;
    return !frame->has_approaches || (is_owned && are_owned);
}

bool add_to_mentions(struct builder *builder, const struct phrase *phrase, bool as_where)
{
    if (!as_where && add_further_place(builder, phrase))
        return true;
    if (as_where)
        return builder->awaited == ROLE_AT ? add_where(builder, phrase) : add_units_of_place(builder, phrase);
    struct frame *frame = &builder->frame;
    const enum mention_kind kind = mention_kind_of(builder->sentence, phrase);
    struct mention *last = frame->count ? &frame->mentions[frame->count - 1] : NULL;
    const bool after_units = last && last->kind == MENTION_UNITS;
    const enum role awaited = builder->awaited;
    if (phrase->kind == WORD_THEM && builder->goes_on && builder->last == WORD_VERB)
        return true;
    builder->awaited = ROLE_NONE;
    const bool loses = frame->verb && frame->verb->value >= SENSE_LOSE &&
                       frame->verb->value <= SENSE_DESTROY && !after_units;
    if (awaited == ROLE_FROM && kind == MENTION_PLACE && !loses)
        return add_origin(frame, phrase);
    const char *start = builder->sentence->tokens.items[builder->token].start;
    const bool dashed = sign_before(builder->sentence, builder->token, "-") || start[*start == '('] == '-';
    if (is_the_writer(builder, phrase) ||
        (dashed && after_units && kind == MENTION_UNITS && awaited == ROLE_NONE))
        return false;
    /* "Husson left" is a direction, whatever the commands are called. */
    const struct phrase *side = phrase_of_kind(builder->sentence, builder->token, WORD_RELATIVE);
    if (side && side->end == phrase->end && last && builder->joint == JOINT_NONE && awaited == ROLE_NONE &&
        !builder->after_filler)
        return false;
    if (phrase->kind == WORD_NAME && is_also_a_word(builder, phrase))
        return false;
    /* "the Knights alone" */
    if (same_text(phrase->key, "alone") && phrase->kind == WORD_HIMSELF && after_units && last->name &&
        last->end == builder->token && !has_generals(builder->sentence))
        return true;
    if (phrase->kind == WORD_HIMSELF && builder->last == WORD_VERB && after_units)
        return add_word(last, phrase);
    const bool adjoins = after_units && kind == MENTION_UNITS && builder->last >= WORD_NAME &&
                         builder->joint == JOINT_NONE && awaited == ROLE_NONE;
    /* "the stand on F14" is a part of a unit, and not all of it. */
    const bool is_stand = phrase->kind == WORD_UNIT && after_prefix(phrase->key, "stand");
    if (is_stand && adjoins && !(last->name && last->name->possessive))
        return false;
    if (adjoins && phrase->kind == WORD_BOTH && !is_list(builder, last, phrase) &&
        !(last->name && last->name->possessive) && frame->count == 2 && last[-1].kind == MENTION_UNITS)
        return true;
    const bool is_target = adjoins && is_aimed_at(builder, last, phrase);
    if (adjoins && !is_target && !is_list(builder, last, phrase))
        return add_to_last(last, phrase);
    const enum role role = is_target              ? ROLE_AT
                           : adjoins              ? last->role
                           : awaited != ROLE_NONE ? awaited
                                                  : unmarked_role(builder, kind);

    const bool needs_name = phrase->kind == WORD_HIMSELF ||
                            (phrase->kind == WORD_WHICH && (!frame->first || !frame_is_empty(frame))) ||
                            is_stand;
    /* In "escorted by A and B, the rest to Huy" the comma ends a list. */
    const bool starts_anew =
        phrase->kind == WORD_REST && builder->joint == JOINT_COMMA && awaited == ROLE_NONE;
    if (role == ROLE_NONE || starts_anew || frame->count == MOST_MENTIONS || needs_name ||
        !may_follow(builder, kind, role, awaited != ROLE_NONE))
        return false;
    struct mention *mention = &frame->mentions[frame->count++];
    *mention = (struct mention){kind, role, builder->token, phrase->end, .plural = false};
    return add_word(mention, phrase);
}

bool repeat_mention(struct builder *builder, int times)
{
    struct frame *frame = &builder->frame;
    const bool is_loss =
        !frame->verb || (frame->verb->value >= SENSE_LOSE && frame->verb->value <= SENSE_TAKE);
    if (!is_loss || builder->last != WORD_NAME || builder->joint != JOINT_NONE ||
        frame->count + times > MOST_MENTIONS)
        return false;
    for (int i = 1; i < times; i++, frame->count++)
        frame->mentions[frame->count] = frame->mentions[frame->count - 1];
    return true;
}
