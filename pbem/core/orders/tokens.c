#include "pbem/core/orders/tokens.h"

#include <string.h>

#include "pbem/core/base/numbers.h"

#include "pbem/core/base/text.h"

bool token_is_comma(const struct token *token)
{
    return !*token->key;
}

static const char *key_of(struct arena *arena, const struct folding *folding, const char *text, size_t length)
{
    if (length == 1 && (*text == '&' || *text == '+'))
        return "and";
    if ((length == 2 && strncmp(text, "->", 2) == 0) ||
        (length == 3 && strncmp(text, "\xE2\x86\x92", 3) == 0))
        return "to";
    /* A sign of comparison is no mere punctuation: "> 8" must not pass for "8". */
    const char *key = folding->key(arena, text, length);
    const bool compares =
        *text == '<' || *text == '>' || after_prefix(text, "\u2264") || after_prefix(text, "\u2265");
    return !*key && compares ? "than" : key;
}

struct tokens tokens_split(struct arena *arena, const struct folding *folding, const char *text, int column,
                           int most)
{
    struct tokens tokens = {0};
    for (const char *at = text; *at && tokens.count < most;) {
        const bool comma = *at == ',' || *at == ';';
        const size_t word = strcspn(at, " \t:,;");
        const size_t length = word ? word : 1;
        const struct token token = {at, at + length, word ? key_of(arena, folding, at, length) : "", column,
                                    count_characters(at, length)};
        if (comma || *token.key)
            *LIST_ADD(arena, tokens) = token;
        column += token.width;
        at += length;
    }
    return tokens;
}

int tokens_skip_commas(const struct tokens *tokens, int token)
{
    while (token < tokens->count && token_is_comma(&tokens->items[token]))
        token++;
    return token;
}

int tokens_after_key(const struct tokens *tokens, int token, const char *key)
{
    for (; key && *key && token < tokens->count; token++)
        key = after_prefix(key, tokens->items[token].key);
    return key && !*key ? token : NONE;
}

bool token_number(struct arena *arena, const struct token *token, int *number)
{
    static const char *const words[] = {"one",   "two",   "three", "four", "five",   "six",
                                        "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    for (*number = 1; *number <= COUNT_OF(words); ++*number) {
        if (same_text(token->key, words[*number - 1]))
            return true;
    }
    size_t length = (size_t)(token->end - token->start);
    length -= length > 1 && token->start[length - 1] == '.';
    return read_integer(arena_copy_bytes(arena, token->start, length), number);
}
