/* Moving and placing pieces, and reinforcements (4.3, 4.4, 5.1, 6.2 to 6.5). */
#include "rules.h"

enum { NEAREST_OFFERED = 3, HINTS_GIVEN_WITHIN = 40 * TWELFTHS };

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

bool ot_check_room(const struct trial *trial, const struct named *pieces, int place)
{
    const struct position *position = trial->position;
    const int limit = setup_of(position)->rules.stacking;
    int arriving[MAX_SEATS] = {0};
    for (int i = 0; limit && i < pieces->count; i++) {
        const int seat = owner_of(position, pieces->items[i]);
        if (seat == NONE || ++arriving[seat] + ot_stacked(position, seat, place, pieces) <= limit)
            continue;
        refusal_point(trial->why, SLOT_OBJECT, NONE);
        refusal_depends_on_others(trial->why);
        refusal_help(trial->why, "move another piece out first, or send %s elsewhere",
                     counter_of(position, pieces->items[i])->name);
        return refuse(trial->why, "6.4", "%s would have more than %d piece%s of %s",
                      ot_place_name(setup_of(position), place).text, limit, plural(limit),
                      seat_name(position, seat));
    }
    return true;
}

/* 6.2: a piece that has not moved may enter one neighbouring place, whatever that costs. */
static struct route route_within_rules(struct arena *arena, const struct position *position, int piece,
                                       const struct order *order)
{
    const struct setup *setup = setup_of(position);
    const int left = ot_points_left(position, piece);
    const struct route route = ot_route(arena, position, piece, order, left);
    const int from = place_of(position, piece);
    const int to = order_value(order, SLOT_OBJECT, NONE);
    if (route.found || !setup->rules.one_step || !left || piece_now(position, piece)->phase.moved ||
        order_value(order, SLOT_VIA, NONE) != NONE || ot_distance(&setup->map, from, to) != 1)
        return route;
    const int cost = ot_step_cost(&setup->map, face_of(position, piece)->class_name, from, to);
    return cost == HEX_UNREACHED || !ot_may_step(position, piece, to)
               ? route
               : ot_route(arena, position, piece, order, cost);
}

static const char *points_in_words(struct arena *arena, const struct setup *setup, int cost)
{
    return has_spaces(setup) ? ot_twelfths_in_words(arena, cost) : arena_format(arena, "%d", cost);
}

static void offer_nearest(const struct trial *trial, int piece, int goal)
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
        if (places.count < NEAREST_OFFERED)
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
        offer_nearest(trial, piece, goal);
    refusal_point(trial->why, SLOT_OBJECT, NONE);
    return refuse(trial->why, explain_no_way(trial, piece, goal), "%s cannot reach %s",
                  counter_of(position, piece)->name, ot_place_name(setup, goal).text);
}

bool ot_check_move(const struct trial *trial)
{
    const struct named pieces = named_in(trial->order, SLOT_SUBJECT);
    if (!ot_check_subjects(trial) || !ot_check_ops(trial) ||
        (this_phase(trial->position)->secret && !ot_check_secret_move(trial)))
        return false;
    for (int i = 0; i < pieces.count; i++) {
        if (!check_way(trial, pieces.items[i]))
            return false;
    }
    return ot_check_room(trial, &pieces, order_value(trial->order, SLOT_OBJECT, NONE));
}

static bool is_barred_by_enemy(const struct position *position, int piece, int place)
{
    const struct declared_rules *rules = &setup_of(position)->rules;
    return (rules->movement || rules->zones) && rules->enemies == ENEMIES_BAR &&
           ot_enemy_in(position, owner_of(position, piece), place) != NONE;
}

/* Then a piece that is on the map is moved, and never placed. */
static bool moving_has_rules(const struct position *position)
{
    const struct declared_rules *rules = &setup_of(position)->rules;
    const struct phase *phase = this_phase(position);
    return rules->movement || rules->zones ||
           (has_no_loopholes(position) && (phase->ops || !phase->allows[MAY_MOVE]));
}

static bool check_placing(const struct trial *trial, int piece, int place)
{
    const struct position *position = trial->position;
    if (!ot_check_may_return(trial, piece))
        return false;
    if (place_of(position, piece) == NOT_ARRIVED) {
        refusal_note(trial->why, "it is due on turn %d", counter_of(position, piece)->arrives);
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "4.4", "has not arrived");
    }
    if (is_in_play(position, piece) && owner_of(position, piece) != NONE && moving_has_rules(position)) {
        refusal_help(trial->why, "write: move %s to %s", counter_of(position, piece)->name,
                     ot_place_name(setup_of(position), place).text);
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "5.1", "is on the map already");
    }
    return ot_may_stand(position, piece, place) ||
           ot_refuse_piece(trial, SLOT_SUBJECT, piece, "6.2", "cannot enter that place");
}

bool ot_may_stand(const struct position *position, int piece, int place)
{
    const struct setup *setup = setup_of(position);
    const char *class_name = has_no_loopholes(position) ? face_of(position, piece)->class_name : NULL;
    const bool closed = setup->rules.movement && has_spaces(setup) && owner_of(position, piece) != NONE &&
                        ot_cost_for(ot_terrain_at(&setup->map, place), class_name) == HEX_UNREACHED;
    return !closed && !is_barred_by_enemy(position, piece, place);
}

bool ot_check_place(const struct trial *trial)
{
    const struct named pieces = named_in(trial->order, SLOT_SUBJECT);
    const int place = order_value(trial->order, SLOT_OBJECT, NONE);
    if (!ot_check_orders_pieces(trial, SLOT_SUBJECT))
        return false;
    for (int i = 0; i < pieces.count; i++) {
        if (times_among(pieces.items, i, pieces.items[i]))
            return ot_refuse_piece(trial, SLOT_SUBJECT, pieces.items[i], "5.1", "is named twice");
        if (!check_placing(trial, pieces.items[i], place))
            return false;
    }
    return ot_check_room(trial, &pieces, place);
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
static void shift_by(struct position *position, const struct named *pieces, int place, int verb,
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

void ot_shift_pieces(struct position *position, const struct named *pieces, int place, int verb,
                     struct effects *effects)
{
    shift_by(position, pieces, place, verb, NULL, effects);
}

void ot_move(const struct action *action)
{
    SCOPED_ARENA(scratch);
    struct position *position = action->position;
    const struct named pieces = named_in(action->order, SLOT_SUBJECT);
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

/* An eliminated piece comes back with one step. */
void ot_place(const struct action *action)
{
    const struct named pieces = named_in(action->order, SLOT_SUBJECT);
    const int place = order_value(action->order, SLOT_OBJECT, NONE);
    for (int i = 0; i < pieces.count; i++) {
        struct piece_state *now = piece_now(action->position, pieces.items[i]);
        now->strength += now->strength == 0;
        ot_put(action->position, pieces.items[i], PRESENT, place);
        ot_put(action->position, pieces.items[i], PLOTTED, NONE);
    }
    emit(action->effects, TELL_PLACED, EVERYONE, FACTS(place, false, false));
    emit_list(action->effects, pieces.items, pieces.count);
}

/* 4.4: one whose place is full or held by the enemy waits off the map, for its owner to place. */
void ot_bring_reinforcements(struct position *position, struct effects *effects)
{
    for (int32_t piece = 0; piece < setup_of(position)->pieces.count; piece++) {
        const struct counter *counter = counter_of(position, piece);
        if (place_of(position, piece) != NOT_ARRIVED || counter->arrives > state_of(position)->turn)
            continue;
        const bool enters = counter->start != NONE && !is_barred_by_enemy(position, piece, counter->start) &&
                            ot_has_room(position, piece, counter->start);
        ot_put(position, piece, PRESENT, enters ? counter->start : OFF_MAP);
        emit(effects, TELL_PLACED, EVERYONE, FACTS(place_of(position, piece), true, false));
        emit_list(effects, &piece, 1);
    }
}
