#include "pbem/files/io/unicode.h"
#include "pbem/core/base/text.h"
#include <glib.h>

#include <string.h>

static void add_folded(struct text *out, gunichar character, bool punctuation)
{
    const bool is_control = character < 0x80 && g_unichar_iscntrl(character);
    if (g_unichar_ismark(character) || g_unichar_isspace(character) || is_control ||
        (!punctuation && !g_unichar_isalnum(character)))
        return;
    char bytes[8] = {0};
    g_unichar_to_utf8(character, bytes);
    /* Letters such as ø and ł have no accent to take off, but GLib knows what people type for them. */
    g_autofree char *ascii = g_unichar_get_script(character) == G_UNICODE_SCRIPT_LATIN && character >= 0x80
                                 ? g_str_to_ascii(bytes, "C")
                                 : NULL;
    text_add(out, ascii && !strchr(ascii, '?') ? ascii : bytes);
}

static const char *fold(struct arena *arena, const char *text, size_t length, bool punctuation)
{
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    struct text out = {.arena = arena};
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        /* Without this short cut, checking orders takes a quarter longer. */
        if (g_ascii_isalnum(*at)) {
            text_add_bytes(&out, &(char){g_ascii_tolower(*at)}, 1);
            continue;
        }
        /* A character at a time, because GLib takes quadratic time to sort a long run of accents. */
        g_autofree char *decomposed = g_utf8_normalize(at, g_utf8_next_char(at) - at, G_NORMALIZE_NFKD);
        g_autofree char *lower = g_utf8_casefold(decomposed, -1);
        for (const char *part = lower; *part; part = g_utf8_next_char(part))
            add_folded(&out, g_utf8_get_char(part), punctuation);
    }
    return text_string(&out);
}

const char *fold_spelling(struct arena *arena, const char *text, size_t length)
{
    return fold(arena, text, length, true);
}

const char *fold_key(struct arena *arena, const char *text, size_t length)
{
    return fold(arena, text, length, false);
}

const struct folding unicode_folding = {.spelling = fold_spelling, .key = fold_key};

const char *without_accents(struct arena *arena, const char *text)
{
    struct text out = {.arena = arena};
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const char *character = arena_copy_bytes(arena, at, (size_t)(g_utf8_next_char(at) - at));
        g_autofree char *ascii = g_str_to_ascii(character, "C");
        text_add(&out, strchr(ascii, '?') ? character : ascii);
    }
    return text_string(&out);
}

static char plain_form(gunichar character)
{
    if ((character >= 0x2018 && character <= 0x201B) || character == 0x2032 || character == 0x2BC ||
        character == 0xB4)
        return '\'';
    if ((character >= 0x201C && character <= 0x201F) || character == 0x2033)
        return '"';
    if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212)
        return '-';
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
    return (char)(character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST
                      ? character - FULL_WIDTH_FIRST + '!'
                      : 0);
}

const char *plain_punctuation(struct arena *arena, const char *text)
{
    char *plain = arena_copy(arena, text);
    char *out = plain;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const char replacement = plain_form(g_utf8_get_char(at));
        const size_t size = replacement ? 1 : (size_t)(g_utf8_next_char(at) - at);
        memcpy(out, replacement ? &replacement : at, size);
        out += size;
    }
    *out = '\0';
    return plain;
}
