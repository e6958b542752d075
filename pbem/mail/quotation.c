/* Telling a reply's own words from what it quotes. Orders never depend on this: they are known by their
 * tickets. Where it is in doubt, it takes a line for a quotation. */
#include "pbem/incoming.h"

#include <string.h>

#include "pbem/orders.h"

/* What comes before a quotation: an attribution, a rule, copied headers, or the top of one of our reports. */
static const char INTRODUCTION[] =
    "^(?=.*:$).*?(wrote|writes|schrieb|.crit|escribi.|scritto|schreef|skrev|@)\\b|"
    "^[-_=]{5}|^(from|von|de|van|da|fr.n) ?:|^game \\S+, entry \\d+:";

static bool is_quoted(const char *line)
{
    return quote_prefix_length(line, strlen(line)) > strspn(line, " \t");
}

static bool quotation_is_marked(const struct words *lines, int from)
{
    while (from < lines->count && !*lines->items[from])
        from++;
    return from < lines->count && is_quoted(lines->items[from]);
}

const char *unquoted_text(struct arena *arena, const char *body, bool above_only)
{
    g_autoptr(GRegex) introduction = g_regex_new(INTRODUCTION, G_REGEX_CASELESS, 0, NULL);
    SCOPED_ARENA(scratch);
    struct words lines = words_split(&scratch, body, '\n');
    EACH (line, lines)
        *line = trimmed(&scratch, *line, strlen(*line));
    struct text own = {.arena = arena};
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        const bool quoted = is_quoted(line);
        const bool introduces = !quoted && g_regex_match(introduction, line, 0, NULL);
        /* A quotation with no marks has no end that could be told. */
        if (same_text(line, "--") || (above_only && (quoted || introduces)) ||
            (introduces && !quotation_is_marked(&lines, i + 1)) ||
            (!quoted && after_prefix(fold_key(&scratch, line, strlen(line)), "beginorders")))
            break;
        text_add(&own, quoted || introduces ? "" : line);
        text_add(&own, "\n");
    }
    return text_string(&own);
}
