/* Gathers a block's orders, and keeps track of the position that the next is written for. */
#include "reader.h"

#include <string.h>

#include "bearings.h"
#include "descriptions.h"
#include "left_out.h"
#include "pbem/core/play/plan.h"

enum { MOST_PHASES = 8 }; /* that one "end my turn" passes */

struct scope scope_start(struct arena *arena, struct game *stand_in, int seat)
{
    struct scope scope = {outlook_start(arena, stand_in->position.scenario, seat, stand_in), .pause = NONE,
                          .short_loss = NONE};
    scope.opening = scope.start = scope.outlook.sighted ? game_copy(arena, stand_in) : NULL;
    return scope;
}

static void start_plan(struct reader *reader, const struct order *condition)
{
    const struct outlook *file = &reader->file.outlook;
    const struct ruleset *rules = file->scenario->rules;
    struct game *game = game_bare_stand_in(reader->arena, file->game, UMPIRE);
    const bool supposed = condition->verb == VERB_IF_DRAWN && rules->suppose_drawn &&
                          !game_outcome(game).over &&
                          rules->suppose_drawn(&game->position, file->seat, order_value(condition, 1, NONE));
    game->held = !supposed;
    reader->plan = scope_start(reader->arena, game, file->seat);
    reader->scope = &reader->plan;
}

static void note_exception(struct reader *reader, int32_t unit)
{
    const int marks = reader->file.outlook.marks[unit];
    const bool in_group = (marks & MARK_SWEPT) || (marks & (MARK_ORDERED | MARK_NAMED)) == MARK_ORDERED;
    if (reader->scope == &reader->file && !(reader->clause && reader->clause->comes_after) &&
        !reader->file.outlook.has_moved_on && in_group && !values_have(&reader->exceptions, unit))
        *LIST_ADD(reader->arena, reader->exceptions) = unit;
}

/* In "All advance 3, Foy only 1" he is not to go 4. */
static void note_other_distance(struct reader *reader, const struct order *order)
{
    const struct outlook *outlook = &reader->scope->outlook;
    const struct element *actor = order_is_a(outlook->scenario, order, "advance")
                                      ? shape_of(outlook->scenario, order->verb).actor
                                      : NULL;
    if (!actor || !reader->clause || reader->clause->comes_after || reader->clause->says_then ||
        reader->clause->inherits)
        return;
    for (const struct term *term = order->terms; term < order->terms + order->count; term++) {
        if (term->slot != actor->slot || !(outlook->marks[term->value] & MARK_ABREAST))
            continue;
        note_exception(reader, term->value);
        if (!values_have(&reader->exceptions, term->value))
            diagnose(reader->diagnostics, order->span, "%s has an order to advance already",
                     scenario_name(outlook->scenario, reader->arena, term->noun, term->value))
                ->help = "leave it out of that one; or, to go on further, start with 'then'";
    }
}

/* "Everyone to Huy", and then "Cav3 to Ciney". */
static void note_exceptions(struct reader *reader, const struct order *order)
{
    struct outlook *outlook = &reader->scope->outlook;
    if (order->verb >= MAX_VERBS || !outlook->has_orders || !outlook_takes(outlook, order->verb) ||
        outlook_allows(outlook, order) || !reader->is_worded)
        return;
    const struct element *actor = shape_of(outlook->scenario, order->verb).actor;
    for (int i = 0;
         actor && head_tier(outlook->scenario, order->verb, "move,fly,advance") != NONE && i < order->count;
         i++) {
        if (order->terms[i].slot == actor->slot)
            note_exception(reader, order->terms[i].value);
    }
}

static void follow(struct reader *reader, const struct order *order)
{
    struct scope *scope = reader->scope;
    const int keyword = keyword_of(order);
    if (keyword == KEYWORD_WHEN || keyword == KEYWORD_WHENEVER ||
        (order->verb == VERB_UNREADABLE && order->in_plan)) {
        start_plan(reader, order);
    } else if (order->verb == VERB_END_PLAN) {
        reader->scope = &reader->file;
        reader->file.outlook.follows_plan = true;
        reader->file.outlook.last_order = NULL;
        reader->file.outlook.last_actors.count = reader->file.outlook.last_goal.count = 0;
    } else if (keyword == KEYWORD_IF || keyword == KEYWORD_UNLESS || order->verb == VERB_END_IF) {
        scope->open_ifs = greater(0, scope->open_ifs + (order->verb == VERB_END_IF ? -1 : 1));
        scope->outlook.sighted = false;
    } else if (order->verb <= VERB_WAIT) {
        note_exceptions(reader, order);
        note_other_distance(reader, order);
        check_sequence(reader, order);
        scope->is_under_other_phase = false;
        const bool had_orders =
            scope->outlook.has_orders || ends_decision(scope->outlook.scenario, order->verb);
        scope->has_ended_moving = order->verb < MAX_VERBS &&
                                  ends_decision(scope->outlook.scenario, order->verb) &&
                                  outlook_can_give(&scope->outlook, "move");
        outlook_follow(&scope->outlook, order);
        if (had_orders && scope->outlook.sighted && !scope->outlook.has_orders)
            scope->start = game_copy(reader->arena, scope->outlook.game);
    }
}

void place_order(struct order *order, struct span span)
{
    order->span = span;
    for (int i = 0; i < order->count; i++) {
        order->terms[i].column = (int16_t)lesser(span.column, INT16_MAX);
        order->terms[i].width = (int16_t)lesser(span.width, INT16_MAX);
    }
}

static void note_phase_ended(const struct reader *reader, struct order *order)
{
    struct outlook outlook = reader->scope->outlook;
    if (order->verb >= MAX_VERBS || !ends_decision(outlook.scenario, order->verb) ||
        !outlook.scenario->rules->phase_names)
        return;
    SCOPED_ARENA(scratch);
    outlook.arena = &scratch;
    outlook_roster(&outlook);
    const char *phase = outlook.sighted ? outlook.view->phase : NULL;
    /* Without the seats that the view has after its name. */
    order->phase_ended = phase ? trimmed(reader->diagnostics->arena, phase, strcspn(phase, "(")) : NULL;
}

static void take_out(struct reader *reader, int index)
{
    struct orders *orders = reader->orders;
    memmove(&orders->items[index], &orders->items[index + 1],
            sizeof *orders->items * (size_t)(--orders->count - index));
    reader->seen -= index < reader->seen;
}

/* "No moves", and then an order for the same decision, did not end it after all. */
static void settle_pause(struct reader *reader, int next_verb)
{
    struct scope *scope = reader->scope;
    if (scope->kind_of_pause == PAUSE_HOLD || scope->kind_of_pause == PAUSE_UNLESS ||
        next_verb >= MAX_VERBS || outlook_takes(&scope->outlook, next_verb))
        take_out(reader, scope->pause);
    else
        follow(reader, &reader->orders->items[scope->pause]);
    scope->pause = NONE;
}

/* Some rules want all of a battle's losses in one order, where people give them a unit at a time. */
static void gather_losses(struct reader *reader)
{
    struct scope *scope = reader->scope;
    struct order *order = &reader->orders->items[reader->seen];
    const bool follows_short = scope->short_loss != NONE && scope->short_loss == reader->seen - 1;
    if (follows_short && order[-1].verb == order->verb && order[-1].count + order->count <= ORDER_MAX_TERMS) {
        struct order *before = order - 1;
        for (int i = 0; i < order->count; i++) {
            before->terms[before->count] = order->terms[i];
            before->terms[before->count].column = (int16_t)lesser(before->span.column, INT16_MAX);
            before->terms[before->count++].width = (int16_t)lesser(before->span.width, INT16_MAX);
        }
        take_out(reader, reader->seen--);
        order = before;
    }
    const struct outlook *outlook = &scope->outlook;
    const bool is_short = order_is_a(outlook->scenario, order, "lose") &&
                          outlook_takes(outlook, order->verb) && is_small_question(outlook) &&
                          !outlook_allows(outlook, order);
    scope->short_loss = is_short ? reader->seen : NONE;
}

void reader_catch_up(struct reader *reader)
{
    for (; reader->seen < reader->orders->count; reader->seen++) {
        const struct order *order = &reader->orders->items[reader->seen];
        struct scope *scope = reader->scope;
        if (scope->pause == reader->seen)
            continue;
        const bool plays = order->verb <= VERB_WAIT &&
                           verb_of(scope->outlook.scenario->rules, order->verb)->kind == VERB_PLAY;
        if (scope->pause != NONE &&
            (plays || keyword_of(order) == KEYWORD_IF || keyword_of(order) == KEYWORD_UNLESS))
            settle_pause(reader, order->verb);
        gather_losses(reader);
        note_phase_ended(reader, &reader->orders->items[reader->seen]);
        if (join_attack(reader))
            take_out(reader, reader->seen--);
        else
            follow(reader, &reader->orders->items[reader->seen]);
    }
}

/* ---- Adding what a line means ---- */

void reader_refuse(struct reader *reader, struct span span, const char *message, const char *help)
{
    struct arena *arena = reader->diagnostics->arena;
    diagnose(reader->diagnostics, span, "%s", message)->help = help ? arena_copy(arena, help) : NULL;
    *LIST_ADD(arena, *reader->orders) = (struct order){.verb = VERB_UNREADABLE, .span = span};
}

/* Its orders are only to be offered for a yes. */
static void reader_doubt(const struct reader *reader, struct span span, struct problem problem)
{
    struct diagnostic *doubt = diagnose(reader->diagnostics, span, "%s", problem.message);
    doubt->help = problem.help;
    doubt->remedy.kind = REMEDY_AS_READ;
}

/* By way of its canonical spelling, so that it is just what the journal's line will be read as. */
static void add_order(struct reader *reader, const struct order *order, struct span span)
{
    const struct outlook *outlook = &reader->scope->outlook;
    struct arena *arena = reader->diagnostics->arena;
    struct order *added = LIST_ADD(arena, *reader->orders);
    order_parse(outlook->scenario, outlook->seat, order_print(arena, outlook->scenario, order), span, added,
                reader->diagnostics);
    place_order(added, span);
    note_phase_ended(reader, added);
}

/* Whether the last order has left no decision for a `done` to end, other than one that its writer has not
 * seen. */
static bool is_ended(const struct reader *reader, const struct clause *clause)
{
    const struct scope *scope = reader->scope;
    const struct order *last =
        reader->orders->count ? &reader->orders->items[reader->orders->count - 1] : NULL;
    if (!last || scope->pause != NONE || scope->outlook.has_orders || last->verb > VERB_WAIT ||
        verb_of(scope->outlook.scenario->rules, last->verb)->kind != VERB_PLAY)
        return false;
    if (clause->names_phase && scope->outlook.sighted && scope->outlook.scenario->rules->phase_names &&
        !clause->is_for_other_phase)
        return false;
    /* That `pass` has ended the moving, and "no attacks" is for the phase after it. */
    if (clause->pause == PAUSE_UNLESS && scope->has_ended_moving)
        return false;
    return clause->pause != PAUSE_HOLD || !scope->outlook.sighted ||
           ends_decision(scope->outlook.scenario, last->verb);
}

static void add_pause(struct reader *reader, const struct clause *clause)
{
    struct scope *scope = reader->scope;
    /* Where the rules have a `pass` of their own, nothing else ends a turn. */
    const bool must_be_said = clause->orders.items[0].verb != VERB_DONE && clause->pause != PAUSE_HOLD &&
                              clause->pause != PAUSE_UNLESS;
    if (scope->open_ifs) {
        reader_refuse(reader, clause->span, "an 'if' has no need to say that nothing is done",
                      "leave this out; or, to end all your orders here, write: done");
        return;
    }
    if (clause->pause == PAUSE_HANDOVER && !must_be_said) {
        if (!reader->orders->count)
            reader_refuse(reader, clause->span,
                          "these words hand over the move, but no order comes before them",
                          "to do nothing, write: done");
        return;
    }
    if (is_ended(reader, clause) ||
        (clause->pause == PAUSE_HOLD && (scope->outlook.has_orders || scope->pause != NONE)))
        return;
    if (scope->pause != NONE)
        take_out(reader, scope->pause);
    add_order(reader, clause->orders.items, clause->span);
    scope->pause = must_be_said ? NONE : reader->orders->count - 1;
    scope->kind_of_pause = clause->pause;
}

/* "That's all for this turn" also passes the seat's phases that follow at once. One in which it could move or
 * play a card is a go of its own. */
static void pass_rest_of_turn(struct reader *reader, const struct clause *clause)
{
    struct scope *scope = reader->scope;
    struct outlook *outlook = &scope->outlook;
    const struct order *pass = clause->orders.items;
    if (pass->verb == VERB_DONE || scope != &reader->file || !scope->opening)
        return;
    SCOPED_ARENA(scratch);
    const int turn = game_view(&scratch, scope->opening, outlook->seat)->turn;
    int passes = 0;
    for (; passes < MOST_PHASES && outlook_allows(outlook, pass) && !outlook_can_give(outlook, "move,play") &&
           game_view(&scratch, outlook->game, outlook->seat)->turn == turn;
         passes++) {
        add_order(reader, pass, clause->span);
        reader_catch_up(reader);
    }
    reader->has_ended_turn |= passes > 0;
}

void reader_add(struct reader *reader, const struct clause *clause)
{
    reader->is_worded = true;
    reader->scope->is_under_other_phase |= clause->is_for_other_phase;
    reader->has_supplied_pass |= clause->is_supplied;
    reader->clause = clause;
    if (clause->orders.count)
        reader->worded_end = clause->sense == SENSE_HOLD && !clause->says_pass &&
                                     clause->pause != PAUSE_HOLD && clause->pause != PAUSE_UNLESS
                                 ? clause->span.line
                                 : 0;
    EACH (unit, clause->left)
        note_exception(reader, *unit);
    check_held_units(reader, clause);
    reader->lone_exception =
        clause->pause == PAUSE_HOLD && clause->excepted.count ? clause->span : reader->lone_exception;
    if (clause->doubt.message)
        reader_doubt(reader, clause->span, clause->doubt);
    if (clause->standing == CLAUSE_PROBLEM || clause->standing == CLAUSE_AMBIGUOUS)
        reader_refuse(reader, clause->span, clause->problem.message, clause->problem.help);
    else if (clause->pause && clause->pause != PAUSE_HANDOVER && reader->scope->is_under_other_phase)
        reader_refuse(reader, clause->span, "that is not the phase that you are in",
                      "to end this one, write: pass");
    else if (clause->pause)
        add_pause(reader, clause);
    for (int i = 0; !clause->pause && i < clause->orders.count; i++) {
        add_order(reader, &clause->orders.items[i], clause->span);
        note_left_out(reader->diagnostics->arena, &reader->scope->outlook,
                      &reader->orders->items[reader->orders->count - 1],
                      i + 1 == clause->orders.count ? &clause->unable : &(struct value_list){0});
    }
    reader_catch_up(reader);
    if (clause->ends_turn)
        pass_rest_of_turn(reader, clause);
    reader->clause = NULL;
    clause_mark(clause, &reader->scope->outlook);
    reader->scope->has_holds |= clause->left.count > 0;
}

/* The form says to end with `pass`, so people add one to "No more moves". It ends no second phase. */
static void drop_echo(struct reader *reader)
{
    const struct scenario *scenario = reader->file.outlook.scenario;
    const struct orders *orders = reader->orders;
    int last = orders->count - 1;
    while (last > 0 && order_kind(scenario->rules, &orders->items[last]) != VERB_PLAY)
        last--;
    if (last > 0 && reader->worded_end == orders->items[last - 1].span.line &&
        reader->pattern_end == orders->items[last].span.line &&
        order_is_a(scenario, &orders->items[last - 1], "done"))
        take_out(reader, last);
}

void reader_finish(struct reader *reader)
{
    const struct scope *scope = &reader->file;
    const struct orders *orders = reader->orders;
    if (reader->lone_exception.line && orders->count == 1 && !orders->items[0].count)
        reader_refuse(reader, reader->lone_exception,
                      "nothing says what the units that do not hold are to do", "give them an order");
    if (scope->pause != NONE && scope->kind_of_pause == PAUSE_HOLD && scope->has_holds &&
        scope->outlook.scenario->rules->phase_names && outlook_can_give(&scope->outlook, "advance") &&
        outlook_can_give(&scope->outlook, "attack"))
        reader_doubt(reader, orders->items[scope->pause].span,
                     (struct problem){"this may only decline the advance, but it would end the phase",
                                      "to attack again, give that attack; to end the phase, write: pass",
                                      false});
    drop_echo(reader);
}

void reader_check_holds(struct reader *reader, struct span span)
{
    struct scope *scope = reader->scope;
    if (!scope->has_holds || !scope->start)
        return;
    SCOPED_ARENA(scratch);
    struct outlook now = scope->outlook;
    now.arena = &scratch;
    struct outlook then = outlook_start(&scratch, now.scenario, now.seat, game_copy(&scratch, scope->start));
    EACH (member, *outlook_roster(&now)) {
        const int marks = member->unit == NONE ? 0 : now.marks[member->unit];
        if (!(marks & MARK_LEFT) || ((marks & MARK_NAMED) && !(marks & (MARK_HELD | MARK_SWEPT))) ||
            (is_a_general(member->piece) && !(marks & MARK_HELD)))
            continue;
        const struct member *before = outlook_member(&then, member->unit);
        const struct board *board = &now.scenario->board;
        if ((marks & MARK_SWEPT) ||
            (before && member->piece->on_board &&
             place_of_piece(board, before->piece) != place_of_piece(board, member->piece))) {
            now.marks[member->unit] = 0;
            reader_refuse(reader, span,
                          arena_format(&scratch, "%s is told both to move and to hold", member->piece->name),
                          is_a_general(member->piece) && !(marks & MARK_SWEPT)
                              ? "a general goes with the troops that he is with; to part them, move him first"
                              : arena_format(&scratch, "to leave it out of a group, write 'except %s'",
                                             member->piece->name));
            return;
        }
    }
}
