/* A land battle, round by round (4.1, 4.2, 4.5). */
#include "rules.h"

/* 3.5: the bomber that has most to give. */
static int bomber_factors(const struct position *position, int seat, int hex)
{
    int best = 0;
    EACH_UNIT (bomber, only(position, BOMBER, b40_overhead(position, seat, hex))) {
        const int factors = printed(position, bomber)->tactical - now(position, bomber)->factors_lost;
        best = greater(best, factors + terrain_at(setup_of(position), hex)->bombers);
    }
    return best;
}

struct strength b40_strength(const struct position *position, int unit)
{
    const struct unit *counter = printed(position, unit);
    const int hex = now(position, unit)->hex;
    const struct terrain *terrain = terrain_at(setup_of(position), hex);
    const bool defends = counter->seat == BELGIAN;
    const int own = greater(0, (defends ? counter->defence : counter->attack) - now(position, unit)->hits);
    const int cover = defends ? terrain->defenders : 0;
    const int on_the_ground = greater(0, own + (counter->arm == TANK ? terrain->tanks : cover));
    const int factors = bomber_factors(position, counter->seat, hex);
    const int support = lesser(factors, on_the_ground);
    return (struct strength){own, on_the_ground - own, support, on_the_ground + support};
}

int b40_strongest(const struct position *position, unit_set units)
{
    int best = NONE;
    int best_rank = 0;
    EACH_UNIT (unit, units) {
        const int rank = b40_strength(position, unit).total * (MAX_VALUE + 1) + steps_left(position, unit);
        if (rank > best_rank) {
            best = unit;
            best_rank = rank;
        }
    }
    return best;
}

void b40_open_battle(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    const struct battle *battle = this_battle(position);
    state->phase = PHASE_BATTLE;
    emit(effects, TELL_BATTLE, EVERYONE, FACTS(battle->hex, battle->tank_battle));
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        state->fight.sides[seat].lead = NONE;
        EACH_UNIT (unit, b40_engaged(position, seat))
            state->units[unit].fought = true;
        emit_units(effects, b40_engaged(position, seat));
    }
    b40_emit_label(position, battle->hex, effects);
}

static bool is_decided(const struct position *position)
{
    return !b40_engaged(position, GERMAN) || !b40_engaged(position, BELGIAN);
}

static bool owes(const struct position *position, int seat, enum decision_id type)
{
    const struct side *side = side_of(position, seat);
    switch (type) {
    case DECIDE_RETREAT:
        return side->leaving;
    case DECIDE_LOSSES:
        return side->hits_owed > 0;
    case DECIDE_BEATEN:
        return side->beaten && !is_decided(position);
    default:
        return !side->committed && !is_decided(position);
    }
}

static bool has_one_answer(const struct position *position, int seat, enum decision_id type)
{
    const int units = count_units(b40_engaged(position, seat));
    int32_t hexes[HEX_SIDES];
    if (type == DECIDE_RETREAT)
        return b40_ways_out(position, seat, hexes) == 1 &&
               units <= b40_room_to_retreat(position, seat, hexes[0]);
    return type == DECIDE_ROUND && units == 1 &&
           (state_of(position)->fight.rounds == 0 || b40_ways_out(position, seat, hexes) == 0);
}

/* 4.1: at each stage the defender answers first. */
bool b40_battle_decision(const struct position *position, struct decision *decision)
{
    static const enum decision_id stages[] = {DECIDE_RETREAT, DECIDE_LOSSES, DECIDE_BEATEN, DECIDE_ROUND};
    for (const enum decision_id *type = stages; type < stages + COUNT_OF(stages); type++) {
        for (int seat = BELGIAN; seat >= GERMAN; seat--) {
            if (owes(position, seat, *type)) {
                *decision =
                    (struct decision){seat, (int)*type, .forced = has_one_answer(position, seat, *type)};
                return true;
            }
        }
    }
    return false;
}

void b40_ask_in_battle(struct question *question, const char *what)
{
    const char *hex = b40_hex_name(question->position, question->arena, this_battle(question->position)->hex);
    question->prompt = arena_format(question->arena, "In the battle at %s, %s", hex, what);
}

void b40_ask_round(struct question *question)
{
    const struct position *position = question->position;
    const struct side *enemy = side_of(position, enemy_of(question->seat));
    const int foe = enemy->committed
                        ? enemy->lead
                        : b40_strongest(position, b40_engaged(position, enemy_of(question->seat)));
    const int rounds = state_of(position)->fight.rounds;
    const struct value_list units = question_choices(question, order_of(ORDER_FIGHT), SLOT_UNITS);
    EACH (each, units) {
        const int unit = *each;
        const bool ends_pursuit = question->seat == GERMAN && this_battle(position)->tank_battle &&
                                  printed(position, unit)->arm != TANK;
        question_add_line(question, "fight with %s   (strength %d%s)", printed(position, unit)->name,
                          b40_strength(position, unit).total, ends_pursuit ? "; ends the tank battle" : "");
    }
    if (rounds > 0)
        b40_list_ways_out(question);
    b40_ask_in_battle(question,
                      arena_format(question->arena,
                                   "choose your unit for round %d%s. The enemy's %s is %s, at strength %d.",
                                   rounds + 1, rounds ? ", or withdraw" : "",
                                   enemy->committed ? "choice" : "strongest", printed(position, foe)->name,
                                   b40_strength(position, foe).total));
}

bool b40_check_engaged(const struct position *position, int seat, unit_set units, struct refusal *why)
{
    const unit_set engaged = b40_engaged(position, seat);
    if (!(units & ~engaged))
        return true;
    if (why) {
        refusal_note(why, "the battle is at %s",
                     b40_hex_name(position, why->arena, this_battle(position)->hex));
        refusal_help(why, "name %s", b40_unit_names(position, why->arena, engaged, "or"));
    }
    return b40_refuse_unit(position, SLOT_UNITS, first_unit(units & ~engaged), "4.1",
                           "is not one of your land units in this battle", why);
}

bool b40_check_fight(const struct trial *trial)
{
    return b40_check_engaged(trial->position, trial->seat, order_units(trial->order, SLOT_UNITS), trial->why);
}

void b40_apply_fight(const struct action *action)
{
    struct side *side = &edit(action->position)->fight.sides[action->seat];
    side->lead = order_value(action->order, SLOT_UNITS,
                             b40_strongest(action->position, b40_engaged(action->position, action->seat)));
    side->committed = true;
}

static const struct chart_row *roll_round(const struct position *position, struct effects *effects)
{
    const int attacker = side_of(position, GERMAN)->lead;
    const int defender = side_of(position, BELGIAN)->lead;
    const struct strength attack = b40_strength(position, attacker);
    const struct strength defence = b40_strength(position, defender);
    const struct die die = {
        .purpose = ROLL_LAND,
        .facts = FACTS(attacker, defender, this_battle(position)->hex, state_of(position)->fight.rounds,
                       attack.total, defence.total),
        .seat = GERMAN,
        .sides = DIE_SIDES,
        .modifiers = {{"attack", attack.own},
                      {"bad going", attack.terrain},
                      {"bomber", attack.bomber},
                      {"defence", -defence.own},
                      {"terrain", -defence.terrain},
                      {"Belgian bomber", -defence.bomber}},
    };
    const int total = roll(effects, &die) + attack.total - defence.total;
    const struct chart_row *row = b40_look_up(&setup_of(position)->land_table, total);
    roll_result(effects, "%d in all, %s", total, row->text);
    return row;
}

static void fight_round(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    struct battle *battle = &state->battles[0];
    const int attacker = side_of(position, GERMAN)->lead;
    if (battle->tank_battle && printed(position, attacker)->arm != TANK) { /* 5.5 */
        battle->tank_battle = false;
        emit(effects, TELL_MARKER_LOST, EVERYONE, FACTS(battle->hex, attacker));
    }
    state->fight.rounds++;
    const struct chart_row *result = roll_round(position, effects);
    const bool sheltered = terrain_at(setup_of(position), battle->hex)->ignores_retreat;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        state->fight.sides[seat].committed = false;
        state->fight.sides[seat].beaten = result->retreat[seat] && !(seat == BELGIAN && sheltered);
        b40_take_hits(position, seat, result->hits[seat], effects);
    }
}

static void close_battle(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    const struct battle battle = *this_battle(position);
    const unit_set victors = battle.tank_battle ? b40_engaged(position, GERMAN) : 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (b40_engaged(position, seat))
            emit(effects, TELL_HELD, EVERYONE, FACTS(seat, battle.hex, b40_marker(position, victors)));
        else
            b40_send_home(position, b40_overhead(position, seat, battle.hex));
    }
    EACH_UNIT (plane, b40_overhead(position, GERMAN, battle.hex))
        state->units[plane].factors_lost = 0;
    if (b40_marker(position, victors) > 0) { /* 5.2 */
        EACH_UNIT (unit, victors | b40_overhead(position, GERMAN, battle.hex)) {
            state->units[unit].may_move = true;
            state->units[unit].origin = battle.hex;
        }
    }
    if (b40_engaged(position, GERMAN) || b40_engaged(position, BELGIAN))
        battle_won(effects, battle.hex, b40_engaged(position, GERMAN) ? GERMAN : BELGIAN);
    b40_claim(position, battle.hex, effects);
    b40_drop_battle(position, 0);
    state->fight = (struct fight){0};
    state->phase = b40_air_combat_is_due(position) ? PHASE_AIR_COMBAT : PHASE_NEXT_BATTLE;
}

void b40_step_battle(struct position *position, struct effects *effects)
{
    if (is_decided(position))
        close_battle(position, effects);
    else if (may_roll(effects))
        fight_round(position, effects);
}
