/* How a melee comes about: 4.1 and 4.2. Charges are declared with the moves, and made after the fire. */
#include "rules.h"

/* A stand waits if the square ahead is off the table, another brigade's, or held by a stand that waits. */
static bool can_step(const struct position *position, const struct crowd *crowd, int unit,
                     struct point square)
{
    do
        square = square_step(square, facing_of(position, unit), 1);
    while (stands_in(position, unit, square) > 0);
    return square_exists(crowd->size, square) && !is_held(crowd, square);
}

/* Where a brigade's stands would be after going one square forward, and whom they would touch there. */
struct rush {
    struct footprint ends;
    unit_set touched;
    int most_touched; /* the enemy that most of its stands touch, or NONE */
};

static struct rush look_ahead(const struct position *position, int unit)
{
    const int seat = seat_of(position, unit);
    struct crowd crowd;
    tc_count_crowd(position, unit, &crowd);
    struct rush rush = {.ends = tc_stands(position, unit), .most_touched = NONE};
    int contacts[MAX_UNITS] = {0};
    for (struct point *end = rush.ends.squares; end < rush.ends.squares + rush.ends.count; end++) {
        if (can_step(position, &crowd, unit, *end))
            *end = square_step(*end, facing_of(position, unit), 1);
        if (!touches_enemy(&crowd, seat, *end))
            continue;
        EACH_UNIT (enemy, tc_brigades_by(position, brigades_of(position, enemy_of(seat)), *end, 1)) {
            rush.touched |= UNIT_BIT(enemy);
            if (++contacts[enemy] > (rush.most_touched == NONE ? 0 : contacts[rush.most_touched]))
                rush.most_touched = enemy;
        }
    }
    return rush;
}

/* 4.1: a unit fights in one melee each half-bound, so none may be drawn into a second. */
static int first_that_fought(const struct position *position, unit_set units)
{
    EACH_UNIT (unit, units) {
        if (now(position, unit)->duty.fought)
            return unit;
    }
    return NONE;
}

static bool may_go_forward(const struct position *position, int unit, const struct rush *rush,
                           struct refusal *why)
{
    if (printed(position, unit)->arm == ARTILLERY)
        return refuse(why, "4.1", "%s is artillery, and does not charge", name_of(position, unit));
    const int spent = first_that_fought(position, UNIT_BIT(unit) | rush->touched);
    return spent == NONE ||
           refuse(why, "4.1", "%s has already fought in this half-bound", name_of(position, spent));
}

static bool refuse_no_contact(const struct position *position, int unit, int target, const struct rush *rush,
                              struct refusal *why)
{
    if (!why)
        return false;
    const struct footprint stands = tc_stands(position, unit);
    refusal_note(why, "a charge is one square straight ahead, and it faces %s from %s",
                 facing_names[facing_of(position, unit)],
                 square_list(why->arena, stands.squares, stands.count));
    struct position *ahead = rush->touched ? NULL : position_copy(why->arena, position);
    const unit_set then = ahead && tc_advance_fully(ahead, unit) ? tc_charge_targets(ahead, unit) : 0;
    if (rush->touched)
        refusal_help(why, "it can charge %s", tc_unit_names(position, why->arena, rush->touched, "or"));
    else if (target == NONE ? then != 0 : has_unit(then, target))
        refusal_needs_first(why, "move %s to %s", name_of(position, unit),
                            square_name(now(ahead, unit)->stance.guide).text);
    else
        refusal_help(why, "move it first, until one empty square lies between it and the enemy");
    return refuse(why, "4.1", "%s would not reach %s", name_of(position, unit),
                  target == NONE ? "the enemy" : name_of(position, target));
}

/* `target` may be NONE. */
static bool may_charge(const struct position *position, int unit, int target, struct refusal *why)
{
    if (!is_on_table(position, unit))
        return refuse(why, "4.1", "%s is not on the table", name_of(position, unit));
    const struct rush rush = look_ahead(position, unit);
    if (!may_go_forward(position, unit, &rush, why))
        return false;
    return (target == NONE ? rush.touched != 0 : has_unit(rush.touched, target)) ||
           refuse_no_contact(position, unit, target, &rush, why);
}

unit_set tc_charge_targets(const struct position *position, int unit)
{
    const struct rush rush = look_ahead(position, unit);
    return may_go_forward(position, unit, &rush, NULL) ? rush.touched : 0;
}

static bool has_enemy_ahead(const struct position *position, const struct crowd *crowd, int unit)
{
    EACH_STAND(stand, now(position, unit), ON_TABLE)
    {
        if (touches_enemy(crowd, seat_of(position, unit),
                          square_step(stand->at, facing_of(position, unit), 1)))
            return true;
    }
    return false;
}

unit_set tc_free_to_charge(const struct position *position)
{
    struct crowd crowd;
    tc_count_crowd(position, NONE, &crowd);
    unit_set units = 0;
    EACH_UNIT (unit, brigades_of(position, state_of(position)->active)) {
        if (!now(position, unit)->duty.charge && has_enemy_ahead(position, &crowd, unit) &&
            tc_charge_targets(position, unit))
            units |= UNIT_BIT(unit);
    }
    return units;
}

/* "attack X with A" has the slots of "charge A at X" the other way round. */
static int chargers_slot(const struct order *order)
{
    return order->verb == ORDER_CHARGE ? SLOT_SUBJECT : SLOT_OBJECT;
}

static int target_slot(const struct order *order)
{
    return order->verb == ORDER_CHARGE ? SLOT_OBJECT : SLOT_SUBJECT;
}

/* Of a command, those charge that can. */
static unit_set chargers(const struct position *position, const struct order *order)
{
    const int target = order_value(order, target_slot(order), NONE);
    unit_set able = 0;
    EACH_UNIT (unit, tc_free_to_charge(position))
        able |= target == NONE || may_charge(position, unit, target, NULL) ? UNIT_BIT(unit) : 0;
    return tc_named(position, order, chargers_slot(order), able);
}

bool tc_check_charge(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    const int target = order_value(order, target_slot(order), NONE);
    if (target != NONE &&
        !tc_check_unit(position, target, target_slot(order), enemy_of(trial->seat), A_BRIGADE, why))
        return false;
    const unit_set units = chargers(position, order);
    EACH_UNIT (unit, units) {
        if (!tc_check_unit(position, unit, chargers_slot(order), trial->seat, A_BRIGADE, why))
            return false;
        if (now(position, unit)->duty.charge)
            return refuse(why, "4.1", "%s has already been told to charge", name_of(position, unit));
        if (!may_charge(position, unit, target, why))
            return false;
    }
    if (units)
        return true;
    refusal_point(why, chargers_slot(order), NONE);
    refusal_depends_on_others(why);
    return refuse(why, "4.1", "none of these would reach the enemy by going one square straight ahead");
}

static void declare(struct position *position, int unit, int target, struct effects *effects)
{
    int declared = 0;
    EACH_UNIT (other, all_brigades(position))
        declared += now(position, other)->duty.charge > 0;
    change(position, unit)->duty.charge = declared + 1;
    change(position, unit)->duty.charge_target = target;
    emit(effects, TELL_DECLARED, EVERYONE,
         FACTS(unit, NONE, target == NONE ? look_ahead(position, unit).most_touched : target, NONE, NONE));
}

/* Those that are named charge first, in the order written. */
void tc_apply_charge(const struct action *action)
{
    struct position *position = action->position;
    const struct order *order = action->order;
    const int target = order_value(order, target_slot(order), NONE);
    unit_set units = chargers(position, order);
    int32_t names[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(order, chargers_slot(order), names); i < count; i++) {
        if (names[i] < setup_of(position)->unit_count && has_unit(units, names[i])) {
            declare(position, names[i], target, action->effects);
            units &= ~UNIT_BIT(names[i]);
        }
    }
    EACH_UNIT (unit, units)
        declare(position, unit, target, action->effects);
}

static int next_charger(const struct position *position)
{
    int next = NONE;
    EACH_UNIT (unit, all_brigades(position)) {
        const int place = now(position, unit)->duty.charge;
        if (place > 0 && (next == NONE || place < now(position, next)->duty.charge))
            next = unit;
    }
    return next;
}

void tc_offer_charge(struct offer *offer)
{
    const unit_set chargers = tc_free_to_charge(offer->position);
    if (offer->slot == chargers_slot(offer->order)) {
        tc_offer_names(offer, chargers);
        return;
    }
    unit_set targets = 0;
    EACH_UNIT (unit, chargers)
        targets |= tc_charge_targets(offer->position, unit);
    offer_units(offer, targets);
}

void tc_ask_charges(struct question *question)
{
    question->prompt =
        "You may start further melees. Friends that can come alongside a charge go in with it.";
    EACH_UNIT (unit, tc_free_to_charge(question->position)) {
        const struct value_list targets =
            question_choices(question, order_with(order_of(ORDER_CHARGE), SLOT_SUBJECT, unit), SLOT_OBJECT);
        question_add_line(
            question, "charge %s at %s", name_of(question->position, unit),
            value_names(question->position->scenario, question->arena, NOUN_UNIT, &targets, "or"));
    }
}

void tc_close_charges(const struct action *action)
{
    edit(action->position)->phase = next_charger(action->position) == NONE ? PHASE_RALLY : PHASE_NEXT_MELEE;
}

static void forget_charge(struct position *position, int unit)
{
    change(position, unit)->duty.charge = 0;
    change(position, unit)->duty.charge_target = NONE;
}

static struct point guide_after(const struct position *position, int unit, const struct rush *rush)
{
    const struct footprint stands = tc_stands(position, unit);
    int guide = 0;
    while (!square_same(stands.squares[guide], guide_of(position, unit)))
        guide++;
    return rush->ends.squares[guide];
}

static void go_forward(struct position *position, int unit, const struct rush *rush, bool lead,
                       struct effects *effects)
{
    const unit_set officers = tc_officers_with(position, unit);
    const struct point guide = guide_after(position, unit, rush);
    emit(effects, TELL_FORWARD, EVERYONE,
         FACTS(unit, index_of(position, guide_of(position, unit)), index_of(position, guide), lead));
    struct unit_state *brigade = change(position, unit);
    int moved = 0;
    EACH_STAND(stand, brigade, ON_TABLE)
    stand->at = rush->ends.squares[moved++];
    brigade->stance.guide = guide;
    brigade->duty.fought = true;
    forget_charge(position, unit);
    tc_follow(position, officers, unit, effects);
}

/* 4.2: whether a stand that goes forward would fill a square next to the lead unit. */
static bool comes_alongside(const struct position *position, int unit, const struct rush *rush, int lead)
{
    for (int i = 0; i < rush->ends.count; i++) {
        const struct point end = rush->ends.squares[i];
        if (!stands_in(position, unit, end) && tc_brigades_by(position, UNIT_BIT(lead), end, 1))
            return true;
    }
    return false;
}

static void begin_melee(struct position *position, int lead, struct effects *effects)
{
    struct state *state = edit(position);
    const struct rush rush = look_ahead(position, lead);
    const int target = now(position, lead)->duty.charge_target;
    state->leads[state->active] = lead;
    state->leads[enemy_of(state->active)] = target == NONE ? rush.most_touched : target;
    state->melee_square = index_of(position, guide_after(position, lead, &rush));
    emit(effects, TELL_MELEE, EVERYONE,
         FACTS(state->melee_square, lead, state->leads[enemy_of(state->active)]));
    go_forward(position, lead, &rush, true, effects);
    EACH_UNIT (unit, brigades_of(position, state->active)) {
        const struct rush support = look_ahead(position, unit);
        if (may_go_forward(position, unit, &support, NULL) && comes_alongside(position, unit, &support, lead))
            go_forward(position, unit, &support, false, effects);
    }
    tc_ride_clear(position, effects);
    state->phase = tc_free_to_pull_back(position) ? PHASE_CONTACT : PHASE_MELEE;
}

void tc_step_next_melee(struct position *position, struct effects *effects)
{
    const int unit = next_charger(position);
    if (unit == NONE) {
        edit(position)->phase = tc_free_to_charge(position) ? PHASE_CHARGES : PHASE_RALLY;
        return;
    }
    SCOPED_ARENA(scratch);
    struct refusal why = refusal_new(&scratch);
    if (may_charge(position, unit, now(position, unit)->duty.charge_target, &why)) {
        begin_melee(position, unit, effects);
    } else {
        tc_call_off(position, unit, "charge", &why, effects);
        forget_charge(position, unit);
    }
}
