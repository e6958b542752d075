/* A module's words, made fit for YAML, CSV and orders. */
#include "importing.h"

#include <string.h>

#include "pbem/documents/report/report.h"
#include "pbem/files/io/unicode.h"

void leave_out(const struct importer *importer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    words_add(importer->arena, &importer->result->left_out,
              arena_vformat(importer->arena, format, arguments));
    va_end(arguments);
}

const char *counted_list(struct arena *arena, const char *noun, const struct words *names)
{
    enum { MOST_NAMED = 12 };
    struct words plain = {0};
    EACH (name, *names) {
        const char *shown = plain_name(arena, *name);
        words_add(arena, &plain, arena_format(arena, "\"%s\"", shown));
    }
    return arena_format(arena, "%d %s%s: %s", names->count, noun, plural(names->count),
                        words_join_some(arena, &plain, "and", MOST_NAMED));
}

void add_imported_file(const struct importer *importer, const char *name, struct bytes content)
{
    *LIST_ADD(importer->arena, importer->result->files) = (struct named_file){name, content};
}

/* A string of JSON is one of YAML too. */
const char *yaml_quoted(struct arena *arena, const char *text)
{
    return arena_adopt(arena, json_dumps(json_keep(arena, json_string(text)), JSON_ENCODE_ANY), free);
}

void add_csv_row(struct text *out, const char *const *cells)
{
    for (; *cells; cells++)
        csv_add_cell(out, *cells, !cells[1]);
}

const char *slug_of(struct arena *arena, const char *text, const char *otherwise)
{
    enum { LONGEST = 24 };
    struct text slug = {.arena = arena};
    bool gap = false;
    for (const char *at = without_accents(arena, plain_name(arena, text)); *at && slug.length + gap < LONGEST;
         at++) {
        const bool counts = slug.length ? g_ascii_isalnum(*at) : g_ascii_isalpha(*at);
        if (counts)
            text_format(&slug, "%s%c", gap ? "-" : "", g_ascii_tolower(*at));
        gap = slug.length && !counts;
    }
    return slug.length ? text_string(&slug) : otherwise;
}

/* Letters and digits, with some signs between them. A sign that an order or a table would misread is a space.
 */
static const char *orderly(struct arena *arena, const char *text, size_t most)
{
    struct text name = {.arena = arena};
    const char *gap = "";
    for (const char *at = plain_name(arena, text); *at; at = g_utf8_next_char(at)) {
        const size_t length = (size_t)(g_utf8_next_char(at) - at);
        if (!g_unichar_isalnum(g_utf8_get_char(at))) {
            gap = *gap || !strchr("-/'", *at) ? " " : arena_copy_bytes(arena, at, 1);
            continue;
        }
        if (name.length + 1 + length > most)
            break;
        text_add(&name, name.length ? gap : "");
        text_add_bytes(&name, at, length);
        gap = "";
    }
    return text_string(&name);
}

/* The second of a name is "NAME b", and the 28th "NAME ab". Numbers would run into those of the name. */
const char *fresh_name(struct arena *arena, GHashTable *taken, const char *text, const char *otherwise)
{
    enum { ALPHABET = 26, ROOM_FOR_LETTERS = 5 };
    const char *name = orderly(arena, text, COORDINATE_SIZE - 1);
    if (!*fold_key(arena, name, strlen(name)) || g_ascii_strncasecmp(name, "total", strlen("total")) == 0)
        name = orderly(arena, arena_format(arena, "%s %s", otherwise, name), COORDINATE_SIZE - 1);
    int *namesakes = g_hash_table_lookup(taken, fold_key(arena, name, strlen(name)));
    const char *stem = orderly(arena, name, COORDINATE_SIZE - 1 - ROOM_FOR_LETTERS);
    while (g_hash_table_contains(taken, fold_key(arena, name, strlen(name)))) {
        const char *letters = "";
        for (int number = ++*namesakes + 1; number; number = (number - 1) / ALPHABET)
            letters = arena_format(arena, "%c%s", 'a' + (number - 1) % ALPHABET, letters);
        name = arena_format(arena, "%s %s", stem, letters);
    }
    g_hash_table_insert(taken, (char *)fold_key(arena, name, strlen(name)), ARENA_NEW(arena, int));
    return name;
}
