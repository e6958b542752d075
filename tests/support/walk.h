/* Writing orders from `order_options` alone, as a page of buttons would. */
#ifndef TESTS_SUPPORT_WALK_H
#define TESTS_SUPPORT_WALK_H

#include "pbem/core/orders/options.h"
#include "pbem/core/orders/orders.h"

struct walker {
    struct arena *arena;
    const struct game *stand_in;
    int seat;
    /* Stands in for order_options, so as to time it; or NULL. */
    struct order_options (*ask)(struct arena *arena, const struct game *game, int seat, const char *text);
    const char *furthest; /* the longest text that was asked about */
};

/* A complete order, by options picked at random. NULL at a dead end, which is then `furthest`. */
const char *walk_at_random(struct walker *walker, struct random *random);
/* Whether options lead to this line, with its own numbers, points and text where those are asked for. */
bool walk_to(struct walker *walker, const char *line);
/* Steps a game on to a decision that is waited for. False once it is over. */
bool play_to_decision(struct game *game, struct effects *effects, struct decision *decision);

#endif
