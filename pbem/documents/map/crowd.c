#include "crowd.h"

enum { GRAIN = 2, FREE = 0, SHUNNED = 1, TAKEN = 2, DIRECTIONS = 16 };

/* How much wider a gap is worth having, to be clear of shunned ground or on the better side. */
static const double COST_OF_COVERING = 70;
static const double SHARE_FOR_WORDS = 0.3;
static const double COST_OF_WRONG_SIDE = 4;
static const double COST_OF_SLANT = 1.5;

struct crowd {
    struct rect bounds;
    int columns;
    int rows;
    uint8_t *grains;
};

/* Both ends are included. */
struct block {
    int left;
    int top;
    int right;
    int bottom;
};

struct crowd *crowd_new(struct arena *arena, struct rect bounds)
{
    struct crowd *crowd = ARENA_NEW(arena, struct crowd);
    *crowd = (struct crowd){bounds, (int)(bounds.width / GRAIN) + 1, (int)(bounds.height / GRAIN) + 1, NULL};
    crowd->grains = ARENA_ARRAY(arena, uint8_t, crowd->columns * crowd->rows);
    return crowd;
}

static int grain_at(double length, int count)
{
    return (int)CLAMP(length / GRAIN, 0, count - 1);
}

static struct block block_under(const struct crowd *crowd, struct rect rect)
{
    const double x = rect.x - crowd->bounds.x;
    const double y = rect.y - crowd->bounds.y;
    return (struct block){grain_at(x, crowd->columns), grain_at(y, crowd->rows),
                          grain_at(x + rect.width, crowd->columns), grain_at(y + rect.height, crowd->rows)};
}

static void mark(struct crowd *crowd, struct rect rect, uint8_t state)
{
    if (!rects_meet(rect, crowd->bounds))
        return;
    const struct block block = block_under(crowd, rect);
    for (int y = block.top; y <= block.bottom; y++) {
        for (int x = block.left; x <= block.right; x++)
            crowd->grains[y * crowd->columns + x] |= state;
    }
}

void crowd_take(struct crowd *crowd, struct rect rect)
{
    mark(crowd, rect, TAKEN);
}

void crowd_shun(struct crowd *crowd, struct rect rect)
{
    mark(crowd, rect, SHUNNED);
}

void crowd_shun_line(struct crowd *crowd, struct xy from, struct xy to)
{
    enum { STEP = 4, MOST_STEPS = 1000 };
    if (!rects_meet(rect_of_points((const struct xy[]){from, to}, 2), crowd->bounds))
        return;
    const int steps = (int)fmin(distance(from, to) / STEP + 1, MOST_STEPS);
    for (int i = 0; i <= steps; i++)
        crowd_shun(crowd, rect_around(between(from, to, (double)i / steps), (struct xy){STEP, STEP}));
}

static double covering_cost(const struct crowd *crowd, struct rect rect)
{
    if (!rect_has(crowd->bounds, (struct xy){rect.x, rect.y}) ||
        !rect_has(crowd->bounds, (struct xy){rect.x + rect.width, rect.y + rect.height}))
        return INFINITY;
    const struct block block = block_under(crowd, rect);
    const int width = block.right - block.left + 1;
    int shunned = 0;
    for (int y = block.top; y <= block.bottom; y++) {
        const uint8_t *row = &crowd->grains[y * crowd->columns + block.left];
        int states = FREE;
        for (int x = 0; x < width; x++) {
            states |= row[x];
            shunned += row[x];
        }
        if (states & TAKEN)
            return INFINITY;
    }
    return COST_OF_COVERING * shunned / (width * (block.bottom - block.top + 1));
}

bool crowd_has_room(const struct crowd *crowd, struct rect rect)
{
    return isfinite(covering_cost(crowd, rect));
}

static struct rect on_whole_pixels(struct xy centre, struct xy size)
{
    return (struct rect){round(centre.x - size.x / 2), round(centre.y - size.y / 2), size.x, size.y};
}

/* The directions go evenly round the rectangle that keeps this gap, so four of them are its corners. */
static struct rect candidate(const struct wish *wish, double degrees, double gap)
{
    const struct xy way = toward((struct xy){0}, degrees, 1);
    const double longer = fmax(fabs(way.x), fabs(way.y));
    return on_whole_pixels(moved(rect_centre(wish->beside),
                                 way.x / longer * ((wish->beside.width + wish->size.x) / 2 + gap),
                                 way.y / longer * ((wish->beside.height + wish->size.y) / 2 + gap)),
                           wish->size);
}

static void consider(const struct crowd *crowd, const struct wish *wish, struct spot_offer *best,
                     struct rect rect, double cost)
{
    if (cost >= best->cost)
        return;
    cost += covering_cost(crowd, rect) * (wish->heavy ? 1 : SHARE_FOR_WORDS);
    if (cost < best->cost)
        *best = (struct spot_offer){rect, cost};
}

struct spot_offer crowd_offer(const struct crowd *crowd, const struct wish *wish)
{
    struct spot_offer best = {.cost = INFINITY};
    if (wish->on_top)
        consider(crowd, wish, &best, on_whole_pixels(rect_centre(wish->beside), wish->size), 0);
    for (int gap = GRAIN + 1; gap <= wish->reach && gap < best.cost; gap += 3 + gap / 5) {
        for (int i = 0; i < DIRECTIONS; i++) {
            const double degrees = 360.0 * i / DIRECTIONS;
            const struct rect rect = candidate(wish, degrees, gap);
            const double astray = fabs(remainder(degrees - wish->bearing, 360)) / 180;
            const struct xy centre = rect_centre(wish->beside);
            const struct xy near = rect_nearest(rect, centre);
            consider(crowd, wish, &best, rect,
                     distance(near, rect_nearest(wish->beside, near)) + astray * COST_OF_WRONG_SIDE +
                         (i % 4 ? COST_OF_SLANT : 0));
        }
    }
    return best;
}
