/* Lines and columns: where each block stands in one, and the orders form and face. */
#include "rules.h"

/* 1.5: blocks keep their order from left to right, and the foremost make the front rank. */
void bw_lay_out(const struct position *position, struct id_list *units, const struct rectangle *middle,
                enum formation formation, struct point *spots)
{
    const struct tables *tables = tables_of(position);
    int rearward[MAX_UNITS];
    int rightward[MAX_UNITS];
    for (int i = 0; i < units->count; i++) {
        const int unit = units->items[i];
        const struct offset offset = plane_offset(middle->centre, middle->facing, centre_of(position, unit));
        rearward[unit] = -offset.ahead;
        rightward[unit] = offset.right;
    }
    const int ranks = formation == IN_TWO_LINES ? 2 : 1;
    const int files = formation == IN_COLUMN ? 1 : (units->count + ranks - 1) / ranks;
    const int rank_depth = formation == IN_COLUMN ? tables->width + INTERVAL : tables->depth + SNUG;
    bw_sort(position, units->items, units->count, rearward);
    for (int first = 0; first < units->count; first += files) {
        const int count = lesser(files, units->count - first);
        bw_sort(position, &units->items[first], count, rightward);
        for (int file = 0; file < count; file++) {
            const struct offset offset = {.right = (2 * file - files + 1) * (tables->width + INTERVAL) / 2,
                                          .ahead = -first / files * rank_depth};
            spots[units->items[first + file]] = plane_shift(middle->centre, middle->facing, offset);
        }
    }
}

/* A block that is hemmed in may have room to turn within a few degrees only. */
void bw_offer_form(struct offer *offer)
{
    enum { DEGREES_APART = 10 };
    if (offer->slot == TURN_UNITS) {
        bw_offer_units_that(offer, bw_may_act, true);
    } else if (offer->order->verb == ORDER_FORM && offer->slot == FORM_FORMATION) {
        offer_all(offer);
    } else {
        const struct id_list units = bw_selected(offer, TURN_UNITS, bw_may_act, true);
        if (units.count)
            bw_offer_directions(offer, block_of(offer->position, units.items[0])->facing, DEGREES_APART);
    }
}

/* All turn before any is checked, since each may need the room that its neighbour leaves. */
bool bw_attempt_form(const struct action *action)
{
    struct position *position = action->position;
    const struct state before = *state_of(position);
    const bool forms = action->order->verb == ORDER_FORM;
    const int facing_slot = forms ? FORM_FACING : FACE_FACING;
    struct id_list units;
    if (!bw_check_geography(action, NONE, facing_slot) ||
        !bw_select(action, TURN_UNITS, bw_may_act, true, &units))
        return false;
    for (int i = 0; i < units.count; i++) {
        struct block *block = edit_block(position, units.items[i]);
        block->facing = order_value(action->order, facing_slot, block->facing);
        if (forms && !is_general(position, units.items[i]))
            block->column = order_value(action->order, FORM_FORMATION, FORM_LINE) == FORM_COLUMN;
        block->acted = true;
    }
    for (int i = 0; i < units.count; i++) {
        const int unit = units.items[i];
        const struct rectangle shape = bw_shape_of(position, unit);
        const struct obstacle obstacle = bw_obstacle(position, unit, &shape, (struct leeway){0});
        if (obstacle.kind == OBSTACLE_NONE || is_general(position, unit))
            continue;
        bw_refuse_obstacle(position, unit, obstacle, action->why);
        if (obstacle.kind == OBSTACLE_ENEMY)
            refusal_help(action->why,
                         "a block cannot turn or form while it touches an enemy; move it away first");
        return bw_blame(action, TURN_UNITS, unit);
    }
    bw_finish_move(action, &before);
    return true;
}
