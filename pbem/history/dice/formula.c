#include "pbem/history/dice/dice.h"

#include <glib.h>
#include <stdlib.h>

struct hex practice_seed(const char *text, int k)
{
    g_autofree char *numbered = g_strdup_printf("%s:%d", text, k);
    return sha256_text(numbered);
}

const char *cut_normalise(struct arena *arena, const char *words)
{
    g_autofree char *valid = g_utf8_make_valid(words, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    struct text cut = {.arena = arena};
    bool gap = false;
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        /* A character at a time, because GLib's conversion of whole strings follows the locale. */
        const gunichar character = g_unichar_tolower(g_utf8_get_char(at));
        if (!g_unichar_isalnum(character)) {
            gap = cut.length > 0;
            continue;
        }
        char bytes[8];
        text_add(&cut, gap ? "-" : "");
        text_add_bytes(&cut, bytes, (size_t)g_unichar_to_utf8(character, bytes));
        gap = false;
    }
    return text_string(&cut);
}

const char *die_text(struct arena *arena, const char *seed, const char *cut, int index)
{
    return arena_format(arena, "%s:%s:%d", seed, cut, index);
}

int die_face(const char *seed, const char *cut, int index, int sides)
{
    SCOPED_ARENA(scratch);
    struct hex hash = sha256_text(die_text(&scratch, seed, cut, index));
    hash.digits[DIGITS_PER_DIE] = '\0';
    return 1 + (int)(strtoull(hash.digits, NULL, 16) % (unsigned)sides);
}
