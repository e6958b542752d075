/* Where a piece can go: enemies, zones of control, stacking and the cheapest way (6.2 to 6.5). */
#include "rules.h"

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
    for (int side = 0; is_declared(setup, RULE_ZONES) && side < setup->map.sides; side++) {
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

int ot_stacked(const struct position *position, int seat, int place, const struct id_list *but,
               bool with_unseen)
{
    /* The moves of a seat that has sealed its orders are about to be replaced, and a partner's are secret. */
    const bool plotted = this_phase(position)->secret && !has_passed(position, seat);
    int count = 0;
    for (enum layer layer = PRESENT; layer <= (plotted ? PLOTTED : PRESENT); layer++) {
        EACH_IN (piece, position, layer, place) {
            const bool has_plot = plotted && owner_of(position, piece) == seat &&
                                  piece_now(position, piece)->at[PLOTTED] != NONE;
            count += is_friendly(position, piece, seat) && has_plot == (layer == PLOTTED) &&
                     !id_list_has(but, piece) && (with_unseen || !is_unseen(position, piece));
        }
    }
    return count;
}

bool ot_has_room(const struct position *position, int piece, int place)
{
    const int limit = ot_rule(position, RULE_STACKING, of_piece_at(position, piece, place));
    const int seat = owner_of(position, piece);
    return !limit || seat == NONE ||
           ot_stacked(position, seat, place, &(struct id_list){1, {piece}}, false) < limit;
}

int ot_points_left(const struct position *position, int piece)
{
    if (owner_of(position, piece) == NONE || !ot_rule_for(position, RULE_MOVEMENT, piece))
        return HEX_UNREACHED;
    const int points =
        ot_factor(position, piece, FACTOR_MOVEMENT) * (has_spaces(setup_of(position)) ? TWELFTHS : 1);
    return clamped(points - piece_now(position, piece)->phase.spent, 0, HEX_UNREACHED);
}

/* A move keeps to the rules that hold for the piece where it starts. */
struct mover {
    const struct position *position;
    int seat;
    int piece;
    bool counts;
    enum zones zones;
    enum enemies enemies;
    enum along along;
};

static struct mover mover_for(const struct position *position, struct subject subject)
{
    return (struct mover){position,
                          subject.seat,
                          subject.piece,
                          ot_rule(position, RULE_MOVEMENT, subject) != 0,
                          (enum zones)ot_rule(position, RULE_ZONES, subject),
                          (enum enemies)ot_rule(position, RULE_ENEMIES, subject),
                          (enum along)ot_rule(position, RULE_ALONG, subject)};
}

static struct mover mover_of(const struct position *position, int piece)
{
    return mover_for(position, of_piece(position, piece));
}

static bool keeps_to_its_line(const struct mover *mover, int from, int to)
{
    const struct crossing *crossing = ot_crossing(&setup_of(mover->position)->map, from, to);
    return crossing && (mover->along == ALONG_ROADS ? crossing->road : crossing->railway);
}

static int cost_of_step(const void *context, int from, int to)
{
    const struct mover *mover = context;
    if (mover->along && !keeps_to_its_line(mover, from, to))
        return HEX_UNREACHED;
    if (mover->enemies == ENEMIES_BAR && ot_enemy_in(mover->position, mover->seat, to) != NONE)
        return HEX_UNREACHED;
    if (mover->zones >= ZONES_RIGID && ot_zone_over(mover->position, mover->seat, from) != NONE &&
        (mover->zones == ZONES_LOCKED || ot_zone_over(mover->position, mover->seat, to) != NONE))
        return HEX_UNREACHED;
    return mover->counts ? ot_step_cost(mover->position, mover->piece, from, to)
                         : setup_of(mover->position)->map.least_cost;
}

static bool must_stop(const void *context, int place)
{
    const struct mover *mover = context;
    return (mover->enemies == ENEMIES_STOP && ot_enemy_in(mover->position, mover->seat, place) != NONE) ||
           (mover->zones && ot_zone_over(mover->position, mover->seat, place) != NONE);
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

    return has_spaces(setup_of(position)) && owner_of(position, piece) != NONE &&
           (ot_rule_for(position, RULE_MOVEMENT, piece) || ot_rule_for(position, RULE_ZONES, piece) ||
            ot_rule_for(position, RULE_ALONG, piece));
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
    const struct mover mover = mover_for(position, of_seat(seat));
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
