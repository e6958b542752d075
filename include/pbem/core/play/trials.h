/* What a judged file would set off, counted over many trials with practice dice. */
#ifndef PBEM_TRIALS_H
#define PBEM_TRIALS_H

#include "pbem/core/play/game.h"

struct trials {
    const struct game *start; /* the seat's stand-in at the file's first die, with no plans */
    int seat;
    uint64_t seed;
};

struct battle_count {
    struct battle_result key; /* with the number of earlier battles in its place for a winner */
    int rank;                 /* the earliest that it came in any trial */
    long fought;
    long won;
};

struct outcomes {
    struct arena arena; /* for its owner to free */
    long trials;
    long lost[MAX_SEATS];
    long lost_squared[MAX_SEATS];
    long wins[MAX_SEATS];
    int line_count;     /* of the seat's waiting lines */
    long *first_lapses; /* by those lines */
    LIST(struct battle_count) battles;
    char apart[64]; /* keeps two threads' outcomes out of one cache line */
};

/* `judgement` is of a file that would be accepted. */
struct trials trials_of(struct arena *arena, const struct judgement *judgement, int seat, uint64_t seed);
/* Readies outcomes that are zeroed. */
void outcomes_start(struct outcomes *outcomes, const struct trials *trials);
/* Plays the trials from number `first` up to `end`. Each has its own dice, so they may be shared out in any
 * way. */
void trials_run(const struct trials *trials, int first, int end, struct outcomes *outcomes);
void outcomes_add(struct outcomes *sum, const struct outcomes *part);
/* Puts the battles in the order that they were fought. */
void outcomes_sort_battles(struct outcomes *outcomes);

#endif
