/* Ford: the smallest whole ruleset, and the example of docs/adding-a-game.md, which has its rules. */
#include "pbem/core/orders/choices.h"
#include "pbem/core/play/two_sides.h"

enum seat { RED, BLUE, SEAT_COUNT };
enum { MAX_BOXES = 20, MAX_UNITS = 20, MAX_TURNS = 50, FULL_STEPS = 2, D6 = 6, HITS_ON = 4, SPACING = 100 };

enum noun_id { NOUN_UNIT, NOUN_PLACE, NOUN_COUNT };
enum verb_id { ORDER_MOVE, ORDER_FIRE, ORDER_RETREAT, ORDER_STAND, STANDING_HITS, VERB_COUNT };
enum decision_id { DECIDE_ORDERS, DECIDE_HIT, DECISION_COUNT };
enum event_id { TELL_TURN, TELL_MOVE, ROLL_FIRE, TELL_STEP_LOST, EVENT_TYPE_COUNT };
enum { SLOT_UNIT, SLOT_TARGET };

/* What the scenario fixes. */
struct setup {
    int turns;
    int unit_count;
    int seats[MAX_UNITS];
};

enum phase { PHASE_OPENING, PHASE_ORDERS, PHASE_FIRE, PHASE_OVER };

/* What play changes. */
struct state {
    int32_t phase;
    int32_t half_turns; /* that are over */
    int32_t hit;        /* the unit whose owner must answer a hit, or NONE */
    struct unit_state {
        int32_t box; /* NONE once it is destroyed */
        int32_t steps;
        int32_t has_acted;
        int32_t target; /* or NONE */
    } units[MAX_UNITS];
};

static const char *const seats[] = {[RED] = "red", [BLUE] = "blue", NULL};

static int active_seat(const struct position *position)
{
    return state_of(position)->half_turns % SEAT_COUNT;
}

static const char *name_of(const struct position *position, int unit)
{
    return scenario_name(position->scenario, NULL, NOUN_UNIT, unit);
}

static int box_of(const struct position *position, int unit)
{
    return state_of(position)->units[unit].box;
}

static bool holds(const struct position *position, int seat, int box)
{
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        if (setup_of(position)->seats[unit] == seat && box_of(position, unit) == box)
            return true;
    }
    return false;
}

static bool are_neighbours(int box, int other)
{
    return box != NONE && other != NONE && (box == other + 1 || other == box + 1);
}

/* ---- 1. A unit acts once in its side's turn ---- */

static bool may_act(const struct trial *trial)
{
    const int unit = order_value(trial->order, SLOT_UNIT, NONE);
    const char *name = name_of(trial->position, unit);
    if (setup_of(trial->position)->seats[unit] != trial->seat)
        return refuse_not_yours(trial->why, SLOT_UNIT, unit, "1", name);
    return !state_of(trial->position)->units[unit].has_acted ||
           refuse_value(trial->why, SLOT_UNIT, unit, "1", "%s has acted already", name);
}

static void ask_orders(struct question *question)
{
    question->prompt = "Each of your units may move one box, or fire at an enemy in the next.";
    question_list(question, order_of(ORDER_MOVE), NULL);
    question_list(question, order_of(ORDER_FIRE), NULL);
}

static void close_orders(const struct action *action)
{
    edit(action->position)->phase = PHASE_FIRE;
}

/* ---- 2. It may move to the next box, if no enemy is there ---- */

static bool check_move(const struct trial *trial)
{
    const int unit = order_value(trial->order, SLOT_UNIT, NONE);
    const int to = order_value(trial->order, SLOT_TARGET, NONE);
    if (!may_act(trial))
        return false;
    if (!are_neighbours(box_of(trial->position, unit), to))
        return refuse_value(trial->why, SLOT_TARGET, to, "2", "a unit moves to the next box on the road");
    return !holds(trial->position, enemy_of(trial->seat), to) ||
           refuse_value(trial->why, SLOT_TARGET, to, "2", "the enemy is there");
}

static void move_unit(const struct action *action, int unit, int to)
{
    emit(action->effects, TELL_MOVE, EVERYONE, FACTS(action->seat, unit, box_of(action->position, unit), to));
    edit(action->position)->units[unit].box = to;
}

static void apply_move(const struct action *action)
{
    const int unit = order_value(action->order, SLOT_UNIT, NONE);
    move_unit(action, unit, order_value(action->order, SLOT_TARGET, NONE));
    edit(action->position)->units[unit].has_acted = true;
}

/* ---- 3. Or it may fire into the next box. The dice fall after all the orders ---- */

static bool check_fire(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int unit = order_value(trial->order, SLOT_UNIT, NONE);
    const int target = order_value(trial->order, SLOT_TARGET, NONE);
    if (!may_act(trial))
        return false;
    return (setup_of(position)->seats[target] != trial->seat &&
            are_neighbours(box_of(position, unit), box_of(position, target))) ||
           refuse_value(trial->why, SLOT_TARGET, target, "3", "a unit fires at an enemy in the next box");
}

static void apply_fire(const struct action *action)
{
    struct unit_state *now = &edit(action->position)->units[order_value(action->order, SLOT_UNIT, NONE)];
    now->has_acted = true;
    now->target = order_value(action->order, SLOT_TARGET, NONE);
}

/* A shot is lost if an earlier one has driven its target off. */
static void shoot(struct position *position, int unit, struct effects *effects)
{
    const int target = state_of(position)->units[unit].target;
    if (are_neighbours(box_of(position, unit), box_of(position, target))) {
        if (!may_roll(effects))
            return;
        const int seat = active_seat(position);
        if (roll(effects, &(struct die){ROLL_FIRE, FACTS(unit, target), seat, D6, HITS_ON, .high = D6}) >=
            HITS_ON)
            edit(position)->hit = target;
    }
    edit(position)->units[unit].target = NONE;
}

/* ---- 4. A unit that is hit retreats one box toward its own end of the road, or loses a step ---- */

enum hits_choice { HITS_RETREAT, HITS_STAND, HITS_ASK };

/* NONE if it cannot retreat. */
static int box_behind(const struct position *position, int unit)
{
    const int seat = setup_of(position)->seats[unit];
    const int box = box_of(position, unit) + (seat == RED ? -1 : 1);
    const bool on_road = box >= 0 && box < position->scenario->board.places.count;
    return on_road && !holds(position, enemy_of(seat), box) ? box : NONE;
}

static void ask_hit(struct question *question)
{
    question->prompt = arena_format(question->arena, "%s is hit. Does it retreat, or stand and lose a step?",
                                    name_of(question->position, state_of(question->position)->hit));
    question_list(question, order_of(ORDER_RETREAT), NULL);
    question_list(question, order_of(ORDER_STAND), NULL);
}

static bool routine_hit(const struct routine *routine, struct order *order)
{
    const int choice = routine->forced ? HITS_STAND : standing_choice(routine->standing, 0, NONE);
    order_start(order, choice == HITS_STAND ? ORDER_STAND : ORDER_RETREAT);
    return choice != HITS_ASK;
}

static bool check_retreat(const struct trial *trial)
{
    return box_behind(trial->position, state_of(trial->position)->hit) != NONE ||
           refuse(trial->why, "4", "there is no box to retreat to");
}

static void apply_retreat(const struct action *action)
{
    const int unit = state_of(action->position)->hit;
    move_unit(action, unit, box_behind(action->position, unit));
    edit(action->position)->hit = NONE;
}

static void apply_stand(const struct action *action)
{
    struct state *state = edit(action->position);
    struct unit_state *now = &state->units[state->hit];
    if (--now->steps == 0)
        now->box = NONE;
    emit(action->effects, TELL_STEP_LOST, EVERYONE, FACTS(state->hit, now->steps));
    state->hit = NONE;
}

/* ---- 5. Whoever holds the middle box after the last turn wins ---- */

static struct outcome outcome(const struct position *position)
{
    const int objective = position->scenario->board.places.count / 2;
    const int holder = holds(position, RED, objective) ? RED : holds(position, BLUE, objective) ? BLUE : NONE;
    return (struct outcome){.over = state_of(position)->phase == PHASE_OVER, .winner = holder};
}

static const char *broken_invariant(const struct position *position)
{
    for (int box = 0; box < position->scenario->board.places.count; box++) {
        if (holds(position, RED, box) && holds(position, BLUE, box))
            return "enemies share a box";
    }
    return NULL;
}

/* ---- The sequence of play ---- */

static void start(struct position *position)
{
    edit(position)->hit = NONE;
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        const int box =
            setup_of(position)->seats[unit] == RED ? 0 : position->scenario->board.places.count - 1;
        edit(position)->units[unit] = (struct unit_state){box, FULL_STEPS, .target = NONE};
    }
}

static int pending(const struct position *position, struct decision decisions[MAX_SEATS])
{
    const struct state *state = state_of(position);
    if (state->hit != NONE)
        *decisions = (struct decision){setup_of(position)->seats[state->hit], DECIDE_HIT,
                                       .forced = box_behind(position, state->hit) == NONE};
    else
        *decisions = (struct decision){active_seat(position), .type = DECIDE_ORDERS};
    return state->hit != NONE || state->phase == PHASE_ORDERS;
}

static void step(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    if (state->phase == PHASE_OPENING) {
        emit(effects, TELL_TURN, EVERYONE, FACTS(state->half_turns / SEAT_COUNT + 1, active_seat(position)));
        state->phase = PHASE_ORDERS;
        return;
    }
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        if (state->units[unit].target != NONE) {
            shoot(position, unit, effects);
            return;
        }
        state->units[unit].has_acted = false;
    }
    state->phase = ++state->half_turns < setup_of(position)->turns * SEAT_COUNT ? PHASE_OPENING : PHASE_OVER;
}

/* ---- The scenario, the view and the bot ---- */

static void load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics)
{
    struct setup *setup = ARENA_NEW(scenario->arena, struct setup);
    struct board *board = &scenario->board;
    scenario->setup = setup;
    scenario->state_size = sizeof(struct state);
    setup->turns = node_need_number(diagnostics, root, "turns", 1, MAX_TURNS);

    struct node *road = node_need(diagnostics, root, "road");
    const int boxes = node_count_to(diagnostics, road, MAX_BOXES);
    *board = (struct board){.kind = BOARD_GRAPH, .size = {(boxes + 1) * SPACING, 2 * SPACING}};
    for (int box = 0; box < boxes; box++) {
        const char *name =
            scenario_read_names(scenario, diagnostics, node_item(road, box), NOUN_PLACE, box, NONE);
        *LIST_ADD(scenario->arena, board->places) =
            (struct place){name, .terrain = "city", .at = {(box + 1) * SPACING, SPACING}};
        if (box > 0)
            *LIST_ADD(scenario->arena, board->links) = (struct link){box - 1, box, 1};
    }
    if (road && boxes < SEAT_COUNT)
        diagnose(diagnostics, road->span, "a road needs at least two boxes");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        struct node *army = node_need(diagnostics, root, seats[seat]);
        for (int i = 0, count = node_count_to(diagnostics, army, MAX_UNITS / SEAT_COUNT); i < count; i++) {
            scenario_read_names(scenario, diagnostics, node_item(army, i), NOUN_UNIT, setup->unit_count,
                                seat);
            setup->seats[setup->unit_count++] = seat;
        }
    }
}

static void describe(const struct position *position, struct view *view)
{
    const struct state *state = state_of(position);
    view->last_turn = setup_of(position)->turns;
    view->turn = lesser(state->half_turns / SEAT_COUNT + 1, view->last_turn);
    view->phase = state->phase == PHASE_OVER ? "game over" : seats[active_seat(position)];
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        struct piece *piece = view_add_piece(view, name_of(position, unit), setup_of(position)->seats[unit]);
        piece->symbol = "infantry";
        piece->strength = state->units[unit].steps;
        piece->full_strength = FULL_STEPS;
        piece->where = "destroyed";
        if (box_of(position, unit) != NONE)
            view_place_piece(view, piece, box_of(position, unit));
    }
}

/* It tries orders at random, and keeps the first that is legal. */
static void bot(const struct position *position, const struct decision *decision, struct random *random,
                struct order *order)
{
    const int limits[] = {
        [ORDER_MOVE] = position->scenario->board.places.count, [ORDER_FIRE] = setup_of(position)->unit_count};
    for (int tries = 0; decision->type == DECIDE_ORDERS && limits[ORDER_FIRE] && tries < 100; tries++) {
        order_start(order, random_below(random, 2) ? ORDER_MOVE : ORDER_FIRE);
        order_add(order, SLOT_UNIT, random_below(random, limits[ORDER_FIRE]));
        order_add(order, SLOT_TARGET, random_below(random, limits[order->verb]));
        if (order_is_legal(&(struct trial){position, decision->seat, order, NULL}))
            return;
    }
    order_start(order, decision->type == DECIDE_ORDERS ? VERB_DONE : ORDER_STAND);
}

/* ---- The tables ---- */

static const struct noun nouns[NOUN_COUNT] = {
    [NOUN_UNIT] = {.key = "unit", .word = "unit", .subject = true},
    [NOUN_PLACE] = {.key = "place", .word = "box"},
};

static const struct verb verbs[VERB_COUNT] = {
    [ORDER_MOVE] = {"(move|march) {unit} to {place}", "Moves one box.", VERB_PLAY, ANSWERS(DECIDE_ORDERS),
                    .check = check_move, .apply = apply_move},
    [ORDER_FIRE] = {"fire {unit} at {unit}", "Fires into the next box.", VERB_PLAY, ANSWERS(DECIDE_ORDERS),
                    .check = check_fire, .apply = apply_fire},
    [ORDER_RETREAT] = {"retreat", "Goes back one box.", VERB_PLAY, ANSWERS(DECIDE_HIT),
                       .check = check_retreat, .apply = apply_retreat},
    [ORDER_STAND] = {"stand", "Loses a step.", VERB_PLAY, ANSWERS(DECIDE_HIT), .apply = apply_stand},
    [STANDING_HITS] = {"hits: {retreat|stand|ask me}", "What a unit does when it is hit.",
                       .kind = VERB_STANDING},
};

static const struct decision_type decisions[DECISION_COUNT] = {
    [DECIDE_ORDERS] = {"orders", .ask = ask_orders, .close = close_orders},
    [DECIDE_HIT] = {"hit", .ask = ask_hit, .routine = routine_hit},
};

static const struct event_type events[EVENT_TYPE_COUNT] = {
    [TELL_TURN] = {"turn", "turn:number seat:seat", .role = EVENT_TURN},
    [TELL_MOVE] = {"move", "seat:seat unit:unit from:place to:place", .role = EVENT_MOVE},
    [ROLL_FIRE] = {"fire", "unit:unit target:unit", EVENT_ROLL, "3", "hit", "miss"},
    [TELL_STEP_LOST] = {"step-lost", "unit:unit left:number", .role = EVENT_DETAIL},
};

static const struct cause causes[] = {
    {.roll = "fire", .verbs = VERB_BIT(ORDER_FIRE), .naming = "unit", .since = "turn"},
    {0},
};

const struct ruleset ford = {
    .id = "ford",
    .revision = 1,
    .seats = seats,
    .nouns = nouns,
    .noun_count = NOUN_COUNT,
    .verbs = verbs,
    .verb_count = VERB_COUNT,
    .decisions = decisions,
    .decision_count = DECISION_COUNT,
    .events = events,
    .event_count = EVENT_TYPE_COUNT,
    .causes = causes,
    .load = load,
    .start = start,
    .outcome = outcome,
    .pending = pending,
    .step = step,
    .bot = bot,
    .describe = describe,
    .broken_invariant = broken_invariant,
};
