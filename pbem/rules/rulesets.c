#include "pbem/ruleset.h"

const struct ruleset *const rulesets[] = {
    NULL,
};
