/* What holds in every position, whatever was ordered or thrown. */
#include "rules.h"

static const char *fault_of_brigade(const struct position *position, int unit)
{
    struct crowd others;
    tc_count_crowd(position, unit, &others);
    EACH_STAND(stand, now(position, unit), ON_TABLE)
    {
        if (!square_exists(table_size(position), stand->at))
            return "a stand is off the table";
        if (is_held(&others, stand->at))
            return "two brigades share a square";
        if (stands_in(position, unit, stand->at) > stacking_limit(position, unit))
            return "a square has too many stands";
        if (!is_melee(position) && touches_enemy(&others, seat_of(position, unit), stand->at))
            return "enemies touch outside a melee";
    }
    if (is_on_table(position, unit) && stands_in(position, unit, guide_of(position, unit)) == 0)
        return "a brigade has no stand on its guide";
    return NULL;
}

const char *tc_broken_invariant(const struct position *position)
{
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        const char *fault = is_officer(position, unit) ? NULL : fault_of_brigade(position, unit);
        if (fault)
            return fault;
        if (!square_exists(table_size(position), guide_of(position, unit)))
            return "a guide is off the table";
        if (movement_left(position, unit) < 0)
            return "a unit has moved too far";
    }
    return NULL;
}
