/* Where planes may fly (3.1, 5.4). */
#include "rules.h"

static bool is_in_range(const struct position *position, int plane, int hex)
{
    const int range = printed(position, plane)->range;
    return range == NONE || distance(position, now(position, plane)->base, hex) <= range;
}

/* 5.4: a plane stays with the victors that it supported, in their hex or in one of their new battles. */
static bool goes_with_pursuers(const struct position *position, int plane, int hex)
{
    const int origin = now(position, plane)->origin;
    EACH_UNIT (unit, b40_stack(position, GERMAN, hex)) {
        if (origin != NONE && now(position, unit)->origin == origin && b40_battle_at(position, hex))
            return true;
    }
    return hex == origin;
}

bool b40_may_fly(const struct position *position, int plane, int hex)
{
    if (state_of(position)->phase == PHASE_PURSUIT)
        return goes_with_pursuers(position, plane, hex) && is_in_range(position, plane, hex);
    return !now(position, plane)->flying && b40_battle_at(position, hex) && is_in_range(position, plane, hex);
}

static int list_missions(const struct position *position, int plane, int32_t hexes[MAX_UNITS])
{
    const struct state *state = state_of(position);
    int count = 0;
    for (int i = 0; i < state->battle_count; i++) {
        if (b40_may_fly(position, plane, state->battles[i].hex))
            hexes[count++] = state->battles[i].hex;
    }
    return count;
}

bool b40_anyone_may_fly(const struct position *position, int seat)
{
    int32_t hexes[MAX_UNITS];
    EACH_UNIT (plane, b40_in_play(position, setup_of(position)->planes[seat])) {
        if (list_missions(position, plane, hexes))
            return true;
    }
    return false;
}

static bool fighter_may_fly(const struct position *position, int seat, int hex)
{
    EACH_UNIT (fighter, only(position, FIGHTER, b40_in_play(position, setup_of(position)->planes[seat]))) {
        if (b40_may_fly(position, fighter, hex))
            return true;
    }
    return false;
}

unit_set b40_bombers_to_escort(const struct position *position, int seat)
{
    const struct state *state = state_of(position);
    unit_set bombers = 0;
    for (int i = 0; i < state->battle_count; i++) {
        const int hex = state->battles[i].hex;
        const unit_set own = b40_overhead(position, seat, hex);
        const bool in_danger = seat == GERMAN
                                   ? fighter_may_fly(position, BELGIAN, hex)
                                   : only(position, FIGHTER, b40_overhead(position, GERMAN, hex)) != 0;
        if (in_danger && !only(position, FIGHTER, own) && fighter_may_fly(position, seat, hex))
            bombers |= own;
    }
    return bombers;
}

void b40_ask_missions(struct question *question)
{
    const struct position *position = question->position;
    const struct state *state = state_of(position);
    question->prompt =
        "Send planes to battles. One bomber adds its factor to each round. Fighters take on the enemy's "
        "fighters, and "
        "then his bombers. Land combat follows by your standing orders, so change them now if you wish.";
    const unit_set alone = b40_bombers_to_escort(position, question->seat);
    if (alone && played_with(position, REFORM_AS_MEANT))
        question->prompt =
            arena_format(question->arena, "No fighter is with %s. Send an escort, or write 'done'. %s",
                         b40_unit_names(position, question->arena, alone, "or"), question->prompt);
    for (const struct battle *battle = state->battles; battle < state->battles + state->battle_count;
         battle++) {
        const unit_set able = b40_units_to(question, ORDER_FLY, battle->hex);
        const unit_set enemies = b40_overhead(position, enemy_of(question->seat), battle->hex);
        if (able)
            question_add_line(
                question, "%s%s%s: in range of %s", b40_hex_name(position, question->arena, battle->hex),
                enemies ? ", against " : "", b40_unit_names(position, question->arena, enemies, "and"),
                b40_unit_names(position, question->arena, able, NULL));
    }
}

/* In a pursuit, a plane may also stay where its battle was. */
void b40_offer_fly(struct offer *offer)
{
    const struct position *position = offer->position;
    if (offer->slot == SLOT_UNITS) {
        offer_units(offer, b40_in_play(position, setup_of(position)->planes[offer->seat]));
        return;
    }
    b40_offer_battles(offer);
    const int origin = now(position, order_value(offer->order, SLOT_UNITS, NONE))->origin;
    if (origin != NONE)
        offer_value(offer, origin);
}

static bool refuse_mission(const struct position *position, int plane, int hex, struct refusal *why)
{
    if (!why)
        return false;
    int32_t hexes[MAX_UNITS] = {0};
    const int count = list_missions(position, plane, hexes);
    refusal_help(why, "%s%s", count ? "it can fly to " : "leave it out",
                 b40_hex_names(position, why->arena, hexes, count, "or"));
    if (!is_in_range(position, plane, hex)) {
        const int base = now(position, plane)->base;
        refusal_note(why, "that is %d hexes from its base at %s, and its range is %d",
                     distance(position, base, hex), b40_hex_name(position, why->arena, base),
                     printed(position, plane)->range);
        return b40_refuse_unit(position, SLOT_UNITS, plane, "3.1", "cannot fly so far", why);
    }
    refusal_depends_on_others(why);
    if (state_of(position)->phase == PHASE_PURSUIT)
        return b40_refuse_unit(position, SLOT_UNITS, plane, "5.4",
                               "may only follow the tanks that it supported", why);
    if (now(position, plane)->flying)
        return b40_refuse_unit(position, SLOT_UNITS, plane, "3.1", "has a mission already", why);
    return b40_refuse_hex(position, SLOT_HEX, hex, "3.1", "has no battle", why);
}

bool b40_check_fly(const struct trial *trial)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    const unit_set planes = order_units(trial->order, SLOT_UNITS);
    const int hex = order_value(trial->order, SLOT_HEX, NONE);
    if (!b40_check_own(position, trial->seat, SLOT_UNITS, planes, why))
        return false;
    EACH_UNIT (plane, planes) {
        if (!is_plane(position, plane)) {
            refusal_help(why, "leave it out");
            return b40_refuse_unit(position, SLOT_UNITS, plane, "3.1", "is not a plane", why);
        }
        if (!b40_may_fly(position, plane, hex))
            return refuse_mission(position, plane, hex, why);
    }
    return true;
}

static void fly(struct position *position, int seat, unit_set planes, int hex, struct effects *effects)
{
    EACH_UNIT (plane, planes) {
        struct unit_state *state = &edit(position)->units[plane];
        state->hex = hex;
        state->flying = true;
        state->may_move = false;
    }
    emit(effects, TELL_MISSION, EVERYONE, FACTS(seat, hex));
    emit_units(effects, planes);
}

void b40_apply_fly(const struct action *action)
{
    fly(action->position, action->seat, order_units(action->order, SLOT_UNITS),
        order_value(action->order, SLOT_HEX, NONE), action->effects);
}

void b40_bring_planes(struct position *position, int from, int hex, struct effects *effects)
{
    unit_set coming = 0;
    EACH_UNIT (plane, b40_overhead(position, GERMAN, from)) {
        if (now(position, plane)->may_move && is_in_range(position, plane, hex))
            coming |= UNIT_BIT(plane);
    }
    if (coming)
        fly(position, GERMAN, coming, hex, effects);
}

void b40_send_home(struct position *position, unit_set planes)
{
    EACH_UNIT (plane, planes)
        b40_put(position, plane, now(position, plane)->base);
}
