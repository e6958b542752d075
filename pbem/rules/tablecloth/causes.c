/* Which orders call for which dice. The rally needs none (5.2), nor does a unit that chooses its own target.
 */
#include "rules.h"

const struct cause tc_causes[] = {
    {.during = "fire", .verbs = VERB_BIT(ORDER_FIRE), .naming = "unit target", .since = "half-bound"},
    {.during = "melee",
     .verbs = VERB_BIT(ORDER_CHARGE) | VERB_BIT(ORDER_ATTACK),
     .naming = "attacker",
     .since = "half-bound"},
    {.roll = "journey-die", .verbs = VERB_BIT(ORDER_SEND), .naming = "unit", .since = "bound"},
    {0},
};
