/* Stands in for pbem/rules/rulesets.c in the programs that have Ford as their only game. */
#include "pbem/core/play/ruleset.h"

extern const struct ruleset ford;

const struct ruleset *const rulesets[] = {&ford, NULL};
