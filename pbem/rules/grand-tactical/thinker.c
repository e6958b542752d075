/* What the strong bot knows of this game. */
#include "rules.h"

static struct effort effort(const struct position *position, int seat)
{
    (void)position;
    (void)seat;
    return (struct effort){.playouts = 160, .generations = 1};
}

const struct thinker gt_thinker = {.effort = effort, .free_verbs = UINT64_MAX};
