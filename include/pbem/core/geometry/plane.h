/* A plane in whole yards and whole degrees. x runs east and y south; bearings run clockwise from north.
 *
 * All arithmetic is in integers, so every machine gets the same answers. Results are rounded to the
 * nearest yard or degree. Nothing overflows while coordinates and sizes stay within twice PLANE_LIMIT. */
#ifndef PBEM_PLANE_H
#define PBEM_PLANE_H

#include "pbem/core/geometry/board.h"

enum { PLANE_LIMIT = 30000, FULL_TURN = 360, HALF_TURN = 180, RIGHT_ANGLE = 90 };

/* ---- Points and bearings ---- */

/* Where a point lies for somebody who faces a certain way. */
struct offset {
    int right;
    int ahead;
};

bool plane_same(struct point a, struct point b);
int plane_distance(struct point a, struct point b);
/* Exact, and cheaper than measuring. */
bool plane_within(struct point a, struct point b, int range);
/* From 0 to 359; 0 if the points are the same. */
int plane_bearing(struct point from, struct point to);
/* Any number of degrees as a bearing from 0 to 359. */
int plane_normal(int degrees);
/* The smaller angle between two bearings, from 0 to 180. */
int plane_angle(int a, int b);
struct point plane_shift(struct point from, int facing, struct offset offset);
/* The reverse of plane_shift. */
struct offset plane_offset(struct point from, int facing, struct point to);

/* ---- Straight ways ---- */

/* The point `distance` along the way from `from` to `to`, and no further than either end. */
struct point plane_along(struct point from, struct point to, int distance);
/* The point of the way that is nearest to `point`. */
struct point plane_nearest(struct point from, struct point to, struct point point);
/* How far along the way it meets the segment from `a` to `b`, or NONE. Parallels never meet. */
int plane_crossing(struct point from, struct point to, struct point a, struct point b);

/* ---- Rectangles ---- */

/* `width` runs along its front, and `depth` from front to rear. With both 0 it is a point. */
struct rectangle {
    struct point centre;
    int facing;
    int width;
    int depth;
};

/* Whether they share some ground. Rectangles that only meet at an edge do not. */
bool plane_overlap(const struct rectangle *a, const struct rectangle *b);
/* Whether no gap wider than `slack` runs between them, along an edge of either. */
bool plane_touch(const struct rectangle *a, const struct rectangle *b, int slack);
/* How far `mover` can slide, without turning, toward `to` before it overlaps `obstacle`; NONE if it never
 * does. */
int plane_sweep(const struct rectangle *mover, struct point to, const struct rectangle *obstacle);

/* ---- Lines and polygons ---- */

/* A line through its points, or the polygon that they enclose. It borrows the points. */
struct outline {
    const struct point *points;
    int count;
    struct point least; /* the corners of the box around it */
    struct point most;
};

/* `count` is at least 1. */
struct outline plane_outline(const struct point *points, int count);
/* False if the way certainly stays clear of the outline. */
bool plane_may_meet(const struct outline *outline, struct point from, struct point to);
bool plane_contains(const struct outline *polygon, struct point point);
/* How far along the way it first touches the polygon: 0 from inside, and NONE if it never does. */
int plane_entry(const struct outline *polygon, struct point from, struct point to);
int plane_line_distance(const struct outline *line, struct point point);
bool plane_line_cuts(const struct outline *line, const struct rectangle *rectangle);
/* For a line that runs from the north edge of a map to the south edge. */
bool plane_is_west_of(const struct outline *line, struct point point);

/* ---- Words ---- */

enum { PLANE_MOST_COLUMNS = 26 };

bool plane_on_board(const struct board *board, struct point point);
/* The point of the board that is nearest to `point`. */
struct point plane_clamp(const struct board *board, struct point point);
struct point plane_middle_of_square(const struct board *board, struct point point);
/* A point of a board as the id of a noun, and back. */
int32_t plane_id(struct point point);
struct point plane_point(int32_t id);

/* Reads "h17", which is the middle of that grid square, or "3120/7240". False if it is off the board. */
bool plane_read_point(const struct board *board, const char *text, struct point *point);
/* Writes a point so that it reads back: as a named place, else the middle of a square, else in yards. */
void plane_write_point(const struct board *board, struct point point, char text[COORDINATE_SIZE]);
/* Writes the grid square that a point of the board lies in. */
void plane_write_square(const struct board *board, struct point point, char text[COORDINATE_SIZE]);

/* Reads "northeast", "north-east", "ne" or "45". */
bool plane_read_facing(const void *setup, const char *text, int32_t *facing);
/* Writes a point of the compass where the facing is exactly one, and otherwise degrees. */
void plane_write_facing(const void *setup, int32_t facing, char text[COORDINATE_SIZE]);
/* The nearest of the eight points of the compass: as a bearing, and as "NE". */
int plane_nearest_compass(int facing);
const char *plane_compass(int facing);

#endif
