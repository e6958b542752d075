/* The chances of what a file would set off, from practice dice and its seat's own view. */
#ifndef PBEM_ODDS_H
#define PBEM_ODDS_H

#include "pbem/history/json/data.h"

enum { USUAL_TRIALS = 20000 };

struct odds_question {
    const struct judgement *judgement; /* of a file that would be accepted */
    int seat;
    int trials;
    uint64_t seed;
    int threads;
    bool (*progress)(long done, long total); /* as in simulate.h */
};

/* {"seat", "trials", "battles", "seats", "lines"}, as docs/reports.md gives it. It is the same for any
 * number of threads. */
json_t *odds_data(struct arena *arena, const struct odds_question *question);

#endif
