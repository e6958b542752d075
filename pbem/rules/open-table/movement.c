/* Moving pieces (5.1, 6.2 to 6.5). */
#include "rules.h"

enum { NEAREST_NAMED = 3, HINTS_GIVEN_WITHIN = 40 * TWELFTHS };

/* ---- Checks ---- */

int ot_cost_of_one_step(const struct position *position, int piece, int to)
{
    const struct setup *setup = setup_of(position);
    const int from = place_of(position, piece);
    if (!ot_rule_for(position, RULE_ONE_STEP, piece) || !ot_points_left(position, piece) ||
        piece_now(position, piece)->phase.moved || ot_distance(&setup->map, from, to) != 1 ||
        !ot_may_step(position, piece, to))
        return HEX_UNREACHED;
    return ot_step_cost(position, piece, from, to);
}

static struct route route_within_rules(struct arena *arena, const struct position *position, int piece,
                                       const struct order *order)
{
    const struct route route = ot_route(arena, position, piece, order, ot_points_left(position, piece));
    if (route.found || order_value(order, SLOT_VIA, NONE) != NONE)
        return route;
    const int cost = ot_cost_of_one_step(position, piece, order_value(order, SLOT_OBJECT, NONE));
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
    without_zones.waived |= RULE_BIT(RULE_ZONES);
    freer.setup = &without_zones;
    const int enemy = ot_rule_for(position, RULE_ENEMIES, piece) == ENEMIES_BAR
                          ? ot_enemy_in(position, owner_of(position, piece), goal)
                          : NONE;
    if (enemy != NONE) {
        refusal_note(trial->why, "it is held by the enemy's %s", counter_of(position, enemy)->name);
        return "6.2";
    }
    if (ot_rule_for(position, RULE_ZONES, piece) &&
        ot_route(&scratch, &freer, piece, trial->order, left).found) {
        refusal_note(trial->why, "an enemy zone of control stops it on the way, or holds it where it is");
        return "6.5";
    }
    const struct route route = ot_route(&scratch, position, piece, trial->order, HEX_UNREACHED);
    if (route.found)
        refusal_note(trial->why, "the cheapest way costs %s; it has %s",
                     points_in_words(arena, setup, route.cost), points_in_words(arena, setup, left));
    else if (ot_rule_for(position, RULE_ALONG, piece))
        refusal_note(trial->why, "it can now move only along %s, and none that is open to it leads there",
                     ot_rule_for(position, RULE_ALONG, piece) == ALONG_ROADS ? "roads" : "railways");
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
    if (piece_now(position, piece)->phase.halted && !is_unbound(position))
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece,
                               ot_rule_for(position, RULE_ZONES, piece) ? "6.5" : "6.2",
                               "has been stopped by the enemy in this phase");
    if (route_within_rules(&scratch, position, piece, trial->order).found)
        return true;
    if (!trial->why)
        return false;
    if (has_spaces(setup))
        hint_nearest(trial, piece, goal);
    refusal_point(trial->why, SLOT_OBJECT, NONE);
    return refuse_out_of_reach(trial->why, explain_no_way(trial, piece, goal),
                               counter_of(position, piece)->name, ot_place_name(setup, goal).text);
}

bool ot_check_movers(const struct trial *trial)
{
    EACH_ID (piece, order_ids(trial->order, SLOT_SUBJECT)) {
        if (!ot_check_undeclared(trial, SLOT_SUBJECT, piece))
            return false;
    }
    return ot_check_subjects(trial) && ot_check_ops(trial) &&
           (!this_phase(trial->position)->secret || ot_check_secret_move(trial));
}

bool ot_check_move(const struct trial *trial)
{
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    if (!ot_check_movers(trial))
        return false;
    for (int i = 0; i < pieces.count; i++) {
        if (!check_way(trial, pieces.items[i]))
            return false;
    }
    return ot_check_room(trial, &pieces, order_value(trial->order, SLOT_OBJECT, NONE));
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
               ot_onlookers(position, pieces->items[end]) == ot_onlookers(position, leader) &&
               go_together(position, routes, first, end);
             end++) {
            ot_put(position, pieces->items[end], PRESENT, place);
            piece_now(position, pieces->items[end])->has_moved = true;
        }
        emit(effects, TELL_MOVE, ot_onlookers(position, leader),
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

/* 1.5: an exception that the rules have no way for goes straight there, and uses all that the piece has left.
 */
static struct route route_taken(struct arena *arena, const struct position *position, int piece,
                                const struct order *order)
{
    struct route route = route_within_rules(arena, position, piece, order);
    if (route.found && !piece_now(position, piece)->phase.halted)
        return route;
    const struct position unbound = ot_unbound(position);
    route = ot_route(arena, &unbound, piece, order, HEX_UNREACHED);
    route.cost = ot_points_left(position, piece);
    route.halts = piece_now(position, piece)->phase.halted;
    return route;
}

/* The cheapest way depends on the face, so only the end of a hidden piece's is told. */
static struct route as_told(const struct position *position, int piece, struct route route)
{
    if (piece_now(position, piece)->face_down && played_with(position, REFORM_AS_MEANT)) {
        route.places.items += route.places.count - 1;
        route.places.count = 1;
    }
    return route;
}

static void go_by(struct position *position, int piece, int32_t *places, int count, struct effects *effects)
{
    if (!count)
        return;
    const struct route route = as_told(position, piece, (struct route){.places = {places, count, count}});
    shift_by(position, &(struct id_list){1, {piece}}, places[count - 1], ORDER_MOVE, &route, effects);
}

/* 5.7: all set out together, so each is stopped by an enemy that none of them knew of. */
static void move_in_fog(struct position *position, const struct id_list *pieces, const struct route *routes,
                        struct effects *effects)
{
    struct probe probes[ORDER_MAX_TERMS];
    for (int i = 0; i < pieces->count; i++)
        probes[i] = ot_probe(position, pieces->items[i], &routes[i]);
    for (int i = 0; i < pieces->count; i++) {
        const int piece = pieces->items[i];
        go_by(position, piece, routes[i].places.items, probes[i].in_secret, effects);
        if (probes[i].in_secret)
            ot_look_around(position, piece, NONE, effects);
        go_by(position, piece, routes[i].places.items + probes[i].in_secret,
              probes[i].steps - probes[i].in_secret, effects);
        ot_look_around(position, piece, probes[i].barred, effects);
        piece_now(position, piece)->phase.halted |= probes[i].meets;
    }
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
    ot_spend_ops(action);
    for (int i = 0; i < pieces.count; i++) {
        struct piece_state *now = piece_now(position, pieces.items[i]);
        routes[i] = route_taken(&scratch, position, pieces.items[i], action->order);
        now->phase.spent += ot_points_left(position, pieces.items[i]) == HEX_UNREACHED ? 0 : routes[i].cost;
        now->phase.halted = routes[i].halts;
        now->phase.moved = true;
    }
    if (setup_of(position)->has_unseen_pieces) {
        move_in_fog(position, &pieces, routes, action->effects);
        return;
    }
    for (int i = 0; i < pieces.count; i++)
        routes[i] = as_told(position, pieces.items[i], routes[i]);
    shift_by(position, &pieces, order_value(action->order, SLOT_OBJECT, NONE), ORDER_MOVE, routes,
             action->effects);
}
