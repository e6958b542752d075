/* Plans: orders written ahead for decisions that have not come yet (docs/orders.md).
 *
 * A plan is lines. The first is a condition with the keyword `when` or `whenever`, and the rest are more
 * conditions with `and`, and then orders. A `stop` is a plan with conditions alone. `if` works in any lines.
 * Conditions are judged on the seat's view. */
#ifndef PBEM_PLAN_H
#define PBEM_PLAN_H

#include "pbem/core/play/game.h"

enum keyword {
    KEYWORD_WHEN,
    KEYWORD_WHENEVER,
    KEYWORD_STOP_AND_ASK,
    KEYWORD_STOP,
    KEYWORD_IF,
    KEYWORD_UNLESS,
    KEYWORD_AND,
    KEYWORD_AND_NOT,
};

enum { MOST_PLANS = 50, MOST_PLAN_LINES = 2000 };

/* A condition's keyword, with KEYWORD_STOP for both of its spellings; NONE for any other order. */
int keyword_of(const struct order *order);
/* Sets `in_plan` on the lines of a file that make or withdraw plans. A line that could not be read opens
 * a plan if it is marked already. */
void plans_mark(const struct ruleset *rules, struct orders *orders);
/* The lines of one of a seat's plans, by its place among them. */
struct orders plan_lines(const struct player *player, int index);
/* Adds a plan after the others. `plan` gives all but its lines' number. */
void plan_add(struct game *game, int seat, struct plan plan, const struct orders *lines);

/* The noun that "{a unit}", "{a place}" or "{a chit}" stands for in a common verb; NONE if the ruleset
 * has no such noun, or this is another word. */
int plan_noun(const struct ruleset *rules, const char *word);

#endif
