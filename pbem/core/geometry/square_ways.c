/* Dijkstra's method for a grid where the cost belongs to the square entered. The first way that is found to a
 * square is then its cheapest, so each is priced once, and the frontier is kept sorted as it grows. */
#include "pbem/core/geometry/square.h"

#include <assert.h>
#include <string.h>

/* `costs` holds one more than the cost, so that zeroed memory means "not yet priced". */
enum { UNPRICED = 0 };

static void add_reached(struct square_ways *ways, int index)
{
    int at = ways->count++;
    for (; at > 0 && ways->costs[ways->reached[at - 1]] > ways->costs[index]; at--)
        ways->reached[at] = ways->reached[at - 1];
    ways->reached[at] = (int16_t)index;
}

static void extend(const struct square_search *search, struct square_ways *ways, int from)
{
    const struct point here = square_at(ways->size, from);
    for (enum facing way = NORTH; way < FACING_COUNT; way++) {
        const struct point next = square_step(here, way, 1);
        const int index = square_index(ways->size, next);
        if (!square_exists(ways->size, next) || ways->costs[index] != UNPRICED)
            continue;
        const int cost = ways->costs[from] - 1 + search->cost(search->context, next);
        ways->costs[index] = (int16_t)((cost > search->limit ? SQUARE_BARRED : cost) + 1);
        if (cost <= search->limit)
            add_reached(ways, index);
    }
}

void square_explore(const struct square_search *search, struct square_ways *ways)
{
    assert(search->limit < SQUARE_BARRED && square_exists(search->size, search->start));
    assert(search->size.x <= SQUARE_MAX_SIDE && search->size.y <= SQUARE_MAX_SIDE);
    ways->size = search->size;
    ways->count = 0;
    memset(ways->costs, UNPRICED, sizeof ways->costs[0] * (size_t)(ways->size.x * ways->size.y));
    ways->costs[square_index(ways->size, search->start)] = 1;
    add_reached(ways, square_index(ways->size, search->start));
    for (int i = 0; i < ways->count && ways->costs[ways->reached[i]] - 1 < search->limit; i++)
        extend(search, ways, ways->reached[i]);
}

int square_cost_to(const struct square_ways *ways, struct point square)
{
    if (!square_exists(ways->size, square) || ways->costs[square_index(ways->size, square)] == UNPRICED)
        return SQUARE_BARRED;
    return ways->costs[square_index(ways->size, square)] - 1;
}
