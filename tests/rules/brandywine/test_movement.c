/* Seeded properties of movement, on the full map with both armies scattered about the fords. */
#include "support/check.h"

#include "../../../pbem/rules/brandywine/rules.h"
#include "pbem/core/play/game.h"
#include "pbem/history/json/data.h"

enum { FIELDS = 12, ORDERS_A_FIELD = 250, SCATTER = 1500, STRIDE = 5 };

struct field {
    struct game *game;
    struct position *position;
    struct random random;
};

static int any_below(struct field *field, int bound)
{
    return random_below(&field->random, bound);
}

static struct point any_point_near(struct field *field, struct point point, int range)
{
    const int facing = any_below(field, FULL_TURN);
    return plane_clamp(setup_of(field->position)->map.board,
                       plane_shift(point, facing, (struct offset){.ahead = any_below(field, range)}));
}

static bool give(struct field *field, int seat, const struct order *order)
{
    if (!game_check(field->game, seat, order, NULL))
        return false;
    game_apply(field->game, seat, order, SOURCE_FILE, &(struct effects){0});
    return true;
}

static struct field scatter(struct arena *arena, const struct scenario *scenario, int seed)
{
    struct field field = {.game = game_new(arena, scenario, 1), .random = random_start((uint64_t)seed, 0)};
    field.position = &field.game->position;
    const struct map *map = &setup_of(field.position)->map;
    const struct point ford = map->fords.items[seed % map->fords.count].at;
    for (int unit = 0; unit < unit_count(field.position); unit++) {
        struct order order;
        do {
            order_start(&order, RULING_PLACE);
            order_add(&order, PUT_UNITS, unit);
            order_add(&order, PUT_PLACE, plane_id(any_point_near(&field, ford, SCATTER)));
            order_add(&order, PUT_FORMATION, any_below(&field, 4) ? IN_LINE : IN_COLUMN);
            order_add(&order, PUT_FACING, any_below(&field, FULL_TURN));
        } while (!give(&field, UMPIRE, &order));
    }
    return field;
}

/* A move, march or attack by this unit or its brigade. */
static void any_order(struct field *field, int unit, struct order *order)
{
    const struct position *position = field->position;
    const int brigade = unit_of(position, unit)->brigade;
    const int32_t name = brigade != NONE && any_below(field, 2) ? bw_brigade_name(position, brigade) : unit;
    const struct point goal = any_point_near(field, centre_of(position, unit), 2 * SCATTER);
    if (any_below(field, 3) == 0) {
        const int enemy = bw_nearest_enemy(position, seat_of(position, unit), goal);
        bw_write_action(order, ORDER_ATTACK, block_of(position, enemy)->handle, name);
        return;
    }
    order_start(order, any_below(field, 3) ? ORDER_MOVE : ORDER_MARCH);
    order_add(order, MOVE_UNITS, name);
    order_add(order, MOVE_HOW_FAR, any_below(field, 4) ? GO_TOWARD : GO_TO);
    order_add(order, MOVE_PLACE, plane_id(goal));
    if (any_below(field, 2))
        order_add(order, MOVE_FACING, any_below(field, FULL_TURN));
}

/* Activates some command afresh, makes up an order for it, and returns its seat. */
static int activate_any(struct field *field, struct order *order)
{
    const int unit = any_below(field, unit_count(field->position));
    bw_begin_turn(field->position, 2);
    bw_begin_activation(field->position, unit_of(field->position, unit)->command, &(struct effects){0});
    any_order(field, unit, order);
    return seat_of(field->position, unit);
}

/* The length of the shortest way between two points that passes the middle of some ford. */
static int length_by_a_ford(const struct setup *setup, struct point from, struct point to)
{
    int shortest = PLANE_LIMIT;
    EACH (ford, setup->map.fords)
        shortest = lesser(shortest, plane_distance(from, ford->at) + plane_distance(ford->at, to));
    return shortest;
}

static void assert_move_was_legal(const struct position *position, const struct order *order, int unit,
                                  struct point from)
{
    const struct setup *setup = setup_of(position);
    const struct point to = centre_of(position, unit);
    const bool column = order->verb == ORDER_MARCH;
    const int allowed = THIRDS * third_of(position, unit) * (column ? setup->tables.road_factor : 1) + SLACK;
    REQUIRE(plane_within(from, to, allowed), "%s went too far", name_of(position, unit));
    if (bw_is_west_of_creek(setup, from) != bw_is_west_of_creek(setup, to))
        REQUIRE(length_by_a_ford(setup, from, to) <= allowed + 2 * setup->tables.range.ford,
                "%s changed banks with no ford in reach", name_of(position, unit));
    if (is_general(position, unit))
        return;
    const struct rectangle ours = bw_shape_of(position, unit);
    for (int other = 0; other < unit_count(position); other++) {
        const struct rectangle theirs = bw_shape_of(position, other);
        REQUIRE(other == unit || is_general(position, other) || !plane_overlap(&ours, &theirs),
                "%s stands on %s", name_of(position, unit), name_of(position, other));
    }
    REQUIRE(order->verb == ORDER_ATTACK || !bw_in_contact(position, unit), "%s made contact by moving",
            name_of(position, unit));
}

static void no_order_stacks_blocks_or_takes_one_too_far(void **state)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, "brandywine");
    int moves = 0;
    (void)state;
    for (int seed = 0; seed < FIELDS; seed++) {
        struct field field = scatter(&arena, scenario, seed);
        for (int i = 0; i < ORDERS_A_FIELD; i++) {
            struct order order;
            const int seat = activate_any(&field, &order);
            const struct state before = *state_of(field.position);
            if (!give(&field, seat, &order))
                continue;
            for (int moved = 0; moved < unit_count(field.position); moved++) {
                if (block_of(field.position, moved)->acted)
                    assert_move_was_legal(field.position, &order, moved, before.blocks[moved].at);
            }
            moves++;
        }
    }
    assert_true(moves > FIELDS * ORDERS_A_FIELD / 5);
}

static void assert_stride_is_clear(const struct position *position, int unit, struct point from,
                                   struct point to)
{
    const struct setup *setup = setup_of(position);
    if (bw_is_west_of_creek(setup, from) != bw_is_west_of_creek(setup, to))
        assert_true(length_by_a_ford(setup, from, to) <= 2 * (setup->tables.range.ford + STRIDE));
    const struct rectangle centre = {.centre = to};
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        /* Less a yard all round, for the rounding of each stride. */
        struct rectangle theirs = bw_shape_of(position, enemy);
        theirs.width -= 2;
        theirs.depth -= 2;
        REQUIRE(!stands_for(position, enemy, enemy_of(seat_of(position, unit))) ||
                    !plane_overlap(&centre, &theirs),
                "%s passes through %s", name_of(position, unit), name_of(position, enemy));
    }
}

static void no_course_passes_through_an_enemy_or_over_the_creek(void **state)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, "brandywine");
    int halts[HALT_ENEMY + 1] = {0};
    (void)state;
    for (int seed = 0; seed < FIELDS; seed++) {
        struct field field = scatter(&arena, scenario, seed);
        const struct position *position = field.position;
        for (int unit = 0; unit < unit_count(position); unit++) {
            if (is_general(position, unit))
                continue;
            struct course course = {.gait = {.unit = unit, .column = any_below(&field, 2), .facing = NONE}};
            const struct point goal = any_point_near(&field, centre_of(position, unit), 2 * SCATTER);
            bw_route_start(&course.route, centre_of(position, unit));
            if (course.gait.column)
                bw_route_by_road(setup_of(position), &course.route, goal, true);
            else
                bw_route_across(setup_of(position), &course.route, goal);
            bw_pace(position, &course);
            halts[course.halt]++;
            for (int along = STRIDE; along <= course.reach; along += STRIDE)
                assert_stride_is_clear(position, unit, bw_pose(position, &course, along - STRIDE).centre,
                                       bw_pose(position, &course, along).centre);
        }
    }
    assert_true(halts[ARRIVES] && halts[HALT_DISTANCE] && halts[HALT_ENEMY]);
}

/* What the other seat and spectators hear of an order, and then see; or NULL if it is refused. */
static const char *public_result(struct arena *arena, const struct game *game, int seat,
                                 const struct order *order)
{
    if (!game_check(game, seat, order, NULL))
        return NULL;
    struct game *after = game_copy(arena, game);
    struct story story = {.arena = arena};
    struct text text = {.arena = arena};
    game_apply(after, seat, order, SOURCE_FILE, &(struct effects){.story = &story});
    EACH (happening, story.happenings) {
        if (happening->kind == HAPPENING_EVENT && (happening->audience & VIEWER(SPECTATOR)))
            text_add(&text,
                     json_compact(arena, json_keep(arena, facts_data(game->position.scenario, happening))));
    }
    text_add(&text, game_digest(game_stand_in(arena, after, seat)).digits);
    return text_string(&text);
}

static void an_order_does_the_same_whatever_the_hidden_enemies_are(void **state)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, "brandywine");
    int moves = 0;
    (void)state;
    for (int seed = 0; seed < FIELDS; seed++) {
        struct field field = scatter(&arena, scenario, seed);
        for (int i = 0; i < ORDERS_A_FIELD / 5; i++) {
            SCOPED_ARENA(scratch);
            struct order order;
            const int seat = activate_any(&field, &order);
            struct game *other = game_copy(&scratch, field.game);
            bw_disguise(&other->position, seat, &field.random);
            const char *result = public_result(&scratch, field.game, seat, &order);
            assert_true(same_text(result, public_result(&scratch, other, seat, &order)));
            moves += result != NULL;
        }
    }
    assert_true(moves > FIELDS * ORDERS_A_FIELD / 25);
}

/* A check that need not say why may stop at the first block that moves. */
static void a_move_is_judged_alike_with_and_without_the_reason(void **state)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, "brandywine");
    int verdicts[2] = {0};
    (void)state;
    for (int seed = 0; seed < FIELDS; seed++) {
        struct field field = scatter(&arena, scenario, seed);
        field.position->revision = 1 + seed % scenario->rules->revision;
        for (int i = 0; i < ORDERS_A_FIELD; i++) {
            SCOPED_ARENA(scratch);
            struct refusal why = refusal_new(&scratch);
            struct order order;
            const int seat = activate_any(&field, &order);
            const bool legal = game_check(field.game, seat, &order, &why);
            assert_int_equal(give(&field, seat, &order), legal);
            verdicts[legal]++;
        }
    }
    assert_true(verdicts[false] > ORDERS_A_FIELD && verdicts[true] > ORDERS_A_FIELD);
}

static void a_point_is_ahead_of_a_block_exactly_when_its_bearing_is_within_the_arc(void **state)
{
    SCOPED_ARENA(arena);
    struct field field = scatter(&arena, scenario_named(&arena, "brandywine"), 0);
    struct setup setup = *setup_of(field.position);
    struct position position = *field.position;
    (void)state;
    position.setup = &setup;
    for (int i = 0; i < 1000 * ORDERS_A_FIELD; i++) {
        const int unit = any_below(&field, unit_count(&position));
        const struct block *block = block_of(&position, unit);
        const struct point point = any_point_near(&field, block->at, i % 2 ? SCATTER : 2 * STRIDE);
        setup.tables.arc = any_below(&field, HALF_TURN + 1);
        assert_int_equal(bw_is_ahead_of(&position, unit, point),
                         plane_angle(plane_bearing(block->at, point), block->facing) <= setup.tables.arc);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_order_stacks_blocks_or_takes_one_too_far),
        cmocka_unit_test(no_course_passes_through_an_enemy_or_over_the_creek),
        cmocka_unit_test(an_order_does_the_same_whatever_the_hidden_enemies_are),
        cmocka_unit_test(a_move_is_judged_alike_with_and_without_the_reason),
        cmocka_unit_test(a_point_is_ahead_of_a_block_exactly_when_its_bearing_is_within_the_arc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
