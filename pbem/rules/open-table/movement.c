/* Moving pieces (4.3, 5.1, 6.2 to 6.5). */
#include "rules.h"

#include "pbem/core/geometry/plane.h"

enum { NEAREST_NAMED = 3, HINTS_GIVEN_WITHIN = 40 * TWELFTHS };

/* ---- Checks ---- */

bool ot_check_ops(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int ops = state_of(position)->ops;
    if (!this_phase(position)->ops || (ops > 0 && state_of(position)->asked != trial->seat))
        return true;
    refusal_depends_on_others(trial->why);
    refusal_note(trial->why,
                 "in this phase each move and each attack costs one of the ops on the card that was played");
    return refuse(trial->why, "4.3", ops == NONE ? "play a card first" : "you have no ops left");
}

void ot_spend_op(struct position *position)
{
    state_of(position)->ops -= this_phase(position)->ops;
}

/* 6.2: a piece that has not moved may enter one neighbouring place, whatever that costs. HEX_UNREACHED if
 * this is no such step. */
static int cost_of_one_step(const struct position *position, int piece, int to)
{
    const struct setup *setup = setup_of(position);
    const int from = place_of(position, piece);
    if (!setup->rules.one_step || !ot_points_left(position, piece) ||
        piece_now(position, piece)->phase.moved || ot_distance(&setup->map, from, to) != 1 ||
        !ot_may_step(position, piece, to))
        return HEX_UNREACHED;
    return ot_step_cost(&setup->map, face_of(position, piece)->class_name, from, to);
}

static struct route route_within_rules(struct arena *arena, const struct position *position, int piece,
                                       const struct order *order)
{
    const struct route route = ot_route(arena, position, piece, order, ot_points_left(position, piece));
    if (route.found || order_value(order, SLOT_VIA, NONE) != NONE)
        return route;
    const int cost = cost_of_one_step(position, piece, order_value(order, SLOT_OBJECT, NONE));
    return cost == HEX_UNREACHED ? route : ot_route(arena, position, piece, order, cost);
}

static const char *points_in_words(struct arena *arena, const struct setup *setup, int cost)
{
    return has_spaces(setup) ? ot_twelfths_in_words(arena, cost) : arena_format(arena, "%d", cost);
}

static void hint_nearest(const struct trial *trial, int piece, int goal)
{
    const struct position *position = trial->position;
    const struct setup *setup = setup_of(position);
    struct arena *arena = trial->why->arena;
    SCOPED_ARENA(scratch);
    const struct hex_ways ways =
        ot_reach(&scratch, position, piece, clamped(ot_points_left(position, piece), 0, HINTS_GIVEN_WITHIN));
    struct words places = {0};
    int nearest = INT32_MAX;
    for (int i = 1; i < ways.reached.count; i++) {
        const int place = ways.reached.items[i].hex;
        const int distance = ot_distance(&setup->map, place, goal);
        if (distance > nearest || !ot_has_room(position, piece, place))
            continue;
        places.count = distance < nearest ? 0 : places.count;
        nearest = distance;
        if (places.count < NEAREST_NAMED)
            words_add(arena, &places, setup->map.board->places.items[place].name);
    }
    if (places.count)
        refusal_help(trial->why, "it can reach %s", words_join(arena, &places, "or"));
}

/* The rule that a piece would break, which is zones of control if it could get there without them. */
static const char *explain_no_way(const struct trial *trial, int piece, int goal)
{
    const struct position *position = trial->position;
    const struct setup *setup = setup_of(position);
    struct arena *arena = trial->why->arena;
    SCOPED_ARENA(scratch);
    const int left = ot_points_left(position, piece);
    struct setup without_zones = *setup;
    struct position freer = *position;
    without_zones.rules.zones = ZONES_NONE;
    freer.setup = &without_zones;
    const int enemy =
        setup->rules.enemies == ENEMIES_BAR ? ot_enemy_in(position, owner_of(position, piece), goal) : NONE;
    if (enemy != NONE) {
        refusal_note(trial->why, "it is held by the enemy's %s", counter_of(position, enemy)->name);
        return "6.2";
    }
    if (setup->rules.zones && ot_route(&scratch, &freer, piece, trial->order, left).found) {
        refusal_note(trial->why, "an enemy zone of control stops it on the way, or holds it where it is");
        return "6.5";
    }
    const struct route route = ot_route(&scratch, position, piece, trial->order, HEX_UNREACHED);
    if (route.found)
        refusal_note(trial->why, "the cheapest way costs %s; it has %s",
                     points_in_words(arena, setup, route.cost), points_in_words(arena, setup, left));
    else
        refusal_note(trial->why, "no way there is open to it");
    return "6.2";
}

static bool check_way(const struct trial *trial, int piece)
{
    SCOPED_ARENA(scratch);
    const struct position *position = trial->position;
    const struct setup *setup = setup_of(position);
    const int goal = order_value(trial->order, SLOT_OBJECT, NONE);
    if (goal == place_of(position, piece))
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "5.1", "is there already");
    if (piece_now(position, piece)->phase.halted)
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, setup->rules.zones ? "6.5" : "6.2",
                               "has been stopped by the enemy in this phase");
    if (route_within_rules(&scratch, position, piece, trial->order).found)
        return true;
    if (!trial->why)
        return false;
    if (has_spaces(setup))
        hint_nearest(trial, piece, goal);
    refusal_point(trial->why, SLOT_OBJECT, NONE);
    return refuse(trial->why, explain_no_way(trial, piece, goal), "%s cannot reach %s",
                  counter_of(position, piece)->name, ot_place_name(setup, goal).text);
}

static bool check_movers(const struct trial *trial)
{
    return ot_check_subjects(trial) && ot_check_ops(trial) &&
           (!this_phase(trial->position)->secret || ot_check_secret_move(trial));
}

bool ot_check_move(const struct trial *trial)
{
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    if (!check_movers(trial))
        return false;
    for (int i = 0; i < pieces.count; i++) {
        if (!check_way(trial, pieces.items[i]))
            return false;
    }
    return ot_check_room(trial, &pieces, order_value(trial->order, SLOT_OBJECT, NONE));
}

/* ---- Offers ---- */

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
    if (!pieces.count || !check_movers(trial) || !ot_fit_in_one_place(position, &pieces))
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

static void offer_goal(struct offer *offer, const struct id_list *pieces, const struct hex_ways *ways,
                       int place)
{
    const struct position *position = offer->position;
    for (int i = 0; i < pieces->count; i++) {
        const int piece = pieces->items[i];
        if (place == place_of(position, piece) ||
            (ot_seeks_its_way(position, piece) && !hex_reached(&ways[i], place) &&
             cost_of_one_step(position, piece, place) == HEX_UNREACHED))
            return;
    }
    const struct trial trial = ot_trial_of(offer);
    if (ot_check_room(&trial, pieces, place))
        offer_value(offer, place);
}

static void offer_goals(struct offer *offer, const struct id_list *pieces)
{
    const struct position *position = offer->position;
    const struct map *map = &setup_of(position)->map;
    if (offer->one_will_do && offer_one_step(offer, pieces->items[pieces->count - 1]))
        return;
    struct hex_ways ways[ORDER_MAX_TERMS] = {0};
    for (int i = 0; i < pieces->count; i++) {
        const int piece = pieces->items[i];
        if (ot_seeks_its_way(position, piece))
            ways[i] = ot_reach(offer->arena, position, piece, ot_points_left(position, piece));
    }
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
    if (offer->slot == SLOT_SUBJECT) {
        ot_offer_pieces(offer, may_move_together);
        return;
    }
    const struct trial trial = ot_trial_of(offer);
    if (!ot_allows(&trial) || !may_move_together(&trial))
        return;
    const struct id_list pieces = order_ids(offer->order, SLOT_SUBJECT);
    if (has_spaces(setup_of(offer->position)))
        (offer->slot == SLOT_OBJECT ? offer_goals : offer_detours)(offer, &pieces);
    else
        (offer->slot == SLOT_OBJECT ? offer_goals_on_a_plane : offer_detours_on_a_plane)(offer, &pieces);
}

/* ---- Moves ---- */

static bool go_together(const struct position *position, const struct route *routes, int a, int b)
{
    if (!routes || !played_with(position, REFORM_AS_MEANT))
        return true;
    bool same = routes[a].places.count == routes[b].places.count;
    for (int i = 0; same && i < routes[a].places.count; i++)
        same = routes[a].places.items[i] == routes[b].places.items[i];
    return same;
}

/* Pieces that follow each other in the order, and go the same way, are told of together. */
static void shift_by(struct position *position, const struct id_list *pieces, int place, int verb,
                     const struct route *routes, struct effects *effects)
{
    for (int first = 0, end = 0; first < pieces->count; first = end) {
        const int leader = pieces->items[first];
        const int from = place_of(position, leader);
        for (; end < pieces->count && place_of(position, pieces->items[end]) == from &&
               go_together(position, routes, first, end);
             end++) {
            ot_put(position, pieces->items[end], PRESENT, place);
            piece_now(position, pieces->items[end])->has_moved = true;
        }
        emit(effects, TELL_MOVE, EVERYONE,
             FACTS(owner_of(position, leader), from, place, verb == ORDER_RETREAT, verb == ORDER_ADVANCE));
        emit_list(effects, &pieces->items[first], end - first);
        emit_list(effects, routes ? routes[first].places.items : NULL,
                  routes ? routes[first].places.count - 1 : 0);
    }
}

void ot_shift_pieces(struct position *position, const struct id_list *pieces, int place, int verb,
                     struct effects *effects)
{
    shift_by(position, pieces, place, verb, NULL, effects);
}

void ot_apply_move(const struct action *action)
{
    if (this_phase(action->position)->secret) {
        ot_keep_secret_move(action);
        return;
    }
    SCOPED_ARENA(scratch);
    struct position *position = action->position;
    const struct id_list pieces = order_ids(action->order, SLOT_SUBJECT);
    struct route routes[ORDER_MAX_TERMS];
    for (int i = 0; i < pieces.count; i++) {
        struct piece_state *now = piece_now(position, pieces.items[i]);
        routes[i] = route_within_rules(&scratch, position, pieces.items[i], action->order);
        now->phase.spent += ot_points_left(position, pieces.items[i]) == HEX_UNREACHED ? 0 : routes[i].cost;
        now->phase.halted = routes[i].halts;
        now->phase.moved = true;
        /* The cheapest way depends on the face, so only the end of a hidden piece's is told. */
        if (now->face_down && played_with(position, REFORM_AS_MEANT)) {
            routes[i].places.items += routes[i].places.count - 1;
            routes[i].places.count = 1;
        }
    }
    shift_by(position, &pieces, order_value(action->order, SLOT_OBJECT, NONE), ORDER_MOVE, routes,
             action->effects);
    ot_spend_op(position);
}
