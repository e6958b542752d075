#include "pbem/rules/rulesets.h"

extern const struct ruleset belgium_1914;
extern const struct ruleset belgium_1940;
extern const struct ruleset brandywine;
extern const struct ruleset grand_tactical;
extern const struct ruleset open_table;
extern const struct ruleset tablecloth;

const struct ruleset *const rulesets[] = {
    &belgium_1914, &belgium_1940, &brandywine, &grand_tactical, &open_table, &tablecloth, NULL,
};
