/* The link to the order page, which is so long that a mail program may break it into a hundred lines, and
 * mark only the first as a quotation. */
#include "lines.h"

#include <string.h>

static const char LINK_CHARACTERS[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_.";
static const char WHOLE_FRAGMENT[] = "^\\d+\\.[\\w-]*+\\.[\\w-]{40,}+\\.end$";

/* Adds the rest of a line, if that is all of a piece. */
static bool add_piece(struct text *fragment, const char *piece)
{
    const size_t length = strspn(piece, LINK_CHARACTERS);
    const char *end = piece + length + strspn(piece + length, " >");
    text_add_bytes(fragment, piece, length);
    return !*end || *end == '\n';
}

static bool has_ended(const struct text *fragment)
{
    static const char end[] = ".end";
    return fragment->length >= strlen(end) && same_text(fragment->data + fragment->length - strlen(end), end);
}

int lines_of_broken_link(const char *line, size_t length)
{
    const char *hash = memrchr(line, '#', length);
    SCOPED_ARENA(scratch);
    struct text fragment = {.arena = &scratch};
    if (!hash || !add_piece(&fragment, hash + 1))
        return 0;
    int count = 0;
    for (; !has_ended(&fragment); count++) {
        if (!line[length])
            return 0;
        line += length + 1;
        length = strcspn(line, "\n");
        if (!add_piece(&fragment, line + strspn(line, "> \t")))
            return 0;
    }
    return bytes_fit(WHOLE_FRAGMENT, text_string(&fragment)) ? count : 0;
}
