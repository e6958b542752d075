/* The four kinds of map behind one set of questions. A place is an index into the board's places, or on a
 * plane a point. */
#include "rules.h"

#include "pbem/core/geometry/plane.h"
#include "pbem/core/geometry/square.h"

/* The first four sides are the edges, and the rest the corners. */
static int neighbouring_square(struct point size, int place, int side)
{
    const enum facing way = facing_turned(NORTH, side);
    const struct point edge = square_step(square_at(size, place), way, 1);
    const struct point square = square_step(edge, facing_turned(way, 1), side >= FACING_COUNT);
    return square_exists(size, square) ? square_index(size, square) : NONE;
}

int ot_neighbour(const struct map *map, int place, int side)
{
    if (map->board->kind == BOARD_HEX)
        return hex_neighbour(&map->hexes.grid, place, side);
    if (map->board->kind == BOARD_SQUARE)
        return neighbouring_square(map->board->size, place, side);
    return side < map->crossings[place].count ? map->crossings[place].items[side].to : NONE;
}

int ot_distance(const struct map *map, int a, int b)
{
    const struct point size = map->board->size;
    switch (map->board->kind) {
    case BOARD_HEX:
        return hex_distance(&map->hexes.grid, a, b);
    case BOARD_SQUARE:
        return (map->diagonals ? square_range : square_steps)(square_at(size, a), square_at(size, b));
    case BOARD_PLANE:
        return plane_distance(plane_point(a), plane_point(b));
    default:
        return ot_crossing(map, a, b) ? 1 : (a != b) * LARGEST;
    }
}

struct crossing *ot_crossing(const struct map *map, int from, int to)
{
    for (int i = 0; map->crossings && i < map->crossings[from].count; i++) {
        if (map->crossings[from].items[i].to == to)
            return &map->crossings[from].items[i];
    }
    return NULL;
}

const struct terrain *ot_terrain_at(const struct map *map, int place)
{
    return &map->terrains.items[map->terrain ? map->terrain[place] : 0];
}

int ot_cost_for(const struct terrain *terrain, const char *class_name)
{
    EACH (special, terrain->class_costs) {
        if (same_text(special->name, class_name))
            return special->cost;
    }
    return terrain->cost;
}

int ot_cost_to(const struct position *position, int piece, const struct terrain *printed, int place)
{
    const char *class_name = face_of(position, piece)->class_name;
    if (!setup_of(position)->changes_terrain)
        return ot_cost_for(printed, class_name);
    const struct terrain terrain = ot_terrain_for(position, printed, of_piece_at(position, piece, place));
    return ot_cost_for(&terrain, class_name);
}

static int cost_without_rails(const struct position *position, int piece, const struct crossing *crossing,
                              int to)
{
    const struct map *map = &setup_of(position)->map;
    if (crossing && crossing->road)
        return ot_cost_to(position, piece, &map->road, to);
    const int ground = ot_cost_to(position, piece, ot_terrain_at(map, to), to);
    const int cost = crossing && crossing->cost && ground != HEX_UNREACHED ? crossing->cost : ground;
    return clamped(cost + (crossing && crossing->river ? ot_cost_to(position, piece, &map->river, to) : 0), 1,
                   HEX_UNREACHED);
}

int ot_step_cost(const struct position *position, int piece, int from, int to)
{
    const struct map *map = &setup_of(position)->map;
    const struct crossing *crossing = ot_crossing(map, from, to);
    const int cost = cost_without_rails(position, piece, crossing, to);
    return crossing && crossing->railway ? lesser(cost, ot_cost_to(position, piece, &map->railway, to))
                                         : cost;
}

static int neighbour_in_network(const void *map, int place, int side)
{
    return ot_neighbour(map, place, side);
}

static int fewest_steps(const void *context, int place, int other)
{
    const struct map *map = context;
    return map->board->kind == BOARD_GRAPH ? 0 : ot_distance(map, place, other);
}

static int least_cost_between(const void *context, int place, int other)
{
    const struct map *map = context;
    return map->least_cost * fewest_steps(map, place, other);
}

struct network ot_network(const struct map *map)
{
    return (struct network){map, map->sides, neighbour_in_network, least_cost_between};
}

struct hex_ways ot_places_within(struct arena *arena, const struct map *map, int from, int steps, int goal)
{
    const struct network network = {map, map->sides, neighbour_in_network, fewest_steps};
    return network_explore(arena, &network, &(struct hex_search){.start = from, .limit = steps}, goal);
}
