/* What the strong bot knows of this game. */
#include "bots.h"

/* A melee is all or nothing, so playouts differ widely, and another file must prove clearly better. */
static struct effort effort(const struct position *position, int seat)
{
    (void)seat;
    const int manner = setup_of(position)->objective_count ? BOLD : STEADY;
    return (struct effort){.playouts = 640, .generations = 2, .horizon = 3, .manner = manner, .margin = 70};
}

static int half_bounds(const struct position *position)
{
    return 2 * state_of(position)->bound + (state_of(position)->active != setup_of(position)->first_seat);
}

/* 7.1. A lead counts for more as the game nears its end, by time or by losses. */
static int appraise(const struct position *position, int seat)
{
    enum { TENTHS = 10, LEAST_DOUBT = 60 };
    const struct setup *setup = setup_of(position);
    const int lead = TENTHS * tc_lead(position, seat) / (setup->stands[FRENCH] * setup->stands[ALLIED]);
    const int doubt =
        LEAST_DOUBT + 2 * LEAST_DOUBT * (setup->bounds - state_of(position)->bound) / setup->bounds;
    return appraisal_of_lead(lead, doubt);
}

const struct thinker tc_thinker = {
    .effort = effort,
    .ticks = half_bounds,
    .appraise = appraise,
    .manners = MANNER_COUNT,
    .play = tc_play,
    .free_verbs = VERB_BIT(ORDER_MOVE_TO) | VERB_BIT(ORDER_FIRE) | VERB_BIT(ORDER_CHARGE),
};
