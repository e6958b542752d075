/* The parts of the loader. */
#ifndef PBEM_OPEN_TABLE_LOAD_H
#define PBEM_OPEN_TABLE_LOAD_H

#include "rules.h"

struct pending_scope {
    struct node *node;
    struct scope *scope;
};

struct pending_script {
    struct node *node;
    bool of_result;
};

/* Scopes and scripts may name anything, so they are read last. */
struct pending {
    LIST(struct pending_scope) scopes;
    LIST(struct pending_script) scripts; /* one for each of the setup's */
    bool lost_phases;                    /* a mistake has left them in doubt */
    bool lost_charts;
};

struct loader {
    struct scenario *scenario;
    struct setup *setup;
    struct arena *arena;
    struct diagnostics *diagnostics;
    struct pending *pending;
};

/* A spreadsheet's empty cell is as good as none. */
static inline struct node *cell(const struct loader *loader, struct node *row, const char *key)
{
    struct node *node = node_find(loader->diagnostics, row, key);
    return node && node->kind == NODE_TEXT && !*node->text ? NULL : node;
}

/* Under the first of these keys that it has. They end with NULL. */
static inline struct node *cell_among(const struct loader *loader, struct node *row, const char *const *keys)
{
    struct node *node = NULL;
    for (; *keys && !node; keys++)
        node = cell(loader, row, *keys);
    return node;
}

/* The keys that may give each of a piece's numbers. */
extern const char *const ot_factor_names[FACTOR_COUNT][4];

static inline int number_in(const struct loader *loader, struct node *row, const char *key, int least,
                            int most, int fallback)
{
    return node_number(loader->diagnostics, cell(loader, row, key), least, most, fallback);
}

static inline bool flag_in(const struct loader *loader, struct node *row, const char *key, bool fallback)
{
    return node_flag(loader->diagnostics, cell(loader, row, key), fallback);
}

static inline const char *text_in(const struct loader *loader, struct node *row, const char *key,
                                  const char *fallback)
{
    return node_text(loader->diagnostics, cell(loader, row, key), fallback);
}

/* Whether a node is this word, in any letter case. */
static inline bool is_word(const struct node *node, const char *word)
{
    return node && node->kind == NODE_TEXT && words_have(&(struct words){&word, 1, 1}, node->text);
}

/* For what can be played, but is not likely to be meant. */
static inline void warn_at(const struct loader *loader, const struct node *node, const char *doubt)
{
    if (node)
        diagnostics_soften(loader->diagnostics, diagnose(loader->diagnostics, node->span, "%s", doubt));
}

/* False, after a diagnostic, for a cell that a spreadsheet has made into a date, or an error such as #REF!.
 */
static inline bool check_cell_is_whole(const struct loader *loader, const struct node *node)
{
    if (!(node->is_date || node->is_error) || !read_with(loader->scenario, REFORM_AS_MEANT))
        return true;
    diagnose(loader->diagnostics, node->span, "'%s' is %s, which cannot be meant here", node->text,
             node->is_date ? "a date" : "a spreadsheet's error");
    return false;
}

/* NONE where there is none. */
static inline int name_in(const struct loader *loader, struct node *row, const char *key, int noun)
{
    return scenario_find(loader->scenario, loader->diagnostics, noun, cell(loader, row, key));
}

/* Reads `terrain` and `map`. False after a mistake that may have cost the map some places. */
bool ot_load_map(const struct loader *loader, struct node *root);
/* A class of pieces in lower case, and in one spelling of those that have two. */
const char *ot_class_name(const struct loader *loader, const char *written);
/* An entry of `terrain`, or with NULL the defaults. */
struct terrain ot_read_terrain(const struct loader *loader, const char *name, struct node *entry);
void ot_load_turns(const struct loader *loader, struct node *root);
/* Once the scopes have been read. */
void ot_check_phases(const struct loader *loader, struct node *root);
/* Reads `rules` and `special`. */
void ot_load_rules(const struct loader *loader, struct node *root);
/* The keys `shift`, `modifier`, `enemy_shift` and `enemy_modifier`. */
struct edge ot_read_edge(const struct loader *loader, struct node *entry);
/* A node on one line, much as it was written. */
const char *ot_node_in_words(struct arena *arena, const struct node *node);
/* An entry's `when`, which is filled in later; NULL if it has none. */
const struct scope *ot_scope_in(const struct loader *loader, struct node *entry);
void ot_load_scopes(const struct loader *loader);
/* The same for its `does`; NONE if it has none. */
int ot_script_in(const struct loader *loader, struct node *entry, const char *source, bool of_result);
void ot_load_scripts(const struct loader *loader);
void ot_check_event_pieces(const struct loader *loader, struct node *pieces);
/* Refuses each `when` that asks for what is not known where it is used. */
void ot_check_scopes(const struct loader *loader, struct node *root);
/* The key under which a rule is declared. */
const char *ot_rule_key(enum rule rule);
void ot_load_pools(const struct loader *loader, struct node *list);
/* Once the pieces have been read. */
void ot_fill_pools(const struct loader *loader, struct node *list, struct node *pieces);
void ot_check_fire_ratings(const struct loader *loader, struct node *tables, struct node *pieces);
void ot_load_forces(const struct loader *loader, struct node *list);
void ot_load_decks(const struct loader *loader, struct node *list, bool cups);
void ot_load_charts(const struct loader *loader, struct node *list);

#endif
