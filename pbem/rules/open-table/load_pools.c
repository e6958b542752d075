/* Reads the pools that pieces are drawn from (5.8). */
#include "load.h"

void ot_load_pools(const struct loader *loader, struct node *list)
{
    for (int i = 0, count = node_count_to(loader->diagnostics, list, MOST_ITEMS); i < count; i++) {
        struct node *entry = node_item(list, i);
        struct pool *pool = LIST_ADD(loader->arena, loader->setup->pools);
        pool->name = scenario_read_names(loader->scenario, loader->diagnostics, entry, NOUN_POOL, i, NONE);
        pool->returns = flag_in(loader, entry, "returns", false);
    }
}

/* NULL if it may be in a pool with that one. */
static const char *fault_of(const struct counter *counter, const struct counter *first)
{
    if (counter->start != NONE || counter->arrives)
        return "starts in a pool, so it can have no place and no turn of arrival";
    if (counter->seat != first->seat)
        return "is not of the same seat as the rest of its pool";
    return counter->hidden != first->hidden ? "must be hidden if the rest of its pool are, and not otherwise"
                                            : NULL;
}

void ot_fill_pools(const struct loader *loader, struct node *list, struct node *pieces)
{
    struct setup *setup = loader->setup;
    const bool is_sound = !loader->diagnostics->errors;
    for (int piece = 0; piece < setup->pieces.count && is_sound; piece++) {
        const struct counter *counter = &setup->pieces.items[piece];
        if (counter->pool == NONE)
            continue;
        struct pool *pool = &setup->pools.items[counter->pool];
        *LIST_ADD(loader->arena, pool->pieces) = piece;
        const char *fault = fault_of(counter, &setup->pieces.items[pool->pieces.items[0]]);
        if (fault)
            diagnose(loader->diagnostics, node_item(pieces, piece)->span, "%s %s", counter->name, fault);
    }
    for (int pool = 0; pool < setup->pools.count && is_sound; pool++) {
        if (!setup->pools.items[pool].pieces.count)
            diagnose(loader->diagnostics, node_item(list, pool)->span, "no piece is in this pool")->help =
                arena_format(loader->diagnostics->arena, "give some pieces 'pool: %s'",
                             setup->pools.items[pool].name);
    }
}
