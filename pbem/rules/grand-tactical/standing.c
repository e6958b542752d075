/* Answers to the routine decisions, from a seat's standing orders. */
#include "rules.h"

#include <limits.h>

bool gt_check_standing(const struct position *position, int seat, const struct order *order,
                       struct refusal *why)
{
    int32_t names[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(order, STANDING_SCOPE, names); i < count; i++) {
        refusal_point(why, STANDING_SCOPE, names[i]);
        if (!gt_check_side(position, seat, names[i], why))
            return false;
        if (!is_division(position, names[i]) && is_general(position, names[i]) &&
            played_with(position, REFORM_AS_MEANT)) {
            refusal_help(why, "write '%s Division' for his troops", unit_name(position, names[i]));
            return refuse(why, NULL, "%s is a general, and has no standing orders of his own",
                          unit_name(position, names[i]));
        }
    }
    return true;
}

struct adjutant {
    const struct field *field;
    const struct standing *standing; /* NULL for the defaults */
    struct order *answer;
};

/* The order for the unit, else for its division, else for all; NULL for the default. */
static const struct order *order_for(const struct adjutant *adjutant, enum topic topic, int unit)
{
    if (!adjutant->standing)
        return NULL;
    const struct setup *setup = setup_of(adjutant->field->position);
    const struct order *own = standing_order(adjutant->standing, (int)topic, unit);
    if (order_has(own, STANDING_SCOPE, unit))
        return own;
    return standing_order(adjutant->standing, (int)topic, setup->unit_count + setup->units[unit].division);
}

static int choice_for(const struct adjutant *adjutant, enum topic topic, int unit)
{
    const struct order *order = order_for(adjutant, topic, unit);
    return order ? order_value(order, STANDING_CHOICE, 0) : 0;
}

static bool say(const struct adjutant *adjutant, int verb)
{
    order_start(adjutant->answer, verb);
    return true;
}

static bool aim(const struct adjutant *adjutant, int verb, int unit, int target)
{
    say(adjutant, verb);
    order_add(adjutant->answer, AIM_UNITS, unit);
    order_add(adjutant->answer, AIM_TARGETS, target);
    return true;
}

/* The easiest to hit, and of those the weakest. */
static int best_target(const struct position *position, int battery, struct units targets)
{
    int best = NONE;
    int most = INT_MIN;
    EACH_UNIT (target, targets) {
        const bool cover = terrain_at(setup_of(position), hex_of(position, target))->cover;
        const int chance = gt_gun_handful(position, battery, target).hits_on * (cover ? 1 : 3);
        const int worth = chance * (MAX_ELEMENTS + 1) - unit_now(position, target)->elements;
        if (worth > most) {
            most = worth;
            best = target;
        }
    }
    return best;
}

static bool answer_guns(const struct adjutant *adjutant)
{
    bool ask = false;
    EACH_UNIT (battery, gt_idle_batteries(adjutant->field)) {
        const int choice = choice_for(adjutant, TOPIC_GUNS, battery);
        if (choice == GUNS_AT_WILL)
            return aim(
                adjutant, ORDER_FIRE, battery,
                best_target(adjutant->field->position, battery, gt_gun_targets(adjutant->field, battery)));
        ask |= choice == GUNS_ASK;
    }
    return !ask && say(adjutant, VERB_DONE);
}

/* The enemy that it attacks, else the one with fewer skirmishers. */
static int chief_enemy(const struct field *field, int unit)
{
    const struct units targets = gt_skirmish_targets(field, unit);
    const struct attack *attack = gt_attack_by(field->position, unit);
    if (attack && units_have(&targets, attack->target))
        return attack->target;
    return targets.items[unit_now(field->position, targets.items[1])->skirmish <
                         unit_now(field->position, targets.items[0])->skirmish];
}

/* Dice that no order shares out are split. */
static bool answer_skirmish(const struct adjutant *adjutant, int seat)
{
    bool ask = false;
    EACH_UNIT (unit, gt_undecided_skirmishers(adjutant->field, seat)) {
        const int choice = choice_for(adjutant, TOPIC_SKIRMISHERS, unit);
        if (choice == SKIRMISHERS_CONCENTRATE)
            return aim(adjutant, ORDER_SKIRMISH, unit, chief_enemy(adjutant->field, unit));
        ask |= choice == SKIRMISHERS_ASK;
    }
    return !ask && say(adjutant, VERB_DONE);
}

static bool answer_square(const struct adjutant *adjutant)
{
    const int choice = choice_for(adjutant, TOPIC_SQUARES, current_attack(adjutant->field->position)->target);
    const bool form = choice == SQUARES_ALWAYS || (choice == SQUARES_CAVALRY_ALONE &&
                                                   !gt_other_attack(adjutant->field, ARM_BIT(INFANTRY)));
    return choice != SQUARES_ASK && say(adjutant, form ? ORDER_FORM_SQUARE : ORDER_STAY);
}

/* Clear of the enemy, then in good ground, then near its general. */
static int danger(const struct field *field, int unit, int hex)
{
    const struct position *position = field->position;
    const struct terrain *terrain = terrain_at(setup_of(position), hex);
    const int general = division_of(position, unit)->general;
    const int far = is_on_board(position, general) ? distance(position, hex, hex_of(position, general)) : 0;
    return (is_next_to_enemy(field, seat_of(position, unit), hex) * DIE_SIDES * 2 + terrain->combat -
            terrain->height) *
               MAX_HEXES +
           far;
}

static bool answer_retreat(const struct adjutant *adjutant, bool forced)
{
    const struct position *position = adjutant->field->position;
    const int unit = state_of(position)->beaten;
    const struct order *order = order_for(adjutant, TOPIC_RETREATS, unit);
    const bool toward = order && order->verb == STANDING_RETREATS_TOWARD;
    const int choice = choice_for(adjutant, TOPIC_RETREATS, unit);
    if (!forced && !toward && choice == RETREATS_ASK)
        return false;
    const struct hexes hexes = gt_retreat_hexes(position);
    int best = NONE;
    int least = INT_MAX;
    for (int i = 0; i < hexes.count; i++) {
        const int hex = hexes.items[i];
        const int score = toward ? distance(position, hex, choice) : danger(adjutant->field, unit, hex);
        if (score < least) {
            least = score;
            best = hex;
        }
    }
    say(adjutant, ORDER_RETREAT);
    order_add(adjutant->answer, 0, best);
    return true;
}

/* Not off an objective, nor to where an enemy would be on its flank, unless that takes an objective. */
static bool is_safe_advance(const struct field *field, const struct attack *attack)
{
    const struct position *position = field->position;
    const struct unit_state *now = unit_now(position, attack->unit);
    if (objective_at(setup_of(position), attack->hex) != NONE)
        return true;
    for (int side = 0; side < HEX_SIDES; side++) {
        const int hex = neighbour(position, attack->hex, side);
        const int enemy = enemy_at(field, seat_of(position, attack->unit), hex);
        if (enemy != NONE && !fronts(position, attack->hex, now->facing, hex))
            return false;
    }
    return objective_at(setup_of(position), now->hex) == NONE;
}

static bool answer_advance(const struct adjutant *adjutant)
{
    const struct attack *attack = current_attack(adjutant->field->position);
    const int choice = choice_for(adjutant, TOPIC_ADVANCES, attack->unit);
    const bool advance = choice == ADVANCES_ALWAYS ||
                         (choice == ADVANCES_WHEN_SAFE && is_safe_advance(adjutant->field, attack));
    return choice != ADVANCES_ASK && say(adjutant, advance ? ORDER_ADVANCE : ORDER_STAY);
}

bool gt_routine(const struct position *position, const struct decision *decision,
                const struct standing *standing, struct order *order)
{
    if (decision->type == DECIDE_ORDERS)
        return false;
    SURVEY(field, position);
    const struct adjutant adjutant = {&field, standing, order};
    switch (decision->type) {
    case DECIDE_GUNS:
        return answer_guns(&adjutant);
    case DECIDE_SKIRMISH:
        return answer_skirmish(&adjutant, decision->seat);
    case DECIDE_SQUARE:
        return answer_square(&adjutant);
    case DECIDE_RETREAT:
        return answer_retreat(&adjutant, decision->forced);
    default:
        return answer_advance(&adjutant);
    }
}
