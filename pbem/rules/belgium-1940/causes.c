/* Which orders call for which dice. */
#include "rules.h"

#define ADVANCES \
    (VERB_BIT(ORDER_MOVE) | VERB_BIT(ORDER_ATTACK) | VERB_BIT(ORDER_BLITZ) | VERB_BIT(ORDER_PURSUE))

const struct cause b40_causes[] = {
    {.roll = "air-fire guns", .verbs = VERB_BIT(ORDER_FLY), .naming = "unit place", .since = "turn"},
    {.roll = "round", .verbs = ADVANCES, .naming = "unit place", .since = "turn"},
    {.roll = "round", .verbs = ADVANCES, .naming = "seat place", .since = "turn"},
    {0},
};
