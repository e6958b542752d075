/* Moves that cost no points: set-up (1.1) and Belgium's reaction (2.4). */
#include "rules.h"

void b40_put(struct position *position, int unit, int hex)
{
    struct unit_state *state = &edit(position)->units[unit];
    const bool may_move = has_unit(setup_of(position)->land[GERMAN], unit) &&
                          state_of(position)->phase <= PHASE_INVASION && !b40_stack(position, BELGIAN, hex);
    *state = (struct unit_state){
        .hex = hex,
        .hits = state->hex == NONE ? 0 : state->hits,
        .points = may_move ? printed(position, unit)->movement : 0,
        .may_move = may_move,
        .origin = NONE,
        .base = is_plane(position, unit) ? hex : NONE,
    };
}

static bool refuse_abroad(const struct position *position, int seat, int hex, struct refusal *why)
{
    const struct setup *setup = setup_of(position);
    int nearest = NONE;
    for (int other = 0; why && other < hex_count(grid_of(position)); other++) {
        if (country_at(setup, other)->seat == seat && is_passable(setup, other) &&
            (nearest == NONE || distance(position, hex, other) < distance(position, hex, nearest)))
            nearest = other;
    }
    refusal_note(why, "it is in %s", place_at(position, hex)->region);
    if (nearest != NONE)
        refusal_help(why, "the nearest hex of your own is %s", b40_hex_name(position, why->arena, nearest));
    return b40_refuse_hex(position, SLOT_HEX, hex, "1.1", "is not in your country", why);
}

bool b40_check_deploy(const struct position *position, int seat, const struct order *order,
                      struct refusal *why)
{
    const unit_set units = order_units(order, SLOT_UNITS);
    const int hex = order_value(order, SLOT_HEX, NONE);
    if (!b40_check_own(position, seat, SLOT_UNITS, units, why))
        return false;
    if (state_of(position)->invaded) {
        refusal_help(why, "write every 'deploy' before the first move");
        return refuse(why, "1.1", "the set-up is over, because a unit has moved");
    }
    if (country_at(setup_of(position), hex)->seat != seat)
        return refuse_abroad(position, seat, hex, why);
    if (b40_stack(position, enemy_of(seat), hex))
        return b40_refuse_hex(position, SLOT_HEX, hex, "1.1", "has enemy units", why);
    return b40_check_passable(position, SLOT_HEX, hex, why) &&
           b40_check_room(position, units, SLOT_HEX, hex, STACKING_LIMIT, why);
}

void b40_apply_deploy(struct position *position, int seat, const struct order *order, struct effects *effects)
{
    const int hex = order_value(order, SLOT_HEX, NONE);
    EACH_UNIT (unit, order_units(order, SLOT_UNITS))
        b40_put(position, unit, hex);
    emit(effects, TELL_DEPLOY, EVERYONE, FACTS(seat, hex));
    emit_units(effects, order_units(order, SLOT_UNITS));
    b40_claim(position, hex, effects);
}

/* ---- Reaction ---- */

static bool is_in_battle(const struct position *position, int unit)
{
    return b40_battle_at(position, now(position, unit)->hex) != NULL;
}

bool b40_may_react(const struct position *position, int unit, int hex)
{
    return distance(position, now(position, unit)->hex, hex) == 1 && !is_in_battle(position, unit) &&
           count_units(b40_stack(position, BELGIAN, hex)) < b40_stacking_limit(position, hex);
}

bool b40_anyone_may_react(const struct position *position)
{
    const struct state *state = state_of(position);
    EACH_UNIT (unit, b40_in_play(position, setup_of(position)->land[BELGIAN])) {
        for (int i = 0; i < state->battle_count; i++) {
            if (b40_may_react(position, unit, state->battles[i].hex))
                return true;
        }
    }
    return false;
}

static bool refuse_reaction(const struct position *position, int unit, const char *problem,
                            struct refusal *why)
{
    const struct state *state = state_of(position);
    int32_t battles[HEX_SIDES] = {0};
    int count = 0;
    for (int i = 0; i < state->battle_count; i++) {
        if (b40_may_react(position, unit, state->battles[i].hex))
            battles[count++] = state->battles[i].hex;
    }
    if (why && count)
        refusal_help(why, "it can join the battle at %s",
                     b40_hex_names(position, why->arena, battles, count, "or"));
    else
        refusal_help(why, "leave it out: it must stay where it is");
    return b40_refuse_unit(position, SLOT_UNITS, unit, "2.4", problem, why);
}

bool b40_check_reaction(const struct position *position, const struct order *order, struct refusal *why)
{
    const unit_set units = order_units(order, SLOT_UNITS);
    const int hex = order_value(order, SLOT_HEX, NONE);
    if (!b40_check_own(position, BELGIAN, SLOT_UNITS, units, why))
        return false;
    EACH_UNIT (unit, units) {
        if (is_plane(position, unit)) {
            refusal_help(why, "write 'fly %s to %s' after the moves", printed(position, unit)->name,
                         place_at(position, hex)->name);
            return b40_refuse_unit(position, SLOT_UNITS, unit, "2.4", "is not a land unit", why);
        }
        if (is_in_battle(position, unit))
            return refuse_reaction(position, unit, "is in a battle already", why);
        if (!b40_battle_at(position, hex))
            return refuse_reaction(position, unit, "may only move into a battle", why);
        if (distance(position, now(position, unit)->hex, hex) != 1 ||
            order_value(order, SLOT_VIA, NONE) != NONE)
            return refuse_reaction(position, unit, "may only move one hex", why);
    }
    return b40_check_room(position, units, SLOT_HEX, hex, b40_stacking_limit(position, hex), why);
}

void b40_apply_reaction(struct position *position, const struct order *order, struct effects *effects)
{
    const int hex = order_value(order, SLOT_HEX, NONE);
    for (unit_set left = order_units(order, SLOT_UNITS); left;) {
        const int from = now(position, first_unit(left))->hex;
        const unit_set group = b40_in_hex(position, left, from);
        EACH_UNIT (unit, group)
            edit(position)->units[unit].hex = hex;
        emit(effects, TELL_REACTION, EVERYONE, FACTS(BELGIAN, from, hex));
        emit_units(effects, group);
        left &= ~group;
    }
}
