/* Where a line's comment starts. */
#include "pbem/core/orders/orders.h"

#include <string.h>

#include "pbem/core/base/ascii.h"

size_t length_before_comment(const char *text, size_t length, bool sentence)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '#' && (!sentence || ((!i || ascii_is_space(text[i - 1])) &&
                                             (i + 1 == length || ascii_is_space(text[i + 1])))))
            return i;
    }
    return length;
}

const char *without_comment(struct arena *arena, const char *text, bool sentence)
{
    return trimmed(arena, text, length_before_comment(text, strlen(text), sentence));
}
