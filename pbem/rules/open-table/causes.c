/* Which orders call for which dice, and how many. A deal, and the scenario's own orders, need none. */
#include "rules.h"

#define LOOK_UPS (VERB_BIT(ORDER_LOOK_UP) | VERB_BIT(ORDER_LOOK_UP_IF))
#define REROLLS (VERB_BIT(ORDER_REROLL) | VERB_BIT(ORDER_REROLL_IF))
#define ROLLS (VERB_BIT(ORDER_ROLL) | VERB_BIT(ORDER_ROLL_IF) | VERB_BIT(ORDER_ROLL_SECRETLY))
#define ATTACK_VERBS (VERB_BIT(ORDER_ATTACK) | VERB_BIT(ORDER_ATTACK_PIECES))
#define DRAWS (VERB_BIT(ORDER_DRAW) | VERB_BIT(ORDER_TURN_UP) | VERB_BIT(ORDER_TAKE) | VERB_BIT(ORDER_LOOK))

const struct cause ot_causes[] = {
    {.roll = "roll", .verbs = ROLLS | REROLLS | LOOK_UPS, .naming = "seat", .since = "turn phase by-rule"},
    {.roll = "combat return-fire fire", .verbs = ATTACK_VERBS, .naming = "unit", .since = "turn phase"},
    {.roll = "draw", .verbs = DRAWS, .naming = "seat", .since = "turn phase by-rule"},
    {.roll = "recruit", .verbs = VERB_BIT(ORDER_RECRUIT), .naming = "seat", .since = "turn phase by-rule"},
    {0},
};

/* What a battle by steps takes is not known from its order, so each round counts as a handful for each piece
 * named. */
static int most_dice_of_a_chart(const struct setup *setup, const struct order *order)
{
    enum { USUAL_STEPS = 8 };
    const bool attacks = VERB_BIT(order->verb) & ATTACK_VERBS;
    int most = 0;
    EACH (chart, setup->charts)
        most = greater(most, chart->by == BY_STEPS && attacks ? chart->rounds * order->count * USUAL_STEPS
                                                              : ot_dice_in(ot_handful(chart->dice)));
    return attacks && is_declared(setup, RULE_FIRE) ? ROLE_COUNT * most : most;
}

/* No die explodes more often than one throw in two. */
static int dice_in(int32_t handful)
{
    const struct handful dice = ot_handful(handful);
    return dice.manner == ADDED ? ot_dice_in(dice) : 2 * dice.count;
}

int ot_most_dice(const struct scenario *scenario, const struct order *order, int most_before)
{
    const uint64_t verb = VERB_BIT(order->verb);
    const int first = order->verb == ORDER_ROLL_IF || order->verb == ORDER_LOOK_UP_IF ? IF_SLOTS : 0;
    const int times = verb & (ROLLS | LOOK_UPS) ? order_value(order, first + ROLL_TIMES, 1) : 1;
    if (verb & ROLLS)
        return times * dice_in(order_value(order, first + ROLL_DICE, NONE));
    if (verb & REROLLS)
        return most_before ? most_before : MOST_DICE;
    if (verb & (LOOK_UPS | ATTACK_VERBS))
        return times * most_dice_of_a_chart(scenario->setup, order);
    if (verb & (DRAWS | VERB_BIT(ORDER_RECRUIT)))
        return order->verb == ORDER_TAKE ? 1 : clamped(order_value(order, 0, 1), 1, ORDER_MAX_TERMS);
    return 0;
}
