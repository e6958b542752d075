/* Hit dice, the owner's choice of stands, and reaction tests: 4.5 and 4.6. */
#include "rules.h"

static int booked_to(const struct position *position, int unit)
{
    return is_melee(position) ? state_of(position)->leads[seat_of(position, unit)] : unit;
}

static bool is_exposed(const struct position *position, const struct stand *stand)
{
    return !stand->testing && (stand->engaged || !is_melee(position));
}

void tc_list_exposed(const struct position *position, int booked, struct exposed *exposed)
{
    const struct point centre = guide_of(position, booked);
    exposed->count = 0;
    EACH_UNIT (unit,
               is_melee(position) ? brigades_of(position, seat_of(position, booked)) : UNIT_BIT(booked)) {
        EACH_STAND(stand, now(position, unit), ON_TABLE)
        {
            if (!is_exposed(position, stand))
                continue;
            int at = exposed->count++;
            for (;
                 at > 0 && square_steps(exposed->squares[at - 1], centre) <= square_steps(stand->at, centre);
                 at--)
                exposed->squares[at] = exposed->squares[at - 1];
            exposed->squares[at] = stand->at;
        }
    }
}

/* A stand takes one hit at most, and where there are too few stands the 1s count first. */
void tc_throw_hit_dice(struct position *position, int unit, int dice, int booked, struct effects *effects)
{
    struct duty *duty = &change(position, booked)->duty;
    const struct die die = {.purpose = ROLL_HIT,
                            .facts = FACTS(unit),
                            .seat = seat_of(position, unit),
                            .sides = D10,
                            .low = HIT_ROUTS,
                            .high = HIT_TESTS};
    for (int i = 0; i < dice; i++) {
        const int face = roll(effects, &die);
        duty->routs += face == HIT_ROUTS;
        duty->tests += face == HIT_TESTS;
        if (face <= HIT_TESTS)
            roll_result(effects, face == HIT_ROUTS ? "a stand to the rally zone" : "a reaction test");
    }
    struct exposed exposed;
    tc_list_exposed(position, booked, &exposed);
    duty->routs = lesser(duty->routs, exposed.count);
    duty->tests = lesser(duty->tests, exposed.count - duty->routs);
}

unit_set tc_owing_hits(const struct position *position, int seat)
{
    unit_set units = 0;
    EACH_UNIT (unit, brigades_of(position, seat))
        units |= now(position, unit)->duty.routs + now(position, unit)->duty.tests ? UNIT_BIT(unit) : 0;
    return units;
}

bool tc_hits_are_forced(const struct position *position, int seat)
{
    const int booked = first_unit(tc_owing_hits(position, seat));
    if (booked == NONE)
        return false;
    const struct duty *duty = &now(position, booked)->duty;
    struct exposed exposed;
    tc_list_exposed(position, booked, &exposed);
    bool in_one_square = true;
    for (int i = 1; i < exposed.count; i++)
        in_one_square &= square_same(exposed.squares[i], exposed.squares[0]);
    return in_one_square || duty->routs == exposed.count || duty->tests == exposed.count;
}

static void rout(struct position *position, int unit, struct stand *stand, bool cornered,
                 struct effects *effects)
{
    if (effects)
        emit(effects, TELL_ROUTED, EVERYONE, FACTS(unit, index_of(position, stand->at), cornered));
    tc_lift_stand(position, unit, stand, IN_RALLY_ZONE);
}

static struct stand *exposed_stand(struct position *position, int unit, struct point square)
{
    EACH_STAND(stand, change(position, unit), ON_TABLE)
    {
        if (square_same(stand->at, square) && is_exposed(position, stand))
            return stand;
    }
    return NULL;
}

static bool pick(struct position *position, int seat, bool routs, struct point square,
                 struct effects *effects, struct refusal *why)
{
    const int unit = first_unit(tc_brigades_by(position, brigades_of(position, seat), square, 0));
    struct stand *stand = unit == NONE ? NULL : exposed_stand(position, unit, square);
    if (!stand) {
        refusal_note(why, "a stand takes one hit at most, and in a melee it must be engaged");
        return refuse(why, "4.5", "you have no stand at %s that can take this hit", square_name(square).text);
    }
    struct duty *duty = &change(position, booked_to(position, unit))->duty;
    int32_t *owed = routs ? &duty->routs : &duty->tests;
    if (*owed == 0)
        return refuse(why, "4.5", "no %s is owed by %s", routs ? "further stand" : "further reaction test",
                      is_melee(position) ? "your side" : name_of(position, unit));
    --*owed;
    stand->testing = !routs;
    if (routs) {
        edit(position)->forced_out[seat] += is_melee(position);
        rout(position, unit, stand, false, effects);
    }
    return true;
}

bool tc_attempt_pick(const struct action *action)
{
    const struct order *order = action->order;
    if (!tc_check_squares(action->position, order, SLOT_SUBJECT, action->why))
        return false;
    for (int i = 0; i < order->count; i++) {
        const struct point square = square_at(table_size(action->position), order->terms[i].value);
        refusal_point(action->why, SLOT_SUBJECT, order->terms[i].value);
        if (!pick(action->position, action->seat, order->verb == ORDER_LOSE, square, action->effects,
                  action->why))
            return false;
    }
    return true;
}

void tc_offer_pick(struct offer *offer)
{
    EACH_UNIT (unit, tc_owing_hits(offer->position, offer->seat)) {
        struct exposed exposed;
        tc_list_exposed(offer->position, unit, &exposed);
        for (int i = 0; i < exposed.count; i++)
            offer_value(offer, index_of(offer->position, exposed.squares[i]));
    }
}

void tc_ask_hits(struct question *question)
{
    const struct position *position = question->position;
    question->prompt =
        "Pick, by their squares, the stands that go to the rally zone (lose) and those that test "
        "their reaction (test). Name a square twice for both of its stands.";
    EACH_UNIT (unit, tc_owing_hits(position, question->seat)) {
        struct exposed exposed;
        tc_list_exposed(position, unit, &exposed);
        question_add_line(question, "%s: lose %d and test %d among %s",
                          is_melee(position) ? "the melee" : name_of(position, unit),
                          now(position, unit)->duty.routs, now(position, unit)->duty.tests,
                          square_list(question->arena, exposed.squares, exposed.count));
    }
}

static bool can_fall_back(const struct position *position, int unit, struct point from, struct point to)
{
    struct crowd crowd;
    tc_count_crowd(position, unit, &crowd);
    for (; !square_same(from, to); from = square_step(from, rear_of(position, unit), 1)) {
        if (is_held_by(&crowd, enemy_of(seat_of(position, unit)), from))
            return false;
    }
    return tc_has_room(position, &crowd, unit, to);
}

static void give_way(struct position *position, int unit, struct stand *stand, struct effects *effects)
{
    const struct point from = stand->at;
    const struct point to = square_step(from, rear_of(position, unit), setup_of(position)->fall_back);
    edit(position)->forced_out[seat_of(position, unit)] += is_melee(position);
    if (!can_fall_back(position, unit, from, to)) {
        rout(position, unit, stand, true, effects);
        return;
    }
    tc_put_stand(position, unit, stand, to);
    emit(effects, TELL_FELL_BACK, EVERYONE, FACTS(unit, index_of(position, from), index_of(position, to)));
    tc_ride_clear(position, effects);
}

static bool passes_test(const struct position *position, int unit, const struct stand *stand, int bonus,
                        struct effects *effects)
{
    const struct die die = {
        .purpose = ROLL_REACTION,
        .facts = FACTS(unit, index_of(position, stand->at)),
        .seat = seat_of(position, unit),
        .sides = D100,
        .low = 1,
        .high = lesser(values_of(position, unit)->steadiness + bonus, D100),
        .modifiers = {{"officer", bonus}},
    };
    return roll(effects, &die) <= die.high;
}

void tc_step_hits(struct position *position, struct effects *effects)
{
    if (is_melee(position) && !may_roll(effects))
        return;
    EACH_UNIT (unit, all_brigades(position)) {
        const int bonus = tc_officers_with(position, unit) ? setup_of(position)->officer_steadiness : 0;
        EACH_STAND(stand, change(position, unit), ON_TABLE)
        {
            if (!stand->testing)
                continue;
            if (!may_roll(effects))
                return;
            stand->testing = false;
            if (!passes_test(position, unit, stand, bonus, effects))
                give_way(position, unit, stand, effects);
        }
    }
    if (is_melee(position))
        tc_decide_melee(position, effects);
    edit(position)->phase = PHASE_NEXT_MELEE;
}
