/* Where a turn has phases, the words that lead from one to a later one. */
#ifndef PBEM_WORDING_PHASES_H
#define PBEM_WORDING_PHASES_H

#include "clause.h"

/* A later phase of the seat's own turn, and the way there. */
struct later_phase {
    struct outlook *outlook; /* NULL if there is none */
    struct clause passing;
};

/* Whether these tokens have a word of the name of the phase that the seat is in. */
bool names_the_phase_of(struct outlook *outlook, const struct sentence *sentence, int first, int end);
/* Whether these tokens are for a phase other than the seat's: by their heading, or since their units go by
 * rail, or on foot where others go by rail. */
bool is_for_another_phase(const struct clause_context *context, int first, int end);
/* That phase, if it is still to come. */
struct later_phase phase_named(const struct clause_context *context, int first, int end);
/* The phase after a seat's moves, if its last words were those or it has written none. */
struct later_phase phase_after_moves(struct outlook *outlook);
/* Whether these words speak of a train, in a game that has a phase for trains, and in another phase. */
bool misses_its_train(const struct clause_context *context, int first, int end);
/* Whether a heading starts here that has the number of a round or turn, which may not be the one at hand. */
bool is_for_another_round(const struct clause_context *context, int token);
/* Whether the words from this token on start with a heading that names a phase. */
bool has_phase_heading(struct sentence *sentence, int first);

#endif
