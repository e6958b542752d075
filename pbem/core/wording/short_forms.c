/* Names that are written short, in ways that no scenario spells out. */
#include "index.h"

#include <string.h>

#include "pbem/core/base/ascii.h"
#include "pbem/core/play/plan.h"

enum { LONGEST_LIST = 12 }; /* tokens */

/* "5 and 7 Pz" are 5Pz and 7Pz. A number elsewhere than at the head of a list may be a distance. */
void add_shared_suffix(struct sentence *sentence, int token, struct phrases *phrases)
{
    const struct token *tokens = sentence->tokens.items;
    const int noun = plan_noun(sentence->scenario->rules, "a unit");
    if (noun == NONE ||
        (token && !token_is_comma(&tokens[token - 1]) && !sign_before(sentence, token, ".!;") &&
         tier_in("and,with,the,then", tokens[token - 1].key) == NONE))
        return;
    int last = token;
    while (last + 2 < sentence->tokens.count && last - token < LONGEST_LIST && *tokens[last].key &&
           !tokens[last].key[strspn(tokens[last].key, ASCII_DIGITS)] &&
           (token_is_comma(&tokens[last + 1]) || same_text(tokens[last + 1].key, "and")))
        last += 2;
    const size_t digits = strspn(tokens[last].key, ASCII_DIGITS);
    if (last == token || !digits || tokens[last].key[digits] || last + 1 == sentence->tokens.count ||
        !add_name(sentence, noun, last + 2, name_text(sentence, last, last + 2), &(struct phrases){0}))
        return;
    add_name(
        sentence, noun, token + 1,
        arena_format(sentence->arena, "%s %s", tokens[token].key, name_text(sentence, last + 1, last + 2)),
        phrases);
}

/* "9C" and "KH", for a playing card. "AS" is a word first. */
void add_card_code(struct sentence *sentence, int token, struct phrases *phrases)
{
    static const char *const ranks[][2] = {{"a", "Ace"}, {"k", "King"}, {"q", "Queen"}, {"j", "Jack"}};
    static const char *const suits[] = {"clubs", "diamonds", "hearts", "spades"};
    const char *key = sentence->tokens.items[token].key;
    const size_t length = strlen(key);
    if (length < 2 || length > 3 || phrases->count)
        return;
    const char *rank = arena_copy_bytes(sentence->arena, key, length - 1);
    if (rank[strspn(rank, ASCII_DIGITS)] && length > 2)
        return;
    for (int i = 0; i < COUNT_OF(ranks); i++)
        rank = same_text(rank, ranks[i][0]) ? ranks[i][1] : rank;
    for (int i = 0; i < COUNT_OF(suits); i++) {
        for (int noun = 0; key[length - 1] == *suits[i] && noun < sentence->scenario->rules->noun_count;
             noun++)
            add_name(sentence, noun, token + 1, arena_format(sentence->arena, "%s of %s", rank, suits[i]),
                     phrases);
    }
}
