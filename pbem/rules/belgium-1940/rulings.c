/* An umpire's changes to the position. */
#include "rules.h"

/* A ruling cannot start a battle, which would have no main direction. */
static bool check_place(const struct position *position, const struct order *order, struct refusal *why)
{
    const struct setup *setup = setup_of(position);
    const unit_set units = order_units(order, RULING_SUBJECT);
    const int hex = order_value(order, RULING_VALUE, NONE);
    const bool german = (units & setup->land[GERMAN]) || b40_stack(position, GERMAN, hex);
    const bool belgian = (units & setup->land[BELGIAN]) || b40_stack(position, BELGIAN, hex);
    if (german && belgian && !b40_battle_at(position, hex)) {
        refusal_help(why, "place the attackers next to it, and let them move in");
        return b40_refuse_hex(position, RULING_VALUE, hex, "2.3", "would hold both sides with no battle",
                              why);
    }
    return b40_check_passable(position, RULING_VALUE, hex, why) &&
           b40_check_room(position, units, RULING_VALUE, hex, b40_stacking_limit(position, hex), why);
}

static bool check_strength(const struct position *position, const struct order *order, struct refusal *why)
{
    const int unit = order_value(order, RULING_SUBJECT, NONE);
    if (is_plane(position, unit) || now(position, unit)->hex == NONE)
        return b40_refuse_unit(position, RULING_SUBJECT, unit, "4.3", "is not a land unit in play", why);
    return order_check_number(order, RULING_VALUE, 1, printed(position, unit)->defence, "4.3", why);
}

static bool check_friendly(const struct position *position, const struct order *order, struct refusal *why)
{
    int32_t hexes[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(order, RULING_SUBJECT, hexes); i < count; i++) {
        if (b40_stack(position, GERMAN, hexes[i]) || b40_stack(position, BELGIAN, hexes[i]))
            return b40_refuse_hex(position, RULING_SUBJECT, hexes[i], "4.6", "is not empty", why);
    }
    return true;
}

bool b40_check_ruling(const struct position *position, const struct order *order, struct refusal *why)
{
    if (state_of(position)->phase == PHASE_BATTLE)
        return refuse(why, "4.5", "a ruling must wait until the battle at %s is over",
                      place_at(position, this_battle(position)->hex)->name);
    switch (order->verb) {
    case RULING_PLACE:
        return check_place(position, order, why);
    case RULING_STRENGTH:
        return check_strength(position, order, why);
    case RULING_FRIENDLY:
        return check_friendly(position, order, why);
    default:
        return true;
    }
}

static void call_off_one_sided_battles(struct position *position, struct effects *effects)
{
    for (int i = state_of(position)->battle_count - 1; i >= 0; i--) {
        const int hex = state_of(position)->battles[i].hex;
        if (b40_stack(position, GERMAN, hex) && b40_stack(position, BELGIAN, hex))
            continue;
        b40_drop_battle(position, i);
        b40_claim(position, hex, effects);
    }
}

void b40_apply_ruling(struct position *position, const struct order *order, struct effects *effects)
{
    const struct setup *setup = setup_of(position);
    const int value = order_value(order, RULING_VALUE, NONE);
    int32_t subjects[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(order, RULING_SUBJECT, subjects); i < count; i++) {
        if (order->verb == RULING_PLACE)
            b40_put(position, subjects[i], value);
        else if (order->verb == RULING_REMOVE)
            b40_remove_unit(position, subjects[i]);
        else if (order->verb == RULING_STRENGTH)
            edit(position)->units[subjects[i]].hits = setup->units[subjects[i]].defence - value;
        else
            b40_make_friendly(position, subjects[i], value, effects);
    }
    if (order->verb == RULING_PLACE)
        b40_claim(position, value, effects);
    for (int unit = 0; order->verb == RULING_CLEAR && unit < setup->unit_count; unit++)
        b40_remove_unit(position, unit);
    call_off_one_sided_battles(position, effects);
}
