#include "support/check.h"

#include <string.h>

#include "pbem/core/orders/orders.h"
#include "pbem/files/reply/blocks.h"

/* The canonical order, or else the diagnostics. */
static const char *read_order(struct arena *arena, const char *seat, const char *text)
{
    const struct scenario *scenario = scenario_named(arena, "belgium-1914");
    struct diagnostics diagnostics = {.arena = arena, .file = "f"};
    struct order order;
    if (order_parse(scenario, scenario_seat(scenario, seat), text, (struct span){1, 1, 0}, &order,
                    &diagnostics))
        return order_print(arena, scenario, &order);
    return diagnostics_print(&diagnostics, false);
}

static void spelling_does_not_matter(void **state)
{
    (void)state;
    static const char *const spellings[] = {
        "move II, III, IV to Liège via Visé",
        "MOVE ii,iii,iv TO LIEGE VIA VISE",
        "move II III IV to Luik via Vise.",
        "move II, III and IV to Lüttich, via Visé",
        "move: II & III & IV -> Liege via Vis",
        "move the II Corps; III Corps, and IV  Corps to Lie\xCC\x80ge via Visé",
        "\tmove\tII ,III , IV to 'Liège' via Visé",
    };
    SCOPED_ARENA(arena);
    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_string_equal(read_order(&arena, "german", spellings[i]), spellings[0]);
    assert_string_equal(read_order(&arena, "german", "Losses Weakest-First"), "losses: weakest first");
    assert_string_equal(read_order(&arena, "german", "move II to st vith via Roche"),
                        "move II to St. Vith via La Roche");
    assert_string_equal(read_order(&arena, "german", "Say:  Good luck,   all: really"),
                        "say Good luck, all: really");
    assert_string_equal(read_order(&arena, "german", "do nothing"), "done");
}

static void nothing_is_guessed(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    assert_string_equal(read_order(&arena, "german", "move II to Ma"),
                        "f:1:12: error: 'Ma' could be more than one box\nhelp: write Mechelen (Malines), "
                        "Malmedy, Marche or Maubeuge\n");
    assert_contains(read_order(&arena, "german", "move X II to Liège"), "write XII or a list with commas");
    assert_contains(read_order(&arena, "german", "move II to Tongerne"),
                    "there is no box called 'Tongerne'\nhelp: did you mean Tongeren?");
}

static void a_mistake_is_placed_and_says_what_would_do(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"mvoe II to Visé", "f:1:1: error: no order starts with 'mvoe'\nhelp: did you mean 'move'?"},
        {"move II",
         "lacks 'to', or has its words in another order\nhelp: write: move UNIT,... to BOX [via BOX,...]"},
        {"wheel II left", "no order starts with 'wheel'\nnote: an order must fit on one line; put # before a "
                          "remark, or 'say' to have it passed on\nhelp: start with move"},
        {"move II to", "stops short of the box"},
        {"losses: bravest",
         "f:1:9: error: expected 'weakest first', 'spread' or 'ask me', but found 'bravest'"},
        {"move Visé, Q to II", "f:1:6: error: there is no unit called 'Visé'"},
        {"move Visé, Q to II", "f:1:12: error: there is no unit called 'Q'"},
        {"move Visé, Q to II", "f:1:17: error: there is no box called 'II'"},
        {"place II at Ghent", "no order starts with 'place'"},
        {"agree soon", "expected 'to' or a whole number"},
    };
    SCOPED_ARENA(arena);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(read_order(&arena, "german", cases[i][0]), cases[i][1]);
}

static void long_lists_are_refused_and_not_cut_short(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    struct text text = {.arena = &arena};
    text_add(&text, "lose II");
    for (int i = 1; i < ORDER_MAX_TERMS; i++)
        text_add(&text, ", II");
    assert_string_equal(read_order(&arena, "german", text.data), text.data);
    text_add(&text, ", II");
    assert_contains(read_order(&arena, "german", text.data), "too many names");
    for (int i = 0; i < 500; i++)
        text_add(&text, " to via");
    assert_contains(read_order(&arena, "german", text.data), "too long");
}

static void a_comment_ends_a_line_but_not_a_sentence(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"  done# why", "done"},
        {"say we are #1 # really", "say we are #1"},
        {"> > Ann> | cut a—b’s", "cut a-b's"},
    };
    SCOPED_ARENA(arena);
    struct line line;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(line_read(&arena, cases[i][0], strlen(cases[i][0]), 1, &line));
        assert_string_equal(line.text, cases[i][1]);
    }
    assert_false(line_read(&arena, ">   # only this", 15, 1, &line));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spelling_does_not_matter),
        cmocka_unit_test(nothing_is_guessed),
        cmocka_unit_test(a_mistake_is_placed_and_says_what_would_do),
        cmocka_unit_test(long_lists_are_refused_and_not_cut_short),
        cmocka_unit_test(a_comment_ends_a_line_but_not_a_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
