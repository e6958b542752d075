/* What the strong bot knows of this game. */
#include "rules.h"

static struct effort effort(const struct position *position, int seat)
{
    (void)position;
    (void)seat;
    return (struct effort){.playouts = 0, .generations = 1};
}

const struct thinker ot_thinker = {.effort = effort, .free_verbs = 0};
