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

static void deal_again(struct position *position, int viewer, struct random *random)
{
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) != viewer)
            edit_block(position, unit)->aim = NONE;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        for (int light = 0; light <= 1 && seat != viewer; light++) {
            struct id_list hidden = {0};
            list_alike(position, seat, light, &hidden);
            deal(position, &hidden, random);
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
