/* A map of any kind: its places, the paths between them, and its scenery. */
#ifndef PBEM_BOARD_H
#define PBEM_BOARD_H

#include <stdint.h>

#include "pbem/core/base/numbers.h"
#include "pbem/core/base/text.h"

/* Room for any coordinate as text, with its final zero. */
enum { COORDINATE_SIZE = 32 };

/* x runs east and y south. A graph has its scenario's own units, and a plane has yards.
 * On hexes and squares x is the column and y the row, counted from 0. */
struct point {
    int32_t x;
    int32_t y;
};

enum board_kind { BOARD_NONE, BOARD_GRAPH, BOARD_HEX, BOARD_SQUARE, BOARD_PLANE };

/* A box, a hex, a square, or a named spot on a plane. */
struct place {
    const char *name;    /* what orders and events call it: "Liège", "0412", "K14" */
    const char *label;   /* a name to print on the map where `name` is a coordinate, or NULL */
    const char *terrain; /* "clear", "city", "fort", "fortress", "forest", "woods", "rough", "hill", ... */
    const char *region;  /* its country, or NULL */
    struct point at;
    bool objective;
};

/* A path between two places of a graph. */
struct link {
    int from;
    int to;
    int cost;
};

/* Scenery: a line ("river", "road", "major road", "border", "victory line"), an area ("woods", "hill",
 * "sea", "village") or, with one point, a spot ("ford", "label"). */
struct feature {
    const char *kind;
    const char *label; /* or NULL */
    bool area;
    bool between; /* a line on hexes or squares that runs along the edge between each point and the next */
    LIST(struct point) points;
};

/* The part that never changes. A ruleset builds it once, when it loads its scenario. */
struct board {
    enum board_kind kind;
    struct point size;
    bool pointy_top; /* hexes lie in rows, with a corner at the top; otherwise in columns */
    bool
        shift_even; /* columns (or rows) 0, 2, 4 lie half a hex lower (or further right); otherwise the odd */
    int grid;       /* plane: the side of a lettered and numbered grid square, A1 at the top left */
    const struct hex_grid *hexes; /* hexes: how they are named */
    LIST(struct place) places;
    LIST(struct link) links;
    LIST(struct feature) features;
    struct scan *scan; /* the author's own picture of it (scan.h), or NULL; no concern of the rules */
};

#endif
