/* Which orders call for which dice. A battle that no order of the activation brought about is one of 4.1. */
#include "rules.h"

#define MARCHES (VERB_BIT(ORDER_MOVE) | VERB_BIT(ORDER_ATTACK))
#define ACTIVATION "activation cavalry"

const struct cause b14_causes[] = {
    {.roll = "discipline", .verbs = VERB_BIT(ORDER_ACTIVATE), .naming = "army", .since = "turn"},
    {.roll = "garde-value", .verbs = MARCHES, .naming = "place", .since = ACTIVATION},
    {.roll = "fire", .verbs = MARCHES, .naming = "unit place", .since = ACTIVATION},
    {.roll = "fire garde-fire fort-fire",
     .verbs = MARCHES | VERB_BIT(ORDER_FIRE),
     .naming = "place",
     .since = ACTIVATION},
    {0},
};
