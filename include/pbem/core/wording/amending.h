/* Putting a few new lines among orders that were not played, so that their writer need not type all again. */
#ifndef PBEM_AMENDING_H
#define PBEM_AMENDING_H

#include "pbem/core/orders/orders.h"

struct draft_line {
    const char *text;
    bool refused;
};

struct draft_lines {
    struct draft_line *items;
    int count;
    int capacity;
};

/* A line that makes no order, cut at its commas into what reads as orders and what does not. */
struct draft_lines draft_of_unread(struct arena *arena, const struct scenario *scenario, int seat,
                                   const char *text);

struct amendment {
    struct draft_lines draft;
    struct words lines;
    bool may_cure; /* the refused lines stay if these make them legal */
    bool adds;     /* they stay too if nothing is legal, to be mended later */
};

struct amended {
    struct words lines;
    struct words left_out;
};

enum extent {
    EXTENT_PART,
    EXTENT_PART_AGAIN, /* the lines repeat one of the good orders */
    /* The lines have something in the place of every good order, or repeat one and have something for half.
     */
    EXTENT_WHOLE,
    EXTENT_GRAVE, /* the old or the new resign or agree, which goes with nothing else */
};

enum extent amendment_extent(const struct amendment *amendment, const struct game *game, int seat);

/* If just one line was refused, and it is a move: the names of its units. Else NULL. */
const char *draft_refused_mover(struct arena *arena, const struct draft_lines *draft, const struct game *game,
                                int seat);

/* A new line takes the place of an order of its kind for the same unit, or else of a refused line. Of the few
 * ways to do that, this is the first that the rules accept, or else the plainest. */
struct amended amendment_apply(struct arena *arena, const struct amendment *amendment,
                               const struct game *game, int seat);

#endif
