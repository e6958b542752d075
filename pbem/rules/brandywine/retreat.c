/* Where a block retreats to, and who takes the place of one that gives way (5.2, 5.4). */
#include "rules.h"

static bool may_retreat_to(const struct position *position, int unit, const struct rectangle *pose)
{
    const struct rectangle centre = {.centre = centre_of(position, unit)};
    if (bw_obstacle(position, unit, pose, (struct leeway){0}).kind != OBSTACLE_NONE ||
        !bw_is_passable(setup_of(position), centre.centre, pose->centre))
        return false;
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        if (!stands_for(position, enemy, enemy_of(seat_of(position, unit))))
            continue;
        const struct rectangle theirs = bw_shape_of(position, enemy);
        if (plane_sweep(&centre, pose->centre, &theirs) != NONE)
            return false;
    }
    return true;
}

/* 5.2: a third of its move straight back, or else as little to one side and as little further as it takes. */
static bool find_retreat(const struct position *position, int unit, struct point from, struct rectangle *pose)
{
    static const int veers[] = {0, 15, -15, 30, -30, 45, -45, 60, -60, 75, -75};
    enum { EXTRA_STEPS = 3 };
    const struct point start = centre_of(position, unit);
    const int away = plane_bearing(from, start);
    *pose = bw_shape_of(position, unit);
    for (int i = 0; i < COUNT_OF(veers); i++) {
        for (int extra = 0; extra <= EXTRA_STEPS; extra++) {
            const int distance = third_of(position, unit) + extra * (tables_of(position)->depth + SNUG);
            pose->centre = plane_shift(start, away + veers[i], (struct offset){.ahead = distance});
            if (may_retreat_to(position, unit, pose))
                return true;
        }
    }
    return false;
}

bool bw_can_retreat(const struct position *position, int unit, struct point from)
{
    struct rectangle pose;
    return find_retreat(position, unit, from, &pose);
}

static int supporter_of(const struct position *position, int unit)
{
    struct id_list supporters = {0};
    for (int other = 0; other < unit_count(position); other++) {
        if (bw_supports(position, other, unit) && !bw_in_contact(position, other))
            id_list_add(&supporters, other);
    }
    bw_sort(position, supporters.items, supporters.count, NULL);
    return supporters.count ? supporters.items[0] : NONE;
}

/* 5.4. `gap` is the record of the block that gave way, as it stood. */
static void step_up(struct position *position, int supporter, int unit, const struct block *gap,
                    struct effects *effects)
{
    if (supporter == NONE)
        return;
    const struct rectangle pose = bw_shape(tables_of(position), gap->at, gap->facing, gap->column);
    bw_put(position, supporter, &pose, gap->column);
    edit_block(position, supporter)->engaged = gap->engaged;
    bw_reveal(position, supporter, effects);
    emit(effects, TELL_STEPS_UP, EVERYONE, FACTS(supporter, unit));
}

bool bw_retreat(struct position *position, int unit, struct point from, bool willing, struct effects *effects)
{
    struct rectangle pose;
    if (!find_retreat(position, unit, from, &pose))
        return false;
    const int supporter = supporter_of(position, unit);
    struct block *block = edit_block(position, unit);
    const struct block gap = *block;
    block->at = pose.centre;
    block->engaged = false;
    block->aim = NONE;
    block->silent = true;
    emit(effects, TELL_RETREAT, EVERYONE,
         FACTS(seat_of(position, unit), unit, plane_id(gap.at), plane_id(block->at),
               bw_square_at(position, block->at), willing));
    bw_watch_retreat(position, unit, effects);
    step_up(position, supporter, unit, &gap, effects);
    return true;
}

void bw_destroy_and_replace(struct position *position, int unit, bool trapped, struct effects *effects)
{
    const int supporter = supporter_of(position, unit);
    const struct block gap = *block_of(position, unit);
    bw_destroy(position, unit, trapped, effects);
    step_up(position, supporter, unit, &gap, effects);
}
