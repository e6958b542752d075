/* An AA tree. Leaves have level 0, a left child is a level below its parent, and a right child may be level
 * with its parent but not with its grandparent. That keeps the height within 2 log n. */
#include "name_index.h"

#include <string.h>

#include "pbem/core/base/numbers.h"

struct index_node {
    struct filed_name entry;
    struct index_node *left;
    struct index_node *right;
    int level;
};

static bool comes_before(const struct filed_name *a, const struct filed_name *b)
{
    if (a->noun != b->noun)
        return a->noun < b->noun;
    const int order = strcmp(a->key, b->key);
    if (order)
        return order < 0;
    return a->whole != b->whole ? a->whole : a->name < b->name;
}

static struct index_node *rebalanced(struct index_node *top)
{
    struct index_node *left = top->left;
    if (left && left->level == top->level) {
        top->left = left->right;
        left->right = top;
        top = left;
    }
    struct index_node *right = top->right;
    if (right && right->right && right->right->level == top->level) {
        top->right = right->left;
        right->left = top;
        right->level++;
        top = right;
    }
    return top;
}

/* The last node at which the way down turns left follows the new one, and the last to turn right precedes it.
 */
static struct index_node *inserted(struct index_node *top, struct index_node *node,
                                   struct filed_name *previous)
{
    if (!top) {
        if (previous)
            previous->next = &node->entry;
        return node;
    }
    if (comes_before(&node->entry, &top->entry)) {
        node->entry.next = &top->entry;
        top->left = inserted(top->left, node, previous);
    } else {
        top->right = inserted(top->right, node, &top->entry);
    }
    return rebalanced(top);
}

void name_index_add(struct name_index *index, struct arena *arena, struct filed_name entry)
{
    struct index_node *node = ARENA_NEW(arena, struct index_node);
    node->entry = entry;
    node->entry.next = NULL;
    index->root = inserted(index->root, node, NULL);
}

const struct filed_name *name_index_seek(const struct name_index *index, int noun, const char *key)
{
    const struct filed_name least = {.key = key, .noun = noun, .name = NONE, .whole = true};
    const struct filed_name *first = NULL;
    for (const struct index_node *node = index->root; node;) {
        if (comes_before(&node->entry, &least)) {
            node = node->right;
        } else {
            first = &node->entry;
            node = node->left;
        }
    }
    return first;
}
