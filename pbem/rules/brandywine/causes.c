/* Which orders call for which dice. A combat goes back to the move that made the contact, by either side. */
#include "rules.h"

#define MOVES                                                                                          \
    (VERB_BIT(ORDER_MOVE) | VERB_BIT(ORDER_APPROACH) | VERB_BIT(ORDER_SHIFT) | VERB_BIT(ORDER_MARCH) | \
     VERB_BIT(ORDER_ATTACK))

const struct cause bw_causes[] = {
    {.roll = "turn-order",
     .verbs = VERB_BIT(ORDER_EARLIER) | VERB_BIT(ORDER_LATER),
     .naming = "seat",
     .since = "turn"},
    {.roll = "bombardment", .verbs = VERB_BIT(ORDER_BOMBARD), .naming = "unit", .since = "activation"},
    {.roll = "light-fire", .verbs = VERB_BIT(ORDER_FIRE), .naming = "unit", .since = "turn"},
    {.roll = "return-fire", .verbs = VERB_BIT(ORDER_FIRE), .naming = "victim", .since = "turn"},
    {.roll = "throw", .verbs = MOVES, .naming = "+touches unit target", .since = "turn"},
    {.roll = "throw", .verbs = MOVES, .naming = "+touches victim", .since = "turn"},
    {.roll = "throw", .verbs = MOVES, .naming = "+touches unit", .since = "turn"},
    {.roll = "throw", .verbs = MOVES | VERB_BIT(ORDER_SUPPORT), .naming = "+supports unit", .since = "turn"},
    {.roll = "throw",
     .verbs = MOVES | VERB_BIT(ORDER_SUPPORT),
     .naming = "+supports victim",
     .since = "turn"},
    {0},
};
