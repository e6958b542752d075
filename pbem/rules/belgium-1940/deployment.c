/* The set-up (1.1). */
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

void b40_ask_setup(struct question *question)
{
    const struct position *position = question->position;
    question->prompt = arena_format(question->arena,
                                    "Set up anywhere in Belgium, %d land units to a hex at most. Germany "
                                    "sets up next, and has one move in "
                                    "which to take %s. Units that you do not name stay as shown.",
                                    STACKING_LIMIT, b40_objective_names(position, question->arena));
    for (unit_set left = b40_in_play(position, setup_of(position)->of_seat[BELGIAN]); left;) {
        const int hex = now(position, first_unit(left))->hex;
        const unit_set here = b40_in_hex(position, left, hex);
        question_add_line(question, "%s: now at %s", b40_unit_names(position, question->arena, here, NULL),
                          b40_hex_name(position, question->arena, hex));
        left &= ~here;
    }
}

void b40_offer_deploy(struct offer *offer)
{
    const struct position *position = offer->position;
    const struct setup *setup = setup_of(position);
    if (state_of(position)->invaded)
        return;
    if (offer->slot == SLOT_UNITS) {
        offer_units(offer, b40_in_play(position, setup->of_seat[offer->seat]));
        return;
    }
    for (int hex = 0; hex < hex_count(grid_of(position)); hex++) {
        if (country_at(setup, hex)->seat == offer->seat)
            offer_value(offer, hex);
    }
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

bool b40_check_deploy(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int seat = trial->seat;
    struct refusal *why = trial->why;
    const unit_set units = order_units(trial->order, SLOT_UNITS);
    const int hex = order_value(trial->order, SLOT_HEX, NONE);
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

void b40_apply_deploy(const struct action *action)
{
    const int hex = order_value(action->order, SLOT_HEX, NONE);
    EACH_UNIT (unit, order_units(action->order, SLOT_UNITS))
        b40_put(action->position, unit, hex);
    emit(action->effects, TELL_DEPLOY, EVERYONE, FACTS(action->seat, hex));
    emit_units(action->effects, order_units(action->order, SLOT_UNITS));
    b40_claim(action->position, hex, action->effects);
}
