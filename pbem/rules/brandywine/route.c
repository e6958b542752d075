/* 1.5: the referee finds the way. A route takes account of the creek and the roads, and not of any block. */
#include "rules.h"

#include <assert.h>
#include <limits.h>

void bw_route_start(struct route *route, struct point from)
{
    route->count = 1;
    route->length = 0;
    route->points[0] = (struct waypoint){.at = from};
}

static struct point end_of(const struct route *route)
{
    return route->points[route->count - 1].at;
}

/* A step of a yard or two along a road comes from rounding, and would point anywhere. */
static void add_leg(struct route *route, struct point to, bool by_road)
{
    if (plane_within(end_of(route), to, by_road ? SLACK : 0))
        return;
    assert(route->count < MAX_WAYPOINTS);
    route->length += plane_distance(end_of(route), to);
    route->points[route->count++] = (struct waypoint){to, route->length, by_road};
}

struct point bw_route_point(const struct route *route, int distance, int *leg)
{
    const struct waypoint *next = route->points;
    while (next->distance < distance)
        next++;
    *leg = (int)(next - route->points);
    return *leg ? plane_along(next[-1].at, next->at, distance - next[-1].distance) : next->at;
}

void bw_route_cut(struct route *route, int distance)
{
    int leg = 0;
    const struct point end = bw_route_point(route, distance, &leg);
    route->points[leg].at = end;
    route->points[leg].distance = route->length = distance;
    route->count = leg + 1;
}

/* A way round by two points, which may be the same. */
struct detour {
    struct point first;
    struct point second;
    int length;
};

static void consider(const struct setup *setup, struct point from, struct point to, struct detour detour,
                     struct detour *best)
{
    if (!plane_within(from, detour.first, best->length) || !plane_within(detour.second, to, best->length))
        return;
    detour.length = plane_distance(from, detour.first) + plane_distance(detour.first, detour.second) +
                    plane_distance(detour.second, to);
    if (detour.length < best->length && bw_is_passable(setup, from, detour.first) &&
        bw_is_passable(setup, detour.first, detour.second) && bw_is_passable(setup, detour.second, to))
        *best = detour;
}

/* The banks of the fords also lead round the bends of the creek. */
static void consider_ford(const struct setup *setup, struct point from, struct point to,
                          const struct ford *ford, struct detour *best)
{
    consider(setup, from, to, (struct detour){ford->at, ford->at, 0}, best);
    for (int in = 0; in < 2; in++) {
        for (int out = 0; out < 2; out++)
            consider(setup, from, to, (struct detour){ford->banks[in], ford->banks[out], 0}, best);
    }
}

/* A length that the best detour is below, from the ford that is least out of the way. It spares trying the
 * rest. */
static int bound_on_detours(const struct setup *setup, struct point from, struct point to)
{
    const struct ford *likeliest = NULL;
    int shortest = INT_MAX;
    EACH (ford, setup->map.fords) {
        const int length = plane_distance(from, ford->at) + plane_distance(ford->at, to);
        if (length < shortest) {
            shortest = length;
            likeliest = ford;
        }
    }
    struct detour best = {to, to, INT_MAX - 1};
    if (likeliest)
        consider_ford(setup, from, to, likeliest, &best);
    return best.length + 1;
}

void bw_route_across(const struct setup *setup, struct route *route, struct point to)
{
    const struct point from = end_of(route);
    struct detour best = {to, to, 0};
    if (!bw_is_passable(setup, from, to)) {
        best.length = bound_on_detours(setup, from, to);
        EACH (ford, setup->map.fords)
            consider_ford(setup, from, to, ford, &best);
    }
    add_leg(route, best.first, false);
    add_leg(route, best.second, false);
    add_leg(route, to, false);
}

struct roadside {
    const struct stretch *stretch; /* NULL if no road can be reached */
    struct point at;
    int distance;
};

static struct roadside nearest_road(const struct setup *setup, struct point point)
{
    const struct map *map = &setup->map;
    struct roadside best = {.distance = 2 * PLANE_LIMIT};
    EACH (stretch, map->stretches) {
        const struct point a = map->corners[stretch->ends[0]];
        const struct point b = map->corners[stretch->ends[1]];
        if (!bw_boxes_meet(a, b, point, point, best.distance))
            continue;
        const struct point at = plane_nearest(a, b, point);
        if (plane_within(at, point, best.distance) && bw_is_passable(setup, point, at))
            best = (struct roadside){stretch, at, plane_distance(at, point)};
    }
    return best;
}

/* Lists the corners between two points of the roads, and returns their number; NONE if no road joins them. */
static int corners_between(const struct map *map, const struct roadside *on, const struct roadside *off,
                           int corners[GRAPH_MAX_NODES])
{
    if (on->stretch == off->stretch)
        return 0;
    int shortest = GRAPH_UNREACHED;
    int count = NONE;
    for (int i = 0; i < 4; i++) {
        const int first = on->stretch->ends[i / 2];
        const int last = off->stretch->ends[i % 2];
        const int length = plane_distance(on->at, map->corners[first]) + map->ways[first].cost[last] +
                           plane_distance(map->corners[last], off->at);
        if (length < shortest) {
            shortest = length;
            corners[0] = first;
            count = 1 + graph_way_to(&map->ways[first], last, corners + 1);
        }
    }
    return count;
}

void bw_route_by_road(const struct setup *setup, struct route *route, struct point to, bool exact)
{
    const struct roadside on = nearest_road(setup, end_of(route));
    const struct roadside off = nearest_road(setup, to);
    const int verge = setup->tables.width / 2;
    int corners[GRAPH_MAX_NODES];
    const bool worth_it =
        on.stretch && off.stretch && on.distance + off.distance <= plane_distance(end_of(route), to);
    const int count = worth_it ? corners_between(&setup->map, &on, &off, corners) : NONE;
    if (count == NONE) {
        bw_route_across(setup, route, to);
        return;
    }
    add_leg(route, on.at, on.distance <= verge);
    for (int i = 0; i < count; i++)
        add_leg(route, setup->map.corners[corners[i]], true);
    add_leg(route, off.at, true);
    if (exact || off.distance > setup->tables.range.roadside)
        add_leg(route, to, false);
}
