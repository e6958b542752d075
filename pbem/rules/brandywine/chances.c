/* What a throw is likely to do, for standing orders and bots. Nothing here depends on a secret of the enemy.
 */
#include "chances.h"

struct volley bw_no_volley(void)
{
    return (struct volley){.at_least = {CERTAIN}};
}

void bw_add_dice(struct volley *volley, int dice, int needs)
{
    const int faces = DIE_SIDES + 1 - needs;
    for (int die = 0; die < dice; die++) {
        for (int hits = MOST_HITS; hits > 0; hits--)
            volley->at_least[hits] +=
                (volley->at_least[hits - 1] - volley->at_least[hits]) * faces / DIE_SIDES;
    }
}

void bw_add_throw(struct volley *volley, const struct position *position, int unit, int target,
                  enum event_id purpose)
{
    bw_add_dice(volley, bw_dice_for(tables_of(position), purpose), bw_needs(position, unit, target, purpose));
}

struct volley bw_volley_of(const struct position *position, int unit, int target, enum event_id purpose)
{
    struct volley volley = bw_no_volley();
    bw_add_throw(&volley, position, unit, target, purpose);
    return volley;
}

/* 5.2 */
int bw_stamina(const struct position *position, int viewer, int unit)
{
    const struct block *block = block_of(position, unit);
    const bool first_hit = state_of(position)->phase != PHASE_ROUND || !block->blooded;
    const bool plain = !first_hit || (!block->known && seat_of(position, unit) != viewer);
    const enum quality quality = plain ? ORDINARY : unit_of(position, unit)->quality;
    return HITS_TO_DESTROY - block->spent + (quality == ELITE) - (quality == MILITIA);
}

int bw_chance_of(const struct volley *volley, int hits)
{
    return volley->at_least[greater(hits, 1)];
}

int bw_peril(const struct position *position, int unit, const struct volley *volley, struct point from)
{
    const int stamina = bw_stamina(position, seat_of(position, unit), unit);
    return bw_chance_of(volley, stamina - !bw_can_retreat(position, unit, from));
}

struct volley bw_volley_against(const struct position *position, int unit, int but)
{
    struct volley volley = bw_no_volley();
    struct id_list enemies;
    bw_contacts(position, unit, &enemies);
    for (int i = 0; i < enemies.count; i++) {
        if (enemies.items[i] != but && bw_weakest_touched(position, enemies.items[i]) == unit)
            bw_add_throw(&volley, position, enemies.items[i], unit, ROLL_COMBAT);
    }
    return volley;
}

int bw_weakest_touched(const struct position *position, int unit)
{
    struct id_list enemies;
    return bw_contacts(position, unit, &enemies) == 1 ? enemies.items[0]
                                                      : bw_weakest(position, unit, &enemies, ROLL_COMBAT);
}

struct stakes bw_stakes_of_round(const struct position *position, int unit)
{
    struct id_list enemies;
    bw_contacts(position, unit, &enemies);
    const int target = bw_weakest_touched(position, unit);
    const int stamina = bw_stamina(position, seat_of(position, unit), target);
    const struct volley theirs = bw_volley_against(position, unit, NONE);
    struct volley ours = bw_volley_against(position, target, unit);
    const int without = bw_chance_of(&ours, stamina);
    bw_add_throw(&ours, position, unit, target, ROLL_COMBAT);
    return (struct stakes){.gain = bw_chance_of(&ours, stamina) - without,
                           .risk = bw_peril(position, unit, &theirs, bw_middle_of(position, &enemies))};
}

/* 6.4. A hidden target may be anything, and so is expected to reply. */
struct stakes bw_stakes_of_shot(const struct position *position, int unit, int target)
{
    const int stamina = bw_stamina(position, seat_of(position, unit), target);
    const struct volley ours = bw_volley_of(position, unit, target, ROLL_LIGHT_FIRE);
    const bool light = unit_of(position, target)->light;
    struct stakes stakes = {.gain = bw_chance_of(&ours, stamina)};
    if (light ? block_of(position, target)->silent
              : block_of(position, target)->known && is_battery(position, target))
        return stakes;
    const struct volley reply =
        bw_volley_of(position, target, unit, light ? ROLL_LIGHT_FIRE : ROLL_RETURN_FIRE);
    const int replies = light ? CERTAIN : CERTAIN - bw_chance_of(&ours, stamina - 1);
    stakes.risk = bw_peril(position, unit, &reply, centre_of(position, target)) * replies / CERTAIN;
    return stakes;
}
