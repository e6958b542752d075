#include "pbem/core/geometry/graph.h"

#include <assert.h>
#include <stdint.h>

void graph_join(struct graph *graph, struct arena *arena, int a, int b, int cost)
{
    assert(a != b && a < graph->node_count && b < graph->node_count && cost > 0);
    *LIST_ADD(arena, graph->neighbours[a]) = (struct graph_edge){b, cost};
    *LIST_ADD(arena, graph->neighbours[b]) = (struct graph_edge){a, cost};
}

bool graph_adjacent(const struct graph *graph, int a, int b)
{
    EACH (edge, graph->neighbours[a]) {
        if (edge->to == b)
            return true;
    }
    return false;
}

/* Dijkstra's method. The nodes of `reached` before `settled` are final, and the rest are the frontier, which
 * on a game's map is too short to repay a heap. */
static int settle_cheapest(struct graph_ways *ways, int settled)
{
    int best = settled;
    int64_t lowest = INT64_MAX;
    for (int i = settled; i < ways->count; i++) {
        const int64_t rank = (int64_t)ways->cost[ways->reached[i]] * GRAPH_MAX_NODES + ways->reached[i];
        best = rank < lowest ? i : best;
        lowest = rank < lowest ? rank : lowest;
    }
    const int node = ways->reached[best];
    ways->reached[best] = ways->reached[settled];
    ways->reached[settled] = node;
    return node;
}

static void extend(const struct graph *graph, const struct graph_search *search, int from,
                   struct graph_ways *ways)
{
    EACH (edge, graph->neighbours[from]) {
        const int cost =
            ways->cost[from] + (search->cost ? search->cost(search->context, from, edge) : edge->cost);
        const int rest = search->least_to_goal ? search->least_to_goal[edge->to] : 0;
        if (cost + rest > search->limit || cost >= ways->cost[edge->to])
            continue;
        if (ways->cost[edge->to] == GRAPH_UNREACHED)
            ways->reached[ways->count++] = edge->to;
        ways->cost[edge->to] = cost;
        ways->previous[edge->to] = from;
    }
}

void graph_explore(const struct graph *graph, const struct graph_search *search, struct graph_ways *ways)
{
    for (int node = 0; node < GRAPH_MAX_NODES; node++)
        ways->cost[node] = GRAPH_UNREACHED;
    ways->cost[search->start] = 0;
    ways->reached[0] = search->start;
    ways->count = 1;
    for (int settled = 0; settled < ways->count; settled++) {
        const int node = settle_cheapest(ways, settled);
        if (ways->cost[node] >= search->limit)
            return; /* all that are left cost as much, and lead no further */
        if (node == search->start || !search->stops || !search->stops(search->context, node))
            extend(graph, search, node, ways);
    }
}

int graph_way_to(const struct graph_ways *ways, int node, int *nodes)
{
    assert(ways->cost[node] != GRAPH_UNREACHED);
    int count = 0;
    for (int at = node; at != ways->reached[0]; at = ways->previous[at])
        count++;
    for (int i = count - 1, at = node; i >= 0; i--, at = ways->previous[at])
        nodes[i] = at;
    return count;
}
