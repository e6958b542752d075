/* A scenario as a tree with lines and columns, and the readers with which a ruleset checks it.
 *
 * Every reader takes a NULL node and gives a harmless value, and reports each mistake once, so a loader
 * reads straight through and looks at `diagnostics->errors` before it relies on what it read.
 * Keys that no reader asked for are reported as unknown afterwards. */
#ifndef PBEM_NODE_H
#define PBEM_NODE_H

#include "pbem/core/base/diagnostic.h"

enum node_kind { NODE_TEXT, NODE_LIST, NODE_MAP };

struct node {
    enum node_kind kind;
    struct span span;
    const char *text; /* NODE_TEXT */
    const char *key;  /* set on each child of a NODE_MAP */
    struct span key_span;
    LIST(struct node) children;
    struct node *headings; /* a list that was a table: a map with every heading as both key and value */
    bool is_date;          /* a table's cell that a spreadsheet has written as a date */
    bool is_error;         /* ... or as an error of its own, such as #REF! */
    bool used;
    struct words asked; /* the keys that readers looked for here, for spelling hints */
};

/* The child of a map with this key, or NULL. */
struct node *node_find(struct diagnostics *diagnostics, struct node *map, const char *key);
/* The same, but a missing key is a mistake. */
struct node *node_need(struct diagnostics *diagnostics, struct node *map, const char *key);

/* The number of items in a list. A single word counts as a list of one. */
int node_count(struct diagnostics *diagnostics, struct node *list);
/* The same, but more than `most` is a mistake, and counts as `most`. */
int node_count_to(struct diagnostics *diagnostics, struct node *list, int most);
/* Item `index` of a list, or NULL past its end. */
struct node *node_item(struct node *list, int index);
/* The number of keys in a map whose keys are the author's own. Reach them with node_item. */
int node_count_keys(struct diagnostics *diagnostics, struct node *map);

/* Each gives `fallback` for a NULL node, and after a mistake. */
const char *node_text(struct diagnostics *diagnostics, struct node *node, const char *fallback);
int node_number(struct diagnostics *diagnostics, struct node *node, int least, int most, int fallback);
/* The number under a key that must be there; `least` after a mistake. */
int node_need_number(struct diagnostics *diagnostics, struct node *map, const char *key, int least, int most);
bool node_flag(struct diagnostics *diagnostics, struct node *node, bool fallback);
/* The index of the node's word in `choices`, which ends with NULL. */
int node_choice(struct diagnostics *diagnostics, struct node *node, const char *const *choices, int fallback);

/* The same four, for what is under a key of a map, if it has that key. */
const char *node_find_text(struct diagnostics *diagnostics, struct node *map, const char *key,
                           const char *fallback);
int node_find_number(struct diagnostics *diagnostics, struct node *map, const char *key, int least, int most,
                     int fallback);
bool node_find_flag(struct diagnostics *diagnostics, struct node *map, const char *key, bool fallback);
int node_find_choice(struct diagnostics *diagnostics, struct node *map, const char *key,
                     const char *const *choices, int fallback);

/* Whether a key is one such as "notes" or "comment". Below the top, no such key is reported as unknown. */
bool is_remark_key(const char *key);
/* Reports a cell whose column has no heading, which only a result table's first may lack. */
void node_report_no_heading(struct diagnostics *diagnostics, const struct node *cell);

/* Makes a node whose mistake has been reported read as blank, so that no reader blames it again. */
void node_blame(struct node *node);

/* Reports the keys that no reader asked for. Unless the tree was `all_read`, a map with a mistake in it may
 * have been left unfinished, as may the root unless `top_read`. There, it reports only what looks like a slip
 * for a key that was asked for. */
void node_report_unknown_keys(struct diagnostics *diagnostics, const struct node *root, bool all_read,
                              bool top_read);

#endif
