/* Tests of ASCII characters. Unlike those of <ctype.h>, they give the same answers in every locale. */
#ifndef PBEM_ASCII_H
#define PBEM_ASCII_H

#include <stdbool.h>

#define ASCII_DIGITS "0123456789"

static inline bool ascii_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline bool ascii_is_space(char character)
{
    return character == ' ' || character == '\t' || character == '\n' || character == '\f' ||
           character == '\r';
}

static inline char ascii_lower(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static inline char ascii_upper(char character)
{
    return (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
}

static inline bool ascii_is_letter(char character)
{
    return ascii_lower(character) != ascii_upper(character);
}

/* Whether `text` starts with `prefix`, in any case. */
static inline bool ascii_starts_with(const char *text, const char *prefix)
{
    while (*prefix && ascii_lower(*text) == ascii_lower(*prefix)) {
        text++;
        prefix++;
    }
    return !*prefix;
}

#endif
