/* Many games between bots, on several threads. */
#ifndef PBEM_SIMULATE_H
#define PBEM_SIMULATE_H

#include "pbem/core/play/game.h"

enum { MAX_EVENT_TYPES = 128, MAX_THREADS = 256 };

struct simulation {
    const struct scenario *scenario;
    int games;
    uint64_t seed;
    int threads;
    int host;                                /* the seat that the host plays, or NONE */
    unsigned strong;                         /* VIEWER of each seat that the strong bot plays */
    unsigned idle;                           /* and of each that does as little as the rules allow */
    const struct order *standing[MAX_SEATS]; /* a standing order that a seat starts with, or NULL */
    bool ask_everything;
    bool count_events;
    /* Called on the caller's thread now and then; false stops the run. May be NULL. */
    bool (*progress)(long done, long total);
};

struct tally {
    long games;
    long finished;
    long wins[MAX_SEATS];
    long draws;
    long orders;
    long submissions;
    long events[MAX_EVENT_TYPES];
    /* The strong bot's turns, each of which is all its files until another seat writes. In microseconds. */
    long thoughts;
    int64_t thinking;
    int64_t longest_thought;
};

/* Each game has dice of its own, so the tally is the same for any number of threads. */
struct tally simulate(const struct simulation *simulation);

#endif
