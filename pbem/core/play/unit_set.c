#include "pbem/core/play/unit_set.h"

enum { MOST_UNITS = 64 };

void emit_units(struct effects *effects, unit_set units)
{
    int32_t list[MOST_UNITS] = {0};
    int count = 0;
    EACH_UNIT (unit, units)
        list[count++] = unit;
    emit_list(effects, list, count);
}

unit_set order_units(const struct order *order, int slot)
{
    unit_set units = 0;
    for (int i = 0; i < order->count; i++) {
        if (order->terms[i].slot == slot)
            units |= UNIT_BIT(order->terms[i].value);
    }
    return units;
}

void order_add_units(struct order *order, int slot, unit_set units)
{
    EACH_UNIT (unit, units)
        order_add(order, slot, unit);
}

void offer_units(struct offer *offer, unit_set units)
{
    EACH_UNIT (unit, units) {
        if (!order_has(offer->order, offer->slot, unit))
            offer_value(offer, unit);
    }
}

const char *unit_names(const struct scenario *scenario, struct arena *arena, int noun, unit_set units,
                       const char *conjunction)
{
    struct words names = {0};
    EACH_UNIT (unit, units)
        words_add(arena, &names, scenario_name(scenario, arena, noun, unit));
    return words_join(arena, &names, conjunction);
}
