/* Between sets of units and the names in orders and messages. */
#include "rules.h"

unit_set tc_named(const struct position *position, const struct order *order, int slot, unit_set eligible)
{
    const struct setup *setup = setup_of(position);
    unit_set units = 0;
    for (int i = 0; i < order->count; i++) {
        const int name = order->terms[i].value;
        if (order->terms[i].slot != slot)
            continue;
        units |= name < setup->unit_count ? UNIT_BIT(name)
                                          : setup->commands[name - setup->unit_count].units & eligible;
    }
    return units;
}

bool tc_stands_for(const struct position *position, int32_t name, int unit)
{
    const struct setup *setup = setup_of(position);
    return name < setup->unit_count ? name == unit
                                    : has_unit(setup->commands[name - setup->unit_count].units, unit);
}

void tc_offer_names(struct offer *offer, unit_set eligible)
{
    const struct setup *setup = setup_of(offer->position);
    const unit_set left = eligible & ~tc_named(offer->position, offer->order, offer->slot, eligible);
    offer_units(offer, left);
    for (int command = 0; command < setup->command_count; command++) {
        if (setup->commands[command].units & left)
            offer_value(offer, setup->unit_count + command);
    }
}

unit_set tc_on_table(const struct position *position, unit_set units)
{
    EACH_UNIT (unit, units) {
        if (!is_on_table(position, unit))
            units &= ~UNIT_BIT(unit);
    }
    return units;
}

unit_set tc_officers_of(const struct position *position, int seat)
{
    return tc_on_table(position, setup_of(position)->of_seat[seat] & setup_of(position)->officers);
}

int tc_nearest(const struct position *position, unit_set units, struct point square)
{
    int nearest = first_unit(units);
    EACH_UNIT (unit, units) {
        if (square_steps(guide_of(position, unit), square) <
            square_steps(guide_of(position, nearest), square))
            nearest = unit;
    }
    return nearest;
}

const char *tc_unit_names(const struct position *position, struct arena *arena, unit_set units,
                          const char *conjunction)
{
    return unit_names(position->scenario, arena, NOUN_UNIT, units, conjunction);
}

bool tc_check_unit(const struct position *position, int unit, int slot, int seat, enum kind kind,
                   struct refusal *why)
{
    const struct setup *setup = setup_of(position);
    refusal_point(why, slot, unit);
    if (unit >= setup->unit_count)
        return refuse(why, "1.2", "one unit is wanted here, and '%s' stands for several",
                      setup->commands[unit - setup->unit_count].name);
    if (seat_of(position, unit) != seat)
        return refuse(why, "2.1", "%s is not one of the %s units", name_of(position, unit),
                      position->scenario->seats[seat]);
    if (kind != ANY_UNIT && is_officer(position, unit) != (kind == AN_OFFICER))
        return refuse(why, "1.3", "%s is %s", name_of(position, unit),
                      kind == AN_OFFICER ? "a brigade, not an officer" : "an officer, not a brigade");
    return is_on_table(position, unit) ||
           refuse(why, "5.4", "%s is not on the table", name_of(position, unit));
}

bool tc_check_squares(const struct position *position, const struct order *order, int slot,
                      struct refusal *why)
{
    for (int i = 0; i < order->count; i++) {
        const struct term *term = &order->terms[i];
        if (term->slot == slot &&
            (term->value < 0 || term->value >= setup_of(position)->board->places.count)) {
            refusal_point(why, slot, term->value);
            return refuse(why, "1.1", "that square is not on the table");
        }
    }
    return true;
}

void tc_call_off(const struct position *position, int unit, const char *order, const struct refusal *why,
                 struct effects *effects)
{
    emit(effects, TELL_CALLED_OFF, EVERYONE, FACTS(unit, state_of(position)->melee_square));
    emit_text(effects, order);
    emit_text(effects, why->message);
}
