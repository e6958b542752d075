#include "parse.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "pbem/files/io/limits.h"

enum { MOST_OUTPUT = 64 * MIB, MOST_TAGS = 20 * 1000 * 1000 };

struct scope {
    const json_t *value;
    const struct scope *outer;
};

struct partial {
    const char *name;
    const char *indent;
    struct tags tags;
};

struct rendering {
    const struct renderer *renderer;
    struct text out;
    LIST(struct partial) partials;
    long tags;
    size_t longest_value; /* which is the data's doing, and no sign of a template that goes on and on */
    bool failed;
};

void escape_html(struct text *out, const char *value)
{
    g_autofree char *escaped = g_markup_escape_text(value, -1);
    text_add(out, escaped);
}

static const json_t *look_up(const struct scope *scope, const char *name)
{
    if (same_text(name, "."))
        return scope->value;
    g_autofree char *path = strchr(name, '.') ? g_strdup(name) : NULL;
    char *rest = path;
    const char *key = path ? strsep(&rest, ".") : name;
    const json_t *value = NULL;
    for (; scope && !value; scope = scope->outer)
        value = json_object_get(scope->value, key);
    while (value && rest)
        value = json_object_get(value, strsep(&rest, "."));
    return value;
}

static bool is_true(const json_t *value)
{
    if (json_is_array(value))
        return json_array_size(value) > 0;
    if (json_is_string(value))
        return json_string_length(value) > 0;
    if (json_is_number(value))
        return json_number_value(value) != 0;
    return json_is_object(value) || json_is_true(value);
}

static void add_value(struct rendering *rendering, const json_t *value, bool escaped)
{
    if (!value || json_is_null(value))
        return;
    struct arena *arena = rendering->out.arena;
    const char *text = json_string_value(value);
    if (json_is_integer(value) && llabs(json_integer_value(value)) <= INT_MAX)
        text = arena_format(arena, "%d", (int)json_integer_value(value));
    else if (json_is_number(value))
        text = arena_format(arena, "%.15g", json_number_value(value));
    else if (!text)
        text = json_compact(arena, value);
    rendering->longest_value = MAX(rendering->longest_value, strlen(text));
    (escaped && rendering->renderer->escape ? rendering->renderer->escape : text_add)(&rendering->out, text);
}

static const char *indented(struct arena *arena, const char *source, const char *indent)
{
    struct text text = {.arena = arena};
    while (*source) {
        const size_t length = strcspn(source, "\n");
        text_add(&text, indent);
        text_add_bytes(&text, source, length + (source[length] == '\n'));
        source += length + (source[length] == '\n');
    }
    return text_string(&text);
}

/* Mustache takes a missing partial as empty, but here it is a slip that its author will want to know of. */
static struct tags partial_tags(struct rendering *rendering, const struct tag *tag)
{
    EACH (partial, rendering->partials) {
        if (same_text(partial->name, tag->text) && same_text(partial->indent, tag->indent))
            return partial->tags;
    }
    const struct renderer *renderer = rendering->renderer;
    const char *source = template_source(renderer, tag->text);
    struct tags tags = {0};
    if (source)
        tags = template_parse(renderer, tag->text, 1, indented(renderer->arena, source, tag->indent));
    else
        template_blame(renderer, tag->file, tag->line,
                       arena_format(renderer->arena, "there is no template called '%s'", tag->text));
    *LIST_ADD(renderer->arena, rendering->partials) = (struct partial){tag->text, tag->indent, tags};
    return tags;
}

static void render(struct rendering *rendering, struct tags tags, const struct scope *scope, int level);

static void render_section(struct rendering *rendering, const struct tag *tag, const struct scope *scope,
                           int level)
{
    const json_t *value = look_up(scope, tag->text);
    if (tag->kind == TAG_INVERTED && !is_true(value))
        render(rendering, tag->inside, scope, level);
    if (tag->kind == TAG_INVERTED || !is_true(value))
        return;
    if (!json_is_array(value))
        render(rendering, tag->inside, &(struct scope){value, scope}, level);
    for (size_t i = 0; i < json_array_size(value) && !rendering->failed; i++)
        render(rendering, tag->inside, &(struct scope){json_array_get(value, i), scope}, level);
}

static void render(struct rendering *rendering, struct tags tags, const struct scope *scope, int level)
{
    rendering->tags++;
    for (int i = 0; i < tags.count && !rendering->failed; i++) {
        const struct tag *tag = &tags.items[i];
        if (tag->kind == TAG_TEXT) {
            text_add(&rendering->out, tag->text);
        } else if (level > TEMPLATE_LEVELS * 2 || ++rendering->tags > MOST_TAGS ||
                   rendering->out.length > MOST_OUTPUT + rendering->longest_value) {
            template_blame(rendering->renderer, tag->file, tag->line, "this template goes on without end");
            rendering->failed = true;
        } else if (tag->kind == TAG_VARIABLE || tag->kind == TAG_RAW) {
            add_value(rendering, look_up(scope, tag->text), tag->kind == TAG_VARIABLE);
        } else if (tag->kind == TAG_PARTIAL) {
            render(rendering, partial_tags(rendering, tag), scope, level + 1);
        } else {
            render_section(rendering, tag, scope, level + 1);
        }
    }
}

const struct tags *template_compile(const struct renderer *renderer, const char *file, int line,
                                    const char *source)
{
    const struct tags tags = template_parse(renderer, file, line, source);
    return arena_copy_bytes(renderer->arena, &tags, sizeof tags);
}

const char *template_fill(const struct renderer *renderer, const struct tags *tags, const json_t *data)
{
    struct rendering rendering = {.renderer = renderer, .out = {.arena = renderer->arena}};
    render(&rendering, *tags, &(struct scope){data, NULL}, 0);
    return text_string(&rendering.out);
}

const char *template_expand(const struct renderer *renderer, const char *file, int line, const char *source,
                            const json_t *data)
{
    return template_fill(renderer, template_compile(renderer, file, line, source), data);
}
