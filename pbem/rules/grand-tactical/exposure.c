/* How open a hex is to the enemy's next half-turn. Standing orders go by this, so it bears on outcomes. */
#include "rules.h"

/* By distance alone. An enemy that the unit would face cannot slip round it (2.2). */
static bool could_come_to(const struct field *field, int unit, int hex, int enemy, int from)
{
    const struct position *position = field->position;
    const int holder = troops_at(field, from);
    if (holder == enemy)
        return true;
    return (holder == NONE || hex_of(position, unit) == from) &&
           !fronts(position, hex, unit_now(position, unit)->facing, hex_of(position, enemy)) &&
           distance(position, hex_of(position, enemy), from) <=
               setup_of(position)->movement[arm_of(position, enemy)];
}

/* Returns the hits that it would take, less those that it would score. */
static int loss_to(const struct position *position, int unit, int hex, int enemy, int from)
{
    const int own = gt_points_value(position, unit);
    const int points = gt_points_value(position, enemy);
    const bool flanked = !fronts(position, hex, unit_now(position, unit)->facing, from);
    const int adjusted =
        points + gt_ground_modifier(setup_of(position), from, hex).amount + (flanked ? AGAINST_FLANK : 0);
    return points * clamped(adjusted, LEAST_ADJUSTED_PV, MOST_ADJUSTED_PV) - (flanked ? 0 : own * own);
}

int gt_exposure(const struct field *field, int unit, int hex)
{
    const struct position *position = field->position;
    int worst = 0;
    EACH_ID (enemy, units_in(position, enemy_of_unit(position, unit), NONE, BRIGADES)) {
        if (distance(position, hex_of(position, enemy), hex) >
            setup_of(position)->movement[arm_of(position, enemy)] + 1)
            continue;
        for (int side = 0; side < HEX_SIDES; side++) {
            const int from = neighbour(position, hex, side);
            if (from != NONE && could_come_to(field, unit, hex, enemy, from))
                worst = greater(worst, loss_to(position, unit, hex, enemy, from));
        }
    }
    return worst;
}
