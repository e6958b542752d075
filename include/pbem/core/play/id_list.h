/* Units or places in a chosen order, perhaps with repeats. Where order does not matter and there are at most
 * 64, a unit_set is quicker. */
#ifndef PBEM_ID_LIST_H
#define PBEM_ID_LIST_H

#include <assert.h>

#include "pbem/core/play/verb.h"

enum { ID_LIST_MOST = 128 };

struct id_list {
    int count;
    int32_t items[ID_LIST_MOST];
};

/* Loops with `id` as each item of a copy of a list, so the body may change whatever that was made from. */
#define EACH_ID(id, ...)                                                                                 \
    for (struct id_list id##_list = (__VA_ARGS__), *id##_once = &id##_list; id##_once; id##_once = NULL) \
        for (int id##_index = 0, (id) = NONE;                                                            \
             id##_index < id##_list.count && ((id) = id##_list.items[id##_index], true); id##_index++)

/* More than ID_LIST_MOST is a bug. */
static inline void id_list_add(struct id_list *list, int32_t id)
{
    assert(list->count < ID_LIST_MOST);
    list->items[list->count++] = id;
}

static inline bool id_list_has(const struct id_list *list, int32_t id)
{
    for (int i = 0; i < list->count; i++) {
        if (list->items[i] == id)
            return true;
    }
    return false;
}

/* The values in one slot of an order. */
struct id_list order_ids(const struct order *order, int slot);
/* Their printed names, joined as by words_join. */
const char *id_names(const struct scenario *scenario, struct arena *arena, int noun,
                     const struct id_list *list, const char *conjunction);
/* Offers each that the slot does not have yet. */
void offer_ids(struct offer *offer, const struct id_list *list);

#endif
