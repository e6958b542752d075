#include "pbem/files/io/decode.h"
#include "pbem/files/io/encoding.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"
#include "pbem/files/io/vassal_kind.h"

#include <string.h>

enum { REPLACEMENT = 0xFFFD, FIRST_MARK = 0x300 };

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

static bool joins_the_last(gunichar character)
{
    const GUnicodeBreakType type = g_unichar_break_type(character);
    return g_unichar_ismark(character) || type == G_UNICODE_BREAK_HANGUL_V_JAMO ||
           type == G_UNICODE_BREAK_HANGUL_T_JAMO;
}

struct cleaning {
    GString *out;
    size_t word;      /* where the last word of `out` starts */
    bool may_compose; /* it has a character from FIRST_MARK on */
    int accents;      /* in a row */
    size_t controls;  /* that were replaced */
};

/* Puts the last word in NFC. GLib takes quadratic time over that, hence the limit. */
static void end_word(struct cleaning *cleaning)
{
    GString *out = cleaning->out;
    if (cleaning->may_compose && out->len - cleaning->word <= COMPOSED_WORD_BYTES) {
        g_autofree char *composed = g_utf8_normalize(out->str + cleaning->word, -1, G_NORMALIZE_NFC);
        g_string_append(g_string_truncate(out, cleaning->word), composed);
    }
    cleaning->may_compose = false;
}

static bool parts_words(gunichar character)
{
    return character == ' ' || character == '\t' || character == '\n';
}

static void add_character(struct cleaning *cleaning, gunichar character)
{
    cleaning->accents = character >= FIRST_MARK && joins_the_last(character) ? cleaning->accents + 1 : 0;
    if (parts_words(character)) {
        end_word(cleaning);
        cleaning->word = g_string_append_c(cleaning->out, (char)character)->len;
    } else if (g_unichar_iscntrl(character)) {
        cleaning->controls++;
        g_string_append_unichar(cleaning->out, REPLACEMENT);
    } else if (cleaning->accents <= ACCENTS_ON_A_LETTER) {
        cleaning->may_compose |= character >= FIRST_MARK;
        g_string_append_unichar(cleaning->out, character);
    }
}

/* Copies what needs no cleaning, and returns the rest. Without this, checking a large scenario takes a fifth
 * longer. */
static const char *add_ascii(struct cleaning *cleaning, const char *text)
{
    size_t length = 0;
    for (; (text[length] > ' ' && text[length] <= '~') || parts_words((gunichar)text[length]); length++) {
        if (text[length] <= ' ')
            cleaning->word = cleaning->out->len + length + 1;
    }
    g_string_append_len(cleaning->out, text, (gssize)length);
    return text + length;
}

/* What stands in clean text for the character at `at`, or 0 for nothing. */
static gunichar clean_form(const char *at)
{
    const gunichar character = g_utf8_get_char(at);
    if (character == '\r' && (after_prefix(at, "\r\n") || after_prefix(at, "\r\r\n")))
        return 0;
    if (ends_line(character))
        return '\n';
    if (g_unichar_isspace(character) || character == '\v')
        return character == '\t' ? character : ' ';
    return is_invisible(character) ? 0 : character;
}

struct cleaned {
    char *text;
    size_t length;
    size_t controls; /* that were replaced */
};

/* Stops once it is past the limit of the largest kind of file. */
static struct cleaned clean(struct arena *arena, struct bytes utf8)
{
    GString *out = g_string_sized_new(utf8.size);
    struct cleaning cleaning = {.out = out};
    for (const char *at = add_ascii(&cleaning, utf8.data); *at && out->len <= (size_t)LOG_MIB * MIB;) {
        const size_t code = colour_code_length(at);
        const gunichar character = code ? 0 : clean_form(at);
        if (character)
            add_character(&cleaning, character);
        at = code ? at + code : g_utf8_next_char(at);
        if (!cleaning.may_compose)
            at = add_ascii(&cleaning, at);
    }
    end_word(&cleaning);
    const size_t length = out->len;
    /* GLib rounds its room up to a power of two. */
    char *text = arena_adopt(arena, g_realloc(g_string_free(out, FALSE), length + 1), g_free);
    return (struct cleaned){text, length, cleaning.controls};
}

static const char *refuse_vassal(struct diagnostics *diagnostics, enum vassal_kind kind)
{
    diagnose(diagnostics, (struct span){0}, "this is %s", vassal_kind_in_words(kind))->help =
        vassal_kind_help(kind);
    return NULL;
}

static const char *refuse_binary(struct diagnostics *diagnostics, struct bytes bytes)
{
    if (vassal_kind_of(diagnostics->file, bytes))
        return refuse_vassal(diagnostics, vassal_kind_of(diagnostics->file, bytes));
    const bool document = bytes_start_with(bytes, "PK\3\4", 4) ||
                          bytes_start_with(bytes, "\xD0\xCF\x11\xE0", 4) ||
                          bytes_start_with(bytes, "%PDF-", 5) || bytes_start_with(bytes, "{\\rtf", 5);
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
    if (vassal_kind_of(NULL, bytes))
        return refuse_vassal(diagnostics, vassal_kind_of(NULL, bytes));
    const struct bytes utf8 = to_utf8(&scratch, bytes, NULL);
    if (!utf8.data || memchr(utf8.data, '\0', utf8.size) || bytes_start_with(bytes, "{\\rtf", 5) ||
        bytes_start_with(bytes, "%PDF-", 5))
        return refuse_binary(diagnostics, bytes);
    const struct cleaned cleaned = clean(diagnostics->arena, utf8);
    const char *text = cleaned.text;
    if (cleaned.controls > 8 && cleaned.controls > utf8.size / 16)
        return refuse_binary(diagnostics, bytes);
    if (cleaned.length > (size_t)LOG_MIB * MIB) {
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

const char *clean_line(struct arena *arena, const char *text)
{
    char *line = clean(arena, narrow_to_utf8(arena, (struct bytes){text, strlen(text)}, NULL)).text;
    return trimmed(arena, g_strdelimit(line, "\n\t", ' '), strlen(line));
}
