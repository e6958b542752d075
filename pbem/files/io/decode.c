#include "pbem/files/io/decode.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"

#include <string.h>

enum {
    REPLACEMENT = 0xFFFD,
    SAMPLED_BYTES = 512,
    FIRST_MARK = 0x300, /* what comes before it is composed already, and joins nothing before itself */
    MOST_MARKS = 30,    /* on one letter, as in Unicode's stream-safe format */
    RUN_BYTES = 128,
};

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
    enum { FIRST = 0x80, LIKE_UNICODE = 0xA0 };
    static _Thread_local gunichar known[LIKE_UNICODE - FIRST];
    const unsigned char code = (unsigned char)byte;
    if (code < FIRST || code >= LIKE_UNICODE)
        return code;
    if (!known[code - FIRST]) {
        g_autofree char *utf8 = g_convert(&byte, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
        known[code - FIRST] = utf8 ? g_utf8_get_char(utf8) : REPLACEMENT;
    }
    return known[code - FIRST];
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

/* GLib takes quadratic time to compose a text, so it is given short runs that cannot affect each other. */
struct cleaned {
    char *text; /* from GLib */
    size_t length;
    size_t room;
    size_t run;      /* where the characters start that the next one might join */
    bool uncomposed; /* some of those may join already */
    int marks;       /* in a row */
    size_t strange;
};

static void append(struct cleaned *out, const char *bytes, size_t length)
{
    if (out->length + length >= out->room) {
        out->room += out->room / 8 + length + 1;
        out->text = g_realloc(out->text, out->room);
    }
    memcpy(out->text + out->length, bytes, length);
    out->length += length;
    out->text[out->length] = '\0';
}

static void end_run(struct cleaned *out)
{
    if (out->uncomposed) {
        g_autofree char *composed = g_utf8_normalize(out->text + out->run, -1, G_NORMALIZE_NFC);
        out->length = out->run;
        append(out, composed, strlen(composed));
    }
    out->run = out->length;
    out->uncomposed = false;
}

static void add_ascii(struct cleaned *out, const char *text, size_t length)
{
    end_run(out);
    append(out, text, length);
    out->run = out->length - 1;
    out->marks = 0;
}

static bool may_join_the_last(gunichar character)
{
    const GUnicodeBreakType type = g_unichar_break_type(character);
    return g_unichar_ismark(character) || type == G_UNICODE_BREAK_HANGUL_V_JAMO ||
           type == G_UNICODE_BREAK_HANGUL_T_JAMO;
}

static void add_character(struct cleaned *out, gunichar character)
{
    out->marks = character >= FIRST_MARK && may_join_the_last(character) ? out->marks + 1 : 0;
    if (out->marks > MOST_MARKS)
        return;
    if (character < FIRST_MARK || (!out->marks && out->length - out->run > RUN_BYTES))
        end_run(out);
    char bytes[8];
    append(out, bytes, (size_t)g_unichar_to_utf8(character, bytes));
    out->uncomposed |= character >= FIRST_MARK;
}

static size_t plain_length(const char *at, const char *end)
{
    const char *start = at;
    while (at < end && ((*at >= ' ' && *at <= '~') || *at == '\n' || *at == '\t'))
        at++;
    return (size_t)(at - start);
}

static bool is_too_long(const struct cleaned *out)
{
    return out->length > (size_t)LOG_MIB * MIB;
}

/* A byte that is not UTF-8 is read as Windows-1252, so a file pasted together from both still works. */
static struct cleaned clean(struct bytes bytes)
{
    struct cleaned out = {.text = g_malloc(bytes.size + 1), .room = bytes.size + 1};
    const char *end = bytes.data + bytes.size;
    *out.text = '\0';
    for (const char *at = bytes.data; at < end && !is_too_long(&out);) {
        const size_t plain = plain_length(at, end);
        if (plain)
            add_ascii(&out, at, plain);
        if (plain || colour_code_length(at)) {
            at += plain ? plain : colour_code_length(at);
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
        if (ends_line(character)) {
            add_ascii(&out, "\n", 1);
        } else if (g_unichar_isspace(character) || character == '\v') {
            add_ascii(&out, " ", 1);
        } else if (!is_invisible(character)) {
            out.strange += g_unichar_iscntrl(character) != 0;
            add_character(&out, g_unichar_iscntrl(character) ? REPLACEMENT : character);
        }
    }
    end_run(&out);
    return out;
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
    SCOPED_ARENA(scratch);
    diagnostics_enter(diagnostics, file, NULL);
    const char *encoding = wide_encoding(bytes);
    struct bytes narrow = bytes;
    if (encoding) {
        gsize used = 0;
        char *converted =
            g_convert(bytes.data, (gssize)bytes.size, "UTF-8", encoding, &used, &narrow.size, NULL);
        narrow.data = arena_adopt(&scratch, converted ? g_realloc(converted, narrow.size + 1) : NULL, g_free);
    }
    if (!narrow.data || memchr(narrow.data, '\0', narrow.size) || starts_with(bytes, "{\\rtf", 5) ||
        starts_with(bytes, "%PDF-", 5))
        return refuse_binary(diagnostics, bytes);
    const struct cleaned cleaned = clean(narrow);
    const char *text = arena_adopt(diagnostics->arena, cleaned.text, g_free);
    if (cleaned.strange > 8 && cleaned.strange > narrow.size / 16)
        return refuse_binary(diagnostics, bytes);
    if (is_too_long(&cleaned)) {
        diagnose(diagnostics, (struct span){0}, "the file is too large: the limit is %d MiB, as UTF-8",
                 LOG_MIB);
        return NULL;
    }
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

const char *clean_line(struct arena *arena, const char *text)
{
    char *line = arena_adopt(arena, clean((struct bytes){text, strlen(text)}).text, g_free);
    return trimmed(arena, g_strdelimit(line, "\n\t", ' '), strlen(line));
}
