#include "pbem/ruleset.h"

extern const struct ruleset belgium_1914;

const struct ruleset *const rulesets[] = {
    &belgium_1914,
    NULL,
};
