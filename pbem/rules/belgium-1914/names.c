/* Between sets of units and the names in orders, events and messages. */
#include "rules.h"

static unit_set members(const struct setup *setup, int group)
{
    if (group >= GROUP_FIRST_ARMY)
        return setup->armies[group - GROUP_FIRST_ARMY].units;
    return group == GROUP_ALL ? setup->of_seat[GERMAN] | setup->of_seat[ENTENTE] : setup->of_arm[group];
}

unit_set b14_named(const struct position *position, int32_t name, unit_set eligible)
{
    const struct setup *setup = setup_of(position);
    return name < setup->unit_count ? UNIT_BIT(name) : members(setup, name - setup->unit_count) & eligible;
}

bool b14_stands_for(const struct position *position, int32_t name, int unit)
{
    return has_unit(b14_named(position, name, UNIT_BIT(unit)), unit);
}

unit_set b14_named_in(const struct position *position, const struct order *order, int slot, unit_set eligible)
{
    int32_t names[ORDER_MAX_TERMS];
    const int count = order_values(order, slot, names);
    unit_set units = 0;
    for (int i = 0; i < count; i++)
        units |= b14_named(position, names[i], eligible);
    return units;
}

void b14_offer_names(struct offer *offer, unit_set units)
{
    for (int32_t name = 0; name < offer->position->scenario->printed_names[NOUN_UNIT].count; name++) {
        if (b14_named(offer->position, name, units) & units)
            offer_value(offer, name);
    }
}

void b14_offer_units(struct offer *offer, unit_set eligible)
{
    b14_offer_names(offer, eligible & ~b14_named_in(offer->position, offer->order, offer->slot, eligible));
}

void b14_point_at(const struct position *position, const struct order *order, int slot, int unit,
                  struct refusal *why)
{
    int32_t names[ORDER_MAX_TERMS];
    for (int i = order_values(order, slot, names) - 1; i >= 0; i--) {
        if (b14_named(position, names[i], UNIT_BIT(unit)) == UNIT_BIT(unit))
            refusal_point(why, slot, names[i]);
    }
}

const char *b14_unit_names(const struct position *position, struct arena *arena, unit_set units,
                           const char *conjunction)
{
    return unit_names(position->scenario, arena, NOUN_UNIT, units, conjunction);
}

const char *b14_box_names(const struct position *position, struct arena *arena, const int *boxes, int count,
                          const char *conjunction)
{
    struct words names = {0};
    for (int i = 0; i < count; i++)
        words_add(arena, &names, box_name(position, boxes[i]));
    return words_join(arena, &names, conjunction);
}

const char *b14_chit_name(enum event_chit chit)
{
    static const char *const names[EVENT_CHIT_COUNT] = {
        [BIG_BERTHA] = "Big Bertha",
        [ZEPPELINS] = "Zeppelins",
        [SABOTAGE] = "Sabotage",
        [GERMAN_MARCH] = "German Forced March",
        [ENTENTE_MARCH] = "Entente Forced March",
    };
    return names[chit];
}

const char *b14_active_name(const struct position *position)
{
    const int army = state_of(position)->activation.army;
    return army == NONE ? "German cavalry" : setup_of(position)->armies[army].name;
}
