/* Neighbours, facing and sight. */
#include "pbem/core/geometry/hex.h"

#include <assert.h>
#include <stdlib.h>

/* Along two axes 60 degrees apart, on which a step across a side is the same from every hex. */
struct axial {
    int q;
    int r;
};

/* Clockwise from north on a map in columns, and from north-west on one in rows. */
static const struct axial STEPS[HEX_SIDES] = {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}};

int hex_count(const struct hex_grid *grid)
{
    return grid->columns * grid->rows;
}

int hex_at(const struct hex_grid *grid, int column, int row)
{
    const bool on_map = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return on_map ? row * grid->columns + column : NONE;
}

struct point hex_point(const struct hex_grid *grid, int hex)
{
    return (struct point){hex % grid->columns, hex / grid->columns};
}

/* How far the slanting axis has drifted by this column or row, which is 0 or more. */
static int drift(const struct hex_grid *grid, int line)
{
    return (line + grid->shift_even) / 2;
}

static struct axial to_axial(const struct hex_grid *grid, int hex)
{
    const struct point at = hex_point(grid, hex);
    return grid->pointy_top ? (struct axial){at.x - drift(grid, at.y), at.y}
                            : (struct axial){at.x, at.y - drift(grid, at.x)};
}

static int from_axial(const struct hex_grid *grid, struct axial at)
{
    return grid->pointy_top ? hex_at(grid, at.q + drift(grid, at.r), at.r)
                            : hex_at(grid, at.q, at.r + drift(grid, at.q));
}

static struct axial plus(struct axial a, struct axial b)
{
    return (struct axial){a.q + b.q, a.r + b.r};
}

static struct axial between(const struct hex_grid *grid, int from, int to)
{
    const struct axial a = to_axial(grid, from);
    const struct axial b = to_axial(grid, to);
    return (struct axial){b.q - a.q, b.r - a.r};
}

static struct axial step_across(const struct hex_grid *grid, int side)
{
    return STEPS[(side + grid->pointy_top) % HEX_SIDES];
}

int hex_neighbour(const struct hex_grid *grid, int hex, int side)
{
    return from_axial(grid, plus(to_axial(grid, hex), step_across(grid, side)));
}

int hex_distance(const struct hex_grid *grid, int a, int b)
{
    const struct axial way = between(grid, a, b);
    return (abs(way.q) + abs(way.r) + abs(way.q + way.r)) / 2;
}

enum hex_aim hex_facing_aim(const struct hex_grid *grid, int facing)
{
    return (facing + grid->pointy_top) % 2 ? HEX_CORNER : HEX_SIDE;
}

int hex_side_facing(const struct hex_grid *grid, int side)
{
    return 2 * side + grid->pointy_top;
}

/* From a hex's centre to three times as far as the corner that follows STEPS[step]. */
static struct axial corner_after(int step)
{
    return plus(STEPS[step % HEX_SIDES], STEPS[(step + 1) % HEX_SIDES]);
}

static struct axial heading(const struct hex_grid *grid, int facing)
{
    const int step = (facing + grid->pointy_top) / 2 % HEX_SIDES;
    return hex_facing_aim(grid, facing) == HEX_SIDE ? STEPS[step] : corner_after(step);
}

/* Twice the scalar product. */
static int64_t dot(struct axial a, struct axial b)
{
    return (int64_t)a.q * (2 * b.q + b.r) + (int64_t)a.r * (2 * b.r + b.q);
}

int hex_facing_toward(const struct hex_grid *grid, int from, int to, enum hex_aim aim)
{
    const struct axial way = between(grid, from, to);
    int best = hex_facing_aim(grid, 0) == aim ? 0 : 1;
    for (int facing = best + 2; facing < HEX_FACINGS; facing += 2) {
        if (dot(way, heading(grid, facing)) > dot(way, heading(grid, best)))
            best = facing;
    }
    return best;
}

/* The cosine of 60 degrees is a half, so both limits are tests of its square against a quarter. */
enum hex_arc hex_arc_of(const struct hex_grid *grid, int from, int facing, int to)
{
    const struct axial way = between(grid, from, to);
    const struct axial ahead = heading(grid, facing);
    const int64_t along = dot(way, ahead);
    const int64_t excess = 4 * along * along - dot(way, way) * dot(ahead, ahead);
    if (along >= 0)
        return excess >= 0 ? HEX_FRONT : HEX_FLANK;
    return excess > 0 ? HEX_REAR : HEX_FLANK;
}

/* A line of sight from the origin, moved a hair to one side so that it meets no corner. */
struct thread {
    struct axial end;
    bool leans_left;
};

static bool has_on_its_right(const struct thread *thread, struct axial hex, int corner)
{
    const struct axial point = plus((struct axial){3 * hex.q, 3 * hex.r}, corner_after(corner));
    const int64_t turn = (int64_t)thread->end.q * point.r - (int64_t)thread->end.r * point.q;
    return turn ? turn > 0 : thread->leans_left;
}

/* The thread leaves a hex by the side that has one corner on its left and the next on its right. */
static struct axial next_along(const struct thread *thread, struct axial hex)
{
    int side = 0;
    while (has_on_its_right(thread, hex, side + HEX_SIDES - 1) || !has_on_its_right(thread, hex, side))
        side++;
    assert(side < HEX_SIDES);
    return plus(hex, STEPS[side]);
}

bool hex_sees(const struct hex_grid *grid, int from, int to, bool (*blocks)(const void *context, int hex),
              const void *context)
{
    const struct axial origin = to_axial(grid, from);
    for (int lean = 0; lean < 2; lean++) {
        const struct thread thread = {between(grid, from, to), lean};
        struct axial at = {0, 0};
        int hex = from;
        while (hex != to && (hex == from || hex == NONE || !blocks(context, hex))) {
            at = next_along(&thread, at);
            hex = from_axial(grid, plus(origin, at));
        }
        if (hex == to)
            return true;
    }
    return false;
}
