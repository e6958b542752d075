/* Orders at random, made from a ruleset's grammar alone. They are well formed, and seldom legal. */
#ifndef TESTS_SUPPORT_SCRAWL_H
#define TESTS_SUPPORT_SCRAWL_H

#include "pbem/core/orders/orders.h"

struct scrawler {
    struct arena *arena;
    const struct scenario *scenario;
    struct random *random;
    LIST(int32_t) values[MAX_NOUNS]; /* the valid ids known so far */
};

void scrawler_start(struct scrawler *scrawler, struct arena *arena, const struct scenario *scenario,
                    struct random *random);
/* Learns the coordinates in a good order. */
void scrawler_learn(struct scrawler *scrawler, const struct order *order);
/* An order of a random verb of this kind. False if there is no such verb, or nothing to fill it with. */
bool scrawl(struct scrawler *scrawler, enum verb_kind kind, struct order *order);
bool slot_is_optional(const struct scenario *scenario, int verb, int slot);
/* Changes one value of an order, if it has any. */
void smudge(struct scrawler *scrawler, struct order *order);

#endif
