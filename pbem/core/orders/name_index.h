/* A scenario's names in the order of their keys. A loader looks names up while it is still adding others,
 * so this is a balanced tree, and adding or seeking takes logarithmic time. */
#ifndef PBEM_ORDERS_NAME_INDEX_H
#define PBEM_ORDERS_NAME_INDEX_H

#include <stdbool.h>

#include "pbem/core/base/arena.h"

/* Entries run by noun and then by key. Under one key the whole names come first, and then the older. */
struct filed_name {
    const char *key;
    int noun;
    int name;   /* its place in the scenario's names */
    bool whole; /* the key is of all of the name, and not of its later words */
    struct filed_name *next;
};

/* A zeroed one is empty. */
struct name_index {
    struct index_node *root;
};

/* Keeps a copy of the entry, but not of its key. */
void name_index_add(struct name_index *index, struct arena *arena, struct filed_name entry);
/* The first entry that does not come before this noun and key, or NULL. Reach the rest by `next`. */
const struct filed_name *name_index_seek(const struct name_index *index, int noun, const char *key);

#endif
