/* Which orders call for which dice. Skirmishers need no order (3.1), but one may share out their dice. */
#include "rules.h"

#define ATTACKS (VERB_BIT(ORDER_ATTACK) | VERB_BIT(ORDER_ATTACK_HEX))

const struct cause gt_causes[] = {
    {.during = "bombardment", .verbs = VERB_BIT(ORDER_FIRE), .naming = "unit target", .since = "half-turn"},
    {.during = "bombardment", .verbs = VERB_BIT(ORDER_FIRE), .naming = "target", .since = "half-turn"},
    {.roll = "skirmish cover",
     .verbs = VERB_BIT(ORDER_SKIRMISH),
     .naming = "unit target",
     .since = "half-turn"},
    {.during = "exchange"},
    {.roll = "form-square", .verbs = VERB_BIT(ORDER_FORM_SQUARE), .since = "combat"},
    {.during = "combat", .verbs = ATTACKS, .naming = "unit target", .since = "half-turn"},
    {.during = "combat", .verbs = ATTACKS, .naming = "unit place", .since = "half-turn"},
    {.during = "combat", .verbs = ATTACKS, .naming = "target", .since = "half-turn"},
    {.during = "combat", .verbs = ATTACKS, .naming = "place", .since = "half-turn"},
    {0},
};
