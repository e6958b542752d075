/* Picks fights block by block, by their odds: flanks, spent enemies, and two against one. */
#include "bot.h"
#include "chances.h"

/* Worth is in hundredths of a block. */
enum {
    WORTH_DESTROYED = 100,
    WORTH_SPENT = 20,
    WORTH_RETREAT = 5,
    WORTH_OF_FIRE = 10,  /* what light infantry give up by attacking */
    COST_OF_A_MOVE = 10, /* far enemies are tried last, since the way to them is more often barred */
    GOOD_ENOUGH = 50,    /* no better attack is sought */
    BEARABLE_ODDS = 3,
};
enum { MOST_TRIES = 6, MOST_NEIGHBOURS = 6 };

static int harm(const struct bot *bot, int unit, const struct volley *volley)
{
    const int stamina = bw_stamina(bot->position, bot->seat, unit);
    const int spends = block_of(bot->position, unit)->spent ? 0 : bw_chance_of(volley, stamina - 2);
    return (WORTH_DESTROYED * bw_chance_of(volley, stamina) +
            WORTH_RETREAT * bw_chance_of(volley, stamina - 1) + WORTH_SPENT * spends) /
           CERTAIN;
}

/* An enemy as every attacker finds it. */
struct quarry {
    bool studied;
    bool touched;
    struct volley volley; /* of those that touch it already */
    int danger;           /* its friends close by that have still to move */
};

static void study(const struct bot *bot, int enemy, struct quarry *quarry)
{
    const struct position *position = bot->position;
    *quarry = (struct quarry){true, bw_in_contact(position, enemy), bw_no_volley(), 0};
    if (quarry->touched)
        quarry->volley = bw_volley_against(position, enemy, NONE);
    for (int other = 0; other < unit_count(position) && quarry->danger < MOST_NEIGHBOURS; other++) {
        const struct block *block = block_of(position, other);
        if (other != enemy && !block->spent && !block->acted &&
            stands_for(position, other, enemy_of(bot->seat)) &&
            plane_within(block->at, centre_of(position, enemy), foot_move(bot)))
            quarry->danger++;
    }
}

/* 5.3. `at` is where the attacker would stand. */
static int worth_of_attack(const struct bot *bot, int unit, int enemy, const struct quarry *quarry,
                           bool flank, struct point at)
{
    const struct setup *setup = setup_of(bot->position);
    const struct tables *tables = &setup->tables;
    const struct point theirs = centre_of(bot->position, enemy);
    const int ours_by =
        flank * tables->modifier.flanking + bw_has_cover(setup, theirs, at) * tables->modifier.cover;
    const int theirs_by =
        flank * tables->modifier.flanked + bw_has_cover(setup, at, theirs) * tables->modifier.cover;
    struct volley ours = quarry->volley;
    struct volley reply = bw_no_volley();
    bw_add_dice(&ours, tables->dice.combat, clamped(tables->dice.hit - ours_by, 2, DIE_SIDES));
    if (!quarry->touched || block_of(bot->position, unit)->spent)
        bw_add_dice(&reply, tables->dice.combat, clamped(tables->dice.hit - theirs_by, 2, DIE_SIDES));
    return harm(bot, enemy, &ours) - harm(bot, enemy, &quarry->volley) - harm(bot, unit, &reply) -
           quarry->danger;
}

/* What an attack may be worth, before the dear search for room and a way. */
static int promise_of_attack(const struct bot *bot, int unit, int enemy, const struct quarry *quarry)
{
    const struct position *position = bot->position;
    const bool flank =
        !unit_of(position, enemy)->light &&
        (block_of(position, enemy)->column || !bw_is_ahead_of(position, enemy, centre_of(position, unit)));
    return worth_of_attack(bot, unit, enemy, quarry, flank, centre_of(position, enemy));
}

struct attack {
    int unit;
    int enemy;
    int worth;
};

/* Replaces `best` if this block has a better attack. */
static void seek_attack(const struct bot *bot, int unit, struct quarry *quarries, struct attack *best)
{
    const struct position *position = bot->position;
    const int bar = unit_of(position, unit)->light ? WORTH_OF_FIRE : 0;
    struct id_list enemies = {0};
    int ranks[MAX_UNITS];
    int promises[MAX_UNITS];
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        if (!stands_for(position, enemy, enemy_of(bot->seat)) ||
            !plane_within(centre_of(position, unit), centre_of(position, enemy),
                          THIRDS * third_of(position, unit)))
            continue;
        if (!quarries[enemy].studied)
            study(bot, enemy, &quarries[enemy]);
        promises[enemy] = promise_of_attack(bot, unit, enemy, &quarries[enemy]) - bar;
        if (promises[enemy] <= best->worth)
            continue;
        ranks[enemy] = plane_distance(centre_of(position, unit), centre_of(position, enemy)) *
                           COST_OF_A_MOVE / foot_move(bot) -
                       promises[enemy];
        id_list_add(&enemies, enemy);
    }
    bw_sort(position, enemies.items, enemies.count, ranks);
    for (int i = 0; i < lesser(enemies.count, MOST_TRIES); i++) {
        const int enemy = enemies.items[i];
        struct rectangle pose;
        if (promises[enemy] <= best->worth || !bw_find_opening(position, unit, enemy, &pose))
            continue;
        const int worth = worth_of_attack(bot, unit, enemy, &quarries[enemy],
                                          bw_is_on_flank(position, pose.centre, enemy), pose.centre) -
                          bar;
        if (worth > best->worth)
            *best = (struct attack){unit, enemy, worth};
    }
}

bool bw_try_good_attack(const struct bot *bot, int least)
{
    const struct position *position = bot->position;
    struct quarry quarries[MAX_UNITS];
    struct attack best = {NONE, NONE, least};
    for (int unit = 0; unit < unit_count(position); unit++)
        quarries[unit].studied = false;
    for (int unit = 0; unit < unit_count(position) && best.worth < GOOD_ENOUGH; unit++) {
        if (stands_for(position, unit, bot->seat) && bw_may_attack(position, unit, NULL) &&
            !bw_in_contact(position, unit))
            seek_attack(bot, unit, quarries, &best);
    }
    if (best.unit == NONE)
        return false;
    bw_write_action(bot->order, ORDER_ATTACK, block_of(position, best.enemy)->handle, best.unit);
    return true;
}

bool bw_try_breaking_off(const struct bot *bot)
{
    const struct position *position = bot->position;
    for (int unit = 0; unit < unit_count(position); unit++) {
        struct id_list enemies;
        if (!stands_for(position, unit, bot->seat) || !bw_may_act(position, unit, NULL) ||
            !bw_contacts(position, unit, &enemies))
            continue;
        const struct stakes stakes = bw_stakes_of_round(position, unit);
        if ((stakes.risk - stakes.gain) * WORTH_DESTROYED <= BEARABLE_ODDS * CERTAIN)
            continue;
        const struct point from = centre_of(position, unit);
        const int toward = plane_bearing(from, bw_middle_of(position, &enemies));
        const struct point goal =
            plane_shift(from, toward, (struct offset){.ahead = -2 * foot_move(bot) / THIRDS});
        if (bw_try_going(bot, ORDER_MOVE, unit, goal, NONE, toward))
            return true;
    }
    return false;
}
