/* What a game log cannot assert: broken scenarios, the words of refusals, and what holds of every move. */
#include "support/check.h"
#include "support/scrawl.h"
#include "support/spoil.h"

#include <string.h>

#include "pbem/core/geometry/square.h"
#include "pbem/documents/odds/simulate.h"

/* ---- Scenarios ---- */

static void the_full_game_has_the_whole_cloth_and_two_armies(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct view *view = game_view(&arena, game_new(&arena, scenario_named(&arena, "tablecloth"), 1), 0);
    int brigades[2] = {0};
    int officers[2] = {0};
    EACH (piece, view->pieces)
        (same_text(piece->symbol, "general") ? officers : brigades)[piece->seat]++;
    assert_true(square_same(view->board->size, (struct point){54, 36}));
    assert_true(brigades[0] >= 8 && brigades[1] >= 8 && officers[0] >= 3 && officers[1] >= 3);
}

static void a_mistake_in_a_scenario_gets_one_error(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"stands: 5", "stands: 6", "from 3 to 5"},
        {"grade: 40", "grade: 25", "'25' is not a choice"},
        {"at: E11", "at: E17", "there is no square called 'E17'"},
        {"at: E11", "at: G11", "Gauthier needs H11, where Jamin stands"},
        {"at: E11", "at: R11", "Jamin would not all be on the table"},
        {"at: E11", "at: E7", "Weimar would touch Jamin"},
        {"name: Soye", "name: Jamin", "there is already a unit called 'Jamin'"},
        {"name: Soye", "name: all", "there is already a unit called"},
        {"\"w.......", "\"x.......", "the letter at A7 stands for no terrain"},
        {"\"w.......", "\"w......", "row 7 has 17 squares, but the first has 18"},
        {"letter: v", "letter: w", "this letter already stands for woods"},
        {"letter: v", "letter: vv", "one ASCII character"},
        {"Bossu Wood: A4", "Bossu Wood: Z4", "there is no square called 'Z4'"},
        {"bounds: 3", "bounds: 0", "from 1 to 99"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_mistake("tablecloth-small", cases[i][0], cases[i][1], cases[i][2]);
}

static void a_mistake_in_an_objective_gets_one_error(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"{at: Quatre Bras, points: 15", "{at: Waterloo, points: 15", "there is no square called 'Waterloo'"},
        {"{at: Quatre Bras, points: 15", "{points: 15", "'at'"},
        {"points: 15, ", "", "'points'"},
        {"points: 15", "points: 0", "from 1 to 100"},
        {"5, held_by: allied", "5, held_by: prussian", "'prussian'"},
        {"5, held_by: allied", "5, holder: allied", "'holder'"},
        {"{at: Gémioncourt, points", "{at: AA6, points", "AA6 is an objective already"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_mistake("quatre-bras", cases[i][0], cases[i][1], cases[i][2]);
}

static void at_the_crossroads_france_loses_if_nobody_moves(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct tally tally =
        simulate(&(struct simulation){.scenario = scenario_named(&arena, "quatre-bras"),
                                      .games = 50,
                                      .threads = 1,
                                      .host = NONE,
                                      .idle = VIEWER(0) | VIEWER(1)});
    assert_int_equal(tally.wins[1], tally.games);
}

/* Each word in turn gives way to another value. What still loads must play to its end. */
static void no_wrong_value_makes_an_unplayable_scenario(void **state)
{
    (void)state;
    static const char *const values[] = {"", "0", "20", "[]", "{}", "A1"};
    assert_true(play_with_each_value_replaced("tablecloth-small", values, COUNT_OF(values)) > 50);
}

/* ---- Refusals ---- */

static void a_refusal_gives_the_numbers_and_a_way_out(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"move Bauduin to S20", "3:25: error: Bauduin cannot reach S20 [rule 3.2]",
         "it needs 7 and has 3: 7 squares from S27", "the nearest that Bauduin can get is S24"},
        {"move Campi to AK24 facing west", "Campi cannot reach AK24",
         "it needs 5 and has 3: 3 squares from AN24, 1 more for bad ground or going round and 1 to turn or "
         "form",
         "the nearest that Campi can get is AL24"},
        {"move Huber, Campi 4 north", "3:21: error: Campi cannot reach AN20", "it needs 4 and has 3",
         "is AN21"},
        {"move Huber to AT17 facing west", "Huber cannot reach AT17", "it needs 8 and has 6", "is AT19"},
        {"move Huber to AT18", "at AS18, Huber would touch Best [rule 3.1]", "only a charge makes contact",
         "the nearest that Huber can get is AT19"},
        {"move Soye to S27", "Soye needs S27, where Bauduin stands [rule 1.2]", "never share a square",
         "is S28"},
        {"fire Pelletier at Weimar", "Pelletier has no shot at Weimar", "up to 10 squares",
         "it can fire at Bijlandt"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SCOPED_ARENA(arena);
        const char *log =
            arena_format(&arena, "scenario tablecloth\numpire: place Best at AS%d in column\nfrench: %s\n",
                         strstr(cases[i][1], "Best") ? 17 : 12, cases[i][0]);
        const char *said = log_failure(&arena, log);
        for (int part = 1; part < COUNT_OF(cases[i]); part++)
            assert_contains(said, cases[i][part]);
    }
}

/* The message and the note go into the journal when an order lapses, so only the help names the brigade. */
static void a_blocked_shot_is_told_what_blocks_it(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const char *said =
        log_failure(&arena, "scenario tablecloth\numpire: place Bijlandt at J26 in column\n"
                            "umpire: place Pelletier at J30\numpire: place Husson at J28 in line\n"
                            "french: fire Pelletier at Bijlandt\n");
    assert_contains(said, "note: troops or the ground block every line of fire");
    assert_contains(said, "help: it would have one but for Husson");
}

/* ---- Every move ---- */

static bool stands_together(const struct piece *piece)
{
    for (int i = 1; i < piece->cells.count; i++) {
        bool joined = false;
        for (int j = 0; j < i; j++)
            joined |= square_steps(piece->cells.items[i], piece->cells.items[j]) <= 1;
        if (!joined)
            return false;
    }
    return true;
}

static void assert_apart(const struct piece *one, const struct piece *other)
{
    EACH (a, one->cells) {
        EACH (b, other->cells)
            REQUIRE(square_steps(*a, *b) > (one->seat != other->seat), "%s is too near %s", one->name,
                    other->name);
    }
}

/* A brigade's values start with its movement. Returns how many units have moved. */
static int assert_lawful(const struct view *before, const struct view *after)
{
    int moved = 0;
    for (int i = 0; i < after->pieces.count; i++) {
        const struct piece *piece = &after->pieces.items[i];
        const int steps = square_steps(before->pieces.items[i].at, piece->at);
        REQUIRE(!piece->cells.count || steps <= piece->values[0] - '0', "%s went %d squares", piece->name,
                steps);
        REQUIRE(stands_together(piece), "%s is in pieces", piece->name);
        for (int j = 0; j < i; j++)
            assert_apart(piece, &after->pieces.items[j]);
        moved += steps > 0;
    }
    return moved;
}

static void no_run_of_orders_goes_too_far_or_overlaps_or_touches(void **state)
{
    (void)state;
    int moved = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        SCOPED_ARENA(arena);
        struct random random = random_start(seed, 0);
        const struct scenario *scenario = scenario_named(&arena, "tablecloth-small");
        struct game *game = game_new(&arena, scenario, scenario->rules->revision);
        struct effects effects = {0};
        struct scrawler scrawler;
        scrawler_start(&scrawler, &arena, scenario, &random);
        game_run(game, &effects);
        const struct view *start = game_view(&arena, game, 0);
        for (int tries = 0; tries < 400; tries++) {
            struct order order;
            if (!scrawl(&scrawler, VERB_PLAY, &order) || order.verb == VERB_DONE ||
                !game_check(game, 0, &order, NULL))
                continue;
            game_apply(game, 0, &order, SOURCE_FILE, &effects);
            assert_lawful(start, game_view(&arena, game, 0));
        }
        moved += assert_lawful(start, game_view(&arena, game, 0));
    }
    assert_true(moved > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blocked_shot_is_told_what_blocks_it),
        cmocka_unit_test(the_full_game_has_the_whole_cloth_and_two_armies),
        cmocka_unit_test(a_mistake_in_a_scenario_gets_one_error),
        cmocka_unit_test(a_mistake_in_an_objective_gets_one_error),
        cmocka_unit_test(at_the_crossroads_france_loses_if_nobody_moves),
        cmocka_unit_test(no_wrong_value_makes_an_unplayable_scenario),
        cmocka_unit_test(a_refusal_gives_the_numbers_and_a_way_out),
        cmocka_unit_test(no_run_of_orders_goes_too_far_or_overlaps_or_touches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
