/* The parts of the loader. */
#ifndef PBEM_OPEN_TABLE_LOAD_H
#define PBEM_OPEN_TABLE_LOAD_H

#include "rules.h"

struct loader {
    struct scenario *scenario;
    struct setup *setup;
    struct arena *arena;
    struct diagnostics *diagnostics;
};

/* A spreadsheet's empty cell is as good as none. */
static inline struct node *cell(const struct loader *loader, struct node *row, const char *key)
{
    struct node *node = node_find(loader->diagnostics, row, key);
    return node && node->kind == NODE_TEXT && !*node->text ? NULL : node;
}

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
void ot_load_forces(const struct loader *loader, struct node *list);
void ot_load_decks(const struct loader *loader, struct node *list, bool cups);
void ot_load_charts(const struct loader *loader, struct node *list);

#endif
