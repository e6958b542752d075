/* Movement (3.1, 3.2), within the stacking limit (1.1). */
#include "rules.h"

/* The dearest route that a refusal spells out. A path costs at least 1, so no route has more boxes. */
enum { MAX_ROUTE = 64 };

struct route {
    int cost;
    int count;
    int32_t boxes[MAX_ROUTE]; /* without the start */
};

enum obstacles { HEED_ENEMY, IGNORE_ENEMY };

unit_set b14_movers(const struct position *position)
{
    return b14_with_duty(position, b14_activated(position), DUTY_MOVE_AND_FIGHT);
}

/* 3.1, 2.4 */
int b14_movement_points(const struct position *position, int unit)
{
    const struct setup *setup = setup_of(position);
    const struct activation *activation = &state_of(position)->activation;
    const int points = setup->movement[setup->units[unit].arm] +
                       (activation->forced_march ? setup->march_bonus : 0) -
                       (activation->sabotaged ? setup->sabotage_penalty : 0);
    return greater(points, 0);
}

/* Where the enemy's units are, noted once for a whole search. */
struct front {
    const struct position *position;
    int seat;
    bool occupied[MAX_BOXES];
};

/* 3.2 */
static bool must_stop(const void *context, int box)
{
    const struct front *front = context;
    return front->occupied[box] || is_defended_against(front->position, front->seat, box);
}

/* `goal` is the one box that is wanted, or NONE. */
static void explore(const struct position *position, int box, int goal, int points, enum obstacles obstacles,
                    struct graph_ways *ways)
{
    struct front front = {.position = position, .seat = active_seat(position)};
    EACH_UNIT (unit, setup_of(position)->of_seat[enemy_of(front.seat)]) {
        if (box_of(position, unit) != NONE)
            front.occupied[box_of(position, unit)] = true;
    }
    const struct graph_search search = {.start = box,
                                        .limit = points,
                                        .stops = obstacles == HEED_ENEMY ? must_stop : NULL,
                                        .context = &front,
                                        .least_to_goal =
                                            goal == NONE ? NULL : setup_of(position)->distance[goal]};
    graph_explore(&setup_of(position)->graph, &search, ways);
}

void b14_explore(const struct position *position, int box, int points, struct graph_ways *ways)
{
    explore(position, box, NONE, points, HEED_ENEMY, ways);
}

/* Finds the cheapest route from a box through the order's waypoints, if one costs `points` or less. */
static bool find_route(const struct position *position, const struct order *order, int from, int points,
                       enum obstacles obstacles, struct route *route)
{
    int32_t waypoints[ORDER_MAX_TERMS + 1];
    int count = order_values(order, MOVE_VIA, waypoints);
    waypoints[count++] = order_value(order, MOVE_TO, NONE);
    route->cost = route->count = 0;
    for (int i = 0; i < count; from = waypoints[i++]) {
        if (waypoints[i] == from)
            continue;
        if (route->count > 0 && obstacles == HEED_ENEMY &&
            b14_holds_enemy(position, active_seat(position), from))
            return false;
        struct graph_ways ways;
        /* Most moves can go the shortest way that the map has, which is quick to find. */
        const int shortest = setup_of(position)->distance[from][waypoints[i]];
        if (shortest > points - route->cost)
            return false;
        explore(position, from, waypoints[i], shortest, obstacles, &ways);
        if (ways.cost[waypoints[i]] == GRAPH_UNREACHED)
            explore(position, from, waypoints[i], points - route->cost, obstacles, &ways);
        if (ways.cost[waypoints[i]] == GRAPH_UNREACHED)
            return false;
        route->cost += ways.cost[waypoints[i]];
        route->count += graph_way_to(&ways, waypoints[i], route->boxes + route->count);
    }
    return true;
}

static struct value_list destinations_of(const struct position *position, struct arena *arena, int unit)
{
    const struct order move = order_with(order_of(ORDER_MOVE), MOVE_UNITS, unit);
    return choices_for(arena, &(struct trial){position, active_seat(position), &move, NULL}, MOVE_TO);
}

/* "Visé, Verviers or Tongeren"; NULL if the unit can go nowhere. */
static const char *destination_names(const struct position *position, struct arena *arena, int unit)
{
    const struct value_list boxes = destinations_of(position, arena, unit);
    return boxes.count ? value_names(position->scenario, arena, NOUN_PLACE, &boxes, "or") : NULL;
}

/* ---- Refusals ---- */

static bool refuse_unit(const struct position *position, int unit, struct refusal *why)
{
    if (!why)
        return false;
    const struct unit_state *now = &state_of(position)->units[unit];
    const char *label = unit_label(position, unit);
    if (army_of(position, unit)->seat != active_seat(position)) {
        refuse_not_yours(why, MOVE_UNITS, unit, "2.2", label);
    } else if (now->box == NONE) {
        refuse(why, now->steps ? "2.3" : "4.4", "%s %s", label,
               now->steps ? "has not arrived" : "has been eliminated");
    } else if (now->duty == DUTY_FIGHT && now->came_from == NONE &&
               b14_fort_is_activated(position, now->box)) {
        refuse(why, "5.6", "%s fights with the fort of %s, and cannot move", label,
               box_name(position, now->box));
    } else if (now->duty == DUTY_FIGHT) {
        refuse(why, "3.1", "%s has moved already, to %s", label, box_name(position, now->box));
        refusal_note(why, "a unit makes its whole move in one order; 'via' chooses its way");
    } else if (state_of(position)->activation.resting) {
        const bool late = b14_is_late_activation(position);
        refuse(why, late ? "2.5" : "5.6", "%s cannot move, since %s", label,
               late ? "the army rests" : "a fort fires alone");
    } else {
        refuse(why, state_of(position)->activation.army == NONE ? "2.1" : "2.2", "%s is not activated",
               label);
        refusal_note(why, "this activation is for the %s", b14_active_name(position));
    }
    if (b14_movers(position))
        refusal_help(why, "you can move %s",
                     b14_unit_names(position, why->arena, b14_movers(position), "or"));
    refusal_point(why, MOVE_UNITS, unit);
    return false;
}

static const char *obstacle_in(const struct position *position, int box)
{
    if (b14_stack(position, enemy_of(active_seat(position)), box))
        return "enemy units";
    return fort_stands(position, box) ? "a standing fort" : "a Garde Civique";
}

/* The first box on a route, short of its end, where a unit must stop; or NONE. */
static int first_stop(const struct position *position, const struct route *route)
{
    for (int i = 0; i < route->count - 1; i++) {
        if (b14_holds_enemy(position, active_seat(position), route->boxes[i]))
            return route->boxes[i];
    }
    return NONE;
}

static void note_cost(const struct position *position, const struct route *route, int points,
                      struct refusal *why)
{
    const char *cause = state_of(position)->activation.sabotaged ? ", after Sabotage" : "";
    if (route->count == 1)
        refusal_note(why, "the path costs %d; it has %d%s", route->cost, points, cause);
    else
        refusal_note(why, "the shortest way, by %s, costs %d; it has %d%s",
                     b14_box_names(position, why->arena, route->boxes, route->count - 1, "and"), route->cost,
                     points, cause);
}

static bool forced_march_would_do(const struct position *position, const struct order *order, int unit)
{
    const int points = b14_movement_points(position, unit) + setup_of(position)->march_bonus;
    struct route route;
    return b14_may_play(position, active_seat(position) == GERMAN ? GERMAN_MARCH : ENTENTE_MARCH) &&
           find_route(position, order, box_of(position, unit), points, HEED_ENEMY, &route);
}

static bool refuse_route(const struct position *position, const struct order *order, int unit,
                         struct refusal *why)
{
    if (!why)
        return false;
    const int to = order_value(order, MOVE_TO, NONE);
    const int points = b14_movement_points(position, unit);
    struct route route;
    const bool exists = find_route(position, order, box_of(position, unit), MAX_ROUTE, IGNORE_ENEMY, &route);
    const int stop = exists && route.cost <= points ? first_stop(position, &route) : NONE;

    refuse_out_of_reach(why, stop == NONE ? "3.1" : "3.2", unit_label(position, unit),
                        box_name(position, to));
    refusal_point(why, MOVE_TO, to);
    if (stop != NONE) {
        refusal_note(why, "it must stop at %s, which has %s", box_name(position, stop),
                     obstacle_in(position, stop));
        if (order_has(order, MOVE_VIA, stop))
            refusal_point(why, MOVE_VIA, stop);
    } else if (exists) {
        note_cost(position, &route, points, why);
    }
    const char *destinations = destination_names(position, why->arena, unit);
    if (forced_march_would_do(position, order, unit))
        refusal_help(why, "write 'play Forced March' before this line");
    else if (destinations)
        refusal_help(why, "it can reach %s", destinations);
    return false;
}

static bool refuse_overfull(const struct position *position, unit_set units, int to, struct refusal *why)
{
    const int room = b14_room(position, active_seat(position), to);
    refuse(why, "1.1", "%s would hold %d of your units", box_name(position, to),
           STACKING_LIMIT - room + count_units(units));
    refusal_point(why, MOVE_TO, to);
    refusal_note(why, "a box holds at most %d, and it has %d", STACKING_LIMIT, STACKING_LIMIT - room);
    if (room > 0)
        refusal_help(why, "send only %d, or move others out on an earlier line", room);
    else
        refusal_help(why, "move others out on an earlier line");
    refusal_depends_on_others(why);
    return false;
}

/* ---- The order ---- */

/* A group means those of its units that can still move, and are not there already. */
static unit_set free_to_go(const struct position *position, int to)
{
    const unit_set movers = b14_movers(position);
    return movers & ~b14_in_box(position, movers, to);
}

static bool check_names(const struct position *position, const struct order *order, struct refusal *why)
{
    const int to = order_value(order, MOVE_TO, NONE);
    const unit_set able = free_to_go(position, to);
    int32_t names[ORDER_MAX_TERMS];
    const int count = order_values(order, MOVE_UNITS, names);
    for (int i = 0; i < count; i++) {
        const unit_set units = b14_named(position, names[i], able);
        if (units & able)
            continue;
        if (units & ~b14_movers(position))
            return refuse_unit(position, names[i], why);
        if (units) {
            refuse(why, "3.1", "%s is at %s already", unit_label(position, names[i]), box_name(position, to));
            refusal_help(why, "a unit that stays needs no order");
        } else {
            refuse(why, "2.2", "none of these units is free to move to %s", box_name(position, to));
            refusal_note(why, "this activation is for the %s", b14_active_name(position));
        }
        refusal_point(why, MOVE_UNITS, names[i]);
        return false;
    }
    return true;
}

static int slowest(const struct position *position, unit_set units)
{
    int found = first_unit(units);
    EACH_UNIT (unit, units) {
        if (b14_movement_points(position, unit) < b14_movement_points(position, found))
            found = unit;
    }
    return found;
}

/* Takes from `units` those that start in the same box as the first, and so go by the same route. */
static unit_set take_column(const struct position *position, unit_set *units)
{
    const unit_set column = b14_in_box(position, *units, box_of(position, first_unit(*units)));
    *units &= ~column;
    return column;
}

static bool route_for(const struct position *position, const struct order *order, int unit,
                      struct route *route)
{
    return find_route(position, order, box_of(position, unit), b14_movement_points(position, unit),
                      HEED_ENEMY, route);
}

bool b14_check_move(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    if (!check_names(position, order, trial->why))
        return false;
    const int to = order_value(order, MOVE_TO, NONE);
    const unit_set units = b14_named_in(position, order, MOVE_UNITS, free_to_go(position, to));
    for (unit_set left = units; left;) {
        const int unit = slowest(position, take_column(position, &left));
        struct route route;
        if (!route_for(position, order, unit, &route))
            return refuse_route(position, order, unit, trial->why);
    }
    return count_units(units) <= b14_room(position, active_seat(position), to) ||
           refuse_overfull(position, units, to, trial->why);
}

static void march(struct position *position, unit_set column, const struct route *route,
                  struct effects *effects)
{
    const int from = box_of(position, first_unit(column));
    const int to = route->boxes[route->count - 1];
    EACH_UNIT (unit, column) {
        struct unit_state *now = &edit(position)->units[unit];
        now->box = to;
        now->duty = DUTY_FIGHT;
        now->came_from = route->count > 1 ? route->boxes[route->count - 2] : from;
    }
    edit(position)->activation.has_moved = true;
    if (!b14_fort_is_activated(position, from))
        b14_set_fort_duty(position, from, FORT_LEFT_BY_UNITS);
    emit(effects, TELL_MOVE, EVERYONE, FACTS(active_seat(position), from, to));
    emit_units(effects, column);
    emit_list(effects, route->boxes, route->count - 1);
}

void b14_apply_move(const struct action *action)
{
    struct position *position = action->position;
    const int to = order_value(action->order, MOVE_TO, NONE);
    for (unit_set left = b14_named_in(position, action->order, MOVE_UNITS, free_to_go(position, to)); left;) {
        const unit_set column = take_column(position, &left);
        struct route route;
        if (route_for(position, action->order, slowest(position, column), &route) && route.count > 0)
            march(position, column, &route, action->effects);
    }
}

/* ---- An attack is a move into the enemy's box, with its first two slots the other way round (4.1) ---- */

static int other_way_round(int slot)
{
    return slot == MOVE_UNITS || slot == MOVE_TO ? MOVE_UNITS + MOVE_TO - slot : slot;
}

static struct order as_move(const struct order *attack)
{
    struct order move = *attack;
    for (int i = 0; i < move.count; i++)
        move.terms[i].slot = (int16_t)other_way_round(move.terms[i].slot);
    return move;
}

bool b14_check_attack(const struct trial *trial)
{
    const struct order move = as_move(trial->order);
    const int box = order_value(&move, MOVE_TO, NONE);
    const char *name = box_name(trial->position, box);
    if (!b14_holds_enemy(trial->position, trial->seat, box)) {
        refusal_help(trial->why, "to go there anyway, write: move UNITS to %s", name);
        return refuse(trial->why, "4.1", "there is no enemy at %s", name);
    }
    const bool legal = b14_check_move(&(struct trial){trial->position, trial->seat, &move, trial->why});
    if (trial->why)
        trial->why->slot = other_way_round(trial->why->slot);
    return legal;
}

void b14_apply_attack(const struct action *action)
{
    const struct order move = as_move(action->order);
    b14_apply_move(&(struct action){action->position, action->seat, &move, action->effects, NULL});
}

/* ---- The choices ---- */

/* Where the first name can go, since all must get there. */
static void offer_reach(struct offer *offer, int units_slot, int to_slot)
{
    const struct position *position = offer->position;
    const int32_t name = order_value(offer->order, units_slot, NONE);
    const unit_set movers = b14_movers(position);
    for (unit_set left = b14_named(position, name, movers) & movers; left;) {
        const int unit = slowest(position, take_column(position, &left));
        struct graph_ways ways;
        b14_explore(position, box_of(position, unit), b14_movement_points(position, unit), &ways);
        for (int i = 1; i < ways.count; i++) {
            const int box = ways.reached[i];
            if (!order_has(offer->order, to_slot, box) && !order_has(offer->order, MOVE_VIA, box))
                offer_value(offer, box);
        }
    }
}

void b14_offer_move(struct offer *offer)
{
    if (offer->slot == MOVE_UNITS)
        b14_offer_units(offer, b14_movers(offer->position));
    else
        offer_reach(offer, MOVE_UNITS, MOVE_TO);
}

void b14_offer_attack(struct offer *offer)
{
    if (offer->slot == ATTACK_UNITS)
        b14_offer_units(offer, b14_movers(offer->position));
    else if (offer->slot == MOVE_VIA)
        offer_reach(offer, ATTACK_UNITS, ATTACK_BOX);
    for (int box = 0; offer->slot == ATTACK_BOX && box < setup_of(offer->position)->box_count; box++) {
        if (b14_holds_enemy(offer->position, offer->seat, box))
            offer_value(offer, box);
    }
}

/* Each unit of a stack may reach a battle that has no room for them all. */
static void list_room(struct question *question, unit_set stack)
{
    const struct position *position = question->position;
    const struct value_list boxes = destinations_of(position, question->arena, first_unit(stack));
    EACH (box, boxes) {
        const int room = b14_room(position, active_seat(position), *box);
        if (room < count_units(stack) && b14_holds_enemy(position, active_seat(position), *box))
            question_add_line(question, "%s has room for only %d more", box_name(position, *box), room);
    }
}

void b14_list_moves(struct question *question)
{
    const struct position *position = question->position;
    const struct setup *setup = setup_of(position);
    for (unit_set left = b14_movers(position); left;) {
        const int first = first_unit(left);
        const int box = box_of(position, first);
        const unit_set alike = b14_in_box(position, left & setup->of_arm[setup->units[first].arm], box);
        const char *destinations = destination_names(position, question->arena, first);
        question_add_line(question, "%s at %s %s%s", b14_unit_names(position, question->arena, alike, NULL),
                          box_name(position, box), destinations ? "can reach " : "cannot move",
                          destinations ? destinations : "");
        list_room(question, alike);
        left &= ~alike;
    }
}
