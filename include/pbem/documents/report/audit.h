/* The story of every roll, and what the rolls say about luck. */
#ifndef PBEM_AUDIT_H
#define PBEM_AUDIT_H

#include "pbem/documents/report/report.h"

/* A roll must fit every part that is set. */
struct roll_filter {
    int roll;
    int turn;
    const char *seat; /* whose die it was */
    const char *unit;
    const char *purpose; /* a word of it, or its type */
};

/* {"game", "seal", "dice_mode", "throws": [...], "secret_rolls": [...]}, as docs/reports.md gives it.
 * `entries` are all of the game's. Rolls that the narrator's viewer may not know are not there. */
json_t *audit_data(const struct narrator *narrator, const struct stand_in *stand_in,
                   const struct entries *entries, const struct roll_filter *filter);

#endif
