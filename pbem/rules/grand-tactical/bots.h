/* What the bots' files share. Worths are in hundredths of a sixth of a hit. */
#ifndef GRAND_TACTICAL_BOTS_H
#define GRAND_TACTICAL_BOTS_H

#include "rules.h"

/* What a player cares for. Where a weight is for each sixth of a hit, 100 takes it at face value. */
struct style {
    int attack;        /* each sixth by which an attack is the better */
    int daring;        /* any attack, so that it makes some at a loss */
    int kill;          /* eliminating an enemy */
    int caution;       /* each sixth of the worst attack that a hex invites */
    int crowd;         /* each sixth of the other attacks that it invites */
    int survival;      /* not being eliminated */
    int dread;         /* added to an enemy's PV for his generals and friends */
    int nearer;        /* a hex nearer its goal, while the side does not lead */
    int nearer_ahead;  /* the same while it leads */
    int urgency;       /* added to `nearer` by the last turn */
    int lure;          /* each point of an objective, as a goal, in hundredths of a hex */
    int objective;     /* each point of an objective that it holds */
    int capture;       /* each point of one that it takes */
    int assault;       /* each point of one that it attacks */
    int ground;        /* each level of height or defence */
    int alongside;     /* each friend next to it */
    int command;       /* staying within its general's range */
    int escort;        /* guns having a brigade with them */
    int field_of_fire; /* guns: each number that would hit the nearest enemy */
    int leading;       /* a general being with a brigade that is about to fight */
    int whim;          /* the most that chance adds to a hex */
};

struct intention {
    int hex;
    int facing; /* NONE for a general */
    int worth;
};

struct assault {
    int target; /* NONE if no attack is worth making */
    int dice;
    int worth;
};

/* One player's look at a position. */
struct mind {
    const struct field *field;
    const struct style *style;
    int seat;
};

enum { SIXTHS = DIE_SIDES, PERCENT = 100 };

/* The hits that eliminate it (1.4). */
static inline int life_of(const struct position *position, int unit)
{
    const struct unit_state *now = unit_now(position, unit);
    return greater(1, now->elements + now->quality);
}

/* Roughly, in percent, from the sixths of a hit that it can expect to take. */
static inline int chance_of_death(int life, int loss)
{
    enum { SPREAD = 18, FROM = 9 };
    return clamped(loss - life * SIXTHS + FROM, 0, SPREAD) * PERCENT / SPREAD;
}

/* A weight for each point of the objective in a hex, if there is one, where an element counts one. */
static inline int objective_worth(const struct setup *setup, int objective, int weight)
{
    return objective == NONE
               ? 0
               : weight * setup->objectives[objective].points / greater(1, setup->points_an_element);
}

/* ---- assaults.c ---- */

/* The attack from a hex on whoever holds each of its neighbours. */
void gt_weigh_assaults(const struct mind *mind, int unit, int hex, struct assault assaults[HEX_SIDES]);
struct assault gt_best_in_front(const struct assault assaults[HEX_SIDES], const int front[FRONT_HEXES]);
struct assault gt_best_assault(const struct mind *mind, int unit, int hex, int facing);

/* ---- prospects.c ---- */

int gt_best_facing(const struct mind *mind, int unit);
struct intention gt_best_plan(const struct mind *mind, int unit, struct random *random);

/* ---- bot.c ---- */

void gt_play(const struct position *position, const struct decision *decision, const struct style *style,
             struct random *random, struct order *order);

#endif
