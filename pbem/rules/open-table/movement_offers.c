/* The pieces and places that a move order may name (movement.c). */
#include "rules.h"

#include "pbem/core/geometry/plane.h"
#include "pbem/core/orders/choices.h"

/* False only where two pieces are surely too far apart to end in one place. */
static bool may_meet(const struct position *position, int piece, int other)
{
    const struct setup *setup = setup_of(position);
    const int left = ot_points_left(position, piece);
    const int others = ot_points_left(position, other);
    if (left == HEX_UNREACHED || others == HEX_UNREACHED || setup->map.board->kind == BOARD_GRAPH)
        return true;
    const int step = has_spaces(setup) ? setup->map.least_cost : 1;
    const int slack = 2; /* each may take one step at any cost, and a plane's distances are rounded */
    return ot_distance(&setup->map, place_of(position, piece), place_of(position, other)) <=
           left / step + others / step + slack;
}

static bool may_move_together(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    if (!pieces.count || !ot_check_movers(trial) || !ot_fit_in_one_place(position, &pieces))
        return false;
    for (int i = 0; i < pieces.count; i++) {
        if (piece_now(position, pieces.items[i])->phase.halted ||
            !may_meet(position, pieces.items[i], pieces.items[pieces.count - 1]))
            return false;
    }
    return true;
}

/* Most pieces can take a step, and then nobody needs to know how far they can go. */
static bool offer_one_step(struct offer *offer, int piece)
{
    const struct map *map = &setup_of(offer->position)->map;
    for (int side = 0; side < map->sides; side++) {
        const int place = ot_neighbour(map, place_of(offer->position, piece), side);
        if (place != NONE && ot_offer_last(offer, place))
            return true;
    }
    return false;
}

/* The index of the first piece that must find a way, or NONE if each can go anywhere. */
static int first_seeker(const struct position *position, const struct id_list *pieces)
{
    for (int i = 0; i < pieces->count; i++) {
        if (ot_seeks_its_way(position, pieces->items[i]))
            return i;
    }
    return NONE;
}

/* One for each piece; empty for those that seek no way. */
static const struct hex_ways *ways_of(struct arena *arena, const struct position *position,
                                      const struct id_list *pieces)
{
    struct hex_ways *ways = ARENA_ARRAY(arena, struct hex_ways, pieces->count);
    for (int i = 0; i < pieces->count; i++) {
        const int piece = pieces->items[i];
        if (ot_seeks_its_way(position, piece))
            ways[i] = ot_reach(arena, position, piece, ot_points_left(position, piece));
    }
    return ways;
}

static bool all_reach(const struct position *position, const struct id_list *pieces,
                      const struct hex_ways *ways, int place)
{
    for (int i = 0; i < pieces->count; i++) {
        const int piece = pieces->items[i];
        if (place == place_of(position, piece) ||
            (ot_seeks_its_way(position, piece) && !hex_reached(&ways[i], place) &&
             ot_cost_of_one_step(position, piece, place) == HEX_UNREACHED))
            return false;
    }
    return true;
}

static void offer_goal(struct offer *offer, const struct id_list *pieces, const struct hex_ways *ways,
                       int place)
{
    const struct trial trial = ot_trial_of(offer);
    if (all_reach(offer->position, pieces, ways, place) && ot_check_room(&trial, pieces, place))
        offer_value(offer, place);
}

static void offer_goals(struct offer *offer, const struct id_list *pieces)
{
    const struct position *position = offer->position;
    const struct map *map = &setup_of(position)->map;
    if (offer->one_will_do && offer_one_step(offer, pieces->items[pieces->count - 1]))
        return;
    const struct hex_ways *ways = ways_of(offer->arena, position, pieces);
    offer->all_legal = order_value(offer->order, SLOT_VIA, NONE) == NONE;
    const int seeker = first_seeker(position, pieces);
    if (seeker == NONE) {
        for (int place = 0; place < map->board->places.count; place++)
            offer_goal(offer, pieces, ways, place);
        return;
    }
    for (int side = 0; side < map->sides; side++) {
        const int place = ot_neighbour(map, place_of(position, pieces->items[seeker]), side);
        if (place != NONE)
            offer_goal(offer, pieces, ways, place);
    }
    EACH (step, ways[seeker].reached)
        offer_goal(offer, pieces, ways, step->hex);
}

/* Whether the last piece named can step into one of the places that the others can reach. */
static bool joins_in_a_step(const struct trial *trial, int piece, const bool *goals)
{
    const struct position *position = trial->position;
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    for (int side = 0; side < setup_of(position)->map.sides; side++) {
        const int place = ot_neighbour(&setup_of(position)->map, place_of(position, piece), side);
        if (place != NONE && goals[place] && ot_may_step(position, piece, place) &&
            ot_check_room(trial, &pieces, place))
            return true;
    }
    return false;
}

/* With zones but no count of movement, a search for each piece would cover the map each time. */
static void offer_companions(struct offer *offer, const struct id_list *pieces)
{
    const struct position *position = offer->position;
    const int place_count = position->scenario->board.places.count;
    const struct hex_ways *ways = ways_of(offer->arena, position, pieces);
    bool *goals = ARENA_ARRAY(offer->arena, bool, place_count);
    for (int place = 0; place < place_count; place++)
        goals[place] = all_reach(position, pieces, ways, place);
    const bool *leads = ot_leads_to(offer->arena, position, offer->seat, goals);
    offer->all_legal = true;
    for (int piece = 0; piece < setup_of(position)->pieces.count; piece++) {
        const struct order longer = order_with(*offer->order, SLOT_SUBJECT, piece);
        const struct trial trial = {position, offer->seat, &longer, NULL};
        if (!may_move_together(&trial) || !ot_allows(&trial) ||
            (owner_of(position, piece) == offer->seat && !leads[place_of(position, piece)]))
            continue;
        if (joins_in_a_step(&trial, piece, goals) || can_be_finished(&trial))
            offer_value(offer, piece);
    }
}

/* A place that the way has anyway would be legal, but of no use. */
static void offer_detour(struct offer *offer, const struct id_list *pieces, const struct detours *detours,
                         int place)
{
    if (order_has(offer->order, SLOT_OBJECT, place) || order_has(offer->order, SLOT_VIA, place))
        return;
    for (int i = 0; i < pieces->count; i++) {
        const int piece = pieces->items[i];
        if (place == place_of(offer->position, piece) ||
            (ot_seeks_its_way(offer->position, piece) &&
             !ot_may_go_by(offer->position, piece, &detours[i], place)))
            return;
    }
    offer_value(offer, place);
}

static void offer_detours(struct offer *offer, const struct id_list *pieces)
{
    const struct position *position = offer->position;
    const struct trial trial = ot_trial_of(offer);
    if (order_value(offer->order, SLOT_OBJECT, NONE) == NONE || !ot_check_move(&trial))
        return;
    struct detours detours[ORDER_MAX_TERMS] = {0};
    for (int i = 0; i < pieces->count; i++) {
        if (ot_seeks_its_way(position, pieces->items[i]))
            detours[i] = ot_detours(offer->arena, position, pieces->items[i], offer->order);
    }
    offer->all_legal = true;
    const int seeker = first_seeker(position, pieces);
    if (seeker == NONE) {
        for (int place = 0; place < position->scenario->board.places.count; place++)
            offer_detour(offer, pieces, detours, place);
        return;
    }
    EACH (step, detours[seeker].out.reached)
        offer_detour(offer, pieces, detours, step->hex);
}

/* The slowest piece goes a square in any direction, or to meet another half way. */
static void offer_goals_on_a_plane(struct offer *offer, const struct id_list *pieces)
{
    const struct position *position = offer->position;
    const struct board *board = &position->scenario->board;
    int slowest = pieces->items[0];
    for (int i = 1; i < pieces->count; i++) {
        if (ot_points_left(position, pieces->items[i]) < ot_points_left(position, slowest))
            slowest = pieces->items[i];
    }
    const int left = ot_points_left(position, slowest);
    const struct point from = plane_point(place_of(position, slowest));
    const struct offset ahead = {0, lesser(left, board->grid)};
    for (int facing = 0; facing < FULL_TURN; facing += RIGHT_ANGLE)
        offer_point(offer, plane_id(plane_clamp(board, plane_shift(from, facing, ahead))));
    for (int i = 0; i < pieces->count; i++) {
        const struct point other = plane_point(place_of(position, pieces->items[i]));
        const int half = plane_distance(from, other) / 2;
        offer_point(offer, plane_id(plane_along(from, other, lesser(left, half))));
        offer_point(offer, plane_id(plane_along(from, other, lesser(left, half) - 1)));
    }
    ot_offer_named_points(offer);
}

/* Half way along the last stretch; or else its end, which adds nothing to the way. */
static void offer_detours_on_a_plane(struct offer *offer, const struct id_list *pieces)
{
    const struct id_list via = order_ids(offer->order, SLOT_VIA);
    const int last = via.count ? via.items[via.count - 1] : place_of(offer->position, pieces->items[0]);
    const struct point from = plane_point(last);
    const struct point goal = plane_point(order_value(offer->order, SLOT_OBJECT, last));
    offer_point(offer, plane_id(plane_along(from, goal, plane_distance(from, goal) / 2)));
    offer_point(offer, plane_id(goal));
    ot_offer_named_points(offer);
}

void ot_offer_move(struct offer *offer)
{
    const struct setup *setup = setup_of(offer->position);
    const struct trial trial = ot_trial_of(offer);
    const struct id_list pieces = order_ids(offer->order, SLOT_SUBJECT);
    const bool may_go_on = ot_allows(&trial) && may_move_together(&trial);
    if (offer->slot == SLOT_SUBJECT) {
        const bool has_only_pieces =
            offer->order->count == pieces.count && pieces.count + 2 <= ORDER_MAX_TERMS;
        if (may_go_on && has_only_pieces && setup->rules.of[RULE_ZONES] && !setup->rules.of[RULE_MOVEMENT] &&
            !setup->specials.count)
            offer_companions(offer, &pieces);
        else
            ot_offer_pieces(offer, may_move_together);
    } else if (may_go_on && has_spaces(setup)) {
        (offer->slot == SLOT_OBJECT ? offer_goals : offer_detours)(offer, &pieces);
    } else if (may_go_on) {
        (offer->slot == SLOT_OBJECT ? offer_goals_on_a_plane : offer_detours_on_a_plane)(offer, &pieces);
    }
}
