/* Points, bearings, straight ways and rectangles. */
#include "pbem/core/geometry/plane.h"

#include <stdlib.h>

/* The length of a direction. */
enum { UNIT = 16384, AXES = 4 };

/* UNIT times the sine of each degree of a right angle. */
static const int16_t sines[RIGHT_ANGLE + 1] = {
    0,     286,   572,   857,   1143,  1428,  1713,  1997,  2280,  2563,  2845,  3126,  3406,
    3686,  3964,  4240,  4516,  4790,  5063,  5334,  5604,  5872,  6138,  6402,  6664,  6924,
    7182,  7438,  7692,  7943,  8192,  8438,  8682,  8923,  9162,  9397,  9630,  9860,  10087,
    10311, 10531, 10749, 10963, 11174, 11381, 11585, 11786, 11982, 12176, 12365, 12551, 12733,
    12911, 13085, 13255, 13421, 13583, 13741, 13894, 14044, 14189, 14330, 14466, 14598, 14726,
    14849, 14968, 15082, 15191, 15296, 15396, 15491, 15582, 15668, 15749, 15826, 15897, 15964,
    16026, 16083, 16135, 16182, 16225, 16262, 16294, 16322, 16344, 16362, 16374, 16382, 16384};

struct vector {
    int64_t x;
    int64_t y;
};

static struct vector between(struct point from, struct point to)
{
    return (struct vector){(int64_t)to.x - from.x, (int64_t)to.y - from.y};
}

static int64_t dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive if `b` lies clockwise of `a`. */
static int64_t cross(struct vector a, struct vector b)
{
    return a.x * b.y - a.y * b.x;
}

/* Rounds halves away from zero, so that mirror images round alike. `divisor` is positive. */
static int32_t divide(int64_t dividend, int64_t divisor)
{
    return (int32_t)((dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor);
}

int plane_normal(int degrees)
{
    return (degrees % FULL_TURN + FULL_TURN) % FULL_TURN;
}

static struct vector clockwise(struct vector vector)
{
    return (struct vector){-vector.y, vector.x};
}

static struct vector direction(int bearing)
{
    const int degrees = bearing >= 0 && bearing < FULL_TURN ? bearing : plane_normal(bearing);
    const int sign = degrees < HALF_TURN ? 1 : -1;
    const int rest = degrees < HALF_TURN ? degrees : degrees - HALF_TURN;
    const int x = sines[rest < RIGHT_ANGLE ? rest : HALF_TURN - rest];
    const int y = rest < RIGHT_ANGLE ? -sines[RIGHT_ANGLE - rest] : sines[rest - RIGHT_ANGLE];
    return (struct vector){(int64_t)sign * x, (int64_t)sign * y};
}

bool plane_same(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Newton's method, from a first guess that is never too small. Narrow division is much the quicker. */
int plane_distance(struct point a, struct point b)
{
    const struct vector way = between(a, b);
    const int64_t square = dot(way, way);
    const int64_t x = llabs(way.x);
    const int64_t y = llabs(way.y);
    int64_t root = x > y ? x + (y + 1) / 2 : y + (x + 1) / 2;
    while (root * root > square)
        root = (root + (square <= UINT32_MAX ? (uint32_t)square / (uint32_t)root : square / root)) / 2;
    return (int)(square - root * root > root ? root + 1 : root);
}

bool plane_within(struct point a, struct point b, int range)
{
    return dot(between(a, b), between(a, b)) <= (int64_t)range * range;
}

int plane_bearing(struct point from, struct point to)
{
    if (plane_same(from, to))
        return 0;
    const struct vector way = between(from, to);
    int low = way.x >= 0 ? 0 : HALF_TURN;
    int high = low + HALF_TURN;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        *(cross(direction(middle), way) >= 0 ? &low : &high) = middle;
    }
    return plane_normal(cross(direction(low), way) <= cross(way, direction(high)) ? low : high);
}

int plane_angle(int a, int b)
{
    const int angle = plane_normal(a - b);
    return angle > HALF_TURN ? FULL_TURN - angle : angle;
}

struct point plane_shift(struct point from, int facing, struct offset offset)
{
    const struct vector ahead = direction(facing);
    const struct vector right = clockwise(ahead);
    return (struct point){from.x + divide(ahead.x * offset.ahead + right.x * offset.right, UNIT),
                          from.y + divide(ahead.y * offset.ahead + right.y * offset.right, UNIT)};
}

struct offset plane_offset(struct point from, int facing, struct point to)
{
    const struct vector ahead = direction(facing);
    return (struct offset){.right = divide(dot(between(from, to), clockwise(ahead)), UNIT),
                           .ahead = divide(dot(between(from, to), ahead), UNIT)};
}

static struct point part_way(struct point from, struct point to, int64_t part, int64_t whole)
{
    if (part <= 0 || part >= whole)
        return part <= 0 ? from : to;
    const struct vector way = between(from, to);
    return (struct point){from.x + divide(way.x * part, whole), from.y + divide(way.y * part, whole)};
}

struct point plane_along(struct point from, struct point to, int distance)
{
    return part_way(from, to, distance, plane_distance(from, to));
}

struct point plane_nearest(struct point from, struct point to, struct point point)
{
    const struct vector way = between(from, to);
    return part_way(from, to, dot(between(from, point), way), dot(way, way));
}

int plane_crossing(struct point from, struct point to, struct point a, struct point b)
{
    const int64_t turn = cross(between(from, to), between(a, b));
    const int64_t sign = turn < 0 ? -1 : 1;
    const int64_t whole = sign * turn;
    const int64_t on_way = sign * cross(between(from, a), between(a, b));
    const int64_t on_segment = sign * cross(between(from, a), between(from, to));
    if (whole == 0 || on_way < 0 || on_way > whole || on_segment < 0 || on_segment > whole)
        return NONE;
    return divide(on_way * plane_distance(from, to), whole);
}

/* Two rectangles are apart exactly when their shadows are apart on the direction of some edge. */
struct shadows {
    struct vector axis;
    int64_t apart;   /* from the first centre to the second, times UNIT */
    int64_t contact; /* what `apart` would be if the shadows just met */
};

static void cast_shadows(const struct rectangle *a, const struct rectangle *b, struct shadows shadows[AXES])
{
    const struct vector first = direction(a->facing);
    const struct vector second = direction(b->facing);
    const struct vector axes[AXES] = {first, clockwise(first), second, clockwise(second)};
    const int64_t along = llabs(dot(first, second));
    const int64_t across = llabs(cross(first, second));
    const int64_t lengths[AXES] = {a->depth * dot(first, first) + b->depth * along + b->width * across,
                                   a->width * dot(first, first) + b->depth * across + b->width * along,
                                   b->depth * dot(second, second) + a->depth * along + a->width * across,
                                   b->width * dot(second, second) + a->depth * across + a->width * along};
    for (int i = 0; i < AXES; i++)
        shadows[i] =
            (struct shadows){axes[i], dot(between(a->centre, b->centre), axes[i]), lengths[i] / UNIT / 2};
}

static bool gaps_are_below(const struct rectangle *a, const struct rectangle *b, int slack, int64_t limit)
{
    if (!plane_within(a->centre, b->centre, (a->width + a->depth + b->width + b->depth) / 2 + 2 * slack + 1))
        return false;
    struct shadows shadows[AXES];
    cast_shadows(a, b, shadows);
    for (int i = 0; i < AXES; i++) {
        if (llabs(shadows[i].apart) - shadows[i].contact >= limit)
            return false;
    }
    return true;
}

bool plane_overlap(const struct rectangle *a, const struct rectangle *b)
{
    return gaps_are_below(a, b, 0, 0);
}

bool plane_touch(const struct rectangle *a, const struct rectangle *b, int slack)
{
    return gaps_are_below(a, b, slack, (int64_t)slack * UNIT + 1);
}

static bool passes_wide(const struct rectangle *mover, struct point to, const struct rectangle *obstacle)
{
    const int margin = (mover->width + mover->depth + obstacle->width + obstacle->depth) / 2 + 1;
    const struct point from = mover->centre;
    const struct point at = obstacle->centre;
    const struct vector way = between(from, to);
    return abs(2 * at.x - from.x - to.x) > abs(to.x - from.x) + 2 * margin ||
           abs(2 * at.y - from.y - to.y) > abs(to.y - from.y) + 2 * margin ||
           llabs(cross(way, between(from, at))) > (margin + 1) * (llabs(way.x) + llabs(way.y));
}

/* The shadows on each axis overlap for one stretch of the way, and the rectangles where all four do. */
int plane_sweep(const struct rectangle *mover, struct point to, const struct rectangle *obstacle)
{
    enum { WHOLE_WAY = 1 << 24 };
    if (passes_wide(mover, to, obstacle))
        return NONE;
    struct shadows shadows[AXES];
    cast_shadows(mover, obstacle, shadows);
    int64_t first = 0;
    int64_t last = WHOLE_WAY;
    for (int i = 0; i < AXES && first < last; i++) {
        const int64_t travel = dot(between(mover->centre, to), shadows[i].axis);
        const int64_t apart = travel < 0 ? -shadows[i].apart : shadows[i].apart;
        if (travel == 0) {
            if (llabs(apart) >= shadows[i].contact)
                return NONE;
            continue;
        }
        const int64_t meet = (apart - shadows[i].contact) * WHOLE_WAY / llabs(travel);
        const int64_t part = (apart + shadows[i].contact) * WHOLE_WAY / llabs(travel);
        first = meet > first ? meet : first;
        last = part < last ? part : last;
    }
    return first < last ? (int)(first * plane_distance(mover->centre, to) / WHOLE_WAY) : NONE;
}
