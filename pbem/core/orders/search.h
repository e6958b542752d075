/* Finding a legal order that starts in a given way. */
#ifndef PBEM_ORDERS_SEARCH_H
#define PBEM_ORDERS_SEARCH_H

#include "grammar.h"
#include "value_set.h"

struct search {
    const struct position *position;
    int seat;
    const struct verb *verb;
    struct order order; /* so far */
    int slot_count;
    const struct element *slots[MAX_SLOTS];
    unsigned optional; /* SLOT_BIT of each slot that is in brackets */
};

struct search search_start(const struct trial *so_far);
/* Whether the order can be made legal by adding values to this slot and those after it. */
bool search_finishes(struct search *search, int slot);

struct choices {
    struct value_list listed;
    bool has_example; /* of a number or a point */
    bool is_point;
    int32_t example;
};

enum purpose { TO_LIST, TO_FIND_ONE, TO_MAKE_LEGAL };

/* The values to add to `slot` after which the search finishes from `first_open`. Stops at the first unless it
 * is TO_LIST, and leaves out those that are `known`, which may be NULL. */
struct choices search_choices(struct arena *arena, struct search *search, int slot, int first_open,
                              enum purpose purpose, const struct value_set *known);

#endif
