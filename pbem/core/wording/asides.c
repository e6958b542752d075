/* Words at the end of an order that say why it is given, or where its units already are. They are set aside
 * only where they cannot change the order, nor be another. */
#include "builder.h"

#include "mistakes.h"
#include "pbem/core/base/ascii.h"
#include "pbem/core/play/plan.h"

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
        /* "the road to Huy" */
        return after_units ? phrase->value <= ROLE_AT
                           : phrase->value <= ROLE_TOWARD && !is_for_later &&
                                 phrase_of_kind(sentence, phrase->end, WORD_NAME) &&
                                 !has_key_among(sentence, phrase->end - 2, phrase->end - 1, cues[CUE_WAYS]);
    case WORD_NAME:
        return (mention_kind_of(sentence, phrase) == MENTION_THING &&
                phrase->noun != plan_noun(sentence->scenario->rules, "a chit")) ||
               (after_units && mention_kind_of(sentence, phrase) == MENTION_PLACE);
    case WORD_COMPASS:
        return true;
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

/* One may "wait for the attack" and do no more, but not "join the attack". */
static bool is_only_a_reason(struct sentence *sentence, const struct phrase *opener, int end,
                             bool is_for_later)
{
    const int first = opener->end;
    bool after_units = false;
    for (int token = first, named_to = first; token < end; token++) {
        const char *key = sentence->tokens.items[token].key;
        const bool is_degree = same_text(key, "too") && token + 1 < end;
        const bool is_noun =
            (opener->value != REASON_PURPOSE || !phrase_of_kind(sentence, token, WORD_VERB)) &&
            is_cue(sentence->tokens.items[token - 1].key, CUE_ARTICLE) &&
            !phrase_of_kind(sentence, token, WORD_NAME) && !phrase_of_kind(sentence, token, WORD_COMPASS) &&
            !picks_out_units(sentence, token);
        if (token < named_to || is_degree || (is_noun && !is_cue(key, CUE_LIMITS)))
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
    return frame_has_goal(frame) || frame->amount != NONE || frame->manner_count || frame->facing.given ||
           (frame->verb &&
            (frame->verb->value == SENSE_HOLD || (frame->verb->value == SENSE_FACE && frame->heading.given) ||
             (frame->verb->value >= SENSE_ATTACK && frame->verb->value <= SENSE_FIRE && frame->count > 1)));
}

static bool names_anything(struct sentence *sentence, int first, int end)
{
    for (int token = first; token < end; token++) {
        if (!phrase_of_kind(sentence, token, WORD_RELATIVE) &&
            (phrase_of_kind(sentence, token, WORD_NAME) || picks_out_units(sentence, token)))
            return true;
    }
    return false;
}

/* The words that start a reason here, or NULL. */
static const struct phrase *opener_at(const struct builder *builder, int first, int end)
{
    struct sentence *sentence = builder->sentence;
    const struct tokens *tokens = &sentence->tokens;
    const int to =
        greater(tokens_after_key(tokens, first, "to"), tokens_after_key(tokens, first, "inorderto"));
    const int verb = greater(greater(to, tokens_after_key(tokens, first, "and")), first);
    const bool may_have_purpose = needs_no_more(&builder->frame) && !starts_sentence(sentence, first);
    EACH (phrase, *phrases_at(sentence, verb)) {
        if (phrase->kind != WORD_REASON)
            continue;
        /* "as" starts a reason only before its subject: "as they are spent", but not "as skirmishers". */
        const bool lacks_subject = same_text(phrase->key, "as") &&
                                   !phrase_of_kind(sentence, phrase->end, WORD_THEM) &&
                                   !phrase_of_kind(sentence, phrase->end, WORD_PRONOUN);
        if (phrase->value == REASON_CAUSE) {
            if (verb == first && !lacks_subject && end > phrase->end &&
                (builder->frame.count || builder->frame.none))
                return phrase;
        } else if (may_have_purpose && to != NONE) {
            if (phrase->form == FORM_PLAIN && builder->frame.count)
                return phrase;
        } else if (may_have_purpose && phrase->value == REASON_POSTURE &&
                   (verb > first || phrase->form == FORM_PARTICIPLE) && end > phrase->end &&
                   !names_anything(sentence, phrase->end, end)) {
            return phrase;
        }
    }
    return NULL;
}

static int end_of_reason(const struct builder *builder, int first)
{
    struct sentence *sentence = builder->sentence;
    const int end = end_of_words(sentence, first);
    const struct phrase *opener = end == NONE ? NULL : opener_at(builder, first, end);
    /* "so that ends my turn" */
    const struct phrase *ending = opener ? phrase_of_kind(sentence, opener->end - 1, WORD_ENDING) : NULL;
    if (ending && ending->end > opener->end)
        return NONE;
    return opener && is_only_a_reason(sentence, opener, end,
                                      has_key_among(sentence, first, end, cues[CUE_LATER]))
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
    const bool stays =
        verb && builder->frame.count &&
        (is_cue(verb->key, CUE_STAYS) || (verb->value == SENSE_HOLD && role && role->value == ROLE_BESIDE));
    if (!role || starts_sentence(sentence, first) || frame_ends_in_company(&builder->frame) ||
        (role->value == ROLE_BESIDE
             ? !stays && !(frame_goes(&builder->frame) && frame_has_goal(&builder->frame))
             : !stays || role->value != ROLE_AT))
        return NONE;
    int end = role->end;
    while (end - first <= LONGEST_SCENERY && !is_boundary(sentence, end) && is_scenery(sentence, end))
        end++;
    return end > role->end && is_boundary(sentence, end) ? end : NONE;
}

/* "moves up to S24 in support" is only a move, where each unit makes its own charge, and none can support
 * one. */
static int end_of_support(const struct builder *builder, int first)
{
    struct sentence *sentence = builder->sentence;
    const struct frame *frame = &builder->frame;
    const int of = tokens_after_key(&sentence->tokens, first, "insupportof");
    const struct phrase *friend = of == NONE ? NULL : phrase_of_kind(sentence, of, WORD_NAME);
    const int end = friend ? friend->end : tokens_after_key(&sentence->tokens, first, "insupport");
    const bool is_idle = end != NONE && is_boundary(sentence, end) && !starts_sentence(sentence, first) &&
                         frame_goes(frame) && frame_has_goal(frame);
    bool charges = false;
    for (int verb = 0; is_idle && verb < sentence->scenario->rules->verb_count; verb++)
        charges |= head_tier(sentence->scenario, verb, "charge") != NONE &&
                   head_tier(sentence->scenario, verb, "attack") == NONE;
    return charges && !has_support_order(sentence->scenario) ? end : NONE;
}

int end_of_aside(const struct builder *builder)
{
    struct sentence *sentence = builder->sentence;
    const struct frame *frame = &builder->frame;
    const int first = tokens_skip_commas(&sentence->tokens, builder->token);
    if (first == sentence->tokens.count || builder->awaited != ROLE_NONE ||
        (!frame->count && !frame->pronoun && !frame->none) || (!frame->verb && !needs_no_more(frame)) ||
        (frame->verb && frame->verb->form == FORM_PAST))
        return NONE;
    return greater(end_of_reason(builder, first),
                   greater(end_of_scenery(builder, first), end_of_support(builder, first)));
}
