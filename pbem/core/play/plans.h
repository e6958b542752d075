/* How the rest of the engine uses plans and conditions. */
#ifndef PBEM_PLAY_PLANS_H
#define PBEM_PLAY_PLANS_H

#include "pbem/core/play/plan.h"

/* ---- conditions.c ---- */

/* What a seat sees. Set the first three; the view is made when a condition first needs it. */
struct sight {
    struct arena *arena;
    const struct game *game;
    int seat;
    const struct view *view;
};

const struct view *sight_view(struct sight *sight);
/* The steps, elements or stands that the seat has left. */
int sight_strength(struct sight *sight);
/* The number of lines from `first` that make one condition: itself, and those after it with `and`. */
int condition_length(const struct orders *lines, int first);
/* `strength` is what losses are counted from. */
bool condition_holds(struct sight *sight, const struct orders *lines, int first, int strength);
/* Whether the seat could ever tell if this one line holds. */
bool condition_makes_sense(struct sight *sight, const struct order *line, struct refusal *why);

/* ---- plans.c ---- */

/* Takes in the plans of a file, and its withdrawals. */
void plans_accept(struct game *game, int seat, const struct orders *orders);
/* Before a decision is answered: lets a stop or a plan fire, and follows any `if` in the seat's lines. */
void plans_consult(struct game *game, const struct decision *decision, struct story *story);

/* ---- plan_check.c ---- */

/* Reports a file's conditions and plans that are out of shape. */
void plans_check(const struct game *game, int seat, const struct orders *orders,
                 struct diagnostics *diagnostics);

#endif
