/* The board as one viewer sees it, in terms that need no knowledge of a ruleset.
 * Reports, pictures and a log's assertions are made from this alone. */
#ifndef PBEM_VIEW_H
#define PBEM_VIEW_H

#include "pbem/core/play/effects.h"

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
    struct words column_names; /* hexes: the two parts of their names, from the left and from the top */
    struct words row_names;
    bool row_first;
    LIST(struct place) places;
    LIST(struct link) links;
    LIST(struct feature) features;
    struct scan *scan; /* the author's own picture of it (scan.h), or NULL; no concern of the rules */
};

/* A named value. Scripts and logs rely on the keys, which they get in lower case. */
struct detail {
    const char *key;
    const char *value;
};

struct details {
    struct detail *items;
    int count;
    int capacity;
};

struct piece {
    const char *name;   /* what orders call it: short, and unique in the view */
    const char *label;  /* its name in full */
    const char *group;  /* its army, division or command, or NULL */
    const char *symbol; /* "infantry", "cavalry", "artillery", "armour", "light", "general", "fort",
                           "militia", "fighter", "bomber", "marker", "unknown" */
    const char *values; /* as printed on the counter: "4+", "5-4-6" */
    int seat;           /* or NONE */
    const char *where;  /* a place's name, coordinates, or a word such as "eliminated" or "waiting" */
    bool on_board;
    int place;                /* an index into the board's places, or NONE off the board and on a plane */
    struct point at;          /* its place's position, or its centre on a plane */
    struct point size;        /* plane: width and depth */
    LIST(struct point) cells; /* a unit that covers several squares: one for each stand */
    int facing;               /* degrees clockwise from north, or NONE */
    int strength;             /* the steps, elements or stands that it has left ... */
    int full_strength;        /* ... and had at first; both 0 where that is hidden or means nothing */
    const char *status;       /* "reduced", "spent", "square", "besieged", ..., or NULL */
    struct details details;
};

struct view {
    struct arena *arena;
    int viewer;
    bool brief; /* only the turn, date, phase and scores are wanted, so a ruleset may leave out the rest */
    const struct board *board;
    int turn;
    int last_turn;
    const char *date; /* the turn in the game's own time, or NULL */
    const char *phase;
    LIST(struct piece) pieces;
    struct details tracks; /* what is not on the map: the cup, events in hand, losses, the score */
    int scores[MAX_SEATS]; /* by seat, where the game counts points */
};

/* Adds a piece that is off the board, with no facing. The result lasts until the next is added. */
struct piece *view_add_piece(struct view *view, const char *name, int seat);
/* Puts a piece in one of the board's places. */
void view_place_piece(const struct view *view, struct piece *piece, int place);
/* A track that lists these words, or says "none". */
void view_add_list(struct view *view, const char *key, const struct words *words);
void view_add_detail(struct view *view, struct details *details, const char *key, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
