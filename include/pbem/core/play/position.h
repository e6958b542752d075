/* Where a game stands, and the revision of the rules that it is played under. */
#ifndef PBEM_POSITION_H
#define PBEM_POSITION_H

#include "pbem/core/setup/scenario.h"

struct position {
    const struct scenario *scenario;
    const void *setup;
    /* `state_size` bytes made of int32_t alone, with no pointer and no padding: the engine copies, stores
     * and digests it word by word. Zeros at the end are not digested, so a later release may add fields
     * there. Clear scratch fields when they have served, so that equal positions have equal digests. */
    void *state;
    int revision; /* of the rules that this game is played under */
    /* A bit for each seat that has left a game which went on. Rules for more than two seats give it no
     * decision, and do not wait for it. */
    unsigned resigned;
    struct arena *arena;
    struct words texts; /* players' words that the state refers to by number; digested with it */
};

/* A copy in `arena`, to try something on. */
struct position *position_copy(struct arena *arena, const struct position *position);
/* Keeps a copy of `text`, or with NULL forgets the one of this number. */
void position_keep_text(struct position *position, int number, const char *text);
/* The text of this number, or "". */
const char *position_text(const struct position *position, int number);

/* ---- Revisions ---- */

/* A reform is a set of fixes that change outcomes in code which all rulesets share, so it raises the revision
 * of each. A ruleset's own fixes of the same release may stand behind it too. */
enum reform {
    REFORM_AS_MEANT, /* orders and tables are read as people mean them, or refused */
    REFORM_COUNT,
};

/* For what happens in play. It becomes true when an older game is upgraded. */
bool played_with(const struct position *position, enum reform reform);
/* For what a scenario's text means, and the words of orders. It stays false when an older game is upgraded,
 * so that its state still fits its setup, and its recorded orders still read as they did. */
bool read_with(const struct scenario *scenario, enum reform reform);

#endif
