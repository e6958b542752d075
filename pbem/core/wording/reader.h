/* A block while it is being read. */
#ifndef PBEM_WORDING_READER_H
#define PBEM_WORDING_READER_H

#include "clause.h"

/* The file's own lines, or a plan's. */
struct scope {
    struct outlook outlook;
    const struct game *start;   /* where the decision began, or NULL */
    const struct game *opening; /* where the first began, or NULL */
    int pause; /* the place among the orders of a `done` that may yet be taken out, or NONE */
    enum pause kind_of_pause;
    int short_loss; /* the place of losses that are too few so far, or NONE */
    int open_ifs;
    bool has_holds;
    bool is_under_other_phase; /* the next order, by its heading */
    bool has_ended_moving;     /* with its last order */
};

struct reader {
    struct arena *arena; /* for the scopes */
    struct diagnostics *diagnostics;
    struct orders *orders;
    int seen; /* how many of them have been followed */
    /* Units that a group took in, and that a later line holds, or gives an order which they can then not
     * have. */
    struct value_list exceptions;
    bool is_worded; /* some line has not kept to the patterns */
    bool has_supplied_pass;
    bool has_ended_turn;         /* by passing more phases than were written */
    const struct clause *clause; /* in hand, or NULL for a line in its pattern's spelling */
    struct span lone_exception;  /* of words such as "everyone holds except II", or none */
    int worded_end;              /* the last line whose words end a phase, or 0 */
    int pattern_end;             /* the last line that ends one in the rules' spelling, or 0 */
    struct scope file;
    struct scope plan;
    struct scope *scope;
};

struct scope scope_start(struct arena *arena, struct game *stand_in, int seat);
/* Follows the orders that have been added since the last call. */
void reader_catch_up(struct reader *reader);
void reader_add(struct reader *reader, const struct clause *clause);
/* Puts an order, and each of its terms, where these words are. */
void place_order(struct order *order, struct span span);
void reader_refuse(struct reader *reader, struct span span, const char *message, const char *help);
/* Settles what only the end of the block can tell. */
void reader_finish(struct reader *reader);
/* Refuses a line if, after it, a unit is both to hold and to move. */
void reader_check_holds(struct reader *reader, struct span span);

/* ---- sequence.c ---- */

/* Reports what is wrong with the next order that is to be followed. */
void check_sequence(const struct reader *reader, const struct order *order);
/* Refuses words that hold a unit which an attack above is to advance. */
void check_held_units(struct reader *reader, const struct clause *clause);
/* "S1 attacks 0803, S5 too" is one attack, though the dice of the first order alone would fall at once. False
 * unless the next order has been made part of an earlier one. */
bool join_attack(struct reader *reader);

#endif
