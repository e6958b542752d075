/* Moving pieces (4.3, 5.1, 6.2 to 6.5). */
#include "rules.h"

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

int ot_cost_of_one_step(const struct position *position, int piece, int to)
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

bool ot_check_movers(const struct trial *trial)
{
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
