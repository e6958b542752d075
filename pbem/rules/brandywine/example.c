/* A form's example names a place or a square, where the bot counts in yards and degrees. */
#include "rules.h"

enum { SQUARES_TO_A_NAME = 2 };

/* The order with another place, and with no facing. */
static bool try_place(const struct position *position, int seat, struct order *order, struct point place)
{
    const bool deploys = order->verb == ORDER_DEPLOY;
    struct order plain;
    order_start(&plain, order->verb);
    for (const struct term *term = order->terms; term < order->terms + order->count; term++) {
        if (term->slot == (deploys ? PUT_PLACE : MOVE_PLACE))
            order_add(&plain, term->slot, plane_id(place));
        else if (term->slot != (deploys ? PUT_FACING : MOVE_FACING))
            order_add(&plain, term->slot, term->value);
    }
    if (!order_is_legal(&(struct trial){position, seat, &plain, NULL}))
        return false;
    *order = plain;
    return true;
}

static bool try_nearest_name(const struct position *position, int seat, struct order *order,
                             struct point goal)
{
    const struct board *board = setup_of(position)->map.board;
    const struct point *nearest = NULL;
    EACH (place, board->places) {
        if (plane_within(goal, place->at,
                         nearest ? plane_distance(goal, *nearest) : SQUARES_TO_A_NAME * board->grid))
            nearest = &place->at;
    }
    return nearest && try_place(position, seat, order, *nearest);
}

void bw_round_off(const struct position *position, int seat, struct order *order)
{
    static const struct point around[] = {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    if (order->verb != ORDER_MOVE && order->verb != ORDER_MARCH && order->verb != ORDER_DEPLOY)
        return;
    const struct board *board = setup_of(position)->map.board;
    const struct point goal =
        plane_point(order_value(order, order->verb == ORDER_DEPLOY ? PUT_PLACE : MOVE_PLACE, 0));
    bool found = try_nearest_name(position, seat, order, goal);
    for (int i = 0; !found && i < COUNT_OF(around); i++) {
        const struct point near = {goal.x + around[i].x * board->grid, goal.y + around[i].y * board->grid};
        found = try_place(position, seat, order, plane_middle_of_square(board, plane_clamp(board, near)));
    }
}
