#include "pbem/core/base/diagnostic.h"

#include <limits.h>
#include <string.h>

enum { QUOTED_WIDTH = 120, QUOTED_LEAD = 40, LONGEST_MESSAGE = 1000 };

void diagnostics_enter(struct diagnostics *diagnostics, const char *file, const char *source)
{
    diagnostics->file = file;
    diagnostics->source = source;
    diagnostics->included.count = 0;
}

static struct included_file file_at(const struct diagnostics *diagnostics, int line)
{
    struct included_file found = {diagnostics->file, diagnostics->source, 0};
    EACH (included, diagnostics->included)
        found = line > included->lines_before ? *included : found;
    return found;
}

int diagnostics_include(struct diagnostics *diagnostics, const char *file, const char *source)
{
    const struct included_file last = file_at(diagnostics, INT_MAX);
    int lines = last.lines_before + 2; /* a mistake may lie just past the end */
    for (const char *at = last.source; at && *at; at++)
        lines += *at == '\n';
    *LIST_ADD(diagnostics->arena, diagnostics->included) = (struct included_file){file, source, lines};
    return lines;
}

const char *diagnostics_cite(const struct diagnostics *diagnostics, struct span span)
{
    const struct included_file in = file_at(diagnostics, span.line);
    return in.lines_before
               ? arena_format(diagnostics->arena, "line %d of %s", span.line - in.lines_before, in.file)
               : arena_format(diagnostics->arena, "line %d", span.line);
}

bool diagnostics_touch(const struct diagnostics *diagnostics, int count, int line)
{
    const struct included_file in = file_at(diagnostics, line);
    for (const struct diagnostic *at = diagnostics->list.items; count > 0; at++, count--) {
        if (at->span.line == line - in.lines_before && at->file == in.file)
            return true;
    }
    return false;
}

static const char *line_start(const char *source, int line)
{
    const char *at = line > 0 ? source : NULL;
    for (; at && line > 1; line--) {
        at = strchr(at, '\n');
        at = at ? at + 1 : NULL;
    }
    return at;
}

static const char *skip_characters(const char *string, int count)
{
    for (; *string && count > 0; count--) {
        string++;
        while (((unsigned char)*string & 0xC0U) == 0x80U)
            string++;
    }
    return string;
}

/* A line may be megabytes long, and have all the mistakes. */
static const char *shared_line(const struct diagnostics *diagnostics, const char *source, int line)
{
    const char *at = line_start(source, line);
    if (!at || !*at)
        return NULL;
    const size_t length = strcspn(at, "\n");
    EACH (earlier, diagnostics->list) {
        const char *known = earlier->span.line == line ? earlier->source_line : NULL;
        if (known && strncmp(known, at, length) == 0 && !known[length])
            return known;
    }
    return arena_copy_bytes(diagnostics->arena, at, length);
}

/* A message may quote a word of any length, so the middle of a long one gives way. */
static const char *shortened(struct arena *arena, const char *message)
{
    const int characters = text_width(message);
    if (characters <= LONGEST_MESSAGE)
        return arena_copy(arena, message);
    return arena_format(arena, "%.*s...%s", (int)(skip_characters(message, LONGEST_MESSAGE / 2) - message),
                        message, skip_characters(message, characters - LONGEST_MESSAGE / 2));
}

struct diagnostic *diagnose(struct diagnostics *diagnostics, struct span span, const char *format, ...)
{
    diagnostics->errors++;
    if (diagnostics->list.count >= DIAGNOSTICS_KEPT)
        return &diagnostics->overflow;
    struct diagnostic *diagnostic = LIST_ADD(diagnostics->arena, diagnostics->list);
    SCOPED_ARENA(scratch);
    va_list arguments;
    va_start(arguments, format);
    diagnostic->message = shortened(diagnostics->arena, arena_vformat(&scratch, format, arguments));
    va_end(arguments);
    const struct included_file in = file_at(diagnostics, span.line);
    diagnostic->file = in.file;
    diagnostic->span = span;
    diagnostic->span.line -= in.lines_before;
    diagnostic->source_line = shared_line(diagnostics, in.source, diagnostic->span.line);
    return diagnostic;
}

void diagnostics_soften(struct diagnostics *diagnostics, struct diagnostic *diagnostic)
{
    diagnostic->warning = true;
    diagnostics->errors--;
}

/* Control characters could drive a terminal, so each is shown as one harmless character. */
static void add_plain(struct text *out, const char *string, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)string[i];
        const bool c1 = byte == 0xC2 && i + 1 < length && (unsigned char)string[i + 1] < 0xA0;
        if (byte == '\t')
            text_add(out, " ");
        else if (byte < ' ' || byte == 0x7F || c1)
            text_add(out, "?");
        else
            text_add_bytes(out, string + i, 1);
        i += c1;
    }
}

static void print_quote(struct text *out, const struct diagnostic *diagnostic, bool colour)
{
    const struct span span = diagnostic->span;
    const int skipped = span.column > QUOTED_WIDTH - QUOTED_LEAD ? span.column - QUOTED_LEAD : 0;
    const char *start = skip_characters(diagnostic->source_line, skipped);
    const char *end = skip_characters(start, QUOTED_WIDTH);
    text_format(out, "%5d | %s", span.line, skipped ? "..." : "");
    add_plain(out, start, (size_t)(end - start));
    text_add(out, *end ? "...\n" : "\n");
    if (span.column == 0)
        return;
    const int indent = span.column - 1 - skipped;
    text_format(out, "      | %*s%s^", indent + (skipped ? 3 : 0), "", colour ? "\033[1;32m" : "");
    for (int i = 1; i < span.width && indent + i < QUOTED_WIDTH; i++)
        text_add(out, "~");
    text_add(out, colour ? "\033[0m\n" : "\n");
}

static void print_remark(struct text *out, const char *label, const char *remark)
{
    if (!remark)
        return;
    text_format(out, "%s: ", label);
    add_plain(out, remark, strlen(remark));
    text_add(out, "\n");
}

static void print_one(struct text *out, const struct diagnostic *diagnostic, bool colour)
{
    const char *file = diagnostic->file ? diagnostic->file : "pbem";
    add_plain(out, file, strlen(file));
    if (diagnostic->span.line)
        text_format(out, ":%d", diagnostic->span.line);
    if (diagnostic->span.line && diagnostic->span.column)
        text_format(out, ":%d", diagnostic->span.column);
    const char *tint = diagnostic->warning ? "\033[1;35m" : "\033[1;31m";
    text_format(out, ": %s%s:%s ", colour ? tint : "", diagnostic->warning ? "warning" : "error",
                colour ? "\033[0m" : "");
    add_plain(out, diagnostic->message, strlen(diagnostic->message));
    if (diagnostic->rule)
        text_format(out, " [rule %s]", diagnostic->rule);
    text_add(out, "\n");
    if (diagnostic->source_line)
        print_quote(out, diagnostic, colour);
    print_remark(out, "note", diagnostic->note);
    print_remark(out, "help", diagnostic->help);
}

static bool comes_later(const struct diagnostic *a, const struct diagnostic *b)
{
    return same_text(a->file, b->file) && b->span.line && a->span.line > b->span.line;
}

struct sorted_diagnostics diagnostics_by_line(const struct diagnostics *diagnostics)
{
    struct sorted_diagnostics listing = {.count = diagnostics->list.count, .unlisted = diagnostics->errors};
    for (int i = 0; i < listing.count; i++) {
        const struct diagnostic *diagnostic = &diagnostics->list.items[i];
        int at = i;
        for (; at > 0 && comes_later(listing.items[at - 1], diagnostic); at--)
            listing.items[at] = listing.items[at - 1];
        listing.items[at] = diagnostic;
        listing.unlisted -= !diagnostic->warning;
    }
    return listing;
}

const char *diagnostics_print(const struct diagnostics *diagnostics, bool colour)
{
    const struct sorted_diagnostics listing = diagnostics_by_line(diagnostics);
    struct text out = {.arena = diagnostics->arena};
    for (int i = 0; i < listing.count; i++)
        print_one(&out, listing.items[i], colour);
    if (listing.unlisted > 0)
        text_format(&out, "... and %d more error%s\n", listing.unlisted, plural(listing.unlisted));
    return text_string(&out);
}
