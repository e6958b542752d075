#include "omissions.h"

#include <string.h>

#include "mistakes.h"
#include "pbem/core/base/ascii.h"

enum { SHORTEST_OMITTED = 3 };

static bool ends_with(const char *key, const char *ending)
{
    return strlen(key) > strlen(ending) && same_text(key + strlen(key) - strlen(ending), ending);
}

static bool is_unknown(struct sentence *sentence, int token)
{
    return next_unknown_word(sentence, token) == token;
}

/* A negation, a doubt, a condition, a time or an amount, in any of its forms. */
static bool is_weighty(const struct sentence *sentence, const char *key)
{
    const struct words stems = words_split(sentence->arena, cues[CUE_WEIGHTY], ',');
    EACH (stem, stems) {
        if (after_prefix(key, *stem))
            return true;
    }
    return is_cue(key, CUE_TAKES_BACK) || ends_with(key, "est") || ends_with(key, "most") ||
           ends_with(key, "nt") || ends_with(key, "day") || after_prefix(key, "un") ||
           after_prefix(key, "non");
}

/* A word with a capital or a figure in it may be a name. */
static bool is_idle_word(const struct sentence *sentence, const struct token *token)
{
    for (const char *at = token->start; at < token->end; at++) {
        if (ascii_lower(*at) != *at || ascii_is_digit(*at))
            return false;
    }
    return strlen(token->key) >= SHORTEST_OMITTED && !is_weighty(sentence, token->key);
}

bool is_aside(struct sentence *sentence, int first, int end)
{
    bool has_other_words = false;
    for (int token = first; token < end; token++) {
        const char *key = sentence->tokens.items[token].key;
        if ((phrase_of_kind(sentence, token, WORD_NAME) && !phrase_of_kind(sentence, token, WORD_PRONOUN)) ||
            phrase_of_kind(sentence, token, WORD_LABEL) || phrase_of_kind(sentence, token, WORD_ARM) ||
            phrase_of_kind(sentence, token, WORD_ALL) || phrase_of_kind(sentence, token, WORD_REST) ||
            (token == first && phrase_of_kind(sentence, token, WORD_VERB)) || strpbrk(key, ASCII_DIGITS) ||
            is_cue(key, CUE_TAKES_BACK))
            return false;
        has_other_words |=
            phrase_of_kind(sentence, token, WORD_BARRED) || next_unknown_word(sentence, token) == token;
    }
    return has_other_words && end - first < sentence->tokens.count;
}

int start_of_remark(struct sentence *sentence, int first, int end)
{
    int start = end;
    while (start > first && !token_is_comma(&sentence->tokens.items[start - 1]))
        start--;
    /* One word might be the last name of a list. */
    bool is_remark = start > first && end - start > 1 && is_aside(sentence, start, end);
    for (int token = start; is_remark && token < end; token++) {
        is_remark = !is_unknown(sentence, token) || is_idle_word(sentence, &sentence->tokens.items[token]);
        EACH (phrase, *phrases_at(sentence, token))
            is_remark &= phrase->kind == WORD_FILLER || phrase->kind == WORD_PRONOUN ||
                         phrase->kind == WORD_THEM || phrase->kind == WORD_THERE;
    }
    return is_remark ? start : end;
}

static bool picks_out_units(struct sentence *sentence, int token)
{
    EACH (phrase, *phrases_at(sentence, token)) {
        if (phrase->kind > WORD_NAME)
            return true;
    }
    return starts_with_arm(sentence, token);
}

bool may_be_left_out(struct sentence *sentence, int token)
{
    const struct token *word = &sentence->tokens.items[token];
    if (!is_idle_word(sentence, word))
        return false;
    if (ends_with(word->key, "ly"))
        return true;
    const int next = token + 1;
    const bool is_last = is_boundary(sentence, next) &&
                         (starts_sentence(sentence, next) || !phrase_of_kind(sentence, next, WORD_NAME));
    /* "Cav1 screening" is not just Cav1. */
    if (token && ends_with(word->key, "ing") && phrase_of_kind(sentence, token - 1, WORD_NAME))
        return false;
    /* "the tired infantry" may be only some of them. */
    if (!token || starts_sentence(sentence, token) || is_unknown(sentence, token - 1) ||
        (!is_last && (is_unknown(sentence, next) || picks_out_units(sentence, next))))
        return false;
    const bool after_article = is_cue(sentence->tokens.items[token - 1].key, CUE_ARTICLE);
    /* "the valorous II", but not "II outflanks Liège". */
    if (!is_last && phrase_of_kind(sentence, next, WORD_NAME))
        return after_article;
    /* "II and blucher to Huy" */
    if (after_article || after_boundary(sentence, token - 1) >= token ||
        phrase_of_kind(sentence, token - 1, WORD_ROLE))
        return false;
    /* "II threatens to attack", "II considers attacking", "II outflanks the fort" */
    const char *key = is_last ? "" : sentence->tokens.items[next].key;
    return is_last ||
           (!phrase_of_kind(sentence, next + same_text(key, "to"), WORD_VERB) && !is_cue(key, CUE_ARTICLE));
}

/* Whether a word could say who, where, how far or whether. */
static bool bears_on_order(struct sentence *sentence, int token)
{
    const struct token *word = &sentence->tokens.items[token];
    if (token_is_comma(word))
        return false;
    EACH (phrase, *phrases_at(sentence, token)) {
        const enum word_kind kind = phrase->kind;
        if ((kind >= WORD_NAME && kind <= WORD_REST && !is_cue(word->key, CUE_ARTICLE)) ||
            kind == WORD_COMPASS || kind == WORD_RELATIVE || kind == WORD_NUMBER || kind == WORD_TIMES ||
            kind == WORD_MEASURE || kind == WORD_LENGTH || kind == WORD_MANNER || kind == WORD_NO ||
            kind == WORD_NOT || kind == WORD_ENDING || kind == WORD_JOINING ||
            (kind == WORD_ROLE && phrase->value == ROLE_EXCEPT && !same_text(word->key, "but")) ||
            (kind == WORD_VERB && phrase->value >= SENSE_ATTACK && phrase->value <= SENSE_FACE))
            return true;
    }
    const bool has_capital =
        ascii_lower(*word->start) != *word->start && token && !starts_sentence(sentence, token);
    return has_capital || strpbrk(word->key, ASCII_DIGITS) || is_weighty(sentence, word->key) ||
           is_cue(word->key, CUE_SUPPOSES) || is_cue(word->key, CUE_GOVERNS);
}

static bool is_a_joint(struct sentence *sentence, int token)
{
    return token_is_comma(&sentence->tokens.items[token]) || has_key_at(sentence, token, "and,but");
}

/* Without its "from", a place would be where the units are to go. Nor is "III behind it" just III. */
static bool governs_a_name(struct sentence *sentence, int token, int end)
{
    const struct phrase *role = phrase_of_kind(sentence, token, WORD_ROLE);
    if (role && role->value == ROLE_BESIDE && token &&
        (phrase_of_kind(sentence, token - 1, WORD_NAME) || picks_out_units(sentence, token - 1)))
        return true;
    return role && role->value != ROLE_AT && role->end >= end && !is_boundary(sentence, end) &&
           !phrase_of_kind(sentence, end, WORD_ROLE);
}

/* "the sappers to Huy" may be some units, and "the tired infantry" only some of them. */
static bool may_say_who(struct sentence *sentence, int first, int end)
{
    while (first && is_cue(sentence->tokens.items[first - 1].key, CUE_ARTICLE))
        first--;
    return !first || starts_sentence(sentence, first) || is_a_joint(sentence, first - 1) ||
           (!is_boundary(sentence, end) && picks_out_units(sentence, end));
}

/* The words after them would mean something else: "level with Foy", "on the left", "the outskirts of Huy". */
static bool bears_on_sequel(struct sentence *sentence, int first, int end)
{
    for (int token = first; token < end; token++) {
        const struct phrase *role = phrase_of_kind(sentence, token, WORD_ROLE);
        if (role && role->end > end)
            return true;
    }
    int next = end;
    while (has_key_at(sentence, next, "the,his,its,their,my,of"))
        next++;
    return !is_boundary(sentence, end) &&
           (phrase_of_kind(sentence, next, WORD_RELATIVE) ||
            (has_key_among(sentence, end - 1, next, "of") && phrase_of_kind(sentence, next, WORD_NAME)));
}

bool is_dispensable(struct sentence *sentence, int first, int end)
{
    if (bears_on_sequel(sentence, first, end))
        return false;
    bool may_have_verb = false;
    bool after_article = first && is_cue(sentence->tokens.items[first - 1].key, CUE_ARTICLE);
    for (int token = first; token < end; token++) {
        if (bears_on_order(sentence, token) || governs_a_name(sentence, token, end))
            return false;
        may_have_verb |=
            !after_article && (phrase_of_kind(sentence, token, WORD_VERB) || is_unknown(sentence, token));
        after_article = is_cue(sentence->tokens.items[token].key, CUE_ARTICLE) ||
                        (after_article && is_unknown(sentence, token));
    }
    /* A verb goes only with all that it governs, or "holds fire" would be "fire". */
    const bool is_conjunct =
        is_a_joint(sentence, first) ? is_boundary(sentence, end) : has_key_at(sentence, end - 1, "and");
    return (is_conjunct && end - first > 2) ||
           (!may_have_verb && !is_a_joint(sentence, first) && !may_say_who(sentence, first, end) &&
            !has_key_among(sentence, first, end, "and,but"));
}
