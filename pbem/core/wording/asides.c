/* Words at the end of an order that say why it is given, or where its units already are. They are set aside
 * only where they cannot change the order, nor be another. */
#include "builder.h"

#include "mistakes.h"
#include "pbem/core/base/ascii.h"

enum { LONGEST_ASIDE = 14, LONGEST_SCENERY = 4 };

static int end_of_words(struct sentence *sentence, int first)
{
    int end = first + 1;
    while (end < sentence->tokens.count && end - first <= LONGEST_ASIDE && !starts_sentence(sentence, end) &&
           !token_is_comma(&sentence->tokens.items[end]))
        end++;
    return end - first > LONGEST_ASIDE ? NONE : end;
}

static bool picks_out_units(struct sentence *sentence, int token)
{
    EACH (phrase, *phrases_at(sentence, token)) {
        if (phrase->kind >= WORD_NAME && phrase->kind <= WORD_REST &&
            mention_kind_of(sentence, phrase) != MENTION_PLACE &&
            !phrase_of_kind(sentence, token, WORD_PRONOUN))
            return true;
    }
    return false;
}

/* Whether a meaning of a word in a reason could belong to an order. */
static bool may_order(struct sentence *sentence, const struct phrase *phrase, bool after_units,
                      bool is_for_later)
{
    switch (phrase->kind) {
    case WORD_VERB:
        return after_units || (!is_for_later && phrase->value >= SENSE_ATTACK && phrase->value <= SENSE_FORM);
    case WORD_ROLE:
        return after_units && phrase->value <= ROLE_AT;
    case WORD_NAME:
        return mention_kind_of(sentence, phrase) == MENTION_THING ||
               (after_units && mention_kind_of(sentence, phrase) == MENTION_PLACE);
    case WORD_COMPASS:
    case WORD_RELATIVE:
        return after_units;
    case WORD_MANNER:
        return !same_text(phrase->key, "flank");
    case WORD_NUMBER:
        return ascii_is_digit(*phrase->key);
    default:
        return phrase->kind == WORD_AND || phrase->kind == WORD_LIKEWISE;
    }
}

static bool is_only_a_reason(struct sentence *sentence, int first, int end, bool is_for_later)
{
    bool after_units = false;
    for (int token = first, named_to = first; token < end; token++) {
        const char *key = sentence->tokens.items[token].key;
        const bool is_degree = same_text(key, "too") && token + 1 < end;
        if (token < named_to || is_degree)
            continue;
        if (is_cue(key, CUE_LIMITS) ||
            (phrase_of_kind(sentence, token, WORD_THEN) && !is_cue(key, CUE_LATER)))
            return false;
        EACH (phrase, *phrases_at(sentence, token)) {
            if (may_order(sentence, phrase, after_units, is_for_later))
                return false;
            named_to = phrase->kind == WORD_NAME ? greater(named_to, phrase->end) : named_to;
        }
        after_units |= picks_out_units(sentence, token);
    }
    return true;
}

/* In "Foy falls back to cover the guns" the purpose is all that says how far. */
static bool needs_no_more(const struct frame *frame)
{
    return frame_has_goal(frame) || frame->amount != NONE || frame->manner_count ||
           (frame->verb &&
            (frame->verb->value == SENSE_HOLD ||
             (frame->verb->value >= SENSE_ATTACK && frame->verb->value <= SENSE_FIRE && frame->count > 1)));
}

static const struct phrase *reason_at(struct sentence *sentence, int token, enum reason reason)
{
    const struct phrase *phrase = phrase_of_kind(sentence, token, WORD_REASON);
    return phrase && phrase->value == (int)reason ? phrase : NULL;
}

static int end_of_reason(const struct builder *builder, int first)
{
    struct sentence *sentence = builder->sentence;
    const int to = greater(tokens_after_key(&sentence->tokens, first, "to"),
                           tokens_after_key(&sentence->tokens, first, "inorderto"));
    const struct phrase *purpose =
        to != NONE && needs_no_more(&builder->frame) && !starts_sentence(sentence, first)
            ? reason_at(sentence, to, REASON_PURPOSE)
            : NULL;
    const struct phrase *start = purpose ? purpose : reason_at(sentence, first, REASON_CAUSE);
    const int end = start ? end_of_words(sentence, first) : NONE;
    /* "as" starts a reason only before its subject: "as they are spent", but not "as skirmishers". */
    if (end == NONE || end <= start->end ||
        (same_text(start->key, "as") && !phrase_of_kind(sentence, start->end, WORD_THEM) &&
         !phrase_of_kind(sentence, start->end, WORD_PRONOUN)))
        return NONE;
    return is_only_a_reason(sentence, start->end, end, has_key_among(sentence, first, end, cues[CUE_LATER]))
               ? end
               : NONE;
}

static bool is_scenery(struct sentence *sentence, int token)
{
    const struct token *word = &sentence->tokens.items[token];
    return is_cue(word->key, CUE_ARTICLE) || is_cue(word->key, CUE_SCENERY) ||
           (ascii_lower(*word->start) != *word->start && next_unknown_word(sentence, token) == token);
}

/* "stay in Germany" and "stay behind the wall" name no place of the game's, and move nobody. */
static int end_of_scenery(const struct builder *builder, int first)
{
    struct sentence *sentence = builder->sentence;
    const struct phrase *role = phrase_of_kind(sentence, first, WORD_ROLE);
    const struct phrase *verb = builder->frame.verb;
    if (!role || !verb || !is_cue(verb->key, CUE_STAYS) || starts_sentence(sentence, first) ||
        (role->value != ROLE_AT && role->value != ROLE_BESIDE))
        return NONE;
    int end = role->end;
    while (end - first <= LONGEST_SCENERY && !is_boundary(sentence, end) && is_scenery(sentence, end))
        end++;
    return end > role->end && is_boundary(sentence, end) ? end : NONE;
}

int end_of_aside(const struct builder *builder)
{
    struct sentence *sentence = builder->sentence;
    const struct frame *frame = &builder->frame;
    const int first = tokens_skip_commas(&sentence->tokens, builder->token);
    if (first == sentence->tokens.count || builder->awaited != ROLE_NONE || !frame->count ||
        (!frame->verb && !needs_no_more(frame)) || (frame->verb && frame->verb->form == FORM_PAST))
        return NONE;
    return greater(end_of_reason(builder, first), end_of_scenery(builder, first));
}
