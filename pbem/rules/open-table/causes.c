/* Which orders call for which dice, and how many. Only a deal needs no order. */
#include "rules.h"

#define LOOK_UPS (VERB_BIT(ORDER_LOOK_UP) | VERB_BIT(ORDER_LOOK_UP_IF))
#define REROLLS (VERB_BIT(ORDER_REROLL) | VERB_BIT(ORDER_REROLL_IF))
#define ROLLS (VERB_BIT(ORDER_ROLL) | VERB_BIT(ORDER_ROLL_IF) | VERB_BIT(ORDER_ROLL_SECRETLY))
#define ATTACK_VERBS (VERB_BIT(ORDER_ATTACK) | VERB_BIT(ORDER_ATTACK_PIECES))
#define DRAWS (VERB_BIT(ORDER_DRAW) | VERB_BIT(ORDER_TURN_UP) | VERB_BIT(ORDER_TAKE))

const struct cause ot_causes[] = {
    {.roll = "roll", .verbs = ROLLS | REROLLS | LOOK_UPS, .naming = "seat", .since = "turn phase"},
    {.roll = "combat", .verbs = ATTACK_VERBS, .naming = "seat", .since = "turn phase"},
    {.roll = "draw", .verbs = DRAWS, .naming = "seat", .since = "turn phase"},
    {0},
};

static int most_dice_of_a_chart(const struct setup *setup)
{
    int most = 0;
    EACH (chart, setup->charts)
        most = greater(most, ot_handful(chart->dice).count);
    return most;
}

/* No die explodes more often than one throw in two. */
static int dice_in(int32_t handful)
{
    const struct handful dice = ot_handful(handful);
    return dice.manner == ADDED ? dice.count : 2 * dice.count;
}

int ot_most_dice(const struct scenario *scenario, const struct order *order, int most_before)
{
    const uint64_t verb = VERB_BIT(order->verb);
    if (verb & ROLLS)
        return dice_in(order_value(order, ROLL_DICE + (order->verb == ORDER_ROLL_IF ? IF_SLOTS : 0), NONE));
    if (verb & REROLLS)
        return most_before ? most_before : MOST_DICE;
    if (verb & (LOOK_UPS | ATTACK_VERBS))
        return most_dice_of_a_chart(scenario->setup);
    if (verb & DRAWS)
        return order->verb == ORDER_TAKE ? 1 : clamped(order_value(order, 0, 1), 1, ORDER_MAX_TERMS);
    return 0;
}
