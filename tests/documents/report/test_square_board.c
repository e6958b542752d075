/* The map of squares in a report, drawn from a made-up view. */
#include "support/check.h"

#include <string.h>

#include "pbem/core/geometry/square.h"
#include "pbem/documents/report/report.h"

/* Two red squares facing east, a blue unit and its general, woods at C1 and ice at A2. */
static const char *draw(struct arena *arena, int width)
{
    struct board board = {.kind = BOARD_SQUARE, .size = {width, 2}};
    for (int index = 0; index < 2 * width; index++) {
        const struct point at = square_at(board.size, index);
        *LIST_ADD(arena, board.places) =
            (struct place){.name = arena_copy(arena, square_name(at).text), .terrain = "clear", .at = at};
    }
    board.places.items[2].terrain = "woods";
    board.places.items[2].label = "Copse";
    board.places.items[width].terrain = "ice";

    struct view view = {.arena = arena, .board = &board};
    struct piece *piece = view_add_piece(&view, "Guard", 0);
    view_place_piece(&view, piece, 1);
    piece->facing = 90;
    *LIST_ADD(arena, piece->cells) = (struct point){1, 0};
    *LIST_ADD(arena, piece->cells) = (struct point){1, 1};
    view_add_piece(&view, "Gone", 1);
    view_place_piece(&view, view_add_piece(&view, "Grenadiers", 1), 3);
    piece = view_add_piece(&view, "General", 1);
    piece->symbol = "general";
    view_place_piece(&view, piece, width + 3);
    return board_text(arena, &(struct scenario){.seat_count = 2, .seats = {"red", "blue"}}, &view);
}

static void a_narrow_map_shows_facings(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    assert_contains(draw(&arena, 4), "   |   A B C D\n"
                                     "   | 1 . G>* r  1\n"
                                     "   | 2 & G>. 1  2\n"
                                     "   |   A B C D\n"
                                     "   Ground: . clear, * woods, & ice\n"
                                     "   Places: Copse C1\n"
                                     "   G Guard: B1-B2, facing east\n"
                                     "   r Grenadiers: D1\n"
                                     "   1 General: D2\n");
}

static void a_wide_map_has_one_character_for_a_square(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    assert_contains(draw(&arena, 33), "   |                             AAAAAAA\n"
                                      "   |   ABCDEFGHIJKLMNOPQRSTUVWXYZABCDEFG\n"
                                      "   | 1 .G*r:....:....:....:....:....:... 1\n");
}

static void maps_up_to_the_whole_cloth_fit_a_mail(void **state)
{
    (void)state;
    for (int width = 4; width <= 54; width++) {
        SCOPED_ARENA(arena);
        const struct words lines = words_split(&arena, draw(&arena, width), '\n');
        EACH (line, lines)
            REQUIRE(strlen(*line) <= 72, "a map %d squares wide has the line\n%s", width, *line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_narrow_map_shows_facings),
        cmocka_unit_test(a_wide_map_has_one_character_for_a_square),
        cmocka_unit_test(maps_up_to_the_whole_cloth_fit_a_mail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
