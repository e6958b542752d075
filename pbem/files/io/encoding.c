/* The one place where bytes become UTF-8. */
#include "pbem/files/io/encoding.h"

#include <gmime/gmime.h>
#include <pthread.h>
#include <string.h>

#include "pbem/files/io/pattern.h"

enum { SAMPLED_BYTES = 512, MOST_STRETCHES = 100 };

void mime_start(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, g_mime_init);
}

bool bytes_start_with(struct bytes bytes, const char *mark, size_t size)
{
    return bytes.size >= size && memcmp(bytes.data, mark, size) == 0;
}

/* With no mark, UTF-16 shows itself by a zero in every other byte. */
static const char *wide_encoding(struct bytes bytes)
{
    if (bytes_start_with(bytes, "\xFF\xFE\0\0", 4))
        return "UTF-32LE";
    if (bytes_start_with(bytes, "\0\0\xFE\xFF", 4))
        return "UTF-32BE";
    if (bytes_start_with(bytes, "\xFF\xFE", 2))
        return "UTF-16LE";
    if (bytes_start_with(bytes, "\xFE\xFF", 2))
        return "UTF-16BE";
    const size_t sampled = MIN(bytes.size, SAMPLED_BYTES);
    size_t zeros[2] = {0};
    for (size_t i = 0; i < sampled; i++)
        zeros[i % 2] += bytes.data[i] == '\0';
    if (zeros[1] > sampled / 4 && zeros[0] <= sampled / 32)
        return "UTF-16LE";
    return zeros[0] > sampled / 4 && zeros[1] <= sampled / 32 ? "UTF-16BE" : NULL;
}

static struct bytes converted(struct arena *arena, struct bytes bytes, const char *encoding)
{
    gsize used = 0; /* asking for it lets a character be cut short at the end */
    gsize size = 0;
    char *text = g_convert(bytes.data, (gssize)bytes.size, "UTF-8", encoding, &used, &size, NULL);
    return (struct bytes){arena_adopt(arena, text ? g_realloc(text, size + 1) : NULL, g_free), size};
}

/* `label` may be NULL. */
static void add_decoded(GString *out, const char *start, const char *end, const char *label)
{
    mime_start();
    const char *charsets[] = {label, "windows-1252", NULL};
    GMimeParserOptions *options = g_mime_parser_options_new();
    g_mime_parser_options_set_fallback_charsets(options, label ? charsets : charsets + 1);
    g_autofree char *text = g_mime_utils_decode_8bit(options, start, (size_t)(end - start));
    g_mime_parser_options_free(options);
    g_string_append(out, text);
}

/* Where the next character of UTF-8 starts that is not ASCII, or else `end`. */
static const char *next_utf8(const char *at, const char *end)
{
    while (at < end &&
           ((unsigned char)*at < 0x80 || !g_unichar_validate(g_utf8_get_char_validated(at, end - at))))
        at++;
    return at;
}

/* A file may be pasted together from UTF-8 and Windows-1252, so with no label each stretch is taken by
 * itself. */
struct bytes narrow_to_utf8(struct arena *arena, struct bytes bytes, const char *label)
{
    if (g_utf8_validate_len(bytes.data, bytes.size, NULL))
        return bytes;
    GString *out = g_string_new(NULL);
    const char *end = bytes.data + bytes.size;
    const char *at = bytes.data;
    for (int stretches = 0; !label && at < end && stretches < MOST_STRETCHES; stretches++) {
        const char *other;
        g_utf8_validate_len(at, (size_t)(end - at), &other);
        g_string_append_len(out, at, other - at);
        at = next_utf8(other, end);
        add_decoded(out, other, at, NULL);
    }
    add_decoded(out, at, end, label);
    const size_t size = out->len;
    return (struct bytes){arena_adopt(arena, g_string_free(out, FALSE), g_free), size};
}

struct bytes to_utf8(struct arena *arena, struct bytes bytes, const char *label)
{
    const char *wide = wide_encoding(bytes);
    if (wide)
        return converted(arena, bytes, wide);
    if (memchr(bytes.data, '\0', bytes.size))
        return (struct bytes){0};
    if (!label || bytes_start_with(bytes, "\xEF\xBB\xBF", 3))
        return narrow_to_utf8(arena, bytes, NULL);
    mime_start();
    /* These would pass for UTF-8. */
    if (bytes_fit("^(iso-2022|utf-7$|hz-gb-2312$)", label)) {
        const struct bytes text = converted(arena, bytes, g_mime_charset_iconv_name(label));
        if (text.data)
            return text;
    }
    /* Mail programs put these labels on Windows-1252. */
    const bool says_nothing =
        bytes_fit("^(iso-8859-1$|utf|(us-)?ascii$|$)", g_mime_charset_canon_name(label));
    return narrow_to_utf8(arena, bytes, says_nothing ? NULL : label);
}
