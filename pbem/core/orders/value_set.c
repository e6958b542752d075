/* A hash table that is never more than half full. */
#include "value_set.h"

enum { FIRST_CELL_COUNT = 16 };

struct value_cell {
    int32_t value;
    bool used;
};

/* The cell that has the value, or the empty one where it belongs. */
static struct value_cell *cell_for(const struct value_set *set, int32_t value)
{
    const uint32_t mask = (uint32_t)set->cell_count - 1;
    uint32_t at = (uint32_t)((uint64_t)(uint32_t)value * 0x9E3779B97F4A7C15U >> 32U) & mask;
    while (set->cells[at].used && set->cells[at].value != value)
        at = (at + 1) & mask;
    return &set->cells[at];
}

bool value_set_has(const struct value_set *set, int32_t value)
{
    return set->count && cell_for(set, value)->used;
}

static void grow(struct arena *arena, struct value_set *set)
{
    const struct value_set old = *set;
    set->cell_count = old.cell_count ? 4 * old.cell_count : FIRST_CELL_COUNT;
    set->cells = ARENA_ARRAY(arena, struct value_cell, set->cell_count);
    for (int i = 0; i < old.cell_count; i++) {
        if (old.cells[i].used)
            *cell_for(set, old.cells[i].value) = old.cells[i];
    }
}

void value_set_add(struct arena *arena, struct value_set *set, int32_t value)
{
    if (2 * set->count >= set->cell_count)
        grow(arena, set);
    struct value_cell *cell = cell_for(set, value);
    set->count += !cell->used;
    *cell = (struct value_cell){value, true};
}
