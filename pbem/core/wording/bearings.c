#include "bearings.h"

#include <stdlib.h>

#include "pbem/core/geometry/hex.h"
#include "pbem/core/geometry/plane.h"
#include "pbem/core/geometry/square.h"

enum {
    STEP = 1000,     /* between the centres of two hexes or squares */
    HEX_PITCH = 866, /* between two columns of hexes */
    HEX_ANGLE = 60,
    WIDEST_ON_GRAPH = 45,
    WIDEST_ON_GRID = 30,
    FURTHEST_UNSAID = 12,
    FURTHEST = 99,
};

int32_t place_of_piece(const struct board *board, const struct piece *piece)
{
    return !piece->on_board ? NONE : board->kind == BOARD_PLANE ? plane_id(piece->at) : piece->place;
}

bool piece_is_at(const struct board *board, const struct piece *piece, int32_t place)
{
    if (!piece->on_board)
        return false;
    if (board->kind == BOARD_PLANE) {
        const struct point point = plane_point(place);
        return abs(piece->at.x - point.x) <= board->grid / 2 && abs(piece->at.y - point.y) <= board->grid / 2;
    }
    EACH (cell, piece->cells) {
        if (square_index(board->size, *cell) == place)
            return true;
    }
    return piece->place == place;
}

/* Where a place is drawn, so that a straight line looks straight. */
static struct point centre_of(const struct board *board, int32_t place)
{
    if (board->kind == BOARD_PLANE)
        return plane_point(place);
    const struct point at = board->places.items[place].at;
    if (board->kind != BOARD_HEX)
        return board->kind == BOARD_GRAPH ? at : (struct point){at.x * STEP, at.y * STEP};
    const int line = board->pointy_top ? at.y : at.x;
    const int along =
        (board->pointy_top ? at.x : at.y) * STEP + ((line % 2 == 0) == board->shift_even) * STEP / 2;
    return board->pointy_top ? (struct point){along, line * HEX_PITCH}
                             : (struct point){line * HEX_PITCH, along};
}

static int64_t squared_distance(const struct board *board, int32_t from, int32_t to)
{
    const struct point a = centre_of(board, from);
    const struct point b = centre_of(board, to);
    const int64_t across = (int64_t)b.x - a.x;
    const int64_t down = (int64_t)b.y - a.y;
    if (board->kind != BOARD_HEX)
        return across * across + down * down;
    /* Exact, so that hexes which are as far as each other are found to be. */
    const int64_t lines = (board->pointy_top ? down : across) / HEX_PITCH;
    const int64_t halves = (board->pointy_top ? across : down) / (STEP / 2);
    return 3 * lines * lines + halves * halves;
}

int bearing_between(const struct board *board, int32_t from, int32_t to)
{
    const struct point a = centre_of(board, from);
    const struct point b = centre_of(board, to);
    struct point way = {b.x - a.x, b.y - a.y};
    while (abs(way.x) > PLANE_LIMIT || abs(way.y) > PLANE_LIMIT)
        way = (struct point){way.x / 2, way.y / 2};
    return plane_bearing((struct point){0, 0}, way);
}

static int steps_between(const struct board *board, struct point a, struct point b)
{
    if (board->kind == BOARD_SQUARE)
        return square_range(a, b);
    const struct hex_grid grid = {board->size.x, board->size.y, board->pointy_top, board->shift_even,
                                  .first = {0, 0}};
    return hex_distance(&grid, square_index(board->size, a), square_index(board->size, b));
}

int steps_apart(const struct board *board, int32_t from, int32_t to)
{
    const bool is_grid = board->kind == BOARD_HEX || board->kind == BOARD_SQUARE;
    return is_grid && from != NONE && to != NONE
               ? steps_between(board, board->places.items[from].at, board->places.items[to].at)
               : NONE;
}

static void add_on_grid(struct arena *arena, const struct board *board, int32_t from, int degrees,
                        int distance, struct value_list *places)
{
    const struct point start = board->places.items[from].at;
    const int before = places->count;
    int least = WIDEST_ON_GRID;
    for (struct point at = {0, start.y - distance}; at.y <= start.y + distance; at.y++) {
        for (at.x = start.x - distance; at.x <= start.x + distance; at.x++) {
            if (!square_exists(board->size, at) || steps_between(board, start, at) != distance)
                continue;
            const int off = plane_angle(degrees, bearing_between(board, from, square_index(board->size, at)));
            places->count = off < least ? before : places->count;
            if (off <= least)
                *LIST_ADD(arena, *places) = square_index(board->size, at);
            least = lesser(least, off);
        }
    }
    /* Near an edge the place that was meant may be off the map, and its neighbour is no substitute. */
    if (least * distance > (board->kind == BOARD_HEX ? WIDEST_ON_GRID + 2 : 0))
        places->count = before;
}

/* A compass has no word for the six ways out of a hex, so northeast is the nearest of them. */
static int along_the_grain(const struct board *board, int degrees)
{
    const int first = board->pointy_top ? HEX_ANGLE / 2 : 0;
    for (int side = first; board->kind == BOARD_HEX && side < FULL_TURN; side += HEX_ANGLE) {
        if (plane_angle(side, degrees) < HEX_ANGLE / 2)
            return side;
    }
    return degrees;
}

struct value_list places_that_way(struct arena *arena, const struct board *board, int32_t from, int degrees,
                                  int distance)
{
    struct value_list places = {0};
    if (board->kind == BOARD_PLANE && distance != NONE && distance <= PLANE_LIMIT) {
        const struct point to = plane_shift(plane_point(from), degrees, (struct offset){0, distance});
        if (plane_on_board(board, to))
            *LIST_ADD(arena, places) = plane_id(to);
    }
    if (board->kind == BOARD_GRAPH && (distance == NONE || distance == 1)) {
        EACH (link, board->links) {
            const int other = link->from == from ? link->to : link->to == from ? link->from : NONE;
            if (other != NONE && plane_angle(degrees, bearing_between(board, from, other)) <= WIDEST_ON_GRAPH)
                *LIST_ADD(arena, places) = other;
        }
    }
    if ((board->kind == BOARD_HEX || board->kind == BOARD_SQUARE) && distance <= FURTHEST) {
        for (int steps = greater(distance, 1); steps <= (distance == NONE ? FURTHEST_UNSAID : distance);
             steps++)
            add_on_grid(arena, board, from, along_the_grain(board, degrees), steps, &places);
    }
    return places;
}

struct value_list places_nearest(struct arena *arena, const struct board *board,
                                 const struct value_list *places, int32_t from, int32_t goal)
{
    struct value_list nearest = {0};
    int64_t least = squared_distance(board, from, goal);
    int64_t shortest = 0;
    EACH (place, *places) {
        const int64_t left = squared_distance(board, *place, goal);
        const int64_t way = squared_distance(board, from, *place);
        if (left > least || (left == least && way > shortest))
            continue;
        if (left < least || way < shortest)
            nearest.count = 0;
        if (*place != from)
            *LIST_ADD(arena, nearest) = *place;
        least = left;
        shortest = way;
    }
    return nearest;
}

int wheel_degrees(const struct board *board)
{
    return board->kind == BOARD_HEX ? HEX_ANGLE : RIGHT_ANGLE;
}

struct value_list facings_toward(struct arena *arena, const struct board *board, int32_t from, int facing,
                                 int32_t goal)
{
    struct value_list facings = {0};
    const int wanted = bearing_between(board, from, goal);
    const int step = board->kind == BOARD_HEX || board->kind == BOARD_SQUARE ? wheel_degrees(board) : 1;
    for (int turned = 0; from != goal && turned < FULL_TURN; turned += step) {
        const int degrees = plane_normal(greater(facing, 0) + turned);
        if (plane_angle(degrees, wanted) * 2 <= step)
            *LIST_ADD(arena, facings) = degrees;
    }
    return facings;
}
