/* What the strong bot knows of this game. A game is short, so every playout goes to its end. */
#include "rules.h"

/* A good set-up is many small changes away from a fresh one, and shows in few playouts. The other questions
 * have few answers, which are close. */
static struct effort effort(const struct position *position, int seat)
{
    (void)seat;
    switch (state_of(position)->phase) {
    case PHASE_SETUP:
        return (struct effort){.playouts = 4800, .generations = 20};
    case PHASE_INVASION:
        return (struct effort){.playouts = 5000, .generations = 3};
    case PHASE_BATTLE:
        return (struct effort){.playouts = 200, .generations = 1};
    default:
        return (struct effort){.playouts = 4000, .generations = 2};
    }
}

/* 1.3: only the objectives count. A near miss tells plans apart where none of them wins often. */
static int appraise(const struct position *position, int seat)
{
    enum { WIDEST_MARGIN = BEST_APPRAISAL / 4, HALF_LOST = 4 /* steps */ };
    const struct setup *setup = setup_of(position);
    int grip = 0;
    for (const int *hex = setup->objectives; hex < setup->objectives + setup->objective_count; hex++) {
        const int steps = b40_total_steps(position, b40_stack(position, BELGIAN, *hex));
        grip += b40_is_taken(position, *hex) ? -WIDEST_MARGIN : WIDEST_MARGIN * steps / (steps + HALF_LOST);
    }
    return (seat == BELGIAN ? grip : -grip) / setup->objective_count;
}

/* Each row is a manner for either seat. */
static const struct style styles[] = {
    {.daring = 60, .posture = POSTURE_SCREEN, .garrison = 3, .shifts = 2, .hunts = true},
    {.daring = 30, .one_wing = true, .posture = POSTURE_RING, .garrison = 2, .hunts = true},
    {.daring = 40, .favourite = 1, .posture = POSTURE_SCREEN, .garrison = 2, .shifts = 3, .hunts = true},
    {.daring = 40, .favourite = 2, .posture = POSTURE_SCREEN, .garrison = 2, .shifts = 6, .hunts = true},
    {.infantry = INFANTRY_ADVANCES, .posture = POSTURE_SCREEN, .garrison = 2, .stays_put = true},
    {.daring = 60,
     .infantry = INFANTRY_WAITS,
     .posture = POSTURE_PRINTED,
     .garrison = 3,
     .shifts = 6,
     .hunts = true},
    {.daring = 200, .posture = POSTURE_PRINTED, .garrison = 2, .shifts = 8, .hunts = true},
};

static void play(const struct position *position, const struct decision *decision, int manner,
                 struct random *random, struct order *order)
{
    b40_play(position, decision, &styles[manner - 1], random, order);
}

const struct thinker b40_thinker = {
    .effort = effort,
    .appraise = appraise,
    .manners = COUNT_OF(styles),
    .play = play,
    .free_verbs = UINT64_MAX,
};
