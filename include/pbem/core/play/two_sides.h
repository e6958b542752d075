/* The start of every ruleset for two seats, each of which defines its own `struct setup` and `struct state`.
 */
#ifndef PBEM_TWO_SIDES_H
#define PBEM_TWO_SIDES_H

#include "pbem/core/play/ruleset.h"

struct setup;
struct state;

static inline const struct setup *setup_of(const struct position *position)
{
    return position->setup;
}

static inline const struct state *state_of(const struct position *position)
{
    return position->state;
}

static inline struct state *edit(struct position *position)
{
    return position->state;
}

static inline int enemy_of(int seat)
{
    return 1 - seat;
}

#endif
