/* Builds the scenario tree from libyaml's events. */
#include "pbem/files/scenario/load.h"

#include <string.h>
#include <yaml.h>

#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"

struct reader {
    struct arena *arena;
    struct diagnostics *diagnostics;
    yaml_parser_t parser;
    yaml_event_t event;
    int values;
};

static struct span span_between(yaml_mark_t start, yaml_mark_t end)
{
    const int width = start.line == end.line ? (int)(end.column - start.column) : 1;
    return (struct span){(int)start.line + 1, (int)start.column + 1, width};
}

static struct span event_span(const struct reader *reader)
{
    return span_between(reader->event.start_mark, reader->event.end_mark);
}

static bool advance(struct reader *reader)
{
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    const yaml_parser_t *parser = &reader->parser;
    struct diagnostic *error =
        diagnose(reader->diagnostics, span_between(parser->problem_mark, parser->problem_mark),
                 "this is not valid YAML: %s", parser->problem ? parser->problem : "no memory");
    if (parser->context)
        error->note = arena_format(reader->diagnostics->arena, "%s that starts on line %d", parser->context,
                                   (int)parser->context_mark.line + 1);
    if (error->source_line && strchr(error->source_line, '\t'))
        error->help = "YAML is indented with spaces, not tabs";
    return false;
}

static bool read_node(struct reader *reader, struct node *node, int level);

static bool read_items(struct reader *reader, struct node *list, int level)
{
    list->kind = NODE_LIST;
    while (advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        if (!read_node(reader, LIST_ADD(reader->arena, list->children), level + 1))
            return false;
    }
    return false;
}

static bool read_pairs(struct reader *reader, struct node *map, int level)
{
    g_autoptr(GHashTable) lines = g_hash_table_new(g_str_hash, g_str_equal);
    map->kind = NODE_MAP;
    while (advance(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT)
            return true;
        struct node key = {0};
        struct node value = {0};
        if (!read_node(reader, &key, level + 1) || !advance(reader) || !read_node(reader, &value, level + 1))
            return false;
        value.key = node_text(reader->diagnostics, &key, NULL);
        value.key_span = key.span;
        const struct span *first = value.key ? g_hash_table_lookup(lines, value.key) : NULL;
        if (first) {
            diagnose(reader->diagnostics, key.span, "the key '%s' is repeated", value.key)->note =
                arena_format(reader->diagnostics->arena, "it is first given on line %d", first->line);
        } else if (value.key) {
            g_hash_table_insert(lines, (char *)value.key,
                                arena_copy_bytes(reader->arena, &key.span, sizeof key.span));
            *LIST_ADD(reader->arena, map->children) = value;
        }
    }
    return false;
}

/* Escapes such as "\e" could bring back what decoding took out. */
static const char *read_scalar(const struct reader *reader)
{
    const char *text =
        arena_copy_bytes(reader->arena, reader->event.data.scalar.value, reader->event.data.scalar.length);
    const yaml_scalar_style_t style = reader->event.data.scalar.style;
    return style == YAML_PLAIN_SCALAR_STYLE && !strpbrk(text, "\n\t") ? text
                                                                      : clean_line(reader->arena, text);
}

static bool read_node(struct reader *reader, struct node *node, int level)
{
    node->span = event_span(reader);
    if (++reader->values > SCENARIO_VALUES) {
        diagnose(reader->diagnostics, node->span, "too many keys and values: the limit is 1,000,000");
        return false;
    }
    if (reader->event.type == YAML_SCALAR_EVENT) {
        node->text = read_scalar(reader);
        return true;
    }
    if (reader->event.type == YAML_ALIAS_EVENT) {
        diagnose(reader->diagnostics, node->span, "a scenario cannot use YAML aliases")->help =
            "write the value out in full, or put it in quotes if it starts with *";
        return false;
    }
    if (level > SCENARIO_LEVELS) {
        diagnose(reader->diagnostics, node->span, "nested too deeply: the limit is %d levels",
                 SCENARIO_LEVELS);
        return false;
    }
    return reader->event.type == YAML_SEQUENCE_START_EVENT ? read_items(reader, node, level)
                                                           : read_pairs(reader, node, level);
}

static bool skip_to_next_document(struct reader *reader)
{
    for (int events = 0; events < 2; events++) {
        if (!advance(reader))
            return false;
    }
    return true;
}

static bool read_document(struct reader *reader, struct node *root)
{
    if (!skip_to_next_document(reader))
        return false;
    if (reader->event.type == YAML_STREAM_END_EVENT) {
        diagnose(reader->diagnostics, (struct span){0}, "the file has nothing but comments");
        return false;
    }
    if (!advance(reader) || !read_node(reader, root, 1) || !skip_to_next_document(reader))
        return false;
    if (reader->event.type != YAML_STREAM_END_EVENT)
        diagnose(reader->diagnostics, event_span(reader),
                 "a second YAML document starts here, but a scenario is one");
    return reader->event.type == YAML_STREAM_END_EVENT;
}

/* They would mean nothing here, and libyaml takes quadratic time over them. */
static bool has_no_tag_directive(const char *text, struct diagnostics *diagnostics)
{
    int line = 1;
    for (const char *at = text; *at; at = strchrnul(at, '\n'), at += *at == '\n', line++) {
        if (after_prefix(at, "%TAG")) {
            diagnose(diagnostics, (struct span){line, 1, 4}, "a scenario cannot use YAML's %%TAG");
            return false;
        }
    }
    return true;
}

struct node *yaml_read(struct arena *arena, const char *text, struct diagnostics *diagnostics)
{
    if (!has_no_tag_directive(text, diagnostics))
        return NULL;
    struct reader reader = {.arena = arena, .diagnostics = diagnostics};
    if (!yaml_parser_initialize(&reader.parser))
        g_error("out of memory");
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, strlen(text));
    struct node *root = ARENA_NEW(arena, struct node);
    const bool sound = read_document(&reader, root);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return sound ? root : NULL;
}
