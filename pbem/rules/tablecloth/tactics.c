/* The strong bot's manners: each brigade weighs every stance that it can reach, by the fire and the charges
 * that it would give and take there. */
#include "bots.h"

#include <limits.h>

enum role { FOOT, HORSE, GUNS, ROLE_COUNT };

/* What each thing is worth to a manner, on the scale of prospects.c. */
struct manner {
    int approach[ROLE_COUNT]; /* a square nearer to the enemy */
    int caution;              /* being out of reach of any charge */
    int appetite;             /* a charge, beyond its odds */
};

/* The steady manner's numbers, and those below, were fitted to games against the quick bot. The next hangs
 * back and leaves it to the guns, and the last presses on. */
static const struct manner MANNERS[MANNER_COUNT] = {
    {{4, 0, 6}, 55, -50}, {{0, 0, 6}, 70, -70}, {{7, 4, 6}, 10, 0}};

enum {
    WHIM = 4,
    FACING_THE_ENEMY = 30,
    BLINDED = -8,
    SLOW_TO_FIRE = -15, /* a column of infantry or guns */
    WEIGHT_OF_FIRE = 3,
    WEIGHT_OF_FIRE_TAKEN = 4,
    WEIGHT_OF_CHARGE = 2,
    MOST_LEAD = 6,
    PERCENT = 100,
};

struct weighing {
    const struct manner *manner;
    struct outlook outlook;
    struct point mark; /* the nearest enemy */
    int lead;          /* in stands lost; a side that leads need not close */
    struct random *random;
    struct stance best;
    int best_worth;
};

/* Fire is exchanged in both halves of the bound, though the enemy may move first in his. */
static int worth_of(const struct weighing *weighing, const struct stance *stance)
{
    const struct position *position = weighing->outlook.position;
    const struct manner *manner = weighing->manner;
    const int unit = weighing->outlook.unit;
    const struct prospects prospects = tc_prospects(&weighing->outlook, stance);
    const enum arm arm = printed(position, unit)->arm;
    const enum role role = arm == ARTILLERY ? GUNS : arm == CAVALRY ? HORSE : FOOT;
    const int charge = prospects.charge == NO_CHARGE ? 0 : greater(prospects.charge + manner->appetite, 0);
    const int danger = prospects.threatened ? manner->caution + prospects.danger : 0;
    const int gain =
        square_steps(guide_of(position, unit), weighing->mark) - square_steps(stance->guide, weighing->mark);
    const int approach = manner->approach[role] - weighing->lead * 3 / 4;
    const bool faces = square_in_arc(stance->guide, (enum facing)stance->facing, weighing->mark);
    return WEIGHT_OF_FIRE * prospects.fire - WEIGHT_OF_FIRE_TAKEN * prospects.fire_taken +
           WEIGHT_OF_CHARGE * charge - (charge ? danger / 2 : danger) +
           (prospects.fire ? 0 : approach * gain) + (faces ? FACING_THE_ENEMY : 0) +
           (ground_at(position, stance->guide)->screens ? BLINDED : 0) +
           (stance->formation == COLUMN && role != HORSE ? SLOW_TO_FIRE : 0);
}

static void weigh_ends(struct weighing *weighing, enum facing facing, int32_t formation)
{
    const struct position *position = weighing->outlook.position;
    const int unit = weighing->outlook.unit;
    struct stance stance = {guide_of(position, unit), (int32_t)facing, formation};
    struct march march;
    tc_survey(position, unit, &stance, movement_left(position, unit), &march);
    for (int i = 0; i < march.ways.count; i++) {
        stance.guide = square_at(march.ways.size, march.ways.reached[i]);
        if (!tc_may_end(&march, stance.guide))
            continue;
        const int worth = worth_of(weighing, &stance) + random_below(weighing->random, WHIM);
        if (worth > weighing->best_worth) {
            weighing->best = stance;
            weighing->best_worth = worth;
        }
    }
}

struct stance tc_best_stance(const struct position *position, int unit, int enemy, int manner,
                             struct random *random)
{
    const struct stance *present = &now(position, unit)->stance;
    struct weighing weighing = {.manner = &MANNERS[manner - 1],
                                .mark = guide_of(position, enemy),
                                .random = random,
                                .best = *present};
    const int seat = seat_of(position, unit);
    weighing.lead = clamped(tc_lead(position, seat) / (PERCENT * setup_of(position)->stands[seat]),
                            -MOST_LEAD, MOST_LEAD);
    tc_look_round(position, unit, &weighing.outlook);
    weighing.best_worth = worth_of(&weighing, present) + WHIM;
    const enum facing toward = square_facing_toward(present->guide, weighing.mark, facing_of(position, unit));
    for (enum facing facing = NORTH; facing <= WEST; facing++) {
        if (weighing.outlook.count || facing == toward || facing == facing_of(position, unit))
            weigh_ends(&weighing, facing, LINE);
        if (weighing.outlook.count)
            weigh_ends(&weighing, facing, COLUMN);
    }
    return weighing.best;
}

int tc_appetite(int manner)
{
    return manner ? MANNERS[manner - 1].appetite : 0;
}
