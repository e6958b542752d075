#include "pbem/core/base/random.h"

#include <assert.h>

/* SplitMix64, whose constants are those of Steele, Lea and Flood. */
static uint64_t next(struct random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30U)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27U)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31U);
}

struct random random_start(uint64_t seed, uint64_t stream)
{
    struct random random = {seed};
    random.state = next(&random) ^ stream;
    random.state = next(&random);
    return random;
}

int random_below(struct random *random, int bound)
{
    assert(bound > 0);
    return (int)(((next(random) >> 32U) * (uint64_t)bound) >> 32U);
}
