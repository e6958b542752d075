/* Answers to routine decisions, from standing orders. */
#include "rules.h"

bool tc_check_standing(const struct trial *trial)
{
    int32_t names[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(trial->order, STANDING_SCOPE, names); i < count; i++) {
        if (names[i] >= setup_of(trial->position)->unit_count ||
            !has_unit(brigades_of(trial->position, trial->seat), names[i])) {
            refusal_point(trial->why, STANDING_SCOPE, names[i]);
            return refuse(trial->why, NULL,
                          "a standing order can be limited only to brigades of your own, each by name");
        }
    }
    return true;
}

/* Where there is one legal answer, the default gives it. */
static int choice_on(const struct routine *routine, enum topic topic, int unit)
{
    return routine->forced ? 0 : standing_choice(routine->standing, (int)topic, unit);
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

bool tc_routine_targets(const struct routine *routine, struct order *order)
{
    bool ask = false;
    EACH_UNIT (unit, tc_choosing(routine->position, routine->seat)) {
        const int choice = choice_on(routine, TOPIC_TARGETS, unit);
        ask |= choice == TARGETS_ASK;
        if (choice != TARGETS_WEAKEST)
            continue;
        order_start(order, ORDER_FIRE);
        order_add(order, SLOT_SUBJECT, unit);
        order_add(order, SLOT_OBJECT, weakest(routine->position, tc_targets(routine->position, unit)));
        return true;
    }
    order_start(order, VERB_DONE);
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

bool tc_routine_hits(const struct routine *routine, struct order *order)
{
    pick_stands(routine->position, routine->seat, order);
    return choice_on(routine, TOPIC_HITS, NONE) != ASK_ME;
}

bool tc_routine_charges(const struct routine *routine, struct order *order)
{
    order_start(order, VERB_DONE);
    return choice_on(routine, TOPIC_CHARGES, NONE) != ASK_ME;
}

/* A brigade risks all its stands (4.8), so by default it stays only if at least half of them can fight. */
bool tc_routine_contact(const struct routine *routine, struct order *order)
{
    bool ask = false;
    EACH_UNIT (unit, tc_free_to_pull_back(routine->position)) {
        const int choice = choice_on(routine, TOPIC_CONTACT, unit);
        const bool few = 2 * tc_stands_in_contact(routine->position, unit).count <
                         count_stands(routine->position, unit, ON_TABLE);
        ask |= choice == CONTACT_ASK;
        if (choice == CONTACT_PULL_BACK || (choice == CONTACT_IF_FEW && few)) {
            order_start(order, ORDER_PULL_BACK);
            order_add(order, SLOT_SUBJECT, unit);
            return true;
        }
    }
    order_start(order, VERB_DONE);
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

bool tc_routine_rally(const struct routine *routine, struct order *order)
{
    const int choice = choice_on(routine, TOPIC_RALLY, NONE);
    make_group(routine->position, routine->seat, choice == RALLY_MIXED, order);
    return choice != RALLY_ASK;
}

bool tc_routine_reform(const struct routine *routine, struct order *order)
{
    const struct position *position = routine->position;
    const unit_set officers = tc_officers_of(position, routine->seat);
    EACH_UNIT (unit, tc_to_reform(position, routine->seat)) {
        const int choice = officers ? choice_on(routine, TOPIC_REFORM, unit) : REFORM_AT_EDGE;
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

bool tc_routine_strategy(const struct routine *routine, struct order *order)
{
    order_start(order, VERB_DONE);
    return choice_on(routine, TOPIC_STRATEGY, NONE) != ASK_ME;
}
