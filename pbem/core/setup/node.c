#include "pbem/core/setup/node.h"

#include <string.h>

static void mark_used(struct node *node)
{
    node->used = true;
    EACH (child, node->children)
        mark_used(child);
}

/* A key with nothing after it is as good as an empty list or map. */
static bool is_blank(const struct node *node)
{
    return node->kind == NODE_TEXT && !*node->text;
}

const char *node_find_text(struct diagnostics *diagnostics, struct node *map, const char *key,
                           const char *fallback)
{
    return node_text(diagnostics, node_find(diagnostics, map, key), fallback);
}

int node_find_number(struct diagnostics *diagnostics, struct node *map, const char *key, int least, int most,
                     int fallback)
{
    return node_number(diagnostics, node_find(diagnostics, map, key), least, most, fallback);
}

bool node_find_flag(struct diagnostics *diagnostics, struct node *map, const char *key, bool fallback)
{
    return node_flag(diagnostics, node_find(diagnostics, map, key), fallback);
}

int node_find_choice(struct diagnostics *diagnostics, struct node *map, const char *key,
                     const char *const *choices, int fallback)
{
    return node_choice(diagnostics, node_find(diagnostics, map, key), choices, fallback);
}

void node_blame(struct node *node)
{
    *node = (struct node){.text = "", .key = node->key, .key_span = node->key_span, .used = true};
}

/* A node of the wrong kind is blamed once, and then reads as blank. */
static bool is_kind(struct diagnostics *diagnostics, struct node *node, enum node_kind kind)
{
    static const char *const kinds[] = {"a single value", "a list", "keys with values"};
    if (!node || node->kind == kind)
        return node != NULL;
    if (!is_blank(node)) {
        diagnose(diagnostics, node->span, "expected %s here, but found %s", kinds[kind], kinds[node->kind]);
        node_blame(node);
    }
    return false;
}

static bool was_blamed(const struct node *node)
{
    return node->span.line == 0;
}

struct node *node_find(struct diagnostics *diagnostics, struct node *map, const char *key)
{
    if (!is_kind(diagnostics, map, NODE_MAP))
        return NULL;
    EACH (child, map->children) {
        if (same_text(child->key, key)) {
            child->used = true;
            return child;
        }
    }
    words_add(diagnostics->arena, &map->asked, key);
    return NULL;
}

struct node *node_need(struct diagnostics *diagnostics, struct node *map, const char *key)
{
    struct node *child = node_find(diagnostics, map, key);
    if (child || !map || was_blamed(map))
        return child;
    const struct words wanted = {.items = &key, .count = 1};
    EACH (other, map->children) {
        if (!other->used && nearest_word(other->key, &wanted)) {
            diagnose(diagnostics, other->key_span, "the key '%s' is missing", key)->help =
                arena_format(diagnostics->arena, "is '%s' meant to be '%s'?", other->key, key);
            mark_used(other);
            return NULL;
        }
    }
    diagnose(diagnostics, map->key ? map->key_span : map->span, "the key '%s' is missing", key);
    return NULL;
}

int node_count(struct diagnostics *diagnostics, struct node *list)
{
    if (list && list->kind == NODE_TEXT)
        return !is_blank(list);
    return is_kind(diagnostics, list, NODE_LIST) ? list->children.count : 0;
}

int node_count_to(struct diagnostics *diagnostics, struct node *list, int most)
{
    const int count = node_count(diagnostics, list);
    if (count <= most)
        return count;
    diagnose(diagnostics, node_item(list, most)->span, "too many items: %d, and the limit is %d", count,
             most);
    return most;
}

struct node *node_item(struct node *list, int index)
{
    if (list && list->kind == NODE_TEXT)
        return index == 0 && !is_blank(list) ? list : NULL;
    if (!list || index < 0 || index >= list->children.count)
        return NULL;
    list->children.items[index].used = true;
    return &list->children.items[index];
}

int node_count_keys(struct diagnostics *diagnostics, struct node *map)
{
    return is_kind(diagnostics, map, NODE_MAP) ? map->children.count : 0;
}

const char *node_text(struct diagnostics *diagnostics, struct node *node, const char *fallback)
{
    if (!is_kind(diagnostics, node, NODE_TEXT) || was_blamed(node))
        return fallback;
    if (!is_blank(node))
        return node->text;
    diagnose(diagnostics, node->key ? node->key_span : node->span, "a value is missing here");
    node->span.line = 0;
    return fallback;
}

int node_number(struct diagnostics *diagnostics, struct node *node, int least, int most, int fallback)
{
    const char *text = node_text(diagnostics, node, NULL);
    int number = fallback;
    if (!text || (read_integer(text, &number) && number >= least && number <= most))
        return number;
    diagnose(diagnostics, node->span, "expected a whole number from %d to %d, but found '%s'", least, most,
             text);
    return fallback;
}

int node_need_number(struct diagnostics *diagnostics, struct node *map, const char *key, int least, int most)
{
    return node_number(diagnostics, node_need(diagnostics, map, key), least, most, least);
}

static bool same_but_for_case(const char *a, const char *b)
{
    for (; *a && *b; a++, b++) {
        const bool letter = (*a >= 'a' && *a <= 'z') || (*a >= 'A' && *a <= 'Z');
        if (*a != *b && !(letter && (*a ^ *b) == ('a' ^ 'A')))
            return false;
    }
    return *a == *b;
}

int node_choice(struct diagnostics *diagnostics, struct node *node, const char *const *choices, int fallback)
{
    const char *text = node_text(diagnostics, node, NULL);
    if (!text)
        return fallback;
    struct words all = {0};
    for (int i = 0; choices[i]; i++) {
        if (same_but_for_case(text, choices[i]))
            return i;
    }
    for (int i = 0; choices[i]; i++)
        words_add(diagnostics->arena, &all, choices[i]);
    diagnose(diagnostics, node->span, "'%s' is not a choice here", text)->help =
        arena_format(diagnostics->arena, "write %s", words_join(diagnostics->arena, &all, "or"));
    return fallback;
}

bool node_flag(struct diagnostics *diagnostics, struct node *node, bool fallback)
{
    static const char *const flags[] = {"no", "yes", "false", "true", "off", "on", NULL};
    return node_choice(diagnostics, node, flags, fallback) % 2 == 1;
}

bool is_remark_key(const char *key)
{
    static const char *const keys[] = {"note", "notes", "comment", "comments", "remark", "remarks"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (same_but_for_case(key, keys[i]))
            return true;
    }
    return false;
}

void node_report_no_heading(struct diagnostics *diagnostics, const struct node *cell)
{
    diagnose(diagnostics, cell->key_span, "the first column has no heading")->help =
        "give it one, or delete the column";
}

struct survey {
    struct diagnostics *diagnostics;
    const struct node *root;
    int mistakes; /* the diagnostics that the readers left */
    bool all_read;
};

static void report_key(const struct survey *survey, const struct node *map, const struct node *child,
                       bool read)
{
    const char *nearest = nearest_word(child->key, &map->asked);
    if (!*child->key)
        node_report_no_heading(survey->diagnostics, child);
    else if (nearest || read)
        diagnose(survey->diagnostics, child->key_span, "unknown key '%s'", child->key)->help =
            nearest ? arena_format(survey->diagnostics->arena, "did you mean '%s'?", nearest) : NULL;
}

/* A reader may give up on a map that has a mistake in it, or never start on one. Returns whether it has one.
 */
static bool report_keys_under(const struct survey *survey, const struct node *node, bool read)
{
    bool spoilt =
        !survey->all_read && (was_blamed(node) || survey->mistakes >= DIAGNOSTICS_KEPT ||
                              diagnostics_touch(survey->diagnostics, survey->mistakes, node->span.line) ||
                              diagnostics_touch(survey->diagnostics, survey->mistakes, node->key_span.line));
    bool begun = false;
    EACH (child, node->children) {
        begun = begun || child->used;
        spoilt = (child->used && report_keys_under(survey, child, false)) || spoilt;
    }
    EACH (child, node->children) {
        if (child->key && !child->used && (node == survey->root || !is_remark_key(child->key)))
            report_key(survey, node, child,
                       read || survey->all_read || (begun && !spoilt && node != survey->root));
    }
    return spoilt;
}

void node_report_unknown_keys(struct diagnostics *diagnostics, const struct node *root, bool all_read,
                              bool top_read)
{
    report_keys_under(&(struct survey){diagnostics, root, diagnostics->list.count, all_read}, root, top_read);
}
