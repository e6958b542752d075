/* What must hold in every position. */
#include "rules.h"

static const char *fault_in_block(const struct position *position, int unit)
{
    const struct block *block = block_of(position, unit);
    const struct rectangle shape = bw_shape_of(position, unit);
    if (is_general(position, unit))
        return block->presence == DESTROYED ? "a general is destroyed" : NULL;
    if ((block->handle == NONE) != is_waiting(position, unit) ||
        (block->handle != NONE && bw_unit_at_handle(position, block->handle) != unit))
        return "a block that has appeared lacks a handle of its own";
    if (!block->known && (block->spent || block->target != NONE || block->presence == DESTROYED))
        return "a block is hidden though it is spent, firing or destroyed";
    if (is_on_map(position, unit) &&
        bw_obstacle(position, unit, &shape, (struct leeway){.may_touch = true}).kind != OBSTACLE_NONE)
        return "a block is off the map, in the creek or on another";
    return NULL;
}

const char *bw_broken_invariant(const struct position *position)
{
    const char *fault = NULL;
    for (int unit = 0; unit < unit_count(position) && !fault; unit++)
        fault = fault_in_block(position, unit);
    return fault;
}
