/* Names in messages, and refusals that many orders share. */
#include "rules.h"

const char *b40_hex_name(const struct position *position, struct arena *arena, int hex)
{
    const struct place *place = place_at(position, hex);
    return place->label ? arena_format(arena, "%s (%s)", place->label, place->name) : place->name;
}

const char *b40_hex_names(const struct position *position, struct arena *arena, const int32_t *hexes,
                          int count, const char *conjunction)
{
    struct words names = {0};
    for (int i = 0; i < count; i++)
        words_add(arena, &names, b40_hex_name(position, arena, hexes[i]));
    return words_join(arena, &names, conjunction);
}

void b40_offer_battles(struct offer *offer)
{
    const struct state *state = state_of(offer->position);
    for (int i = 0; i < state->battle_count; i++)
        offer_value(offer, state->battles[i].hex);
}

unit_set b40_units_to(const struct question *question, int verb, int hex)
{
    const struct value_list choices =
        question_choices(question, order_with(order_of(verb), SLOT_HEX, hex), SLOT_UNITS);
    unit_set units = 0;
    EACH (unit, choices)
        units |= UNIT_BIT(*unit);
    return units;
}

const char *b40_objective_names(const struct position *position, struct arena *arena)
{
    return b40_hex_names(position, arena, setup_of(position)->objectives, setup_of(position)->objective_count,
                         "and");
}

const char *b40_unit_names(const struct position *position, struct arena *arena, unit_set units,
                           const char *conjunction)
{
    return unit_names(position->scenario, arena, NOUN_UNIT, units, conjunction);
}

void b40_emit_label(const struct position *position, int hex, struct effects *effects)
{
    const char *label = place_at(position, hex)->label;
    emit_text(effects, label ? label : "");
}

bool b40_refuse_unit(const struct position *position, int slot, int unit, const char *rule,
                     const char *problem, struct refusal *why)
{
    return refuse_value(why, slot, unit, rule, "%s %s", printed(position, unit)->name, problem);
}

bool b40_refuse_hex(const struct position *position, int slot, int hex, const char *rule, const char *problem,
                    struct refusal *why)
{
    return why &&
           refuse_value(why, slot, hex, rule, "%s %s", b40_hex_name(position, why->arena, hex), problem);
}

bool b40_check_own(const struct position *position, int seat, int slot, unit_set units, struct refusal *why)
{
    const unit_set own = setup_of(position)->of_seat[seat];
    const int wrong = first_unit(units & ~b40_in_play(position, units & own));
    if (wrong == NONE)
        return true;
    if (why && b40_in_play(position, own))
        refusal_help(why, "your units are %s",
                     b40_unit_names(position, why->arena, b40_in_play(position, own), "and"));
    if (!has_unit(own, wrong))
        return refuse_not_yours(why, slot, wrong, "1.5", printed(position, wrong)->name);
    return b40_refuse_unit(position, slot, wrong, is_plane(position, wrong) ? "3.3" : "4.3",
                           "is out of the game", why);
}

bool b40_check_passable(const struct position *position, int slot, int hex, struct refusal *why)
{
    if (is_passable(setup_of(position), hex))
        return true;
    const struct place *place = place_at(position, hex);
    const bool neutral = terrain_at(setup_of(position), hex)->cost > 0;
    if (neutral)
        refusal_note(why, "it is in %s, whose neutrality this game respects", place->region);
    else
        refusal_note(why, "it is %s", place->terrain);
    return b40_refuse_hex(position, slot, hex, neutral ? "1.4" : "2.5", "cannot be entered", why);
}

bool b40_check_room(const struct position *position, unit_set units, int slot, int hex, int limit,
                    struct refusal *why)
{
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const unit_set coming = units & setup_of(position)->land[seat];
        const unit_set there = b40_stack(position, seat, hex) & ~coming;
        if (!coming || count_units(coming | there) <= limit)
            continue;
        if (!why)
            return false;
        const int room = limit - count_units(there);
        refusal_note(why, "a hex holds %d land units a side, or %d in a tank battle%s%s", STACKING_LIMIT,
                     TANK_BATTLE_LIMIT, there ? ", and this one has " : "",
                     b40_unit_names(position, why->arena, there, "and"));
        if (room > 0)
            refusal_help(why, "send %d at most", room);
        else
            refusal_help(why, "choose another hex");
        if (there)
            refusal_depends_on_others(why);
        return b40_refuse_hex(
            position, slot, hex, "2.2",
            arena_format(why->arena, "would hold %d of one side's units", count_units(coming | there)), why);
    }
    return true;
}
