/* Which of some unplayed orders give way to new lines. */
#ifndef PBEM_WORDING_RIVALS_H
#define PBEM_WORDING_RIVALS_H

#include "outlook.h"
#include "pbem/core/wording/amending.h"

/* A line, and the orders that it gives among those around it. */
struct part {
    const char *text;
    bool refused;
    struct orders orders;
    struct value_list held;        /* the units that a new line tells to stay */
    bool says_only;                /* "with Foy alone" */
    const struct part *supplanter; /* the new line that takes the place of all of an old one, or NULL */
};

struct parts {
    struct part *items;
    int count;
    int capacity;
};

struct sides {
    struct arena *arena;
    const struct game *game;
    int seat;
    struct outlook *outlook; /* before any line */
    struct parts old;
    struct parts new;
    bool says_instead;
    bool has_refused;
    bool has_a_good_deed;
    int last_deed; /* the last old line that does something, or is refused */
};

/* Which of a unit's old orders a new one takes the place of. */
enum rivalry { RIVALRY_NONE, RIVALRY_OF_KIND, RIVALRY_OF_ALL };

/* What the new lines leave of an old order. */
struct remains {
    struct order kept;
    struct order lost;
    bool is_gone;
    bool is_repeated;
    const struct part *rival; /* the first new line that takes some of it, or NULL */
};

struct sides sides_of(struct arena *arena, const struct amendment *amendment, const struct game *game,
                      int seat);
struct parts parts_of(const struct sides *sides, const struct words *lines);
struct remains remains_of(const struct sides *sides, const struct order *old, enum rivalry rivalry);
/* As against a cut, or what only ends a phase or a plan. */
bool does_something(const struct sides *sides, const struct order *order);
/* The slot of the units that act, or NONE. */
int actor_slot(const struct sides *sides, const struct order *order);

/* ---- withdrawals.c ---- */

/* The same change, once the lines that take back some of its draft have done so and gone. */
struct amendment without_withdrawals(struct arena *arena, const struct amendment *amendment,
                                     const struct game *game, int seat, struct words *left_out);

#endif
