/* Reads the declared rules, and the special rules that change them (6, 7.2). */
#include "load.h"

#include <string.h>

#include "pbem/core/orders/patterns.h"

enum { MOST_SIGHT = 9 };
enum kind { KIND_FLAG, KIND_NEGATED_FLAG, KIND_CHOICE, KIND_NUMBER, KIND_NAME, KIND_ODDS };
enum basis { ANY_SCENARIO, A_MAP, SPACES, A_TABLE };

static const struct rule_key {
    const char *key;
    enum kind kind;
    enum basis needs;
    const char *choices[5];
    int least;
    int most; /* or for a name, its noun */
} KEYS[RULE_COUNT] = {
    [RULE_OWNERSHIP] = {"ownership", KIND_FLAG},
    [RULE_MOVEMENT] = {"movement", KIND_FLAG, A_MAP},
    [RULE_ONE_STEP] = {"one_step", KIND_FLAG, SPACES},
    [RULE_ENEMIES] = {"enemies", KIND_CHOICE, SPACES, {"bar", "stop", "ignored"}},
    [RULE_STACKING] = {"stacking", KIND_NUMBER, SPACES, .least = 1, .most = ORDER_MAX_TERMS},
    [RULE_STACKING_WAITS] = {"stacking_at", KIND_CHOICE, SPACES, {"each move", "end of phase"}},
    [RULE_ZONES] = {"zones", KIND_CHOICE, SPACES, {"no", "stop", "rigid", "locked"}},
    [RULE_ADJACENCY] = {"adjacency", KIND_FLAG, A_MAP},
    [RULE_ONE_ATTACK] = {"one_attack", KIND_FLAG},
    [RULE_NO_RETURN] = {"no_return", KIND_FLAG},
    [RULE_ALONG] = {"only_along", KIND_CHOICE, SPACES, {"no", "roads", "railways"}},
    [RULE_LEAST_ODDS] = {"least_odds", KIND_ODDS, A_TABLE},
    [RULE_DECLARE_FIRST] = {"declare_first", KIND_FLAG, A_TABLE},
    [RULE_MOST_CARDS] = {"most_cards", KIND_NUMBER, .least = 1, .most = ORDER_MAX_TERMS},
    [RULE_PAID_FROM] = {"paid_from", KIND_NAME, .most = NOUN_TRACK},
    [RULE_NO_ADJUSTMENTS] = {"own_shifts", KIND_NEGATED_FLAG, A_TABLE},
    [RULE_STEP_COST] = {"step_cost", KIND_NUMBER, .most = LARGEST},
    [RULE_EXCEPTIONS] = {"exceptions", KIND_FLAG},
    [RULE_SKIP_IDLE] = {"skip_idle", KIND_FLAG},
    [RULE_TABLE] = {"table", KIND_NAME, .most = NOUN_CHART},
    [RULE_FIRE] = {"fire", KIND_CHOICE, A_TABLE, {"attacker", "both", "defender first", "attacker first"}},
    [RULE_BOMBARD] = {"bombard", KIND_CHOICE, A_TABLE, {"no", "at range", "yes"}},
    [RULE_GIVES_GROUND] = {"gives_ground", KIND_CHOICE, SPACES, {"nobody", "attacker", "defender", "loser"}},
    [RULE_RETREAT_BY] = {"retreat_by", KIND_CHOICE, SPACES, {"owner", "attacker"}},
    [RULE_SIGHT] = {"sight", KIND_NUMBER, SPACES, .most = MOST_SIGHT},
};

const char *ot_rule_key(enum rule rule)
{
    return KEYS[rule].key;
}

/* NULL if it is not declared, or cannot be. */
static struct node *node_of_rule(const struct loader *loader, struct node *rules, const struct rule_key *key)
{
    const struct setup *setup = loader->setup;
    struct node *node = cell(loader, rules, key->key);
    const bool is_met[] = {true, has_map(setup), has_spaces(setup), setup->battle_chart != NONE};
    if (!node || is_met[key->needs])
        return node;
    if (key->needs == A_TABLE && !loader->pending->lost_charts)
        diagnose(loader->diagnostics, node->key_span, "the rule '%s' needs a table for attacks", key->key);
    else if (key->needs != A_TABLE && !loader->scenario->lost_nouns[NOUN_PLACE])
        diagnose(loader->diagnostics, node->key_span, "the rule '%s' needs a map%s", key->key,
                 key->needs == SPACES ? " of hexes, squares or boxes" : "");
    return NULL;
}

static int32_t read_odds(const struct loader *loader, struct node *node)
{
    const char *text = node_text(loader->diagnostics, node, NULL);
    int32_t id = 0;
    if (text && ot_read_strengths(NULL, ot_squeezed(loader->arena, text), &id) &&
        ot_strengths(id).attack > 0 && ot_strengths(id).defence > 0)
        return id + 1;
    if (text)
        diagnose(loader->diagnostics, node->span, "expected odds such as 1:2, but found '%s'", text);
    return 0;
}

static int32_t read_rule(const struct loader *loader, struct node *node, const struct rule_key *key)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    if (key->kind >= KIND_NUMBER && is_word(node, "no"))
        return 0;
    switch (key->kind) {
    case KIND_CHOICE:
        return node_choice(diagnostics, node, key->choices, 0);
    case KIND_NUMBER:
        return node_number(diagnostics, node, key->least, key->most, 0);
    case KIND_NAME:
        return scenario_find(loader->scenario, diagnostics, key->most, node) + 1;
    case KIND_ODDS:
        return read_odds(loader, node);
    default:
        return node_flag(diagnostics, node, key->kind == KIND_NEGATED_FLAG) !=
               (key->kind == KIND_NEGATED_FLAG);
    }
}

/* What is wrong with a rule that reads well, or NULL. */
static const char *fault_of(const struct setup *setup, enum rule rule, int32_t value)
{
    if (rule == RULE_TABLE && value && setup->charts.items[value - 1].by == BY_COLUMN)
        return "an attack cannot be looked up on this table, which goes by column";
    if (rule == RULE_ALONG && value &&
        !(value == ALONG_ROADS ? setup->map.roads.count : setup->map.railways.count))
        return "the map has none of these";
    return rule == RULE_MOST_CARDS && value && !setup->cards.count ? "this scenario has no cards" : NULL;
}

/* An order goes by its first word, or two for `turn up` and `roll on`. */
static const char *name_of_verb(const struct loader *loader, int verb)
{
    if (verb == ORDER_LOOK_UP || verb == ORDER_LOOK_UP_IF)
        return "roll on";
    const char *spelling = pattern_of(loader->scenario, verb)->elements.items[0].spellings.items[0];
    return verb == ORDER_TURN_UP ? spelling
                                 : arena_copy_bytes(loader->arena, spelling, strcspn(spelling, " "));
}

static uint64_t read_verbs(const struct loader *loader, struct node *list)
{
    struct words names = {0};
    uint64_t verbs[VERB_COUNT + 1] = {0};
    words_add(loader->arena, &names, "bookkeeping");
    for (int verb = 0; list && verb < ORDER_ASK; verb++) {
        if (ot_verbs[verb].trait & BREAKS_NO_RULE)
            continue;
        if (!words_have(&names, name_of_verb(loader, verb)))
            words_add(loader->arena, &names, name_of_verb(loader, verb));
        verbs[names.count - 1] |= VERB_BIT(verb);
        verbs[0] |= ot_verbs[verb].trait & BOOKKEEPING ? VERB_BIT(verb) : 0;
    }
    words_add(loader->arena, &names, NULL);
    uint64_t named = 0;
    for (int i = 0, count = node_count(loader->diagnostics, list); i < count; i++)
        named |= verbs[node_choice(loader->diagnostics, node_item(list, i), names.items, VERB_COUNT)];
    return named;
}

static void read_rules(const struct loader *loader, struct node *map, struct declared_rules *rules)
{
    struct setup *setup = loader->setup;
    for (enum rule rule = RULE_OWNERSHIP; rule < RULE_COUNT; rule++) {
        struct node *node = node_of_rule(loader, map, &KEYS[rule]);
        if (node) {
            rules->given |= RULE_BIT(rule);
            rules->of[rule] = read_rule(loader, node, &KEYS[rule]);
        }
        if (node && fault_of(setup, rule, rules->of[rule]))
            diagnose(loader->diagnostics, node->span, "%s", fault_of(setup, rule, rules->of[rule]));
        setup->declared |= rules->of[rule] ? RULE_BIT(rule) : 0;
    }
    rules->forbids = read_verbs(loader, node_find(loader->diagnostics, map, "forbids"));
    rules->permits = read_verbs(loader, node_find(loader->diagnostics, map, "permits"));
    setup->forbidden |= rules->forbids;
}

/* ---- Special rules ---- */

struct edge ot_read_edge(const struct loader *loader, struct node *entry)
{
    static const char *const shift[] = {"enemy_shift", "enemy shift", NULL};
    static const char *const modifier[] = {"enemy_modifier", "enemy modifier", NULL};
    struct edge edge;
    edge.own.shift = number_in(loader, entry, "shift", -MOST_ITEMS, MOST_ITEMS, 0);
    edge.own.modifier = number_in(loader, entry, "modifier", -MOST_MODIFIER, MOST_MODIFIER, 0);
    edge.enemy.shift =
        node_number(loader->diagnostics, cell_among(loader, entry, shift), -MOST_ITEMS, MOST_ITEMS, 0);
    edge.enemy.modifier = node_number(loader->diagnostics, cell_among(loader, entry, modifier),
                                      -MOST_MODIFIER, MOST_MODIFIER, 0);
    return edge;
}

static void read_terrain_changes(const struct loader *loader, struct node *map, struct special *special)
{
    static const char *const others[] = {"road", "railway", "river", "all"};
    struct words names = {0};
    EACH (terrain, loader->setup->map.terrains)
        words_add(loader->arena, &names, terrain->name);
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (!words_have(&names, others[i]))
            words_add(loader->arena, &names, others[i]);
    }
    words_add(loader->arena, &names, NULL);
    if (map && !has_spaces(loader->setup) && !loader->scenario->lost_nouns[NOUN_PLACE])
        diagnose(loader->diagnostics, map->key_span, "terrain needs a map of hexes, squares or boxes");
    for (int i = 0, count = node_count_keys(loader->diagnostics, map); i < count; i++) {
        struct node *entry = node_item(map, i);
        const char *name = names.items[node_choice(
            loader->diagnostics, &(struct node){.text = entry->key, .span = entry->key_span}, names.items,
            0)];
        struct terrain_change change = {ot_read_terrain(loader, name, entry), cell(loader, entry, "cost"),
                                        cell(loader, entry, "shift"), cell(loader, entry, "modifier"),
                                        cell(loader, entry, "defence")};
        change.terrain.name = same_text(name, "all") ? NULL : name;
        *LIST_ADD(loader->arena, special->terrains) = change;
        loader->setup->changes_terrain = true;
    }
}

/* "+1", "-1", "x2", "/2", or the new number. */
static struct value_change read_value_change(const struct loader *loader, struct node *node)
{
    const char *written = node_text(loader->diagnostics, node, NULL);
    if (!written)
        return (struct value_change){PLUS, 0};
    const char *text = ot_squeezed(loader->arena, written);
    struct value_change change = {ot_take(&text, "x|*|\u00D7") ? TIMES
                                  : ot_take(&text, "/")        ? DIVIDED_BY
                                  : strchr("+-", *text)        ? PLUS
                                                               : SET_TO,
                                  0};
    if ((change.by == PLUS ? ot_take_number : ot_take_unsigned)(&text, &change.amount) && !*text &&
        (change.by != DIVIDED_BY || change.amount))
        return change;
    diagnose(loader->diagnostics, node->span,
             "expected a change such as +1, -1, x2 or /2, or a new number, but found '%s'", written);
    return (struct value_change){PLUS, 0};
}

static const char *summary_of(struct arena *arena, const struct node *entry)
{
    struct words parts = {0};
    EACH (part, entry->children) {
        if (same_text(part->key, "name") || is_remark_key(part->key))
            continue;
        const bool is_plain = same_text(part->key, "rules") || same_text(part->key, "values") ||
                              same_text(part->key, "terrain");
        words_add(arena, &parts,
                  arena_format(arena, "%s%s%s", is_plain ? "" : part->key, is_plain ? "" : " ",
                               ot_node_in_words(arena, part)));
    }
    struct text text = {.arena = arena};
    EACH (part, parts)
        text_format(&text, "%s%s", text.length ? "; " : "", *part);
    return text_string(&text);
}

static void load_special(const struct loader *loader, struct node *entry)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct special special = {.name = node_text(diagnostics, node_need(diagnostics, entry, "name"), "")};
    special.summary = text_in(loader, entry, "text", summary_of(loader->arena, entry));
    special.when = ot_scope_in(loader, entry);
    struct node *rules = node_find(diagnostics, entry, "rules");
    struct node *terrain = node_find(diagnostics, entry, "terrain");
    struct node *values = node_find(diagnostics, entry, "values");
    read_rules(loader, rules, &special.rules);
    read_terrain_changes(loader, terrain, &special);
    for (enum factor factor = FACTOR_ATTACK; factor < FACTOR_COUNT; factor++)
        special.values[factor] =
            read_value_change(loader, cell_among(loader, values, ot_factor_names[factor]));
    special.edge = ot_read_edge(loader, entry);
    if (!rules && !terrain && !values && !has_edge(&special.edge) && !cell(loader, entry, "text"))
        warn_at(
            loader, entry,
            "this special rule changes nothing: give it 'rules', 'terrain', 'values', 'shift' or 'modifier'");
    loader->setup->varies |= special.rules.given;
    *LIST_ADD(loader->arena, loader->setup->specials) = special;
}

/* Some rules only say how another is applied. */
static void check_rests_on(const struct loader *loader, struct node *rules, enum rule rule, enum rule other)
{
    const struct node *node = cell(loader, rules, KEYS[rule].key);
    if (node && !is_declared(loader->setup, other) && !loader->diagnostics->errors)
        diagnose(loader->diagnostics, node->key_span, "the rule '%s' means nothing without '%s'",
                 KEYS[rule].key, KEYS[other].key);
}

static void check_rules_rest_on_others(const struct loader *loader, struct node *rules)
{
    check_rests_on(loader, rules, RULE_STACKING_WAITS, RULE_STACKING);
    check_rests_on(loader, rules, RULE_STEP_COST, RULE_PAID_FROM);
    const struct node *permits = node_find(loader->diagnostics, rules, "permits");
    if (permits && !loader->setup->forbidden && !loader->diagnostics->errors)
        diagnose(loader->diagnostics, permits->key_span,
                 "no rule forbids anything, so there is nothing to permit");
}

void ot_load_rules(const struct loader *loader, struct node *root)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct declared_rules *rules = &loader->setup->rules;
    rules->of[RULE_STEP_COST] = rules->of[RULE_EXCEPTIONS] = rules->of[RULE_SIGHT] = 1;
    rules->of[RULE_SKIP_IDLE] = loader->scenario->team_count > 0;
    read_rules(loader, node_find(diagnostics, root, "rules"), rules);
    struct node *list = node_find(diagnostics, root, "special");
    const int count = node_count_to(diagnostics, list, MOST_ITEMS);
    for (int i = 0; i < count; i++)
        load_special(loader, node_item(list, i));
    check_rules_rest_on_others(loader, node_find(diagnostics, root, "rules"));
    for (int i = 0; i < count; i++)
        check_rules_rest_on_others(loader, node_find(diagnostics, node_item(list, i), "rules"));
}
