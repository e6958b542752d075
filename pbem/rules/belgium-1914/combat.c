/* One battle, from contact to the verdict (4.2, 4.3, 4.5, 5.1, 5.2). */
#include "rules.h"

enum { ZEPPELIN_BONUS = 1, BERTHA_HITS = 1 };

static int battle_box(const struct position *position)
{
    return state_of(position)->battle.box;
}

/* 4.1: every defender fights, but of the attacker's units only those that are activated. */
static unit_set fighters(const struct position *position, int seat)
{
    const unit_set stack = b14_stack(position, seat, battle_box(position));
    return seat == active_seat(position) ? stack & b14_activated(position) : stack;
}

void b14_end_battle(struct position *position)
{
    struct state *state = edit(position);
    EACH_UNIT (unit, b14_in_box(position, b14_activated(position), battle_box(position))) {
        state->units[unit].duty = DUTY_NONE;
        state->units[unit].came_from = NONE;
    }
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++)
        state->units[unit].retreat = RETREAT_NONE;
    b14_set_fort_duty(position, battle_box(position), FORT_IDLE);
    state->battle = NO_BATTLE;
    state->phase = PHASE_NEXT_BATTLE;
}

void b14_step_contact(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    const int box = battle_box(position);
    const int attacker = active_seat(position);
    if (state->gardes[box] == GARDE_UNTRIED) {
        if (!may_roll(effects))
            return;
        b14_try_garde(position, box, effects);
    }
    if (!b14_holds_enemy(position, attacker, box)) {
        b14_end_battle(position);
        return;
    }
    emit(effects, TELL_BATTLE, EVERYONE, FACTS(box, attacker, fort_stands(position, box)));
    emit_units(effects, fighters(position, attacker));
    emit_units(effects, fighters(position, enemy_of(attacker)));
    if (state->activation.bertha_box == box && fort_stands(position, box)) {
        state->activation.bertha_box = NONE;
        b14_play_chit(position, BIG_BERTHA, effects);
    }
    state->phase = PHASE_EVENTS; /* 4.2; which events can be played depends on the phase */
    if (!b14_may_play_any(position, GERMAN))
        state->phase = PHASE_FIRE;
}

/* ---- The dice ---- */

/* 4.2: the BEF attacks better when it is whole, together and at full strength. */
static int together_bonus(const struct position *position, int seat)
{
    const int active = state_of(position)->activation.army;
    if (active == NONE || seat != active_seat(position))
        return 0;
    const struct army *army = &setup_of(position)->armies[active];
    EACH_UNIT (unit, army->units) {
        if (box_of(position, unit) != battle_box(position) || is_reduced(position, unit))
            return 0;
    }
    return army->together_bonus;
}

static bool scores_hit(struct effects *effects, struct die *die, int number)
{
    for (int i = 0; i < MAX_MODIFIERS; i++)
        number -= die->modifiers[i].amount;
    die->sides = die->high = DIE_SIDES;
    die->low = greater(number, 1);
    return roll(effects, die) >= die->low;
}

/* 4.3: by to-hit number, and then in scenario order. */
static int fire_units(const struct position *position, int seat, struct effects *effects)
{
    const unit_set units = fighters(position, seat);
    const int zeppelins = seat == GERMAN && state_of(position)->zeppelins_fly ? ZEPPELIN_BONUS : 0;
    struct die die = {.purpose = ROLL_FIRE,
                      .seat = seat,
                      .modifiers = {{"zeppelins", zeppelins}, {"together", together_bonus(position, seat)}}};
    int hits = 0;
    for (int number = 1; number <= DIE_SIDES; number++) {
        EACH_UNIT (unit, units) {
            if (hits_on(position, unit) != number)
                continue;
            die.facts = FACTS(unit, battle_box(position));
            hits += scores_hit(effects, &die, number);
        }
    }
    return hits;
}

/* 5.6: under the guns of a fort that fires alone, the besiegers roll only with Big Bertha. */
static int fire_germans(const struct position *position, struct effects *effects)
{
    if (b14_fort_duty(position, battle_box(position)) == FORT_ALONE && !state_of(position)->battle.bertha)
        return 0;
    return fire_units(position, GERMAN, effects);
}

/* 5.2, 5.7: a fort always defends itself, but joins an attack only if it was activated. */
static int fire_entente(const struct position *position, struct effects *effects)
{
    const int box = battle_box(position);
    int hits = fire_units(position, ENTENTE, effects);
    struct die die = {.purpose = ROLL_GARDE_FIRE, .facts = FACTS(box), .seat = ENTENTE};
    if (has_garde(position, box))
        hits += scores_hit(effects, &die, state_of(position)->gardes[box]);
    if (active_seat(position) == GERMAN || b14_fort_is_activated(position, box)) {
        die.purpose = ROLL_FORT_FIRE;
        for (int step = 0; step < fort_steps(position, box); step++)
            hits += scores_hit(effects, &die, FORT_HITS_ON);
    }
    return hits;
}

/* A Garde Civique takes the first hit (3.3), units the next, and a fort what is left over (5.2). */
static void share_out_hits(struct position *position, int seat, struct effects *effects)
{
    struct battle *battle = &edit(position)->battle;
    int hits = battle->hits_taken[seat];
    if (seat == ENTENTE && hits > 0 && has_garde(position, battle->box)) {
        hits--;
        edit(position)->gardes[battle->box] = GARDE_NONE;
        emit(effects, TELL_GARDE_LOST, EVERYONE, FACTS(battle->box));
    }
    const int steps = b14_total_steps(position, b14_stack(position, seat, battle->box));
    battle->losses_owed[seat] = lesser(hits, steps);
    if (seat == ENTENTE)
        battle->fort_losses = hits - battle->losses_owed[seat];
}

void b14_step_fire(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    struct state *state = edit(position);
    int32_t *taken = state->battle.hits_taken;
    if (active_seat(position) == GERMAN) {
        taken[ENTENTE] = fire_germans(position, effects);
        taken[GERMAN] = fire_entente(position, effects);
    } else {
        taken[GERMAN] = fire_entente(position, effects);
        taken[ENTENTE] = fire_germans(position, effects);
    }
    if (!setup_of(position)->zeppelins_last_the_turn)
        state->zeppelins_fly = false;
    emit(effects, TELL_HITS, EVERYONE, FACTS(battle_box(position), taken[ENTENTE], taken[GERMAN]));
    share_out_hits(position, GERMAN, effects);
    share_out_hits(position, ENTENTE, effects);
    state->phase = PHASE_LOSSES;
}

/* ---- The verdict ---- */

static bool is_wiped_out(const struct position *position, int seat)
{
    return !b14_holds_enemy(position, enemy_of(seat), battle_box(position));
}

/* The side that is left, or that does not have to retreat. */
static int winner_of(const struct position *position, int loser)
{
    if (loser != NONE)
        return enemy_of(loser);
    if (is_wiped_out(position, GERMAN))
        return is_wiped_out(position, ENTENTE) ? NONE : ENTENTE;
    return GERMAN;
}

/* 4.5: the side that took more hits retreats; on a tie, the attacker. */
static int side_that_retreats(const struct position *position)
{
    const int32_t *taken = state_of(position)->battle.hits_taken;
    const int attacker = active_seat(position);
    const int defender = enemy_of(attacker);
    if (is_wiped_out(position, attacker) || is_wiped_out(position, defender))
        return NONE;
    return taken[defender] > taken[attacker] ? defender : attacker;
}

/* While a fort stands, units that took no part in a failed attack are not driven off by it. */
static unit_set beaten_units(const struct position *position, int seat)
{
    const int box = battle_box(position);
    return fort_stands(position, box) ? fighters(position, seat) : b14_stack(position, seat, box);
}

void b14_step_verdict(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    struct battle *battle = &state->battle;
    b14_damage_fort(position, battle->box, battle->fort_losses, false, effects);
    if (battle->bertha) { /* 5.4 */
        b14_damage_fort(position, battle->box, BERTHA_HITS, true, effects);
        battle->hits_taken[ENTENTE] += BERTHA_HITS;
    }
    const int loser = side_that_retreats(position);
    battle_won(effects, battle->box, winner_of(position, loser));
    const unit_set beaten = loser == NONE ? 0 : beaten_units(position, loser);
    if (!beaten) {
        b14_end_battle(position);
        return;
    }
    const bool tie = battle->hits_taken[GERMAN] == battle->hits_taken[ENTENTE];
    emit(effects, TELL_BEATEN, EVERYONE, FACTS(loser, battle->box, tie));
    EACH_UNIT (unit, beaten)
        state->units[unit].retreat = RETREAT_OWED;
    state->phase = PHASE_RETREAT;
}
