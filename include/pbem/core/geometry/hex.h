/* A rectangular map of hexes. A hex is a number, row * columns + column, which is also its index among a
 * board's places. Everything is worked in integers. */
#ifndef PBEM_HEX_H
#define PBEM_HEX_H

#include "pbem/core/geometry/board.h"

enum { HEX_SIDES = 6, HEX_MAX_NUMBER = 9999, HEX_NAME_SIZE = 9 };

/* How a printed map names its hexes. Zeroed, it is column and then row, both from the top left. */
struct hex_numbering {
    bool row_first;
    enum hex_letters {
        HEX_NO_LETTERS,
        HEX_LETTERS,         /* the first of the two is A to Z, and then AA, AB */
        HEX_DOUBLED_LETTERS, /* or then AA, BB */
    } letters;
    bool leftward; /* columns count from the right */
    bool upward;   /* rows count from the bottom */
    /* On a map in columns a row number mostly zigzags across it, and on one in rows a column number down it.
     * It may keep to a straight line instead, which rises or falls to the right. */
    enum hex_slant { HEX_NO_SLANT, HEX_RISING, HEX_FALLING } slant;
};

enum { HEX_MAX_LETTERED = 104 };

struct hex_grid {
    int columns;
    int rows;
    bool pointy_top;    /* as in `struct board` */
    bool shift_even;    /* likewise: counted from 0, whatever is printed */
    struct point first; /* the lowest numbers printed, with 1 for A; none is above HEX_MAX_NUMBER */
    struct hex_numbering numbering;
};

int hex_count(const struct hex_grid *grid);
/* The hex in this column and row, counted from 0, or NONE off the map. */
int hex_at(const struct hex_grid *grid, int column, int row);
struct point hex_point(const struct hex_grid *grid, int hex);

/* ---- Coordinates ---- */

/* As in 0412, where both have two digits, or as many as the map's highest number; or with letters, D12. */
void hex_write_name(const struct hex_grid *grid, int hex, char text[HEX_NAME_SIZE]);
/* The part of that name which tells the column, or else the row, for the hex at a point. */
const char *hex_name_part(struct arena *arena, const struct hex_grid *grid, struct point at, bool of_column);
/* The numbers that those stand for, and the highest of each on the map. */
struct point hex_numbers(const struct hex_grid *grid, int hex);
struct point hex_last_numbers(const struct hex_grid *grid);
/* Reads a name, or 4.12 or 4-12 for 0412. False if it is neither, or is off the map. */
bool hex_read_name(const struct hex_grid *grid, const char *text, int32_t *hex);

/* ---- Neighbours. Sides are numbered clockwise, from north (in columns) or north-east (in rows). ---- */

/* The hex across a side, or NONE off the map. */
int hex_neighbour(const struct hex_grid *grid, int hex, int side);
int hex_distance(const struct hex_grid *grid, int a, int b);

/* ---- Facing: an hour of the clock, from 0 for north to 11. Sides and corners take turns. ---- */

enum { HEX_FACINGS = 12, HEX_FACING_DEGREES = 30 };
enum hex_aim { HEX_SIDE, HEX_CORNER };
enum hex_arc { HEX_FRONT, HEX_FLANK, HEX_REAR };

enum hex_aim hex_facing_aim(const struct hex_grid *grid, int facing);
int hex_side_facing(const struct hex_grid *grid, int side);
/* The side or corner that points most nearly at another hex; of two, the lower hour. */
int hex_facing_toward(const struct hex_grid *grid, int from, int to, enum hex_aim aim);
/* Where another hex lies, at any distance: up to 60 degrees off the facing is front, and up to 120 flank.
 * So a corner has two neighbours of each kind, and a side has three in front, two flanks and one rear. */
enum hex_arc hex_arc_of(const struct hex_grid *grid, int from, int facing, int to);

/* ---- Sight ---- */

/* Whether the line between two centres crosses no hex that `blocks`. The ends are never asked about.
 * A line that runs along a side or touches a corner is clear if it would be clear a hair to the left, or a
 * hair to the right. So if A sees B, B sees A. */
bool hex_sees(const struct hex_grid *grid, int from, int to, bool (*blocks)(const void *context, int hex),
              const void *context);

/* ---- Cheapest ways. Time and memory grow with the area reached, and not with the map. ---- */

enum { HEX_UNREACHED = 1 << 24 };

struct hex_search {
    int start;
    int limit; /* the most that a way may cost; HEX_UNREACHED for no limit */
    /* What it costs to enter a neighbour: 1 or more, or HEX_UNREACHED to bar it. NULL for 1 each. */
    int (*cost)(const void *context, int from, int to);
    /* Whether a way that enters this hex must end there. The start is never asked about. May be NULL. */
    bool (*stops)(const void *context, int hex);
    const void *context;
};

struct hex_step {
    int hex;
    int cost;     /* from the start */
    int previous; /* the hex before it on the way; NONE for the start */
};

struct hex_ways {
    LIST(struct hex_step) reached; /* the start, and then the others by cost and by number */
    int *slots;                    /* private: a hash table of places in `reached` */
    int slot_count;
};

/* Among ways of equal cost, the one whose last step leaves the cheaper hex wins, and then the lower hex. */
struct hex_ways hex_explore(struct arena *arena, const struct hex_grid *grid,
                            const struct hex_search *search);
/* Finds a cheapest way to `goal` alone, and looks at few other hexes. Of equal ways it may choose another. */
struct hex_ways hex_explore_to(struct arena *arena, const struct hex_grid *grid,
                               const struct hex_search *search, int goal);

/* Any other map whose places are numbers from 0, for the same search. */
struct network {
    const void *map;
    int sides;                                                /* the most neighbours that a place has */
    int (*neighbour)(const void *map, int place, int side);   /* or NONE */
    int (*least_cost)(const void *map, int place, int other); /* no way between them costs less */
};

/* As hex_explore_to, or with a `goal` of NONE as hex_explore. */
struct hex_ways network_explore(struct arena *arena, const struct network *network,
                                const struct hex_search *search, int goal);

/* How a hex was reached, or NULL if it was not. */
const struct hex_step *hex_reached(const struct hex_ways *ways, int hex);
/* Writes the hexes of the way to one that was reached, leaving out the start, and returns their number,
 * which is never more than the way's cost. */
int hex_way_to(const struct hex_ways *ways, int hex, int32_t *hexes);

#endif
