/* Tries each meaning of each word in turn, and keeps the sequences that make sense. Every word must have its
 * place, so a line with an "if" or a "maybe" in it has no frame. */
#include "builder.h"

#include <string.h>

#include "pbem/core/base/ascii.h"
#include "pbem/core/wording/shapes.h"

struct search {
    struct frames frames;
    int steps;
};

/* The token after "at 3:1" or "(3:1)", or NONE. */
static int after_odds(struct sentence *sentence, int token)
{
    const struct token *tokens = sentence->tokens.items;
    token += has_key_at(sentence, token, "at,odds");
    if (token + 1 >= sentence->tokens.count || *tokens[token].end != ':' ||
        tokens[token].end + 1 != tokens[token + 1].start)
        return NONE;
    for (int i = token; i <= token + 1; i++) {
        if (!*tokens[i].key || tokens[i].key[strspn(tokens[i].key, ASCII_DIGITS)] ||
            phrase_of_kind(sentence, i, WORD_NAME))
            return NONE;
    }
    return token + 2;
}

static bool is_whole(const struct builder *builder)
{
    const struct frame *frame = &builder->frame;
    const bool stays_in = builder->awaited == ROLE_AT && frame->verb && frame->verb->value == SENSE_HOLD &&
                          same_text(builder->role_word, "in");
    return (builder->awaited == ROLE_NONE || stays_in) && builder->joint == JOINT_NONE &&
           !builder->wants_manner &&
           (!frame->goes_down || (frame->heading.given && !frame->heading.relative)) &&
           (!builder->wants_verb || frame->ending);
}

bool has_support_order(const struct scenario *scenario)
{
    for (int verb = 0; verb < scenario->rules->verb_count; verb++) {
        if (head_tier(scenario, verb, "support") != NONE)
            return true;
    }
    return false;
}

/* "On the left, Foy attacks" says no more than its last words do. "On the left, everyone attacks" would. */
static bool names_a_unit(struct sentence *sentence, int token)
{
    token = tokens_skip_commas(&sentence->tokens, token);
    token = greater(token, tokens_after_key(&sentence->tokens, token, "the"));
    const struct phrase *name = phrase_of_kind(sentence, token, WORD_NAME);
    return name && mention_kind_of(sentence, name) == MENTION_UNITS &&
           !phrase_of_kind(sentence, token, WORD_ALL) && !starts_with_arm(sentence, token) &&
           !starts_with_arm(sentence, name->end);
}

/* "General advance, all infantry forward 2" says no more than its last words do. */
static bool all_go_forward(struct sentence *sentence, int token)
{
    token = tokens_skip_commas(&sentence->tokens, token);
    int end = token;
    while (!is_boundary(sentence, end))
        end++;
    return end > token && phrase_of_kind(sentence, token, WORD_ALL) &&
           has_key_among(sentence, token, end, "forward,forwards,ahead,advance,advances");
}

static bool an_advance_follows(struct sentence *sentence, int token)
{
    while (token < sentence->tokens.count && !phrase_of_kind(sentence, token, WORD_VERB))
        token++;
    return has_key_at(sentence, token, "advance,advances,adv");
}

/* For filler that has its own place. */
static bool is_in_place(const struct builder *builder, const struct phrase *filler)
{
    const char *key = filler->means;
    const struct frame *frame = &builder->frame;
    const enum sense sense = frame->verb ? (enum sense)frame->verb->value : SENSE_OWN;
    if (same_text(key, "keep"))
        return sense == SENSE_HOLD && (frame->count || frame->pronoun);
    if (same_text(key, "goal"))
        return frame_goes(frame) && frame->count && frame->mentions[frame->count - 1].kind == MENTION_PLACE &&
               builder->joint == JOINT_NONE;
    if (same_text(key, "verb"))
        return frame->verb != NULL;
    if (same_text(key, "not"))
        return frame->denies && builder->last == WORD_VERB;
    if (same_text(key, "noattack"))
        return frame->none && (sense == SENSE_ATTACK || (frame->denies && frame->verb &&
                                                         tier_in("play,use", frame->verb->key) != NONE));
    if (same_text(key, "none"))
        return frame->none || frame->ending;
    if (same_text(key, "unmoved"))
        return sense >= SENSE_ATTACK && sense <= SENSE_FORM && !builder->went_in;
    if (same_text(key, "unadvanced"))
        return sense == SENSE_ATTACK && !frame->manner_count && is_boundary(builder->sentence, filler->end);
    if (same_text(key, "victory"))
        return frame->first && (frame_is_empty(frame) ? an_advance_follows(builder->sentence, filler->end)
                                                      : sense == SENSE_ADVANCE);
    if (same_text(key, "fire"))
        return sense == SENSE_FIRE || sense == SENSE_ATTACK;
    if (same_text(key, "sector"))
        return frame_is_empty(frame) && names_a_unit(builder->sentence, filler->end);
    if (same_text(key, "advance"))
        return frame_is_empty(frame) && all_go_forward(builder->sentence, filler->end);
    if (same_text(key, "count"))
        return builder->last == WORD_NUMBER;
    if (same_text(key, "light"))
        return same_text(builder->verb_must, "noun");
    if (same_text(key, "pair")) {
        const struct phrase *name = phrase_of_kind(builder->sentence, builder->token + 1, WORD_NAME);
        name = name ? name : phrase_of_kind(builder->sentence, builder->token + 1, WORD_LABEL);
        return name && !name->possessive &&
               tokens_after_key(&builder->sentence->tokens, name->end, "and") != NONE;
    }
    if (same_text(key, "number"))
        return phrase_of_kind(builder->sentence, builder->token + 1, WORD_NUMBER) &&
               phrase_of_kind(builder->sentence, builder->token + 2, WORD_MEASURE);
    return builder->last == WORD_MANNER && frame->manner_count &&
           same_text(frame->manners[frame->manner_count - 1], key);
}

/* "I then attack" */
static bool leads_to_verb(const struct builder *builder, const struct phrase *then)
{
    return !builder->frame.verb && !frame_has_goal(&builder->frame) && !builder->frame.heading.given &&
           builder->joint == JOINT_NONE && (builder->frame.count || builder->frame.pronoun) &&
           phrase_of_kind(builder->sentence, then->end, WORD_VERB);
}

static void extend(struct search *search, struct builder builder);

static void try_phrase(struct search *search, const struct builder *so_far, const struct phrase *phrase,
                       bool as_where)
{
    struct builder builder = *so_far;
    if (phrase->kind == WORD_ASIDE && frame_is_empty(&builder.frame) && !builder.frame.pronoun &&
        builder.awaited == ROLE_NONE && is_boundary(builder.sentence, phrase->end)) {
        builder.frame.end = builder.frame.aside = phrase->end;
        *LIST_ADD(builder.sentence->arena, search->frames) = builder.frame;
    }
    const bool passing =
        phrase->kind == WORD_FILLER || phrase->kind == WORD_HEADLINE || phrase->kind == WORD_THEN;
    const bool out_of_place = phrase->kind == WORD_HEADLINE
                                  ? !frame_is_empty(&builder.frame)
                                  : passing && phrase->means && !is_in_place(&builder, phrase);
    /* "the first cavalry corps" is one of them. */
    const bool is_ordinal =
        same_text(phrase->key, "first") && is_cue(word_before(&builder), CUE_ARTICLE) && passing;
    /* "pull out 9Pz, use 29Mot" */
    const bool starts_anew =
        passing && builder.joint != JOINT_NONE && builder.frame.verb && is_cue(phrase->key, CUE_CAUSES);
    if (out_of_place || is_ordinal || starts_anew)
        return;
    if (phrase->kind == WORD_AND) {
        builder.joint = JOINT_AND;
    } else if (passing) {
        builder.joint =
            phrase->kind == WORD_THEN && !leads_to_verb(&builder, phrase) ? JOINT_AND : builder.joint;
        builder.frame.has_filler = builder.after_filler = true;
        builder.joint = phrase->is_formula && phrase->kind == WORD_FILLER && phrase->means &&
                                !same_text(phrase->means, "victory")
                            ? JOINT_NONE
                            : builder.joint;
        builder.frame.is_if_won |= same_text(phrase->means, "victory");
        builder.frame.has_chat |= !is_cue(phrase->key, CUE_NO_CHAT);
    } else if (builder_add(&builder, phrase, as_where)) {
        builder.joint = JOINT_NONE;
        builder.after_filler = false;
        const bool ends_mention =
            builder.frame.count && builder.frame.mentions[builder.frame.count - 1].end == phrase->end;
        builder.last = phrase->kind == WORD_TIMES                    ? WORD_NAME
                       : ends_mention && phrase->kind == WORD_NUMBER ? WORD_BOTH
                                                                     : phrase->kind;
    } else {
        return;
    }
    builder.token = phrase->end;
    extend(search, builder);
}

/* "A1 attacks Norford. Advance if we win." */
static void try_afterthought(struct search *search, struct builder builder)
{
    const struct phrase *manner = phrase_of_kind(builder.sentence, builder.token, WORD_MANNER);
    builder.frame.has_afterthought = true;
    if (manner && same_text(manner->key, "andadvance") && is_whole(&builder) &&
        is_boundary(builder.sentence, manner->end))
        try_phrase(search, &builder, manner, false);
}

static void add_frame(struct search *search, const struct builder *builder, int end)
{
    struct frame *frame = LIST_ADD(builder->sentence->arena, search->frames);
    *frame = builder->frame;
    frame->aside = builder->token;
    frame->end = end;
    frame->is_plain_list = !has_key_among(builder->sentence, frame->first, frame->aside, cues[CUE_JOINTLY]);
}

/* "13Pz attacks 51R (3:1)" */
static void try_odds(struct search *search, const struct builder *builder)
{
    struct sentence *sentence = builder->sentence;
    const int end = after_odds(sentence, tokens_skip_commas(&sentence->tokens, builder->token));
    if (end == NONE || builder->frame.odds)
        return;
    struct builder after = *builder;
    after.frame.odds = arena_format(sentence->arena, "%s:%s", sentence->tokens.items[end - 2].key,
                                    sentence->tokens.items[end - 1].key);
    after.token = end;
    after.last = WORD_MANNER;
    after.went_in = true;
    extend(search, after);
}

static void extend(struct search *search, struct builder builder)
{
    struct sentence *sentence = builder.sentence;
    const int token = builder.token;
    if (--search->steps < 0)
        return;
    sentence->reached = greater(sentence->reached, token);
    if (token > builder.frame.first && is_whole(&builder)) {
        if (is_boundary(sentence, token))
            add_frame(search, &builder, token);
        try_odds(search, &builder);
        const int end = end_of_aside(&builder);
        if (end != NONE)
            add_frame(search, &builder, end);
    }
    if (token == sentence->tokens.count)
        return;
    if (token > builder.frame.first && sign_before(sentence, token, ".!;")) {
        try_afterthought(search, builder);
        return;
    }
    if (token_is_comma(&sentence->tokens.items[token])) {
        builder.joint = builder.joint == JOINT_NONE ? JOINT_COMMA : builder.joint;
        builder.token++;
        extend(search, builder);
        return;
    }
    EACH (phrase, *phrases_at(sentence, token)) {
        try_phrase(search, &builder, phrase, false);
        if (phrase->kind == WORD_NAME && (builder.awaited == ROLE_AT || names_its_units(sentence, phrase)))
            try_phrase(search, &builder, phrase, true);
    }
}

struct frames frames_from(struct sentence *sentence, int token, int *steps)
{
    struct search search = {.steps = *steps};
    extend(&search, (struct builder){.sentence = sentence,
                                     .frame = {.first = token, .amount = NONE},
                                     .token = token,
                                     .role = ROLE_SUBJECT,
                                     .awaited = ROLE_NONE});
    *steps = search.steps;
    return search.frames;
}

const char *words_between(const struct sentence *sentence, int first, int end)
{
    const char *start = sentence->tokens.items[first].start;
    return arena_copy_bytes(sentence->arena, start, (size_t)(sentence->tokens.items[end - 1].end - start));
}

bool has_key_among(const struct sentence *sentence, int first, int end, const char *keys)
{
    for (int token = greater(first, 0); token < end; token++) {
        if (*sentence->tokens.items[token].key && tier_in(keys, sentence->tokens.items[token].key) != NONE)
            return true;
    }
    return false;
}

bool has_key_at(const struct sentence *sentence, int token, const char *keys)
{
    return token < sentence->tokens.count && has_key_among(sentence, token, token + 1, keys);
}
