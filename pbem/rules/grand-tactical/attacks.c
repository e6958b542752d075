/* Declaring attacks (4.1, 4.2). They are all fixed before the first die of the half-turn. */
#include "rules.h"

const struct attack *gt_attack_by(const struct position *position, int unit)
{
    const struct state *state = state_of(position);
    for (int i = 0; i < state->attack_count; i++) {
        if (state->attacks[i].unit == unit)
            return &state->attacks[i];
    }
    return NULL;
}

/* The dice set for attacks on a unit, or NONE. */
static int dice_against(const struct position *position, int target)
{
    const struct state *state = state_of(position);
    for (int i = 0; i < state->attack_count; i++) {
        if (state->attacks[i].target == target)
            return state->attacks[i].dice;
    }
    return NONE;
}

bool gt_may_attack(const struct field *field, int unit, int target, struct refusal *why)
{
    const struct position *position = field->position;
    const char *name = unit_name(position, unit);
    if (is_battery(position, unit)) {
        refusal_help(why, "write: fire %s at %s", name, unit_name(position, target));
        return refuse(why, "2.4", "%s is a battery, and never attacks", name);
    }
    if (is_general(position, unit)) {
        refusal_help(why, "name a brigade, or %s", division_of(position, unit)->name);
        return refuse(why, "4.1", "%s is a general, and fights only by being with a brigade", name);
    }
    if (unit_now(position, unit)->square) {
        refusal_help(why, "first write: deploy %s", name);
        return refuse(why, "5.2", "%s is in square, and cannot attack", name);
    }
    const struct attack *earlier = gt_attack_by(position, unit);
    if (earlier)
        return refuse(why, "4.1", "%s already attacks %s", name, unit_name(position, earlier->target));
    return gt_check_in_front(position, unit, target, "4.1", why);
}

/* The unit that an order names, or that holds the hex that it names; NONE for an empty hex. */
static int target_of(const struct field *field, const struct order *order)
{
    const int named = order_value(order, ATTACK_TARGET, NONE);
    return order->verb == ORDER_ATTACK_HEX ? troops_at(field, named) : named;
}

static int dice_ordered(const struct position *position, const struct order *order, int target)
{
    const int set = dice_against(position, target);
    return order_value(order, ATTACK_DICE, set == NONE ? ALL_OUT_DICE : set);
}

/* 4.2 */
static bool check_dice(const struct position *position, const struct order *order, int target,
                       struct refusal *why)
{
    const int dice = dice_ordered(position, order, target);
    const int set = dice_against(position, target);
    refusal_point(why, ATTACK_DICE, NONE);
    if (dice < setup_of(position)->fewest_dice || dice > ALL_OUT_DICE) {
        refusal_help(why, "leave the dice out for an all-out attack");
        return refuse(why, "4.2", "an attack is made with %d to %d dice, not %d",
                      setup_of(position)->fewest_dice, ALL_OUT_DICE, dice);
    }
    if (set == NONE || set == dice)
        return true;
    refusal_help(why, "leave the dice out here, or change the earlier attack");
    return refuse(why, "4.2", "all attacks on %s use the same dice, and the first has %d",
                  unit_name(position, target), set);
}

static struct selection attackers(const struct order *order, int target)
{
    return (struct selection){order, ATTACK_UNITS, gt_may_attack, target};
}

bool gt_check_attack(const struct trial *trial)
{
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    SURVEY(field, trial->position);
    const int target = target_of(&field, order);
    refusal_point(why, ATTACK_TARGET, NONE);
    if (target == NONE)
        return refuse(why, "4.1", "there are no troops at %s",
                      hex_name(trial->position, order_value(order, ATTACK_TARGET, NONE)));
    return gt_check_target(&field, trial->seat, target, why) &&
           gt_check_selection(&field, trial->seat, attackers(order, target), why) &&
           check_dice(trial->position, order, target, why);
}

void gt_apply_attack(const struct action *action)
{
    struct position *position = action->position;
    struct state *state = edit(position);
    SURVEY(field, position);
    const int target = target_of(&field, action->order);
    const int dice = dice_ordered(position, action->order, target);
    EACH_ID (unit, gt_selected(&field, attackers(action->order, target)))
        state->attacks[state->attack_count++] = (struct attack){unit, target, hex_of(position, target), dice};
}

void gt_offer_attack(struct offer *offer)
{
    const struct position *position = offer->position;
    SURVEY(field, position);
    if (offer->slot == ATTACK_TARGET) {
        EACH_ID (enemy, troops_of(position, enemy_of(offer->seat)))
            offer_value(offer, offer->order->verb == ORDER_ATTACK_HEX ? hex_of(position, enemy) : enemy);
        return;
    }
    const int target = target_of(&field, offer->order);
    if (target == NONE || !gt_check_target(&field, offer->seat, target, NULL))
        return;
    if (offer->slot == ATTACK_UNITS)
        gt_offer_selection(offer, &field, attackers(offer->order, target));
    else
        offer_number(offer, dice_ordered(position, offer->order, target));
}
