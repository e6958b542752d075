/* The pure half of loading a scenario: a tree in, and a checked scenario with its grammar out.
 * Whoever has the files makes the tree, with each table's rows in the place of its name. */
#ifndef PBEM_LOAD_TREE_H
#define PBEM_LOAD_TREE_H

#include "pbem/core/orders/folding.h"
#include "pbem/core/play/ruleset.h"

struct scenario_tree {
    struct node *root;           /* a map. Its keys and texts must last as long as the scenario. */
    const char *source;          /* the text that it was read from ... */
    struct scenario_files files; /* ... and the tables, for a game to keep */
    int revision;                /* of the rules that a game or a log began under; 0 for the newest */
    /* What the diagnostics held before the tree was made. Any error since then spoils the scenario. */
    int earlier_diagnostics;
    int earlier_errors;
    /* Reads the value of the key `scan`, which names an image, once the board is there. That is `sound`
     * unless there has been a mistake. With NULL, the key is unknown. */
    void (*read_scan)(void *context, struct scenario *scenario, struct node *node, bool sound);
    void *context;
};

/* The one of `choices`, which ends with NULL, that the key `ruleset` names; else a diagnostic, and NULL. */
const struct ruleset *tree_ruleset(struct node *root, const struct ruleset *const *choices,
                                   struct diagnostics *diagnostics);
/* Reads the rest of the tree under the ruleset that tree_ruleset gave. NULL after diagnostics. */
const struct scenario *scenario_from_tree(struct arena *arena, const struct scenario_tree *tree,
                                          const struct ruleset *rules, const struct folding *folding,
                                          struct diagnostics *diagnostics);

#endif
