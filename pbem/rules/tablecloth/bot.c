/* A player who closes with the nearest enemy, keeps officers with the troops, and charges at good odds. */
#include "bots.h"

enum { CHARGE_GAP = 2, WORTH_A_JOURNEY = 6 };

static int nearest_enemy(const struct position *position, int seat, struct point square)
{
    return tc_nearest(position, tc_on_table(position, brigades_of(position, enemy_of(seat))), square);
}

static int distance_to_enemy(const struct position *position, int unit)
{
    const struct point guide = guide_of(position, unit);
    const int enemy = nearest_enemy(position, seat_of(position, unit), guide);
    return enemy == NONE ? 0 : square_steps(guide, guide_of(position, enemy));
}

/* A brigade keeps its facing on the march, and turns only when the enemy is near or it is going the wrong
 * way. */
static enum facing facing_for(const struct position *position, int unit, struct point mark)
{
    const struct point guide = guide_of(position, unit);
    const enum facing present = facing_of(position, unit);
    const bool far = square_range(guide, mark) > 2 * values_of(position, unit)->movement + CHARGE_GAP;
    return far && square_ahead(guide, present, mark) > 0 ? present
                                                         : square_facing_toward(guide, mark, present);
}

static bool is_content(const struct position *position, int unit, struct random *random)
{
    if (printed(position, unit)->arm == ARTILLERY)
        return tc_targets(position, unit) != 0;
    if (distance_to_enemy(position, unit) > 2 * MAX_STANDS)
        return false;
    /* Now and then, infantry that has a target stands and fires. */
    return tc_charge_targets(position, unit) || (random_below(random, 4) == 0 && tc_targets(position, unit));
}

static bool write_march(const struct position *position, int unit, const struct stance *stance,
                        struct order *order)
{
    struct march march;
    struct point end;
    tc_survey(position, unit, stance, movement_left(position, unit), &march);
    if (!tc_nearest_end(&march, stance->guide, &end) ||
        (square_same(end, march.stance.guide) && !march.drill))
        return false;
    order_start(order, ORDER_MOVE_TO);
    order_add(order, SLOT_SUBJECT, unit);
    order_add(order, SLOT_OBJECT, index_of(position, end));
    if (march.stance.facing != now(position, unit)->stance.facing)
        order_add(order, SLOT_FACING, stance->facing);
    if (march.stance.formation != now(position, unit)->stance.formation)
        order_add(order, SLOT_FORMATION, stance->formation);
    return true;
}

/* The objective that a brigade is to guard or take, or NULL. Each has the nearest brigade of its holder, and
 * the nearest few of the other side. */
static const struct objective *errand_of(const struct position *position, int unit)
{
    enum { STORMING_PARTY = 3 };
    const int seat = seat_of(position, unit);
    unit_set free = 0;
    EACH_UNIT (other,
               setup_of(position)->objective_count ? tc_on_table(position, brigades_of(position, seat)) : 0)
        free |= printed(position, other)->arm == ARTILLERY ? 0 : UNIT_BIT(other);
    for (int i = 0; i < setup_of(position)->objective_count; i++) {
        const struct objective *objective = &setup_of(position)->objectives[i];
        for (int sent = tc_holder(position, i) == seat ? 1 : STORMING_PARTY; sent > 0 && free; sent--) {
            const int nearest = tc_nearest(position, free, objective->at);
            if (nearest == unit)
                return objective;
            free &= ~UNIT_BIT(nearest);
        }
    }
    return NULL;
}

/* A guard stays at its post. One that is on its way there fights any enemy that it meets. */
static bool is_on_errand(const struct position *position, int unit, const struct objective *errand)
{
    const bool has_arrived = square_steps(guide_of(position, unit), errand->at) <= OBJECTIVE_REACH;
    const unit_set enemies = brigades_of(position, enemy_of(seat_of(position, unit)));
    return has_arrived ? !tc_brigades_by(position, enemies, errand->at, OBJECTIVE_REACH)
                       : distance_to_enemy(position, unit) > WORTH_A_JOURNEY;
}

/* Until then a careful player wears the enemy down, and does not walk into him. */
static bool is_time_to_go(const struct position *position, int unit, const struct objective *errand)
{
    const int bounds_left = setup_of(position)->bounds - state_of(position)->bound;
    const int steps = square_steps(guide_of(position, unit), errand->at);
    return steps <= OBJECTIVE_REACH || steps >= (bounds_left - 1) * values_of(position, unit)->movement;
}

static bool move_brigade(const struct position *position, int unit, int manner, struct random *random,
                         struct order *order)
{
    const int enemy = nearest_enemy(position, seat_of(position, unit), guide_of(position, unit));
    const struct objective *errand = errand_of(position, unit);
    if (enemy != NONE && errand && is_on_errand(position, unit, errand) &&
        (!manner || is_time_to_go(position, unit, errand))) {
        const struct stance stance = {errand->at,
                                      (int32_t)facing_for(position, unit, guide_of(position, enemy)), LINE};
        return write_march(position, unit, &stance, order);
    }
    if (enemy != NONE && manner) {
        const struct stance best = tc_best_stance(position, unit, enemy, manner, random);
        return write_march(position, unit, &best, order);
    }
    if (enemy == NONE || is_content(position, unit, random))
        return false;
    const struct footprint marks = tc_stands(position, enemy);
    const struct point mark = marks.squares[random_below(random, marks.count)];
    const enum facing facing = facing_for(position, unit, mark);
    const int gap =
        printed(position, unit)->arm == ARTILLERY ? values_of(position, unit)->range / 2 : CHARGE_GAP;
    const bool near =
        square_range(guide_of(position, unit), mark) <= 2 * values_of(position, unit)->range + MAX_STANDS;
    const struct stance stance = {square_step(mark, facing, -gap), (int32_t)facing,
                                  near ? LINE : now(position, unit)->stance.formation};
    return write_march(position, unit, &stance, order);
}

/* An officer who is alone makes for the nearest brigade that has none. */
static bool move_officer(const struct position *position, int officer, struct order *order)
{
    if (tc_brigade_with(position, officer) != NONE)
        return false;
    int best = NONE;
    int least = 0;
    EACH_UNIT (unit, tc_on_table(position, brigades_of(position, seat_of(position, officer)))) {
        const int cost = square_steps(guide_of(position, officer), guide_of(position, unit));
        if ((best == NONE || cost < least) && !tc_officers_with(position, unit)) {
            best = unit;
            least = cost;
        }
    }
    return best != NONE && write_march(position, officer, &now(position, best)->stance, order);
}

/* Units are taken in scenario order, so those before the last one ordered have had their chance. */
static bool move_next(const struct position *position, int manner, struct random *random, struct order *order)
{
    unit_set units = tc_free_to_move(position);
    EACH_UNIT (unit, setup_of(position)->of_seat[state_of(position)->active]) {
        const struct unit_state *state = now(position, unit);
        if (state->duty.charge)
            return false;
        if (state->duty.ordered)
            units &= ~(UNIT_BIT(unit + 1) - 1);
    }
    EACH_UNIT (unit, units) {
        if (now(position, unit)->journey.sender == NONE &&
            (is_officer(position, unit) ? move_officer(position, unit, order)
                                        : move_brigade(position, unit, manner, random, order)))
            return true;
    }
    return false;
}

static bool charge_next(const struct position *position, int manner, struct order *order)
{
    EACH_UNIT (unit, tc_free_to_charge(position)) {
        const struct footprint stands = tc_stands(position, unit);
        struct outlook outlook;
        tc_look_round(position, unit, &outlook);
        if (tc_worth_of_charge(&outlook, facing_of(position, unit), &stands) +
                tc_appetite(position, unit, manner) <
            0)
            continue;
        order_start(order, ORDER_CHARGE);
        order_add(order, SLOT_SUBJECT, unit);
        return true;
    }
    return false;
}

/* A brigade far from the fight is sent to an officer who is near it. */
static bool send_next(const struct position *position, int seat, struct order *order)
{
    const unit_set idle = tc_idle_officers(position, seat);
    if (count_units(idle) < 2 || state_of(position)->bound == setup_of(position)->bounds)
        return false;
    EACH_UNIT (unit, brigades_of(position, seat)) {
        const unit_set senders = tc_senders(position, unit);
        EACH_UNIT (receiver, senders ? idle & ~senders : 0) {
            if (distance_to_enemy(position, unit) < distance_to_enemy(position, receiver) + WORTH_A_JOURNEY)
                continue;
            order_start(order, ORDER_SEND);
            order_add(order, SEND_UNIT, unit);
            order_add(order, SEND_TO, receiver);
            if (tc_check_send(&(struct trial){position, seat, order, NULL}))
                return true;
        }
    }
    return false;
}

void tc_play(const struct position *position, const struct decision *decision, int manner,
             struct random *random, struct order *order)
{
    const int type = decision->type;
    if (type == DECIDE_ORDERS && move_next(position, manner, random, order))
        return;
    if ((type == DECIDE_ORDERS || type == DECIDE_CHARGES) && charge_next(position, manner, order))
        return;
    if ((type == DECIDE_ORDERS || type == DECIDE_STRATEGY) && !manner &&
        send_next(position, decision->seat, order))
        return;
    if (!decision_routine(position, decision, NULL, order))
        order_start(order, VERB_DONE);
}

void tc_bot(const struct position *position, const struct decision *decision, struct random *random,
            struct order *order)
{
    tc_play(position, decision, 0, random, order);
}
