/* Who is where, and whose each hex is. */
#include "rules.h"

unit_set b40_in_hex(const struct position *position, unit_set units, int hex)
{
    unit_set found = 0;
    EACH_UNIT (unit, units)
        found |= now(position, unit)->hex == hex ? UNIT_BIT(unit) : 0;
    return found;
}

unit_set b40_in_play(const struct position *position, unit_set units)
{
    return units & ~b40_in_hex(position, units, NONE);
}

unit_set b40_stack(const struct position *position, int seat, int hex)
{
    return b40_in_hex(position, setup_of(position)->land[seat], hex);
}

unit_set b40_overhead(const struct position *position, int seat, int hex)
{
    unit_set flying = 0;
    EACH_UNIT (plane, b40_in_hex(position, setup_of(position)->planes[seat], hex))
        flying |= now(position, plane)->flying ? UNIT_BIT(plane) : 0;
    return flying;
}

unit_set b40_engaged(const struct position *position, int seat)
{
    return b40_stack(position, seat, this_battle(position)->hex);
}

unit_set b40_movers(const struct position *position)
{
    unit_set movers = 0;
    EACH_UNIT (unit, setup_of(position)->land[GERMAN])
        movers |= now(position, unit)->may_move ? UNIT_BIT(unit) : 0;
    return movers;
}

int b40_total_steps(const struct position *position, unit_set units)
{
    int total = 0;
    EACH_UNIT (unit, units)
        total += steps_left(position, unit);
    return total;
}

const struct battle *b40_battle_at(const struct position *position, int hex)
{
    const struct state *state = state_of(position);
    for (int i = 0; i < state->battle_count; i++) {
        if (state->battles[i].hex == hex)
            return &state->battles[i];
    }
    return NULL;
}

int b40_stacking_limit(const struct position *position, int hex)
{
    const struct battle *battle = b40_battle_at(position, hex);
    return battle && battle->tank_battle ? TANK_BATTLE_LIMIT : STACKING_LIMIT;
}

int b40_marker(const struct position *position, unit_set units)
{
    int most = 0;
    EACH_UNIT (tank, only(position, TANK, units)) {
        if (now(position, tank)->points > most)
            most = now(position, tank)->points;
    }
    return most;
}

int b40_friendly_to(const struct position *position, int hex)
{
    const int taken_by = state_of(position)->taken_by[hex];
    return taken_by ? taken_by - 1 : country_at(setup_of(position), hex)->seat;
}

/* 1.3 */
bool b40_is_taken(const struct position *position, int hex)
{
    return b40_friendly_to(position, hex) == GERMAN && !b40_stack(position, BELGIAN, hex);
}

bool b40_holds_objectives(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    for (int i = 0; i < setup->objective_count; i++) {
        if (!b40_is_taken(position, setup->objectives[i]))
            return false;
    }
    return true;
}

void b40_make_friendly(struct position *position, int hex, int seat, struct effects *effects)
{
    if (seat == GERMAN && place_at(position, hex)->objective && b40_friendly_to(position, hex) != GERMAN) {
        emit(effects, TELL_TAKEN, EVERYONE, FACTS(hex));
        b40_emit_label(position, hex, effects);
    }
    edit(position)->taken_by[hex] = seat == country_at(setup_of(position), hex)->seat ? 0 : 1 + seat;
}

void b40_claim(struct position *position, int hex, struct effects *effects)
{
    const bool german = b40_stack(position, GERMAN, hex);
    const bool belgian = b40_stack(position, BELGIAN, hex);
    if (german != belgian)
        b40_make_friendly(position, hex, german ? GERMAN : BELGIAN, effects);
}

void b40_remove_unit(struct position *position, int unit)
{
    edit(position)->units[unit] = (struct unit_state){
        .hex = NONE, .hits = printed(position, unit)->defence, .origin = NONE, .base = NONE};
}

void b40_drop_battle(struct position *position, int index)
{
    struct state *state = edit(position);
    state->battle_count--;
    for (int i = index; i < state->battle_count; i++)
        state->battles[i] = state->battles[i + 1];
    state->battles[state->battle_count] = (struct battle){0};
}

const struct chart_row *b40_look_up(const struct chart *chart, int total)
{
    int row = 0;
    while (row + 1 < chart->count && chart->rows[row + 1].total <= total)
        row++;
    return &chart->rows[row];
}
