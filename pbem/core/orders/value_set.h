/* A set of ids, for telling which of a whole map's places have been met. It starts zeroed. */
#ifndef PBEM_ORDERS_VALUE_SET_H
#define PBEM_ORDERS_VALUE_SET_H

#include <stdbool.h>
#include <stdint.h>

#include "pbem/core/base/arena.h"

struct value_set {
    struct value_cell *cells;
    int cell_count; /* 0, or a power of two */
    int count;
};

bool value_set_has(const struct value_set *set, int32_t value);
void value_set_add(struct arena *arena, struct value_set *set, int32_t value);

#endif
