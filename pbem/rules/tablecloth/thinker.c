/* What the strong bot knows of this game. */
#include "rules.h"

static struct effort effort(const struct position *position, int seat)
{
    (void)position;
    (void)seat;
    return (struct effort){.playouts = 480, .generations = 3};
}

const struct thinker tc_thinker = {.effort = effort, .free_verbs = UINT64_MAX};
