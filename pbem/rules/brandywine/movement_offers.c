/* What is worth trying in each slot of the orders move and march. */
#include "movement_plan.h"

/* The units that an order sets going; none if it is refused wherever they are sent. */
static struct id_list movers(const struct offer *offer)
{
    struct id_list units = bw_selected(offer, MOVE_UNITS, bw_mover_check(offer->order), true);
    for (int i = 0; i < units.count; i++) {
        if (bw_waiting_ahead_of(offer->position, units.items[i], &units) != NONE)
            units.count = 0;
    }
    return units;
}

/* False if the order is to arrive, and a point of its way is too far off for any of the units. */
static bool is_within_reach(const struct offer *offer, const struct id_list *units, struct point point)
{
    const struct position *position = offer->position;
    const struct tables *tables = tables_of(position);
    const bool by_road = offer->order->verb == ORDER_MARCH;
    const int spread = (units->count - 1) * column_interval(position) / 2 + tables->depth +
                       (by_road ? tables->range.roadside : 0);
    if (order_value(offer->order, MOVE_HOW_FAR, GO_TOWARD) != GO_TO)
        return true;
    for (int i = 0; i < units->count; i++) {
        const int move = THIRDS * third_of(position, units->items[i]) * (by_road ? tables->road_factor : 1);
        if (plane_within(start_of(position, units->items[i]), point, move + spread))
            return true;
    }
    return false;
}

/* A search for any one place is left to the examples, whose ways are short and so are quickly tried. */
static void offer_named_places(struct offer *offer, const struct id_list *units)
{
    if (offer->one_will_do)
        return;
    EACH (place, setup_of(offer->position)->map.board->places) {
        if (!order_has(offer->order, offer->slot, plane_id(place->at)) &&
            is_within_reach(offer, units, place->at))
            offer_value(offer, plane_id(place->at));
    }
}

/* A short way ahead, where they stand, and then all round, for a block that must get clear of the enemy. */
static void offer_goals(struct offer *offer, const struct id_list *units)
{
    const struct position *position = offer->position;
    const struct point middle = bw_middle_of(position, units);
    const int facing = block_of(position, units->items[0])->facing;
    const int third = tables_of(position)->foot_third;
    const int distances[] = {third / 2, tables_of(position)->depth, 2 * third};
    offer_named_places(offer, units);
    for (int i = 0; i < COUNT_OF(distances); i++) {
        for (int turn = 0; turn < FULL_TURN; turn += RIGHT_ANGLE / 2) {
            const struct point goal =
                plane_shift(middle, facing + turn, (struct offset){.ahead = distances[i]});
            offer_point(offer, plane_id(plane_clamp(setup_of(position)->map.board, goal)));
        }
    }
    offer_point(offer, plane_id(middle));
}

/* Points of the straight way lengthen it least. */
static void offer_vias(struct offer *offer, const struct id_list *units, struct point goal)
{
    const struct id_list via = order_ids(offer->order, MOVE_VIA);
    if (via.count >= MAX_VIA)
        return;
    const struct point from =
        via.count ? plane_point(via.items[via.count - 1]) : bw_middle_of(offer->position, units);
    offer_named_places(offer, units);
    offer_point(offer, plane_id(plane_along(from, goal, plane_distance(from, goal) / 2)));
    offer_point(offer, plane_id(goal));
    offer_point(offer, plane_id(from));
}

static int bearing_of_enemy(const struct offer *offer, struct point from)
{
    const int enemy = bw_nearest_enemy(offer->position, offer->seat, from);
    return enemy == NONE ? 0 : plane_bearing(from, centre_of(offer->position, enemy));
}

static bool is_occupied(const struct position *position, struct point point)
{
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (is_on_map(position, unit) && plane_same(centre_of(position, unit), point))
            return true;
    }
    return false;
}

/* A column arrives where a line cannot, since only its head must, and its guns need not unlimber. */
static void offer_formations(struct offer *offer)
{
    if (!offer->to_make_legal)
        offer_all(offer);
    else if (offer->order->verb == ORDER_MOVE && order_value(offer->order, MOVE_HOW_FAR, GO_TO) == GO_TO)
        offer_value(offer, IN_COLUMN);
}

/* A line that is close to the enemy may have room only if it faces him. That is tried where a line is asked
 * for or is sent to where a block stands, and not at every place that is out of the question. */
static void offer_facings(struct offer *offer, const struct id_list *units, struct point goal)
{
    enum { DEGREES_APART = 30 };
    const bool in_line = order_value(offer->order, MOVE_FORMATION, IN_COLUMN) != IN_COLUMN;
    if (offer->to_make_legal && !in_line && !is_occupied(offer->position, goal))
        return;
    EACH_ID (unit, *units)
        bw_offer_bearing(offer, bearing_of_enemy(offer, start_of(offer->position, unit)));
    if (!offer->to_make_legal)
        bw_offer_directions(offer, block_of(offer->position, units->items[0])->facing, DEGREES_APART);
}

/* "toward" comes first, since it is seldom refused. */
void bw_offer_move(struct offer *offer)
{
    if (offer->slot == MOVE_UNITS) {
        bw_offer_units_that(offer, bw_mover_check(offer->order), true);
        return;
    }
    const struct id_list units = movers(offer);
    const struct point goal = plane_point(order_value(offer->order, MOVE_PLACE, 0));
    if (units.count == 0 || (offer->slot > MOVE_PLACE && !is_within_reach(offer, &units, goal)))
        return;
    switch (offer->slot) {
    case MOVE_HOW_FAR:
        offer_value(offer, GO_TOWARD);
        offer_value(offer, GO_TOWARDS);
        offer_value(offer, GO_TO);
        break;
    case MOVE_PLACE:
        offer_goals(offer, &units);
        break;
    case MOVE_VIA:
        offer_vias(offer, &units, goal);
        break;
    case MOVE_FORMATION:
        offer_formations(offer);
        break;
    default:
        offer_facings(offer, &units, goal);
        break;
    }
}

void bw_offer_approach(struct offer *offer)
{
    if (offer->slot == MOVE_UNITS) {
        bw_offer_units_that(offer, bw_may_act, true);
    } else if (offer->slot == APPROACH_BLOCK) {
        const struct id_list enemies = bw_blocks_on_map(offer->position, enemy_of(offer->seat));
        bw_offer_handles(offer, &enemies);
    } else {
        offer_all(offer);
    }
}

void bw_offer_shift(struct offer *offer)
{
    enum { DEGREES_APART = 15 };
    static const int yards[] = {100, 10, 1, 50, 200, 400, 600, 900, 1200};
    if (offer->slot == MOVE_UNITS) {
        bw_offer_units_that(offer, bw_may_act, true);
    } else if (offer->slot == SHIFT_DIRECTION) {
        const struct id_list units = movers(offer);
        bw_offer_directions(offer, bearing_of_enemy(offer, bw_middle_of(offer->position, &units)) + HALF_TURN,
                            DEGREES_APART);
    } else {
        for (int i = 0; i < COUNT_OF(yards); i++)
            offer_number(offer, yards[i]);
    }
}
