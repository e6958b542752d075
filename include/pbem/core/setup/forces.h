/* What every ruleset reads of a unit in a scenario. Its values, and how units are grouped, are each ruleset's
 * own. */
#ifndef PBEM_FORCES_H
#define PBEM_FORCES_H

#include "pbem/core/setup/scenario.h"

struct unit_names {
    const char *name;  /* what orders call it; "" after a mistake */
    const char *label; /* its name in full */
};

/* Reads `name`, `also` and `label`, and lets orders call the unit by the first two. */
struct unit_names forces_read_names(struct scenario *scenario, struct diagnostics *diagnostics,
                                    struct node *entry, int noun, int32_t id, int seat);

struct unit_start {
    int32_t place;    /* NONE after a mistake */
    struct span span; /* to blame if the unit cannot stand there */
};

/* Reads `at`, which must be there and name one of `noun`. */
struct unit_start forces_read_start(const struct scenario *scenario, struct diagnostics *diagnostics,
                                    struct node *entry, int noun);

/* Whether `count` units leave room for this entry. If not, that is a mistake. */
bool forces_have_room(struct diagnostics *diagnostics, const struct node *entry, int count, int most);

#endif
