/* 1.4: everybody sees each block's record, under its handle. The secret is which unit it belongs to, so
 * hiding a secret or changing it means dealing the same records out again among the hidden units. */
#include "rules.h"

int bw_first_handle(const struct setup *setup, int seat)
{
    return seat == BRITISH ? 0 : setup->block_count[BRITISH];
}

int bw_unit_at_handle(const struct position *position, int32_t handle)
{
    for (int unit = 0; unit < unit_count(position) && handle != NONE; unit++) {
        if (block_of(position, unit)->handle == handle)
            return unit;
    }
    return NONE;
}

int bw_if_known(const struct position *position, int unit)
{
    return block_of(position, unit)->known ? unit : NONE;
}

const char *bw_handle_name(const struct position *position, int unit)
{
    const int32_t handle = block_of(position, unit)->handle;
    return handle == NONE ? name_of(position, unit)
                          : scenario_name(position->scenario, position->arena, NOUN_BLOCK, handle);
}

struct id_list bw_handles_of(const struct position *position, const struct id_list *blocks)
{
    struct id_list handles = {0};
    for (int i = 0; i < blocks->count; i++)
        id_list_add(&handles, block_of(position, blocks->items[i])->handle);
    return handles;
}

const char *bw_handle_names(const struct position *position, struct arena *arena,
                            const struct id_list *blocks)
{
    const struct id_list handles = bw_handles_of(position, blocks);
    return id_names(position->scenario, arena, NOUN_BLOCK, &handles, "or");
}

void bw_give_handles(struct position *position)
{
    int next[SEAT_COUNT] = {bw_first_handle(setup_of(position), BRITISH),
                            bw_first_handle(setup_of(position), AMERICAN)};
    int places[MAX_UNITS];
    struct id_list newcomers = {0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (block_of(position, unit)->handle != NONE) {
            next[seat_of(position, unit)]++;
        } else if (!is_general(position, unit) && !is_waiting(position, unit)) {
            places[unit] = plane_id(centre_of(position, unit));
            id_list_add(&newcomers, unit);
        }
    }
    bw_sort(position, newcomers.items, newcomers.count, places);
    for (int i = 0; i < newcomers.count; i++)
        edit_block(position, newcomers.items[i])->handle = next[seat_of(position, newcomers.items[i])]++;
}

void bw_reveal(struct position *position, int unit, struct effects *effects)
{
    struct block *block = edit_block(position, unit);
    if (block->known)
        return;
    block->known = true;
    emit(effects, TELL_REVEALED, EVERYONE, FACTS(block->handle, unit));
}

/* Light infantry stand in open order, so they can be mistaken only for each other. */
static void list_alike(const struct position *position, int seat, bool light, struct id_list *hidden)
{
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (stands_for(position, unit, seat) && !block_of(position, unit)->known &&
            unit_of(position, unit)->light == light)
            id_list_add(hidden, unit);
    }
}

/* Deals in the order of the handles or, given `random`, in any order. */
static void deal(struct position *position, const struct id_list *hidden, struct random *random)
{
    struct id_list givers = *hidden;
    bw_sort(position, givers.items, givers.count, NULL);
    struct block records[MAX_UNITS];
    for (int i = 0; i < givers.count; i++) {
        const int at = random ? random_below(random, i + 1) : i;
        if (at != i)
            records[i] = records[at];
        records[at] = *block_of(position, givers.items[i]);
    }
    for (int i = 0; i < givers.count; i++)
        *edit_block(position, hidden->items[i]) = records[i];
}

/* Where the enemy would look for a hidden block: by a known one of its brigade, or else placed by its general
 * as the scenario placed it. */
static struct point likely_place(const struct position *position, int unit)
{
    const struct unit *facts = unit_of(position, unit);
    for (int other = 0; other < unit_count(position); other++) {
        if (unit_of(position, other)->brigade == facts->brigade && is_on_map(position, other) &&
            block_of(position, other)->known)
            return centre_of(position, other);
    }
    const int general = command_of(position, facts->command)->general;
    const struct unit *leader = unit_of(position, general);
    const struct point at = start_of(position, general);
    if (facts->arrival != NONE || leader->arrival != NONE)
        return at;
    return (struct point){at.x + facts->start.x - leader->start.x, at.y + facts->start.y - leader->start.y};
}

/* A block that has moved this turn is hardly of a command whose chit is still in the cup. */
static int64_t misfit(const struct position *position, int unit, struct point likely,
                      const struct block *record)
{
    const int64_t x = record->at.x - likely.x;
    const int64_t y = record->at.y - likely.y;
    const struct unit *facts = unit_of(position, unit);
    const bool too_early = record->acted && !facts->light && state_of(position)->in_cup[facts->command];
    return x * x + y * y + too_early * (int64_t)PLANE_LIMIT * PLANE_LIMIT;
}

static struct point scatter(struct point point, int reach, struct random *random)
{
    point.x += random_below(random, 2 * reach + 1) - reach;
    point.y += random_below(random, 2 * reach + 1) - reach;
    return point;
}

/* Exchanges records for as long as that brings brigades together, and near to their generals. */
static void make_likely(struct position *position, const struct id_list *hidden, struct random *random)
{
    enum { PASSES = 3 };
    struct point likely[MAX_UNITS];
    struct point drifts[MAX_BRIGADES];
    for (int brigade = 0; brigade < setup_of(position)->brigade_count; brigade++)
        drifts[brigade] = scatter((struct point){0, 0}, 2 * tables_of(position)->width, random);
    EACH_ID (unit, *hidden) {
        const struct point place = scatter(likely_place(position, unit), tables_of(position)->width, random);
        const struct point drift = drifts[unit_of(position, unit)->brigade];
        likely[unit] = (struct point){place.x + drift.x, place.y + drift.y};
    }
    for (int i = 0; i < PASSES * hidden->count; i++) {
        const int a = hidden->items[i % hidden->count];
        for (int j = 0; j < i % hidden->count; j++) {
            const int b = hidden->items[j];
            struct block *first = edit_block(position, a);
            struct block *second = edit_block(position, b);
            if (misfit(position, a, likely[a], second) + misfit(position, b, likely[b], first) <
                misfit(position, a, likely[a], first) + misfit(position, b, likely[b], second)) {
                const struct block record = *first;
                *first = *second;
                *second = record;
            }
        }
    }
}

/* Since any two blocks may have been swapped, some deals are left as they fall. */
static void deal_again(struct position *position, int viewer, struct random *random)
{
    enum { DEALS_TO_A_WILD_ONE = 8 };
    const bool likely = random && random_below(random, DEALS_TO_A_WILD_ONE) > 0;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) != viewer)
            edit_block(position, unit)->aim = NONE;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        for (int light = 0; light <= 1 && seat != viewer; light++) {
            struct id_list hidden = {0};
            list_alike(position, seat, light, &hidden);
            deal(position, &hidden, random);
            if (likely)
                make_likely(position, &hidden, random);
        }
    }
}

void bw_conceal(struct position *position, int viewer)
{
    deal_again(position, viewer, NULL);
}

void bw_disguise(struct position *position, int viewer, struct random *random)
{
    deal_again(position, viewer, random);
}
