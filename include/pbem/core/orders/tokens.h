/* A line cut into words and commas. */
#ifndef PBEM_TOKENS_H
#define PBEM_TOKENS_H

#include <stdbool.h>

#include "pbem/core/orders/folding.h"

struct token {
    const char *start;
    const char *end;
    const char *key; /* empty for a comma */
    int column;
    int width;
};

struct tokens {
    struct token *items;
    int count;
    int capacity;
};

/* Splits at spaces, colons and commas, keeps the commas, and stops after `most` tokens. */
struct tokens tokens_split(struct arena *arena, const struct folding *folding, const char *text, int column,
                           int most);
bool token_is_comma(const struct token *token);
/* The first token from `token` on that is no comma. */
int tokens_skip_commas(const struct tokens *tokens, int token);
/* The token after those that spell `key`, or NONE. */
int tokens_after_key(const struct tokens *tokens, int token, const char *key);
/* Whether the token is a whole number, and if so which. */
bool token_number(struct arena *arena, const struct token *token, int *number);

#endif
