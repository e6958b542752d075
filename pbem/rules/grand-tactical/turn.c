/* The half-turns (2.1), and how the battle ends (6.1). */
#include "rules.h"

void gt_restore_unit(struct position *position, int unit, int hex)
{
    const struct unit *printed = &setup_of(position)->units[unit];
    *edit_unit(position, unit) = (struct unit_state){
        .hex = hex,
        .origin = hex,
        .facing = printed->facing,
        .elements = printed->elements,
        .skirmish = printed->skirmish,
        .quality = printed->quality,
        .target = NONE,
    };
}

void gt_start(struct position *position)
{
    const struct setup *setup = setup_of(position);
    for (int unit = 0; unit < setup->unit_count; unit++)
        gt_restore_unit(position, unit, setup->units[unit].hex);
    for (int i = 0; i < setup->objective_count; i++)
        edit(position)->holders[i] = setup->objectives[i].holder;
    edit(position)->winner = NONE;
    gt_begin_half_turn(position, 1);
}

void gt_begin_half_turn(struct position *position, int half_turn)
{
    struct state *state = edit(position);
    state->half_turn = half_turn;
    state->phase = PHASE_OPENING;
    state->beaten = NONE;
    state->current = state->attack_count = 0;
    memset(state->attacks, 0, sizeof state->attacks);
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        struct unit_state *now = &state->units[unit];
        if (now->hex != NONE)
            now->origin = now->hex;
        now->moved = false;
        now->target = NONE;
        now->aim_count = 0;
        memset(now->aims, 0, sizeof now->aims);
    }
}

void gt_step_opening(struct position *position, struct effects *effects)
{
    if (active_seat(position) == setup_of(position)->first) {
        emit(effects, TELL_TURN, EVERYONE, FACTS(turn_of(position)));
        emit_text(effects, setup_of(position)->times[turn_of(position) - 1]);
    }
    emit(effects, TELL_HALF_TURN, EVERYONE, FACTS(active_seat(position)));
    edit(position)->phase = PHASE_ORDERS;
}

struct tally gt_tally(const struct position *position, int seat)
{
    const struct setup *setup = setup_of(position);
    struct tally tally = {0};
    int units = 0;
    for (int unit = 0; unit < setup->unit_count; unit++) {
        if (is_general(position, unit))
            continue;
        if (seat_of(position, unit) == seat) {
            units++;
            tally.units_lost += !is_on_board(position, unit);
        } else {
            tally.points +=
                (setup->units[unit].elements - unit_now(position, unit)->elements) * setup->points_an_element;
        }
    }
    for (int i = 0; i < setup->objective_count; i++)
        tally.points += state_of(position)->holders[i] == seat ? setup->objectives[i].points : 0;
    tally.breaks_at = (units + setup->breaks_at_one_in - 1) / setup->breaks_at_one_in;
    return tally;
}

int gt_lead(const struct position *position, int seat)
{
    return gt_tally(position, seat).points - gt_tally(position, enemy_of(seat)).points;
}

/* 6.1: ends the game if an army is broken or the last turn is over. */
static bool decide_battle(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    struct tally tallies[SEAT_COUNT];
    int broken = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        tallies[seat] = gt_tally(position, seat);
        if (tallies[seat].units_lost < tallies[seat].breaks_at)
            continue;
        emit(effects, TELL_BROKEN, EVERYONE, FACTS(seat, tallies[seat].units_lost));
        state->winner = broken++ ? NONE : enemy_of(seat);
    }
    if (broken || state->half_turn < setup_of(position)->turns * SEAT_COUNT)
        return broken > 0;
    const int french = tallies[FRENCH].points;
    const int allied = tallies[ALLIED].points;
    emit(effects, TELL_FINAL_COUNT, EVERYONE, FACTS(french, allied));
    if (french != allied)
        state->winner = french > allied ? FRENCH : ALLIED;
    return true;
}

void gt_end_half_turn(struct position *position, struct effects *effects)
{
    const int half_turn = state_of(position)->half_turn;
    if (decide_battle(position, effects)) {
        gt_begin_half_turn(position, half_turn);
        edit(position)->phase = PHASE_OVER;
        return;
    }
    gt_appoint_successors(position, effects);
    gt_begin_half_turn(position, half_turn + 1);
}

/* 6.1: an objective belongs to the side whose troops last stood in it. */
void gt_occupy(struct position *position, int unit, int hex, struct effects *effects)
{
    const int seat = seat_of(position, unit);
    edit_unit(position, unit)->hex = hex;
    if (is_general(position, unit))
        return;
    gt_drive_off_generals(position, enemy_of(seat), hex, effects);
    const int objective = objective_at(setup_of(position), hex);
    if (objective == NONE || state_of(position)->holders[objective] == seat)
        return;
    edit(position)->holders[objective] = seat;
    emit(effects, TELL_OBJECTIVE, EVERYONE,
         FACTS(seat, hex, setup_of(position)->objectives[objective].points));
    emit_text(effects, setup_of(position)->objectives[objective].name);
}
