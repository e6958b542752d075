/* What the files of the bots offer each other. */
#ifndef TABLECLOTH_BOTS_H
#define TABLECLOTH_BOTS_H

#include "rules.h"

/* ---- prospects.c ---- */

/* How a brigade would stand to a charge. */
enum exposure { ON_A_NARROW_FRONT = 1, IN_COVER = 2, IN_THE_FLANK = 4, EXPOSURE_COUNT = 8 };

struct foe {
    int unit;
    struct footprint stands;
    int danger[EXPOSURE_COUNT]; /* what a charge would be worth to it */
};

/* A brigade, and the enemies that could matter wherever it moves. */
struct outlook {
    const struct position *position;
    int unit;
    struct crowd crowd;
    int count;
    struct foe foes[MAX_UNITS];
};

enum { NO_CHARGE = -1000 };

struct prospects {
    int fire;
    int fire_taken;
    int charge;
    bool threatened; /* an enemy could charge it next */
    int danger;      /* what that would be worth to him */
};

void tc_look_round(const struct position *position, int unit, struct outlook *outlook);
int tc_worth_of_charge(const struct outlook *outlook, enum facing facing, const struct footprint *stands);
/* Fills in each foe's `danger`, which `tc_prospects` needs. */
void tc_reckon_dangers(struct outlook *outlook);
struct prospects tc_prospects(const struct outlook *outlook, const struct stance *stance);

/* ---- tactics.c ---- */

enum { STEADY = 1, WARY, BOLD, MANNER_COUNT = BOLD };

/* Where a brigade is to end its move, which may be as it stands. `enemy` is the nearest. */
struct stance tc_best_stance(const struct position *position, int unit, int enemy, int manner,
                             struct random *random);
/* What a charge is worth to this manner, beyond its odds. */
int tc_appetite(const struct position *position, int unit, int manner);

/* ---- bot.c ---- */

void tc_play(const struct position *position, const struct decision *decision, int manner,
             struct random *random, struct order *order);

#endif
