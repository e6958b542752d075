/* The opening position, and the changes that each side may make to it before the first turn (3.3). */
#include "rules.h"

static bool has_blocks_on_map(const struct position *position, int seat)
{
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (stands_for(position, unit, seat))
            return true;
    }
    return false;
}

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
        edit(position)->owes[seat] = setup_of(position)->deployment && has_blocks_on_map(position, seat);
}

bool bw_put_party(const struct action *act, const struct party *party, bool may_touch)
{
    struct position *position = act->position;
    if (!bw_check_geography(act, PUT_PLACE, PUT_FACING))
        return false;
    const enum formation formation = (enum formation)order_value(act->order, PUT_FORMATION, IN_LINE);
    const struct rectangle middle = {
        .centre = plane_point(order_value(act->order, PUT_PLACE, 0)),
        .facing = order_value(act->order, PUT_FACING, block_of(position, party->units[0])->facing)};
    struct party blocks = {0};
    struct point spots[MAX_UNITS];
    for (int i = 0; i < party->count; i++) {
        spots[party->units[i]] = middle.centre;
        if (!is_general(position, party->units[i]))
            party_add(&blocks, party->units[i]);
    }
    bw_lay_out(position, &blocks, &middle, formation, spots);
    for (int i = 0; i < party->count; i++) {
        const struct rectangle pose = {.centre = spots[party->units[i]], .facing = middle.facing};
        bw_put(position, party->units[i], &pose, formation == IN_COLUMN);
    }
    for (int i = 0; i < party->count; i++) {
        const int unit = party->units[i];
        const struct rectangle shape = bw_shape_of(position, unit);
        const struct obstacle obstacle =
            bw_obstacle(position, unit, &shape, (struct leeway){may_touch, NULL});
        if (obstacle.kind != OBSTACLE_NONE)
            return bw_refuse_obstacle(position, unit, obstacle, act->why) || bw_blame(act, PUT_UNITS, unit);
    }
    return true;
}

bool bw_deploy(const struct action *act)
{
    const struct position *position = act->position;
    const int limit = setup_of(position)->deployment_limit;
    if (act->seat != BRITISH || limit == NONE) {
        refusal_help(act->why, "you may still swap blocks");
        return refuse(act->why, "2.4", "the scenario fixes where your blocks start");
    }
    struct party party;
    if (!bw_select(act, PUT_UNITS, bw_is_present, false, &party) || !bw_put_party(act, &party, false))
        return false;
    for (int i = 0; i < party.count; i++) {
        const struct block *block = block_of(position, party.units[i]);
        if (block->at.y <= limit || !bw_is_west_of_creek(setup_of(position), block->at)) {
            refusal_point(act->why, PUT_PLACE, NONE);
            refusal_note(act->why, "it would stand at %d/%d, and the second number must be above %d",
                         block->at.x, block->at.y, limit);
            return refuse(act->why, "3.3", "%s must set up west of the creek, and south of the limit",
                          name_of(position, party.units[i]));
        }
        emit(act->effects, TELL_POSTED, ONLY(act->seat),
             FACTS(party.units[i], plane_id(block->at), block->facing));
    }
    return true;
}

/* 1.4: the two records change owners, handles and all, so nobody else sees any change. */
bool bw_swap(const struct action *act)
{
    struct position *position = act->position;
    struct party first;
    struct party second;
    if (!bw_select(act, 0, bw_is_present, false, &first) || !bw_select(act, 1, bw_is_present, false, &second))
        return false;
    const int a = first.units[0];
    const int b = second.units[0];
    if (first.count > 1 || second.count > 1 || a == b || block_of(position, a)->known ||
        block_of(position, b)->known)
        return refuse(act->why, "1.4", "a swap takes two single blocks that the enemy has not identified");
    if (unit_of(position, a)->light != unit_of(position, b)->light)
        return refuse(act->why, "1.4", "light infantry can change places only with light infantry");
    const struct block record = *block_of(position, a);
    *edit_block(position, a) = *block_of(position, b);
    *edit_block(position, b) = record;
    emit(act->effects, TELL_SWAP, ONLY(act->seat), FACTS(a, b));
    return true;
}

/* The handles are dealt afresh, or they would show where each block stood in the scenario. */
void bw_close_deployment(const struct action *act)
{
    for (int unit = 0; unit < unit_count(act->position); unit++) {
        if (seat_of(act->position, unit) == act->seat)
            edit_block(act->position, unit)->handle = NONE;
    }
    bw_give_handles(act->position);
    emit(act->effects, TELL_DEPLOYED, EVERYONE, FACTS(act->seat));
}
