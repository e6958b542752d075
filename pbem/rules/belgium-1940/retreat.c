/* Retreats and withdrawals (4.4 to 4.6). */
#include "rules.h"

/* 4.6: friendly units may be joined even where they have a battle still to fight. */
static bool joins_battle(const struct position *position, int seat, int hex)
{
    return played_with(position, REFORM_AS_MEANT) && b40_stack(position, seat, hex) &&
           b40_battle_at(position, hex);
}

static int limit_in(const struct position *position, int seat, int hex)
{
    return joins_battle(position, seat, hex) ? b40_stacking_limit(position, hex) : STACKING_LIMIT;
}

/* What keeps a side out of a hex, as the end of a sentence; NULL if nothing does, stacking apart. */
static const char *bar_to(const struct position *position, int seat, int hex)
{
    const struct battle *battle = this_battle(position);
    if (distance(position, battle->hex, hex) != 1)
        return "is not next to the battle";
    if (!is_passable(setup_of(position), hex))
        return "cannot be entered";
    if (seat == BELGIAN && hex == battle->from)
        return "is the main direction of the attack";
    if (joins_battle(position, seat, hex))
        return NULL;
    if (b40_stack(position, enemy_of(seat), hex))
        return "has enemy units";
    return b40_friendly_to(position, hex) == seat ? NULL : "is not a friendly hex";
}

int b40_room_to_retreat(const struct position *position, int seat, int hex)
{
    return limit_in(position, seat, hex) - count_units(b40_stack(position, seat, hex));
}

int b40_ways_out(const struct position *position, int seat, int32_t hexes[HEX_SIDES])
{
    int count = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        const int hex = hex_neighbour(grid_of(position), this_battle(position)->hex, side);
        if (hex != NONE && !bar_to(position, seat, hex) && b40_room_to_retreat(position, seat, hex) > 0)
            hexes[count++] = hex;
    }
    return count;
}

/* Lower is better: near the goal, or the objectives, then out of battle, and then in good cover. */
static int rank_of(const struct position *position, int hex, int goal)
{
    const int away = goal == NONE ? b40_distance_to_objectives(position, hex) : distance(position, hex, goal);
    const bool contested = b40_battle_at(position, hex);
    return (2 * away + contested) * (2 * MAX_VALUE + 1) - terrain_at(setup_of(position), hex)->defenders;
}

int b40_best_way_out(const struct position *position, int seat, int goal)
{
    int32_t hexes[HEX_SIDES];
    int best = NONE;
    if (goal == NONE && seat == GERMAN)
        goal = this_battle(position)->from;
    for (int i = 0, count = b40_ways_out(position, seat, hexes); i < count; i++) {
        if (best == NONE || rank_of(position, hexes[i], goal) < rank_of(position, best, goal))
            best = hexes[i];
    }
    return best;
}

void b40_offer_retreat(struct offer *offer)
{
    int32_t hexes[HEX_SIDES];
    if (offer->slot == SLOT_UNITS)
        offer_units(offer, b40_engaged(offer->position, offer->seat));
    for (int i = 0, count = offer->slot == SLOT_HEX ? b40_ways_out(offer->position, offer->seat, hexes) : 0;
         i < count; i++)
        offer_value(offer, hexes[i]);
}

bool b40_list_ways_out(struct question *question)
{
    const struct position *position = question->position;
    const struct value_list hexes = question_choices(question, order_of(ORDER_RETREAT), SLOT_HEX);
    EACH (hex, hexes)
        question_add_line(question, "retreat to %s   (%s, %sroom for %d)", place_at(position, *hex)->name,
                          place_at(position, *hex)->terrain,
                          b40_battle_at(position, *hex) ? "a battle to come, " : "",
                          b40_room_to_retreat(position, question->seat, *hex));
    return hexes.count > 0;
}

void b40_ask_retreat(struct question *question)
{
    const unit_set units = b40_engaged(question->position, question->seat);
    b40_ask_in_battle(question,
                      arena_format(question->arena, "%s must retreat too.",
                                   b40_unit_names(question->position, question->arena, units, "and")));
    b40_list_ways_out(question);
}

static void suggest_ways_out(const struct position *position, int seat, struct refusal *why)
{
    int32_t hexes[HEX_SIDES] = {0};
    const int count = b40_ways_out(position, seat, hexes);
    if (why && count)
        refusal_help(why, "retreat to %s", b40_hex_names(position, why->arena, hexes, count, "or"));
    else
        refusal_help(why, "there is no way out: write '%s'",
                     side_of(position, seat)->beaten ? "stand" : "fight");
}

bool b40_check_retreat(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int seat = trial->seat;
    struct refusal *why = trial->why;
    if (state_of(position)->fight.rounds == 0) {
        refusal_help(why, "write 'fight'");
        return refuse(why, "4.5", "nobody may withdraw before the first round");
    }
    const unit_set named = order_units(trial->order, SLOT_UNITS);
    const int hex = order_value(trial->order, SLOT_HEX, b40_best_way_out(position, seat, NONE));
    if (!b40_check_engaged(position, seat, named, why))
        return false;
    if (hex == NONE && side_of(position, seat)->beaten)
        return true;
    const char *bar = hex == NONE ? NULL : bar_to(position, seat, hex);
    if (hex != NONE && !bar && b40_room_to_retreat(position, seat, hex) > 0)
        return b40_check_room(position, named, SLOT_HEX, hex, limit_in(position, seat, hex), why);
    suggest_ways_out(position, seat, why);
    if (hex == NONE)
        return refuse(why, "4.6", "your units have nowhere to withdraw to");
    return b40_refuse_hex(position, SLOT_HEX, hex, "4.6", bar ? bar : "is full", why);
}

static unit_set strongest_that_fit(const struct position *position, int seat, int hex)
{
    const unit_set engaged = b40_engaged(position, seat);
    unit_set chosen = 0;
    for (int room = b40_room_to_retreat(position, seat, hex); room > 0 && chosen != engaged; room--)
        chosen |= UNIT_BIT(b40_strongest(position, engaged & ~chosen));
    return chosen;
}

/* A retreat gains no pursuit, and no way round the enemy's fighters and guns. */
static void join_battle(struct position *position, unit_set units, int hex)
{
    struct state *state = edit(position);
    EACH_UNIT (unit, units) {
        state->units[unit].points = state->units[unit].factors_lost = 0;
        if (is_plane(position, unit))
            state->battles[b40_battle_at(position, hex) - state->battles].air_combat_over = false;
    }
}

/* The planes go with the first units to leave. */
static void fall_back(struct position *position, int seat, unit_set units, int hex, struct effects *effects)
{
    const int from = this_battle(position)->hex;
    units |= b40_overhead(position, seat, from);
    if (joins_battle(position, seat, hex))
        join_battle(position, units, hex);
    EACH_UNIT (unit, units) {
        edit(position)->units[unit].hex = hex;
        edit(position)->units[unit].origin = seat == BELGIAN ? from : NONE;
    }
    emit(effects, TELL_RETREAT, EVERYONE, FACTS(seat, from, hex));
    emit_units(effects, units);
}

void b40_apply_retreat(const struct action *action)
{
    struct position *position = action->position;
    const int seat = action->seat;
    const unit_set named = order_units(action->order, SLOT_UNITS);
    const int hex = order_value(action->order, SLOT_HEX, b40_best_way_out(position, seat, NONE));
    if (hex != NONE)
        fall_back(position, seat, named ? named : strongest_that_fit(position, seat, hex), hex,
                  action->effects);

    const unit_set left = b40_engaged(position, seat);
    if (left && b40_best_way_out(position, seat, NONE) == NONE) {
        emit(action->effects, TELL_TRAPPED, EVERYONE, FACTS(seat, this_battle(position)->hex));
        emit_units(action->effects, left);
        EACH_UNIT (unit, left)
            b40_remove_unit(position, unit);
    }
    struct side *side = &edit(position)->fight.sides[seat];
    side->beaten = false;
    side->leaving = b40_engaged(position, seat) != 0;
}
