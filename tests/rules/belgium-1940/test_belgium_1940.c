/* What a game log cannot assert: broken scenarios, the words of refusals, and how bot games go. */
#include "support/reading.h"
#include "support/spoil.h"

#include "pbem/core/orders/patterns.h"
#include "pbem/documents/odds/simulate.h"

static const char *const NAME = "belgium-1940";

static void assert_each_is_one_mistake(const char *const (*cases)[3], int count)
{
    for (int i = 0; i < count; i++)
        assert_one_mistake(NAME, cases[i][0], cases[i][1], cases[i][2]);
}

static void each_mistake_in_a_hex_map_is_blamed_once(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"size: [17, 11]", "size: [17]", "expected two numbers"},
        {"size: [17, 11]", "size: [400, 400]", "this map is too big"},
        {"size: [17, 11]", "size: [17, 11]\n  hexes_in: heaps", "'heaps' is not a choice"},
        {"r: rough,", "r: ruff,", "'ruff' is not a choice"},
        {"r: rough,", "rr: rough,", "one plain letter or sign"},
        {"- s s s s s s .", "- s s s s s x .", "this letter is not in the legend"},
        {"- s s s s s s .", "- s s s s s .", "this row has 16 letters, but the map has 17 columns"},
        {"- s s s s s s .", "# s s s s s s .", "expected 11 rows here, but found 10"},
        {"Mons: 0606", "Mons: 0612", "there is no hex called '0612'"},
        {"[0905, Leuven,", "[0905, Louvain,", "there is no hex called 'Louvain'"},
    };
    assert_each_is_one_mistake(cases, COUNT_OF(cases));
}

static void each_mistake_in_the_tables_and_forces_is_blamed_once(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"3: 1/1", "3: 1-1", "'1-1' is not a result"},
        {"3: 1/1", "3: 0/0R", "a result needs a hit"},
        {"12: damaged", "7: damaged", "higher than the one before it"},
        {"[Brussels, Antwerp]", "[Brussels, Bruxelles]", "0804 is listed already"},
        {"[Brussels, Antwerp]", "[Brussels, 0101]", "0101 cannot be entered"},
        {"[Brussels, Antwerp]", "[]", "at least one objective"},
        {"clear: {cost: 1}", "clear: {cost: 0}", "from 1 to 30"},
        {"values: 2-2-8", "values: 2-2", "expected attack, defence and movement"},
        {"values: 2-2-8", "values: 2-0-8", "out of range"},
        {"air: 5, range: 6,", "air: 5,", "the key 'range' is missing"},
        {"at: Bastogne", "at: Trier", "ChA sets up in 1710, which is not in its own country"},
        {"4-4-6, at: 1605", "4-4-6, at: Aachen", "more than 3 land units set up in 1505"},
    };
    assert_each_is_one_mistake(cases, COUNT_OF(cases));
}

static void a_scenario_that_loads_can_be_played(void **state)
{
    (void)state;
    static const char *const values[] = {"0", "20", "[]", "0905"};
    assert_true(play_with_each_value_replaced("belgium-1940-small", values, COUNT_OF(values)) > 50);
}

static const char *refusal_of(struct arena *arena, const char *lines)
{
    return log_failure(arena, arena_format(arena, "scenario belgium-1940\nbelgian: done\n%s\n", lines));
}

static void a_move_too_far_is_told_the_cost_and_the_choices(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const char *said = refusal_of(&arena, "german: move 9Pz, 14Inf to Bastogne");
    assert_contains(said, "3:28: error: 14Inf cannot reach Bastogne (1309) [rule 2.1]");
    assert_contains(said, "costs 11; it has 6");
    assert_contains(said, "help: it can get as near as 1406, or attack ");
}

static void a_fighter_out_of_range_is_told_where_it_can_fly(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const char *said =
        refusal_of(&arena, "german: deploy JG26 at Trier\ngerman: attack Turnhout with 9Pz\n"
                           "german: attack Liège with 18Inf\nbelgian: done\ngerman: fly JG26 to Turnhout");
    assert_contains(said, "hexes from its base at Trier (1710), and its range is 9");
    assert_contains(said, "help: it can fly to Liège (1306)");
}

static void both_sides_win_and_standing_orders_save_most_mails(void **state)
{
    (void)state;
    assert_balanced_and_brief("belgium-1940");
    assert_balanced_and_brief("belgium-1940-small");
}

static int64_t german_wins(unsigned idle)
{
    SCOPED_ARENA(arena);
    const struct simulation simulation = {.scenario = scenario_named(&arena, NAME),
                                          .games = 100,
                                          .seed = 1,
                                          .threads = 1,
                                          .host = NONE,
                                          .idle = idle};
    return simulate(&simulation).wins[0];
}

static void each_quick_bot_does_far_better_than_a_seat_that_only_says_done(void **state)
{
    (void)state;
    const int64_t against_idle = german_wins(VIEWER(1));
    assert_true(against_idle >= 90);
    assert_true(german_wins(0) <= against_idle - 15);
}

static void a_pursuit_that_splits_stays_open_for_the_planes(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct game *game = game_after_log(&arena, "scenario belgium-1940\n"
                                                     "umpire: remove 6DI, 10DI, Cav, 7DI\n"
                                                     "belgian: missions: none\n"
                                                     "belgian: done\n"
                                                     "german: blitz Hasselt with 3Pz, 4Pz\n"
                                                     "german: fly StG2, StG77 to Hasselt\n"
                                                     "dice 6\n");
    struct random random = random_start(1, 0);
    const struct orders orders = game_suggest(&arena, game, 0, &random);
    assert_int_equal(orders.count, 4);
    assert_contains(order_print(&arena, game->position.scenario, &orders.items[2]), "fly StG2 to 0802");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_in_a_hex_map_is_blamed_once),
        cmocka_unit_test(each_mistake_in_the_tables_and_forces_is_blamed_once),
        cmocka_unit_test(a_scenario_that_loads_can_be_played),
        cmocka_unit_test(a_move_too_far_is_told_the_cost_and_the_choices),
        cmocka_unit_test(a_fighter_out_of_range_is_told_where_it_can_fly),
        cmocka_unit_test(both_sides_win_and_standing_orders_save_most_mails),
        cmocka_unit_test(each_quick_bot_does_far_better_than_a_seat_that_only_says_done),
        cmocka_unit_test(a_pursuit_that_splits_stays_open_for_the_planes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
