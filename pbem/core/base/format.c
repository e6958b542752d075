/* printf into an arena. Nearly every format here has only %s, %c and %d, for which vsnprintf takes several
 * times as long to set itself up as to do the work, so short results of those are made directly. */
#include "pbem/core/base/arena.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SHORT = 256, MOST_DIGITS = 11 };

struct draft {
    char text[SHORT];
    size_t length;
};

static bool append(struct draft *draft, const char *bytes, size_t length)
{
    if (length > SHORT - draft->length)
        return false;
    memcpy(draft->text + draft->length, bytes, length);
    draft->length += length;
    return true;
}

static bool append_number(struct draft *draft, int number)
{
    char digits[MOST_DIGITS];
    size_t first = sizeof digits;
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do
        digits[--first] = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        digits[--first] = '-';
    return append(draft, digits + first, sizeof digits - first);
}

static bool append_argument(struct draft *draft, char conversion, va_list *arguments)
{
    if (conversion == 'd')
        return append_number(draft, va_arg(*arguments, int));
    if (conversion == 'c')
        return append(draft, &(char){(char)va_arg(*arguments, int)}, 1);
    const char *text = conversion == 's' ? va_arg(*arguments, const char *) : NULL;
    return text && append(draft, text, strlen(text));
}

/* False for a format or a result that needs vsnprintf. */
static bool format_simply(struct draft *draft, const char *format, va_list *arguments)
{
    for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
        if (!append(draft, format, (size_t)(mark - format)) || !append_argument(draft, mark[1], arguments))
            return false;
    }
    return append(draft, format, strlen(format));
}

char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    struct draft draft;
    draft.length = 0;
    va_list again;
    va_copy(again, arguments);
    const bool simple = format_simply(&draft, format, &again);
    va_end(again);
    if (simple)
        return arena_copy_bytes(arena, draft.text, draft.length);

    va_copy(again, arguments);
    const int length = vsnprintf(draft.text, sizeof draft.text, format, again);
    va_end(again);
    if (length < SHORT)
        return arena_copy_bytes(arena, draft.text, length < 0 ? 0 : (size_t)length);
    char *text = arena_alloc(arena, (size_t)length + 1);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}
