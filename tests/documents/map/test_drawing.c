/* The renderer on boards that no built-in scenario has, and its promises to mails and pages. */
#include "support/check.h"

#include <cairo.h>
#include <math.h>
#include <string.h>

#include "pbem/core/geometry/hex.h"
#include "pbem/documents/map/picture.h"
#include "pbem/documents/report/report.h"
#include "pbem/files/io/limits.h"
#include "support/practice.h"

struct sketch {
    struct arena arena;
    struct scenario scenario;
    struct view view;
};

static int set_up(void **state)
{
    static const char *const seats[MAX_SEATS] = {"one",  "two", "three", "four",
                                                 "five", "six", "seven", "eight"};
    struct sketch *sketch = *state = g_new0(struct sketch, 1);
    sketch->scenario = (struct scenario){.arena = &sketch->arena, .title = "Sketch", .seat_count = MAX_SEATS};
    memcpy(sketch->scenario.seats, seats, sizeof seats);
    sketch->view = (struct view){
        .arena = &sketch->arena, .viewer = SPECTATOR, .board = &sketch->scenario.board, .turn = 1};
    return 0;
}

static int tear_down(void **state)
{
    arena_free(&((struct sketch *)*state)->arena);
    g_free(*state);
    return 0;
}

static void make_board(struct sketch *sketch, enum board_kind kind, int columns, int rows)
{
    static const char *const terrains[] = {"clear", "forest", "lava", "sea", "clear"};
    struct board *board = &sketch->scenario.board;
    *board = (struct board){.kind = kind, .size = {columns, rows}};
    const struct hex_grid grid = {.columns = columns, .rows = rows, .first = {1, 1}};
    board->hexes = kind == BOARD_HEX ? arena_copy_bytes(&sketch->arena, &grid, sizeof grid) : NULL;
    for (int i = 0; i < columns * rows; i++) {
        const struct point at = {i % columns, i / columns};
        *LIST_ADD(&sketch->arena, board->places) = (struct place){
            .name = arena_format(&sketch->arena, "%03d%03d", at.x + 1, at.y + 1),
            .terrain = terrains[(at.x / 3 * 7 + at.y / 2 * at.x / 5) % COUNT_OF(terrains)],
            .at = at,
        };
    }
}

static struct piece *add_unit(struct sketch *sketch, const char *name, int seat, int place)
{
    struct piece *piece = view_add_piece(&sketch->view, name, seat);
    piece->symbol = "infantry";
    if (place != NONE)
        view_place_piece(&sketch->view, piece, place);
    return piece;
}

static struct picture draw(struct sketch *sketch, enum picture_format format)
{
    return picture_map(atlas_open(&sketch->arena, &sketch->scenario), &(struct scene){.view = &sketch->view},
                       format);
}

static bool same_file(struct picture a, struct picture b)
{
    return a.file.size == b.file.size && memcmp(a.file.data, b.file.data, a.file.size) == 0;
}

static cairo_status_t read_bytes(void *context, unsigned char *data, unsigned length)
{
    struct bytes *rest = context;
    if (length > rest->size)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(data, rest->data, length);
    *rest = (struct bytes){rest->data + length, rest->size - length};
    return CAIRO_STATUS_SUCCESS;
}

static void release_image(void *image)
{
    cairo_surface_destroy(image);
}

static cairo_surface_t *decoded(struct arena *arena, struct picture picture)
{
    cairo_surface_t *image = arena_adopt(
        arena, cairo_image_surface_create_from_png_stream(read_bytes, &picture.file), release_image);
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    assert_int_equal(cairo_image_surface_get_width(image), picture.width);
    assert_int_equal(cairo_image_surface_get_height(image), picture.height);
    return image;
}

static uint32_t pixel_at(cairo_surface_t *image, struct xy at)
{
    uint32_t pixel;
    memcpy(&pixel,
           cairo_image_surface_get_data(image) + lround(at.y) * cairo_image_surface_get_stride(image) +
               lround(at.x) * 4,
           sizeof pixel);
    return pixel & 0xffffff;
}

static double lightness(uint32_t colour)
{
    return (0.3 * (colour >> 16) + 0.59 * (colour >> 8 & 0xff) + 0.11 * (colour & 0xff)) / 255;
}

static void eight_sides_differ_without_their_colours(void **state)
{
    struct sketch *sketch = *state;
    const struct atlas *atlas = atlas_open(&sketch->arena, &sketch->scenario);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const struct colour_scheme one = picture_colours(atlas, seat);
        REQUIRE(fabs(lightness(one.body) - lightness(one.ink)) > 0.5, "side %d is hard to read", seat);
        for (int rival = 0; rival < seat; rival++) {
            const struct colour_scheme other = picture_colours(atlas, rival);
            REQUIRE(one.corner != other.corner || fabs(lightness(one.body) - lightness(other.body)) > 0.35,
                    "sides %d and %d look alike in grey", rival, seat);
        }
    }
}

static void a_side_that_is_named_for_a_colour_wears_it(void **state)
{
    struct sketch *sketch = *state;
    const struct atlas *atlas = atlas_open(&sketch->arena, &sketch->scenario);
    sketch->scenario.seat_count = 2;
    sketch->scenario.seats[0] = "amber";
    sketch->scenario.seats[1] = "slate";
    assert_true(lightness(picture_colours(atlas, 0).body) > 0.7);
    assert_true(lightness(picture_colours(atlas, 1).body) < 0.35);

    static const char *const by_strongest_channel[] = {"red", "green", "blue"};
    sketch->scenario.seat_count = COUNT_OF(by_strongest_channel);
    memcpy(sketch->scenario.seats, by_strongest_channel, sizeof by_strongest_channel);
    for (int seat = 0; seat < 3; seat++) {
        const uint32_t body = picture_colours(atlas, seat).body;
        const uint32_t channels[] = {body >> 16, body >> 8 & 0xff, body & 0xff};
        assert_int_equal(channels[seat], MAX(channels[0], MAX(channels[1], channels[2])));
    }
}

static void the_projection_finds_each_cell_of_the_empty_board(void **state)
{
    struct sketch *sketch = *state;
    struct board *board = &sketch->scenario.board;
    for (int layout = 0; layout < 5; layout++) {
        make_board(sketch, layout < 4 ? BOARD_HEX : BOARD_SQUARE, 4, 4);
        board->pointy_top = layout & 1;
        board->shift_even = layout & 2;
        EACH (place, board->places)
            place->terrain = place - board->places.items == 6 ? "sea" : "clear";
        struct atlas *atlas = atlas_open(&sketch->arena, &sketch->scenario);
        cairo_surface_t *image = decoded(&sketch->arena, picture_board(atlas, PICTURE_PNG));
        const struct projection projection = picture_projection(atlas);
        EACH (place, board->places) {
            const struct xy at = project(&projection, place->at);
            const uint32_t pixel = pixel_at(image, (struct xy){at.x, at.y + projection.counter / 3});
            assert_int_equal((pixel & 0xff) > pixel >> 16, same_text(place->terrain, "sea"));
        }
    }
}

static void a_vast_board_gives_a_picture_of_bounded_size(void **state)
{
    static const struct point sizes[] = {{100, 100}, {316, 316}, {999, 2}, {1, 1}};
    struct sketch *sketch = *state;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        make_board(sketch, BOARD_HEX, sizes[i].x, sizes[i].y);
        sketch->view.pieces.count = 0;
        for (int unit = 0; unit < 600; unit++)
            add_unit(sketch, arena_format(&sketch->arena, "U%d", unit), unit % MAX_SEATS,
                     unit * 7919 % (sizes[i].x * sizes[i].y));
        const struct pictures pictures =
            pictures_for_mail(atlas_open(&sketch->arena, &sketch->scenario),
                              &(struct scene){.view = &sketch->view}, PICTURES_MAIL_BYTES);
        assert_in_range(pictures.count, 2, 4);
        assert_in_range(pictures.items[0].width * pictures.items[0].height, 1, 3500000);
        assert_in_range(draw(sketch, PICTURE_SVG).file.size, 1, 2 * MIB);
    }
}

static void a_mail_s_pictures_keep_within_their_allowance(void **state)
{
    struct sketch *sketch = *state;
    make_board(sketch, BOARD_HEX, 12, 10);
    add_unit(sketch, "Guard", 0, 0);
    add_unit(sketch, "Line", 1, 119);
    struct atlas *atlas = atlas_open(&sketch->arena, &sketch->scenario);
    const struct scene scene = {.view = &sketch->view};
    const struct pictures all = pictures_for_mail(atlas, &scene, PICTURES_MAIL_BYTES);
    assert_int_equal(all.count, 3);
    assert_true(same_file(all.items[0], draw(sketch, PICTURE_PNG)));
    assert_string_equal(all.items[1].caption, "Close-up of 001001.");
    const size_t whole = all.items[0].file.size;
    assert_int_equal(pictures_for_mail(atlas, &scene, whole + all.items[1].file.size).count, 2);
    const struct pictures shrunk = pictures_for_mail(atlas, &scene, whole / 2);
    assert_in_range(shrunk.items[0].file.size, 1, whole / 2);
    assert_in_range(cairo_image_surface_get_width(decoded(&sketch->arena, shrunk.items[0])), 1,
                    all.items[0].width - 1);
    assert_int_equal(pictures_for_mail(atlas, &scene, 100).count, 0);
}

static void a_stack_too_tall_for_its_hex_is_listed_under_the_map(void **state)
{
    struct sketch *sketch = *state;
    make_board(sketch, BOARD_HEX, 3, 3);
    for (int unit = 0; unit < 20; unit++)
        add_unit(sketch, arena_format(&sketch->arena, "U%d", unit), unit < 15 ? 0 : 1, 4);
    const char *close =
        picture_close_up(atlas_open(&sketch->arena, &sketch->scenario),
                         &(struct scene){.view = &sketch->view}, (struct point){1, 1}, PICTURE_SVG)
            .file.data;
    const char *whole = draw(sketch, PICTURE_SVG).file.data;
    assert_contains(whole, ">15 units<");
    EACH (piece, sketch->view.pieces) {
        assert_contains(whole, arena_format(&sketch->arena, ">%s<", piece->name));
        assert_contains(close, arena_format(&sketch->arena, ">%s<", piece->name));
    }
}

static void with_no_board_the_units_and_tracks_are_listed(void **state)
{
    struct sketch *sketch = *state;
    add_unit(sketch, "Guard", 0, NONE)->where = "reserve";
    view_add_detail(&sketch->view, &sketch->view.tracks, "weather", "%s", "heavy rain");
    const char *svg = draw(sketch, PICTURE_SVG).file.data;
    assert_contains(svg, ">Guard<");
    assert_contains(svg, ">Reserve<");
    assert_contains(svg, ">heavy rain<");
    struct atlas *atlas = atlas_open(&sketch->arena, &sketch->scenario);
    const struct pictures pictures =
        pictures_for_mail(atlas, &(struct scene){.view = &sketch->view}, PICTURES_MAIL_BYTES);
    assert_int_equal(pictures.count, 1);
    decoded(&sketch->arena, pictures.items[0]);
    decoded(&sketch->arena, picture_board(atlas, PICTURE_PNG));
}

static void unknown_words_get_a_look_and_a_line_in_the_legend(void **state)
{
    struct sketch *sketch = *state;
    make_board(sketch, BOARD_HEX, 6, 6);
    struct feature *feature = LIST_ADD(&sketch->arena, sketch->scenario.board.features);
    feature->kind = "pipeline";
    *LIST_ADD(&sketch->arena, feature->points) = (struct point){0, 0};
    *LIST_ADD(&sketch->arena, feature->points) = (struct point){4, 4};
    struct piece *piece = add_unit(sketch, "Jumbo", 2, 7);
    piece->symbol = "éléphant";
    piece->status = "maddened";
    const char *svg = draw(sketch, PICTURE_SVG).file.data;
    static const char *const wanted[] = {">lava<", ">pipeline<", ">éléphant<", ">é<", ">maddened<", ">M<"};
    for (int i = 0; i < COUNT_OF(wanted); i++)
        assert_contains(svg, wanted[i]);
}

static void markup_in_a_name_stays_text(void **state)
{
    struct sketch *sketch = *state;
    make_board(sketch, BOARD_SQUARE, 20, 6);
    sketch->scenario.title = "</title><script>&\x1b\xef\xbf\xbf";
    struct piece *piece = add_unit(sketch, "<b>x</b>", 0, 30);
    const char *svg = draw(sketch, PICTURE_SVG).file.data;
    assert_contains(svg, ">&lt;b&gt;x&lt;/b&gt;<");
    assert_contains(svg, "&lt;/title&gt;&lt;script&gt;&amp;");
    assert_null(strchr(svg, 0x1b));
    assert_null(strstr(svg, "\xef\xbf\xbf"));
    const struct picture marked = draw(sketch, PICTURE_PNG);
    piece->name = "x";
    assert_false(same_file(marked, draw(sketch, PICTURE_PNG)));
}

static struct pictures pictures_of(struct arena *arena, struct atlas *atlas, const struct game *game,
                                   int viewer)
{
    const struct scene scene = {.view = game_view(arena, game, viewer)};
    struct pictures pictures = pictures_for_mail(atlas, &scene, PICTURES_MAIL_BYTES);
    const struct picture svg = picture_map(atlas, &scene, PICTURE_SVG);
    *LIST_ADD(arena, pictures) = svg;
    return pictures;
}

/* One atlas first draws the umpire's map, to show that nothing of it is left over for the next viewer. */
static void hidden_units_leave_no_trace(void **state)
{
    struct arena *arena = &((struct sketch *)*state)->arena;
    const struct scenario *scenario = scenario_named(arena, "brandywine");
    struct practice *practice = practice_start(arena, scenario, NONE);
    struct random random = random_start(7, 0);
    for (int files = 0; files < 6; files++) {
        const int seat = practice_awaited(practice);
        const struct orders orders = practice_suggest(practice, seat, &random);
        practice_submit(practice, seat, &orders);
    }
    const struct game *game = practice->match->game;
    static const int viewers[] = {0, 1, SPECTATOR};
    for (int i = 0; i < COUNT_OF(viewers); i++) {
        SCOPED_ARENA(scratch);
        struct game *other = game_copy(&scratch, game);
        scenario->rules->disguise(&other->position, viewers[i], &random);
        struct atlas *atlases[] = {atlas_open(&scratch, scenario), atlas_open(&scratch, scenario)};
        assert_false(
            same_file(pictures_of(&scratch, atlases[0], game, UMPIRE).items[0],
                      pictures_of(&scratch, atlas_open(&scratch, scenario), other, UMPIRE).items[0]));
        const struct pictures real = pictures_of(&scratch, atlases[0], game, viewers[i]);
        const struct pictures disguised = pictures_of(&scratch, atlases[1], other, viewers[i]);
        assert_int_equal(real.count, disguised.count);
        for (int j = 0; j < real.count; j++)
            assert_true(same_file(real.items[j], disguised.items[j]));
    }
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(eight_sides_differ_without_their_colours),
        TEST(a_side_that_is_named_for_a_colour_wears_it),
        TEST(the_projection_finds_each_cell_of_the_empty_board),
        TEST(a_vast_board_gives_a_picture_of_bounded_size),
        TEST(a_mail_s_pictures_keep_within_their_allowance),
        TEST(a_stack_too_tall_for_its_hex_is_listed_under_the_map),
        TEST(with_no_board_the_units_and_tracks_are_listed),
        TEST(unknown_words_get_a_look_and_a_line_in_the_legend),
        TEST(markup_in_a_name_stays_text),
        TEST(hidden_units_leave_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
