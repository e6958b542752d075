/* A grid of squares. Columns are lettered A to Z, AA, AB... from the west, and rows are numbered from 1 in
 * the north, so K14 is x 10, y 13. A square's index is its place in `struct board`, row by row. */
#ifndef PBEM_SQUARE_H
#define PBEM_SQUARE_H

#include <stdlib.h>

#include "pbem/core/geometry/board.h"

enum { SQUARE_MAX_SIDE = 99, SQUARE_MAX_COUNT = SQUARE_MAX_SIDE * SQUARE_MAX_SIDE, SQUARE_BARRED = 1 << 14 };

/* ---- Coordinates ---- */

static inline bool square_exists(struct point size, struct point square)
{
    return square.x >= 0 && square.x < size.x && square.y >= 0 && square.y < size.y;
}

static inline bool square_same(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int square_index(struct point size, struct point square)
{
    return square.y * size.x + square.x;
}

static inline struct point square_at(struct point size, int index)
{
    return (struct point){index % size.x, index / size.x};
}

/* Reads "k14" or "AB30". False for anything else, and for a square that a grid of this size lacks. */
bool square_read(struct point size, const char *text, struct point *square);

struct square_name {
    char text[COORDINATE_SIZE];
};

/* "K14", and "K" for its column. Neither coordinate may be negative. */
struct square_name square_name(struct point square);
struct square_name square_column_name(int x);
/* Squares in few words, each once, with runs along a row or a column joined: "J14-N14, L16". */
const char *square_list(struct arena *arena, const struct point *squares, int count);

/* ---- Facing and distance ---- */

enum facing { NORTH, EAST, SOUTH, WEST, FACING_COUNT };

/* "north" and so on, by facing; the list ends with NULL. */
extern const char *const facing_names[FACING_COUNT + 1];

static inline enum facing facing_turned(enum facing facing, int right_angles)
{
    return (enum facing)((unsigned)((int)facing + right_angles) % FACING_COUNT);
}

/* The square `count` steps that way, which may be off the grid. One step gives a neighbour. */
static inline struct point square_step(struct point from, enum facing way, int count)
{
    return (struct point){from.x + ((way == EAST) - (way == WEST)) * count,
                          from.y + ((way == SOUTH) - (way == NORTH)) * count};
}

/* How far `to` lies in front of `from`; negative if it is behind. */
static inline int square_ahead(struct point from, enum facing way, struct point to)
{
    const struct point step = square_step((struct point){0, 0}, way, 1);
    return (to.x - from.x) * step.x + (to.y - from.y) * step.y;
}

/* The distance in steps across edges. */
static inline int square_steps(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The distance where a diagonal step counts as one. */
static inline int square_range(struct point a, struct point b)
{
    return abs(a.x - b.x) > abs(a.y - b.y) ? abs(a.x - b.x) : abs(a.y - b.y);
}

/* Whether `to` is within 45 degrees of straight ahead. A diagonal is in both of the arcs that it parts. */
static inline bool square_in_arc(struct point from, enum facing way, struct point to)
{
    return !square_same(from, to) && square_ahead(from, way, to) == square_range(from, to);
}

/* A facing that has `to` in its arc: `preferred` if it does, or if the squares are the same. */
enum facing square_facing_toward(struct point from, struct point to, enum facing preferred);

/* ---- Lines and ways ---- */

typedef bool square_test(const void *context, struct point square);

/* Whether the line from centre to centre crosses no square that `blocks`, its ends apart. Where it runs
 * through a corner it is stopped only if the squares on both hands block. The same in both directions. */
bool square_line_is_clear(struct point from, struct point to, square_test *blocks, const void *context);

/* The square that `suits` and is the fewest steps from `centre`, which may be off the grid. Of equals, the
 * one that lies furthest toward `lean`. False if none suits within `most_steps`. */
bool square_find_nearest(struct point size, struct point centre, enum facing lean, int most_steps,
                         square_test *suits, const void *context, struct point *found);

struct square_search {
    struct point size;
    struct point start;
    int limit; /* the most that a way may cost; below SQUARE_BARRED */
    /* What it costs to enter a square across an edge: 1 or more, or SQUARE_BARRED. */
    int (*cost)(const void *context, struct point square);
    const void *context;
};

/* The cheapest ways from one square. Searches allocate nothing. */
struct square_ways {
    struct point size;
    int count;
    int16_t reached[SQUARE_MAX_COUNT]; /* indexes: the start, and then the others from the cheapest on */
    int16_t costs[SQUARE_MAX_COUNT];   /* read these through square_cost_to */
};

void square_explore(const struct square_search *search, struct square_ways *ways);
/* SQUARE_BARRED for a square that was not reached, or is off the grid. */
int square_cost_to(const struct square_ways *ways, struct point square);

#endif
