/* Strategic moves between officers: 6.1 and 6.2. They may be declared with a half-bound's orders. */
#include "rules.h"

static unit_set travellers(const struct position *position)
{
    unit_set units = 0;
    EACH_UNIT (unit, all_brigades(position))
        units |= now(position, unit)->journey.sender != NONE ? UNIT_BIT(unit) : 0;
    return units;
}

unit_set tc_idle_officers(const struct position *position, int seat)
{
    unit_set officers = tc_officers_of(position, seat);
    EACH_UNIT (unit, travellers(position))
        officers &= ~(UNIT_BIT(now(position, unit)->journey.sender) |
                      UNIT_BIT(now(position, unit)->journey.receiver));
    return officers;
}

static int range_to(const struct position *position, const struct footprint *stands, int officer)
{
    int least = MAX_SIDE;
    for (int i = 0; i < stands->count; i++)
        least = lesser(least, square_range(stands->squares[i], guide_of(position, officer)));
    return least;
}

unit_set tc_senders(const struct position *position, int unit)
{
    const struct footprint stands = tc_stands(position, unit);
    unit_set senders = 0;
    EACH_UNIT (officer, tc_idle_officers(position, seat_of(position, unit)))
        senders |=
            range_to(position, &stands, officer) <= setup_of(position)->officer_reach ? UNIT_BIT(officer) : 0;
    return senders;
}

static bool is_within_reach(const struct position *position, int unit, const struct footprint *stands,
                            int officer, const char *verb, struct refusal *why)
{
    const int range = range_to(position, stands, officer);
    if (range <= setup_of(position)->officer_reach)
        return true;
    refusal_depends_on_others(why);
    refusal_note(why, "a stand must be within %d squares of him, and the nearest is %d away",
                 setup_of(position)->officer_reach, range);
    return refuse(why, "6.2", "%s would %s too far from %s", name_of(position, unit), verb,
                  name_of(position, officer));
}

/* Whether the journey can be made as things stand, and if so how the brigade would arrive. */
static bool may_travel(const struct position *position, int unit, const struct journey *journey,
                       struct stance *arrival, struct refusal *why)
{
    const int seat = seat_of(position, unit);
    const struct footprint start = tc_stands(position, unit);
    if (!tc_check_unit(position, journey->sender, SEND_FROM, seat, AN_OFFICER, why) ||
        !tc_check_unit(position, journey->receiver, SEND_TO, seat, AN_OFFICER, why) ||
        !tc_check_unit(position, unit, SEND_UNIT, seat, A_BRIGADE, why) ||
        !is_within_reach(position, unit, &start, journey->sender, "start", why))
        return false;
    *arrival = (struct stance){guide_of(position, journey->receiver), journey->facing,
                               now(position, unit)->stance.formation};
    refusal_point(why, journey->square == NONE ? SEND_TO : SEND_AT, NONE);
    if (journey->square != NONE)
        arrival->guide = square_at(table_size(position), journey->square);
    else if (!tc_find_ground(position, unit, start.count, 2 * setup_of(position)->officer_reach, arrival))
        return refuse(why, "6.2", "there is no room for %s by %s", name_of(position, unit),
                      name_of(position, journey->receiver));
    struct crowd crowd;
    tc_count_crowd(position, unit, &crowd);
    const struct footprint end = tc_footprint(position, unit, arrival, start.count);
    const struct obstacle obstacle = tc_obstacle(position, &crowd, unit, &end);
    if (obstacle.kind != UNHINDERED)
        return tc_refuse_obstacle(position, unit, obstacle, why);
    return is_within_reach(position, unit, &end, journey->receiver, "end", why);
}

/* With no sender named, it is the best who is near enough, or failing that the nearest. */
static int choose_sender(const struct position *position, int unit, int receiver)
{
    const unit_set others = ~UNIT_BIT(receiver);
    int best = NONE;
    EACH_UNIT (officer, tc_senders(position, unit) & others) {
        if (best == NONE || printed(position, officer)->grade > printed(position, best)->grade)
            best = officer;
    }
    if (best == NONE)
        best = tc_nearest(position, tc_officers_of(position, seat_of(position, unit)) & others,
                          guide_of(position, unit));
    return best == NONE ? receiver : best;
}

static struct journey journey_of(const struct position *position, const struct order *order)
{
    const int unit = order_value(order, SEND_UNIT, NONE);
    const int receiver = order_value(order, SEND_TO, NONE);
    return (struct journey){
        .sender = order_value(order, SEND_FROM, choose_sender(position, unit, receiver)),
        .receiver = receiver,
        .square = order_value(order, SEND_AT, NONE),
        .facing = order_value(order, SEND_FACING, now(position, unit)->stance.facing),
    };
}

static bool is_idle(const struct position *position, int officer, int slot, struct refusal *why)
{
    refusal_point(why, slot, officer);
    return has_unit(tc_idle_officers(position, seat_of(position, officer)), officer) ||
           refuse(why, "6.2", "%s already takes part in an attempt in this bound",
                  name_of(position, officer));
}

bool tc_check_send(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    const int unit = order_value(order, SEND_UNIT, NONE);
    if (!tc_check_squares(position, order, SEND_AT, why) ||
        !tc_check_unit(position, order_value(order, SEND_TO, NONE), SEND_TO, trial->seat, AN_OFFICER, why) ||
        !tc_check_unit(position, unit, SEND_UNIT, trial->seat, A_BRIGADE, why))
        return false;
    if (has_unit(travellers(position), unit))
        return refuse(why, "6.2", "%s is already being sent in this bound", name_of(position, unit));
    const struct journey journey = journey_of(position, order);
    if (journey.sender == journey.receiver)
        return refuse(why, "6.1", "a strategic move needs two officers");
    struct stance arrival;
    return may_travel(position, unit, &journey, &arrival, why) &&
           is_idle(position, journey.sender, SEND_FROM, why) &&
           is_idle(position, journey.receiver, SEND_TO, why);
}

void tc_apply_send(const struct action *action)
{
    const int unit = order_value(action->order, SEND_UNIT, NONE);
    const struct journey journey = journey_of(action->position, action->order);
    change(action->position, unit)->journey = journey;
    emit(action->effects, TELL_DECLARED, EVERYONE, FACTS(unit, NONE, NONE, journey.sender, journey.receiver));
}

/* A brigade may arrive with its guide out of the officer's reach, so long as one stand is within it. */
static void offer_arrivals(struct offer *offer)
{
    const struct position *position = offer->position;
    const int unit = order_value(offer->order, SEND_UNIT, NONE);
    const int receiver = order_value(offer->order, SEND_TO, NONE);
    if (!tc_check_unit(position, unit, SEND_UNIT, offer->seat, A_BRIGADE, NULL) ||
        !tc_check_unit(position, receiver, SEND_TO, offer->seat, AN_OFFICER, NULL))
        return;
    const int reach = setup_of(position)->officer_reach + count_stands(position, unit, ON_TABLE);
    for (int square = 0; square < setup_of(position)->board->places.count; square++) {
        if (square_range(square_at(table_size(position), square), guide_of(position, receiver)) <= reach)
            offer_value(offer, square);
    }
}

void tc_offer_send(struct offer *offer)
{
    const struct position *position = offer->position;
    if (offer->slot == SEND_UNIT)
        offer_units(offer, tc_on_table(position, brigades_of(position, offer->seat)));
    else if (offer->slot == SEND_AT)
        offer_arrivals(offer);
    else if (offer->slot == SEND_FACING)
        offer_all(offer);
    else
        offer_units(offer, tc_idle_officers(position, offer->seat));
}

void tc_ask_strategy(struct question *question)
{
    question->prompt =
        "The strategic phase. A brigade travels from one officer to another on a d100 lower than the "
        "sum of their grades. Each officer takes part once.";
    const struct value_list units = question_choices(question, order_of(ORDER_SEND), SEND_UNIT);
    EACH (unit, units) {
        const struct order send = order_with(order_of(ORDER_SEND), SEND_UNIT, *unit);
        const struct value_list senders = question_choices(question, send, SEND_FROM);
        EACH (sender, senders)
            question_list(question, order_with(send, SEND_FROM, *sender), NULL);
    }
}

void tc_close_strategy(const struct action *action)
{
    edit(action->position)->planning[action->seat] = false;
}

static bool could_send(const struct position *position, int seat)
{
    if (count_units(tc_idle_officers(position, seat)) < 2)
        return false;
    EACH_UNIT (unit, brigades_of(position, seat) & ~travellers(position)) {
        if (tc_senders(position, unit))
            return true;
    }
    return false;
}

/* Nobody is asked after the last bound, when a move could change nothing. */
void tc_begin_strategy(struct position *position)
{
    struct state *state = edit(position);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        state->planning[seat] = state->bound < setup_of(position)->bounds && could_send(position, seat);
    state->phase = PHASE_STRATEGY;
}

/* 6.1: the throw must be lower than the sum of the grades. */
static bool gets_through(const struct position *position, int unit, const struct journey *journey,
                         struct effects *effects)
{
    const struct die die = {
        .purpose = ROLL_JOURNEY,
        .facts = FACTS(unit, journey->sender, journey->receiver),
        .seat = seat_of(position, unit),
        .sides = D100,
        .low = 1,
        .high = printed(position, journey->sender)->grade + printed(position, journey->receiver)->grade - 1,
    };
    return roll(effects, &die) <= die.high;
}

static void attempt(struct position *position, int unit, struct effects *effects)
{
    SCOPED_ARENA(scratch);
    struct refusal why = refusal_new(&scratch);
    const struct journey *journey = &now(position, unit)->journey;
    const int from = index_of(position, guide_of(position, unit));
    struct stance arrival;
    if (!may_travel(position, unit, journey, &arrival, &why)) {
        tc_call_off(position, unit, "strategic move", &why, effects);
    } else if (gets_through(position, unit, journey, effects)) {
        tc_draw_up(position, unit, &arrival);
        tc_tell_drawn_up(position, unit, TELL_JOURNEY, FACTS(unit, from, index_of(position, arrival.guide)),
                         effects);
        tc_ride_clear(position, effects);
    }
}

static bool any_may_travel(const struct position *position)
{
    struct stance arrival;
    EACH_UNIT (unit, travellers(position)) {
        if (may_travel(position, unit, &now(position, unit)->journey, &arrival, NULL))
            return true;
    }
    return false;
}

bool tc_make_journeys(struct position *position, struct effects *effects)
{
    if (!travellers(position))
        return true;
    if (any_may_travel(position) && !may_roll(effects))
        return false;
    emit(effects, TELL_STRATEGY, EVERYONE, NO_FACTS);
    EACH_UNIT (unit, travellers(position)) {
        attempt(position, unit, effects);
        change(position, unit)->journey = NO_JOURNEY;
    }
    return true;
}
