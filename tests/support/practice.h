/* A match that is kept in memory, with practice seeds: the referee's path without a journal. */
#ifndef TESTS_SUPPORT_PRACTICE_H
#define TESTS_SUPPORT_PRACTICE_H

#include "pbem/history/entries/match.h"

struct practice {
    struct arena *arena;
    struct match *match;
    struct entries entries;
    struct archive archive;
    struct words seeds[2];           /* open and secret */
    LIST(const struct game *) games; /* after each entry */
    struct hex secret_key;
};

/* Makes the first entry. */
struct practice *practice_start(struct arena *arena, const struct scenario *scenario, int host);
/* One that can go on from here without changing the original, which must outlive it. */
struct practice *practice_copy(struct arena *arena, const struct practice *original);
/* The key that signs for every practice. */
struct hex practice_secret_key(void);
/* Enters an act, whether or not match_allows would pass it: a doctored program would. */
const struct entry *practice_enter(struct practice *practice, struct act act);
/* The first seat that is awaited. */
int practice_awaited(const struct practice *practice);
/* Adds a new cut where one is needed. */
struct orders practice_with_cut(const struct practice *practice, int seat, struct orders orders);
/* The bot's file for a seat, with its plans and that cut. */
struct orders practice_suggest(struct practice *practice, int seat, struct random *random);
const struct entry *practice_submit(struct practice *practice, int seat, const struct orders *orders);

#endif
