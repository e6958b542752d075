/* Reads each `when` (7.1). */
#include "load.h"

#include <stdlib.h>
#include <string.h>

const char *ot_node_in_words(struct arena *arena, const struct node *node)
{
    if (node->kind == NODE_TEXT)
        return node->text;
    struct words parts = {0};
    EACH (child, node->children) {
        const char *words = ot_node_in_words(arena, child);
        const bool is_group = child->children.count > 1;
        words_add(arena, &parts,
                  child->key ? arena_format(arena, "%s %s%s%s", child->key, is_group ? "(" : "", words,
                                            is_group ? ")" : "")
                             : words);
    }
    return words_join(arena, &parts, NULL);
}

const struct scope *ot_scope_in(const struct loader *loader, struct node *entry)
{
    struct node *node = cell(loader, entry, "when");
    if (!node)
        return NULL;
    struct scope *scope = ARENA_NEW(loader->arena, struct scope);
    *LIST_ADD(loader->arena, loader->pending->scopes) = (struct pending_scope){node, scope};
    return scope;
}

static bool read_range(const struct loader *loader, struct node *node, struct range *range)
{
    const char *text =
        node && check_cell_is_whole(loader, node) ? node_text(loader->diagnostics, node, NULL) : NULL;
    int32_t id = 0;
    if (text && ot_read_range(NULL, ot_squeezed(loader->arena, text), &id)) {
        *range = ot_range(id);
        return true;
    }
    if (text)
        diagnose(loader->diagnostics, node->span,
                 "expected a number or a range, such as 3, 3-4, 5+ or 2 or less, but found '%s'", text);
    return false;
}

static void read_turns(const struct loader *loader, struct node *list, struct scope *scope)
{
    for (int i = 0, count = node_count_to(loader->diagnostics, list, MOST_ITEMS); i < count; i++) {
        struct range turns;
        if (!read_range(loader, node_item(list, i), &turns))
            continue;
        if (turns.high < 1 || (loader->setup->last_turn && turns.low > loader->setup->last_turn))
            warn_at(loader, node_item(list, i), "the game has no such turn");
        turns.high = turns.high == LARGEST ? MOST_TURNS : turns.high;
        *LIST_ADD(loader->arena, scope->turns) = turns;
    }
}

static void read_tracks(const struct loader *loader, struct node *map, struct scope *scope)
{
    if (map && map->kind != NODE_MAP) {
        diagnose(loader->diagnostics, map->span, "expected a track and its value, as in {Weather: 2+}");
        return;
    }
    for (int i = 0, count = node_count_keys(loader->diagnostics, map); i < count; i++) {
        struct node *entry = node_item(map, i);
        struct track_test test = {
            .track = scenario_find(loader->scenario, loader->diagnostics, NOUN_TRACK,
                                   &(struct node){.text = entry->key, .span = entry->key_span})};
        if (!read_range(loader, entry, &test.range) || test.track == NONE)
            continue;
        const struct track *track = &loader->setup->tracks.items[test.track];
        if (test.range.high < lesser(track->least, LARGEST) ||
            test.range.low > greater(track->most, -LARGEST))
            warn_at(loader, entry, "this track never has such a value");
        *LIST_ADD(loader->arena, scope->tracks) = test;
    }
}

/* Each of `known` that the list names, in any letter case. */
static struct words read_words(const struct loader *loader, struct node *list, struct words known,
                               const char *kind)
{
    struct words named = {0};
    for (int i = 0, count = node_count_to(loader->diagnostics, list, MOST_ITEMS); i < count; i++) {
        struct node *item = node_item(list, i);
        const char *text = node_text(loader->diagnostics, item, NULL);
        const int before = named.count;
        EACH (word, known) {
            if (text && (is_word(item, *word) || same_text(ot_class_name(loader, text), *word)))
                words_add(loader->arena, &named, *word);
        }
        if (text && named.count == before)
            diagnose(loader->diagnostics, item->span, "there is no %s called '%s'", kind, text)->help =
                known.count ? arena_format(loader->diagnostics->arena, "write %s",
                                           words_join_some(loader->arena, &known, "or", 12))
                            : NULL;
    }
    return named;
}

static void know(struct arena *arena, struct words *known, const char *word)
{
    EACH (other, *known) {
        if (same_text(*other, word))
            return;
    }
    if (word && known->count < MOST_CARDS)
        words_add(arena, known, word);
}

/* The words that a scope may use. */
struct known {
    struct words phases;
    struct words classes;
    struct words terrains;
};

static struct known known_words(const struct loader *loader)
{
    struct known known = {0};
    EACH (phase, loader->setup->phases)
        know(loader->arena, &known.phases, phase->name);
    EACH (counter, loader->setup->pieces)
        know(loader->arena, &known.classes, counter->face.class_name);
    EACH (terrain, loader->setup->map.terrains)
        know(loader->arena, &known.terrains, terrain->name);
    return known;
}

static struct value_list read_names(const struct loader *loader, struct node *list, int noun)
{
    struct value_list ids = {0};
    for (int i = 0, count = node_count_to(loader->diagnostics, list, LARGEST); i < count; i++) {
        const int32_t id = scenario_find(loader->scenario, loader->diagnostics, noun, node_item(list, i));
        if (id != NONE)
            *LIST_ADD(loader->arena, ids) = id;
    }
    if (ids.items)
        qsort(ids.items, (size_t)ids.count, sizeof *ids.items, ot_compare_ids);
    return ids;
}

static void read_where(const struct loader *loader, struct node *node, const struct known *known,
                       struct scope *scope)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct node *terrain = node_find(diagnostics, node, "terrain");
    struct node *place = node_find(diagnostics, node, "place");
    struct node *held = node_find(diagnostics, node, "held");
    const struct node *any = terrain ? terrain : place ? place : held;
    if (!any || loader->scenario->lost_nouns[NOUN_PLACE])
        return;
    if (!has_spaces(loader->setup)) {
        diagnose(diagnostics, any->key_span, "'%s' needs a map of hexes, squares or boxes", any->key);
        return;
    }
    scope->terrains = read_words(loader, terrain, known->terrains, "terrain");
    scope->places = read_names(loader, place, NOUN_PLACE);
    scope->held = node_flag(diagnostics, held, held != NULL);
    if (held && !scope->held)
        diagnose(diagnostics, held->span, "only 'held: yes' can be asked for")->help =
            "for the other places, write not: {held: yes}";
    else if (held && !loader->setup->objectives.count)
        diagnose(diagnostics, held->key_span, "only an objective is held, and this scenario has none");
}

/* A table's cell has its conditions as text, each a key or a track and then one value: "turn 2+, Mud: 0". */
static void split_conditions(const struct loader *loader, struct node *node)
{
    static const char *keys[] = {"turn", "phase",   "card",  "seat", "class",
                                 "role", "terrain", "place", "held"};
    struct node map = {NODE_MAP, node->span, .key = node->key, .key_span = node->key_span, .used = true};
    struct node tracks = {NODE_MAP, node->span, .key = "track", .key_span = node->span};
    for (const char *at = node->text; *(at += strspn(at, "{},; ")); at += strcspn(at, "},;")) {
        const char *part = trimmed(loader->arena, at, strcspn(at, "},;"));
        const size_t length = strcspn(part, strchr(part, ':') ? ":" : " ");
        const char *key = trimmed(loader->arena, part, length);
        const char *value = part + length + strspn(part + length, ": ");
        const bool is_key = words_have(&(struct words){keys, COUNT_OF(keys), 0}, key);
        if (!*value || strpbrk(value, "{["))
            return;
        *LIST_ADD(loader->arena, (is_key ? &map : &tracks)->children) =
            (struct node){NODE_TEXT, node->span, value, is_key ? ot_lower_case(loader->arena, key) : key,
                          .key_span = node->span};
    }
    if (tracks.children.count)
        *LIST_ADD(loader->arena, map.children) = tracks;
    *node = map;
}

static void read_scope(const struct loader *loader, struct node *node, const struct known *known,
                       struct scope *scope)
{
    static const char *const roles[] = {"attacker", "defender", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    if (node->kind == NODE_TEXT)
        split_conditions(loader, node);
    if (node->kind != NODE_MAP || !node->children.count) {
        diagnose(diagnostics, node->span, "expected conditions here, as in {turn: 3-4, class: armour}");
        node_blame(node);
        return;
    }
    scope->words = ot_node_in_words(loader->arena, node);
    EACH (part, node->children) {
        if (part->kind == NODE_TEXT ? !*part->text : !part->children.count)
            diagnose(diagnostics, part->key_span, "a value is missing here");
    }
    read_turns(loader, node_find(diagnostics, node, "turn"), scope);
    struct node *phases = node_find(diagnostics, node, "phase");
    scope->phases = read_words(loader, loader->pending->lost_phases ? NULL : phases, known->phases, "phase");
    read_tracks(loader, cell(loader, node, "track"), scope);
    scope->cards = read_names(loader, node_find(diagnostics, node, "card"), NOUN_CARD);
    EACH (card, scope->cards)
        loader->setup->cards.items[*card].is_watched = true;
    scope->seats = scenario_find_seats(loader->scenario, diagnostics, node_find(diagnostics, node, "seat"));
    scope->classes =
        read_words(loader, node_find(diagnostics, node, "class"), known->classes, "class of piece");
    const int role = node_choice(diagnostics, cell(loader, node, "role"), roles, NONE);
    scope->roles = role == NONE ? 0 : VIEWER(role);
    read_where(loader, node, known, scope);
    struct node *unless = cell(loader, node, "not");
    if (unless) {
        struct scope *other = ARENA_NEW(loader->arena, struct scope);
        read_scope(loader, unless, known, other);
        scope->unless = other;
    }
}

void ot_load_scopes(const struct loader *loader)
{
    if (!loader->pending->scopes.count)
        return;
    const struct known known = known_words(loader);
    EACH (pending, loader->pending->scopes)
        read_scope(loader, pending->node, &known, pending->scope);
}
