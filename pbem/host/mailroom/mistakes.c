/* Mistakes as a player reads them on a phone, where a caret would stand under the wrong word. */
#include "reply.h"

#include <string.h>

#include "pbem/documents/report/report.h"
#include "pbem/files/io/unicode.h"

enum { ANSWER_WIDTH = 72, MOST_QUOTED = 120 };

static const char *skip(const char *text, int characters)
{
    for (; *text && characters > 0; characters--)
        text = g_utf8_next_char(text);
    return text;
}

static const char *quotation(struct arena *arena, const char *start, int characters)
{
    const char *end = skip(start, MIN(characters, MOST_QUOTED));
    return arena_format(arena, "\"%s%s\"", clean_line(arena, trimmed(arena, start, (size_t)(end - start))),
                        *end && characters > MOST_QUOTED ? "..." : "");
}

/* Line 3, "move II to Atlantis", at "Atlantis": */
static const char *place_of(struct arena *arena, const struct diagnostic *mistake)
{
    const struct span span = mistake->span;
    const char *line = mistake->source_line;
    struct text place = {.arena = arena};
    text_format(&place, "Line %d", span.line);
    if (mistake->file && !same_text(mistake->file, "mail"))
        text_format(&place, " of %s", mistake->file);
    if (line) {
        const char *whole = quotation(arena, line + quote_prefix_length(line, strlen(line)), G_MAXINT);
        const char *part = span.width ? quotation(arena, skip(line, span.column - 1), span.width) : whole;
        text_format(&place, ", %s", whole);
        if (!same_text(part, whole) && span.width < MOST_QUOTED && !same_text(part, "\"\""))
            text_format(&place, ", at %s", part);
    }
    return arena_format(arena, "%s:", text_string(&place));
}

/* A dash starts each, so that none is a marker or an order in a reply that quotes it. */
static void add_remark(struct text *out, const char *remark, const char *rule)
{
    if (!remark)
        return;
    const char *plain = clean_line(out->arena, remark);
    text_add_wrapped(out,
                     arena_format(out->arena, "   - %s%s", plain,
                                  rule ? arena_format(out->arena, " [rule %s]", rule) : ""),
                     "     ", ANSWER_WIDTH);
}

const char *mistakes_in_words(const struct diagnostics *diagnostics)
{
    const struct sorted_diagnostics listing = diagnostics_by_line(diagnostics);
    struct text out = {.arena = diagnostics->arena};
    for (int i = 0; i < listing.count; i++) {
        const struct diagnostic *mistake = listing.items[i];
        text_add(&out, i ? "\n" : "");
        if (mistake->span.line)
            text_add_wrapped(&out, place_of(out.arena, mistake), "   ", ANSWER_WIDTH);
        add_remark(&out, mistake->message, mistake->rule);
        add_remark(&out, mistake->note, NULL);
        add_remark(&out, mistake->help, NULL);
    }
    if (listing.unlisted > 0)
        text_format(&out, "\nAnd %d more.\n", listing.unlisted);
    return text_string(&out);
}
