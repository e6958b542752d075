/* What holds in every position. Tests check it after each order, and no ruling may break it. */
#include "rules.h"

static const struct fault sound = {.box = NONE};

static struct fault fault_in_unit(const struct position *position, int unit)
{
    const struct unit_state *now = &state_of(position)->units[unit];
    if (now->steps < 0 || now->steps > setup_of(position)->units[unit].steps)
        return (struct fault){"a unit has steps that its counter does not", "1.2", now->box};
    if (now->steps == 0 && now->box != NONE)
        return (struct fault){"an eliminated unit is on the map", "4.4", now->box};
    if (now->duty != DUTY_NONE && (now->box == NONE || !(b14_activated(position) & UNIT_BIT(unit))))
        return (struct fault){"a unit acts out of its activation", "2.2", now->box};
    if (now->retreat != RETREAT_NONE && state_of(position)->phase != PHASE_RETREAT)
        return (struct fault){"a unit retreats with no battle", "4.5", now->box};
    return sound;
}

/* Whether units have marched into a box to fight, so that both sides may be in it for now. */
static bool is_under_attack(const struct position *position, int box)
{
    EACH_UNIT (unit, b14_in_box(position, b14_activated(position), box)) {
        if (state_of(position)->units[unit].came_from != NONE)
            return true;
    }
    return state_of(position)->battle.box == box;
}

static struct fault fault_in_box(const struct position *position, int box)
{
    const bool overfull = b14_room(position, GERMAN, box) < 0 || b14_room(position, ENTENTE, box) < 0;
    if (overfull && state_of(position)->phase != PHASE_RETREAT)
        return (struct fault){"more than eight friendly units share a box", "1.1", box};
    if (has_garde(position, box) && setup_of(position)->boxes[box].fort != NONE)
        return (struct fault){"a Garde Civique is in a fort", "3.3", box};
    if (has_garde(position, box) && b14_stack(position, GERMAN, box) && active_seat(position) != GERMAN)
        return (struct fault){"a Garde Civique is in a box that the Germans hold", "3.3", box};
    if (b14_stack(position, GERMAN, box) && b14_holds_enemy(position, GERMAN, box) &&
        !fort_stands(position, box) && !is_under_attack(position, box))
        return (struct fault){"both sides share a city with no battle", "4.1", box};
    return sound;
}

struct fault b14_find_fault(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    struct fault fault = sound;
    for (int unit = 0; !fault.problem && unit < setup->unit_count; unit++)
        fault = fault_in_unit(position, unit);
    for (int box = 0; !fault.problem && box < setup->box_count; box++)
        fault = fault_in_box(position, box);
    if (!fault.problem && b14_untried_gardes(position) > b14_garde_values_left(position))
        return (struct fault){"more Gardes Civiques are on the map than there are markers", "3.3", NONE};
    return fault;
}
