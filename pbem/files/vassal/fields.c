/* A list inside a list has a backslash before each of its separators, and one inside that has two. A field
 * whose own backslashes or quotes could be mistaken is put in single quotes. */
#include "reading.h"

#include <stdlib.h>
#include <string.h>

static char *unquoted(char *field, size_t length)
{
    if (length < 2 || field[0] != '\'' || field[length - 1] != '\'')
        return field;
    field[length - 1] = '\0';
    return field + 1;
}

char *take_field(char **rest, char separator)
{
    static char none[1];
    char *field = *rest;
    if (!field)
        return none;
    size_t length = 0;
    for (char *from = field;;) {
        char *end = strchrnul(from, separator);
        const bool escaped = *end && end > from && end[-1] == '\\';
        const size_t run = (size_t)(end - from) - escaped;
        if (from != field)
            memmove(field + length, from, run);
        length += run;
        if (!escaped) {
            *rest = *end ? end + 1 : NULL;
            field[length] = '\0';
            return unquoted(field, length);
        }
        field[length++] = separator;
        from = end + 1;
    }
}

/* Undoing the escapes a level at a time would take cubic time, and real pieces nest 200 deep. */
char *take_nested(char **rest, char separator, size_t *depth)
{
    char *field = *rest;
    char *end = strchrnul(field, separator);
    *rest = *end ? end + 1 : NULL;
    for (*depth = 0; *rest && end > field && end[-1] == '\\'; end--)
        ++*depth;
    *end = '\0';
    return unquoted(field, (size_t)(end - field));
}

char *bounded(char *text)
{
    enum { LONGEST = 1000 };
    if (strnlen(text, LONGEST + 1) > LONGEST) {
        g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
        memcpy(text + LONGEST - strlen(hash), hash, strlen(hash) + 1);
    }
    return text;
}

int leading_number(const char *text)
{
    const long number = strtol(text, NULL, 10);
    return (int)CLAMP(number, -LARGEST_NUMBER, LARGEST_NUMBER);
}
