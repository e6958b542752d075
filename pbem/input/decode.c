#include "pbem/input.h"

#include <string.h>

enum { REPLACEMENT = 0xFFFD, FIRST_COMBINING_MARK = 0x300, SAMPLED_BYTES = 512 };

static bool starts_with(struct bytes bytes, const char *mark, size_t size)
{
    return bytes.size >= size && memcmp(bytes.data, mark, size) == 0;
}

/* With no mark, UTF-16 shows itself by a zero in every other byte. */
static const char *wide_encoding(struct bytes bytes)
{
    if (starts_with(bytes, "\xFF\xFE\0\0", 4))
        return "UTF-32LE";
    if (starts_with(bytes, "\0\0\xFE\xFF", 4))
        return "UTF-32BE";
    if (starts_with(bytes, "\xFF\xFE", 2))
        return "UTF-16LE";
    if (starts_with(bytes, "\xFE\xFF", 2))
        return "UTF-16BE";
    const size_t sampled = MIN(bytes.size, SAMPLED_BYTES);
    size_t zeros[2] = {0};
    for (size_t i = 0; i < sampled; i++)
        zeros[i % 2] += bytes.data[i] == '\0';
    if (zeros[1] > sampled / 4 && zeros[0] <= sampled / 32)
        return "UTF-16LE";
    return zeros[0] > sampled / 4 && zeros[1] <= sampled / 32 ? "UTF-16BE" : NULL;
}

static gunichar from_windows_1252(char byte)
{
    if ((unsigned char)byte >= 0xA0)
        return (unsigned char)byte;
    g_autofree char *utf8 = g_convert(&byte, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
    return utf8 ? g_utf8_get_char(utf8) : REPLACEMENT;
}

static bool is_invisible(gunichar character)
{
    enum { END_OF_FILE_MARK = 0x1A };
    return character == END_OF_FILE_MARK || g_unichar_type(character) == G_UNICODE_FORMAT;
}

static bool ends_line(gunichar character)
{
    return character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

/* The length of a terminal's colour code, which text copied from a terminal may carry; else 0. */
static size_t colour_code_length(const char *at)
{
    const size_t digits = at[0] == '\033' && at[1] == '[' ? strspn(at + 2, "0123456789;") : 0;
    return digits && at[2 + digits] == 'm' ? digits + 3 : 0;
}

struct cleaned {
    char *text; /* from GLib */
    size_t strange;
};

/* A byte that is not UTF-8 is read as Windows-1252, so a file pasted together from both still works. */
static struct cleaned clean(struct bytes bytes)
{
    GString *out = g_string_sized_new(bytes.size);
    const char *end = bytes.data + bytes.size;
    size_t strange = 0;
    bool normal = true;
    for (const char *at = bytes.data; at < end;) {
        if (*at >= ' ' && *at <= '~') {
            g_string_append_c(out, *at++);
            continue;
        }
        if (colour_code_length(at)) {
            at += colour_code_length(at);
            continue;
        }
        gunichar character = *at ? g_utf8_get_char_validated(at, end - at) : 0;
        const bool valid = g_unichar_validate(character);
        if (!valid)
            character = from_windows_1252(*at);
        at = valid ? g_utf8_next_char(at) : at + 1;
        if (character == '\r' && at < end &&
            (*at == '\n' || (at + 1 < end && at[0] == '\r' && at[1] == '\n')))
            continue;
        if (ends_line(character) || character == '\t') {
            g_string_append_c(out, character == '\t' ? '\t' : '\n');
        } else if (g_unichar_isspace(character) || character == '\v') {
            g_string_append_c(out, ' ');
        } else if (!is_invisible(character)) {
            strange += g_unichar_iscntrl(character) != 0;
            g_string_append_unichar(out, g_unichar_iscntrl(character) ? REPLACEMENT : character);
            normal &= character < FIRST_COMBINING_MARK;
        }
    }
    /* Normalising is slow, and changes nothing in text that has only earlier characters. */
    if (normal)
        return (struct cleaned){g_string_free(out, FALSE), strange};
    char *composed = g_utf8_normalize(out->str, (gssize)out->len, G_NORMALIZE_NFC);
    g_string_free(out, TRUE);
    return (struct cleaned){composed, strange};
}

static const char *refuse_binary(struct diagnostics *diagnostics, struct bytes bytes)
{
    const bool document = starts_with(bytes, "PK\3\4", 4) || starts_with(bytes, "\xD0\xCF\x11\xE0", 4) ||
                          starts_with(bytes, "%PDF-", 5) || starts_with(bytes, "{\\rtf", 5);
    diagnose(diagnostics, (struct span){0},
             document ? "this is a word processor's document or an archive, not a text file"
                      : "this is a binary file, not text")
        ->help = "save it as plain text (.txt)";
    return NULL;
}

const char *decode_text(struct diagnostics *diagnostics, const char *file, struct bytes bytes)
{
    diagnostics_enter(diagnostics, file, NULL);
    const char *encoding = wide_encoding(bytes);
    struct bytes narrow = bytes;
    if (encoding) {
        gsize used = 0;
        char *converted =
            g_convert(bytes.data, (gssize)bytes.size, "UTF-8", encoding, &used, &narrow.size, NULL);
        narrow.data = arena_adopt(diagnostics->arena, converted, g_free);
    }
    if (!narrow.data || memchr(narrow.data, '\0', narrow.size) || starts_with(bytes, "{\\rtf", 5) ||
        starts_with(bytes, "%PDF-", 5))
        return refuse_binary(diagnostics, bytes);
    const struct cleaned cleaned = clean(narrow);
    const char *text = arena_adopt(diagnostics->arena, cleaned.text, g_free);
    if (cleaned.strange > 8 && cleaned.strange > narrow.size / 16)
        return refuse_binary(diagnostics, bytes);
    if (!text[strspn(text, " \t\n")]) {
        diagnose(diagnostics, (struct span){0}, "the file is empty");
        return NULL;
    }
    diagnostics_enter(diagnostics, file, text);
    return text;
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

const char *trimmed(struct arena *arena, const char *text, size_t length)
{
    return g_strstrip(arena_copy_bytes(arena, text, length));
}

const char *clean_line(struct arena *arena, const char *text)
{
    g_autofree char *line = clean((struct bytes){text, strlen(text)}).text;
    return trimmed(arena, g_strdelimit(line, "\n\t", ' '), strlen(line));
}
