/* Grid references, coordinates and points of the compass. */
#include "pbem/core/geometry/plane.h"

#include <stdio.h>
#include <string.h>

enum { ID_ROW = 1 << 15, COMPASS_POINTS = 8, COMPASS_STEP = FULL_TURN / COMPASS_POINTS };

static const struct {
    const char *word;
    const char *hyphenated;
    const char *initials;
    const char *capitals;
} compass[COMPASS_POINTS] = {
    {"north", "north", "n", "N"}, {"northeast", "north-east", "ne", "NE"},
    {"east", "east", "e", "E"},   {"southeast", "south-east", "se", "SE"},
    {"south", "south", "s", "S"}, {"southwest", "south-west", "sw", "SW"},
    {"west", "west", "w", "W"},   {"northwest", "north-west", "nw", "NW"},
};

bool plane_on_board(const struct board *board, struct point point)
{
    return point.x >= 0 && point.y >= 0 && point.x < board->size.x && point.y < board->size.y;
}

static int32_t clamp(int32_t value, int32_t size)
{
    if (value < 0)
        return 0;
    return value < size ? value : size - 1;
}

struct point plane_clamp(const struct board *board, struct point point)
{
    return (struct point){clamp(point.x, board->size.x), clamp(point.y, board->size.y)};
}

int32_t plane_id(struct point point)
{
    return point.y * ID_ROW + point.x;
}

struct point plane_point(int32_t id)
{
    return (struct point){id % ID_ROW, id / ID_ROW};
}

/* Reads up to five digits, and moves `text` past them. NONE if there are none. */
static int take_digits(const char **text)
{
    const size_t length = strspn(*text, "0123456789");
    if (length == 0 || length > 5)
        return NONE;
    int number = 0;
    for (size_t i = 0; i < length; i++)
        number = number * 10 + *(*text)++ - '0';
    return number;
}

struct point plane_middle_of_square(const struct board *board, struct point point)
{
    const int side = board->grid;
    return plane_clamp(board,
                       (struct point){point.x / side * side + side / 2, point.y / side * side + side / 2});
}

bool plane_read_point(const struct board *board, const char *text, struct point *point)
{
    if (*text >= 'a' && *text <= 'z') {
        const int column = *text++ - 'a';
        const int row = take_digits(&text) - 1;
        if (*text || row < 0 || row > board->size.y / board->grid)
            return false;
        const struct point corner = {column * board->grid, row * board->grid};
        *point = plane_middle_of_square(board, corner);
        return plane_on_board(board, corner);
    }
    point->x = take_digits(&text);
    if (*text++ != '/')
        return false;
    point->y = take_digits(&text);
    return !*text && plane_on_board(board, *point);
}

void plane_write_square(const struct board *board, struct point point, char text[COORDINATE_SIZE])
{
    snprintf(text, COORDINATE_SIZE, "%c%d", 'A' + point.x / board->grid, 1 + point.y / board->grid);
}

void plane_write_point(const struct board *board, struct point point, char text[COORDINATE_SIZE])
{
    EACH (place, board->places) {
        if (plane_same(place->at, point) && strlen(place->name) < COORDINATE_SIZE) {
            snprintf(text, COORDINATE_SIZE, "%s", place->name);
            return;
        }
    }
    if (plane_same(plane_middle_of_square(board, point), point))
        plane_write_square(board, point, text);
    else
        snprintf(text, COORDINATE_SIZE, "%d/%d", point.x, point.y);
}

bool plane_read_facing(const void *setup, const char *text, int32_t *facing)
{
    (void)setup;
    for (int i = 0; i < COMPASS_POINTS; i++) {
        *facing = i * COMPASS_STEP;
        if (same_text(text, compass[i].word) || same_text(text, compass[i].hyphenated) ||
            same_text(text, compass[i].initials))
            return true;
    }
    *facing = take_digits(&text);
    return !*text && *facing >= 0 && *facing < FULL_TURN;
}

void plane_write_facing(const void *setup, int32_t facing, char text[COORDINATE_SIZE])
{
    (void)setup;
    if (facing % COMPASS_STEP == 0)
        snprintf(text, COORDINATE_SIZE, "%s", compass[plane_normal(facing) / COMPASS_STEP].word);
    else
        snprintf(text, COORDINATE_SIZE, "%d", facing);
}

int plane_nearest_compass(int facing)
{
    return plane_normal(facing + COMPASS_STEP / 2) / COMPASS_STEP * COMPASS_STEP;
}

const char *plane_compass(int facing)
{
    return compass[plane_nearest_compass(facing) / COMPASS_STEP].capitals;
}
