/* How blocks stand to one another. Nothing here depends on what a hidden block is. */
#include "rules.h"

#include <stdlib.h>

/* 4.4: a column is the same block, end on. */
struct rectangle bw_shape(const struct tables *tables, struct point at, int facing, bool column)
{
    return column ? (struct rectangle){at, facing, tables->depth, tables->width}
                  : (struct rectangle){at, facing, tables->width, tables->depth};
}

struct rectangle bw_shape_of(const struct position *position, int unit)
{
    const struct block *block = block_of(position, unit);
    return bw_shape(tables_of(position), block->at, block->facing, block->column);
}

struct point bw_behind(const struct position *position, int unit)
{
    const struct rectangle shape = bw_shape_of(position, unit);
    const int back = (shape.depth + tables_of(position)->depth) / 2 + SNUG;
    return plane_shift(shape.centre, shape.facing, (struct offset){.ahead = -back});
}

void bw_put(struct position *position, int unit, const struct rectangle *shape, bool column)
{
    struct block *block = edit_block(position, unit);
    block->presence = ON_MAP;
    block->at = shape->centre;
    block->facing = shape->facing;
    block->column = column && !is_general(position, unit);
}

/* Spares the exact tests for all the blocks that are plainly too far off. */
static bool is_in_square(const struct position *position, int unit, struct point middle, int reach)
{
    const struct point at = centre_of(position, unit);
    return abs(at.x - middle.x) <= reach && abs(at.y - middle.y) <= reach;
}

/* The first unit from `unit` on that is in that square, or NONE. Most of a game's time is spent here. */
static int first_near(const struct position *position, int unit, struct point middle, int reach)
{
    const struct block *blocks = state_of(position)->blocks;
    const unsigned side = 2U * (unsigned)reach;
    for (const int count = unit_count(position); unit < count; unit++) {
        if ((unsigned)(blocks[unit].at.y - middle.y + reach) <= side &&
            (unsigned)(blocks[unit].at.x - middle.x + reach) <= side)
            return unit;
    }
    return NONE;
}

static int touching_distance(const struct position *position)
{
    return tables_of(position)->width + tables_of(position)->depth + 2 * SLACK;
}

/* 1.3. A general takes no room among his own side, and is in nobody's way. */
struct obstacle bw_obstacle(const struct position *position, int unit, const struct rectangle *shape,
                            struct leeway leeway)
{
    if (!plane_on_board(setup_of(position)->map.board, shape->centre))
        return (struct obstacle){OBSTACLE_EDGE, NONE};
    const int reach = touching_distance(position);
    for (int other = first_near(position, 0, shape->centre, reach); other != NONE;
         other = first_near(position, other + 1, shape->centre, reach)) {
        if (other == unit || !is_on_map(position, other) || is_general(position, other) ||
            (leeway.lifted && leeway.lifted[other]))
            continue;
        const struct rectangle theirs = bw_shape_of(position, other);
        if (seat_of(position, other) != seat_of(position, unit)) {
            if (leeway.may_touch ? plane_overlap(shape, &theirs) : plane_touch(shape, &theirs, SLACK))
                return (struct obstacle){OBSTACLE_ENEMY, other};
        } else if (!is_general(position, unit) && plane_overlap(shape, &theirs)) {
            return (struct obstacle){OBSTACLE_FRIEND, other};
        }
    }
    return (struct obstacle){bw_is_awash(setup_of(position), shape) ? OBSTACLE_CREEK : OBSTACLE_NONE, NONE};
}

bool bw_refuse_obstacle(const struct position *position, int unit, struct obstacle obstacle,
                        struct refusal *why)
{
    const char *name = name_of(position, unit);
    switch (obstacle.kind) {
    case OBSTACLE_EDGE:
        return refuse(why, "1.2", "%s would stand off the map", name);
    case OBSTACLE_CREEK:
        return refuse(why, "4.3", "%s would stand in the creek, away from a ford", name);
    case OBSTACLE_FRIEND:
        refusal_depends_on_others(why);
        return refuse(why, "1.3", "%s would stand on %s, and blocks never stack", name,
                      name_of(position, obstacle.unit));
    default:
        refusal_help(why, "only 'attack' moves a block into contact");
        return refuse(why, "1.3", "%s would run into %s", name, bw_handle_name(position, obstacle.unit));
    }
}

bool bw_touch(const struct position *position, int unit, int other)
{
    if (!is_in_square(position, unit, centre_of(position, other), touching_distance(position)))
        return false;
    const struct rectangle ours = bw_shape_of(position, unit);
    const struct rectangle theirs = bw_shape_of(position, other);
    return plane_touch(&ours, &theirs, SLACK);
}

int bw_contacts(const struct position *position, int unit, struct id_list *enemies)
{
    const int seat = seat_of(position, unit);
    enemies->count = 0;
    if (!stands_for(position, unit, seat))
        return 0;
    const struct point at = centre_of(position, unit);
    const int reach = touching_distance(position);
    for (int other = first_near(position, 0, at, reach); other != NONE;
         other = first_near(position, other + 1, at, reach)) {
        if (stands_for(position, other, enemy_of(seat)) && bw_touch(position, unit, other))
            id_list_add(enemies, other);
    }
    bw_sort(position, enemies->items, enemies->count, NULL);
    return enemies->count;
}

bool bw_in_contact(const struct position *position, int unit)
{
    struct id_list enemies;
    return bw_contacts(position, unit, &enemies) > 0;
}

/* 1.3: in line, against its rear, and facing much the same way. */
bool bw_supports(const struct position *position, int supporter, int unit)
{
    const struct block *behind = block_of(position, supporter);
    if (!is_in_square(position, unit, behind->at, touching_distance(position)) || supporter == unit ||
        !stands_for(position, supporter, seat_of(position, unit)) || behind->column ||
        !bw_touch(position, supporter, unit))
        return false;
    const struct rectangle front = bw_shape_of(position, unit);
    const struct offset offset = plane_offset(front.centre, front.facing, behind->at);
    return offset.ahead < -front.depth / 2 && abs(offset.right) <= front.width / 2 &&
           plane_angle(front.facing, behind->facing) <= tables_of(position)->arc;
}

/* A bearing is dear to find, and is needed only for a point within about a degree of the arc's edge. */
bool bw_is_ahead_of(const struct position *position, int unit, struct point point)
{
    enum { DEGREES_PER_RADIAN = 57, ROUNDING = 3 };
    const struct block *block = block_of(position, unit);
    const int arc = tables_of(position)->arc;
    const struct offset offset = plane_offset(block->at, block->facing, point);
    const struct point mirrored = {abs(offset.right), -offset.ahead};
    const struct offset from_edge = plane_offset((struct point){0, 0}, arc, mirrored);
    if (abs(from_edge.right) > abs(from_edge.ahead) / DEGREES_PER_RADIAN + ROUNDING)
        return from_edge.right < 0;
    return plane_angle(plane_bearing(block->at, point), block->facing) <= arc;
}

/* 4.6, 6.2 */
bool bw_field_covers(const struct position *position, int unit, struct point point)
{
    return !unit_of(position, unit)->light && !block_of(position, unit)->column &&
           plane_within(centre_of(position, unit), point, tables_of(position)->range.field_of_fire) &&
           bw_is_ahead_of(position, unit, point);
}

/* 4.6: a block that is already in a field of fire may stand still there, or draw back. */
bool bw_field_bars(const struct position *position, int enemy, int unit, struct point end)
{
    const struct point start = centre_of(position, unit);
    const struct point at = centre_of(position, enemy);
    return bw_field_covers(position, enemy, end) &&
           (!is_on_map(position, unit) || plane_distance(at, end) < plane_distance(at, start) ||
            !bw_field_covers(position, enemy, start));
}

int bw_field_against(const struct position *position, int unit, struct point end)
{
    if (unit_of(position, unit)->light || is_general(position, unit))
        return NONE;
    const int enemy_seat = enemy_of(seat_of(position, unit));
    const int range = tables_of(position)->range.field_of_fire;
    for (int enemy = first_near(position, 0, end, range); enemy != NONE;
         enemy = first_near(position, enemy + 1, end, range)) {
        if (stands_for(position, enemy, enemy_seat) && bw_field_bars(position, enemy, unit, end))
            return enemy;
    }
    return NONE;
}

struct id_list bw_blocks_on_map(const struct position *position, int seat)
{
    struct id_list blocks = {0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (stands_for(position, unit, seat))
            id_list_add(&blocks, unit);
    }
    bw_sort(position, blocks.items, blocks.count, NULL);
    return blocks;
}

int bw_nearest_enemy(const struct position *position, int seat, struct point point)
{
    int nearest = NONE;
    int range = 2 * PLANE_LIMIT;
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        if (stands_for(position, enemy, enemy_of(seat)) &&
            plane_within(point, centre_of(position, enemy), range)) {
            nearest = enemy;
            range = plane_distance(point, centre_of(position, enemy));
        }
    }
    return nearest;
}

/* 2.5 */
bool bw_in_command(const struct position *position, int command, struct point point)
{
    for (; command != NONE; command = command_of(position, command)->superior) {
        const int general = command_of(position, command)->general;
        if (is_on_map(position, general) &&
            plane_within(centre_of(position, general), point, tables_of(position)->range.command))
            return true;
    }
    return false;
}

struct point bw_middle_of(const struct position *position, const struct id_list *units)
{
    struct point sum = {0, 0};
    for (int i = 0; i < units->count; i++) {
        sum.x += start_of(position, units->items[i]).x;
        sum.y += start_of(position, units->items[i]).y;
    }
    return units->count ? (struct point){sum.x / units->count, sum.y / units->count} : sum;
}

static bool comes_before(const struct position *position, int a, int b, const int *keys)
{
    if (keys && keys[a] != keys[b])
        return keys[a] < keys[b];
    return block_of(position, a)->handle < block_of(position, b)->handle;
}

void bw_sort(const struct position *position, int *units, int count, const int *keys)
{
    for (int i = 1; i < count; i++) {
        const int unit = units[i];
        int at = i;
        for (; at > 0 && comes_before(position, unit, units[at - 1], keys); at--)
            units[at] = units[at - 1];
        units[at] = unit;
    }
}
