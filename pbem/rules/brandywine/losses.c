/* Throwing at a block, and what the hits do to it. */
#include "rules.h"

/* 4.4, 5.3, 6.2 */
bool bw_is_on_flank(const struct position *position, struct point from, int target)
{
    if (unit_of(position, target)->light)
        return false;
    const struct rectangle theirs = bw_shape_of(position, target);
    return block_of(position, target)->column ||
           plane_offset(theirs.centre, theirs.facing, from).ahead <= theirs.depth / 2 + SLACK;
}

static bool is_flanked(const struct position *position, int unit)
{
    struct id_list enemies;
    bw_contacts(position, unit, &enemies);
    for (int i = 0; i < enemies.count; i++) {
        if (bw_is_on_flank(position, centre_of(position, enemies.items[i]), unit))
            return true;
    }
    return false;
}

/* 5.1: whatever the modifiers, a 6 hits and a 1 misses, so every combat ends. */
static struct die die_for(const struct position *position, int unit, int target, enum event_id purpose)
{
    const struct tables *tables = tables_of(position);
    const bool close = purpose == ROLL_COMBAT;
    const bool cover =
        bw_has_cover(setup_of(position), centre_of(position, target), centre_of(position, unit));
    const bool scattered = purpose == ROLL_BOMBARDMENT && unit_of(position, target)->light;
    struct die die = {
        .purpose = (int)purpose,
        .seat = seat_of(position, unit),
        .sides = DIE_SIDES,
        .low = tables->dice.hit,
        .high = DIE_SIDES,
        .modifiers = {{"cover", cover ? tables->modifier.cover : 0},
                      {"flank attack", close && bw_is_on_flank(position, centre_of(position, unit), target)
                                           ? tables->modifier.flanking
                                           : 0},
                      {"flanked", close && is_flanked(position, unit) ? tables->modifier.flanked : 0},
                      {"light target", scattered ? tables->modifier.light_target : 0},
                      {"return fire", purpose == ROLL_RETURN_FIRE ? tables->modifier.return_fire : 0}},
    };
    for (int i = 0; i < MAX_MODIFIERS; i++)
        die.low -= die.modifiers[i].amount;
    die.low = clamped(die.low, 2, DIE_SIDES);
    return die;
}

int bw_needs(const struct position *position, int unit, int target, enum event_id purpose)
{
    return die_for(position, unit, target, purpose).low;
}

int bw_weakest(const struct position *position, int unit, const struct id_list *enemies,
               enum event_id purpose)
{
    struct id_list ranked = *enemies;
    int strengths[MAX_UNITS];
    for (int i = 0; i < ranked.count; i++) {
        const int enemy = ranked.items[i];
        strengths[enemy] =
            !block_of(position, enemy)->spent * DIE_SIDES + bw_needs(position, unit, enemy, purpose);
    }
    bw_sort(position, ranked.items, ranked.count, strengths);
    return ranked.items[0];
}

int bw_dice_for(const struct tables *tables, enum event_id purpose)
{
    if (purpose == ROLL_COMBAT)
        return tables->dice.combat;
    return purpose == ROLL_BOMBARDMENT ? tables->dice.bombardment : tables->dice.light_fire;
}

int bw_throw(const struct position *position, int unit, int target, enum event_id purpose,
             struct effects *effects)
{
    struct die die = die_for(position, unit, target, purpose);
    const int32_t facts[] = {unit, block_of(position, target)->handle, bw_if_known(position, target)};
    die.facts = (struct facts){facts, COUNT_OF(facts)};
    int hits = 0;
    for (int i = 0; i < bw_dice_for(tables_of(position), purpose); i++)
        hits += roll(effects, &die) >= die.low;
    return hits;
}

/* 5.2: elites ignore the first hit of a combat, and militia count it twice. */
static int hits_that_count(struct position *position, int unit, int hits, struct effects *effects)
{
    const enum quality quality = unit_of(position, unit)->quality;
    if (block_of(position, unit)->blooded)
        return hits;
    edit_block(position, unit)->blooded = true;
    if (quality == ELITE)
        emit(effects, TELL_STEADY, EVERYONE, FACTS(unit));
    return hits - (quality == ELITE) + (quality == MILITIA);
}

void bw_take_hits(struct position *position, int unit, int hits, struct point from, struct effects *effects)
{
    if (hits == 0)
        return;
    bw_reveal(position, unit, effects);
    struct block *block = edit_block(position, unit);
    const int counted = hits_that_count(position, unit, hits, effects);
    const int total = counted + block->spent;
    if (counted == 0)
        return;
    if (!block->spent && total < HITS_TO_DESTROY)
        emit(effects, TELL_SPENT, EVERYONE, FACTS(unit));
    block->spent = true;
    if (total == HITS_TO_SPEND ||
        (total == HITS_TO_RETREAT && bw_retreat(position, unit, from, false, effects)))
        return;
    bw_destroy_and_replace(position, unit, total == HITS_TO_RETREAT, effects);
}
