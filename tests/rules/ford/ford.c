/* Ford: the smallest whole ruleset, and the example of docs/adding-a-game.md, which has its rules. */
#include "pbem/core/orders/choices.h"
#include "pbem/core/play/two_sides.h"

enum seat { RED, BLUE, SEAT_COUNT };
enum { MAX_BOXES = 20, MAX_UNITS = 20, MAX_TURNS = 50, FULL_STEPS = 2, DIE_SIDES = 6, BOX_SPACING = 100 };

enum noun_id { NOUN_UNIT, NOUN_PLACE, NOUN_COUNT };
enum verb_id { ORDER_MOVE, ORDER_FIRE, ORDER_RETREAT, ORDER_STAND, STANDING_HITS, RULING_PLACE, VERB_COUNT };
enum decision_id { DECIDE_ORDERS, DECIDE_HIT, DECISION_COUNT };
enum event_id { TELL_TURN, TELL_MOVE, ROLL_FIRE, TELL_STEP_LOST, EVENT_TYPE_COUNT };
enum { SLOT_UNIT, SLOT_TARGET };

/* What the scenario fixes. */
struct setup {
    int turns;
    int objective;
    int unit_count;
    struct unit {
        const char *name;
        int seat;
        int start;
        int hits_on;
    } units[MAX_UNITS];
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

static const struct unit *printed(const struct position *position, int unit)
{
    return &setup_of(position)->units[unit];
}

static int box_of(const struct position *position, int unit)
{
    return state_of(position)->units[unit].box;
}

static bool holds(const struct position *position, int seat, int box)
{
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        if (printed(position, unit)->seat == seat && box_of(position, unit) == box)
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
    const char *name = printed(trial->position, unit)->name;
    if (printed(trial->position, unit)->seat != trial->seat)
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
    return (printed(position, target)->seat != trial->seat &&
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
        const struct die die = {ROLL_FIRE,
                                FACTS(unit, target),
                                active_seat(position),
                                DIE_SIDES,
                                .low = printed(position, unit)->hits_on,
                                .high = DIE_SIDES};
        if (roll(effects, &die) >= die.low)
            edit(position)->hit = target;
    }
    edit(position)->units[unit].target = NONE;
}

/* ---- 4. A unit that is hit retreats one box toward its own end of the road, or loses a step ---- */

enum hits_choice { HITS_STAND_IF_FRESH, HITS_RETREAT, HITS_ASK };

/* NONE if it cannot retreat. */
static int box_behind(const struct position *position, int unit)
{
    const int seat = printed(position, unit)->seat;
    const int box = box_of(position, unit) + (seat == RED ? -1 : 1);
    const bool on_road = box >= 0 && box < position->scenario->board.places.count;
    return on_road && !holds(position, enemy_of(seat), box) ? box : NONE;
}

static void ask_hit(struct question *question)
{
    question->prompt = arena_format(question->arena, "%s is hit. Does it retreat, or stand and lose a step?",
                                    printed(question->position, state_of(question->position)->hit)->name);
    question_list(question, order_of(ORDER_RETREAT), NULL);
    question_list(question, order_of(ORDER_STAND), NULL);
}

static bool routine_hit(const struct routine *routine, struct order *order)
{
    const struct state *state = state_of(routine->position);
    const int choice = standing_choice(routine->standing, 0, NONE);
    const bool is_fresh = state->units[state->hit].steps == FULL_STEPS;
    const bool stands = routine->forced || (choice == HITS_STAND_IF_FRESH && is_fresh);
    order_start(order, stands ? ORDER_STAND : ORDER_RETREAT);
    return routine->forced || choice != HITS_ASK;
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

/* ---- 5. Whoever holds the objective after the last turn wins ---- */

static struct outcome outcome(const struct position *position)
{
    const int objective = setup_of(position)->objective;
    const int holder = holds(position, RED, objective) ? RED : holds(position, BLUE, objective) ? BLUE : NONE;
    return (struct outcome){.over = state_of(position)->phase == PHASE_OVER, .winner = holder};
}

/* ---- The umpire ---- */

static const char *broken_invariant(const struct position *position)
{
    for (int box = 0; box < position->scenario->board.places.count; box++) {
        if (holds(position, RED, box) && holds(position, BLUE, box))
            return "enemies share a box";
    }
    return NULL;
}

static bool rule_place(const struct action *action)
{
    struct unit_state *now = &edit(action->position)->units[order_value(action->order, SLOT_UNIT, NONE)];
    now->box = order_value(action->order, SLOT_TARGET, NONE);
    now->steps = greater(now->steps, 1);
    const char *fault = broken_invariant(action->position);
    return !fault || refuse(action->why, "2", "after this ruling, %s", fault);
}

/* ---- The sequence of play ---- */

static void start(struct position *position)
{
    edit(position)->hit = NONE;
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++)
        edit(position)->units[unit] =
            (struct unit_state){printed(position, unit)->start, FULL_STEPS, .target = NONE};
}

static int pending(const struct position *position, struct decision decisions[MAX_SEATS])
{
    const struct state *state = state_of(position);
    if (state->hit != NONE)
        *decisions = (struct decision){printed(position, state->hit)->seat, DECIDE_HIT,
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
    *board = (struct board){.kind = BOARD_GRAPH, .size = {(boxes + 1) * BOX_SPACING, 2 * BOX_SPACING}};
    for (int box = 0; box < boxes; box++) {
        const char *name =
            scenario_read_names(scenario, diagnostics, node_item(road, box), NOUN_PLACE, box, NONE);
        *LIST_ADD(scenario->arena, board->places) =
            (struct place){name, .terrain = "city", .at = {(box + 1) * BOX_SPACING, BOX_SPACING}};
        if (box > 0)
            *LIST_ADD(scenario->arena, board->links) = (struct link){box - 1, box, 1};
    }
    setup->objective =
        scenario_find(scenario, diagnostics, NOUN_PLACE, node_need(diagnostics, root, "objective"));

    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        struct node *army = node_need(diagnostics, root, seats[seat]);
        for (int i = 0, count = node_count_to(diagnostics, army, MAX_UNITS / SEAT_COUNT); i < count; i++) {
            struct node *entry = node_item(army, i);
            struct unit *unit = &setup->units[setup->unit_count];
            unit->name =
                scenario_read_names(scenario, diagnostics, entry, NOUN_UNIT, setup->unit_count++, seat);
            unit->seat = seat;
            unit->start =
                scenario_find(scenario, diagnostics, NOUN_PLACE, node_need(diagnostics, entry, "at"));
            unit->hits_on = node_need_number(diagnostics, entry, "hits-on", 2, DIE_SIDES);
            for (const struct unit *other = setup->units; other < unit; other++) {
                if (other->seat != seat && other->start == unit->start && unit->start != NONE)
                    diagnose(diagnostics, entry->span, "%s starts in the box of %s", unit->name, other->name);
            }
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
        struct piece *piece =
            view_add_piece(view, printed(position, unit)->name, printed(position, unit)->seat);
        piece->symbol = "infantry";
        piece->values = arena_format(view->arena, "%d+", printed(position, unit)->hits_on);
        piece->strength = state->units[unit].steps;
        piece->full_strength = FULL_STEPS;
        piece->where = "destroyed";
        if (box_of(position, unit) != NONE)
            view_place_piece(view, piece, box_of(position, unit));
    }
}

static bool is_legal(const struct position *position, int seat, const struct order *order)
{
    return order_is_legal(&(struct trial){position, seat, order, NULL});
}

/* Fires if it can, and otherwise makes for the objective. */
static void bot(const struct position *position, const struct decision *decision, struct random *random,
                struct order *order)
{
    if (decision->type == DECIDE_HIT) {
        order_start(order, decision->forced || random_below(random, 2) ? ORDER_STAND : ORDER_RETREAT);
        return;
    }
    const struct setup *setup = setup_of(position);
    for (int unit = 0; unit < setup->unit_count; unit++) {
        for (int target = 0; target < setup->unit_count; target++) {
            *order = order_with(order_with(order_of(ORDER_FIRE), SLOT_UNIT, unit), SLOT_TARGET, target);
            if (is_legal(position, decision->seat, order))
                return;
        }
        const int box = box_of(position, unit);
        const int nearer = box + (box < setup->objective) - (box > setup->objective);
        *order = order_with(order_with(order_of(ORDER_MOVE), SLOT_UNIT, unit), SLOT_TARGET, nearer);
        if (is_legal(position, decision->seat, order))
            return;
    }
    order_start(order, VERB_DONE);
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
    [STANDING_HITS] = {"hits: {stand if fresh|retreat|ask me}", "What a unit does when it is hit.",
                       .kind = VERB_STANDING},
    [RULING_PLACE] = {"place {unit} at {place}", "Puts a unit in a box.", VERB_RULING, .attempt = rule_place},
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
