/* Bombardment, and the fire of light infantry. All of a side's shots are declared before any is rolled. */
#include "chances.h"

/* 5.5 */
bool bw_may_bombard(const struct position *position, int unit, struct refusal *why)
{
    const char *name = name_of(position, unit);
    if (!is_battery(position, unit))
        return refuse(why, "5.5", "%s is not artillery", name);
    if (!bw_may_act(position, unit, why))
        return false;
    if (block_of(position, unit)->spent)
        return refuse(why, "5.5", "%s is spent, and cannot bombard", name);
    if (block_of(position, unit)->column) {
        refusal_help(why, "to fire next turn: form %s in line", name);
        return refuse(why, "5.5", "%s is limbered", name);
    }
    return !bw_in_contact(position, unit) || refuse(why, "5.5", "%s is in contact with the enemy", name);
}

/* 6.3, 6.5 */
static bool may_skirmish(const struct position *position, int unit, struct refusal *why)
{
    const char *name = name_of(position, unit);
    if (!unit_of(position, unit)->light)
        return refuse(why, "6.3", "%s is not light infantry", name);
    if (!bw_is_present(position, unit, why))
        return false;
    if (block_of(position, unit)->silent || block_of(position, unit)->target != NONE)
        return refuse(why, "6.3", "%s has already fired or retreated in this phase", name);
    return !bw_in_contact(position, unit) || refuse(why, "6.3", "%s is in contact with the enemy", name);
}

/* What stands between a battery and its target: terrain, or a block of either side. NULL for nothing. */
static const char *screen_between(const struct position *position, int unit, int target)
{
    const struct rectangle eye = {.centre = centre_of(position, unit)};
    for (int other = 0; other < unit_count(position); other++) {
        if (other == unit || other == target || !stands_for(position, other, seat_of(position, other)))
            continue;
        const struct rectangle shape = bw_shape_of(position, other);
        if (plane_sweep(&eye, centre_of(position, target), &shape) != NONE)
            return seat_of(position, other) == seat_of(position, unit) ? name_of(position, other)
                                                                       : bw_handle_name(position, other);
    }
    return bw_screen_between(setup_of(position), eye.centre, centre_of(position, target));
}

static bool can_hit(const struct position *position, int unit, int target, struct refusal *why)
{
    const bool guns = is_battery(position, unit);
    const char *rule = guns ? "5.5" : "6.3";
    const int range = guns ? tables_of(position)->range.artillery : tables_of(position)->range.light_fire;
    const struct point from = centre_of(position, unit);
    if (!plane_within(from, centre_of(position, target), range)) {
        if (!why)
            return false;
        refusal_note(why, "it is %d yards away, and the range is %d",
                     plane_distance(from, centre_of(position, target)), range);
        return refuse(why, rule, "%s is out of range of %s", bw_handle_name(position, target),
                      name_of(position, unit));
    }
    if (bw_in_contact(position, target))
        return refuse(why, rule, "%s is in contact with a block of yours", bw_handle_name(position, target));
    const char *screen = guns ? screen_between(position, unit, target) : NULL;
    if (!screen)
        return true;
    refusal_note(why, "in the way: %s", screen);
    return refuse(why, rule, "%s cannot see %s", name_of(position, unit), bw_handle_name(position, target));
}

int bw_targets(const struct position *position, int unit, struct id_list *enemies)
{
    enemies->count = 0;
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        if (stands_for(position, enemy, enemy_of(seat_of(position, unit))) &&
            can_hit(position, unit, enemy, NULL))
            id_list_add(enemies, enemy);
    }
    bw_sort(position, enemies->items, enemies->count, NULL);
    return enemies->count;
}

static unit_check *firer_check(const struct order *order)
{
    return order->verb == ORDER_BOMBARD ? bw_may_bombard : may_skirmish;
}

void bw_offer_fire(struct offer *offer)
{
    if (offer->slot == ACTION_UNITS) {
        bw_offer_units_that(offer, firer_check(offer->order), false);
        return;
    }
    EACH_ID (unit, bw_units_that(offer->position, offer->seat, firer_check(offer->order))) {
        struct id_list enemies;
        bw_targets(offer->position, unit, &enemies);
        bw_offer_handles(offer, &enemies);
    }
}

bool bw_attempt_fire(const struct action *action)
{
    struct position *position = action->position;
    const bool guns = action->order->verb == ORDER_BOMBARD;
    const int32_t handle = order_value(action->order, ACTION_TARGET, NONE);
    const int target = bw_select_enemy(action, ACTION_TARGET, handle);
    struct id_list units;
    if (target == NONE || !bw_select(action, ACTION_UNITS, firer_check(action->order), false, &units))
        return false;
    bool any = false;
    for (int i = 0; i < units.count; i++) {
        const int unit = units.items[i];
        if (can_hit(position, unit, target, NULL)) {
            any = true;
            edit_block(position, unit)->target = handle;
            edit_block(position, unit)->acted |= guns;
            bw_reveal(position, unit, action->effects);
            emit(action->effects, TELL_TAKES_AIM, EVERYONE,
                 FACTS(unit, handle, bw_if_known(position, target)));
        } else if (order_has(action->order, ACTION_UNITS, unit) || (!any && i == units.count - 1)) {
            return can_hit(position, unit, target, action->why) || bw_blame(action, ACTION_UNITS, unit);
        }
    }
    return true;
}

void bw_begin_skirmish(struct position *position)
{
    bw_enter_phase(position, PHASE_SKIRMISH);
    for (int unit = 0; unit < unit_count(position); unit++) {
        struct id_list enemies;
        if (may_skirmish(position, unit, NULL) && bw_targets(position, unit, &enemies))
            edit(position)->owes[seat_of(position, unit)] = true;
    }
}

void bw_ask_skirmish(struct question *question)
{
    const struct position *position = question->position;
    question->prompt = "Your light infantry may fire. Infantry and cavalry that stand will fire back.";
    for (int unit = 0; unit < unit_count(position); unit++) {
        struct id_list enemies;
        if (seat_of(position, unit) == question->seat && may_skirmish(position, unit, NULL) &&
            bw_targets(position, unit, &enemies))
            question_add_line(question, "%s can fire at %s", name_of(position, unit),
                              bw_handle_names(position, question->arena, &enemies));
    }
}

/* Leaves out the targets whose reply is as likely to destroy the block as its fire is to destroy them.
 * Revision 1 fires whatever the risk. Returns how many are left. */
static int keep_sound_targets(const struct position *position, int unit, struct id_list *enemies)
{
    if (!played_with(position, REFORM_AS_MEANT))
        return enemies->count;
    struct id_list sound = {0};
    EACH_ID (enemy, *enemies) {
        const struct stakes stakes = bw_stakes_of_shot(position, unit, enemy);
        if (stakes.risk == 0 || stakes.gain > stakes.risk)
            id_list_add(&sound, enemy);
    }
    *enemies = sound;
    return sound.count;
}

bool bw_routine_skirmish(const struct routine *routine, struct order *order)
{
    const struct position *position = routine->position;
    const int seat = routine->seat;
    order_start(order, VERB_DONE);
    for (int unit = 0; unit < unit_count(position); unit++) {
        struct id_list enemies;
        if (seat_of(position, unit) != seat || !may_skirmish(position, unit, NULL) ||
            !bw_targets(position, unit, &enemies))
            continue;
        const int choice = bw_standing_choice(position, routine->standing, TOPIC_LIGHT_FIRE, unit);
        if (choice == LIGHT_ASK)
            return false;
        if (choice == LIGHT_FIRE && order->verb == VERB_DONE && keep_sound_targets(position, unit, &enemies))
            bw_write_action(order, ORDER_FIRE,
                            block_of(position, bw_weakest(position, unit, &enemies, ROLL_LIGHT_FIRE))->handle,
                            unit);
    }
    return true;
}

/* 6.4 */
static void skirmish(struct position *position, int unit, int target, struct effects *effects)
{
    const struct point ours = centre_of(position, unit);
    const struct point theirs = centre_of(position, target);
    const bool light = unit_of(position, target)->light;
    const bool at_once = light && !block_of(position, target)->silent;
    bw_reveal(position, target, effects);
    edit_block(position, unit)->silent = true;
    const int hits = bw_throw(position, unit, target, ROLL_LIGHT_FIRE, effects);
    int reply = 0;
    if (at_once) {
        edit_block(position, target)->silent = true;
        edit_block(position, target)->target = NONE;
        reply = bw_throw(position, target, unit, ROLL_LIGHT_FIRE, effects);
    }
    bw_take_hits(position, target, hits, ours, effects);
    const bool stands = is_on_map(position, target) && plane_same(centre_of(position, target), theirs);
    if (stands && !light && !is_battery(position, target))
        reply = bw_throw(position, target, unit, ROLL_RETURN_FIRE, effects);
    bw_take_hits(position, unit, reply, theirs, effects);
}

static void shoot(struct position *position, int unit, struct effects *effects)
{
    struct block *block = edit_block(position, unit);
    const int target = bw_unit_at_handle(position, block->target);
    if (!is_on_map(position, target) || (!is_battery(position, unit) && block->silent) ||
        !can_hit(position, unit, target, NULL)) {
        emit(effects, TELL_FIRE_CEASES, EVERYONE, FACTS(unit, block->target, bw_if_known(position, target)));
        block->target = NONE;
        return;
    }
    if (!may_roll(effects))
        return;
    /* 5.2: each shot is a combat of its own. */
    block->target = NONE;
    block->blooded = edit_block(position, target)->blooded = false;
    if (is_battery(position, unit))
        bw_take_hits(position, target, bw_throw(position, unit, target, ROLL_BOMBARDMENT, effects), block->at,
                     effects);
    else
        skirmish(position, unit, target, effects);
}

void bw_step_fire(struct position *position, struct effects *effects)
{
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (block_of(position, unit)->target != NONE) {
            shoot(position, unit, effects);
            return;
        }
    }
    if (state_of(position)->phase == PHASE_BOMBARDMENT)
        bw_enter_phase(position, PHASE_DRAW);
    else
        bw_end_turn(position, effects);
}
