/* Shares numbered jobs among threads. */
#ifndef PBEM_POOL_H
#define PBEM_POOL_H

#include "pbem/core/strong/strong.h"
#include "pbem/documents/odds/simulate.h"

struct pool {
    int jobs;
    int batch; /* the jobs that a thread takes at a time */
    int threads;
    /* Does the jobs from `first` up to `end`, on thread number `thread`. */
    void (*work)(void *context, int thread, int first, int end);
    void *context;
    bool (*progress)(long done, long total);
};

void pool_run(const struct pool *pool);

/* For the strong bot. With 0 threads, it has one for each core. */
struct crew pool_crew(int threads);

#endif
