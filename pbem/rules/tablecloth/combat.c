/* A melee's dice and its verdict: 4.4, 4.7 and 4.8. */
#include "rules.h"

/* No stands touch outside a melee, so every contact on the table belongs to this one. */
static void engage(struct position *position)
{
    struct crowd crowd;
    tc_count_crowd(position, NONE, &crowd);
    EACH_UNIT (unit, all_brigades(position)) {
        struct unit_state *brigade = change(position, unit);
        EACH_STAND(stand, brigade, ON_TABLE)
        {
            stand->engaged = touches_enemy(&crowd, seat_of(position, unit), stand->at);
            brigade->duty.in_melee |= stand->engaged;
        }
        brigade->duty.fought |= brigade->duty.in_melee;
    }
}

static unit_set in_melee(const struct position *position, int seat)
{
    unit_set units = 0;
    EACH_UNIT (unit, brigades_of(position, seat))
        units |= now(position, unit)->duty.in_melee ? UNIT_BIT(unit) : 0;
    return units;
}

/* Whether the stand faces an enemy that does not face it. */
static bool takes_in_flank(const struct position *position, int unit, const struct stand *stand)
{
    const struct point ahead = square_step(stand->at, facing_of(position, unit), 1);
    const int enemy =
        first_unit(tc_brigades_by(position, in_melee(position, enemy_of(seat_of(position, unit))), ahead, 0));
    return enemy != NONE && facing_of(position, enemy) != rear_of(position, unit);
}

static void strike(struct position *position, int unit, struct effects *effects)
{
    const struct setup *setup = setup_of(position);
    const int seat = seat_of(position, unit);
    const bool attacks = seat == state_of(position)->active;
    const int officer = tc_officers_with(position, unit) ? setup->officer_dice : 0;
    int stands = 0;
    int flank = 0;
    int cover = 0;
    EACH_STAND(stand, now(position, unit), ON_TABLE)
    {
        if (!stand->engaged)
            continue;
        stands++;
        flank = takes_in_flank(position, unit, stand) ? setup->flank_dice : flank;
        cover += !attacks && ground_at(position, stand->at)->cover ? setup->cover_dice : 0;
    }
    const int charge = attacks && printed(position, unit)->arm == CAVALRY ? stands * setup->cavalry_dice : 0;
    const int dice = stands * MELEE_DICE + officer + flank + charge + cover;
    emit(effects, TELL_DICE, EVERYONE, FACTS(unit, stands, dice, officer, flank, charge, cover));
    tc_throw_hit_dice(position, unit, dice, state_of(position)->leads[enemy_of(seat)], effects);
}

void tc_step_melee(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    const int attacker = state_of(position)->active;
    engage(position);
    EACH_UNIT (unit, in_melee(position, attacker))
        strike(position, unit, effects);
    EACH_UNIT (unit, in_melee(position, enemy_of(attacker)))
        strike(position, unit, effects);
    edit(position)->phase = PHASE_HITS;
}

/* 4.7: a d10 times S + H. */
static int roll_product(const struct position *position, int seat, struct effects *effects)
{
    int stands = 0;
    EACH_UNIT (unit, in_melee(position, seat)) {
        EACH_STAND(stand, now(position, unit), ON_TABLE)
        stands += stand->engaged;
    }
    const int hits = state_of(position)->forced_out[enemy_of(seat)];
    const int face = roll(effects, &(struct die){.purpose = ROLL_VERDICT,
                                                 .facts = FACTS(seat, state_of(position)->leads[seat]),
                                                 .seat = seat,
                                                 .sides = D10});
    emit(effects, TELL_PRODUCT, EVERYONE, FACTS(seat, face, stands, hits, face * (stands + hits)));
    return face * (stands + hits);
}

/* 4.8. A brigade keeps its stance, which says where it last stood. */
static void sweep_away(struct position *position, int seat, struct effects *effects)
{
    int stands = 0;
    unit_set officers = 0;
    EACH_UNIT (unit, in_melee(position, seat)) {
        const struct stance stance = now(position, unit)->stance;
        officers |= tc_officers_with(position, unit);
        EACH_STAND(stand, change(position, unit), ON_TABLE)
        {
            tc_lift_stand(position, unit, stand, IN_RALLY_ZONE);
            stands++;
        }
        change(position, unit)->stance = stance;
    }
    emit(effects, TELL_SWEPT, EVERYONE, FACTS(seat, enemy_of(seat), stands));
    emit_units(effects, in_melee(position, seat));
    tc_carry_back(position, officers, effects);
}

void tc_decide_melee(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    int margin = 0;
    while (margin == 0) {
        margin = roll_product(position, state->active, effects);
        margin -= roll_product(position, enemy_of(state->active), effects);
    }
    battle_won(effects, state->melee_square, margin > 0 ? state->active : enemy_of(state->active));
    sweep_away(position, margin > 0 ? enemy_of(state->active) : state->active, effects);
    EACH_UNIT (unit, all_brigades(position)) {
        state->units[unit].duty.in_melee = false;
        EACH_STAND(stand, &state->units[unit], ON_TABLE)
        stand->engaged = false;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        state->leads[seat] = NONE;
        state->forced_out[seat] = 0;
    }
}
