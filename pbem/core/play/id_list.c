#include "pbem/core/play/id_list.h"

struct id_list order_ids(const struct order *order, int slot)
{
    struct id_list list;
    list.count = order_values(order, slot, list.items);
    return list;
}

const char *id_names(const struct scenario *scenario, struct arena *arena, int noun,
                     const struct id_list *list, const char *conjunction)
{
    struct words names = {0};
    for (int i = 0; i < list->count; i++)
        words_add(arena, &names, scenario_name(scenario, arena, noun, list->items[i]));
    return words_join(arena, &names, conjunction);
}

void offer_ids(struct offer *offer, const struct id_list *list)
{
    for (int i = 0; i < list->count; i++) {
        if (!order_has(offer->order, offer->slot, list->items[i]))
            offer_value(offer, list->items[i]);
    }
}
