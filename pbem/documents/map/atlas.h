/* What an atlas keeps, and how a board is fitted to a sheet. */
#ifndef PBEM_MAP_ATLAS_H
#define PBEM_MAP_ATLAS_H

#include "canvas.h"

enum { MARGIN = 22 }; /* around the map, for the rulers */

struct atlas {
    struct arena *arena;
    const struct scenario *scenario;
    const struct board *board;
    /* Each of these is made when it is first needed. */
    struct fonts *fonts;
    GHashTable *places;  /* by folded name and label */
    struct bytes ground; /* the top rows of the whole map's pixels, before any name or piece */
};

struct fonts *atlas_fonts(struct atlas *atlas);

/* A scale is the length on the sheet of a board's unit: a yard, a square, or from one hex to the next. */
double whole_scale(const struct board *board);
double close_scale(const struct board *board);
struct xy board_extent(const struct board *board, double scale);
/* Puts the board's top left corner at `corner`. */
struct projection board_projection(const struct board *board, double scale, struct xy corner);
bool has_cells(const struct board *board);

#endif
