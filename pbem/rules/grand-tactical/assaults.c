/* What an attack is worth to a bot. */
#include "bots.h"

static bool has_friend_against(const struct field *field, int unit, int target)
{
    const struct position *position = field->position;
    for (int side = 0; side < HEX_SIDES; side++) {
        const int other =
            enemy_at(field, seat_of(position, target), neighbour(position, hex_of(position, target), side));
        if (other != NONE && other != unit && !is_battery(position, other) &&
            !gt_attack_by(position, other) && is_in_front(position, other, hex_of(position, target)))
            return true;
    }
    return false;
}

/* 4.3: a weak brigade sets no more dice than it can throw, so that the enemy throws no more either. */
static int dice_for(const struct position *position, int unit, int target)
{
    const int set = gt_dice_against(position, target);
    return set != NONE
               ? set
               : clamped(gt_points_value(position, unit), setup_of(position)->fewest_dice, ALL_OUT_DICE);
}

static int expected_edge(const struct field *field, const struct attack *attack, int from)
{
    const struct position *position = field->position;
    const bool helped = has_friend_against(field, attack->unit, attack->target);
    const struct handful blow = gt_attacking_handful(field, attack, from, helped);
    const int edge = expected_hits(blow) - expected_hits(gt_defending_handful(field, attack, from));
    if (arm_of(position, attack->unit) != CAVALRY || arm_of(position, attack->target) != INFANTRY ||
        unit_now(position, attack->target)->square)
        return edge;
    const int points = gt_points_value(position, attack->target);
    const bool flanked = gt_is_flanked_from(position, attack->target, from);
    const int forms_on = greater(1, points - (flanked ? AGAINST_FLANK : 0));
    const int against_square = blow.dice - lesser(attack->dice, points) * points;
    return edge + lesser(0, against_square - edge) * forms_on / DIE_SIDES;
}

static struct assault weigh_assault(const struct mind *mind, int unit, int from, int target)
{
    const struct position *position = mind->field->position;
    const struct setup *setup = setup_of(position);
    const struct style *style = mind->style;
    const struct attack attack = {unit, target, hex_of(position, target), dice_for(position, unit, target)};
    const int edge = expected_edge(mind->field, &attack, from);
    const int life = life_of(position, target);
    const int units = mind->field->hexes[attack.hex].battery && !is_battery(position, target) ? 2 : 1;
    const int kills = units * style->kill * chance_of_death(life, edge) -
                      style->survival * chance_of_death(life_of(position, unit), -edge);
    return (struct assault){target, attack.dice,
                            style->attack * lesser(edge, life * SIXTHS) + kills / PERCENT +
                                objective_worth(setup, objective_at(setup, attack.hex), style->assault) +
                                style->daring};
}

void gt_weigh_assaults(const struct mind *mind, int unit, int hex, struct assault assaults[HEX_SIDES])
{
    const struct position *position = mind->field->position;
    const bool can = is_next_to_enemy(mind->field, mind->seat, hex) && !is_battery(position, unit);
    for (int side = 0; side < HEX_SIDES; side++) {
        const int enemy = can ? enemy_at(mind->field, mind->seat, neighbour(position, hex, side)) : NONE;
        assaults[side] =
            enemy == NONE ? (struct assault){.target = NONE} : weigh_assault(mind, unit, hex, enemy);
    }
}

struct assault gt_best_in_front(const struct assault assaults[HEX_SIDES], const int front[FRONT_HEXES])
{
    struct assault best = {.target = NONE};
    for (int which = 0; which < FRONT_HEXES; which++) {
        if (assaults[front[which]].target != NONE && assaults[front[which]].worth >= best.worth)
            best = assaults[front[which]];
    }
    return best;
}

struct assault gt_best_assault(const struct mind *mind, int unit, int hex, int facing)
{
    struct assault assaults[HEX_SIDES];
    gt_weigh_assaults(mind, unit, hex, assaults);
    return gt_best_in_front(assaults, setup_of(mind->field->position)->front_sides[facing]);
}
