#include "atlas.h"

#include <string.h>

#include "pbem/core/geometry/plane.h"
#include "pbem/files/io/hash_table.h"
#include "pbem/files/io/unicode.h"

static const double ROW_PITCH = 0.8660254; /* between rows of hexes, for a distance of 1 between neighbours */
static const double HEX_LENGTH = 1.1547005; /* from corner to corner */
/* The whole map stays within these, whatever the board. */
static const double LONGEST_SIDE = 2000;
static const double MOST_AREA = 2.05e6;

struct atlas *atlas_open(struct arena *arena, const struct scenario *scenario)
{
    struct atlas *atlas = ARENA_NEW(arena, struct atlas);
    *atlas = (struct atlas){.arena = arena, .scenario = scenario, .board = &scenario->board};
    return atlas;
}

struct fonts *atlas_fonts(struct atlas *atlas)
{
    if (!atlas->fonts)
        atlas->fonts = fonts_open(atlas->arena);
    return atlas->fonts;
}

/* ---- Scale ---- */

bool has_cells(const struct board *board)
{
    return board->kind == BOARD_HEX || board->kind == BOARD_SQUARE;
}

struct xy board_extent(const struct board *board, double scale)
{
    struct xy size = {MAX(board->size.x, 1), MAX(board->size.y, 1)};
    if (board->kind == BOARD_HEX)
        size = board->pointy_top ? (struct xy){size.x + 0.5, (size.y - 1) * ROW_PITCH + HEX_LENGTH}
                                 : (struct xy){(size.x - 1) * ROW_PITCH + HEX_LENGTH, size.y + 0.5};
    return (struct xy){ceil(size.x * scale), ceil(size.y * scale)};
}

/* The scale at which there is room to write on the counters. */
static double ample_scale(const struct board *board)
{
    const double area = (double)MAX(board->size.x, 1) * MAX(board->size.y, 1);
    switch (board->kind) {
    case BOARD_HEX:
        return 96;
    case BOARD_SQUARE:
        return 27;
    case BOARD_GRAPH:
        return 170 * sqrt(MAX(board->places.count, 12) / area);
    case BOARD_PLANE:
        return board->grid > 0 ? 108.0 / board->grid : 2000 / sqrt(area);
    default:
        return 1;
    }
}

double whole_scale(const struct board *board)
{
    const double ample = ample_scale(board);
    const struct xy size = board_extent(board, ample);
    const double scale =
        ample * fmin(1, fmin(LONGEST_SIDE / fmax(size.x, size.y), sqrt(MOST_AREA / (size.x * size.y))));
    /* Squares of whole pixels have sharp edges. */
    return board->kind == BOARD_SQUARE && scale > 4 ? floor(scale) : scale;
}

/* On a plane, large enough for a block to bear its name. */
double close_scale(const struct board *board)
{
    return ample_scale(board) * (board->kind == BOARD_SQUARE  ? 8.0 / 9
                                 : board->kind == BOARD_PLANE ? 1.55
                                                              : 1);
}

struct projection board_projection(const struct board *board, double scale, struct xy corner)
{
    struct projection projection = {.origin = corner, .step = {scale, scale}, .counter = 30};
    if (board->kind == BOARD_PLANE)
        projection.counter = 16;
    if (board->kind == BOARD_SQUARE) {
        projection.origin = moved(corner, scale / 2, scale / 2);
        projection.counter = scale * 0.85;
    }
    if (board->kind != BOARD_HEX)
        return projection;
    projection.counter = scale * 0.6;
    projection.stagger_even = board->shift_even;
    if (board->pointy_top) {
        projection.origin = moved(corner, scale / 2, scale * HEX_LENGTH / 2);
        projection.step.y *= ROW_PITCH;
        projection.stagger.x = scale / 2;
    } else {
        projection.origin = moved(corner, scale * HEX_LENGTH / 2, scale / 2);
        projection.step.x *= ROW_PITCH;
        projection.stagger.y = scale / 2;
    }
    return projection;
}

struct projection picture_projection(const struct atlas *atlas)
{
    return board_projection(atlas->board, whole_scale(atlas->board), (struct xy){MARGIN, MARGIN});
}

struct xy project(const struct projection *projection, struct point point)
{
    const bool row_moves = (point.y % 2 == 0) == projection->stagger_even;
    const bool column_moves = (point.x % 2 == 0) == projection->stagger_even;
    return moved(projection->origin, point.x * projection->step.x + (row_moves ? projection->stagger.x : 0),
                 point.y * projection->step.y + (column_moves ? projection->stagger.y : 0));
}

/* ---- Names ---- */

static void index_name(struct atlas *atlas, const char *name, struct place *place)
{
    char *key = name ? (char *)fold_spelling(atlas->arena, name, strlen(name)) : NULL;
    if (key && !g_hash_table_contains(atlas->places, key))
        g_hash_table_insert(atlas->places, key, place);
}

bool picture_find(struct atlas *atlas, const char *name, struct point *point)
{
    if (!name)
        return false;
    if (!atlas->places) {
        atlas->places = table_by_text(atlas->arena);
        EACH (place, atlas->board->places)
            index_name(atlas, place->name, place);
        EACH (place, atlas->board->places)
            index_name(atlas, place->label, place);
    }
    SCOPED_ARENA(scratch);
    const char *key = fold_spelling(&scratch, name, strlen(name));
    const struct place *place = g_hash_table_lookup(atlas->places, key);
    if (place)
        *point = place->at;
    return place || (atlas->board->kind == BOARD_PLANE && plane_read_point(atlas->board, key, point));
}

bool picture_find_piece(const struct view *view, const char *name, struct point *point)
{
    SCOPED_ARENA(scratch);
    const char *key = fold_spelling(&scratch, name, strlen(name));
    EACH (piece, view->pieces) {
        if (piece->on_board && same_text(key, fold_spelling(&scratch, piece->name, strlen(piece->name)))) {
            *point = piece->at;
            return true;
        }
    }
    return false;
}
