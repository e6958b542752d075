/* Air combat (3.2, 3.3) and anti-aircraft fire (3.4). */
#include "rules.h"

/* Shots in one round are simultaneous, so their results wait here. */
struct air_round {
    int hex;
    enum fate fates[MAX_UNITS];
};

static void fire(const struct position *position, struct air_round *round, int plane, int target,
                 struct effects *effects)
{
    const int seat = printed(position, plane)->seat;
    const int difference = printed(position, plane)->air - printed(position, target)->air;
    struct die die = {.purpose = ROLL_AIR,
                      .facts = FACTS(plane, target, round->hex, false),
                      .seat = seat,
                      .sides = DIE_SIDES};
    int total = roll(effects, &die) + difference;
    die.facts = FACTS(plane, target, round->hex, true);
    die.modifiers[0] = (struct modifier){"air values", difference};
    total += roll(effects, &die);
    const struct chart_row *row = b40_look_up(&setup_of(position)->air_table, total);
    roll_result(effects, "%d in all, %s", total, b40_fates[row->amount]);
    if (row->amount > (int)round->fates[target])
        round->fates[target] = (enum fate)row->amount;
}

static int best_plane(const struct position *position, unit_set planes)
{
    int best = first_unit(planes);
    EACH_UNIT (plane, planes) {
        if (printed(position, plane)->air > printed(position, best)->air)
            best = plane;
    }
    return best;
}

/* 3.2: the best fighter takes the best target, the next the next, and so round again. A bomber fires back
 * at the first fighter to attack it. */
static void attack(const struct position *position, struct air_round *round, unit_set fighters,
                   unit_set targets, struct effects *effects)
{
    unit_set waiting = targets;
    unit_set unanswered = only(position, BOMBER, targets);
    while (fighters && targets) {
        const int fighter = best_plane(position, fighters);
        const int target = best_plane(position, waiting);
        fire(position, round, fighter, target, effects);
        if (has_unit(unanswered, target))
            fire(position, round, target, fighter, effects);
        fighters &= ~UNIT_BIT(fighter);
        unanswered &= ~UNIT_BIT(target);
        waiting &= ~UNIT_BIT(target);
        waiting = waiting ? waiting : targets;
    }
}

static void fight_round(struct position *position, int hex, enum arm targets, struct effects *effects)
{
    struct air_round round = {.hex = hex};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        attack(position, &round, only(position, FIGHTER, b40_overhead(position, seat, hex)),
               only(position, targets, b40_overhead(position, enemy_of(seat), hex)), effects);
    for (int plane = 0; plane < setup_of(position)->unit_count; plane++) {
        if (round.fates[plane] == UNHARMED)
            continue;
        b40_remove_unit(position, plane);
        edit(position)->units[plane].fate = (int32_t)round.fates[plane];
        emit(effects, TELL_PLANE_OUT, EVERYONE, FACTS(plane, hex));
        emit_text(effects, b40_fates[round.fates[plane]]);
    }
}

static unit_set under_the_guns(const struct position *position, int hex)
{
    return setup_of(position)->guns[hex] ? only(position, BOMBER, b40_overhead(position, GERMAN, hex)) : 0;
}

static void fire_guns(struct position *position, int hex, struct effects *effects)
{
    const int strength = setup_of(position)->guns[hex];
    EACH_UNIT (bomber, under_the_guns(position, hex)) {
        const struct die die = {.purpose = ROLL_GUNS,
                                .facts = FACTS(bomber, hex),
                                .seat = BELGIAN,
                                .sides = DIE_SIDES,
                                .modifiers = {{"guns", strength}}};
        const int lost = b40_look_up(&setup_of(position)->gun_table, roll(effects, &die) + strength)->amount;
        roll_result(effects, "%d factor%s lost", lost, plural(lost));
        edit(position)->units[bomber].factors_lost = lost;
    }
}

static bool has_air_combat(const struct position *position, int hex)
{
    const unit_set german = b40_overhead(position, GERMAN, hex);
    const unit_set belgian = b40_overhead(position, BELGIAN, hex);
    return (german && belgian && only(position, FIGHTER, german | belgian)) || under_the_guns(position, hex);
}

static bool is_due(const struct position *position, const struct battle *battle)
{
    return !battle->air_combat_over && has_air_combat(position, battle->hex);
}

bool b40_air_combat_is_due(const struct position *position)
{
    const struct state *state = state_of(position);
    for (int i = 0; played_with(position, REFORM_AS_MEANT) && i < state->battle_count; i++) {
        if (is_due(position, &state->battles[i]))
            return true;
    }
    return false;
}

void b40_step_air_combat(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    for (struct battle *battle = state->battles; battle < state->battles + state->battle_count; battle++) {
        if (!is_due(position, battle))
            continue;
        if (!may_roll(effects))
            return;
        emit(effects, TELL_AIR_BATTLE, EVERYONE, FACTS(battle->hex));
        emit_units(effects, b40_overhead(position, GERMAN, battle->hex));
        emit_units(effects, b40_overhead(position, BELGIAN, battle->hex));
        b40_emit_label(position, battle->hex, effects);
        fight_round(position, battle->hex, FIGHTER, effects);
        fight_round(position, battle->hex, BOMBER, effects);
        fire_guns(position, battle->hex, effects);
        battle->air_combat_over = true;
        return;
    }
    state->phase = PHASE_NEXT_BATTLE;
}
