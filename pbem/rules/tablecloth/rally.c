/* The rally zone: 5.1 to 5.4. */
#include "rules.h"

int tc_ungrouped(const struct position *position, int unit)
{
    int count = 0;
    EACH_STAND(stand, now(position, unit), IN_RALLY_ZONE)
    count += stand->rank == 0;
    return count;
}

unit_set tc_to_group(const struct position *position, int seat)
{
    unit_set units = 0;
    EACH_UNIT (unit, brigades_of(position, seat))
        units |= tc_ungrouped(position, unit) ? UNIT_BIT(unit) : 0;
    return units;
}

unit_set tc_to_reform(const struct position *position, int seat)
{
    unit_set units = 0;
    EACH_UNIT (unit, brigades_of(position, seat))
        units |= count_stands(position, unit, RALLIED) ? UNIT_BIT(unit) : 0;
    return units;
}

static int in_rally_zone(const struct position *position, int seat)
{
    int count = 0;
    EACH_UNIT (unit, brigades_of(position, seat))
        count += count_stands(position, unit, IN_RALLY_ZONE);
    return count;
}

static int left_to_group(const struct position *position, int seat)
{
    int count = 0;
    EACH_UNIT (unit, brigades_of(position, seat))
        count += tc_ungrouped(position, unit);
    return count;
}

void tc_ask_rally(struct question *question)
{
    const struct position *position = question->position;
    question->prompt =
        "Put your stands in the rally zone in groups of four, a line for each group and a name for "
        "each stand. Where half a group rallies, it is the half named first.";
    EACH_UNIT (unit, tc_to_group(position, question->seat))
        question_add_line(question, "%s: %d stand%s", name_of(position, unit), tc_ungrouped(position, unit),
                          plural(tc_ungrouped(position, unit)));
}

/* The brigades that have a stand left to name, until the group is full. */
void tc_offer_group(struct offer *offer)
{
    const struct order *order = offer->order;
    EACH_UNIT (unit, order->count < RALLY_GROUP ? tc_to_group(offer->position, offer->seat) : 0) {
        int left = tc_ungrouped(offer->position, unit);
        for (int i = 0; i < order->count; i++)
            left -= order->terms[i].value == unit;
        if (left > 0)
            offer_value(offer, unit);
    }
}

bool tc_check_group(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    int named[MAX_UNITS] = {0};
    for (int i = 0; i < order->count; i++) {
        const int unit = order->terms[i].value;
        const bool own = unit < setup_of(position)->unit_count && seat_of(position, unit) == trial->seat;
        if (!own || ++named[unit] > tc_ungrouped(position, unit)) {
            refusal_point(why, SLOT_SUBJECT, unit);
            return refuse(why, "5.2", "you have no further stand of this name to put in a group");
        }
    }
    const int size = lesser(left_to_group(position, trial->seat), RALLY_GROUP);
    if (order->count == size)
        return true;
    refusal_help(why, "name a brigade once for each of its stands in the group");
    return refuse(why, "5.2", "this group must have %d stand%s, and has %d", size, plural(size),
                  order->count);
}

void tc_apply_group(const struct action *action)
{
    int rank = in_rally_zone(action->position, action->seat) - left_to_group(action->position, action->seat);
    for (int i = 0; i < action->order->count; i++) {
        struct stand *stand = change(action->position, action->order->terms[i].value)->stands;
        while (stand->fate != IN_RALLY_ZONE || stand->rank > 0)
            stand++;
        stand->rank = ++rank;
    }
}

struct group {
    int count;
    int32_t units[RALLY_GROUP];
    struct stand *stands[RALLY_GROUP];
};

static struct group find_group(struct position *position, int seat, int number)
{
    struct group group = {0};
    EACH_UNIT (unit, brigades_of(position, seat)) {
        EACH_STAND(stand, change(position, unit), IN_RALLY_ZONE)
        {
            if ((stand->rank - 1) / RALLY_GROUP != number)
                continue;
            group.units[(stand->rank - 1) % RALLY_GROUP] = unit;
            group.stands[(stand->rank - 1) % RALLY_GROUP] = stand;
            group.count++;
        }
    }
    return group;
}

/* 5.2 and 5.3 */
static int stands_that_rally(int face, int stands)
{
    if (face >= RALLY_ALL)
        return stands;
    return face >= RALLY_HALF ? (stands + 1) / 2 : 0;
}

static void throw_for(const struct group *group, int seat, struct effects *effects)
{
    const int face = roll(
        effects, &(struct die){.purpose = ROLL_RALLY, .facts = FACTS(seat), .seat = seat, .sides = D100});
    const int rallied = stands_that_rally(face, group->count);
    emit_list(effects, group->units, group->count);
    roll_result(effects, "%d rallied, %d lost", rallied, group->count - rallied);
    for (int i = 0; i < group->count; i++)
        *group->stands[i] = (struct stand){.fate = i < rallied ? RALLIED : LOST};
}

/* A stand fills the first gap in its brigade's ranks, or else the nearest square with room. */
static void rejoin(struct position *position, int unit, struct stand *stand)
{
    struct crowd crowd;
    tc_count_crowd(position, unit, &crowd);
    const struct footprint ranks = tc_footprint(position, unit, &now(position, unit)->stance,
                                                count_stands(position, unit, ON_TABLE) + 1);
    for (int i = 0; i < ranks.count; i++) {
        if (tc_has_room(position, &crowd, unit, ranks.squares[i])) {
            tc_put_stand(position, unit, stand, ranks.squares[i]);
            return;
        }
    }
    struct point square;
    if (tc_find_square(position, unit, guide_of(position, unit), &square))
        tc_put_stand(position, unit, stand, square);
    else
        stand->fate = IN_RALLY_ZONE;
}

static void rally_side(struct position *position, int seat, struct effects *effects)
{
    int waiting[MAX_UNITS];
    EACH_UNIT (unit, brigades_of(position, seat))
        waiting[unit] = count_stands(position, unit, IN_RALLY_ZONE);
    for (int number = 0; in_rally_zone(position, seat) > 0; number++) {
        const struct group group = find_group(position, seat, number);
        throw_for(&group, seat, effects);
    }
    EACH_UNIT (unit, brigades_of(position, seat)) {
        const int rallied = count_stands(position, unit, RALLIED);
        if (waiting[unit] > 0)
            emit(effects, TELL_RALLIED, EVERYONE, FACTS(unit, rallied, waiting[unit] - rallied));
        if (!is_on_table(position, unit))
            continue;
        EACH_STAND(stand, change(position, unit), RALLIED)
        rejoin(position, unit, stand);
    }
}

/* 2.2: both sides throw. */
void tc_step_rally(struct position *position, struct effects *effects)
{
    if (in_rally_zone(position, FRENCH) + in_rally_zone(position, ALLIED) > 0) {
        if (!may_roll(effects))
            return;
        emit(effects, TELL_RALLY, EVERYONE, NO_FACTS);
        rally_side(position, state_of(position)->active, effects);
        rally_side(position, enemy_of(state_of(position)->active), effects);
        tc_ride_clear(position, effects);
    }
    edit(position)->phase = PHASE_REFORM;
}

void tc_ask_reform(struct question *question)
{
    question->prompt =
        "Say where each brigade that has rallied off the table re-forms: by an officer, or at edge.";
    EACH_UNIT (unit, tc_to_reform(question->position, question->seat))
        question_list(question, order_with(order_of(ORDER_REFORM_BY), SLOT_SUBJECT, unit), NULL);
}

bool tc_check_reform(const struct trial *trial)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    const int unit = order_value(trial->order, SLOT_SUBJECT, NONE);
    const unit_set waiting = tc_to_reform(position, trial->seat);
    if (unit >= setup_of(position)->unit_count || !has_unit(waiting, unit)) {
        refusal_point(why, SLOT_SUBJECT, unit);
        if (why)
            refusal_help(why, "name %s", tc_unit_names(position, why->arena, waiting, "or"));
        return refuse(why, "5.4", "this is no brigade of yours that waits to re-form");
    }
    return trial->order->verb == ORDER_REFORM_AT_EDGE ||
           tc_check_unit(position, order_value(trial->order, SLOT_OBJECT, NONE), SLOT_OBJECT, trial->seat,
                         AN_OFFICER, why);
}

/* The square of its own edge that lies straight behind where the brigade last stood. */
static struct point at_own_edge(const struct position *position, int unit)
{
    const enum facing edge = setup_of(position)->edge[seat_of(position, unit)];
    struct point square = guide_of(position, unit);
    while (square_exists(table_size(position), square_step(square, edge, 1)))
        square = square_step(square, edge, 1);
    return square;
}

/* On a table too crowded to take them, the stands go back to the rally zone. */
void tc_apply_reform(const struct action *action)
{
    struct position *position = action->position;
    const int unit = order_value(action->order, SLOT_SUBJECT, NONE);
    const int officer = order_value(action->order, SLOT_OBJECT, NONE);
    struct stance stance = {officer == NONE ? at_own_edge(position, unit) : guide_of(position, officer),
                            (int32_t)facing_turned(setup_of(position)->edge[action->seat], 2), LINE};
    const bool has_ground =
        tc_find_ground(position, unit, count_stands(position, unit, RALLIED), 2 * MAX_SIDE, &stance);
    EACH_STAND(stand, change(position, unit), RALLIED)
    stand->fate = has_ground ? ON_TABLE : IN_RALLY_ZONE;
    if (!has_ground)
        return;
    tc_draw_up(position, unit, &stance);
    tc_tell_drawn_up(position, unit, TELL_REFORMED, FACTS(unit, officer, index_of(position, stance.guide)),
                     action->effects);
    tc_ride_clear(position, action->effects);
}
