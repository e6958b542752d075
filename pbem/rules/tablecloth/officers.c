/* 1.5: officers are not stands. They go with the brigade whose square they share, and get out of the enemy's
 * way. */
#include "rules.h"

unit_set tc_officers_with(const struct position *position, int unit)
{
    unit_set officers = 0;
    EACH_UNIT (officer, tc_officers_of(position, seat_of(position, unit))) {
        if (stands_in(position, unit, guide_of(position, officer)) > 0)
            officers |= UNIT_BIT(officer);
    }
    return officers;
}

int tc_brigade_with(const struct position *position, int officer)
{
    return first_unit(tc_brigades_by(position, brigades_of(position, seat_of(position, officer)),
                                     guide_of(position, officer), 0));
}

static void ride(struct position *position, int officer, struct point to, bool overrun,
                 struct effects *effects)
{
    const struct point from = guide_of(position, officer);
    change(position, officer)->stance.guide = to;
    if (effects && !square_same(from, to))
        emit(effects, TELL_RIDE, EVERYONE,
             FACTS(officer, index_of(position, from), index_of(position, to),
                   tc_brigade_with(position, officer), overrun));
}

void tc_follow(struct position *position, unit_set officers, int unit, struct effects *effects)
{
    EACH_UNIT (officer, officers) {
        const int steps = square_steps(guide_of(position, officer), guide_of(position, unit));
        change(position, officer)->duty.spent += lesser(steps, movement_left(position, officer));
        ride(position, officer, guide_of(position, unit), false, effects);
    }
}

void tc_carry_back(struct position *position, unit_set officers, struct effects *effects)
{
    EACH_UNIT (officer, officers) {
        struct point square =
            square_step(guide_of(position, officer), setup_of(position)->edge[seat_of(position, officer)],
                        values_of(position, officer)->movement);
        if (tc_find_square(position, officer, square, &square))
            ride(position, officer, square, true, effects);
    }
}

void tc_ride_clear(struct position *position, struct effects *effects)
{
    struct crowd crowd;
    tc_count_crowd(position, NONE, &crowd);
    EACH_UNIT (officer, tc_on_table(position, setup_of(position)->officers)) {
        struct point square = guide_of(position, officer);
        if (is_held_by(&crowd, enemy_of(seat_of(position, officer)), square) &&
            tc_find_square(position, officer, square, &square))
            ride(position, officer, square, true, effects);
    }
}
