/* The rulesets that come with pbem. */
#ifndef PBEM_RULESETS_H
#define PBEM_RULESETS_H

#include "pbem/core/play/ruleset.h"

/* Every ruleset that this build has; the list ends with NULL. */
extern const struct ruleset *const rulesets[];

#endif
