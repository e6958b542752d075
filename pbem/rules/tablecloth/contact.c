/* 4.3: the defender may pull back stands that a melee has touched, but not those of the lead unit. */
#include "rules.h"

static struct footprint touching(const struct position *position, const struct crowd *crowd, int unit)
{
    struct footprint stands = {0};
    EACH_STAND(stand, now(position, unit), ON_TABLE)
    {
        if (touches_enemy(crowd, seat_of(position, unit), stand->at))
            stands.squares[stands.count++] = stand->at;
    }
    return stands;
}

struct footprint tc_stands_in_contact(const struct position *position, int unit)
{
    struct crowd crowd;
    tc_count_crowd(position, NONE, &crowd);
    return touching(position, &crowd, unit);
}

static int defender(const struct position *position)
{
    return enemy_of(state_of(position)->active);
}

/* A stand goes one square to its rear, or to the nearest square from there that has room. */
static bool find_refuge(const struct position *position, int unit, struct point from, struct point *refuge)
{
    return tc_find_square(position, unit, square_step(from, rear_of(position, unit), 1), refuge);
}

unit_set tc_free_to_pull_back(const struct position *position)
{
    struct crowd crowd;
    tc_count_crowd(position, NONE, &crowd);
    const int seat = defender(position);
    unit_set units = 0;
    EACH_UNIT (unit, brigades_of(position, seat) & ~UNIT_BIT(state_of(position)->leads[seat])) {
        struct point refuge;
        if (touching(position, &crowd, unit).count > 0 &&
            find_refuge(position, unit, guide_of(position, unit), &refuge))
            units |= UNIT_BIT(unit);
    }
    return units;
}

static bool may_pull_back(const struct position *position, int unit, struct refusal *why)
{
    if (unit == state_of(position)->leads[defender(position)])
        return refuse(why, "4.3", "%s is the lead unit, and is pinned", name_of(position, unit));
    return has_unit(tc_free_to_pull_back(position), unit) ||
           refuse(why, "4.3", "%s has no stand in contact that can pull back", name_of(position, unit));
}

static void pull_back(struct position *position, int unit, struct point from, struct effects *effects)
{
    struct point to;
    EACH_STAND(stand, change(position, unit), ON_TABLE)
    {
        if (!square_same(stand->at, from) || !find_refuge(position, unit, from, &to))
            continue;
        tc_put_stand(position, unit, stand, to);
        if (effects)
            emit(effects, TELL_PULLED_BACK, EVERYONE,
                 FACTS(unit, index_of(position, from), index_of(position, to)));
        tc_ride_clear(position, effects);
        return;
    }
}

bool tc_attempt_pull_back_from(const struct action *action)
{
    struct position *position = action->position;
    const struct order *order = action->order;
    struct refusal *why = action->why;
    if (!tc_check_squares(position, order, SLOT_SUBJECT, why))
        return false;
    const int seat = defender(position);
    for (int i = 0; i < order->count; i++) {
        const struct point square = square_at(table_size(position), order->terms[i].value);
        const int unit = first_unit(tc_brigades_by(position, brigades_of(position, seat), square, 0));
        refusal_point(why, SLOT_SUBJECT, order->terms[i].value);
        if (unit == NONE || !tc_brigades_by(position, brigades_of(position, enemy_of(seat)), square, 1))
            return refuse(why, "4.3", "you have no stand in contact at %s", square_name(square).text);
        if (!may_pull_back(position, unit, why))
            return false;
        pull_back(position, unit, square, action->effects);
    }
    return true;
}

bool tc_check_pull_back(const struct trial *trial)
{
    const struct position *position = trial->position;
    const unit_set units = tc_named(position, trial->order, SLOT_SUBJECT, tc_free_to_pull_back(position));
    EACH_UNIT (unit, units) {
        if (!tc_check_unit(position, unit, SLOT_SUBJECT, trial->seat, A_BRIGADE, trial->why) ||
            !may_pull_back(position, unit, trial->why))
            return false;
    }
    return units || refuse(trial->why, "4.3", "none of these has a stand in contact that can pull back");
}

void tc_apply_pull_back(const struct action *action)
{
    struct position *position = action->position;
    EACH_UNIT (unit, tc_named(position, action->order, SLOT_SUBJECT, tc_free_to_pull_back(position))) {
        const struct footprint stands = tc_stands_in_contact(position, unit);
        for (int i = 0; i < stands.count; i++)
            pull_back(position, unit, stands.squares[i], action->effects);
    }
}

void tc_offer_pull_back(struct offer *offer)
{
    const unit_set units = tc_free_to_pull_back(offer->position);
    if (offer->order->verb == ORDER_PULL_BACK) {
        tc_offer_names(offer, units);
        return;
    }
    EACH_UNIT (unit, units) {
        const struct footprint stands = tc_stands_in_contact(offer->position, unit);
        for (int i = 0; i < stands.count; i++)
            offer_value(offer, index_of(offer->position, stands.squares[i]));
    }
}

void tc_ask_contact(struct question *question)
{
    const struct position *position = question->position;
    const int32_t *leads = state_of(position)->leads;
    question->prompt = arena_format(
        question->arena,
        "%s has charged %s, which is pinned. Other stands in contact may pull back. If "
        "one stays and the melee is lost, its whole brigade goes to the rally zone.",
        name_of(position, leads[enemy_of(question->seat)]), name_of(position, leads[question->seat]));
    EACH_UNIT (unit, tc_free_to_pull_back(position)) {
        const struct footprint stands = tc_stands_in_contact(position, unit);
        question_add_line(question, "pull back %s   (%d of its %d stands, at %s)", name_of(position, unit),
                          stands.count, count_stands(position, unit, ON_TABLE),
                          square_list(question->arena, stands.squares, stands.count));
    }
}

void tc_close_contact(const struct action *action)
{
    edit(action->position)->phase = PHASE_MELEE;
}
