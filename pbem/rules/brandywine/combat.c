/* 5.1: each knot of blocks in contact is one combat, fought round after round until the contact ends. */
#include "chances.h"

#include "pbem/core/orders/choices.h"

static bool is_fighting(const struct position *position, int unit, struct refusal *why)
{
    return (block_of(position, unit)->engaged && bw_in_contact(position, unit)) ||
           refuse(why, "5.1", "%s is not in this combat", name_of(position, unit));
}

static int list_fighters(const struct position *position, struct id_list *fighters)
{
    fighters->count = 0;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (is_fighting(position, unit, NULL))
            id_list_add(fighters, unit);
    }
    bw_sort(position, fighters->items, fighters->count, NULL);
    return fighters->count;
}

static void engage(struct position *position, int unit)
{
    struct id_list enemies;
    edit_block(position, unit)->engaged = true;
    bw_contacts(position, unit, &enemies);
    for (int i = 0; i < enemies.count; i++) {
        if (!block_of(position, enemies.items[i])->engaged)
            engage(position, enemies.items[i]);
    }
}

/* What a block gives way from: the middle of the enemies that it touches. */
static struct point pressure_on(const struct position *position, int unit)
{
    struct id_list enemies;
    return bw_contacts(position, unit, &enemies) ? bw_middle_of(position, &enemies)
                                                 : centre_of(position, unit);
}

static bool may_fall_back(const struct position *position, int unit, struct refusal *why)
{
    if (!is_fighting(position, unit, why))
        return false;
    if (state_of(position)->round == 0)
        return refuse(why, "5.1", "nobody falls back before the first round");
    return bw_can_retreat(position, unit, pressure_on(position, unit)) ||
           refuse(why, "5.3", "%s has nowhere to retreat to", name_of(position, unit));
}

/* A side has something to decide if it may fall back, or one of its blocks touches several enemies. */
static void open_round(struct position *position)
{
    struct id_list fighters;
    struct id_list enemies;
    list_fighters(position, &fighters);
    for (int i = 0; i < fighters.count; i++) {
        const int unit = fighters.items[i];
        edit(position)->owes[seat_of(position, unit)] |=
            bw_contacts(position, unit, &enemies) > 1 || may_fall_back(position, unit, NULL);
    }
}

void bw_begin_combat_phase(struct position *position)
{
    bw_enter_phase(position, PHASE_NEXT_COMBAT);
    for (int command = 0; command < setup_of(position)->command_count; command++)
        edit(position)->in_cup[command] = false;
    for (int unit = 0; unit < unit_count(position); unit++)
        edit_block(position, unit)->silent = false;
}

void bw_step_next_combat(struct position *position, struct effects *effects)
{
    (void)effects;
    struct id_list touching = {0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) == BRITISH && bw_in_contact(position, unit))
            id_list_add(&touching, unit);
    }
    if (touching.count == 0) {
        bw_begin_skirmish(position);
        return;
    }
    bw_sort(position, touching.items, touching.count, NULL);
    bw_enter_phase(position, PHASE_ROUND);
    engage(position, touching.items[0]);
    open_round(position);
}

void bw_offer_fall_back(struct offer *offer)
{
    bw_offer_units_that(offer, may_fall_back, false);
}

bool bw_attempt_fall_back(const struct action *action)
{
    struct id_list units;
    if (!bw_select(action, 0, may_fall_back, false, &units))
        return false;
    for (int i = 0; i < units.count; i++) {
        const int unit = units.items[i];
        if (!may_fall_back(action->position, unit, action->why))
            return bw_blame(action, 0, unit);
        bw_reveal(action->position, unit, action->effects);
        bw_retreat(action->position, unit, pressure_on(action->position, unit), true, action->effects);
    }
    return true;
}

void bw_offer_aim(struct offer *offer)
{
    if (offer->slot == ACTION_UNITS) {
        bw_offer_units_that(offer, is_fighting, false);
        return;
    }
    EACH_ID (enemy, bw_blocks_on_map(offer->position, enemy_of(offer->seat))) {
        if (bw_in_contact(offer->position, enemy))
            offer_value(offer, block_of(offer->position, enemy)->handle);
    }
}

/* 5.3 */
bool bw_attempt_aim(const struct action *action)
{
    const int32_t handle = order_value(action->order, ACTION_TARGET, NONE);
    const int target = bw_select_enemy(action, ACTION_TARGET, handle);
    struct id_list units;
    if (target == NONE || !bw_select(action, ACTION_UNITS, is_fighting, false, &units))
        return false;
    for (int i = 0; i < units.count; i++) {
        const int unit = units.items[i];
        if (!bw_touch(action->position, unit, target))
            return refuse(action->why, "5.3", "%s does not touch %s", name_of(action->position, unit),
                          bw_handle_name(action->position, target)) ||
                   bw_blame(action, ACTION_UNITS, unit);
        edit_block(action->position, unit)->aim = handle;
    }
    return true;
}

void bw_ask_combat(struct question *question)
{
    const struct position *position = question->position;
    question->prompt =
        arena_format(question->arena,
                     "Round %d of a combat comes next. A block that you give no order fights on, against the "
                     "weakest enemy that it touches.",
                     state_of(position)->round + 1);
    EACH_ID (unit, bw_units_that(position, question->seat, is_fighting)) {
        question_list(question, order_with(order_of(ORDER_FALL_BACK), 0, unit), NULL);
        const struct value_list handles =
            question_choices(question, order_with(order_of(ORDER_AIM), ACTION_UNITS, unit), ACTION_TARGET);
        for (int i = 0; i < handles.count && handles.count > 1; i++) {
            const int enemy = bw_unit_at_handle(position, handles.items[i]);
            question_add_line(question, "aim at %s with %s   (hits on %d or more)",
                              bw_handle_name(position, enemy), name_of(position, unit),
                              bw_needs(position, unit, enemy, ROLL_COMBAT));
        }
    }
}

static bool faces_a_fresh_enemy(const struct position *position, const struct id_list *enemies)
{
    for (int i = 0; i < enemies->count; i++) {
        if (!block_of(position, enemies->items[i])->spent)
            return true;
    }
    return false;
}

/* A spent block also gives way at even odds, since it can rally and fight better. */
static bool is_outmatched(const struct position *position, int unit)
{
    const struct stakes stakes = bw_stakes_of_round(position, unit);
    return stakes.risk > stakes.gain ||
           (stakes.risk == stakes.gain && stakes.risk > 0 && block_of(position, unit)->spent);
}

static bool chooses_to_fall_back(const struct position *position, int unit, int choice,
                                 const struct id_list *enemies)
{
    if (choice == FALL_WHEN_OUTMATCHED)
        return is_outmatched(position, unit);
    if (choice == FALL_WHEN_SPENT)
        return block_of(position, unit)->spent && faces_a_fresh_enemy(position, enemies);
    return choice == FALL_ALWAYS;
}

/* A block with no aim throws at the weakest, so that needs no order. */
bool bw_routine_combat(const struct routine *routine, struct order *order)
{
    const struct position *position = routine->position;
    const int seat = routine->seat;
    order_start(order, VERB_DONE);
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) != seat || !is_fighting(position, unit, NULL))
            continue;
        struct id_list enemies;
        if (bw_contacts(position, unit, &enemies) > 1 &&
            standing_choice(routine->standing, TOPIC_TARGETS, NONE) == TARGET_ASK)
            return false;
        if (!may_fall_back(position, unit, NULL))
            continue;
        const int choice = bw_standing_choice(position, routine->standing, TOPIC_FALL_BACK, unit);
        if (choice == FALL_ASK)
            return false;
        if (order->verb == VERB_DONE && chooses_to_fall_back(position, unit, choice, &enemies)) {
            order_start(order, ORDER_FALL_BACK);
            order_add(order, 0, unit);
        }
    }
    return true;
}

/* If one side has left the field, the other has nothing to decide. */
void bw_close_combat(const struct action *action)
{
    struct id_list fighters;
    bw_close_decision(action);
    if (list_fighters(action->position, &fighters) == 0)
        edit(action->position)->owes[enemy_of(action->seat)] = false;
}

static int target_of(const struct position *position, int unit)
{
    struct id_list enemies;
    bw_contacts(position, unit, &enemies);
    for (int i = 0; i < enemies.count; i++) {
        if (block_of(position, enemies.items[i])->handle == block_of(position, unit)->aim)
            return enemies.items[i];
    }
    return bw_weakest_touched(position, unit);
}

static void announce_round(struct position *position, const struct id_list *fighters, struct effects *effects)
{
    const int round = ++edit(position)->round;
    if (round > 1) {
        emit(effects, TELL_ROUND, EVERYONE, FACTS(round));
    } else {
        int british = 0;
        while (seat_of(position, fighters->items[british]) == BRITISH)
            british++;
        emit(effects, TELL_COMBAT, EVERYONE,
             FACTS(bw_square_at(position, centre_of(position, fighters->items[0]))));
        emit_list(effects, fighters->items, british);
        emit_list(effects, fighters->items + british, fighters->count - british);
    }
    for (int i = 0; i < fighters->count; i++)
        bw_reveal(position, fighters->items[i], effects);
}

/* The one side that still has a block of this combat on its ground, or NONE. */
static int side_left_standing(const struct position *position)
{
    bool stands[SEAT_COUNT] = {false};
    for (int unit = 0; unit < unit_count(position); unit++) {
        const struct block *block = block_of(position, unit);
        stands[seat_of(position, unit)] |= block->engaged && is_on_map(position, unit) && !block->silent;
    }
    if (stands[BRITISH] == stands[AMERICAN])
        return NONE;
    return stands[BRITISH] ? BRITISH : AMERICAN;
}

/* Nothing is revealed until the dice are granted, so that a check shows nothing. */
void bw_step_round(struct position *position, struct effects *effects)
{
    struct id_list fighters;
    if (list_fighters(position, &fighters) == 0) {
        if (state_of(position)->round > 0)
            battle_won(effects, NONE, side_left_standing(position));
        bw_enter_phase(position, PHASE_NEXT_COMBAT);
        return;
    }
    if (!may_roll(effects))
        return;
    for (int i = 0; i < fighters.count; i++)
        engage(position, fighters.items[i]);
    list_fighters(position, &fighters);
    announce_round(position, &fighters, effects);
    int hits[MAX_UNITS] = {0};
    struct point pressures[MAX_UNITS];
    for (int i = 0; i < fighters.count; i++) {
        const int unit = fighters.items[i];
        const int target = target_of(position, unit);
        hits[target] += bw_throw(position, unit, target, ROLL_COMBAT, effects);
        pressures[i] = pressure_on(position, unit);
        edit_block(position, unit)->aim = NONE;
    }
    for (int i = 0; i < fighters.count; i++)
        bw_take_hits(position, fighters.items[i], hits[fighters.items[i]], pressures[i], effects);
    open_round(position);
}
