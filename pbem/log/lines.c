/* A log's lines, and its heading. */
#include "replay.h"

#include <string.h>

#include "pbem/scenario.h"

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
                         .span = {line->span.line, line->span.column + skipped, line->span.width - skipped}};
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
    *before = (struct line){
        .text = first, .span = {whole.span.line, whole.span.column, count_characters(first, strlen(first))}};
    *after = line_from(&whole, at + 1);
    return true;
}

static const char *read_quoted(struct arena *arena, struct cursor *cursor, int blank_lines)
{
    struct text text = {.arena = arena};
    for (int i = 0; i < blank_lines; i++)
        text_add(&text, "\n");
    while (*cursor->at == '|') {
        const char *start = cursor->at + 1 + (cursor->at[1] == ' ');
        const size_t length = strcspn(start, "\n");
        text_add_bytes(&text, start, length);
        text_add(&text, "\n");
        cursor->at = start + length + (start[length] == '\n');
        cursor->number++;
    }
    return text_string(&text);
}

/* Blank lines stand for those before it, so that diagnostics give the log's own line numbers. */
static void read_quoted_scenario(struct arena *arena, struct cursor *cursor, struct scenario_text *source)
{
    struct line line;
    struct line name;
    source->origin = FROM_RECORD;
    source->text = read_quoted(arena, cursor, cursor->number);
    for (struct cursor next = *cursor;
         cursor_next(arena, &next, &line) && line_starts(&line, "file", &name) && *next.at == '|';
         *cursor = next)
        *LIST_ADD(arena, source->files) =
            (struct scenario_file){.name = name.text, .text = read_quoted(arena, &next, 0)};
}

static void read_options(struct arena *arena, struct cursor *cursor, struct scenario_text *source,
                         struct diagnostics *diagnostics)
{
    struct line line;
    struct line rest;
    for (struct cursor next = *cursor;
         cursor_next(arena, &next, &line) && line_starts(&line, "option", &rest); *cursor = next) {
        struct line path;
        struct line value;
        if (line_split(arena, &rest, '=', &path, &value) && *path.text)
            *LIST_ADD(arena, source->options) = (struct scenario_option){path.text, value.text};
        else
            diagnose(diagnostics, line.span, "an option is written: option KEY.KEY = VALUE");
    }
}

const struct scenario *read_log_heading(struct arena *arena, struct cursor *cursor, const char *folder,
                                        struct diagnostics *diagnostics, GError **error)
{
    const char *file = diagnostics->file;
    const char *text = diagnostics->source;
    struct scenario_text source = {.file = file};
    struct line line = {0};
    struct line name;
    if (!cursor_next(arena, cursor, &line) || !line_starts(&line, "scenario", &name)) {
        diagnose(diagnostics, line.span, "this is not a game log")->help =
            "a log starts with a line such as: scenario belgium-1914";
        return NULL;
    }
    if (!*name.text) {
        read_quoted_scenario(arena, cursor, &source);
    } else if (!scenario_text_find(arena, name.text, folder, &source, diagnostics, error)) {
        g_prefix_error(error, "%s:%d: ", file, line.span.line);
        return NULL;
    }
    diagnostics_enter(diagnostics, file, text);
    read_options(arena, cursor, &source, diagnostics);
    const struct scenario *scenario = diagnostics->errors ? NULL : scenario_load(arena, &source, diagnostics);
    diagnostics_enter(diagnostics, file, text);
    return scenario;
}
