/* Seats that the host names. A game carries its scenario's text, so they are written into that. */
#include "pbem/files/scenario/load.h"

#include <string.h>

static const char *start_of_line(const char *text, int line)
{
    for (; line > 1 && strchr(text, '\n'); line--)
        text = strchr(text, '\n') + 1;
    return text;
}

static const char *text_at(const char *text, struct span span)
{
    const char *line = start_of_line(text, span.line);
    return g_utf8_offset_to_pointer(line, MIN(span.column - 1, g_utf8_strlen(line, -1)));
}

static const char *with_seats(const struct scenario *scenario, const struct words *seats,
                              struct diagnostics *diagnostics)
{
    struct arena *arena = scenario->arena;
    const char *source = scenario->source;
    const char *key = text_at(source, scenario->open_seats);
    const bool in_braces = *text_at(source, yaml_read(arena, source, diagnostics)->span) == '{';
    return arena_format(arena, "%.*sseats: [%s]%s%*s%s", (int)(key - source), source,
                        words_join(arena, seats, NULL), in_braces ? ", " : "\n",
                        in_braces ? 0 : scenario->open_seats.column - 1, "", key);
}

const struct scenario *scenario_with_seats(const struct scenario *scenario, const struct words *seats,
                                           struct diagnostics *diagnostics, GError **error)
{
    EACH (seat, *seats) {
        if (seat_name_fault(*seat)) {
            fail(error, FAILURE_REFUSED, "'%s' cannot be a seat's name\nhelp: %s", *seat,
                 seat_name_fault(*seat));
            return NULL;
        }
    }
    if (seats->count < 2 || seats->count > MAX_SEATS) {
        fail(error, FAILURE_REFUSED,
             "this game takes from 2 to %d seats, not %d\nhelp: name each with --seat NAME=ADDRESS, in the "
             "order of play",
             MAX_SEATS, seats->count);
        return NULL;
    }
    const struct scenario_text source = {.file = diagnostics->file,
                                         .text = with_seats(scenario, seats, diagnostics),
                                         .origin = FROM_RECORD,
                                         .files = scenario->files,
                                         .rulesets = (const struct ruleset *const[]){scenario->rules, NULL}};
    const struct scenario *seated = scenario_load(scenario->arena, &source, diagnostics);
    if (!seated)
        fail_with_diagnostics(error);
    return seated;
}
