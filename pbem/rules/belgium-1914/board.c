/* Who stands where. */
#include "rules.h"

/* Has no branch to mispredict: simulations spend much of their time in the loops below. */
static unit_set bit_if(bool wanted, int unit)
{
    return (unit_set)wanted << (unsigned)unit;
}

unit_set b14_in_box(const struct position *position, unit_set units, int box)
{
    unit_set found = 0;
    EACH_UNIT (unit, units)
        found |= bit_if(box_of(position, unit) == box, unit);
    return found;
}

unit_set b14_on_map(const struct position *position, unit_set units)
{
    return units & ~b14_in_box(position, units, NONE);
}

unit_set b14_with_duty(const struct position *position, unit_set units, enum duty duty)
{
    unit_set found = 0;
    EACH_UNIT (unit, units)
        found |= bit_if(state_of(position)->units[unit].duty == (int32_t)duty, unit);
    return found;
}

unit_set b14_with_mark(const struct position *position, unit_set units, enum retreat_mark mark)
{
    unit_set found = 0;
    EACH_UNIT (unit, units)
        found |= bit_if(state_of(position)->units[unit].retreat == (int32_t)mark, unit);
    return found;
}

unit_set b14_stack(const struct position *position, int seat, int box)
{
    return b14_in_box(position, setup_of(position)->of_seat[seat], box);
}

unit_set b14_activated(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    const int army = state_of(position)->activation.army;
    const unit_set called = army == NONE ? setup->of_arm[CAVALRY] : setup->armies[army].units;
    return called & ~b14_with_duty(position, called, DUTY_NONE);
}

int b14_room(const struct position *position, int seat, int box)
{
    return STACKING_LIMIT - count_units(b14_stack(position, seat, box));
}

int b14_total_steps(const struct position *position, unit_set units)
{
    int steps = 0;
    EACH_UNIT (unit, units)
        steps += state_of(position)->units[unit].steps;
    return steps;
}

bool b14_holds_enemy(const struct position *position, int seat, int box)
{
    return is_defended_against(position, seat, box) || b14_stack(position, enemy_of(seat), box);
}

bool b14_is_besieged(const struct position *position, int box)
{
    return fort_stands(position, box) && b14_stack(position, GERMAN, box);
}

int b14_weakest(const struct position *position, unit_set units)
{
    int weakest = NONE;
    int least = 0;
    EACH_UNIT (unit, units) {
        const int worth = state_of(position)->units[unit].steps - hits_on(position, unit) * MAX_UNIT_STEPS;
        if (weakest == NONE || worth <= least) {
            weakest = unit;
            least = worth;
        }
    }
    return weakest;
}

void b14_remove_unit(struct position *position, int unit)
{
    edit(position)->units[unit] = (struct unit_state){.box = NONE, .came_from = NONE};
}
