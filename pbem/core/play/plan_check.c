/* The shape of a file's plans and branches. What their orders would do is judged when they fire. */
#include "plans.h"

enum { DEEPEST_IF = 16 };

struct shape {
    struct diagnostics *diagnostics;
    struct sight sight;
    const struct order *plan; /* the first line of the plan in hand, or NULL */
    int orders;               /* in that plan so far */
    int depth;
    bool had_otherwise[DEEPEST_IF + 1];
    int heading;               /* the keyword of the condition that the last line was part of, or NONE */
    const struct order *last;  /* the line before, or NULL */
    const struct order *stray; /* the first in an open plan or `if` that would take effect at once, or NULL */
};

/* Talk, standing orders and other plans may follow a plan or an `if` that is left open, but cannot be part of
 * one. */
static void refuse_stray(struct shape *shape)
{
    if (shape->stray)
        diagnose(shape->diagnostics, shape->stray->span,
                 "this cannot wait for a condition, and would take effect at once")
            ->help = "only orders of play go in a plan or an 'if'; put this line above it";
    shape->stray = NULL;
}

static void watch_for_strays(struct shape *shape, const struct order *line)
{
    const struct order *last = shape->last;
    const bool under_if = last && shape->depth && (shape->heading != NONE || last->verb == VERB_OTHERWISE);
    const bool makes_plan = keyword_of(line) != NONE && keyword_of(line) <= KEYWORD_STOP;
    const bool at_once =
        (verb_of(shape->sight.game->position.scenario->rules, line->verb)->kind != VERB_PLAY &&
         line->verb != VERB_CUT) ||
        line->verb == VERB_WITHDRAW_PLAN || line->verb == VERB_WITHDRAW_PLANS || (makes_plan && under_if);
    if (at_once && !shape->stray && (shape->plan || shape->depth))
        shape->stray = line;
    const bool in_sentence =
        at_once && last && last->verb != VERB_END_IF && last->span.line && last->span.line == line->span.line;
    if (in_sentence || (at_once && under_if) || line->verb == VERB_OTHERWISE || line->verb == VERB_END_IF ||
        line->verb == VERB_END_PLAN)
        refuse_stray(shape);
    shape->last = line;
}

static void end_plan(struct shape *shape)
{
    if (shape->plan && !shape->orders)
        diagnose(shape->diagnostics, shape->plan->span, "this plan has no orders")->help =
            "put them on the lines below it; to do nothing, write: done";
    shape->plan = shape->stray = NULL;
    shape->orders = shape->depth = 0;
}

static void check_condition(struct shape *shape, const struct order *line)
{
    const int keyword = keyword_of(line);
    struct refusal why = refusal_new(shape->diagnostics->arena);
    if (keyword < KEYWORD_AND)
        shape->heading = keyword;
    if (keyword <= KEYWORD_WHENEVER) {
        end_plan(shape);
        shape->plan = line;
    }
    const bool branches = keyword == KEYWORD_IF || keyword == KEYWORD_UNLESS;
    if (branches && !shape->depth)
        shape->stray = NULL;
    if (branches && shape->depth < DEEPEST_IF)
        shape->had_otherwise[++shape->depth] = false;
    else if (branches)
        diagnose(shape->diagnostics, line->span, "too many ifs inside each other: the limit is %d",
                 DEEPEST_IF);

    if (shape->heading == NONE)
        diagnose(shape->diagnostics, line->span, "'and' must follow another condition");
    else if (line->verb == VERB_IF_LOSSES && shape->heading > KEYWORD_STOP)
        diagnose(shape->diagnostics, line->span,
                 "losses are counted from when a plan is written, so they go with 'when' or 'stop if'");
    else if (!condition_makes_sense(&shape->sight, line, &why))
        refusal_report(&why, line, shape->diagnostics);
}

static void check_withdrawal(const struct shape *shape, const struct order *line)
{
    EACH (plan, shape->sight.game->players[shape->sight.seat].plans) {
        if (plan->number == order_value(line, 0, NONE))
            return;
    }
    diagnose(shape->diagnostics, line->span, "you have no plan %d", order_value(line, 0, NONE))->help =
        "your report lists those that are waiting";
}

static void check_line(struct shape *shape, const struct order *line)
{
    watch_for_strays(shape, line);
    if (keyword_of(line) != NONE) {
        check_condition(shape, line);
        return;
    }
    shape->heading = NONE;
    if ((line->verb == VERB_OTHERWISE || line->verb == VERB_END_IF) && !shape->depth)
        diagnose(shape->diagnostics, line->span, "no 'if' is open here");
    else if (line->verb == VERB_OTHERWISE && shape->had_otherwise[shape->depth])
        diagnose(shape->diagnostics, line->span, "this 'if' has had its 'otherwise'");
    else if (line->verb == VERB_OTHERWISE)
        shape->had_otherwise[shape->depth] = true;
    else if (line->verb == VERB_END_IF)
        shape->depth--;
    else if (line->verb == VERB_END_PLAN && !shape->plan)
        diagnose(shape->diagnostics, line->span, "no plan is open here")->note =
            "a plan that has an order on its first line ends with that line";
    else if (line->verb == VERB_END_PLAN)
        end_plan(shape);
    else if (line->verb == VERB_WITHDRAW_PLAN)
        check_withdrawal(shape, line);
    else
        shape->orders += line->in_plan && line->verb != VERB_WITHDRAW_PLANS;
}

void plans_check(const struct game *game, int seat, const struct orders *orders,
                 struct diagnostics *diagnostics)
{
    /* A line that could not be read may have been any part of the shape. */
    EACH (line, *orders) {
        if (line->verb == VERB_UNREADABLE)
            return;
    }
    struct shape shape = {
        .diagnostics = diagnostics, .sight = {diagnostics->arena, game, seat, NULL}, .heading = NONE};
    EACH (line, *orders)
        check_line(&shape, line);
    end_plan(&shape);
}
