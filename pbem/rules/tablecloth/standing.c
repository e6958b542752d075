/* Answers to routine decisions, from standing orders. */
#include "rules.h"

bool tc_check_standing(const struct position *position, int seat, const struct order *order,
                       struct refusal *why)
{
    int32_t names[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(order, STANDING_SCOPE, names); i < count; i++) {
        if (names[i] >= setup_of(position)->unit_count || !has_unit(brigades_of(position, seat), names[i])) {
            refusal_point(why, STANDING_SCOPE, names[i]);
            return refuse(why, NULL,
                          "a standing order can be limited only to brigades of your own, each by name");
        }
    }
    return true;
}

static int weakest(const struct position *position, unit_set units)
{
    int found = first_unit(units);
    EACH_UNIT (unit, units) {
        if (count_stands(position, unit, ON_TABLE) < count_stands(position, found, ON_TABLE))
            found = unit;
    }
    return found;
}

static bool choose_targets(const struct position *position, int seat, const struct standing *standing,
                           struct order *order)
{
    bool ask = false;
    EACH_UNIT (unit, tc_choosing(position, seat)) {
        const int choice = standing_choice(standing, TOPIC_TARGETS, unit);
        ask |= choice == TARGETS_ASK;
        if (choice != TARGETS_WEAKEST)
            continue;
        order_start(order, ORDER_FIRE);
        order_add(order, SLOT_SUBJECT, unit);
        order_add(order, SLOT_OBJECT, weakest(position, tc_targets(position, unit)));
        return true;
    }
    return !ask;
}

static void pick_stands(const struct position *position, int seat, struct order *order)
{
    const int booked = first_unit(tc_owing_hits(position, seat));
    const struct duty *duty = &now(position, booked)->duty;
    struct exposed exposed;
    tc_list_exposed(position, booked, &exposed);
    order_start(order, duty->routs ? ORDER_LOSE : ORDER_TEST);
    for (int i = 0; i < lesser(duty->routs ? duty->routs : duty->tests, ORDER_MAX_TERMS); i++)
        order_add(order, SLOT_SUBJECT, index_of(position, exposed.squares[i]));
}

/* A brigade risks all its stands (4.8), so by default it stays only if at least half of them can fight. */
static bool choose_contact(const struct position *position, const struct standing *standing,
                           struct order *order)
{
    bool ask = false;
    EACH_UNIT (unit, tc_free_to_pull_back(position)) {
        const int choice = standing_choice(standing, TOPIC_CONTACT, unit);
        const bool few =
            2 * tc_stands_in_contact(position, unit).count < count_stands(position, unit, ON_TABLE);
        ask |= choice == CONTACT_ASK;
        if (choice == CONTACT_PULL_BACK || (choice == CONTACT_IF_FEW && few)) {
            order_start(order, ORDER_PULL_BACK);
            order_add(order, SLOT_SUBJECT, unit);
            return true;
        }
    }
    return !ask;
}

static void make_group(const struct position *position, int seat, bool mixed, struct order *order)
{
    const unit_set units = tc_to_group(position, seat);
    order_start(order, ORDER_GROUP);
    for (int round = 0; round < (mixed ? RALLY_GROUP : 1); round++) {
        EACH_UNIT (unit, units) {
            const int left = tc_ungrouped(position, unit) - round;
            for (int i = 0; i < (mixed ? lesser(left, 1) : left) && order->count < RALLY_GROUP; i++)
                order_add(order, SLOT_SUBJECT, unit);
        }
    }
}

static bool choose_ground(const struct position *position, int seat, const struct standing *standing,
                          struct order *order)
{
    const unit_set officers = tc_officers_of(position, seat);
    EACH_UNIT (unit, tc_to_reform(position, seat)) {
        const int choice = officers ? standing_choice(standing, TOPIC_REFORM, unit) : REFORM_AT_EDGE;
        if (choice == REFORM_ASK)
            continue;
        order_start(order, choice == REFORM_AT_EDGE ? ORDER_REFORM_AT_EDGE : ORDER_REFORM_BY);
        order_add(order, SLOT_SUBJECT, unit);
        if (choice == REFORM_BY_OFFICER)
            order_add(order, SLOT_OBJECT, tc_nearest(position, officers, guide_of(position, unit)));
        return true;
    }
    return false;
}

static bool answer(const struct position *position, const struct decision *decision,
                   const struct standing *standing, struct order *order)
{
    order_start(order, VERB_DONE);
    switch (decision->type) {
    case DECIDE_TARGETS:
        return choose_targets(position, decision->seat, standing, order);
    case DECIDE_HITS:
        pick_stands(position, decision->seat, order);
        return standing_choice(standing, TOPIC_HITS, NONE) != ASK_ME;
    case DECIDE_CHARGES:
        return standing_choice(standing, TOPIC_CHARGES, NONE) != ASK_ME;
    case DECIDE_CONTACT:
        return choose_contact(position, standing, order);
    case DECIDE_RALLY:
        make_group(position, decision->seat, standing_choice(standing, TOPIC_RALLY, NONE) == RALLY_MIXED,
                   order);
        return standing_choice(standing, TOPIC_RALLY, NONE) != RALLY_ASK;
    case DECIDE_REFORM:
        return choose_ground(position, decision->seat, standing, order);
    case DECIDE_STRATEGY:
        return standing_choice(standing, TOPIC_STRATEGY, NONE) != ASK_ME;
    default:
        return false;
    }
}

bool tc_routine(const struct position *position, const struct decision *decision,
                const struct standing *standing, struct order *order)
{
    return answer(position, decision, decision->forced ? NULL : standing, order);
}

void tc_usual_answer(const struct position *position, const struct decision *decision, struct order *order)
{
    answer(position, decision, NULL, order);
}
