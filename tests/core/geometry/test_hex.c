/* The hex library, against plain geometry in floating point and against slow, obvious methods. */
#include <math.h>

#include "pbem/core/base/random.h"
#include "pbem/core/geometry/hex.h"
#include "support/check.h"

enum { TRIALS = 400, WIDEST = 12, MOST_HEXES = WIDEST * WIDEST };

static const double HAIR = 1e-6;

struct sample {
    struct hex_grid grid;
    int a;
    int b;
    int cost[MOST_HEXES];
    bool marked[MOST_HEXES];
};

/* Every four trials go through both orientations and both shifts. */
static struct sample make_trial(int number)
{
    struct random random = random_start(1940, (uint64_t)number);
    struct sample trial = {.grid = {.pointy_top = number % 2, .shift_even = number / 2 % 2}};
    trial.grid.columns = 2 + random_below(&random, WIDEST - 1);
    trial.grid.rows = 2 + random_below(&random, WIDEST - 1);
    trial.grid.first.x = random_below(&random, 120);
    trial.grid.first.y = random_below(&random, 2);
    const int count = hex_count(&trial.grid);
    trial.a = random_below(&random, count);
    trial.b = (trial.a + 1 + random_below(&random, count - 1)) % count;
    for (int hex = 0; hex < count; hex++) {
        trial.cost[hex] = random_below(&random, 8) ? 1 + random_below(&random, 3) : HEX_UNREACHED;
        trial.marked[hex] = random_below(&random, 5) == 0;
    }
    return trial;
}

struct spot {
    double x;
    double y;
};

/* Neighbours are 1 apart. */
static struct spot centre(const struct hex_grid *grid, int column, int row)
{
    const bool odd = (grid->pointy_top ? row : column) % 2 != 0;
    const double shift = odd != grid->shift_even ? 0.5 : 0;
    return grid->pointy_top ? (struct spot){column + shift, row * sqrt(0.75)}
                            : (struct spot){column * sqrt(0.75), row + shift};
}

static struct spot offset(const struct hex_grid *grid, int from, int to)
{
    const struct spot a = centre(grid, from % grid->columns, from / grid->columns);
    const struct spot b = centre(grid, to % grid->columns, to / grid->columns);
    return (struct spot){b.x - a.x, b.y - a.y};
}

static double degrees_off(const struct hex_grid *grid, int from, int facing, int to)
{
    const struct spot way = offset(grid, from, to);
    return fabs(remainder(atan2(way.x, -way.y) * 180 / M_PI - facing * HEX_FACING_DEGREES, 360));
}

static void coordinates_are_column_then_row(void **state)
{
    (void)state;
    const struct hex_grid small = {.columns = 20, .rows = 15, .first = {1, 1}};
    const struct hex_grid big = {.columns = 400, .rows = 250, .first = {0, 0}};
    char text[HEX_NAME_SIZE];
    hex_write_name(&small, hex_at(&small, 3, 11), text);
    assert_string_equal(text, "0412");
    hex_write_name(&big, hex_at(&big, 4, 12), text);
    assert_string_equal(text, "004012");

    int32_t hex = NONE;
    assert_true(hex_read_name(&small, "4.12", &hex));
    assert_int_equal(hex, hex_at(&small, 3, 11));
    static const char *const wrong[] = {"",      "412", "04120", "0012", "2101",  "0116",
                                        "0412x", "4.",  ".4",    "4.1.", "4.112", "99999999999.1"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(hex_read_name(&small, wrong[i], &hex));
}

static void a_written_hex_reads_back(void **state)
{
    (void)state;
    for (int i = 0; i < TRIALS; i++) {
        const struct sample trial = make_trial(i);
        char text[HEX_NAME_SIZE];
        int32_t hex = NONE;
        hex_write_name(&trial.grid, trial.a, text);
        assert_true(hex_read_name(&trial.grid, text, &hex));
        assert_int_equal(hex, trial.a);
    }
}

static void neighbours_are_the_hexes_that_touch(void **state)
{
    (void)state;
    for (int i = 0; i < TRIALS; i++) {
        const struct sample trial = make_trial(i);
        const struct hex_grid *grid = &trial.grid;
        for (int hex = 0; hex < hex_count(grid); hex++) {
            const struct spot way = offset(grid, trial.a, hex);
            int side = NONE;
            for (int other = 0; other < HEX_SIDES; other++) {
                if (hex_neighbour(grid, trial.a, other) != hex)
                    continue;
                assert_int_equal(side, NONE);
                side = other;
            }
            assert_int_equal(side != NONE, fabs(hypot(way.x, way.y) - 1) < HAIR);
            assert_true(side == NONE || degrees_off(grid, trial.a, hex_side_facing(grid, side), hex) < HAIR);
        }
    }
}

static void distance_counts_steps(void **state)
{
    (void)state;
    for (int i = 0; i < TRIALS; i++) {
        SCOPED_ARENA(arena);
        const struct sample trial = make_trial(i);
        const struct hex_ways ways =
            hex_explore(&arena, &trial.grid, &(struct hex_search){.start = trial.a, .limit = HEX_UNREACHED});
        assert_int_equal(ways.reached.count, hex_count(&trial.grid));
        EACH (step, ways.reached)
            assert_int_equal(step->cost, hex_distance(&trial.grid, trial.a, step->hex));
    }
}

static void arcs_and_facings_follow_the_angle(void **state)
{
    (void)state;
    for (int i = 0; i < TRIALS; i++) {
        const struct sample trial = make_trial(i);
        const struct hex_grid *grid = &trial.grid;
        for (int facing = 0; facing < HEX_FACINGS; facing++) {
            const double angle = degrees_off(grid, trial.a, facing, trial.b);
            const enum hex_arc off_front = angle < 120 + HAIR ? HEX_FLANK : HEX_REAR;
            assert_int_equal(hex_arc_of(grid, trial.a, facing, trial.b),
                             angle < 60 + HAIR ? HEX_FRONT : off_front);
            const enum hex_aim aim = hex_facing_aim(grid, facing);
            const int best = hex_facing_toward(grid, trial.a, trial.b, aim);
            assert_int_equal(hex_facing_aim(grid, best), aim);
            assert_true(degrees_off(grid, trial.a, best, trial.b) < angle + HAIR);
        }
    }
}

static bool is_marked(const void *context, int hex)
{
    return ((const struct sample *)context)->marked[hex];
}

/* Whether the line from a to b, moved sideways by `lean`, has corners of this hex on both sides. */
static bool is_crossed(const struct sample *trial, int hex, double lean)
{
    const struct spot way = offset(&trial->grid, trial->a, trial->b);
    const struct spot at = offset(&trial->grid, trial->a, hex);
    const double along = (at.x * way.x + at.y * way.y) / (way.x * way.x + way.y * way.y);
    int on_the_right = 0;
    for (int corner = 0; corner < HEX_SIDES; corner++) {
        const double angle = (corner + (trial->grid.pointy_top ? 0.5 : 0)) * M_PI / 3;
        on_the_right += way.x * (at.y + sin(angle) / sqrt(3)) - way.y * (at.x + cos(angle) / sqrt(3)) > lean;
    }
    return along > HAIR && along < 1 - HAIR && on_the_right > 0 && on_the_right < HEX_SIDES;
}

static bool is_clear(const struct sample *trial, double lean)
{
    for (int hex = 0; hex < hex_count(&trial->grid); hex++) {
        if (trial->marked[hex] && is_crossed(trial, hex, lean))
            return false;
    }
    return true;
}

static void sight_is_a_straight_line_both_ways(void **state)
{
    (void)state;
    for (int i = 0; i < 10 * TRIALS; i++) {
        const struct sample trial = make_trial(i);
        const bool clear = is_clear(&trial, HAIR) || is_clear(&trial, -HAIR);
        assert_int_equal(hex_sees(&trial.grid, trial.a, trial.b, is_marked, &trial), clear);
        assert_int_equal(hex_sees(&trial.grid, trial.b, trial.a, is_marked, &trial), clear);
    }
}

static void a_line_along_a_side_is_blocked_only_by_both_hexes(void **state)
{
    (void)state;
    struct sample trial = {.grid = {.columns = 3, .rows = 3}};
    const int west = hex_at(&trial.grid, 0, 1);
    const int east = hex_at(&trial.grid, 2, 1);
    trial.marked[hex_at(&trial.grid, 1, 0)] = true;
    assert_true(hex_sees(&trial.grid, west, east, is_marked, &trial));
    trial.marked[hex_at(&trial.grid, 1, 1)] = true;
    assert_false(hex_sees(&trial.grid, west, east, is_marked, &trial));
}

static int cost_of(const void *context, int from, int to)
{
    (void)from;
    return ((const struct sample *)context)->cost[to];
}

/* Tries every step until none improves a way. */
static void relax(const struct sample *trial, int limit, int *best)
{
    for (int hex = 0; hex < MOST_HEXES; hex++)
        best[hex] = hex == trial->a ? 0 : HEX_UNREACHED;
    for (bool improved = true; improved;) {
        improved = false;
        for (int step = 0; step < hex_count(&trial->grid) * HEX_SIDES; step++) {
            const int from = step / HEX_SIDES;
            const int to = hex_neighbour(&trial->grid, from, step % HEX_SIDES);
            if (to == NONE || (trial->marked[from] && from != trial->a))
                continue;
            const int cost = best[from] + trial->cost[to];
            if (cost <= limit && cost < best[to]) {
                best[to] = cost;
                improved = true;
            }
        }
    }
}

static int cost_of_walking(const struct sample *trial, const struct hex_ways *ways, int hex)
{
    int32_t way[MOST_HEXES];
    int cost = 0;
    for (int i = 0, count = hex_way_to(ways, hex, way); i < count; i++) {
        assert_int_equal(hex_distance(&trial->grid, i ? way[i - 1] : trial->a, way[i]), 1);
        assert_true(way[i] == hex || !trial->marked[way[i]]);
        cost += trial->cost[way[i]];
    }
    return cost;
}

static void ways_are_the_cheapest_within_limits_and_stops(void **state)
{
    (void)state;
    for (int i = 0; i < TRIALS; i++) {
        SCOPED_ARENA(arena);
        const struct sample trial = make_trial(i);
        const struct hex_search search = {trial.a, i % 3 ? i % 11 : HEX_UNREACHED, cost_of, is_marked,
                                          &trial};
        const struct hex_ways ways = hex_explore(&arena, &trial.grid, &search);
        int best[MOST_HEXES];
        relax(&trial, search.limit, best);
        const struct hex_ways direct = hex_explore_to(&arena, &trial.grid, &search, trial.b);
        if (best[trial.b] != HEX_UNREACHED) {
            assert_int_equal(direct.reached.items[direct.reached.count - 1].hex, trial.b);
            assert_int_equal(cost_of_walking(&trial, &direct, trial.b), best[trial.b]);
        }
        for (int hex = 0; hex < hex_count(&trial.grid); hex++) {
            const struct hex_step *step = hex_reached(&ways, hex);
            assert_int_equal(step ? step->cost : HEX_UNREACHED, best[hex]);
            assert_true(!step || cost_of_walking(&trial, &ways, hex) == step->cost);
        }
    }
}

static void a_short_search_of_a_huge_map_stays_small(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct hex_grid grid = {.columns = 400, .rows = 250};
    const struct hex_ways ways =
        hex_explore(&arena, &grid, &(struct hex_search){.start = hex_at(&grid, 200, 100), .limit = 3});
    assert_int_equal(ways.reached.count, 37);
    assert_in_range(ways.slot_count, 37, 256);
}

static void hexes_have_the_names_of_the_printed_map(void **state)
{
    (void)state;
    static const struct {
        struct hex_numbering numbering;
        const char *name; /* of the hex in column 27 and row 1, counted from 0 at the top left */
        const char *not_a_name;
    } cases[] = {
        {{0}, "2802", "b2"},
        {{.row_first = true}, "0228", "2802"},
        {{.leftward = true, .upward = true}, "0304", "3104"},
        {{.letters = HEX_LETTERS}, "AB2", "bb2"},
        {{.letters = HEX_DOUBLED_LETTERS}, "BB2", "ab2"},
        {{.row_first = true, .letters = HEX_LETTERS, .upward = true}, "D28", "0428"},
        {{.slant = HEX_RISING}, "2816", "2802"},
        {{.slant = HEX_FALLING}, "2803", "0101"},
        {{.upward = true, .letters = HEX_LETTERS, .slant = HEX_RISING}, "AB5", "A1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct hex_grid grid = {
            .columns = 30, .rows = 5, .first = {1, 1}, .numbering = cases[i].numbering};
        char name[HEX_NAME_SIZE];
        int32_t read = NONE;
        hex_write_name(&grid, hex_at(&grid, 27, 1), name);
        assert_string_equal(name, cases[i].name);
        assert_false(hex_read_name(&grid, cases[i].not_a_name, &read));
        for (int hex = 0; hex < hex_count(&grid); hex++) {
            hex_write_name(&grid, hex, name);
            assert_true(hex_read_name(&grid, name, &read));
            assert_int_equal(read, hex);
        }
    }
}

static void a_slanting_number_keeps_to_a_straight_line(void **state)
{
    (void)state;
    for (int way = 0; way < 8; way++) {
        const bool pointy = way % 2;
        const bool rising = way / 2 % 2;
        const struct hex_grid grid = {7,       6,      pointy,
                                      way / 4, {1, 1}, {.slant = rising ? HEX_RISING : HEX_FALLING}};
        /* North-east or south-east. */
        const int side = rising ? !pointy : 2;
        struct point lowest = hex_last_numbers(&grid);
        for (int hex = 0; hex < hex_count(&grid); hex++) {
            const struct point numbers = hex_numbers(&grid, hex);
            const int next = hex_neighbour(&grid, hex, side);
            char name[HEX_NAME_SIZE];
            int32_t read = NONE;
            if (next != NONE)
                assert_int_equal(pointy ? numbers.x : numbers.y,
                                 pointy ? hex_numbers(&grid, next).x : hex_numbers(&grid, next).y);
            hex_write_name(&grid, hex, name);
            assert_true(hex_read_name(&grid, name, &read));
            assert_int_equal(read, hex);
            lowest = (struct point){numbers.x < lowest.x ? numbers.x : lowest.x,
                                    numbers.y < lowest.y ? numbers.y : lowest.y};
        }
        assert_true(lowest.x == 1 && lowest.y == 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hexes_have_the_names_of_the_printed_map),
        cmocka_unit_test(a_slanting_number_keeps_to_a_straight_line),
        cmocka_unit_test(coordinates_are_column_then_row),
        cmocka_unit_test(a_written_hex_reads_back),
        cmocka_unit_test(neighbours_are_the_hexes_that_touch),
        cmocka_unit_test(distance_counts_steps),
        cmocka_unit_test(arcs_and_facings_follow_the_angle),
        cmocka_unit_test(sight_is_a_straight_line_both_ways),
        cmocka_unit_test(a_line_along_a_side_is_blocked_only_by_both_hexes),
        cmocka_unit_test(ways_are_the_cheapest_within_limits_and_stops),
        cmocka_unit_test(a_short_search_of_a_huge_map_stays_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
