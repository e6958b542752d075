/* Strings that grow in an arena, and the few ways that pbem joins words. */
#ifndef PBEM_TEXT_H
#define PBEM_TEXT_H

#include <stdbool.h>

#include "pbem/core/base/arena.h"

/* Start one as `struct text text = {.arena = arena};`. */
struct text {
    struct arena *arena;
    char *data;
    size_t length;
    size_t capacity;
};

void text_add(struct text *text, const char *string);
void text_add_bytes(struct text *text, const char *bytes, size_t length);
void text_format(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
/* What has been added so far; never NULL. */
const char *text_string(const struct text *text);

struct words {
    const char **items;
    int count;
    int capacity;
};

/* Keeps the pointer, not a copy. */
void words_add(struct arena *arena, struct words *words, const char *word);
/* Whether it is one of them, ignoring ASCII case. */
bool words_have(const struct words *words, const char *word);
/* "A", "A or B", "A, B or C" for the conjunction "or"; with NULL, commas alone. */
const char *words_join(struct arena *arena, const struct words *words, const char *conjunction);
/* The same, but past `most` words it ends "and 12 more". */
const char *words_join_some(struct arena *arena, const struct words *words, const char *conjunction,
                            int most);
/* Copies of the pieces between separators. A separator at the very end starts no further piece. */
struct words words_split(struct arena *arena, const char *string, char separator);

/* "" for one and "s" for any other number. */
const char *plural(int count);
bool same_text(const char *a, const char *b);
/* What follows `prefix` in `string`, or NULL if it does not start so. */
const char *after_prefix(const char *string, const char *prefix);
/* What follows the keyword and a space, or "" for the keyword alone; else NULL. */
const char *after_keyword(const char *line, const char *keyword);
/* A copy of `length` bytes, without the white space at its ends. */
char *trimmed(struct arena *arena, const char *text, size_t length);
/* Reads a whole decimal number of at most nine digits, with an optional sign. */
bool read_integer(const char *string, int *number);
/* The number of characters in `length` bytes of UTF-8. */
int count_characters(const char *string, size_t length);
/* The same for a whole string. */
int text_width(const char *string);
/* The candidate that `word` is most likely a slip for, ignoring ASCII case; NULL if none is close. */
const char *nearest_word(const char *word, const struct words *candidates);
/* Those of the candidates that differ least from `word`, if that is by one slip of the fingers, or by two in
 * a word of seven letters or more. */
struct words slips_for(struct arena *arena, const char *word, const struct words *candidates);
/* Whether a letter is wrong, missing or extra, or two have changed places. */
bool is_one_slip_from(const char *word, const char *other);

#endif
