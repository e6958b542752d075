/* Where the picked units can go, whom they can attack, and the order that a tap there stands for. */
#include "gestures.h"

#include <limits.h>
#include <string.h>

#include "pbem/core/geometry/plane.h"
#include "pbem/core/orders/choices.h"
#include "pbem/core/play/plan.h"

enum { HALVINGS = 9 };

/* What is likeliest to be meant comes first. */
enum rank { RANK_ATTACK, RANK_HOSTILE, RANK_PLAIN, RANK_FILLED_IN };

static const struct scenario *scenario_of(const struct hand *hand)
{
    return hand->stage->game->position.scenario;
}

static bool goal_is_place(const struct hand *hand, const struct deed *deed)
{
    return deed->shape.goal->noun == plan_noun(scenario_of(hand)->rules, "a place");
}

/* A gesture gives the units and a goal, so the verb must need nothing else. */
static bool takes_a_gesture(const struct deed *deed)
{
    const struct shape *shape = &deed->shape;
    EACH (element, shape->pattern->elements) {
        if (element->slot != NONE && !(shape->optional & SLOT_BIT(element->slot)) &&
            element != shape->actor && element != shape->goal && element != shape->lead)
            return false;
    }
    return shape->goal && !deed->rare;
}

/* A verb such as "move {to|toward} PLACE" is one deed for each of those words. */
struct way {
    struct deed deed;
    bool arrives;
};

struct ways {
    struct way *items;
    int count;
    int capacity;
};

static struct ways ways_of(const struct hand *hand)
{
    const struct deeds deeds = deeds_of(hand);
    struct ways ways = {0};
    EACH (deed, deeds) {
        const struct element *lead = deed->shape.lead;
        const bool chooses = lead && lead->kind == ELEMENT_CHOICE;
        for (int i = 0; takes_a_gesture(deed) && i < (chooses ? lead->keys.count : 1); i++) {
            struct way *way = LIST_ADD(hand->arena, ways);
            *way = (struct way){*deed, !lead || !after_prefix(lead->keys.items[i], "toward")};
            if (chooses)
                order_add(&way->deed.order, lead->slot, i);
            if (!way->arrives)
                break;
        }
    }
    return ways;
}

struct goals goals_of(const struct hand *hand)
{
    const struct scenario *scenario = scenario_of(hand);
    const struct ways ways = ways_of(hand);
    struct goals goals = {0};
    EACH (way, ways) {
        const struct element *goal = way->deed.shape.goal;
        const bool is_place = goal_is_place(hand, &way->deed);
        if (!way->arrives || (is_place && scenario->board.kind == BOARD_PLANE))
            continue;
        const struct trial trial = trial_of(hand, &way->deed.order);
        const struct value_list values = choices_for(hand->arena, &trial, goal->slot);
        EACH (value, values)
            words_add(hand->arena, is_place ? &goals.places : &goals.pieces,
                      scenario_name(scenario, hand->arena, goal->noun, *value));
    }
    return goals;
}

/* ---- A tap ---- */

/* What is under the finger. */
struct spot {
    const char *place;   /* its name */
    struct words pieces; /* the one that was pointed at, and then the others in its place */
    bool has_enemy;
};

static bool stands_at(const struct piece *piece, struct point at)
{
    EACH (cell, piece->cells) {
        if (plane_same(*cell, at))
            return true;
    }
    return piece->on_board && plane_same(piece->at, at);
}

static struct spot spot_of(const struct hand *hand, struct target target)
{
    const struct view *view = stage_view(hand->stage, hand->seat);
    struct spot spot = {0};
    const bool is_plane = view->board->kind == BOARD_PLANE;
    /* On a plane, a tap on a piece means that, and not the ground under it. */
    if (is_plane && !piece_named(view, target.piece))
        spot.place = arena_format(hand->arena, "%d/%d", (int)target.at.x, (int)target.at.y);
    EACH (place, view->board->places)
        spot.place = !is_plane && !spot.place && plane_same(place->at, target.at) ? place->name : spot.place;
    for (int pointed = 1; pointed >= 0; pointed--) {
        EACH (piece, view->pieces) {
            if (same_text(piece->name, target.piece) != pointed || !(pointed || stands_at(piece, target.at)))
                continue;
            words_add(hand->arena, &spot.pieces, piece->name);
            spot.has_enemy |=
                piece->seat != NONE && !(scenario_side(scenario_of(hand), hand->seat) & VIEWER(piece->seat));
        }
    }
    return spot;
}

static enum rank rank_of(const struct hand *hand, const struct way *way, const struct spot *spot)
{
    if (!spot->has_enemy || !way->arrives)
        return RANK_PLAIN;
    if (head_tier(scenario_of(hand), way->deed.order.verb, "attack") != NONE)
        return RANK_ATTACK;
    return goal_is_place(hand, &way->deed) ? RANK_PLAIN : RANK_HOSTILE;
}

/* The values of the spot that this way's goal can take. */
static struct value_list goals_at(const struct hand *hand, const struct way *way, const struct spot *spot)
{
    const char *place = spot->place;
    const struct words names =
        goal_is_place(hand, &way->deed) ? (struct words){&place, place != NULL, 1} : spot->pieces;
    struct value_list values = {0};
    EACH (name, names) {
        const int32_t value = value_named(hand, way->deed.shape.goal->noun, *name);
        if (value != NONE)
            *LIST_ADD(hand->arena, values) = value;
    }
    return values;
}

static bool starts_alike(const struct hand *hand, int verb, int other)
{
    const char *head = pattern_of(scenario_of(hand), other)->elements.items[0].spellings.items[0];
    return head_tier(scenario_of(hand), verb, head) != NONE;
}

static void add_by_rank(struct arena *arena, struct aimed_orders *orders, struct aimed_order order)
{
    int at = (int)(LIST_ADD(arena, *orders) - orders->items);
    for (; at > 0 && orders->items[at - 1].rank > order.rank; at--)
        orders->items[at] = orders->items[at - 1];
    orders->items[at] = order;
}

static const struct game *after_order(const struct hand *hand, const struct order *order)
{
    struct game *game = game_copy(hand->arena, hand->stage->game);
    game_apply(game, hand->seat, order, SOURCE_FILE, &(struct effects){0});
    return game;
}

/* As where a move into an enemy's box is an attack. */
static void drop_repeats(struct aimed_orders *orders)
{
    int kept = 0;
    EACH (order, *orders) {
        bool is_new = true;
        for (int i = 0; i < kept; i++) {
            const struct position *other = orders->items[i].after;
            is_new = is_new && memcmp(other->state, order->after->state, other->scenario->state_size) != 0;
        }
        if (is_new)
            orders->items[kept++] = *order;
    }
    orders->count = kept;
}

/* Fills in what the order is illegal without, such as a facing, from this slot on. */
static bool make_legal(const struct hand *hand, const struct shape *shape, struct order *order, int first)
{
    const struct trial trial = trial_of(hand, order);
    if (order_is_legal(&trial))
        return true;
    const unsigned needed = shape->optional & verb_of(scenario_of(hand)->rules, order->verb)->may_need;
    for (int slot = first; needed >> (unsigned)slot; slot++) {
        if (!(needed & SLOT_BIT(slot)) || order_value(order, slot, NONE) != NONE)
            continue;
        const struct value_list values = choices_for(hand->arena, &trial, slot);
        struct order fuller = values.count ? order_with(*order, slot, values.items[0]) : *order;
        if (values.count && make_legal(hand, shape, &fuller, slot + 1)) {
            *order = fuller;
            return true;
        }
    }
    return false;
}

/* False unless it adds an order that needed nothing filled in. */
static bool add_aimed(const struct hand *hand, const struct way *way, const struct spot *spot,
                      struct aimed_orders *orders)
{
    const struct value_list goals = goals_at(hand, way, spot);
    EACH (goal, goals) {
        struct order order = order_with(way->deed.order, way->deed.shape.goal->slot, *goal);
        const struct trial trial = trial_of(hand, &order);
        if (!can_be_finished(&trial) || !make_legal(hand, &way->deed.shape, &order, 0))
            continue;
        const bool is_plain = order.count == way->deed.order.count + 1;
        add_by_rank(hand->arena, orders,
                    (struct aimed_order){order_print(hand->arena, scenario_of(hand), &order), way->arrives,
                                         (int)(is_plain ? rank_of(hand, way, spot) : RANK_FILLED_IN),
                                         &after_order(hand, &order)->position});
        return is_plain;
    }
    return false;
}

/* The likeliest verb gives the reason. Against an enemy, one that the units could use on another comes first,
 * so that guns are told of their range, and not that they cannot charge. */
static void explain(const struct hand *hand, const struct ways *ways, const struct spot *spot,
                    struct diagnostics *why_not)
{
    struct order likeliest;
    int best = INT_MAX;
    EACH (way, *ways) {
        const struct value_list goals = goals_at(hand, way, spot);
        const struct trial trial = trial_of(hand, &way->deed.order);
        const enum rank rank = rank_of(hand, way, spot);
        const int doubt = 2 * (rank == RANK_PLAIN) + (rank != RANK_PLAIN && !can_be_finished(&trial));
        if (way->arrives && goals.count && doubt * RANK_FILLED_IN + (int)rank < best) {
            best = doubt * RANK_FILLED_IN + (int)rank;
            likeliest = order_with(way->deed.order, way->deed.shape.goal->slot, goals.items[0]);
        }
    }
    struct refusal why = refusal_new(why_not->arena);
    if (best != INT_MAX && !game_check(hand->stage->game, hand->seat, &likeliest, &why))
        refusal_report(&why, &likeliest, why_not);
}

/* Of the verbs that start with one word, only the first that is legal is given. */
struct aimed_orders orders_aimed_at(const struct hand *hand, struct target target,
                                    struct diagnostics *why_not)
{
    const struct ways ways = ways_of(hand);
    const struct spot spot = spot_of(hand, target);
    struct aimed_orders orders = {0};
    struct value_list used = {0};
    bool any_arrives = false;
    EACH (way, ways) {
        bool is_new = true;
        EACH (verb, used)
            is_new = is_new && !starts_alike(hand, way->deed.order.verb, *verb);
        if (is_new && add_aimed(hand, way, &spot, &orders))
            *LIST_ADD(hand->arena, used) = way->deed.order.verb;
    }
    EACH (order, orders)
        any_arrives |= order->arrives;
    drop_repeats(&orders);
    if (!any_arrives)
        explain(hand, &ways, &spot, why_not);
    return orders;
}

/* ---- How far, on a plane ---- */

static bool middle_of(const struct view *view, const struct words *units, struct point *middle)
{
    struct point sum = {0, 0};
    EACH (name, *units) {
        const struct piece *piece = piece_named(view, *name);
        if (!piece || !piece->on_board)
            return false;
        sum = (struct point){sum.x + piece->at.x, sum.y + piece->at.y};
    }
    *middle = (struct point){sum.x / greater(units->count, 1), sum.y / greater(units->count, 1)};
    return units->count > 0;
}

static bool may_go(const struct hand *hand, const struct way *way, struct point to, struct order *order)
{
    *order = order_with(way->deed.order, way->deed.shape.goal->slot, plane_id(to));
    const struct trial trial = trial_of(hand, order);
    return order_is_legal(&trial);
}

/* As far as the board goes, on this bearing. */
static struct point edge_of(const struct board *board, struct point from, int bearing)
{
    int inside = 0;
    for (int step = PLANE_LIMIT; step > 0; step /= 2) {
        if (inside + step <= PLANE_LIMIT &&
            plane_on_board(board, plane_shift(from, bearing, (struct offset){.ahead = inside + step})))
            inside += step;
    }
    return plane_shift(from, bearing, (struct offset){.ahead = inside});
}

static bool end_of_going_toward(const struct hand *hand, const struct way *way, struct point edge,
                                struct point *end)
{
    struct order order;
    if (!may_go(hand, way, edge, &order))
        return false;
    return middle_of(game_view(hand->arena, after_order(hand, &order), hand->seat), &hand->units, end);
}

static struct point furthest_to_arrive(const struct hand *hand, const struct way *way, struct point near,
                                       struct point far)
{
    struct order order;
    for (int i = 0; i < HALVINGS; i++) {
        const struct point halfway = plane_along(near, far, plane_distance(near, far) / 2);
        *(may_go(hand, way, halfway, &order) ? &near : &far) = halfway;
    }
    return near;
}

/* The first verb that goes to a place is the move. Where it can go toward one, the rules find the point. */
bool furthest_point(const struct hand *hand, int bearing, struct point *point)
{
    const struct view *view = stage_view(hand->stage, hand->seat);
    const struct ways ways = ways_of(hand);
    const struct way *move = NULL;
    EACH (way, ways) {
        if (goal_is_place(hand, &way->deed) && (!move || move->deed.order.verb == way->deed.order.verb))
            move = way;
    }
    struct point from;
    if (view->board->kind != BOARD_PLANE || !move || !middle_of(view, &hand->units, &from))
        return false;
    const struct point edge = edge_of(view->board, from, bearing);
    if (!move->arrives)
        return end_of_going_toward(hand, move, edge, point);
    *point = furthest_to_arrive(hand, move, from, edge);
    return !plane_same(*point, from);
}
