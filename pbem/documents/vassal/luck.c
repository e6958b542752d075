/* Hands a campaign's rolls to the tests of luck. A total has no faces to count, so its test is whether it
 * came out above the middle as often as it should. */
#include "telling.h"

#include "pbem/files/io/hash_table.h"

enum { MOST_SIDES = 100, MOST_TOTALLED = 20 };

static double chance_of_high(int dice, int sides)
{
    SCOPED_ARENA(scratch);
    const int most = dice * (sides - 1);
    double *mass = ARENA_ARRAY(&scratch, double, most + 1);
    mass[0] = 1;
    for (int die = 0; die < dice; die++) {
        for (int sum = most; sum >= 0; sum--) {
            for (int face = 1; face < sides && face <= sum; face++)
                mass[sum] += mass[sum - face];
            mass[sum] /= sides;
        }
    }
    return (1 - (most % 2 ? 0 : mass[most / 2])) / 2;
}

static bool is_possible(const struct chat_roll *roll)
{
    const int dice = MAX(roll->totalled, 1);
    bool possible =
        roll->sides > 1 && roll->sides <= MOST_SIDES && dice <= MOST_TOTALLED && roll->numbers.count;
    EACH (number, roll->numbers)
        possible &= *number - roll->plus >= dice && *number - roll->plus <= dice * roll->sides;
    return possible;
}

static void add_dice(struct arena *arena, struct luck_rolls *dice, const struct chat_roll *roll, double high)
{
    EACH (number, roll->numbers) {
        const int value = *number - roll->plus;
        *LIST_ADD(arena, *dice) =
            roll->totalled ? (struct luck_roll){roll->player, .has_target = true, .chance = high,
                                                .hit = 2 * value > roll->totalled * (roll->sides + 1)}
                           : (struct luck_roll){roll->player, roll->sides, .value = value};
    }
}

json_t *luck_of_history(const struct history *history)
{
    struct arena *arena = history->arena;
    /* A d10 that has once shown 0 is not what its name says, and its other rolls would look low. */
    GHashTable *misjudged = table_by_text(arena);
    EACH (roll, history->rolls) {
        if (roll->sides && !is_possible(roll))
            g_hash_table_add(misjudged, (char *)roll->name);
    }
    double(*highs)[MOST_SIDES + 1] = arena_alloc(arena, sizeof *highs * (MOST_TOTALLED + 1));
    struct luck_rolls dice = {0};
    struct words players = {0};
    GHashTable *known = table_by_text(arena);
    int left_out = 0;
    EACH (roll, history->rolls) {
        if (roll->player && players.count < VASSAL_PLAYERS && g_hash_table_add(known, (char *)roll->player))
            words_add(arena, &players, roll->player);
        if (!roll->player || !g_hash_table_contains(known, roll->player) || !is_possible(roll) ||
            g_hash_table_contains(misjudged, roll->name)) {
            left_out++;
            continue;
        }
        double *high = &highs[roll->totalled][roll->sides];
        if (roll->totalled && *high == 0)
            *high = chance_of_high(roll->totalled, roll->sides);
        add_dice(arena, &dice, roll, *high);
    }
    json_t *data = luck_of_seats(arena, &dice, &players);
    json_put_int(data, "left_out", left_out);
    return data;
}
