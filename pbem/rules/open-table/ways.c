/* Where a piece can go: enemies, zones of control, stacking and the cheapest way (6.2 to 6.5). */
#include "rules.h"

static bool is_enemy(const struct position *position, int piece, int seat)
{
    return seat != NONE && owner_of(position, piece) != NONE && owner_of(position, piece) != seat;
}

int ot_enemy_in(const struct position *position, int seat, int place)
{
    if (!has_spaces(setup_of(position)))
        return NONE;
    EACH_IN (piece, position, PRESENT, place) {
        if (is_enemy(position, piece, seat))
            return piece;
    }
    return NONE;
}

int ot_zone_over(const struct position *position, int seat, int place)
{
    const struct setup *setup = setup_of(position);
    for (int side = 0; setup->rules.zones && side < setup->map.sides; side++) {
        const int beside = ot_neighbour(&setup->map, place, side);
        if (beside == NONE)
            continue;
        EACH_IN (piece, position, PRESENT, beside) {
            if (is_enemy(position, piece, seat) && counter_of(position, piece)->has_zone)
                return piece;
        }
    }
    return NONE;
}

int ot_stacked(const struct position *position, int seat, int place, const struct id_list *but)
{
    /* The moves of a seat that has sealed its orders are about to be replaced. */
    const bool plotted = this_phase(position)->secret && !has_passed(position, seat);
    int count = 0;
    for (enum layer layer = PRESENT; layer <= (plotted ? PLOTTED : PRESENT); layer++) {
        EACH_IN (piece, position, layer, place) {
            const bool leaves =
                layer == PRESENT && plotted && piece_now(position, piece)->at[PLOTTED] != NONE;
            count += owner_of(position, piece) == seat && !leaves && !id_list_has(but, piece);
        }
    }
    return count;
}

bool ot_has_room(const struct position *position, int piece, int place)
{
    const int limit = setup_of(position)->rules.stacking;
    const int seat = owner_of(position, piece);
    return !limit || seat == NONE || ot_stacked(position, seat, place, &(struct id_list){1, {piece}}) < limit;
}

int ot_points_left(const struct position *position, int piece)
{
    const struct setup *setup = setup_of(position);
    if (!setup->rules.movement || owner_of(position, piece) == NONE)
        return HEX_UNREACHED;
    const int points = ot_factor(position, piece, FACTOR_MOVEMENT) * (has_spaces(setup) ? TWELFTHS : 1);
    return clamped(points - piece_now(position, piece)->phase.spent, 0, HEX_UNREACHED);
}

struct mover {
    const struct position *position;
    int seat;
    const char *class_name;
};

static int cost_of_step(const void *context, int from, int to)
{
    const struct mover *mover = context;
    const struct setup *setup = setup_of(mover->position);
    if (setup->rules.enemies == ENEMIES_BAR && ot_enemy_in(mover->position, mover->seat, to) != NONE)
        return HEX_UNREACHED;
    if (setup->rules.zones >= ZONES_RIGID && ot_zone_over(mover->position, mover->seat, from) != NONE &&
        (setup->rules.zones == ZONES_LOCKED || ot_zone_over(mover->position, mover->seat, to) != NONE))
        return HEX_UNREACHED;
    return setup->rules.movement ? ot_step_cost(&setup->map, mover->class_name, from, to)
                                 : setup->map.least_cost;
}

static bool must_stop(const void *context, int place)
{
    const struct mover *mover = context;
    const bool meets_enemy = setup_of(mover->position)->rules.enemies == ENEMIES_STOP &&
                             ot_enemy_in(mover->position, mover->seat, place) != NONE;
    return meets_enemy || ot_zone_over(mover->position, mover->seat, place) != NONE;
}

static struct mover mover_of(const struct position *position, int piece)
{
    return (struct mover){position, owner_of(position, piece), face_of(position, piece)->class_name};
}

static struct hex_ways explore(struct arena *arena, const struct mover *mover, int from, int limit, int goal)
{
    const struct network network = ot_network(&setup_of(mover->position)->map);
    return network_explore(arena, &network, &(struct hex_search){from, limit, cost_of_step, must_stop, mover},
                           goal);
}

struct hex_ways ot_reach(struct arena *arena, const struct position *position, int piece, int limit)
{
    const struct mover mover = mover_of(position, piece);
    return explore(arena, &mover, place_of(position, piece), limit, NONE);
}

static bool add_leg(struct arena *arena, const struct mover *mover, int from, int to, int limit,
                    struct route *route)
{
    const struct hex_ways ways = explore(arena, mover, from, limit - route->cost, to);
    if (!hex_reached(&ways, to))
        return false;
    int32_t *places = ARENA_ARRAY(arena, int32_t, ways.reached.count);
    for (int i = 0, count = hex_way_to(&ways, to, places); i < count; i++)
        *LIST_ADD(arena, route->places) = places[i];
    route->cost += hex_reached(&ways, to)->cost;
    return true;
}

bool ot_seeks_its_way(const struct position *position, int piece)
{
    const struct setup *setup = setup_of(position);
    return has_spaces(setup) && owner_of(position, piece) != NONE &&
           (setup->rules.movement || setup->rules.zones);
}

static struct route route_through(struct arena *arena, const struct position *position, int piece,
                                  const struct id_list *goals, int limit)
{
    const struct setup *setup = setup_of(position);
    const struct mover mover = mover_of(position, piece);
    struct route route = {.found = true};
    for (int i = 0, from = place_of(position, piece); i < goals->count && route.found;
         from = goals->items[i++]) {
        if (from == goals->items[i])
            continue;
        if (ot_seeks_its_way(position, piece)) {
            route.found = !route.halts && add_leg(arena, &mover, from, goals->items[i], limit, &route);
            route.halts = must_stop(&mover, goals->items[i]);
        } else {
            route.cost += has_spaces(setup) ? 0 : ot_distance(&setup->map, from, goals->items[i]);
            route.found = route.cost <= limit;
            *LIST_ADD(arena, route.places) = goals->items[i];
        }
    }
    return route;
}

struct route ot_route(struct arena *arena, const struct position *position, int piece,
                      const struct order *order, int limit)
{
    struct id_list goals = order_ids(order, SLOT_VIA);
    id_list_add(&goals, order_value(order, SLOT_OBJECT, NONE));
    return route_through(arena, position, piece, &goals, limit);
}

static int cost_of_step_back(const void *context, int later, int earlier)
{
    return cost_of_step(context, earlier, later);
}

struct detours ot_detours(struct arena *arena, const struct position *position, int piece,
                          const struct order *order)
{
    const struct mover mover = mover_of(position, piece);
    const struct id_list via = order_ids(order, SLOT_VIA);
    const struct route so_far = route_through(arena, position, piece, &via, ot_points_left(position, piece));
    const int left = so_far.found && !so_far.halts ? ot_points_left(position, piece) - so_far.cost : 0;
    const struct network network = ot_network(&setup_of(position)->map);
    const struct hex_search back = {order_value(order, SLOT_OBJECT, NONE), left, cost_of_step_back, must_stop,
                                    &mover};
    return (struct detours){
        .out = explore(arena, &mover, via.count ? via.items[via.count - 1] : place_of(position, piece), left,
                       NONE),
        .back = network_explore(arena, &network, &back, NONE),
        .left = left,
    };
}

bool ot_may_go_by(const struct position *position, int piece, const struct detours *detours, int place)
{
    const struct mover mover = mover_of(position, piece);
    const struct hex_step *out = hex_reached(&detours->out, place);
    const struct hex_step *back = hex_reached(&detours->back, place);
    return out && back && out->cost + back->cost <= detours->left && !must_stop(&mover, place);
}

const bool *ot_leads_to(struct arena *arena, const struct position *position, int seat, const bool *goals)
{
    const struct map *map = &setup_of(position)->map;
    const struct mover mover = {position, seat, NULL};
    bool *leads = ARENA_ARRAY(arena, bool, map->board->places.count);
    struct value_list queue = {0};
    for (int place = 0; place < map->board->places.count; place++) {
        if (goals[place])
            *LIST_ADD(arena, queue) = place;
    }
    for (int i = 0; i < queue.count; i++) {
        for (int side = 0; side < map->sides; side++) {
            const int from = ot_neighbour(map, queue.items[i], side);
            if (from == NONE || leads[from] || cost_of_step(&mover, from, queue.items[i]) == HEX_UNREACHED)
                continue;
            leads[from] = true;
            if (!goals[from] && !must_stop(&mover, from))
                *LIST_ADD(arena, queue) = from;
        }
    }
    return leads;
}

bool ot_may_step(const struct position *position, int piece, int to)
{
    const struct mover mover = mover_of(position, piece);
    return cost_of_step(&mover, place_of(position, piece), to) != HEX_UNREACHED;
}
