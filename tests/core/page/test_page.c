/* What the order page is told, in positions from the bot's games under every ruleset and on every board. */
#include "support/check.h"
#include "support/practice.h"

#include <string.h>

#include "pbem/core/geometry/plane.h"
#include "pbem/core/page/packing.h"
#include "pbem/core/page/page.h"
#include "pbem/files/io/unicode.h"
#include "pbem/rules/rulesets.h"

enum { FILES = 8, UNITS_TRIED = 2, GOALS_TRIED = 3 };

struct table {
    struct arena *arena;
    struct practice *practice;
    int seat;
    struct page *page;
};

#define LIST_OF(...) \
    ((struct words){(const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})), 0})
#define ASK(table, ...) ask(table, LIST_OF(__VA_ARGS__))

static json_t *ask(const struct table *table, struct words request)
{
    SCOPED_ARENA(scratch);
    const char *answer = page_answer(table->page, &scratch, &request);
    json_t *data = json_loads(answer, JSON_DECODE_ANY, NULL);
    REQUIRE(data, "the answer to %s is not JSON: %s", request.items[0], answer);
    return json_keep(table->arena, data);
}

static const char *text_in(const json_t *list, size_t index)
{
    return json_string_value(json_array_get(list, index));
}

static struct words opening_request(const struct table *table)
{
    struct arena *arena = table->arena;
    const struct match *match = table->practice->match;
    const struct scenario *scenario = match->terms.scenario;
    struct words request = {0};
    words_add(arena, &request, "open");
    words_add(arena, &request, arena_format(arena, "%d", scenario->revision));
    words_add(arena, &request, scenario->seats[table->seat]);
    words_add(arena, &request, match->waiting[table->seat] ? "1" : "0");
    pack_tree(arena, &request, scenario_tree_of(arena, scenario));
    pack_game(arena, &request, game_stand_in(arena, match->game, table->seat), table->seat);
    return request;
}

static struct table table_for(struct arena *arena, struct practice *practice, int seat)
{
    return (struct table){arena, practice, seat, page_new(arena, rulesets, &unicode_folding)};
}

static struct table opened(struct arena *arena, struct practice *practice, int seat)
{
    const struct table table = table_for(arena, practice, seat);
    assert_non_null(json_text_at(ask(&table, opening_request(&table)), "kind"));
    return table;
}

static void assert_no_mistake(const struct table *table, const json_t *holder, const char *about)
{
    const json_t *mistakes = json_object_get(holder, "mistakes");
    REQUIRE(json_is_array(mistakes) && !json_array_size(mistakes), "%s: %s", about,
            json_compact(table->arena, holder));
}

/* ---- In the bot's games ---- */

static void assert_shows(const struct table *table, const json_t *listing, const struct game *game)
{
    const struct view *view = game_view(table->arena, game, table->seat);
    const json_t *pieces = json_object_get(json_object_get(listing, "view"), "pieces");
    assert_int_equal(json_array_size(pieces), view->pieces.count);
    for (int i = 0; i < view->pieces.count; i++) {
        const json_t *shown = json_array_get(pieces, (size_t)i);
        const struct piece *piece = &view->pieces.items[i];
        assert_string_equal(json_text_at(shown, "name"), piece->name);
        assert_string_equal(json_text_at(shown, "where"), piece->where);
        assert_true(same_text(json_text_at(shown, "label"), piece->label) || !piece->label);
        assert_int_equal(json_int_at(shown, "strength"), piece->strength);
    }
}

static const struct place *place_named(const struct board *board, const char *name)
{
    EACH (place, board->places) {
        if (same_text(place->name, name))
            return place;
    }
    give_up("%s is no place", name);
}

/* The list takes the first order that the tap gives. */
static void assert_tap_gives_an_order(const struct table *table, const char *unit, struct point at,
                                      const char *piece)
{
    const json_t *aimed = ASK(table, "aim", arena_format(table->arena, "%d", at.x),
                              arena_format(table->arena, "%d", at.y), piece, unit);
    const json_t *first = json_array_get(json_object_get(aimed, "orders"), 0);
    REQUIRE(first, "%s has no order for %d/%d %s", unit, at.x, at.y, piece);
    const char *line = json_text_at(first, "line");
    assert_contains(line, unit);
    assert_no_mistake(table, json_array_get(json_object_get(ASK(table, "lines", line), "lines"), 0), line);
    ASK(table, "lines");
}

static int try_goals(const struct table *table, const char *unit)
{
    const struct view *view = game_view(table->arena, table->practice->match->game, table->seat);
    const json_t *goals = ASK(table, "goals", unit);
    const json_t *places = json_object_get(goals, "places");
    const json_t *pieces = json_object_get(goals, "pieces");
    const json_t *end = ASK(table, "range", "90", unit);
    int taps = 0;
    for (size_t i = 0; i < json_array_size(places); i += json_array_size(places) / GOALS_TRIED + 1, taps++)
        assert_tap_gives_an_order(table, unit, place_named(view->board, text_in(places, i))->at, "");
    EACH (piece, view->pieces) {
        if (same_text(piece->name, text_in(pieces, 0)) && ++taps)
            assert_tap_gives_an_order(table, unit, piece->at, piece->name);
    }
    if (json_is_array(end) && ++taps)
        assert_tap_gives_an_order(table, unit,
                                  (struct point){(int)json_integer_value(json_array_get(end, 0)),
                                                 (int)json_integer_value(json_array_get(end, 1))},
                                  "");
    return taps;
}

static int try_menus(const struct table *table)
{
    const json_t *ready = ASK(table, "ready");
    const json_t *topics = ASK(table, "standing");
    int taps = 0;
    for (size_t i = 0; i < json_array_size(ready); i += json_array_size(ready) / UNITS_TRIED + 1) {
        const json_t *starts = ASK(table, "starts", text_in(ready, i));
        for (size_t start = 0; start < json_array_size(starts); start++) {
            const json_t *options = ASK(table, "options", "0", text_in(starts, start));
            assert_true(json_flag_at(options, "complete") ||
                        json_array_size(json_object_get(options, "next")));
        }
        taps += try_goals(table, text_in(ready, i));
    }
    for (size_t i = 0; i < json_array_size(topics); i++) {
        const json_t *choices = json_object_get(json_array_get(topics, i), "choices");
        const char *scope = text_in(json_object_get(json_array_get(topics, i), "scopes"), 0);
        const char *line = text_in(choices, json_array_size(choices) - 1);
        assert_no_mistake(table, ASK(table, "typed", line), line);
        line = arena_format(table->arena, "%s %s", text_in(choices, 0), scope ? scope : "");
        assert_no_mistake(table, ASK(table, "typed", line), line);
    }
    return taps;
}

/* Until a die, what the page shows is what the referee would: a stand-in's false faces never come to light.
 */
static void follow_file(const struct table *table, const struct orders *orders)
{
    struct arena *arena = table->arena;
    const struct game *truth = table->practice->match->game;
    struct words request = LIST_OF("lines");
    bool is_certain = !truth->held;
    struct orders so_far = {0};
    EACH (order, *orders) {
        words_add(arena, &request, order_print(arena, truth->position.scenario, order));
        const json_t *listing = ask(table, request);
        const json_t *line = json_array_get(json_object_get(listing, "lines"), (size_t)request.count - 2);
        assert_no_mistake(table, line, json_text_at(line, "text"));
        is_certain = is_certain && !json_text_at(listing, "barrier") && !json_flag_at(line, "in_plan") &&
                     json_flag_at(listing, "asked");
        if (!is_certain)
            continue;
        struct game *game = game_copy(arena, truth);
        orders_add(arena, &so_far, order);
        EACH (given, so_far)
            game_follow_on(game, table->seat, given);
        assert_shows(table, listing, game);
    }
    request.items[0] = "judge";
    assert_no_mistake(table, ask(table, request), "the whole file");
    assert_int_equal(json_int_at(ASK(table, "odds", "2"), "trials"), 2);
}

static void taps_give_legal_orders_and_the_map_stays_true(void **state)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, *state);
    struct practice *practice = practice_start(&arena, scenario, NONE);
    struct random random = random_start(1, 0);
    int taps = 0;
    for (int files = 0; files < FILES && !practice->match->outcome.over; files++) {
        SCOPED_ARENA(scratch);
        const struct table table = opened(&scratch, practice, practice_awaited(practice));
        const struct orders orders = practice_suggest(practice, table.seat, &random);
        assert_shows(&table, ASK(&table, "lines"), practice->match->game);
        taps += try_menus(&table);
        follow_file(&table, &orders);
        practice_submit(practice, table.seat, &orders);
    }
    assert_true(taps > 0 || scenario->board.kind == BOARD_NONE);
}

/* ---- Particular positions ---- */

static struct table first_turn(struct arena *arena, const char *name)
{
    struct practice *practice = practice_start(arena, scenario_named(arena, name), NONE);
    return opened(arena, practice, practice_awaited(practice));
}

static void orders_go_on_after_a_die_that_leaves_the_turn_open(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct table table = first_turn(&arena, "open-table");
    const json_t *listing = ASK(&table, "lines", "draw 2");
    assert_string_equal(json_text_at(listing, "barrier"), "die");
    assert_true(json_flag_at(listing, "asked"));
    /* The practice dice that found this out have dealt no card. */
    assert_int_equal(json_array_size(json_object_get(ASK(&table, "options", "0", "play"), "next")), 0);
    listing = ASK(&table, "lines", "draw 2", "pass");
    assert_true(json_flag_at(json_array_get(json_object_get(listing, "lines"), 1), "supposed"));
    assert_false(json_flag_at(listing, "asked"));
}

static void a_seat_that_is_not_asked_can_talk_but_not_move(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    struct practice *practice = practice_start(&arena, scenario_named(&arena, "open-table"), NONE);
    const struct table table = opened(&arena, practice, 1 - practice_awaited(practice));
    assert_no_mistake(&table, ASK(&table, "judge", "say hello", "when I am asked", "pass"),
                      "talk and a plan");
    assert_contains(json_compact(&arena, ASK(&table, "judge", "pass")), "it is not blue's turn");
    assert_contains(json_compact(&arena, ASK(&table, "lines", "pass")), "it is not blue's turn");
}

static void a_condition_may_be_typed_before_its_orders(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct table table = first_turn(&arena, "open-table");
    struct words lines = LIST_OF("lines");
    const struct words typed =
        LIST_OF("when I am asked", "if it is turn 2", "shuffle", "otherwise", "pass", "end if", "end plan");
    EACH (line, typed) {
        const json_t *answer = ASK(&table, "typed", *line);
        assert_no_mistake(&table, answer, *line);
        assert_int_equal(json_array_size(json_object_get(answer, "lines")), lines.count);
        words_add(&arena, &lines, text_in(json_object_get(answer, "lines"), (size_t)lines.count - 1));
        ask(&table, lines);
    }
    assert_string_equal(words_join(&arena, &(struct words){lines.items + 1, typed.count, 0}, NULL),
                        words_join(&arena, &typed, NULL));
}

static void a_game_that_is_newer_or_cut_short_is_not_opened(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct table first = first_turn(&arena, "three-crowns");
    const struct words whole = opening_request(&first);
    for (int count = 0; count < whole.count; count += count < whole.count - 20 ? 37 : 1) {
        const struct table table = table_for(&arena, first.practice, first.seat);
        assert_ptr_equal(ask(&table, (struct words){whole.items, count, 0}), json_null());
        assert_ptr_equal(ASK(&table, "lines"), json_null());
    }
    first.practice->match->game->position.revision++;
    const struct table table = table_for(&arena, first.practice, first.seat);
    assert_ptr_equal(ask(&table, opening_request(&table)), json_null());
}

int main(void)
{
    static const char *const scenarios[] = {"belgium-1914",
                                            "belgium-1940-small",
                                            "brandywine-small",
                                            "grand-tactical-small",
                                            "tablecloth-small",
                                            "alder-crossing",
                                            "three-crowns",
                                            "open-table",
                                            "tests/rules/open-table/squares.yaml",
                                            "tests/rules/open-table/yards.yaml",
                                            "samples/campaign/1-frontier.yaml"};
    struct CMUnitTest tests[COUNT_OF(scenarios) + 4] = {
        cmocka_unit_test(orders_go_on_after_a_die_that_leaves_the_turn_open),
        cmocka_unit_test(a_seat_that_is_not_asked_can_talk_but_not_move),
        cmocka_unit_test(a_condition_may_be_typed_before_its_orders),
        cmocka_unit_test(a_game_that_is_newer_or_cut_short_is_not_opened),
    };
    for (int i = 0; i < COUNT_OF(scenarios); i++)
        tests[COUNT_OF(tests) - 1 - i] = (struct CMUnitTest){
            scenarios[i], taps_give_legal_orders_and_the_map_stays_true, NULL, NULL, (void *)scenarios[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
