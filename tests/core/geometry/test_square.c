#include "support/check.h"

#include "pbem/core/geometry/square.h"

enum { WIDTH = 11, HEIGHT = 9, TRIALS = 200 };

static const struct point SIZE = {WIDTH, HEIGHT};
static const struct point CLOTH = {54, 36};

struct ground {
    int costs[HEIGHT][WIDTH];
};

static struct point random_square(struct random *random)
{
    return square_at(SIZE, random_below(random, WIDTH * HEIGHT));
}

static struct ground random_ground(struct random *random)
{
    static const int costs[] = {1, 1, 1, 2, 5, SQUARE_BARRED};
    struct ground ground;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        ground.costs[i / WIDTH][i % WIDTH] = costs[random_below(random, COUNT_OF(costs))];
    return ground;
}

static int cost_of(const void *context, struct point square)
{
    const struct ground *ground = context;
    assert_true(square_exists(SIZE, square));
    return ground->costs[square.y][square.x];
}

static bool is_barred(const void *context, struct point square)
{
    return cost_of(context, square) == SQUARE_BARRED;
}

static void columns_run_on_past_z(void **state)
{
    (void)state;
    assert_string_equal(square_name((struct point){10, 13}).text, "K14");
    assert_string_equal(square_name((struct point){25, 0}).text, "Z1");
    assert_string_equal(square_name((struct point){27, 29}).text, "AB30");
    assert_string_equal(square_name((struct point){53, 35}).text, "BB36");
}

static void every_name_reads_back(void **state)
{
    (void)state;
    const struct point largest = {SQUARE_MAX_SIDE, SQUARE_MAX_SIDE};
    for (int index = 0; index < SQUARE_MAX_COUNT; index++) {
        struct point square;
        assert_true(square_read(largest, square_name(square_at(largest, index)).text, &square));
        assert_int_equal(square_index(largest, square), index);
    }
}

static void only_a_square_of_the_grid_is_read(void **state)
{
    (void)state;
    static const char *const others[] = {"",    "k",    "14",  "k0",  "k37",           "bc1",
                                         "k-1", "k+14", "k1x", "14k", "zzzzzzzzzzzz1", "a99999999999"};
    struct point square;
    assert_true(square_read(CLOTH, "bb36", &square));
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_false(square_read(CLOTH, others[i], &square));
}

static void a_list_joins_runs_and_drops_repeats(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct point squares[] = {{2, 0}, {1, 0}, {3, 0}, {2, 0}, {7, 5}, {7, 4}, {0, 8}};
    assert_string_equal(square_list(&arena, squares, COUNT_OF(squares)), "B1-D1, H5-H6, A9");
}

static void a_square_is_in_one_arc_or_on_a_diagonal_in_two(void **state)
{
    (void)state;
    const struct point from = {4, 4};
    for (int index = 0; index < WIDTH * HEIGHT; index++) {
        const struct point to = square_at(SIZE, index);
        int arcs = 0;
        for (enum facing way = NORTH; way < FACING_COUNT; way++) {
            arcs += square_in_arc(from, way, to);
            assert_true(square_same(from, to) ||
                        square_in_arc(from, square_facing_toward(from, to, way), to));
        }
        assert_int_equal(arcs, square_same(from, to) ? 0 : 1 + (abs(to.x - from.x) == abs(to.y - from.y)));
    }
    assert_true(square_in_arc(from, NORTH, (struct point){5, 1}));
    assert_true(square_in_arc(from, EAST, (struct point){7, 5}));
}

/* A line crosses a square whose corners lie on both sides of it, within the box of its ends. */
static bool crosses(struct point from, struct point to, struct point square)
{
    const int side = (to.x - from.x) * (square.y - from.y) - (to.y - from.y) * (square.x - from.x);
    return square_steps(from, square) + square_steps(square, to) == square_steps(from, to) &&
           2 * abs(side) < square_steps(from, to) && !square_same(square, from) && !square_same(square, to);
}

static void one_obstacle_blocks_just_the_lines_that_cross_it(void **state)
{
    (void)state;
    struct random random = random_start(1, 0);
    for (int trial = 0; trial < TRIALS * 50; trial++) {
        const struct point from = random_square(&random);
        const struct point to = random_square(&random);
        const struct point obstacle = random_square(&random);
        struct ground ground = {0};
        ground.costs[obstacle.y][obstacle.x] = SQUARE_BARRED;
        assert_int_equal(square_line_is_clear(from, to, is_barred, &ground), !crosses(from, to, obstacle));
    }
}

static void a_line_cannot_slip_between_two_obstacles(void **state)
{
    (void)state;
    const struct ground ground = {{{0, SQUARE_BARRED}, {SQUARE_BARRED, 0}}};
    assert_false(square_line_is_clear((struct point){0, 0}, (struct point){2, 2}, is_barred, &ground));
}

static void a_line_is_the_same_from_both_ends(void **state)
{
    (void)state;
    struct random random = random_start(2, 0);
    for (int trial = 0; trial < TRIALS * 5; trial++) {
        const struct ground ground = random_ground(&random);
        const struct point a = random_square(&random);
        const struct point b = random_square(&random);
        assert_int_equal(square_line_is_clear(a, b, is_barred, &ground),
                         square_line_is_clear(b, a, is_barred, &ground));
    }
}

static void no_square_that_suits_is_nearer_than_the_one_found(void **state)
{
    (void)state;
    struct random random = random_start(3, 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        const struct ground ground = random_ground(&random);
        const struct point centre = random_square(&random);
        struct point found;
        assert_true(square_find_nearest(SIZE, centre, SOUTH, WIDTH + HEIGHT, is_barred, &ground, &found));
        assert_true(is_barred(&ground, found));
        for (int index = 0; index < WIDTH * HEIGHT; index++) {
            const struct point other = square_at(SIZE, index);
            const int further = square_steps(centre, other) - square_steps(centre, found);
            assert_true(!is_barred(&ground, other) || further > 0 || (further == 0 && other.y <= found.y));
        }
        assert_false(square_find_nearest(SIZE, centre, SOUTH, square_steps(centre, found) - 1, is_barred,
                                         &ground, &found));
    }
}

/* Relaxes every edge until nothing changes. */
static struct ground slow_costs(const struct ground *ground, const struct square_search *search)
{
    struct ground best;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        best.costs[i / WIDTH][i % WIDTH] = i == square_index(SIZE, search->start) ? 0 : SQUARE_BARRED;
    for (bool changed = true; changed;) {
        changed = false;
        for (int edge = 0; edge < WIDTH * HEIGHT * FACING_COUNT; edge++) {
            const struct point from = square_at(SIZE, edge / FACING_COUNT);
            const struct point to = square_step(from, facing_turned(NORTH, edge), 1);
            if (!square_exists(SIZE, to))
                continue;
            const int cost = cost_of(&best, from) + cost_of(ground, to);
            if (cost <= search->limit && cost < cost_of(&best, to)) {
                best.costs[to.y][to.x] = cost;
                changed = true;
            }
        }
    }
    return best;
}

static void cheapest_ways_agree_with_a_slower_method(void **state)
{
    (void)state;
    struct random random = random_start(4, 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        const struct ground ground = random_ground(&random);
        const struct point start = random_square(&random);
        const struct square_search search = {SIZE, start, random_below(&random, 25), cost_of, &ground};
        const struct ground expected = slow_costs(&ground, &search);
        struct square_ways ways;
        square_explore(&search, &ways);
        int reachable = 0;
        for (int index = 0; index < WIDTH * HEIGHT; index++) {
            assert_int_equal(square_cost_to(&ways, square_at(SIZE, index)),
                             cost_of(&expected, square_at(SIZE, index)));
            reachable += !is_barred(&expected, square_at(SIZE, index));
        }
        assert_int_equal(ways.count, reachable);
        for (int i = 1; i < ways.count; i++) {
            const struct point square = square_at(SIZE, ways.reached[i]);
            assert_true(cost_of(&expected, square_at(SIZE, ways.reached[i - 1])) <=
                        cost_of(&expected, square));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_run_on_past_z),
        cmocka_unit_test(every_name_reads_back),
        cmocka_unit_test(only_a_square_of_the_grid_is_read),
        cmocka_unit_test(a_list_joins_runs_and_drops_repeats),
        cmocka_unit_test(a_square_is_in_one_arc_or_on_a_diagonal_in_two),
        cmocka_unit_test(one_obstacle_blocks_just_the_lines_that_cross_it),
        cmocka_unit_test(a_line_cannot_slip_between_two_obstacles),
        cmocka_unit_test(a_line_is_the_same_from_both_ends),
        cmocka_unit_test(no_square_that_suits_is_nearer_than_the_one_found),
        cmocka_unit_test(cheapest_ways_agree_with_a_slower_method),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
