/* What follows every move: its own side hears it block by block, and the others see handles (1.4). */
#include "rules.h"

static struct point origin(const struct position *position, const struct state *before, int unit)
{
    const struct block *block = &before->blocks[unit];
    return block->presence == WAITING ? setup_of(position)->arrivals[unit_of(position, unit)->arrival].at
                                      : block->at;
}

static void emit_handles(const struct action *action, const struct id_list *blocks)
{
    const struct id_list handles = bw_handles_of(action->position, blocks);
    emit_list(action->effects, handles.items, handles.count);
}

static int supported_by(const struct position *position, int supporter)
{
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (stands_for(position, unit, seat_of(position, supporter)) &&
            bw_supports(position, supporter, unit))
            return unit;
    }
    return NONE;
}

static void tell_own_side(const struct action *action, int unit, struct point from)
{
    const struct position *position = action->position;
    const struct block *block = block_of(position, unit);
    const int32_t square = bw_square_at(position, block->at);
    struct id_list enemies;
    bw_contacts(position, unit, &enemies);
    emit(action->effects, TELL_MOVE, ONLY(action->seat),
         FACTS(action->seat, unit, plane_id(from), plane_id(block->at),
               square == plane_id(block->at) ? NONE : square,
               is_general(position, unit) ? NONE : block->facing, block->column,
               supported_by(position, unit)));
    emit_handles(action, &enemies);
}

/* Each block by itself, in the order of where they began: the way in which one order's blocks
 * were grouped, or followed another's, would show the brigades. */
static void tell_others(const struct action *action, int unit, struct point from)
{
    const struct position *position = action->position;
    const struct block *block = block_of(position, unit);
    const bool general = is_general(position, unit);
    const int32_t to = plane_id(block->at);
    const int32_t square = bw_square_at(position, block->at);
    struct id_list enemies;
    bw_contacts(position, unit, &enemies);
    emit(action->effects, TELL_MOVE_SEEN, ALL_BUT(action->seat),
         FACTS(action->seat, plane_id(from) == to ? NONE : plane_id(from), to, square == to ? NONE : square,
               general ? NONE : block->facing));
    emit_list(action->effects, &block->handle, !general);
    emit_list(action->effects, &(int32_t){unit}, general);
    emit_handles(action, &enemies);
    emit_in_order(action->effects, bw_events);
}

/* Revision 1 tells of a whole order at once, by the squares of one of its blocks. */
static void tell_others_of_group(const struct action *action, const struct state *before,
                                 const struct id_list *moved)
{
    const struct position *position = action->position;
    struct id_list blocks = {0};
    struct id_list generals = {0};
    struct id_list touched = {0};
    for (int i = 0; i < moved->count; i++)
        id_list_add(is_general(position, moved->items[i]) ? &generals : &blocks, moved->items[i]);
    bw_sort(position, blocks.items, blocks.count, NULL);
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        bool touches = false;
        for (int i = 0; i < blocks.count && stands_for(position, enemy, enemy_of(action->seat)); i++)
            touches |= bw_touch(position, blocks.items[i], enemy);
        if (touches)
            id_list_add(&touched, enemy);
    }
    bw_sort(position, touched.items, touched.count, NULL);
    const int guide = blocks.count ? blocks.items[blocks.count / 2] : generals.items[0];
    emit(action->effects, TELL_MOVE_SEEN, ALL_BUT(action->seat),
         FACTS(action->seat, bw_square_at(position, origin(position, before, guide)),
               bw_square_at(position, centre_of(position, guide)), NONE, NONE));
    emit_handles(action, &blocks);
    emit_list(action->effects, generals.items, generals.count);
    emit_handles(action, &touched);
}

/* 3.3 */
static void raise_alarm(struct position *position, struct effects *effects)
{
    struct id_list reserve = {0};
    edit(position)->alarm = state_of(position)->turn;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (is_waiting(position, unit) && !bw_is_due(position, unit))
            id_list_add(&reserve, unit);
    }
    if (reserve.count == 0)
        return;
    emit(effects, TELL_ALARM, EVERYONE, FACTS(state_of(position)->turn + 1));
    emit_list(effects, reserve.items, reserve.count);
}

/* Revision 1 looks only at where an ordered move begins and ends. */
static bool is_watched_all_the_way(const struct position *position, int unit)
{
    return played_with(position, REFORM_AS_MEANT) && stands_for(position, unit, AMERICAN) &&
           !state_of(position)->alarm;
}

/* A way that only turns at a ford has not crossed. */
static bool is_on_west_bank(const struct setup *setup, struct point point)
{
    return bw_is_west_of_creek(setup, point) &&
           plane_line_distance(&setup->map.creeks.items[0], point) > SLACK;
}

void bw_watch_course(struct position *position, const struct course *course, int distance)
{
    if (!course->fords || !is_watched_all_the_way(position, course->gait.unit))
        return;
    for (int yards = 0, leg = 0; yards < distance && !state_of(position)->alarm; yards += SLACK) {
        if (is_on_west_bank(setup_of(position), bw_route_point(&course->route, yards, &leg)))
            edit(position)->alarm = state_of(position)->turn;
    }
}

void bw_watch_retreat(struct position *position, int unit, struct effects *effects)
{
    if (is_watched_all_the_way(position, unit) &&
        bw_is_west_of_creek(setup_of(position), centre_of(position, unit)))
        raise_alarm(position, effects);
}

void bw_finish_move(const struct action *action, const struct state *before)
{
    struct position *position = action->position;
    struct id_list moved = {0};
    bool west = false;
    bw_give_handles(position);
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (!block_of(position, unit)->acted || before->blocks[unit].acted)
            continue;
        const struct point from = origin(position, before, unit);
        id_list_add(&moved, unit);
        tell_own_side(action, unit, from);
        if (played_with(position, REFORM_AS_MEANT))
            tell_others(action, unit, from);
        west |= !is_general(position, unit) &&
                (bw_is_west_of_creek(setup_of(position), from) ||
                 bw_is_west_of_creek(setup_of(position), centre_of(position, unit)));
    }
    if (!played_with(position, REFORM_AS_MEANT))
        tell_others_of_group(action, before, &moved);
    if (!before->alarm && (state_of(position)->alarm || (west && action->seat == AMERICAN)))
        raise_alarm(position, action->effects);
}
