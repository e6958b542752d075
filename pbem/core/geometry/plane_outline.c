/* Lines and polygons. */
#include "pbem/core/geometry/plane.h"

static void stretch(struct outline *outline, struct point point)
{
    outline->least.x = point.x < outline->least.x ? point.x : outline->least.x;
    outline->least.y = point.y < outline->least.y ? point.y : outline->least.y;
    outline->most.x = point.x > outline->most.x ? point.x : outline->most.x;
    outline->most.y = point.y > outline->most.y ? point.y : outline->most.y;
}

struct outline plane_outline(const struct point *points, int count)
{
    struct outline outline = {points, count, points[0], points[0]};
    for (int i = 1; i < count; i++)
        stretch(&outline, points[i]);
    return outline;
}

bool plane_may_meet(const struct outline *outline, struct point from, struct point to)
{
    return (from.x >= outline->least.x || to.x >= outline->least.x) &&
           (from.x <= outline->most.x || to.x <= outline->most.x) &&
           (from.y >= outline->least.y || to.y >= outline->least.y) &&
           (from.y <= outline->most.y || to.y <= outline->most.y);
}

/* A segment has its northern end and not its southern, so that a corner is counted once. */
static bool passes_east_of(struct point a, struct point b, struct point point)
{
    if ((a.y > point.y) == (b.y > point.y))
        return false;
    const int64_t side = (int64_t)(b.x - a.x) * (point.y - a.y) - (int64_t)(point.x - a.x) * (b.y - a.y);
    return b.y > a.y ? side > 0 : side < 0;
}

bool plane_is_west_of(const struct outline *line, struct point point)
{
    bool odd = false;
    for (int i = 1; i < line->count; i++)
        odd ^= passes_east_of(line->points[i - 1], line->points[i], point);
    return odd;
}

bool plane_contains(const struct outline *polygon, struct point point)
{
    return plane_may_meet(polygon, point, point) &&
           plane_is_west_of(polygon, point) !=
               passes_east_of(polygon->points[polygon->count - 1], polygon->points[0], point);
}

int plane_entry(const struct outline *polygon, struct point from, struct point to)
{
    if (!plane_may_meet(polygon, from, to))
        return NONE;
    if (plane_contains(polygon, from))
        return 0;
    int first = NONE;
    for (int i = 0; i < polygon->count; i++) {
        const int at =
            plane_crossing(from, to, polygon->points[i], polygon->points[(i + 1) % polygon->count]);
        if (at != NONE && (first == NONE || at < first))
            first = at;
    }
    return first;
}

int plane_line_distance(const struct outline *line, struct point point)
{
    int least = plane_distance(line->points[0], point);
    for (int i = 1; i < line->count; i++) {
        const struct point nearest = plane_nearest(line->points[i - 1], line->points[i], point);
        if (plane_within(nearest, point, least))
            least = plane_distance(nearest, point);
    }
    return least;
}

bool plane_line_cuts(const struct outline *line, const struct rectangle *rectangle)
{
    for (int i = 1; i < line->count; i++) {
        const struct rectangle pen = {.centre = line->points[i - 1]};
        if (plane_sweep(&pen, line->points[i], rectangle) != NONE)
            return true;
    }
    return false;
}
