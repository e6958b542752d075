#include "stages.h"

#include <string.h>

#include "pbem/core/play/plan.h"
#include "pbem/core/wording/shapes.h"

enum { REHEARSALS = 6 };

const struct stage *stage_outside_plan(const struct stage *stage)
{
    return stage->before_plan ? stage->before_plan : stage;
}

bool stage_decision(const struct stage *stage, int seat, struct decision *decision)
{
    return !stage->game->held && game_decision(stage->game, seat, decision);
}

const struct question *stage_question(struct stage *stage, int seat)
{
    struct decision decision;
    if (!stage->question && stage_decision(stage, seat, &decision)) {
        struct question *question = ARENA_NEW(&stage->arena, struct question);
        *question = decision_question(&stage->arena, &stage->game->position, &decision);
        stage->question = question;
    }
    return stage->question;
}

const struct view *stage_view(struct stage *stage, int seat)
{
    if (!stage->view)
        stage->view = game_view(&stage->arena, stage->game, seat);
    return stage->view;
}

struct game *stage_suppose_drawn(struct arena *arena, const struct stage *stage, int seat, int32_t chit)
{
    const struct ruleset *rules = stage->game->position.scenario->rules;
    struct game *game = game_bare_stand_in(arena, stage->game, UMPIRE);
    game->held = false;
    return rules->suppose_drawn && !game_outcome(game).over &&
                   rules->suppose_drawn(&game->position, seat, chit)
               ? game
               : NULL;
}

void check_is_asked(const struct stages *stages, const struct order *order, struct diagnostics *diagnostics)
{
    const struct stage *first = stages->kept.items[0];
    const struct scenario *scenario = first->game->position.scenario;
    struct decision decision;
    if (order_kind(scenario->rules, order) == VERB_PLAY && order->verb != VERB_UNREADABLE &&
        !stages->awaited && !(stage_decision(first, stages->seat, &decision) && decision.optional))
        diagnose(diagnostics, order->span, "it is not %s's turn", scenario->seats[stages->seat])->help =
            "out of turn, a seat can say, propose, resign, and give standing orders and plans";
}

/* ---- One line more ---- */

/* The same position, in which no more lines can be followed. */
static void stop_following(struct stage *stage)
{
    struct game *game = game_copy(&stage->arena, stage->game);
    game->held = true;
    stage->game = game;
}

static bool lasts_until_ended(const struct scenario *scenario, const struct decision *decision)
{
    for (int verb = 0; verb < scenario->rules->verb_count; verb++) {
        if (decision_takes(scenario->rules, decision, verb) && ends_decision(scenario, verb))
            return true;
    }
    return decision_is_open(scenario->rules, decision->type);
}

/* Whether practice dice bring the seat back to the decision that it was in, as after a roll at the open
 * table. Nothing else is kept of them. */
static bool goes_on_after_dice(const struct game *before, const struct game *held, int seat)
{
    SCOPED_ARENA(scratch);
    struct decision was;
    if (!game_decision(before, seat, &was) || !lasts_until_ended(before->position.scenario, &was))
        return false;
    const struct view *then = game_view(&scratch, before, seat);
    for (uint64_t seed = 0; seed < REHEARSALS; seed++) {
        struct random random = random_start(seed, 0);
        const struct dice dice = practice_dice(&random);
        struct game *game = game_copy(&scratch, held);
        struct decision next;
        game->players[seat].plans.count = 0;
        game_run(game, &(struct effects){.dice = &dice});
        if (!game_decision(game, seat, &next) || next.type != was.type)
            continue;
        const struct view *now = game_view(&scratch, game, seat);
        if (now->turn == then->turn && same_text(now->phase, then->phase))
            return true;
    }
    return false;
}

/* What comes to light in a stand-in is false, so the position is not taken past that. */
static void follow_play(struct stage *stage, int seat)
{
    const struct game *before = stage->game;
    struct decision decision;
    if (!stage_decision(stage, seat, &decision))
        return;
    const struct following next =
        game_follow(before, seat, &(struct orders){&stage->order, 1, 1}, stage->order.span, &stage->mistakes);
    if (stage->mistakes.errors)
        return;
    stage->barrier = next.barrier;
    if (next.barrier == BARRIER_SECRET)
        stop_following(stage);
    else if (next.barrier == BARRIER_DIE && !ends_decision(before->position.scenario, stage->order.verb) &&
             goes_on_after_dice(before, next.game, seat))
        stage->supposed = true;
    else
        stage->game = next.game;
}

static void follow_standing_order(struct stage *stage, int seat)
{
    struct refusal why = refusal_new(&stage->arena);
    if (!game_check(stage->game, seat, &stage->order, &why)) {
        refusal_report(&why, &stage->order, &stage->mistakes);
        return;
    }
    struct game *game = game_copy(&stage->arena, stage->game);
    standing_give(&game->players[seat].standing, &stage->arena, &stage->order);
    stage->game = game;
}

static void go_on_from(struct stage *stage, const struct stage *before)
{
    stage->game = before->game;
    stage->barrier = before->barrier;
    stage->supposed = before->supposed;
    stage->before_plan = before->before_plan;
}

/* Only a chit's plan has a position to be clicked out in. */
static void open_plan(struct stage *stage, const struct stage *before, int seat)
{
    const struct stage *file = stage_outside_plan(before);
    const struct game *supposed =
        stage->order.verb == VERB_IF_DRAWN
            ? stage_suppose_drawn(&stage->arena, file, seat, order_value(&stage->order, 1, NONE))
            : NULL;
    stage->game = supposed ? supposed : file->game;
    stage->barrier = supposed ? BARRIER_NONE : BARRIER_OPEN_BLOCK;
    stage->supposed = true;
    stage->before_plan = file;
    if (!supposed)
        stop_following(stage);
}

static void follow_line(const struct stages *stages, struct stage *stage, const struct stage *before)
{
    const struct scenario *scenario = before->game->position.scenario;
    const struct span span = {stages->count, 1, text_width(stage->line)};
    const struct order *order = &stage->order;
    go_on_from(stage, before);
    stage->in_plan = before->before_plan != NULL;
    if (!order_parse(scenario, stages->seat, stage->line, span, &stage->order, &stage->mistakes))
        return;
    const enum verb_kind kind = order_kind(scenario->rules, order);
    const int keyword = keyword_of(order);
    if (kind == VERB_STANDING) {
        follow_standing_order(stage, stages->seat);
    } else if (keyword == KEYWORD_WHEN || keyword == KEYWORD_WHENEVER) {
        open_plan(stage, before, stages->seat);
        stage->in_plan = true;
    } else if (order->verb == VERB_END_PLAN && before->before_plan) {
        go_on_from(stage, before->before_plan);
    } else if (keyword == KEYWORD_IF || keyword == KEYWORD_UNLESS) {
        stage->supposed = true;
    } else if (kind == VERB_PLAY && order->verb <= VERB_WAIT) {
        if (!stage->in_plan)
            check_is_asked(stages, order, &stage->mistakes);
        follow_play(stage, stages->seat);
    }
}

/* ---- The list ---- */

static void release(void *stage)
{
    arena_free(&((struct stage *)stage)->arena);
}

/* A blank one after the last. It is not counted yet. */
static struct stage *next_stage(struct stages *stages)
{
    if (stages->count == stages->kept.count) {
        struct stage *added = arena_adopt(stages->arena, ARENA_NEW(stages->arena, struct stage), release);
        *LIST_ADD(stages->arena, stages->kept) = added;
    }
    struct stage *stage = stages->kept.items[stages->count];
    release(stage);
    *stage = (struct stage){.mistakes = {.arena = &stage->arena}};
    return stage;
}

void stages_start(struct stages *stages, struct arena *arena, const struct game *game, int seat, bool awaited)
{
    *stages = (struct stages){.arena = arena, .seat = seat, .awaited = awaited};
    struct stage *first = next_stage(stages);
    first->game = game;
    first->barrier = game->held ? BARRIER_DIE : BARRIER_NONE;
    stages->count++;
}

void stages_follow(struct stages *stages, const struct words *lines)
{
    int same = 0;
    while (same < lesser(lines->count, stages->count - 1) &&
           same_text(lines->items[same], stages->kept.items[same + 1]->line))
        same++;
    for (stages->count = same + 1; stages->count <= lines->count; stages->count++) {
        struct stage *stage = next_stage(stages);
        stage->line = arena_copy(&stage->arena, lines->items[stages->count - 1]);
        follow_line(stages, stage, stage_back(stages, 0));
    }
}

struct stage *stage_back(const struct stages *stages, int lines)
{
    return stages->kept.items[greater(stages->count - 1 - lines, 0)];
}
