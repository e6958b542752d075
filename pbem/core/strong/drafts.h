/* The files that the strong bot chooses among, and what each is worth. */
#ifndef PBEM_STRONG_DRAFTS_H
#define PBEM_STRONG_DRAFTS_H

#include "pbem/core/play/game.h"

/* A legal file, and the manner in which its writer means to play on. Manner 0 is the quick bot's. */
struct draft {
    struct orders orders;
    int manner;
};

struct drafts {
    struct draft *items;
    int count;
    int capacity;
};

struct desk {
    struct arena *arena;
    const struct game *stand_in;
    int seat;
    struct random *random;
};

/* ---- drafts.c ---- */

/* The standing orders' answer, or else the next order of a player of that manner. */
void order_in_manner(const struct game *stand_in, const struct decision *decision, int manner,
                     struct random *random, struct order *order);
struct draft draft_afresh(const struct desk *desk, int manner);
/* A draft like `model`, with some orders dropped, changed, added, or taken from one of `others`. */
struct draft draft_variation(const struct desk *desk, const struct draft *model, const struct drafts *others);
bool drafts_have(const struct drafts *drafts, const struct draft *draft);

/* ---- playout.c ---- */

struct world {
    uint64_t seed;
    int number; /* settles the secrets, the dice, and the other seats' manner */
    int horizon;
};

/* Sends the draft, lets bots play on, and gives the worth of where that leads. */
int draft_play_out(const struct game *stand_in, int seat, const struct draft *draft, struct world world);

#endif
