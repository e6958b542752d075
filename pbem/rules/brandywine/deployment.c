/* The opening position, and the changes that each side may make to it before the first turn (3.3). */
#include "rules.h"

void bw_start(struct position *position)
{
    for (int unit = 0; unit < unit_count(position); unit++) {
        const struct unit *facts = unit_of(position, unit);
        *edit_block(position, unit) = (struct block){
            .presence = facts->arrival == NONE ? ON_MAP : WAITING,
            .at = facts->start,
            .facing = facts->facing,
            .handle = NONE,
            .known = facts->kind == GENERAL,
        };
    }
    bw_give_handles(position);
    bw_begin_turn(position, 1);
    bw_enter_phase(position, PHASE_DEPLOYMENT);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        edit(position)->owes[seat] =
            setup_of(position)->deployment && bw_blocks_on_map(position, seat).count > 0;
}

bool bw_put_units(const struct action *action, const struct id_list *units, bool may_touch)
{
    struct position *position = action->position;
    if (!bw_check_geography(action, PUT_PLACE, PUT_FACING))
        return false;
    const enum formation formation = (enum formation)order_value(action->order, PUT_FORMATION, IN_LINE);
    const struct rectangle middle = {
        .centre = plane_point(order_value(action->order, PUT_PLACE, 0)),
        .facing = order_value(action->order, PUT_FACING, block_of(position, units->items[0])->facing)};
    struct id_list blocks = {0};
    struct point spots[MAX_UNITS];
    for (int i = 0; i < units->count; i++) {
        spots[units->items[i]] = middle.centre;
        if (!is_general(position, units->items[i]))
            id_list_add(&blocks, units->items[i]);
    }
    bw_lay_out(position, &blocks, &middle, formation, spots);
    for (int i = 0; i < units->count; i++) {
        const struct rectangle pose = {.centre = spots[units->items[i]], .facing = middle.facing};
        bw_put(position, units->items[i], &pose, formation == IN_COLUMN);
    }
    for (int i = 0; i < units->count; i++) {
        const int unit = units->items[i];
        const struct rectangle shape = bw_shape_of(position, unit);
        const struct obstacle obstacle =
            bw_obstacle(position, unit, &shape, (struct leeway){may_touch, NULL});
        if (obstacle.kind != OBSTACLE_NONE)
            return bw_refuse_obstacle(position, unit, obstacle, action->why) ||
                   bw_blame(action, PUT_UNITS, unit);
    }
    return true;
}

static bool may_deploy(const struct position *position, int seat)
{
    return seat == BRITISH && setup_of(position)->deployment_limit != NONE;
}

static bool may_deploy_in_column(const struct position *position)
{
    return played_with(position, REFORM_AS_MEANT);
}

static bool is_in_set_up_area(const struct setup *setup, struct point point)
{
    return point.y > setup->deployment_limit && bw_is_west_of_creek(setup, point);
}

/* Where the units stand, and then points spread evenly over the area. */
static void offer_set_up_places(struct offer *offer, const struct id_list *units)
{
    enum { PARTS = 12 };
    const struct setup *setup = setup_of(offer->position);
    const struct board *board = setup->map.board;
    EACH (place, board->places) {
        if (is_in_set_up_area(setup, place->at))
            offer_value(offer, plane_id(place->at));
    }
    offer_point(offer, plane_id(bw_middle_of(offer->position, units)));
    for (int row = 1; row < PARTS; row++) {
        for (int column = 1; column < PARTS; column++) {
            const struct point point = {board->size.x * column / PARTS,
                                        setup->deployment_limit +
                                            (board->size.y - setup->deployment_limit) * row / PARTS};
            if (is_in_set_up_area(setup, point))
                offer_point(offer, plane_id(point));
        }
    }
}

void bw_offer_deploy(struct offer *offer)
{
    if (!may_deploy(offer->position, offer->seat))
        return;
    const struct id_list units = bw_selected(offer, PUT_UNITS, bw_is_present, false);
    if (offer->slot == PUT_UNITS)
        bw_offer_units_that(offer, bw_is_present, false);
    else if (offer->slot == PUT_FORMATION)
        offer_all(offer);
    else if (units.count && offer->slot == PUT_PLACE)
        offer_set_up_places(offer, &units);
    else if (units.count)
        bw_offer_directions(offer, block_of(offer->position, units.items[0])->facing, HALF_TURN);
}

bool bw_attempt_deploy(const struct action *action)
{
    const struct position *position = action->position;
    const int limit = setup_of(position)->deployment_limit;
    if (!may_deploy(position, action->seat)) {
        refusal_help(action->why, "you may still swap blocks");
        return refuse(action->why, "2.4", "the scenario fixes where your blocks start");
    }
    if (order_has(action->order, PUT_FORMATION, IN_COLUMN) && !may_deploy_in_column(position))
        return refuse_value(action->why, PUT_FORMATION, IN_COLUMN, "3.3",
                            "under this game's revision of the rules, blocks set up in line");
    struct id_list units;
    if (!bw_select(action, PUT_UNITS, bw_is_present, false, &units) || !bw_put_units(action, &units, false))
        return false;
    for (int i = 0; i < units.count; i++) {
        const struct block *block = block_of(position, units.items[i]);
        if (!is_in_set_up_area(setup_of(position), block->at)) {
            refusal_point(action->why, PUT_PLACE, NONE);
            refusal_note(action->why, "it would stand at %d/%d, and the second number must be above %d",
                         block->at.x, block->at.y, limit);
            return refuse(action->why, "3.3", "%s must set up west of the creek, and south of the limit",
                          name_of(position, units.items[i]));
        }
        emit(action->effects, TELL_POSTED, ONLY(action->seat),
             FACTS(units.items[i], plane_id(block->at), block->facing));
    }
    return true;
}

static bool is_hidden_on_map(const struct position *position, int unit, struct refusal *why)
{
    return bw_is_present(position, unit, why) && !block_of(position, unit)->known;
}

void bw_offer_swap(struct offer *offer)
{
    if (offer->slot == 0 || bw_selected(offer, 0, bw_is_present, false).count == 1)
        bw_offer_units_that(offer, is_hidden_on_map, false);
}

/* 1.4: the two records change owners, handles and all, so nobody else sees any change. */
bool bw_attempt_swap(const struct action *action)
{
    struct position *position = action->position;
    struct id_list first;
    struct id_list second;
    if (!bw_select(action, 0, bw_is_present, false, &first) ||
        !bw_select(action, 1, bw_is_present, false, &second))
        return false;
    const int a = first.items[0];
    const int b = second.items[0];
    if (first.count > 1 || second.count > 1 || a == b || block_of(position, a)->known ||
        block_of(position, b)->known)
        return refuse(action->why, "1.4", "a swap takes two single blocks that the enemy has not identified");
    if (unit_of(position, a)->light != unit_of(position, b)->light)
        return refuse(action->why, "1.4", "light infantry can change places only with light infantry");
    const struct block record = *block_of(position, a);
    *edit_block(position, a) = *block_of(position, b);
    *edit_block(position, b) = record;
    emit(action->effects, TELL_SWAP, ONLY(action->seat), FACTS(a, b));
    return true;
}

void bw_ask_deployment(struct question *question)
{
    const struct setup *setup = setup_of(question->position);
    question->prompt = "The enemy can read the scenario's set-up. Before the game you may swap blocks, "
                       "unseen, so that he cannot be sure which is which.";
    const bool opens = question->seat == BRITISH && setup->first_command != NONE &&
                       setup->commands[setup->first_command].seat == BRITISH;
    question_add_line(question, "done   (to keep the set-up%s)",
                      opens ? "; orders for the first move may follow it" : "");
    if (may_deploy(question->position, question->seat))
        question_add_line(
            question, "deploy any of your blocks afresh, west of the creek and south of %d yards (row %d)",
            setup->deployment_limit, 1 + setup->deployment_limit / setup->map.board->grid);
}

bool bw_routine_deployment(const struct routine *routine, struct order *order)
{
    order_start(order, VERB_DONE);
    return standing_choice(routine->standing, TOPIC_DEPLOYMENT, NONE) == DEPLOY_AS_GIVEN;
}

/* The handles are dealt afresh, or they would show where each block stood in the scenario. */
void bw_close_deployment(const struct action *action)
{
    bw_close_decision(action);
    for (int unit = 0; unit < unit_count(action->position); unit++) {
        if (seat_of(action->position, unit) == action->seat)
            edit_block(action->position, unit)->handle = NONE;
    }
    bw_give_handles(action->position);
    emit(action->effects, TELL_DEPLOYED, EVERYONE, FACTS(action->seat));
}

void bw_step_deployment(struct position *position, struct effects *effects)
{
    (void)effects;
    bw_begin_turn(position, 1);
}
