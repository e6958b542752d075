/* Finds the formulas that start at a word: set phrases with too many variants to spell each out. */
#include "index.h"

#include <string.h>

#include "pbem/core/base/ascii.h"

struct matching {
    struct sentence *sentence;
    int first;
};

static bool is_broken_before(const struct matching *matching, int token)
{
    return token > matching->first && sign_before(matching->sentence, token, ".!:;");
}

static bool is_at_a_stop(const struct sentence *sentence, int token)
{
    return token == sentence->tokens.count || token_is_comma(&sentence->tokens.items[token]) ||
           sign_before(sentence, token, ".!;") ||
           tier_in("and,but,so,then,please,thanks", sentence->tokens.items[token].key) != NONE;
}

/* The token after the words that spell a choice, or NONE. */
static int after_words(const struct matching *matching, int token, const char *choice, size_t length)
{
    const struct tokens *tokens = &matching->sentence->tokens;
    for (; length; token++) {
        const char *key = token < tokens->count ? tokens->items[token].key : "";
        const size_t size = strlen(key);
        if (!size || size > length || strncmp(key, choice, size) != 0 || is_broken_before(matching, token))
            return NONE;
        choice += size;
        length -= size;
    }
    return token;
}

static bool comes_next(struct sentence *sentence, int token, char kind)
{
    if (kind == 'p')
        return phrase_of_kind(sentence, token, WORD_NAME) && !starts_with_arm(sentence, token) &&
               !phrase_of_kind(sentence, token, WORD_ALL);
    if (kind == 'e')
        return names_an_enemy(sentence, token);
    if (kind != 'n')
        return phrase_of_kind(sentence, token, kind == 'c' ? WORD_COMPASS : WORD_NUMBER) != NULL;
    const struct phrase *name = phrase_of_kind(sentence, token, WORD_NAME);
    return name ? !phrase_of_kind(sentence, token, WORD_COMPASS)
                : phrase_of_kind(sentence, token, WORD_LABEL) || starts_with_arm(sentence, token);
}

static int after_choice(const struct matching *matching, int token, const char *choice, size_t length)
{
    const struct sentence *sentence = matching->sentence;
    const struct token *word = token < sentence->tokens.count ? &sentence->tokens.items[token] : NULL;
    int number = 0;
    switch (*choice) {
    case '^':
        return !token || token_is_comma(&sentence->tokens.items[token - 1]) ||
                       sign_before(sentence, token, ".!:;") ||
                       tier_in("and,but,so,then,now,please,ok", sentence->tokens.items[token - 1].key) != NONE
                   ? token
                   : NONE;
    case '~':
        return after_choice(matching, token, "^", 1) == NONE ? token : NONE;
    case '$':
        return is_at_a_stop(sentence, token) ? token : NONE;
    case ':':
        return *sentence->tokens.items[token - 1].end == ':' ? token : NONE;
    case '<':
        return token && strlen(sentence->tokens.items[token - 1].key) == length - 1 &&
                       strncmp(sentence->tokens.items[token - 1].key, choice + 1, length - 1) == 0
                   ? token
                   : NONE;
    case '>':
        return word && !is_broken_before(matching, token) && comes_next(matching->sentence, token, choice[1])
                   ? token
                   : NONE;
    case '@': {
        const struct phrase *name =
            word && token > matching->first ? phrase_of_kind(matching->sentence, token, WORD_NAME) : NULL;
        return name ? name->end : NONE;
    }
    case '&':
        return word && *word->key && scenario_seat(sentence->scenario, word->key) != NONE &&
                       scenario_seat(sentence->scenario, word->key) != sentence->seat
                   ? token + 1
                   : NONE;
    case '*':
        return word && *word->key && !phrase_of_kind(matching->sentence, token, WORD_NAME) &&
                       !is_cue(word->key, CUE_SCENERY) && ascii_lower(*word->start) != *word->start
                   ? token + 1
                   : NONE;
    case '%':
        return !is_broken_before(matching, token) && is_a_phase(sentence, token) ? token + 1 : NONE;
    case ',':
        return word && *word->start == ',' ? token + 1 : NONE;
    case '#':
        return word && !is_broken_before(matching, token) && token_number(sentence->arena, word, &number)
                   ? token + 1
                   : NONE;
    default:
        return after_words(matching, token, choice, length);
    }
}

/* The token after the longest match of the slots from here to the end of the formula, or NONE. */
static int after_slots(const struct matching *matching, int token, const char *slots)
{
    const size_t length = strcspn(slots, " |");
    if (!length)
        return token;
    const char *rest = slots + length + (slots[length] == ' ');
    const bool is_optional = slots[length - 1] == '?';
    int end = is_optional ? after_slots(matching, token, rest) : NONE;
    for (const char *choice = slots; choice < slots + length - is_optional;) {
        const size_t size = strcspn(choice, "/? |");
        const int next = after_choice(matching, token, choice, size);
        if (next != NONE)
            end = greater(end, after_slots(matching, next, rest));
        choice += size + 1;
    }
    return end;
}

void add_formulas(struct sentence *sentence, int token, struct phrases *phrases)
{
    const struct matching matching = {sentence, token};
    for (const struct formula *formula = formulas; formula->slots; formula++) {
        int end = token;
        for (const char *at = formula->slots; *at; at += strcspn(at, "|"), at += *at == '|')
            end = greater(end, after_slots(&matching, token, at));
        if (end > token)
            add_phrase(sentence, phrases,
                       (struct phrase){formula->kind, end, formula->value, formula->key, formula->means,
                                       .noun = NONE, .is_formula = true});
    }
}
