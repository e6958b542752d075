/* An umpire's changes to the position. */
#include "rules.h"

#include "pbem/core/play/id_list.h"

/* A ruling cannot start a battle, which would have no main direction. */
bool b40_check_place(const struct trial *trial)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    const struct setup *setup = setup_of(position);
    const unit_set units = order_units(trial->order, RULING_SUBJECT);
    const int hex = order_value(trial->order, RULING_VALUE, NONE);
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

bool b40_check_strength(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int unit = order_value(trial->order, RULING_SUBJECT, NONE);
    if (is_plane(position, unit) || now(position, unit)->hex == NONE)
        return b40_refuse_unit(position, RULING_SUBJECT, unit, "4.3", "is not a land unit in play",
                               trial->why);
    return order_check_number(trial->order, RULING_VALUE, 1, printed(position, unit)->defence, "4.3",
                              trial->why);
}

bool b40_check_friendly(const struct trial *trial)
{
    int32_t hexes[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(trial->order, RULING_SUBJECT, hexes); i < count; i++) {
        if (b40_stack(trial->position, GERMAN, hexes[i]) || b40_stack(trial->position, BELGIAN, hexes[i]))
            return b40_refuse_hex(trial->position, RULING_SUBJECT, hexes[i], "4.6", "is not empty",
                                  trial->why);
    }
    return true;
}

bool b40_allows(const struct trial *trial)
{
    if (trial->seat != UMPIRE || state_of(trial->position)->phase != PHASE_BATTLE)
        return true;
    return refuse(trial->why, "4.5", "a ruling must wait until the battle at %s is over",
                  place_at(trial->position, this_battle(trial->position)->hex)->name);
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

void b40_rule_place(const struct action *action)
{
    const int hex = order_value(action->order, RULING_VALUE, NONE);
    EACH_UNIT (unit, order_units(action->order, RULING_SUBJECT))
        b40_put(action->position, unit, hex);
    b40_claim(action->position, hex, action->effects);
    call_off_one_sided_battles(action->position, action->effects);
}

/* With no unit named, it clears the board. */
void b40_rule_remove(const struct action *action)
{
    const struct setup *setup = setup_of(action->position);
    const unit_set named = order_units(action->order, RULING_SUBJECT);
    EACH_UNIT (unit, named ? named : setup->of_seat[GERMAN] | setup->of_seat[BELGIAN])
        b40_remove_unit(action->position, unit);
    call_off_one_sided_battles(action->position, action->effects);
}

void b40_rule_strength(const struct action *action)
{
    const int unit = order_value(action->order, RULING_SUBJECT, NONE);
    edit(action->position)->units[unit].hits =
        printed(action->position, unit)->defence - order_value(action->order, RULING_VALUE, NONE);
}

void b40_rule_friendly(const struct action *action)
{
    const int seat = order_value(action->order, RULING_VALUE, NONE);
    EACH_ID (hex, order_ids(action->order, RULING_SUBJECT))
        b40_make_friendly(action->position, hex, seat, action->effects);
}
