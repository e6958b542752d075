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

/* What an answer about unplayed orders says that its lines are to them. The later of these outweighs. */
enum change_kind {
    CHANGE_UNSAID,
    CHANGE_SOME,    /* "the rest as before" */
    CHANGE_INSTEAD, /* they take the place of something */
    CHANGE_ADDS,
    CHANGE_AFRESH, /* they take the place of everything */
};

struct amendment {
    struct draft_lines draft;
    struct words lines;
    enum change_kind change; /* any but the last */
};

enum repetition {
    REPEATS_NONE,
    REPEATS_SOME,
    REPEATS_MOST, /* one of the good orders at least, and there is something in the place of half of them */
};

struct amended {
    /* None if the old or the new resign, propose or agree, which goes with nothing else. */
    struct words lines;
    struct words left_out;
    /* Some old order stays that is neither a cut nor a `pass`; or one of those does, and nothing else was
     * good. */
    bool keeps_something;
    enum repetition repetition;
};

/* Whether a line may take back an order that it describes: "forget the attack on Huy", "II instead of III".
 */
bool line_withdraws(const struct scenario *scenario, int seat, const char *text);

/* A refused line, on either side of a word that means nothing. */
struct gap {
    const char *before; /* NULL if there is none */
    const char *after;
};

/* If just one line was refused, and it has just one such word. */
struct gap draft_gap(struct arena *arena, const struct draft_lines *draft, const struct scenario *scenario,
                     int seat);

/* If just one line was refused, and it is a move: the names of its units. Else NULL. */
const char *draft_refused_mover(struct arena *arena, const struct draft_lines *draft, const struct game *game,
                                int seat);

/* A new line takes the place of an order of its kind for the same unit, or else of a refused line. Of the few
 * ways to do that, this is the first that the rules accept, or else the plainest. */
struct amended amendment_apply(struct arena *arena, const struct amendment *amendment,
                               const struct game *game, int seat);

#endif
