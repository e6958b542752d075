/* A log's lines, and its heading. */
#include "replay.h"

#include <string.h>

#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"
#include "pbem/files/reply/blocks.h"
#include "pbem/files/scenario/load.h"

enum { MOST_OPTIONS = 1000 };

bool cursor_next(struct arena *arena, struct cursor *cursor, struct line *line)
{
    while (*cursor->at) {
        const char *start = cursor->at;
        const size_t length = strcspn(start, "\n");
        cursor->at += length + (start[length] == '\n');
        if (line_read(arena, start, length, ++cursor->number, line))
            return true;
    }
    return false;
}

static struct line line_from(const struct line *line, const char *from)
{
    from += strspn(from, " \t");
    const int skipped = count_characters(line->text, (size_t)(from - line->text));
    return (struct line){.text = from,
                         .span = {line->span.line, line->span.column + skipped, line->span.width - skipped},
                         .comment = line->comment};
}

bool line_starts(const struct line *line, const char *word, struct line *rest)
{
    const char *at = line->text;
    for (; *word; word++) {
        if (*word == ' ' && g_ascii_isspace(*at))
            at += strspn(at, " \t");
        else if (g_ascii_tolower(*at) == *word)
            at++;
        else
            return false;
    }
    if (*at && !g_ascii_isspace(*at))
        return false;
    *rest = line_from(line, at);
    return true;
}

bool line_split(struct arena *arena, const struct line *line, char separator, struct line *before,
                struct line *after)
{
    const struct line whole = *line;
    const char *at = strchr(whole.text, separator);
    if (!at)
        return false;
    const char *first = trimmed(arena, whole.text, (size_t)(at - whole.text));
    *before = (struct line){.text = first, .span = {whole.span.line, whole.span.column, text_width(first)}};
    *after = line_from(&whole, at + 1);
    return true;
}

/* `room` is what is left of a scenario's limit. Once that is passed, nothing more is kept. */
static const char *read_quoted(struct arena *arena, struct cursor *cursor, int blank_lines, long *room)
{
    struct text text = {.arena = arena};
    for (int i = 0; i < MIN(blank_lines, SCENARIO_MIB * MIB); i++)
        text_add(&text, "\n");
    while (*cursor->at == '|') {
        const char *start = cursor->at + 1 + (cursor->at[1] == ' ');
        const size_t length = strcspn(start, "\n");
        if (*room >= 0) {
            text_add_bytes(&text, start, length);
            text_add(&text, "\n");
        }
        *room -= (long)length + 1;
        cursor->at = start + length + (start[length] == '\n');
        cursor->number++;
    }
    return text_string(&text);
}

/* Blank lines stand for those before it, so that diagnostics give the log's own line numbers. */
static void read_quoted_scenario(struct arena *arena, struct cursor *cursor, struct scenario_text *source,
                                 struct diagnostics *diagnostics)
{
    const struct span span = {.line = cursor->number};
    long room = (long)SCENARIO_MIB * MIB;
    struct line line;
    struct line name;
    source->origin = FROM_RECORD;
    source->text = read_quoted(arena, cursor, cursor->number, &room);
    for (struct cursor next = *cursor;
         room >= 0 && source->files.count < SCENARIO_FILES && cursor_next(arena, &next, &line) &&
         line_starts(&line, "file", &name) && *next.at == '|';
         *cursor = next)
        *LIST_ADD(arena, source->files) =
            (struct scenario_file){.name = name.text, .text = read_quoted(arena, &next, 0, &room)};
    if (room < 0)
        diagnose(diagnostics, span, "this scenario is too large: the limit, with all its files, is %d MiB",
                 SCENARIO_MIB);
}

static void read_options(struct arena *arena, struct cursor *cursor, struct scenario_text *source,
                         struct diagnostics *diagnostics)
{
    struct line line;
    struct line rest;
    const char *start = cursor->at;
    int count = 0;
    for (struct cursor next = *cursor;
         cursor_next(arena, &next, &line) && line_starts(&line, "option", &rest); *cursor = next) {
        struct line path;
        struct line value;
        if (++count > MOST_OPTIONS || cursor->at - start > MIB) {
            diagnose(diagnostics, line.span, "too many options: the limit is 1,000, in 1 MiB");
            return;
        }
        if (line_split(arena, &rest, '=', &path, &value) && *path.text)
            *LIST_ADD(arena, source->options) = (struct scenario_option){path.text, value.text};
        else
            diagnose(diagnostics, line.span, "an option is written: option KEY.KEY = VALUE");
    }
}

/* How the scenario is read depends on the revision that the log opens with. */
static int opening_revision(struct arena *arena, struct cursor cursor, int usual)
{
    struct line line = {0};
    struct line rest;
    int revision = 0;
    while (cursor_next(arena, &cursor, &line) && line_starts(&line, "routine off", &rest))
        continue;
    const bool given =
        line.text && line_starts(&line, "revision", &rest) && read_integer(rest.text, &revision);
    return given ? revision : usual;
}

/* The longest that a log needs is a line of its scenario. */
static bool has_short_lines(struct cursor cursor, struct diagnostics *diagnostics)
{
    for (const char *end; *cursor.at; cursor.at = end + (*end == '\n')) {
        end = strchrnul(cursor.at, '\n');
        cursor.number++;
        if (end - cursor.at > (long)SCENARIO_MIB * MIB) {
            diagnose(diagnostics, (struct span){0}, "line %d is too long: the limit is %d MiB", cursor.number,
                     SCENARIO_MIB);
            return false;
        }
    }
    return true;
}

const struct scenario *read_log_heading(struct arena *arena, struct cursor *cursor, const char *folder,
                                        int revision, struct diagnostics *diagnostics, GError **error)
{
    const char *file = diagnostics->file;
    const char *text = diagnostics->source;
    struct scenario_text source = {.file = file};
    struct line line = {0};
    struct line name;
    if (!has_short_lines(*cursor, diagnostics))
        return NULL;
    if (!cursor_next(arena, cursor, &line) || !line_starts(&line, "scenario", &name)) {
        diagnose(diagnostics, line.span, "this is not a game log")->help =
            "a log starts with a line such as: scenario belgium-1914";
        return NULL;
    }
    if (!*name.text) {
        read_quoted_scenario(arena, cursor, &source, diagnostics);
    } else if (!scenario_text_find(arena, name.text, folder, &source, diagnostics, error)) {
        g_prefix_error(error, "%s:%d: ", file, line.span.line);
        return NULL;
    }
    diagnostics_enter(diagnostics, file, text);
    read_options(arena, cursor, &source, diagnostics);
    source.revision = opening_revision(arena, *cursor, revision);
    const struct scenario *scenario = diagnostics->errors ? NULL : scenario_load(arena, &source, diagnostics);
    diagnostics_enter(diagnostics, file, text);
    return scenario;
}
