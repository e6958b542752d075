#include "pbem/core/load/tree.h"

#include <assert.h>

#include "pbem/core/orders/orders.h"

const struct ruleset *tree_ruleset(struct node *root, const struct ruleset *const *choices,
                                   struct diagnostics *diagnostics)
{
    struct words ids = {0};
    for (const struct ruleset *const *rules = choices; *rules; rules++)
        words_add(diagnostics->arena, &ids, (*rules)->id);
    words_add(diagnostics->arena, &ids, NULL);
    const int choice = node_choice(diagnostics, node_need(diagnostics, root, "ruleset"), ids.items, NONE);
    return choice == NONE ? NULL : choices[choice];
}

static bool is_same_error(const struct diagnostic *a, const struct diagnostic *b)
{
    return same_text(a->file, b->file) && a->span.line == b->span.line && a->span.column == b->span.column &&
           same_text(a->message, b->message);
}

/* Each row of a table repeats a mistake in its heading. And a node that has been blamed has no place, so what
 * else a loader finds wrong with it has none either. */
static void drop_echoes(struct diagnostics *diagnostics, int first)
{
    struct diagnostic *all = diagnostics->list.items;
    bool any_placed = false;
    for (int i = first; i < diagnostics->list.count; i++)
        any_placed = any_placed || (all[i].span.line && !all[i].warning);
    int kept = first;
    for (int i = first; i < diagnostics->list.count; i++) {
        bool echo = any_placed && !all[i].span.line;
        for (int earlier = first; earlier < kept; earlier++)
            echo = echo || is_same_error(&all[earlier], &all[i]);
        if (echo && !all[i].warning)
            diagnostics->errors--;
        else
            all[kept++] = all[i];
    }
    diagnostics->list.count = kept;
}

/* A name or title that is also the name of a table is still text. */
static const char *heading_text(struct diagnostics *diagnostics, struct node *node, const char *fallback)
{
    return node && node->headings ? node->text : node_text(diagnostics, node, fallback);
}

/* All that the ruleset settles before it reads the tree. */
static struct scenario *blank_scenario(struct arena *arena, const struct scenario_tree *tree,
                                       const struct ruleset *rules)
{
    struct scenario *scenario = ARENA_NEW(arena, struct scenario);
    *scenario = (struct scenario){
        .arena = arena,
        .rules = rules,
        .revision = tree->revision > 0 ? lesser(tree->revision, rules->revision) : rules->revision,
        .nouns = rules->nouns,
        .noun_count = rules->noun_count,
        .source = tree->source,
        .files = tree->files,
        .names_its_seats = !rules->seats,
        .has_secrets = rules->conceal != NULL,
    };
    scenario->default_orders = standing_defaults(scenario);
    for (const char *const *seat = rules->seats; seat && *seat; seat++)
        scenario->seats[scenario->seat_count++] = *seat;
    return scenario;
}

const struct scenario *scenario_from_tree(struct arena *arena, const struct scenario_tree *tree,
                                          const struct ruleset *rules, const struct folding *folding,
                                          struct diagnostics *diagnostics)
{
    struct node *root = tree->root;
    struct scenario *scenario = blank_scenario(arena, tree, rules);
    scenario->name = heading_text(diagnostics, node_need(diagnostics, root, "name"), "");
    scenario->title = heading_text(diagnostics, node_find(diagnostics, root, "title"), scenario->name);
    grammar_start(scenario, folding);
    rules->load(scenario, root, diagnostics);
    grammar_check_names(scenario, diagnostics);

    struct node *scan = tree->read_scan ? node_find(diagnostics, root, "scan") : NULL;
    if (scan)
        tree->read_scan(tree->context, scenario, scan, diagnostics->errors == tree->earlier_errors);
    node_report_unknown_keys(diagnostics, root, diagnostics->errors == tree->earlier_errors,
                             scenario->knows_top_keys);
    drop_echoes(diagnostics, tree->earlier_diagnostics);
    if (diagnostics->errors != tree->earlier_errors)
        return NULL;
    assert(scenario->state_size > 0 && scenario->state_size % sizeof(int32_t) == 0);
    return scenario;
}
