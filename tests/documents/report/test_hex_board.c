/* The hex map of a report, drawn from a made-up view. */
#include "pbem/core/setup/hex_map.h"
#include "pbem/documents/report/report.h"

#include <string.h>

#include "support/check.h"

static struct board *make_board(struct arena *arena, const struct hex_grid *grid)
{
    struct board *board = ARENA_NEW(arena, struct board);
    hex_board_fill(arena, grid, board);
    for (int hex = 0; hex < hex_count(grid); hex++) {
        struct place *place = &board->places.items[hex];
        place->terrain = hex == 1 ? "woods" : "clear";
        place->region = hex == 2 ? "Spain" : "Portugal";
        place->objective = hex == 3;
    }
    return board;
}

/* Two red units in the first hex, and a red and a blue one in the fifth. */
static const char *draw(struct arena *arena, struct hex_grid grid)
{
    static const char *const names[] = {"A", "B", "C", "D"};
    const struct scenario scenario = {.seat_count = 2, .seats = {"red", "blue"}};
    struct view view = {.arena = arena, .board = make_board(arena, &grid)};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct piece *piece = view_add_piece(&view, names[i], i == 3);
        piece->symbol = "infantry";
        piece->facing = 150;
        view_place_piece(&view, piece, i < 2 ? 0 : 4);
    }
    return board_text(arena, &scenario, &view);
}

static void hexes_in_columns_are_drawn_with_flat_tops(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const char *text = draw(&arena, (struct hex_grid){3, 2, false, false, {1, 1}, {0}});
    assert_contains(text, "   |    01 02 03\n"
                          "   |    __    __\n"
                          "   |   /. \\__/.s\\\n"
                          "   |01 \\R2/* \\__/\n"
                          "   |   /.!\\__/. \\\n"
                          "   |02 \\__/. \\__/\n"
                          "   |      \\></\n"
                          "   |    01 02 03\n");
    assert_contains(text, "Regions: s Spain, otherwise Portugal");
    assert_contains(text, "0202: Red C; Blue D");
    assert_contains(text, "facing SE");
}

static void hexes_in_rows_are_drawn_with_pointed_tops(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const char *text = draw(&arena, (struct hex_grid){3, 2, true, true, {0, 7}, {0}});
    assert_contains(text, "   |      00  01  02\n"
                          "   |      /.\\ /*\\ /.\\\n"
                          "   |07   |R2 |   |  s|\n"
                          "   |    /.\\ /.\\ /.\\ /\n"
                          "   |08 |  !|>< |   |\n"
                          "   |    \\ / \\ / \\ /\n"
                          "   |    00  01  02\n");
}

static void a_huge_map_shows_the_sheets_in_use_and_fits_a_mail(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    for (int pointy = 0; pointy < 2; pointy++) {
        const char *text = draw(&arena, (struct hex_grid){300, 320, pointy, false, {1, 1}, {0}});
        assert_contains(text, pointy ? "Left out: 159 of 160" : "Left out: 119 of 120");
        const struct words lines = words_split(&arena, text, '\n');
        EACH (line, lines)
            assert_true(!after_prefix(*line, "   |") || strlen(*line) <= 72);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hexes_in_columns_are_drawn_with_flat_tops),
        cmocka_unit_test(hexes_in_rows_are_drawn_with_pointed_tops),
        cmocka_unit_test(a_huge_map_shows_the_sheets_in_use_and_fits_a_mail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
