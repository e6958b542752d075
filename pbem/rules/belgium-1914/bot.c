/* A player for either seat. It moves a stack at a time, to the box within reach that scores best.
 *
 * The first German army makes for the victory line, while the others reduce the key forts and then follow.
 * The Entente keeps its garrisons in those forts, and puts its field armies in the way of the leading column.
 */
#include "rules.h"

#include <limits.h>

/* What a box is worth to a stack. */
enum {
    WORTH_OF_PROGRESS = 10, /* each movement point nearer its goal */
    WORTH_OF_SIEGE = 30,
    WORTH_OF_GOOD_ATTACK = 4,
    WORTH_OF_POOR_ATTACK = -40,
    WORTH_OF_DETOUR = -8, /* each point by which the enemy could pass it by at no cost */
    WORTH_OF_FRIEND = 1,
    WORTH_OF_STAYING = 3,
    WHIM = 6, /* the most that chance adds, so that games differ */
};

struct manner {
    int garrison; /* the Entente's units in a key fort */
    int moves;    /* from how many moves away they come to it */
    int runners;  /* the German armies that make for the line at once */
    int daring;   /* the sixths of a hit by which a stack may be outgunned, and still attack */
};

/* The first is the quick bot's. */
static const struct manner MANNERS[MANNER_COUNT + 1] = {
    {4, 1, 1, 0}, {STACKING_LIMIT, 1, 0, 0}, {STACKING_LIMIT, 3, 0, 6}, {STACKING_LIMIT, 3, 1, 12}};

/* A stack, and what it is making for. */
struct intention {
    const struct manner *manner;
    int seat;
    unit_set units;
    int from;
    int firepower;
    int goal;   /* a key fort, or NONE */
    int threat; /* for the Entente: the box of the German infantry that is nearest the line, or NONE */
};

/* The hits to expect from these units, in sixths. */
static int firepower(const struct position *position, unit_set units)
{
    int sixths = 0;
    EACH_UNIT (unit, units)
        sixths += DIE_SIDES + 1 - hits_on(position, unit);
    return sixths;
}

static int enemy_firepower(const struct position *position, int seat, int box)
{
    const int sixths = firepower(position, b14_stack(position, enemy_of(seat), box));
    if (seat == ENTENTE)
        return sixths;
    return sixths + fort_steps(position, box) * (DIE_SIDES + 1 - FORT_HITS_ON) + has_garde(position, box);
}

/* The nearest key fort that the stack is at, or could add to; else NONE. */
static int nearest_key_fort(const struct position *position, int seat, int from)
{
    const struct setup *setup = setup_of(position);
    int best = NONE;
    for (int fort = 0; fort < setup->fort_count; fort++) {
        const int box = setup->forts[fort].box;
        if (b14_is_key_fort(position, box) &&
            (best == NONE || setup->distance[from][box] < setup->distance[from][best]) &&
            (box == from || b14_room(position, seat, box) > 0))
            best = box;
    }
    return best;
}

static int leading_column(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    int best = NONE;
    EACH_UNIT (unit, setup->of_seat[GERMAN] & setup->of_arm[INFANTRY]) {
        const int box = box_of(position, unit);
        if (box != NONE && (best == NONE || setup->distance_to_line[box] < setup->distance_to_line[best]))
            best = box;
    }
    return best;
}

static bool is_runner(const struct position *position, const struct manner *manner, int unit)
{
    const struct army *right_wing = army_of(position, first_unit(setup_of(position)->of_seat[GERMAN]));
    return army_of(position, unit) - right_wing < manner->runners;
}

/* Whether a key fort is short of defenders, and within a unit's reach. */
static bool needs_garrison(const struct position *position, const struct manner *manner, int fort_box,
                           int unit)
{
    return fort_box != NONE && count_units(b14_stack(position, ENTENTE, fort_box)) < manner->garrison &&
           setup_of(position)->distance[box_of(position, unit)][fort_box] <=
               manner->moves * b14_movement_points(position, unit);
}

static struct intention plan_for(const struct position *position, const struct manner *manner, unit_set units)
{
    const int first = first_unit(units);
    struct intention plan = {.manner = manner,
                             .seat = active_seat(position),
                             .units = units,
                             .from = box_of(position, first),
                             .firepower = firepower(position, units),
                             .threat = NONE};
    plan.goal = nearest_key_fort(position, plan.seat, plan.from);
    if (plan.seat == GERMAN) {
        if (is_runner(position, manner, first) && plan.goal != plan.from)
            plan.goal = NONE;
    } else if (plan.goal != plan.from && !needs_garrison(position, manner, plan.goal, first)) {
        plan.goal = NONE;
        plan.threat = leading_column(position);
    }
    return plan;
}

static int worth_of_ground(const struct setup *setup, const struct intention *plan, int box)
{
    if (plan->goal != NONE)
        return box == plan->goal ? WORTH_OF_SIEGE : -WORTH_OF_PROGRESS * setup->distance[box][plan->goal];
    if (plan->threat == NONE)
        return -WORTH_OF_PROGRESS * setup->distance_to_line[box];
    const int gap = setup->distance[plan->threat][box];
    const int detour = gap + setup->distance_to_line[box] - setup->distance_to_line[plan->threat];
    return WORTH_OF_DETOUR * detour - gap;
}

/* The units in each box, counted once for a whole search. */
struct census {
    uint8_t units[SEAT_COUNT][MAX_BOXES];
};

static int worth_of(const struct position *position, const struct intention *plan,
                    const struct census *census, int box)
{
    const int worth = worth_of_ground(setup_of(position), plan, box);
    if (box == plan->from)
        return worth + WORTH_OF_STAYING;
    const int room = STACKING_LIMIT - census->units[plan->seat][box];
    if (room <= 0)
        return INT_MIN;
    const bool held =
        census->units[enemy_of(plan->seat)][box] || is_defended_against(position, plan->seat, box);
    const int opposition = held ? enemy_firepower(position, plan->seat, box) : 0;
    if (opposition == 0)
        return worth + (plan->seat == ENTENTE ? WORTH_OF_FRIEND * (STACKING_LIMIT - room) : 0);
    if (plan->firepower + plan->manner->daring <= opposition)
        return worth + WORTH_OF_POOR_ATTACK;
    return worth + WORTH_OF_GOOD_ATTACK;
}

static int best_box(const struct position *position, const struct intention *plan, struct random *random)
{
    int points = MAX_MOVEMENT * 2;
    EACH_UNIT (unit, plan->units) {
        const int own = b14_movement_points(position, unit);
        points = lesser(own, points);
    }
    struct graph_ways ways;
    b14_explore(position, plan->from, points, &ways);
    struct census census = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        EACH_UNIT (unit, b14_on_map(position, setup_of(position)->of_seat[seat]))
            census.units[seat][box_of(position, unit)]++;
    }
    int best = plan->from;
    int best_worth = INT_MIN;
    for (int i = 0; i < ways.count; i++) {
        const int box = ways.reached[i];
        const int ground = worth_of_ground(setup_of(position), plan, box);
        if (ground + WHIM + STACKING_LIMIT * WORTH_OF_FRIEND < best_worth)
            continue; /* it cannot win, whoever is in it */
        const int worth = worth_of(position, plan, &census, box) + random_below(random, WHIM);
        if (worth > best_worth) {
            best = box;
            best_worth = worth;
        }
    }
    return best;
}

static bool choose_move(const struct position *position, const struct manner *manner, struct random *random,
                        struct order *order)
{
    for (unit_set left = b14_movers(position); left;) {
        unit_set units = b14_in_box(position, left, box_of(position, first_unit(left)));
        left &= ~units;
        const struct intention plan = plan_for(position, manner, units);
        const int to = plan.goal == plan.from ? plan.from : best_box(position, &plan, random);
        if (to == plan.from)
            continue;
        for (const int room = b14_room(position, plan.seat, to); count_units(units) > room;)
            units &= ~UNIT_BIT(b14_weakest(position, units));
        order_start(order, ORDER_MOVE);
        order_add_units(order, MOVE_UNITS, units);
        order_add(order, MOVE_TO, to);
        return true;
    }
    return false;
}

/* A garrison must fight anyway, so its fort joins in. A fort with none fires alone, if the army can spare the
 * chit. */
static bool choose_fort(const struct position *position, enum fire_choice how, struct order *order)
{
    const struct setup *setup = setup_of(position);
    for (int fort = 0; active_seat(position) == ENTENTE && fort < setup->fort_count; fort++) {
        const int box = setup->forts[fort].box;
        if (b14_may_fire(position, box, how, NULL) &&
            (how == FIRE_ALONE || b14_battle_is_due(position, box))) {
            order_start(order, ORDER_FIRE);
            order_add(order, FIRE_FORT, box);
            order_add(order, FIRE_HOW, (int32_t)how);
            return true;
        }
    }
    return false;
}

static bool order_play(struct order *order, enum event_chit chit)
{
    order_start(order, ORDER_PLAY);
    order_add(order, PLAY_CHIT, (int32_t)chit);
    return true;
}

/* Forced March goes to an army that is in the open, before it has moved. */
static bool choose_march(const struct position *position, struct order *order)
{
    const enum event_chit chit = active_seat(position) == GERMAN ? GERMAN_MARCH : ENTENTE_MARCH;
    int battles[MAX_BOXES];
    return !state_of(position)->activation.has_moved && b14_may_play(position, chit) &&
           b14_list_battles(position, battles) == 0 && order_play(order, chit);
}

static void choose_activation(const struct position *position, const struct manner *manner,
                              struct random *random, struct order *order)
{
    if (!choose_fort(position, FIRE_WITH_UNITS, order) && !choose_march(position, order) &&
        !choose_move(position, manner, random, order) && !choose_fort(position, FIRE_ALONE, order))
        order_start(order, VERB_DONE);
}

static void choose_events(const struct position *position, struct order *order)
{
    order_start(order, VERB_DONE);
    for (enum event_chit chit = 0; chit < EVENT_CHIT_COUNT; chit++) {
        if (b14_may_play(position, chit) && b14_chit_would_count(position, chit))
            order_play(order, chit);
    }
}

/* The last atrocity is worth the risk only when the game would otherwise be lost. */
static void choose_late(const struct position *position, struct order *order)
{
    const bool last_chance = state_of(position)->turn == setup_of(position)->draw_by;
    order_start(order, b14_can_afford_atrocity(position) || last_chance ? ORDER_ACTIVATE : ORDER_END_TURN);
    if (order->verb == ORDER_ACTIVATE)
        order_add(order, 0, b14_first_late_army(position));
}

void b14_play(const struct position *position, const struct decision *decision, int manner,
              struct random *random, struct order *order)
{
    switch (decision->type) {
    case DECIDE_EVENTS:
        choose_events(position, order);
        break;
    case DECIDE_LOSSES:
        b14_choose_losses(position, decision->seat, LOSSES_WEAKEST_FIRST, order);
        break;
    case DECIDE_RETREAT:
        b14_choose_retreat(position, true, NONE, order);
        break;
    case DECIDE_LATE:
        choose_late(position, order);
        break;
    default:
        choose_activation(position, &MANNERS[manner], random, order);
        break;
    }
}

void b14_bot(const struct position *position, const struct decision *decision, struct random *random,
             struct order *order)
{
    b14_play(position, decision, 0, random, order);
}

/* Battles that are still to be fought are taken to change nothing. If they do, the plan lapses. */
bool b14_suppose_drawn(struct position *position, int seat, int32_t army)
{
    const struct setup *setup = setup_of(position);
    struct state *state = edit(position);
    const unit_set units = b14_on_map(position, setup->armies[army].units);
    if (setup->armies[army].seat != seat || !units || state->phase == PHASE_SETUP ||
        state->phase == PHASE_OVER)
        return false;
    b14_clear_activation(position);
    state->battle = NO_BATTLE;
    state->turn_ends_drawn = 0;
    /* An event may have been played by then. */
    for (int chit = 0; chit < EVENT_CHIT_COUNT; chit++)
        state->chits[chit] = CHIT_IN_CUP;
    b14_begin_activation(position, army);
    EACH_UNIT (unit, units)
        state->units[unit].duty = DUTY_MOVE_AND_FIGHT;
    state->phase = PHASE_ORDERS;
    return true;
}
