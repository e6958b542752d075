/* Dijkstra's method, or A* where there is a goal, with a heap for the frontier and a hash table for the hexes
 * that are settled. */
#include "pbem/core/geometry/hex.h"

#include <assert.h>

enum { FIRST_SLOT_COUNT = 128 };

/* A hex may be in the heap more than once. Its best step comes out first, and the rest are passed over. */
struct offer {
    struct hex_step step;
    int estimate; /* its cost, and the distance left to the goal */
    int rank;     /* of the hex that it leaves, in `reached` */
};

struct frontier {
    struct arena *arena;
    int goal; /* or NONE */
    LIST(struct offer) heap;
};

static bool comes_before(const struct offer *a, const struct offer *b)
{
    if (a->estimate != b->estimate)
        return a->estimate < b->estimate;
    if (a->step.cost != b->step.cost)
        return a->step.cost > b->step.cost;
    return a->step.hex != b->step.hex ? a->step.hex < b->step.hex : a->rank < b->rank;
}

static void push(struct frontier *frontier, struct offer offer)
{
    *LIST_ADD(frontier->arena, frontier->heap) = offer;
    struct offer *heap = frontier->heap.items;
    int at = frontier->heap.count - 1;
    for (; at > 0 && comes_before(&offer, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = offer;
}

static struct hex_step pop(struct frontier *frontier)
{
    struct offer *heap = frontier->heap.items;
    const struct hex_step first = heap[0].step;
    const int count = --frontier->heap.count;
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && comes_before(&heap[child + 1], &heap[child]);
        if (!comes_before(&heap[child], &heap[count]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return first;
}

/* The slot that holds this hex, or the empty one where it belongs. A slot counts from 1, and 0 is empty. */
static int *slot_for(const struct hex_ways *ways, int hex)
{
    const uint32_t mask = (uint32_t)ways->slot_count - 1;
    uint32_t at = (uint32_t)((uint64_t)(uint32_t)hex * 0x9E3779B97F4A7C15U >> 32U) & mask;
    while (ways->slots[at] && ways->reached.items[ways->slots[at] - 1].hex != hex)
        at = (at + 1) & mask;
    return &ways->slots[at];
}

static void settle(struct arena *arena, struct hex_ways *ways, struct hex_step step)
{
    if (2 * ways->reached.count >= ways->slot_count) {
        ways->slot_count = ways->slot_count ? 4 * ways->slot_count : FIRST_SLOT_COUNT;
        ways->slots = ARENA_ARRAY(arena, int, ways->slot_count);
        for (int i = 0; i < ways->reached.count; i++)
            *slot_for(ways, ways->reached.items[i].hex) = i + 1;
    }
    *LIST_ADD(arena, ways->reached) = step;
    *slot_for(ways, step.hex) = ways->reached.count;
}

/* Offers the neighbours of the hex that was settled last. */
static void extend(const struct network *network, const struct hex_search *search,
                   const struct hex_ways *ways, struct frontier *frontier)
{
    const struct hex_step *from = &ways->reached.items[ways->reached.count - 1];
    for (int side = 0; side < network->sides; side++) {
        const int to = network->neighbour(network->map, from->hex, side);
        if (to == NONE || hex_reached(ways, to))
            continue;
        const int cost = from->cost + (search->cost ? search->cost(search->context, from->hex, to) : 1);
        const int estimate =
            cost + (frontier->goal == NONE ? 0 : network->least_cost(network->map, to, frontier->goal));
        if (estimate <= search->limit && cost < HEX_UNREACHED)
            push(frontier, (struct offer){{to, cost, from->hex}, estimate, ways->reached.count});
    }
}

struct hex_ways network_explore(struct arena *arena, const struct network *network,
                                const struct hex_search *search, int goal)
{
    struct hex_ways ways = {0};
    struct frontier frontier = {.arena = arena, .goal = goal};
    settle(arena, &ways, (struct hex_step){search->start, 0, NONE});
    extend(network, search, &ways, &frontier);
    while (frontier.heap.count && ways.reached.items[ways.reached.count - 1].hex != goal) {
        const struct hex_step step = pop(&frontier);
        if (hex_reached(&ways, step.hex))
            continue;
        settle(arena, &ways, step);
        if (step.cost < search->limit && !(search->stops && search->stops(search->context, step.hex)))
            extend(network, search, &ways, &frontier);
    }
    return ways;
}

static int neighbour_on_grid(const void *grid, int hex, int side)
{
    return hex_neighbour(grid, hex, side);
}

static int distance_on_grid(const void *grid, int hex, int other)
{
    return hex_distance(grid, hex, other);
}

struct hex_ways hex_explore_to(struct arena *arena, const struct hex_grid *grid,
                               const struct hex_search *search, int goal)
{
    return network_explore(arena, &(struct network){grid, HEX_SIDES, neighbour_on_grid, distance_on_grid},
                           search, goal);
}

struct hex_ways hex_explore(struct arena *arena, const struct hex_grid *grid, const struct hex_search *search)
{
    return hex_explore_to(arena, grid, search, NONE);
}

const struct hex_step *hex_reached(const struct hex_ways *ways, int hex)
{
    const int slot = *slot_for(ways, hex);
    return slot ? &ways->reached.items[slot - 1] : NULL;
}

int hex_way_to(const struct hex_ways *ways, int hex, int32_t *hexes)
{
    assert(hex_reached(ways, hex));
    int count = 0;
    for (int at = hex; at != ways->reached.items[0].hex; at = hex_reached(ways, at)->previous)
        count++;
    for (int i = count - 1, at = hex; i >= 0; i--, at = hex_reached(ways, at)->previous)
        hexes[i] = at;
    return count;
}
