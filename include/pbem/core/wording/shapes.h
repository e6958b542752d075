/* What each slot of a verb's pattern is for, as its own words tell. */
#ifndef PBEM_WORDING_SHAPES_H
#define PBEM_WORDING_SHAPES_H

#include "pbem/core/orders/patterns.h"

enum measure {
    MEASURE_NONE,
    MEASURE_PLACES,
    MEASURE_YARDS,
    MEASURE_DEGREES,
    MEASURE_DICE,
    MEASURE_STEPS,
};

/* Each element is NULL if the pattern has none. */
struct shape {
    const struct pattern *pattern;
    unsigned optional;           /* SLOT_BIT of each slot in brackets */
    const struct element *actor; /* the units after "with", or else the first that it has */
    const struct element *goal;  /* the first other place or piece */
    const struct element *lead;  /* the words, or the choice of them, before the goal */
    const struct element *via;
    const struct element *facing;    /* after that word */
    const struct element *direction; /* in which it moves or turns */
    const struct element *number;
    enum measure measure; /* of that number, if the pattern says */
};

struct shape shape_of(const struct scenario *scenario, int verb);
/* The place of this key among an element's words, or NONE. */
int key_index(const struct element *element, const char *key);
/* How near the verb comes in a list such as a word's `means`: 0 for the nearest, or NONE. */
int head_tier(const struct scenario *scenario, int verb, const char *heads);
/* Whether an order, which may be NULL, has a ruleset's verb that is in such a list. */
bool order_is_a(const struct scenario *scenario, const struct order *order, const char *heads);
/* Whether it is `done`, or a ruleset's own verb of that name. */
bool ends_decision(const struct scenario *scenario, int verb);

#endif
