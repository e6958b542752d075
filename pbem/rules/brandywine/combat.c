/* 5.1: each knot of blocks in contact is one combat, fought round after round until the contact ends. */
#include "rules.h"

bool bw_is_fighting(const struct position *position, int unit, struct refusal *why)
{
    return (block_of(position, unit)->engaged && bw_in_contact(position, unit)) ||
           refuse(why, "5.1", "%s is not in this combat", name_of(position, unit));
}

static int list_fighters(const struct position *position, struct party *fighters)
{
    fighters->count = 0;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (bw_is_fighting(position, unit, NULL))
            party_add(fighters, unit);
    }
    bw_sort(position, fighters->units, fighters->count, NULL);
    return fighters->count;
}

static void engage(struct position *position, int unit)
{
    struct party enemies;
    edit_block(position, unit)->engaged = true;
    bw_contacts(position, unit, &enemies);
    for (int i = 0; i < enemies.count; i++) {
        if (!block_of(position, enemies.units[i])->engaged)
            engage(position, enemies.units[i]);
    }
}

/* A side has something to decide if it may fall back, or one of its blocks touches several enemies. */
static void open_round(struct position *position)
{
    struct party fighters;
    struct party enemies;
    list_fighters(position, &fighters);
    for (int i = 0; i < fighters.count; i++) {
        const int unit = fighters.units[i];
        edit(position)->owes[seat_of(position, unit)] |=
            bw_contacts(position, unit, &enemies) > 1 || bw_may_fall_back(position, unit, NULL);
    }
}

void bw_begin_combat_phase(struct position *position)
{
    bw_enter_phase(position, PHASE_NEXT_COMBAT);
    for (int command = 0; command < setup_of(position)->command_count; command++)
        edit(position)->in_cup[command] = false;
    for (int unit = 0; unit < unit_count(position); unit++)
        edit_block(position, unit)->silent = false;
}

void bw_step_next_combat(struct position *position, struct effects *effects)
{
    (void)effects;
    struct party touching = {0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) == BRITISH && bw_in_contact(position, unit))
            party_add(&touching, unit);
    }
    if (touching.count == 0) {
        bw_begin_skirmish(position);
        return;
    }
    bw_sort(position, touching.units, touching.count, NULL);
    bw_enter_phase(position, PHASE_ROUND);
    engage(position, touching.units[0]);
    open_round(position);
}

/* What a block gives way from: the middle of the enemies that it touches. */
static struct point pressure_on(const struct position *position, int unit)
{
    struct party enemies;
    return bw_contacts(position, unit, &enemies) ? bw_middle_of(position, &enemies)
                                                 : centre_of(position, unit);
}

bool bw_may_fall_back(const struct position *position, int unit, struct refusal *why)
{
    if (!bw_is_fighting(position, unit, why))
        return false;
    if (state_of(position)->round == 0)
        return refuse(why, "5.1", "nobody falls back before the first round");
    return bw_can_retreat(position, unit, pressure_on(position, unit)) ||
           refuse(why, "5.3", "%s has nowhere to retreat to", name_of(position, unit));
}

bool bw_fall_back(const struct action *act)
{
    struct party party;
    if (!bw_select(act, 0, bw_may_fall_back, false, &party))
        return false;
    for (int i = 0; i < party.count; i++) {
        const int unit = party.units[i];
        if (!bw_may_fall_back(act->position, unit, act->why))
            return bw_blame(act, 0, unit);
        bw_reveal(act->position, unit, act->effects);
        bw_retreat(act->position, unit, pressure_on(act->position, unit), true, act->effects);
    }
    return true;
}

/* 5.3 */
bool bw_aim(const struct action *act)
{
    const int32_t handle = order_value(act->order, ACTION_TARGET, NONE);
    const int target = bw_select_enemy(act, ACTION_TARGET, handle);
    struct party party;
    if (target == NONE || !bw_select(act, ACTION_UNITS, bw_is_fighting, false, &party))
        return false;
    for (int i = 0; i < party.count; i++) {
        const int unit = party.units[i];
        if (!bw_touch(act->position, unit, target))
            return refuse(act->why, "5.3", "%s does not touch %s", name_of(act->position, unit),
                          bw_handle_name(act->position, target)) ||
                   bw_blame(act, ACTION_UNITS, unit);
        edit_block(act->position, unit)->aim = handle;
    }
    return true;
}

/* If one side has left the field, the other has nothing to decide. */
void bw_close_round_orders(const struct action *act)
{
    struct party fighters;
    if (list_fighters(act->position, &fighters) == 0)
        edit(act->position)->owes[enemy_of(act->seat)] = false;
}

static int target_of(const struct position *position, int unit)
{
    struct party enemies;
    bw_contacts(position, unit, &enemies);
    for (int i = 0; i < enemies.count; i++) {
        if (block_of(position, enemies.units[i])->handle == block_of(position, unit)->aim)
            return enemies.units[i];
    }
    return bw_weakest(position, unit, &enemies, ROLL_COMBAT);
}

static void announce_round(struct position *position, const struct party *fighters, struct effects *effects)
{
    const int round = ++edit(position)->round;
    if (round > 1) {
        emit(effects, TELL_ROUND, EVERYONE, FACTS(round));
    } else {
        int british = 0;
        while (seat_of(position, fighters->units[british]) == BRITISH)
            british++;
        emit(effects, TELL_COMBAT, EVERYONE,
             FACTS(bw_square_at(position, centre_of(position, fighters->units[0]))));
        emit_list(effects, fighters->units, british);
        emit_list(effects, fighters->units + british, fighters->count - british);
    }
    for (int i = 0; i < fighters->count; i++)
        bw_reveal(position, fighters->units[i], effects);
}

/* The one side that still has a block of this combat on its ground, or NONE. */
static int side_left_standing(const struct position *position)
{
    bool stands[SEAT_COUNT] = {false};
    for (int unit = 0; unit < unit_count(position); unit++) {
        const struct block *block = block_of(position, unit);
        stands[seat_of(position, unit)] |= block->engaged && is_on_map(position, unit) && !block->silent;
    }
    if (stands[BRITISH] == stands[AMERICAN])
        return NONE;
    return stands[BRITISH] ? BRITISH : AMERICAN;
}

/* Nothing is revealed until the dice are granted, so that a check shows nothing. */
void bw_step_round(struct position *position, struct effects *effects)
{
    struct party fighters;
    if (list_fighters(position, &fighters) == 0) {
        if (state_of(position)->round > 0)
            battle_won(effects, NONE, side_left_standing(position));
        bw_enter_phase(position, PHASE_NEXT_COMBAT);
        return;
    }
    if (!may_roll(effects))
        return;
    for (int i = 0; i < fighters.count; i++)
        engage(position, fighters.units[i]);
    list_fighters(position, &fighters);
    announce_round(position, &fighters, effects);
    int hits[MAX_UNITS] = {0};
    struct point pressures[MAX_UNITS];
    for (int i = 0; i < fighters.count; i++) {
        const int unit = fighters.units[i];
        const int target = target_of(position, unit);
        hits[target] += bw_throw(position, unit, target, ROLL_COMBAT, effects);
        pressures[i] = pressure_on(position, unit);
        edit_block(position, unit)->aim = NONE;
    }
    for (int i = 0; i < fighters.count; i++)
        bw_take_hits(position, fighters.units[i], hits[fighters.units[i]], pressures[i], effects);
    open_round(position);
}
