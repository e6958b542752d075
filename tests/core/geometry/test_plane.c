/* The plane library, against floating point and against slow, obvious methods. */
#include "support/check.h"

#include <math.h>

#include "pbem/core/geometry/plane.h"

enum { TRIALS = 3000, NEAR = 400 };

static const double DEGREE = M_PI / HALF_TURN;

static struct point any_point(struct random *random, int side)
{
    const int x = random_below(random, side);
    return (struct point){x, random_below(random, side)};
}

static struct rectangle any_rectangle(struct random *random)
{
    struct rectangle shape = {.centre = any_point(random, NEAR)};
    shape.facing = random_below(random, FULL_TURN);
    shape.width = 20 + random_below(random, 150);
    shape.depth = 20 + random_below(random, 60);
    return shape;
}

/* How far inside the rectangle a point is; negative outside. */
static double depth_in(const struct rectangle *shape, double x, double y)
{
    const double east = x - shape->centre.x;
    const double south = y - shape->centre.y;
    const double right = east * cos(shape->facing * DEGREE) + south * sin(shape->facing * DEGREE);
    const double ahead = east * sin(shape->facing * DEGREE) - south * cos(shape->facing * DEGREE);
    return fmin(shape->width / 2.0 - fabs(right), shape->depth / 2.0 - fabs(ahead));
}

/* The most that any whole point is inside both. */
static double deepest_in_both(const struct rectangle *a, const struct rectangle *b)
{
    const int reach = (a->width + a->depth) / 2;
    double deepest = -NEAR;
    for (int x = a->centre.x - reach; x <= a->centre.x + reach; x++) {
        for (int y = a->centre.y - reach; y <= a->centre.y + reach; y++)
            deepest = fmax(deepest, fmin(depth_in(a, x, y), depth_in(b, x, y)));
    }
    return deepest;
}

static void distances_and_bearings_are_the_nearest_whole_numbers(void **state)
{
    (void)state;
    struct random random = random_start(1, 0);
    for (int i = 0; i < TRIALS; i++) {
        const int side = i % 2 ? PLANE_LIMIT : 30;
        const struct point a = any_point(&random, side);
        const struct point b = any_point(&random, side);
        const double length = hypot(b.x - a.x, b.y - a.y);
        assert_int_equal(plane_distance(a, b), lround(length));
        assert_true(plane_within(a, b, (int)ceil(length)));
        if (plane_same(a, b))
            continue;
        assert_false(plane_within(a, b, (int)ceil(length) - 1));
        const double error = remainder(atan2(b.x - a.x, a.y - b.y) / DEGREE - plane_bearing(a, b), FULL_TURN);
        assert_true(fabs(error) < 0.51);
    }
}

static void an_offset_undoes_a_shift(void **state)
{
    (void)state;
    struct random random = random_start(2, 0);
    const struct point east = plane_shift((struct point){0, 0}, 0, (struct offset){.right = 5, .ahead = 7});
    assert_true(plane_same(east, (struct point){5, -7}));
    for (int i = 0; i < TRIALS; i++) {
        const struct point from = any_point(&random, PLANE_LIMIT);
        const struct point size = any_point(&random, 4000);
        const struct offset offset = {size.x - 2000, size.y - 2000};
        const int facing = random_below(&random, FULL_TURN);
        const struct offset back = plane_offset(from, facing, plane_shift(from, facing, offset));
        assert_true(abs(back.right - offset.right) <= 1 && abs(back.ahead - offset.ahead) <= 1);
    }
}

static void rectangles_overlap_when_they_share_ground(void **state)
{
    (void)state;
    struct random random = random_start(3, 0);
    int overlaps = 0;
    for (int i = 0; i < TRIALS / 20; i++) {
        const struct rectangle a = any_rectangle(&random);
        const struct rectangle b = any_rectangle(&random);
        const double deepest = deepest_in_both(&a, &b);
        assert_int_equal(plane_overlap(&a, &b), plane_overlap(&b, &a));
        assert_true(plane_overlap(&a, &b) ? deepest > -1 : deepest < 0.1);
        assert_true(plane_touch(&a, &b, 4) ? deepest > -4 : deepest < -1);
        overlaps += plane_overlap(&a, &b);
    }
    assert_true(overlaps > 10);
}

static void edges_that_meet_touch_and_do_not_overlap(void **state)
{
    (void)state;
    const struct rectangle front = {{0, 0}, 0, 110, 40};
    assert_false(plane_overlap(&front, &(struct rectangle){{0, 40}, 0, 110, 40}));
    assert_true(plane_overlap(&front, &(struct rectangle){{0, 39}, 0, 110, 40}));
    assert_true(plane_touch(&front, &(struct rectangle){{0, 44}, HALF_TURN, 110, 40}, 4));
    assert_false(plane_touch(&front, &(struct rectangle){{0, 45}, HALF_TURN, 110, 40}, 4));
}

static struct rectangle grown(struct rectangle shape, int by)
{
    return (struct rectangle){shape.centre, shape.facing, shape.width + 2 * by, shape.depth + 2 * by};
}

static void a_sweep_stops_at_the_first_overlap(void **state)
{
    (void)state;
    struct random random = random_start(4, 0);
    int stops = 0;
    for (int i = 0; i < TRIALS / 4; i++) {
        const struct rectangle mover = any_rectangle(&random);
        const struct rectangle obstacle = any_rectangle(&random);
        const struct point to = any_point(&random, NEAR);
        const int stop = plane_sweep(&mover, to, &obstacle);
        struct rectangle thin = grown(mover, -2);
        for (int along = 0; along < (stop == NONE ? plane_distance(mover.centre, to) : stop); along++) {
            thin.centre = plane_along(mover.centre, to, along);
            assert_false(plane_overlap(&thin, &obstacle));
        }
        struct rectangle thick = grown(mover, 2);
        thick.centre = plane_along(mover.centre, to, stop);
        assert_true(stop == NONE || plane_overlap(&thick, &obstacle));
        stops += stop > 0;
    }
    assert_true(stops > 50);
}

/* A letter U, open to the north. */
static const struct point cup[] = {{100, 100}, {150, 100}, {150, 250}, {250, 250}, {250, 100},
                                   {300, 100}, {300, 300}, {100, 300}, {100, 100}};

static bool is_in_cup(struct point point)
{
    return point.x > 100 && point.x < 300 && point.y > 100 && point.y < 300 &&
           !(point.x > 150 && point.x < 250 && point.y < 250);
}

static void a_way_enters_a_polygon_at_its_edge(void **state)
{
    (void)state;
    struct random random = random_start(5, 0);
    const struct outline polygon = plane_outline(cup, COUNT_OF(cup) - 1);
    const struct outline edge = plane_outline(cup, COUNT_OF(cup));
    for (int i = 0; i < TRIALS / 4; i++) {
        const struct point from = any_point(&random, NEAR);
        const struct point to = any_point(&random, NEAR);
        const int entry = plane_entry(&polygon, from, to);
        if (plane_line_distance(&edge, from) > 0)
            assert_int_equal(plane_contains(&polygon, from), is_in_cup(from));
        if (entry > 0)
            assert_true(plane_line_distance(&edge, plane_along(from, to, entry)) <= 1);
        for (int along = 0; along < (entry == NONE ? plane_distance(from, to) : entry); along++) {
            const struct point point = plane_along(from, to, along);
            assert_true(!is_in_cup(point) || plane_line_distance(&edge, point) <= 1);
        }
    }
}

static void a_line_has_two_sides_and_cuts_what_lies_on_it(void **state)
{
    (void)state;
    static const struct point points[] = {{100, 0}, {200, 200}, {100, 400}};
    const struct outline line = plane_outline(points, COUNT_OF(points));
    assert_true(plane_is_west_of(&line, (struct point){199, 200}));
    assert_false(plane_is_west_of(&line, (struct point){201, 200}));
    assert_true(plane_line_cuts(&line, &(struct rectangle){{250, 200}, 0, 110, 40}));
    assert_false(plane_line_cuts(&line, &(struct rectangle){{250, 200}, RIGHT_ANGLE, 110, 40}));
}

static void points_and_facings_read_back(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct board board = {.kind = BOARD_PLANE, .size = {7000, 14080}, .grid = 440};
    struct random random = random_start(6, 0);
    char text[COORDINATE_SIZE];
    struct point read;
    for (int i = 0; i < TRIALS; i++) {
        const struct point any = any_point(&random, board.size.x);
        const struct point point = i % 2 ? any : plane_middle_of_square(&board, any);
        plane_write_point(&board, point, text);
        text[0] = g_ascii_tolower(text[0]);
        assert_true(plane_read_point(&board, text, &read) && plane_same(plane_point(plane_id(read)), point));
        int32_t facing = NONE;
        plane_write_facing(NULL, i % FULL_TURN, text);
        assert_true(plane_read_facing(NULL, text, &facing) && facing == i % FULL_TURN);
    }
    assert_true(plane_read_point(&board, "h17", &read) && plane_same(read, (struct point){3300, 7260}));
    const struct words wrong =
        words_split(&arena, "q1 a0 a33 a a1x 7000/1 1/ /1 12 1/2/3 -1/2 999999999999/1", ' ');
    EACH (word, wrong)
        REQUIRE(!plane_read_point(&board, *word, &read), "'%s' was read", *word);
    assert_false(plane_read_point(&board, "", &read));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_and_bearings_are_the_nearest_whole_numbers),
        cmocka_unit_test(an_offset_undoes_a_shift),
        cmocka_unit_test(rectangles_overlap_when_they_share_ground),
        cmocka_unit_test(edges_that_meet_touch_and_do_not_overlap),
        cmocka_unit_test(a_sweep_stops_at_the_first_overlap),
        cmocka_unit_test(a_way_enters_a_polygon_at_its_edge),
        cmocka_unit_test(a_line_has_two_sides_and_cuts_what_lies_on_it),
        cmocka_unit_test(points_and_facings_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
