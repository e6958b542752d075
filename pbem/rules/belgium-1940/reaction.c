/* Belgium's reaction (2.4). */
#include "rules.h"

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

void b40_ask_reaction(struct question *question)
{
    const struct position *position = question->position;
    const struct state *state = state_of(position);
    question->prompt = "Each unit that is next to a battle, and not in one, may move into it.";
    for (const struct battle *battle = state->battles; battle < state->battles + state->battle_count;
         battle++) {
        const unit_set near = b40_units_to(question, ORDER_MOVE, battle->hex);
        if (near)
            question_add_line(question, "%s, with room for %d: %s",
                              b40_hex_name(position, question->arena, battle->hex),
                              b40_stacking_limit(position, battle->hex) -
                                  count_units(b40_stack(position, BELGIAN, battle->hex)),
                              b40_unit_names(position, question->arena, near, NULL));
    }
}

void b40_offer_reaction(struct offer *offer)
{
    if (offer->slot == SLOT_UNITS)
        offer_units(offer, b40_in_play(offer->position, setup_of(offer->position)->land[BELGIAN]));
    else if (offer->slot == SLOT_HEX)
        b40_offer_battles(offer);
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

bool b40_check_reaction(const struct trial *trial)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    const unit_set units = order_units(trial->order, SLOT_UNITS);
    const int hex = order_value(trial->order, SLOT_HEX, NONE);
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
            order_value(trial->order, SLOT_VIA, NONE) != NONE)
            return refuse_reaction(position, unit, "may only move one hex", why);
    }
    return b40_check_room(position, units, SLOT_HEX, hex, b40_stacking_limit(position, hex), why);
}

void b40_apply_reaction(const struct action *action)
{
    const int hex = order_value(action->order, SLOT_HEX, NONE);
    for (unit_set left = order_units(action->order, SLOT_UNITS); left;) {
        const int from = now(action->position, first_unit(left))->hex;
        const unit_set group = b40_in_hex(action->position, left, from);
        EACH_UNIT (unit, group)
            edit(action->position)->units[unit].hex = hex;
        emit(action->effects, TELL_REACTION, EVERYONE, FACTS(BELGIAN, from, hex));
        emit_units(action->effects, group);
        left &= ~group;
    }
}
