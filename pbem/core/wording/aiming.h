/* A fitting while it is being made, for fitting.c and aiming.c. */
#ifndef PBEM_WORDING_AIMING_H
#define PBEM_WORDING_AIMING_H

#include "fitting.h"

/* What a fitting's tier rises by for a place that has to be worked out. A word that is less near costs the
 * square of it. */
enum { TIER_STEP = 2 };

/* Whether its pattern starts with one of these words, which have commas between them. */
bool verb_starts(const struct fitting *fitting, const struct outlook *outlook, const char *heads);
void fill_slot(const struct outlook *outlook, struct fitting *fitting, const struct element *element,
               int32_t value);
/* Sets the aim. False if the verb has no place for the frame's goal or direction. */
bool take_aim(struct outlook *outlook, struct fitting *fitting);

#endif
