/* What the strong bot (core/strong) knows of a game beyond its rules. None of it bears on an outcome, so it
 * changes with no new revision. It is as pure as the rules, and is called from several threads at once. */
#ifndef PBEM_THINKER_H
#define PBEM_THINKER_H

#include "pbem/core/base/random.h"
#include "pbem/core/play/decision.h"

enum { BEST_APPRAISAL = 1000 };

/* An appraisal that grows with a lead, and is half the best for one of `doubt`. */
static inline int appraisal_of_lead(int64_t lead, int doubt)
{
    return (int)(BEST_APPRAISAL * lead / (doubt + (lead < 0 ? -lead : lead)));
}

/* How hard to think about one file. */
struct effort {
    int playouts;    /* in all; with 0 the quick bot's file is taken */
    int generations; /* the first tries fresh files, and each later one variations on the best so far */
    int horizon;     /* a playout stops after this many ticks; with 0, at the end of the game */
    int manner;      /* whose file is taken unless another proves better */
    int margin;      /* by how much, on average, in appraisal */
};

struct thinker {
    /* Gets the seat's stand-in. */
    struct effort (*effort)(const struct position *position, int seat);
    /* A count that never falls, such as of the seats' turns so far. NULL if no effort has a horizon. */
    int (*ticks)(const struct position *position);
    /* How well a position stands for a seat, from -BEST_APPRAISAL to BEST_APPRAISAL. Where the game is over,
     * the margin: the result is added to it. NULL compares the strength that each seat has left. */
    int (*appraise)(const struct position *position, int seat);

    /* Other ways to play than the quick bot's, such as to hold or to rush, numbered from 1. `play` has the
     * contract of the ruleset's `bot`. */
    int manners;
    void (*play)(const struct position *position, const struct decision *decision, int manner,
                 struct random *random, struct order *order);

    /* VERB_BIT of the verbs whose orders may be made up at random from the legal choices. */
    uint64_t free_verbs;
};

#endif
