#include "parse.h"

#include <string.h>

#include "pbem/files/io/unicode.h"

struct parser {
    const struct renderer *renderer;
    const char *file;
    const char *source;
    const char *at;
    int line;
    bool failed;
};

struct mark {
    char sigil; /* or 0 for a variable */
    const char *name;
    const char *start; /* with the rest of its line, if it stands alone */
    const char *end;
    const char *indent;
};

void template_blame(const struct renderer *renderer, const char *file, int line, const char *problem)
{
    struct diagnostic *error = diagnose(renderer->diagnostics, (struct span){.line = line}, "%s", problem);
    error->file = file;
    error->source_line = NULL;
}

static void give_up(struct parser *parser, int line, const char *problem)
{
    if (!parser->failed)
        template_blame(parser->renderer, parser->file, line, problem);
    parser->failed = true;
}

static void advance(struct parser *parser, const char *to)
{
    for (; parser->at < to; parser->at++)
        parser->line += *parser->at == '\n';
}

/* A tag that prints nothing takes its whole line with it when it has that line to itself. */
static void take_line_if_alone(const struct parser *parser, struct mark *mark)
{
    const char *before = mark->start;
    while (before > parser->at && (before[-1] == ' ' || before[-1] == '\t'))
        before--;
    const char *after = mark->end + strspn(mark->end, " \t");
    after += after[0] == '\r' && after[1] == '\n';
    if ((before > parser->source && before[-1] != '\n') || (*after && *after != '\n'))
        return;
    mark->indent = arena_copy_bytes(parser->renderer->arena, before, (size_t)(mark->start - before));
    mark->start = before;
    mark->end = after + (*after == '\n');
}

static bool read_mark(const struct parser *parser, const char *open, struct mark *mark)
{
    const char *inside = open + 2;
    *mark = (struct mark){
        .sigil = (char)(*inside && strchr("{&#^/!>=", *inside) ? *inside : 0), .start = open, .indent = ""};
    inside += mark->sigil != 0;
    const char *closer = mark->sigil == '{' ? "}}}" : "}}";
    const char *close = strstr(inside, closer);
    if (!close)
        return false;
    mark->name = trimmed(parser->renderer->arena, inside, (size_t)(close - inside));
    mark->end = close + strlen(closer);
    if (mark->sigil && strchr("#^/!>", mark->sigil))
        take_line_if_alone(parser, mark);
    return mark->sigil == '!' || !strstr(mark->name, "{{");
}

static void add_text(struct parser *parser, struct tags *tags, const char *end)
{
    struct arena *arena = parser->renderer->arena;
    if (end > parser->at)
        *LIST_ADD(arena, *tags) =
            (struct tag){.text = arena_copy_bytes(arena, parser->at, (size_t)(end - parser->at))};
    advance(parser, end);
}

static enum tag_kind kind_of(char sigil)
{
    switch (sigil) {
    case '#':
        return TAG_SECTION;
    case '^':
        return TAG_INVERTED;
    case '>':
        return TAG_PARTIAL;
    default:
        return sigil ? TAG_RAW : TAG_VARIABLE;
    }
}

static struct tags parse_until(struct parser *parser, const struct tag *section, int level)
{
    struct arena *arena = parser->renderer->arena;
    struct tags tags = {0};
    for (const char *open; !parser->failed && (open = strstr(parser->at, "{{"));) {
        struct mark mark;
        const bool closed = read_mark(parser, open, &mark);
        add_text(parser, &tags, mark.start);
        struct tag tag = {kind_of(mark.sigil), mark.name, mark.indent, parser->file, parser->line, {0}};
        if (!closed) {
            give_up(parser, tag.line, "this tag has no closing braces");
            break;
        }
        advance(parser, mark.end);
        if (mark.sigil == '/' && section && same_text(mark.name, section->text))
            return tags;
        if (mark.sigil == '/')
            give_up(parser, tag.line,
                    arena_format(arena, "{{/%s}} closes no section that is open here", mark.name));
        else if (mark.sigil == '=')
            give_up(parser, tag.line, "the delimiters cannot be changed");
        else if (mark.sigil != '!' && (!*mark.name || strpbrk(mark.name, " \t\n{}")))
            give_up(parser, tag.line, "a tag has one name between its braces");
        else if (level == TEMPLATE_LEVELS)
            give_up(parser, tag.line, "sections are nested too deeply");
        else if (tag.kind == TAG_SECTION || tag.kind == TAG_INVERTED)
            tag.inside = parse_until(parser, &tag, level + 1);
        if (mark.sigil != '!' && !parser->failed)
            *LIST_ADD(arena, tags) = tag;
    }
    if (section)
        give_up(parser, section->line,
                arena_format(arena, "the section '%s' is never closed", section->text));
    add_text(parser, &tags, parser->at + strlen(parser->at));
    return tags;
}

struct tags template_parse(const struct renderer *renderer, const char *file, int line, const char *source)
{
    struct parser parser = {renderer, file, source, source, line, false};
    const struct tags tags = parse_until(&parser, NULL, 0);
    return parser.failed ? (struct tags){0} : tags;
}
