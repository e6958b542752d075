/* A small seeded generator for bots, practice dice and tests. Real dice never come from it. */
#ifndef PBEM_RANDOM_H
#define PBEM_RANDOM_H

#include <stdint.h>

struct random {
    uint64_t state;
};

/* Different streams of one seed are unrelated. */
struct random random_start(uint64_t seed, uint64_t stream);
/* A number from 0 to `bound` - 1. */
int random_below(struct random *random, int bound);

#endif
