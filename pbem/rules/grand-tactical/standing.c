/* Answers to the routine decisions, from a seat's standing orders. */
#include "rules.h"

#include <limits.h>

static bool came_with_reform(const struct order *order)
{
    return (order->verb == STANDING_COMBATS && order_has(order, STANDING_CHOICE, COMBATS_ASK)) ||
           (order->verb == STANDING_SQUARES && order_has(order, STANDING_CHOICE, SQUARES_WHEN_IT_HELPS));
}

bool gt_check_standing(const struct trial *trial)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    if (came_with_reform(trial->order) && !played_with(position, REFORM_AS_MEANT)) {
        refusal_help(why, "the host can bring the game up to date with 'pbem upgrade'");
        return refuse(why, trial->order->verb == STANDING_COMBATS ? "4.1" : "5.1",
                      "this game's revision of the rules has no such standing order");
    }
    int32_t names[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(trial->order, STANDING_SCOPE, names); i < count; i++) {
        refusal_point(why, STANDING_SCOPE, names[i]);
        if (!gt_check_side(position, trial->seat, names[i], why))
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

/* The order for the unit, else for its division, else for all. */
static const struct order *order_for(const struct routine *routine, enum topic topic, int unit)
{
    const struct setup *setup = setup_of(routine->position);
    const struct order *own = standing_order(routine->standing, (int)topic, unit);
    if (order_has(own, STANDING_SCOPE, unit))
        return own;
    return standing_order(routine->standing, (int)topic, setup->unit_count + setup->units[unit].division);
}

static int choice_for(const struct routine *routine, enum topic topic, int unit)
{
    const struct order *order = order_for(routine, topic, unit);
    return order_value(order, STANDING_CHOICE, 0);
}

static bool say(struct order *answer, int verb)
{
    order_start(answer, verb);
    return true;
}

static bool aim(struct order *answer, int verb, int unit, int target)
{
    say(answer, verb);
    order_add(answer, AIM_UNITS, unit);
    order_add(answer, AIM_TARGETS, target);
    return true;
}

/* The easiest to hit, and of those the weakest. */
static int best_target(const struct position *position, int battery, struct id_list targets)
{
    int best = NONE;
    int most = INT_MIN;
    EACH_ID (target, targets) {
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

bool gt_routine_guns(const struct routine *routine, struct order *answer)
{
    SURVEY(field, routine->position);
    bool ask = false;
    EACH_ID (battery, gt_idle_batteries(&field)) {
        const int choice = choice_for(routine, TOPIC_GUNS, battery);
        if (choice == GUNS_AT_WILL)
            return aim(answer, ORDER_FIRE, battery,
                       best_target(routine->position, battery, gt_gun_targets(&field, battery)));
        ask |= choice == GUNS_ASK;
    }
    return !ask && say(answer, VERB_DONE);
}

/* The enemy that it attacks, else the one with fewer skirmishers. */
static int chief_enemy(const struct field *field, int unit)
{
    const struct id_list targets = gt_skirmish_targets(field, unit);
    const struct attack *attack = gt_attack_by(field->position, unit);
    if (attack && id_list_has(&targets, attack->target))
        return attack->target;
    return targets.items[unit_now(field->position, targets.items[1])->skirmish <
                         unit_now(field->position, targets.items[0])->skirmish];
}

/* Dice that no order shares out are split. */
bool gt_routine_skirmish(const struct routine *routine, struct order *answer)
{
    SURVEY(field, routine->position);
    bool ask = false;
    EACH_ID (unit, gt_undecided_skirmishers(&field, routine->seat)) {
        const int choice = choice_for(routine, TOPIC_SKIRMISHERS, unit);
        if (choice == SKIRMISHERS_CONCENTRATE)
            return aim(answer, ORDER_SKIRMISH, unit, chief_enemy(&field, unit));
        ask |= choice == SKIRMISHERS_ASK;
    }
    return !ask && say(answer, VERB_DONE);
}

bool gt_routine_combats(const struct routine *routine, struct order *answer)
{
    const bool ask =
        !routine->forced && standing_choice(routine->standing, TOPIC_COMBATS, NONE) == COMBATS_ASK;
    return !ask && say(answer, VERB_DONE);
}

/* The hits that the charged brigade can expect in this and its later combats, less those that it scores. */
static int expected_loss(const struct position *position)
{
    const struct state *state = state_of(position);
    SURVEY(field, position);
    const bool helped = gt_other_attack(&field, TROOPS) != NULL;
    int loss = 0;
    for (int i = state->current; i < state->attack_count; i++) {
        const struct attack *attack = &state->attacks[i];
        if (attack->target != current_attack(position)->target || !gt_is_engaged(&field, attack))
            continue;
        const int from = hex_of(position, attack->unit);
        loss += expected_hits(gt_attacking_handful(&field, attack, from, helped)) -
                expected_hits(gt_defending_handful(&field, attack, from));
    }
    return loss;
}

static bool would_square_help(const struct position *position)
{
    SCOPED_ARENA(scratch);
    struct position *in_square = position_copy(&scratch, position);
    edit_unit(in_square, current_attack(position)->target)->square = true;
    return expected_loss(in_square) < expected_loss(position);
}

bool gt_routine_square(const struct routine *routine, struct order *answer)
{
    SURVEY(field, routine->position);
    const int choice = choice_for(routine, TOPIC_SQUARES, current_attack(routine->position)->target);
    const bool form = choice == SQUARES_ALWAYS ||
                      (choice == SQUARES_WHEN_IT_HELPS && would_square_help(routine->position)) ||
                      (choice == SQUARES_CAVALRY_ALONE && !gt_other_attack(&field, ARM_BIT(INFANTRY)));
    return choice != SQUARES_ASK && say(answer, form ? ORDER_FORM_SQUARE : ORDER_STAY);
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

bool gt_routine_retreat(const struct routine *routine, struct order *answer)
{
    SURVEY(field, routine->position);
    const struct position *position = routine->position;
    const int unit = state_of(position)->beaten;
    const struct order *order = order_for(routine, TOPIC_RETREATS, unit);
    const bool toward = order->verb == STANDING_RETREATS_TOWARD;
    const int choice = choice_for(routine, TOPIC_RETREATS, unit);
    if (!routine->forced && !toward && choice == RETREATS_ASK)
        return false;
    const struct id_list hexes = gt_retreat_hexes(position);
    int best = NONE;
    int least = INT_MAX;
    for (int i = 0; i < hexes.count; i++) {
        const int hex = hexes.items[i];
        const int score = toward ? distance(position, hex, choice) : danger(&field, unit, hex);
        if (score < least) {
            least = score;
            best = hex;
        }
    }
    say(answer, ORDER_RETREAT);
    order_add(answer, 0, best);
    return true;
}

static int points_for(const struct position *position, int hex)
{
    const int objective = objective_at(setup_of(position), hex);
    return objective == NONE ? 0 : setup_of(position)->objectives[objective].points;
}

/* An advance keeps its facing, and the enemy moves next. So it is made only where the hex pays for the attack
 * that it invites, or for an objective that there is no later chance to take. */
static bool is_worth_advancing(const struct field *field, const struct attack *attack)
{
    enum { SIXTHS_RISKED_FOR_A_POINT = 2 };
    const struct position *position = field->position;
    const struct setup *setup = setup_of(position);
    const int from = hex_of(position, attack->unit);
    const int prize = points_for(position, attack->hex);
    if (prize > 0 && turn_of(position) == setup->turns &&
        (active_seat(position) != setup->first || gt_lead(position, setup->first) <= 0))
        return true;
    return !field->hexes[from].battery &&
           (prize - points_for(position, from)) * SIXTHS_RISKED_FOR_A_POINT >=
               gt_exposure(field, attack->unit, attack->hex) * greater(1, setup->points_an_element);
}

static bool weighs_advances(const struct position *position)
{
    return played_with(position, REFORM_AS_MEANT);
}

/* Revision 1: not off an objective, nor to where an enemy would be on its flank, unless that takes an
 * objective. */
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

bool gt_routine_advance(const struct routine *routine, struct order *answer)
{
    SURVEY(field, routine->position);
    const struct attack *attack = current_attack(routine->position);
    const int choice = choice_for(routine, TOPIC_ADVANCES, attack->unit);
    const bool advance =
        choice == ADVANCES_ALWAYS || (choice == ADVANCES_WHEN_SAFE &&
                                      (weighs_advances(routine->position) ? is_worth_advancing(&field, attack)
                                                                          : is_safe_advance(&field, attack)));
    return choice != ADVANCES_ASK && say(answer, advance ? ORDER_ADVANCE : ORDER_STAY);
}
