/* Orders to move. Each comes down to a goal for every unit named, and these then march in turn. */
#include "rules.h"

#include <string.h>

/* Which of a verb's slots holds what; NONE where it has no such slot. */
struct wording {
    int square;
    int way;
    int steps;
    int facing;
    int formation;
};

static const struct wording wordings[] = {
    [ORDER_MOVE_TO] = {SLOT_OBJECT, NONE, NONE, SLOT_FACING, SLOT_FORMATION},
    [ORDER_MOVE_TOWARD] = {SLOT_OBJECT, NONE, NONE, SLOT_FACING, SLOT_FORMATION},
    [ORDER_MOVE_BY] = {NONE, BY_WAY, BY_STEPS, BY_FACING, BY_FORMATION},
    [ORDER_ADVANCE] = {NONE, NONE, ADVANCE_STEPS, NONE, ADVANCE_FORMATION},
    [ORDER_TURN] = {NONE, NONE, NONE, TURN_FACING, TURN_FORMATION},
    [ORDER_FORM] = {NONE, NONE, NONE, NONE, SLOT_OBJECT},
    [ORDER_ATTACH] = {NONE, NONE, NONE, NONE, NONE},
};

enum aim { EXACTLY, AS_NEAR, AS_FAR };

struct goal {
    int unit;
    enum aim aim;
    enum facing way;      /* for AS_FAR */
    struct stance stance; /* with the square aimed at as its guide */
    int lead;             /* those further ahead march first, and so make room for the rest */
};

struct goals {
    int count;
    struct goal goals[MAX_UNITS];
};

unit_set tc_free_to_move(const struct position *position)
{
    unit_set units = 0;
    EACH_UNIT (unit, setup_of(position)->of_seat[state_of(position)->active]) {
        if (movement_left(position, unit) > 0 && !now(position, unit)->duty.charge &&
            is_on_table(position, unit))
            units |= UNIT_BIT(unit);
    }
    return units;
}

/* An officer who is with a brigade leaves it only if he is named and it does not move with him. */
static unit_set movers(const struct position *position, const struct order *order)
{
    unit_set units = tc_named(position, order, SLOT_SUBJECT, tc_free_to_move(position));
    EACH_UNIT (officer, units & setup_of(position)->officers) {
        const int brigade = tc_brigade_with(position, officer);
        if (brigade != NONE && (has_unit(units, brigade) || !order_has(order, SLOT_SUBJECT, officer)))
            units &= ~UNIT_BIT(officer);
    }
    return units;
}

static struct point destination(const struct position *position, const struct order *order)
{
    if (order->verb == ORDER_ATTACH)
        return guide_of(position, order_value(order, SLOT_OBJECT, NONE));
    return square_at(table_size(position), order_value(order, wordings[order->verb].square, 0));
}

/* The others keep station on the first unit named, or on the first of a command. */
static struct point anchor_of(const struct position *position, const struct order *order, unit_set units)
{
    const int first = order_value(order, SLOT_SUBJECT, NONE);
    return guide_of(position, first < setup_of(position)->unit_count ? first : first_unit(units));
}

static struct goal goal_of(const struct position *position, const struct order *order, unit_set units,
                           int unit)
{
    const struct wording *wording = &wordings[order->verb];
    const struct stance *present = &now(position, unit)->stance;
    struct goal goal = {
        .unit = unit,
        .way = (enum facing)order_value(order, wording->way, present->facing),
        .stance = {present->guide, order_value(order, wording->facing, present->facing),
                   formation_for(printed(position, unit)->arm,
                                 order_value(order, wording->formation, present->formation))},
    };
    if (order->verb == ORDER_MOVE_TOWARD) {
        goal.aim = AS_NEAR;
        goal.stance.guide = destination(position, order);
        goal.lead = -square_steps(present->guide, goal.stance.guide);
    } else if (order->verb == ORDER_MOVE_TO || order->verb == ORDER_ATTACH) {
        const struct point anchor = anchor_of(position, order, units);
        const struct point to = destination(position, order);
        const struct point shift = {to.x - anchor.x, to.y - anchor.y};
        goal.stance.guide = (struct point){present->guide.x + shift.x, present->guide.y + shift.y};
        goal.lead = present->guide.x * shift.x + present->guide.y * shift.y;
    } else if (wording->steps != NONE) {
        const int steps = order_value(order, wording->steps, 0);
        goal.aim = steps ? EXACTLY : AS_FAR;
        goal.stance.guide = square_step(present->guide, goal.way, steps);
        goal.lead = square_ahead((struct point){0, 0}, goal.way, present->guide);
    }
    return goal;
}

static void make_plan(const struct position *position, const struct order *order, struct goals *plan)
{
    const unit_set units = movers(position, order);
    plan->count = 0;
    EACH_UNIT (unit, units) {
        const struct goal goal = goal_of(position, order, units, unit);
        int at = plan->count++;
        for (; at > 0 && plan->goals[at - 1].lead < goal.lead; at--)
            plan->goals[at] = plan->goals[at - 1];
        plan->goals[at] = goal;
    }
}

static bool find_end(const struct march *march, const struct goal *goal, struct point *end)
{
    *end = goal->aim == EXACTLY ? goal->stance.guide : march->stance.guide;
    if (goal->aim == EXACTLY)
        return tc_may_end(march, *end);
    return goal->aim == AS_NEAR ? tc_nearest_end(march, goal->stance.guide, end)
                                : tc_furthest_end(march, goal->way, end);
}

/* Whether a unit that is to go as far as it can would neither go anywhere nor turn or form. */
static bool is_stuck(const struct march *march, const struct goal *goal, struct point end)
{
    return goal->aim != EXACTLY && !march->drill && square_same(end, march->stance.guide) &&
           (goal->aim == AS_FAR || !square_same(end, goal->stance.guide)) &&
           played_with(march->position, REFORM_AS_MEANT);
}

/* Explains with the first square on its way. */
static bool refuse_stuck(const struct march *march, const struct goal *goal, struct refusal *why)
{
    const struct point guide = march->stance.guide;
    const enum facing way =
        goal->aim == AS_FAR ? goal->way : square_facing_toward(guide, goal->stance.guide, goal->way);
    tc_refuse_end(march, square_step(guide, way, 1), why);
    refusal_help(why, "%s cannot move that way at all; send it another, or leave this order out",
                 name_of(march->position, goal->unit));
    return false;
}

/* Of a command that is told to go as far as it can, a unit that cannot go at all is left where it is, so
 * long as another goes. */
static bool carry_out(struct position *position, const struct order *order, struct effects *effects,
                      struct refusal *why)
{
    struct goals plan;
    bool any_went = false;
    make_plan(position, order, &plan);
    for (const struct goal *goal = plan.goals; goal < plan.goals + plan.count; goal++) {
        const bool by_name = order_has(order, SLOT_SUBJECT, goal->unit);
        const bool last_hope =
            !any_went && goal == plan.goals + plan.count - 1 && played_with(position, REFORM_AS_MEANT);
        struct march march;
        struct point end;
        tc_survey(position, goal->unit, &goal->stance, movement_left(position, goal->unit), &march);
        const bool found = find_end(&march, goal, &end);
        const bool stuck = found && is_stuck(&march, goal, end);
        if (found && !stuck) {
            tc_march(position, &march, end, effects);
            any_went = true;
        } else if (by_name || goal->aim == EXACTLY || last_hope) {
            if (plan.count == 1 && order->verb == ORDER_MOVE_TO)
                refusal_point(why, SLOT_OBJECT, NONE);
            else
                refusal_point(why, SLOT_SUBJECT, by_name ? goal->unit : NONE);
            return stuck ? refuse_stuck(&march, goal, why) : tc_refuse_end(&march, end, why);
        }
    }
    return true;
}

static bool check_wording(const struct position *position, int seat, const struct order *order,
                          struct refusal *why)
{
    const struct wording *wording = &wordings[order->verb];
    if (order_value(order, wording->steps, 1) != 1 &&
        !order_check_number(order, wording->steps, 1, MAX_SIDE, "3.2", why))
        return false;
    if (order->verb != ORDER_ATTACH)
        return tc_check_squares(position, order, wording->square, why) &&
               tc_check_formation(position, order, wording->formation, why);
    return tc_check_unit(position, order_value(order, SLOT_SUBJECT, NONE), SLOT_SUBJECT, seat, AN_OFFICER,
                         why) &&
           tc_check_unit(position, order_value(order, SLOT_OBJECT, NONE), SLOT_OBJECT, seat, A_BRIGADE, why);
}

static bool check_movers(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    EACH_UNIT (unit, tc_named(position, order, SLOT_SUBJECT, 0)) {
        if (!tc_check_unit(position, unit, SLOT_SUBJECT, trial->seat, ANY_UNIT, why))
            return false;
        if (now(position, unit)->duty.charge) {
            refusal_help(why, "write its moves before its charge");
            return refuse(why, "2.2", "%s has been told to charge from where it is", name_of(position, unit));
        }
    }
    if (!movers(position, order)) {
        refusal_point(why, SLOT_SUBJECT, NONE);
        return refuse(why, "3.2", "none of these is a unit of yours with movement left");
    }
    return true;
}

bool tc_check_move(const struct trial *trial)
{
    return check_wording(trial->position, trial->seat, trial->order, trial->why) && check_movers(trial);
}

bool tc_attempt_move(const struct action *action)
{
    return carry_out(action->position, action->order, action->effects, action->why);
}

/* ---- The choices ---- */

/* Marks the squares that the order could name, with the facing and formation that it has. */
static void mark_ends(const struct position *position, const struct order *order, bool *marks)
{
    const unit_set units = movers(position, order);
    const struct point anchor = anchor_of(position, order, units);
    const int squares = setup_of(position)->board->places.count;
    bool possible[MAX_SIDE * MAX_SIDE];
    memset(possible, true, sizeof possible);
    EACH_UNIT (unit, units) {
        const struct stance stance = goal_of(position, order, units, unit).stance;
        const struct point guide = guide_of(position, unit);
        struct march march;
        tc_survey(position, unit, &stance, movement_left(position, unit), &march);
        bool reached[MAX_SIDE * MAX_SIDE] = {0};
        for (int i = 0; i < march.ways.count; i++) {
            const struct point end = square_at(march.ways.size, march.ways.reached[i]);
            const struct point named = {end.x - guide.x + anchor.x, end.y - guide.y + anchor.y};
            if (square_exists(march.ways.size, named) && possible[index_of(position, named)])
                reached[index_of(position, named)] = tc_may_end_after(&march, end, units);
        }
        memcpy(possible, reached, (size_t)squares);
    }
    for (int square = 0; square < squares; square++)
        marks[square] |= possible[square];
}

/* Some squares have room only for another facing or formation. */
static void offer_ends(struct offer *offer, unit_set units)
{
    const struct position *position = offer->position;
    const int32_t here = index_of(position, anchor_of(position, offer->order, units));
    const struct order stay = order_with(*offer->order, SLOT_OBJECT, here);
    if (offer->one_will_do && order_is_legal(&(struct trial){position, offer->seat, &stay, NULL})) {
        offer_value(offer, here);
        return;
    }
    int last_formation = COLUMN;
    EACH_UNIT (unit, units)
        last_formation = printed(position, unit)->arm == TRAINED ? EXTENDED_COLUMN : last_formation;
    bool marks[MAX_SIDE * MAX_SIDE] = {0};
    for (int facing = NONE; facing <= WEST; facing++) {
        const struct order turned = facing == NONE ? stay : order_with(stay, SLOT_FACING, facing);
        mark_ends(position, &turned, marks);
        for (int formation = LINE; formation <= last_formation; formation++) {
            const struct order formed = order_with(turned, SLOT_FORMATION, formation);
            mark_ends(position, &formed, marks);
        }
    }
    for (int square = 0; square < setup_of(position)->board->places.count; square++) {
        if (marks[square])
            offer_value(offer, square);
    }
}

/* Any square of the table will do to go toward, if the units can start that way. */
static void offer_goals(struct offer *offer, unit_set units)
{
    const struct position *position = offer->position;
    const struct point anchor = anchor_of(position, offer->order, units);
    const int enemy =
        tc_nearest(position, tc_on_table(position, brigades_of(position, enemy_of(offer->seat))), anchor);
    if (enemy != NONE)
        offer_point(offer, index_of(position, guide_of(position, enemy)));
    for (enum facing way = NORTH; way <= WEST; way++) {
        if (square_exists(table_size(position), square_step(anchor, way, 1)))
            offer_point(offer, index_of(position, square_step(anchor, way, 1)));
    }
    offer_point(offer, index_of(position, anchor));
}

/* One that is named must be on the table, but need not have movement left. */
static unit_set nameable(const struct position *position, int seat)
{
    return tc_on_table(position, setup_of(position)->of_seat[seat]);
}

void tc_offer_move(struct offer *offer)
{
    const struct position *position = offer->position;
    const struct wording *wording = &wordings[offer->order->verb];
    if (offer->slot == SLOT_SUBJECT) {
        tc_offer_names(offer, nameable(position, offer->seat));
        return;
    }
    const unit_set units = movers(position, offer->order);
    if (!units || !check_movers(&(struct trial){position, offer->seat, offer->order, NULL}))
        return;
    if (offer->slot == wording->square && offer->order->verb == ORDER_MOVE_TO) {
        offer_ends(offer, units);
    } else if (offer->slot == wording->square) {
        offer_goals(offer, units);
    } else if (offer->slot == wording->steps) {
        for (int steps = 1; steps <= movement_left(position, first_unit(units)); steps++)
            offer_number(offer, steps);
    } else {
        offer_all(offer);
    }
}
