#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "pbem/core/base/random.h"
#include "pbem/core/geometry/graph.h"

/*   A --1-- B --1-- C --1-- E      F stands alone.
 *    \             /
 *     --1-- D --3--            */
enum { A, B, C, D, E, F, NODES };

static struct graph *sample(struct arena *arena)
{
    struct graph *graph = ARENA_NEW(arena, struct graph);
    graph->node_count = NODES;
    graph_join(graph, arena, A, D, 1);
    graph_join(graph, arena, D, C, 3);
    graph_join(graph, arena, A, B, 1);
    graph_join(graph, arena, B, C, 1);
    graph_join(graph, arena, C, E, 1);
    return graph;
}

static struct graph_ways explore_sample(struct graph_search search)
{
    SCOPED_ARENA(arena);
    struct graph_ways ways;
    graph_explore(sample(&arena), &search, &ways);
    return ways;
}

static void assert_way(const struct graph_ways *ways, const int *expected, int count)
{
    int nodes[GRAPH_MAX_NODES];
    assert_int_equal(graph_way_to(ways, expected[count - 1], nodes), count);
    assert_memory_equal(nodes, expected, sizeof(int) * (size_t)count);
}

static bool stops_at(const void *context, int node)
{
    return node == *(const int *)context;
}

static int barring(const void *context, int from, const struct graph_edge *edge)
{
    (void)from;
    return edge->to == *(const int *)context ? GRAPH_UNREACHED : edge->cost;
}

static void a_path_joins_both_ways(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct graph *graph = sample(&arena);
    assert_true(graph_adjacent(graph, A, B));
    assert_true(graph_adjacent(graph, B, A));
    assert_false(graph_adjacent(graph, A, C));
    assert_false(graph_adjacent(graph, F, A));
}

static void the_cheapest_way_is_found(void **state)
{
    (void)state;
    const struct graph_ways ways =
        explore_sample((struct graph_search){.start = A, .limit = GRAPH_UNREACHED});
    assert_int_equal(ways.cost[E], 3);
    assert_way(&ways, (const int[]){B, C, E}, 3);
    assert_int_equal(ways.cost[F], GRAPH_UNREACHED);
    assert_int_equal(ways.count, 5);
    assert_int_equal(graph_way_to(&ways, A, NULL), 0);
}

static void a_way_may_cost_the_limit_and_no_more(void **state)
{
    (void)state;
    const struct graph_ways ways = explore_sample((struct graph_search){.start = A, .limit = 2});
    assert_int_equal(ways.cost[C], 2);
    assert_int_equal(ways.cost[E], GRAPH_UNREACHED);
    assert_int_equal(explore_sample((struct graph_search){.start = A, .limit = 0}).count, 1);
}

static void a_stop_is_entered_but_not_passed(void **state)
{
    (void)state;
    struct graph_search search = {
        .start = A, .limit = GRAPH_UNREACHED, .stops = stops_at, .context = &(int){B}};
    const struct graph_ways ways = explore_sample(search);
    assert_int_equal(ways.cost[B], 1);
    assert_way(&ways, (const int[]){D, C}, 2);
    search.start = B;
    assert_int_equal(explore_sample(search).cost[E], 2);
}

static void the_caller_can_bar_an_edge(void **state)
{
    (void)state;
    const struct graph_ways ways = explore_sample(
        (struct graph_search){.start = A, .limit = GRAPH_UNREACHED, .cost = barring, .context = &(int){B}});
    assert_int_equal(ways.cost[B], GRAPH_UNREACHED);
    assert_int_equal(ways.cost[C], 4);
}

static int one_each(const void *context, int from, const struct graph_edge *edge)
{
    (void)context, (void)from, (void)edge;
    return 1;
}

static void a_tie_goes_to_the_lower_node(void **state)
{
    (void)state;
    const struct graph_ways ways =
        explore_sample((struct graph_search){.start = A, .limit = GRAPH_UNREACHED, .cost = one_each});
    assert_way(&ways, (const int[]){B, C}, 2);
}

/* Bellman and Ford's method, as a second opinion. */
static void relax_everything(const struct graph *graph, int limit, int *cost)
{
    for (int node = 0; node < graph->node_count; node++)
        cost[node] = node == 0 ? 0 : GRAPH_UNREACHED;
    for (int round = 0; round < graph->node_count; round++) {
        for (int node = 0; node < graph->node_count; node++) {
            EACH (edge, graph->neighbours[node]) {
                const int through = cost[node] + edge->cost;
                if (through <= limit && through < cost[edge->to])
                    cost[edge->to] = through;
            }
        }
    }
}

static void random_graphs_agree_with_a_slower_method(void **state)
{
    (void)state;
    struct random random = random_start(1914, 0);
    for (int trial = 0; trial < 100; trial++) {
        SCOPED_ARENA(arena);
        struct graph graph = {.node_count = 2 + random_below(&random, GRAPH_MAX_NODES - 1)};
        for (int i = 0; i < graph.node_count * 2; i++) {
            const int a = random_below(&random, graph.node_count);
            const int b = random_below(&random, graph.node_count);
            if (a != b)
                graph_join(&graph, &arena, a, b, 1 + random_below(&random, 4));
        }
        const struct graph_search search = {.start = 0, .limit = random_below(&random, 20)};
        struct graph_ways ways;
        int expected[GRAPH_MAX_NODES];
        graph_explore(&graph, &search, &ways);
        relax_everything(&graph, search.limit, expected);
        assert_memory_equal(ways.cost, expected, sizeof(int) * (size_t)graph.node_count);
        for (int i = 1; i < ways.count; i++)
            assert_true(ways.cost[ways.reached[i - 1]] <= ways.cost[ways.reached[i]]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_joins_both_ways),
        cmocka_unit_test(the_cheapest_way_is_found),
        cmocka_unit_test(a_way_may_cost_the_limit_and_no_more),
        cmocka_unit_test(a_stop_is_entered_but_not_passed),
        cmocka_unit_test(the_caller_can_bar_an_edge),
        cmocka_unit_test(a_tie_goes_to_the_lower_node),
        cmocka_unit_test(random_graphs_agree_with_a_slower_method),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
