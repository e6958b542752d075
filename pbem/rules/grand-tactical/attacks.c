/* Declaring attacks (4.1, 4.2). Who attacks whom is fixed before the first die of the half-turn. After the
 * skirmishing the same order may be given again, to change the sequence and the dice. */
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

static bool is_arranging(const struct position *position)
{
    return state_of(position)->phase == PHASE_COMBAT_ORDER;
}

/* The dice that the first so many attacks set against a unit, or NONE. */
static int dice_against(const struct position *position, int target, int count)
{
    const struct state *state = state_of(position);
    for (int i = 0; i < count; i++) {
        if (state->attacks[i].target == target)
            return state->attacks[i].dice;
    }
    return NONE;
}

int gt_dice_against(const struct position *position, int target)
{
    return dice_against(position, target, state_of(position)->attack_count);
}

static bool may_arrange(const struct field *field, int unit, int target, struct refusal *why)
{
    const struct position *position = field->position;
    const struct attack *attack = gt_attack_by(position, unit);
    if (!attack || attack->target != target) {
        refusal_note(why,
                     "after the skirmishing, only the order and the dice of declared attacks can change");
        return refuse(why, "4.1", "%s has declared no attack on %s", unit_name(position, unit),
                      unit_name(position, target));
    }
    return attack >= state_of(position)->attacks + state_of(position)->arranged ||
           refuse(why, "4.1", "the attack by %s already has its place", unit_name(position, unit));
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
        refusal_needs_first(why, "deploy %s", name);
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
    const int set = gt_dice_against(position, target);
    return order_value(order, ATTACK_DICE, set == NONE ? ALL_OUT_DICE : set);
}

/* 4.2 */
static bool check_dice(const struct position *position, const struct order *order, int target,
                       struct refusal *why)
{
    const int dice = dice_ordered(position, order, target);
    const struct state *state = state_of(position);
    const int set =
        dice_against(position, target, is_arranging(position) ? state->arranged : state->attack_count);
    refusal_point(why, ATTACK_DICE, NONE);
    if (dice < setup_of(position)->fewest_dice || dice > ALL_OUT_DICE) {
        refusal_help(why, "leave the dice out %s",
                     is_arranging(position) ? "to keep those declared" : "for an all-out attack");
        return refuse(why, "4.2", "an attack is made with %d to %d dice, not %d",
                      setup_of(position)->fewest_dice, ALL_OUT_DICE, dice);
    }
    if (set == NONE || set == dice)
        return true;
    refusal_help(why, "leave the dice out here, or change the earlier attack");
    return refuse(why, "4.2", "all attacks on %s use the same dice, and the first has %d",
                  unit_name(position, target), set);
}

static struct selection attackers(const struct position *position, const struct order *order, int target)
{
    return (struct selection){order, ATTACK_UNITS, is_arranging(position) ? may_arrange : gt_may_attack,
                              target};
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
           gt_check_selection(&field, trial->seat, attackers(trial->position, order, target), why) &&
           check_dice(trial->position, order, target, why);
}

/* Puts a unit's attack next in order. Its dice go for every attack on that target. */
static void arrange(struct position *position, int unit, int dice)
{
    struct state *state = edit(position);
    int at = (int)(gt_attack_by(position, unit) - state->attacks);
    const struct attack attack = state->attacks[at];
    for (; at > state->arranged; at--)
        state->attacks[at] = state->attacks[at - 1];
    state->attacks[state->arranged++] = attack;
    for (int i = 0; i < state->attack_count; i++) {
        if (state->attacks[i].target == attack.target)
            state->attacks[i].dice = dice;
    }
}

void gt_apply_attack(const struct action *action)
{
    struct position *position = action->position;
    struct state *state = edit(position);
    SURVEY(field, position);
    const int target = target_of(&field, action->order);
    const int dice = dice_ordered(position, action->order, target);
    EACH_ID (unit, gt_selected(&field, attackers(position, action->order, target))) {
        if (is_arranging(position))
            arrange(position, unit, dice);
        else
            state->attacks[state->attack_count++] =
                (struct attack){unit, target, hex_of(position, target), dice};
    }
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
        gt_offer_selection(offer, &field, attackers(position, offer->order, target));
    else
        offer_number(offer, dice_ordered(position, offer->order, target));
}

/* ---- After the skirmishing ---- */

static bool arranges_after_skirmishing(const struct position *position)
{
    return played_with(position, REFORM_AS_MEANT);
}

bool gt_has_combats_to_arrange(const struct position *position)
{
    const struct state *state = state_of(position);
    SURVEY(field, position);
    int count = 0;
    for (int i = state->arranged; i < state->attack_count; i++)
        count += gt_is_engaged(&field, &state->attacks[i]);
    const bool dice_may_vary = setup_of(position)->fewest_dice < ALL_OUT_DICE;
    return count > (state->arranged > 0 || dice_may_vary ? 0 : 1);
}

void gt_open_combats(struct position *position)
{
    const bool asks = arranges_after_skirmishing(position) && gt_has_combats_to_arrange(position);
    edit(position)->phase = asks ? PHASE_COMBAT_ORDER : PHASE_NEXT_COMBAT;
}

void gt_ask_combats(struct question *question)
{
    const struct position *position = question->position;
    const struct state *state = state_of(position);
    SURVEY(field, position);
    question->prompt =
        "The skirmishing is over. Write these attacks in the order that you want them fought, with "
        "the dice that you want. Those that you leave out follow, as declared.";
    for (int i = state->arranged; i < state->attack_count; i++) {
        const struct attack *attack = &state->attacks[i];
        if (gt_is_engaged(&field, attack))
            question_add_line(question, "attack %s with %s using %d dice",
                              unit_name(position, attack->target), unit_name(position, attack->unit),
                              attack->dice);
    }
}

void gt_close_combats(const struct action *action)
{
    edit(action->position)->arranged = 0;
    edit(action->position)->phase = PHASE_NEXT_COMBAT;
}
