/* The board as one viewer sees it, in terms that need no knowledge of a ruleset.
 * Reports, pictures and a log's assertions are made from this alone. */
#ifndef PBEM_VIEW_H
#define PBEM_VIEW_H

#include "pbem/core/geometry/board.h"
#include "pbem/core/play/effects.h"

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
