/* Brandywine: the odds of a throw, in whole parts of CERTAIN. */
#ifndef BRANDYWINE_CHANCES_H
#define BRANDYWINE_CHANCES_H

#include "rules.h"

enum { CERTAIN = 6 * 6 * 6 * 6 * 6, MOST_HITS = HITS_TO_DESTROY + 1 };

/* Some dice that are thrown at one block. */
struct volley {
    int at_least[MOST_HITS + 1]; /* the chance of so many hits */
};

struct volley bw_no_volley(void);
void bw_add_dice(struct volley *volley, int dice, int needs);
void bw_add_throw(struct volley *volley, const struct position *position, int unit, int target,
                  enum event_id purpose);
struct volley bw_volley_of(const struct position *position, int unit, int target, enum event_id purpose);
/* What the enemies that touch a block would throw at it, leaving out one of them or NONE. */
struct volley bw_volley_against(const struct position *position, int unit, int but);
/* Of so many hits or more, and at least one. */
int bw_chance_of(const struct volley *volley, int hits);

/* The hits that would destroy a block which can retreat, as far as this seat can tell. */
int bw_stamina(const struct position *position, int viewer, int unit);
/* The chance that a volley from that point destroys a block, as its own side knows it. */
int bw_peril(const struct position *position, int unit, const struct volley *volley, struct point from);
/* The enemy that a block in contact throws at, unless it is given an aim. */
int bw_weakest_touched(const struct position *position, int unit);

struct stakes {
    int gain; /* what a block adds to the chance that its target is destroyed */
    int risk; /* the chance that it is destroyed itself */
};

/* For a block in contact that fights the next round. */
struct stakes bw_stakes_of_round(const struct position *position, int unit);
/* For a light block that fires. */
struct stakes bw_stakes_of_shot(const struct position *position, int unit, int target);

#endif
