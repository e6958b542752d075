/* Boxes joined by paths: an undirected graph whose nodes are numbered from 0. Searches allocate nothing. */
#ifndef PBEM_GRAPH_H
#define PBEM_GRAPH_H

#include <stdbool.h>

#include "pbem/core/base/arena.h"

enum { GRAPH_MAX_NODES = 128, GRAPH_UNREACHED = 1 << 24 };

struct graph_edge {
    int to;
    int cost;
};

/* Set `node_count` in a zeroed graph, and then join its nodes. */
struct graph {
    int node_count;
    LIST(struct graph_edge) neighbours[GRAPH_MAX_NODES]; /* in the order that they were joined */
};

/* Joins two different nodes both ways, at a cost of 1 or more. */
void graph_join(struct graph *graph, struct arena *arena, int a, int b, int cost);
bool graph_adjacent(const struct graph *graph, int a, int b);

struct graph_search {
    int start;
    int limit; /* the most that a way may cost; GRAPH_UNREACHED for no limit */
    /* What it costs to take an edge: 1 or more, or GRAPH_UNREACHED to bar it. NULL for the edge's own cost.
     */
    int (*cost)(const void *context, int from, const struct graph_edge *edge);
    /* Whether a way that enters this node must end there. The start is never asked about. May be NULL. */
    bool (*stops)(const void *context, int node);
    const void *context;
    /* Where only one node is wanted: by node, the least that the rest of the way to it can cost. Nodes that
     * cannot lie on a way to it within the limit are then left out. May be NULL. */
    const int *least_to_goal;
};

/* The cheapest ways from one node. */
struct graph_ways {
    int count;
    int reached[GRAPH_MAX_NODES];  /* the start, and then the others from the cheapest on */
    int cost[GRAPH_MAX_NODES];     /* by node; GRAPH_UNREACHED where there is no way */
    int previous[GRAPH_MAX_NODES]; /* by node reached, but for the start */
};

/* Among ways of equal cost, the one whose last edge leaves the cheaper node wins, and then the lower node. */
void graph_explore(const struct graph *graph, const struct graph_search *search, struct graph_ways *ways);
/* Writes the nodes of the way to a node that was reached, leaving out the start, and returns their number. */
int graph_way_to(const struct graph_ways *ways, int node, int *nodes);

#endif
