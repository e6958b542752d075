/* Orders by pointing: some units are picked, and then a place or a piece. Nothing here knows a ruleset. The
 * verbs' patterns tell which slot is which, and their offers and checks say what is legal. */
#ifndef PBEM_PAGE_GESTURES_H
#define PBEM_PAGE_GESTURES_H

#include "pbem/core/wording/shapes.h"
#include "stages.h"

/* The picked units, at a stage that has a question. */
struct hand {
    struct arena *arena;
    struct stage *stage;
    int seat;
    struct words units; /* by their names in the view */
};

/* ---- hand.c ---- */

/* A verb that the decision takes, with the picked units in the slot of those who act. */
struct deed {
    struct shape shape;
    struct order order;
    bool rare; /* the form leaves it out */
};

struct deeds {
    struct deed *items;
    int count;
    int capacity;
};

/* In the order of the ruleset's table. They need not be legal. */
struct deeds deeds_of(const struct hand *hand);
struct trial trial_of(const struct hand *hand, const struct order *order);
/* The value of a noun that has just this name, or NONE. */
int32_t value_named(const struct hand *hand, int noun, const char *name);
/* NULL if the view has none of this name. */
const struct piece *piece_named(const struct view *view, const char *name);
/* The seat's pieces that can be given some order now. */
struct words pieces_to_order(struct arena *arena, struct stage *stage, int seat);
/* The starts of the orders that open with the picked units, such as "form II, III". */
struct words order_starts(const struct hand *hand);

/* ---- aiming.c ---- */

struct goals {
    struct words places; /* none on a plane */
    struct words pieces;
};

/* What the picked units can be sent to or against, where the order gets them all the way. */
struct goals goals_of(const struct hand *hand);

struct target {
    struct point at;   /* a place's, or any point of a plane */
    const char *piece; /* that was pointed at, or NULL */
};

struct aimed_order {
    const char *line;
    bool arrives; /* if not, it only goes toward the target */
    int rank;
    const struct position *after;
};

struct aimed_orders {
    struct aimed_order *items;
    int count;
    int capacity;
};

/* The orders that may be meant, the likeliest first. If none arrives, the reason is reported. */
struct aimed_orders orders_aimed_at(const struct hand *hand, struct target target,
                                    struct diagnostics *why_not);
/* On a plane: the furthest point that the units can move to on this bearing. False if they cannot move. */
bool furthest_point(const struct hand *hand, int bearing, struct point *point);

/* ---- turning.c ---- */

struct turning {
    const char *line; /* NULL if they cannot be turned */
    bool amends;      /* it takes the place of the last line */
};

/* On a plane: the order that leaves the units facing so many degrees. Where the last line has just moved or
 * turned them, it is that line, changed. */
struct turning order_to_turn(const struct hand *hand, const struct stages *stages, int degrees,
                             struct diagnostics *why_not);

#endif
