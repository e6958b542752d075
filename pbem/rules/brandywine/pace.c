/* How far along a route a unit gets, and where it may stop. */
#include "rules.h"

/* How far a unit steps back at a time, looking for a place to stand. */
enum { BACK_STEP = 10 };

struct walk {
    const struct position *position;
    struct course *course;
    int facing;
    int turns;
    int ground_thirds;
    /* A yard of road in column takes 1, and any other yard the road factor. */
    int effort;
    /* Of the leg at hand. */
    struct point from;
    struct point to;
    int rate;
};

static bool is_road_march(const struct course *course, int leg)
{
    return course->gait.column && course->route.points[leg].by_road;
}

/* 4.1, 6.2. A column follows the bends of its road for nothing. */
static void turn_to_leg(struct walk *walk, int leg)
{
    const struct position *position = walk->position;
    const struct gait *gait = &walk->course->gait;
    const int arc = tables_of(position)->arc;
    const int bearing = plane_bearing(walk->from, walk->to);
    const bool all_round = unit_of(position, gait->unit)->light || is_general(position, gait->unit);
    const bool must_turn = plane_angle(walk->facing, bearing) > arc;
    walk->turns += must_turn && !is_road_march(walk->course, leg);
    if (gait->column)
        walk->facing = bearing;
    else if (must_turn)
        walk->facing =
            gait->facing != NONE && plane_angle(gait->facing, bearing) <= arc ? gait->facing : bearing;
    const bool turns_at_end = gait->facing != NONE && gait->facing != walk->facing;
    walk->course->turn_thirds = all_round ? 0 : greater(walk->turns + turns_at_end - 1, 0);
    walk->course->facings[leg] = walk->facing;
}

/* The yards of this leg that so many thirds of the whole move would cover. */
static int yards_for(const struct walk *walk, int thirds)
{
    const int third = third_of(walk->position, walk->course->gait.unit);
    return (thirds * third * tables_of(walk->position)->road_factor - walk->effort) / walk->rate;
}

/* 4.2: it may always move one third. */
static int yards_left(const struct walk *walk)
{
    const struct course *course = walk->course;
    return yards_for(walk,
                     greater(THIRDS - course->gait.limbering - course->turn_thirds - walk->ground_thirds, 1));
}

struct meeting {
    int at;
    unsigned ground;
};

/* The first kind of difficult ground on this leg that the move has not met before. */
static struct meeting next_ground(const struct walk *walk, int ford_at)
{
    const struct map *map = &setup_of(walk->position)->map;
    struct meeting first = {NONE, 0};
    if (ford_at != NONE && !walk->course->gait.column && !(walk->course->grounds & FORD_BIT))
        first = (struct meeting){ford_at, FORD_BIT};
    EACH (area, map->areas) {
        const unsigned ground = 1U << (unsigned)area->ground;
        if (!map->grounds[area->ground].slows || (walk->course->grounds & ground))
            continue;
        const int at = plane_entry(&area->outline, walk->from, walk->to);
        if (at != NONE && (first.at == NONE || at < first.at))
            first = (struct meeting){at, ground};
    }
    return first;
}

/* 4.2, 4.3. Returns how many yards of the leg, up to `length`, the ground lets it cover. */
static int cross_ground(struct walk *walk, int length, int ford_at)
{
    struct course *course = walk->course;
    int yards = lesser(length, yards_left(walk));
    for (struct meeting next; (next = next_ground(walk, ford_at)).at != NONE && next.at < yards;) {
        if (tables_of(walk->position)->terrain_by_kind && course->grounds) {
            walk->ground_thirds = THIRDS;
            course->halt = HALT_GROUND;
        } else if (next.ground == FORD_BIT || !(course->grounds & ~(unsigned)FORD_BIT)) {
            walk->ground_thirds++;
        }
        course->grounds |= next.ground;
        yards = lesser(yards, greater(next.at, yards_left(walk)));
    }
    return yards;
}

/* 4.1: never through an enemy. Close by one, where a block wheels as it goes, only its centre must clear. */
static int distance_to_enemy(const struct walk *walk, int enemy, struct point end)
{
    const struct rectangle theirs = bw_shape_of(walk->position, enemy);
    struct rectangle ours =
        bw_shape(tables_of(walk->position), walk->from, walk->facing, walk->course->gait.column);
    const int distance = plane_sweep(&ours, end, &theirs);
    if (distance == NONE)
        return NONE;
    ours.centre = end;
    if (distance > 0 && !plane_overlap(&ours, &theirs))
        return distance;
    /* Only a general can have had an enemy come to stand on top of him, and he rides clear. */
    const struct rectangle centre = {.centre = walk->from};
    return plane_overlap(&centre, &theirs) ? NONE : plane_sweep(&centre, end, &theirs);
}

static int stop_at_enemies(struct walk *walk, int yards)
{
    const struct position *position = walk->position;
    const int enemy_seat = enemy_of(seat_of(position, walk->course->gait.unit));
    const struct point end = plane_along(walk->from, walk->to, yards);
    const int reach = tables_of(position)->width + tables_of(position)->depth + 1;
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        const struct point centre = centre_of(position, enemy);
        if (!bw_boxes_meet(walk->from, end, centre, centre, reach) ||
            !stands_for(position, enemy, enemy_seat))
            continue;
        const int at = distance_to_enemy(walk, enemy, end);
        if (at != NONE && at < yards) {
            yards = at;
            walk->course->halt = HALT_ENEMY;
            walk->course->blocker = enemy;
        }
    }
    return yards;
}

/* Returns the yards of the leg that the unit covers. */
static int walk_leg(struct walk *walk, int leg, int length)
{
    struct course *course = walk->course;
    const struct crossing crossing = bw_crossing(setup_of(walk->position), walk->from, walk->to);
    course->fords |= crossing.forded != NONE;
    turn_to_leg(walk, leg);
    int yards = is_road_march(course, leg) ? lesser(length, yards_left(walk))
                                           : cross_ground(walk, length, crossing.forded);
    if (crossing.barred != NONE && crossing.barred - SNUG < yards) {
        yards = crossing.barred - SNUG;
        course->halt = HALT_CREEK;
    }
    return yards > 0 ? stop_at_enemies(walk, yards) : 0;
}

void bw_pace(const struct position *position, struct course *course)
{
    const struct route *route = &course->route;
    struct walk walk = {.position = position,
                        .course = course,
                        .facing = block_of(position, course->gait.unit)->facing,
                        .effort = course->gait.queue,
                        .rate = 1};
    course->halt = HALT_DISTANCE;
    course->blocker = NONE;
    course->turn_thirds = 0;
    course->grounds = 0;
    course->fords = false;
    course->facings[0] = walk.facing;
    if (is_waiting(position, course->gait.unit) && route->count > 1)
        course->facings[0] = plane_bearing(route->points[0].at, route->points[1].at);
    course->reach = NONE;
    if (yards_left(&walk) < 0)
        return;
    course->reach = 0;
    for (int leg = 1; leg < route->count; leg++) {
        const int length = route->points[leg].distance - course->reach;
        walk.from = route->points[leg - 1].at;
        walk.to = route->points[leg].at;
        walk.rate = is_road_march(course, leg) ? 1 : tables_of(position)->road_factor;
        const int yards = walk_leg(&walk, leg, length);
        course->reach += yards;
        walk.effort += yards * walk.rate;
        if (yards < length)
            return;
    }
    course->halt = ARRIVES;
}

struct rectangle bw_pose(const struct position *position, const struct course *course, int distance)
{
    int leg = 0;
    const struct point at = bw_route_point(&course->route, distance, &leg);
    const int facing = course->gait.facing != NONE ? course->gait.facing : course->facings[leg];
    return bw_shape(tables_of(position), at, facing, course->gait.ends_in_column);
}

static bool overlaps(const struct position *position, const struct rectangle *pose, int other)
{
    const struct rectangle theirs = bw_shape_of(position, other);
    return plane_overlap(pose, &theirs);
}

/* The friend, or the enemy's field of fire, that barred one step is likely to bar the next, and so is tried
 * first. */
int bw_settle_between(const struct position *position, const struct course *course, int shortest, int limit,
                      const bool *lifted)
{
    const int unit = course->gait.unit;
    int enemy = NONE;
    int friend = NONE;
    for (int distance = lesser(limit, course->reach); distance >= shortest; distance -= BACK_STEP) {
        const struct rectangle pose = bw_pose(position, course, distance);
        if (friend != NONE && overlaps(position, &pose, friend))
            continue;
        if (enemy == NONE || !bw_field_bars(position, enemy, unit, pose.centre))
            enemy = bw_field_against(position, unit, pose.centre);
        if (enemy != NONE)
            continue;
        const struct obstacle obstacle =
            bw_obstacle(position, unit, &pose, (struct leeway){.lifted = lifted});
        if (obstacle.kind == OBSTACLE_NONE)
            return distance;
        friend = obstacle.kind == OBSTACLE_FRIEND ? obstacle.unit : NONE;
    }
    return NONE;
}

/* Ending where it began is not a move, unless that is what was asked or the unit has just come on. */
int bw_settle(const struct position *position, const struct course *course, int limit, const bool *lifted)
{
    const int shortest = course->route.length == 0 || is_waiting(position, course->gait.unit) ? 0 : 1;
    return bw_settle_between(position, course, shortest, limit, lifted);
}

static const char *hindrances(const struct position *position, const struct course *course,
                              struct arena *arena)
{
    const struct map *map = &setup_of(position)->map;
    struct words words = {0};
    if (course->gait.queue)
        words_add(arena, &words, "its place in the column");
    if (course->gait.limbering)
        words_add(arena, &words, course->gait.limbering > 1 ? "limbering, unlimbering" : "its limbers");
    if (course->turn_thirds)
        words_add(arena, &words, "changes of facing");
    if (course->grounds & FORD_BIT)
        words_add(arena, &words, "the ford");
    for (int ground = 0; ground < map->ground_count; ground++) {
        if (course->grounds & (1U << (unsigned)ground))
            words_add(arena, &words, arena_format(arena, "the %s", map->grounds[ground].name));
    }
    return words.count ? arena_format(arena, ", slowed by %s", words_join(arena, &words, "and")) : "";
}

static const char *rule_that_halts(const struct course *course)
{
    if (course->halt == HALT_CREEK || course->halt == HALT_ENEMY)
        return course->halt == HALT_CREEK ? "4.3" : "4.1";
    if (course->gait.limbering)
        return "4.5";
    if (course->grounds)
        return course->grounds == FORD_BIT ? "4.3" : "4.2";
    return "4.1";
}

bool bw_refuse_course(const struct position *position, const struct course *course, const char *goal,
                      struct refusal *why)
{
    if (!why)
        return false;
    const char *cause = hindrances(position, course, why->arena);
    if (course->halt == HALT_CREEK)
        cause = ", where the creek has no ford";
    else if (course->halt == HALT_ENEMY)
        cause =
            arena_format(why->arena, ", where %s bars the way", bw_handle_name(position, course->blocker));
    refusal_note(why, "the way is %d yards, and it can go %d%s", course->route.length,
                 greater(course->reach, 0), cause);
    const int furthest = bw_settle(position, course, course->reach, NULL);
    if (furthest != NONE)
        refusal_help(why, "the furthest legal point is %s",
                     bw_point_in_words(position, why->arena, bw_pose(position, course, furthest).centre));
    return refuse_out_of_reach(why, rule_that_halts(course), name_of(position, course->gait.unit), goal);
}

bool bw_refuse_field(const struct position *position, int unit, int enemy, struct refusal *why)
{
    refusal_note(why, "it reaches %d yards, and %d degrees to each side",
                 tables_of(position)->range.field_of_fire, tables_of(position)->arc);
    return refuse(why, "4.6", "%s would end in the field of fire of %s, without contact",
                  name_of(position, unit), bw_handle_name(position, enemy));
}
