/* Judges a file on its seat's stand-in, so that a refusal is no reconnaissance. */
#include "answer.h"
#include "plans.h"

struct judge {
    struct game *game;
    int seat;
    struct span end;
    struct diagnostics *diagnostics;
    struct effects effects;
    LIST(struct term) doubtful; /* the units of orders that were refused */
    bool any_mistake;
    bool lost_the_thread; /* a mistake has left it unclear which decision the next line is for */
};

static bool is_subject(const struct judge *judge, const struct term *term)
{
    return term->noun != NONE && judge->game->position.scenario->rules->nouns[term->noun].subject;
}

static bool names_doubtful_unit(const struct judge *judge, const struct order *order)
{
    for (int i = 0; i < order->count; i++) {
        EACH (doubt, judge->doubtful) {
            if (doubt->noun == order->terms[i].noun && doubt->value == order->terms[i].value)
                return true;
        }
    }
    return false;
}

static void doubt_units(struct judge *judge, const struct order *order)
{
    judge->any_mistake = true;
    if (names_doubtful_unit(judge, order) && judge->doubtful.count > DIAGNOSTICS_KEPT)
        return;
    for (int i = 0; i < order->count; i++) {
        if (is_subject(judge, &order->terms[i]))
            *LIST_ADD(judge->diagnostics->arena, judge->doubtful) = order->terms[i];
    }
}

static bool follows_from_a_mistake(const struct judge *judge, const struct order *order, bool fits,
                                   const struct refusal *why)
{
    if (!fits)
        return judge->lost_the_thread;
    return judge->any_mistake &&
           (order->verb == VERB_DONE || why->depends_on_others || names_doubtful_unit(judge, order));
}

/* False when the file can be followed no further. */
static bool judge_answer(struct judge *judge, const struct decision *decision)
{
    const struct ruleset *rules = judge->game->position.scenario->rules;
    struct order order;
    enum source source;
    plans_consult(judge->game, decision, judge->effects.story);
    if (!find_answer(judge->game, decision, &order, &source))
        return false;
    struct refusal why = refusal_new(judge->diagnostics->arena);
    if (order.verb != VERB_UNREADABLE && game_check(judge->game, judge->seat, &order, &why)) {
        use_answer(judge->game, decision, &order, source, &judge->effects);
        return true;
    }
    if (judge->game->players[judge->seat].planned)
        return false;
    if (source != SOURCE_FILE)
        order.span = judge->end;
    const bool fits = decision_takes(rules, decision, order.verb);
    if (order.verb != VERB_UNREADABLE && !follows_from_a_mistake(judge, &order, fits, &why))
        refusal_report(&why, &order, judge->diagnostics);
    if (source != SOURCE_FILE || (fits && order.verb == VERB_DONE))
        return false;
    doubt_units(judge, &order);
    judge->lost_the_thread |= !fits || !decision_is_open(rules, decision->type);
    drop_line(judge->game, decision);
    return judge->diagnostics->errors <= DIAGNOSTICS_KEPT;
}

static void judge_standing_orders(struct judge *judge, const struct orders *orders, bool with_plans,
                                  struct orders *sound)
{
    struct arena *arena = judge->diagnostics->arena;
    EACH (order, *orders) {
        struct refusal why = refusal_new(arena);
        const bool standing = order_kind(judge->game->position.scenario->rules, order) == VERB_STANDING;
        if (standing && !game_check(judge->game, judge->seat, order, &why))
            refusal_report(&why, order, judge->diagnostics);
        else if (!order->in_plan || with_plans)
            orders_add(arena, sound, order);
    }
}

static void judge_number_of_plans(const struct judge *judge)
{
    const struct player *player = &judge->game->players[judge->seat];
    if (player->plans.count > MOST_PLANS || player->plan_lines.count > MOST_PLAN_LINES)
        diagnose(judge->diagnostics, judge->end, "too many plans: a seat may have %d, with %d lines in all",
                 MOST_PLANS, MOST_PLAN_LINES)
            ->help = "withdraw some: withdraw plan NUMBER";
}

static void judge_wait_is_last(const struct judge *judge)
{
    const struct orders *lines = &judge->game->players[judge->seat].lines;
    for (int i = 0; i + 1 < lines->count; i++) {
        if (lines->items[i].verb == VERB_WAIT && lines->items[i + 1].verb < VERB_OTHERWISE) {
            diagnose(judge->diagnostics, lines->items[i + 1].span, "no order can follow 'wait'")->help =
                "send it when you have seen the report, or take 'wait' out";
            return;
        }
    }
}

/* A file that is not whole is followed only as far as its lines go. */
static void judge_lines(struct judge *judge, bool is_whole)
{
    struct game *game = judge->game;
    for (bool going = !game->held; going && !judge->effects.revealed;) {
        struct decision decision;
        const bool owes = game_decision(game, judge->seat, &decision);
        if (owes && !is_whole && !next_line(&game->players[judge->seat]))
            break;
        going = owes && judge_answer(judge, &decision);
        if (!going && game_can_step(game))
            going = game_step(game, &judge->effects);
    }
}

static struct judgement judge_file(const struct game *game, int seat, const struct orders *orders,
                                   struct span end, bool is_whole, struct diagnostics *diagnostics)
{
    struct judgement judgement = {
        .game = game_stand_in(diagnostics->arena, game, seat),
        .story = {.arena = diagnostics->arena},
    };
    struct judge judge = {
        .game = judgement.game,
        .seat = seat,
        .end = end,
        .diagnostics = diagnostics,
        .effects = {.story = &judgement.story},
    };
    struct orders sound = {0};
    plans_check(judge.game, seat, orders, diagnostics);
    judge_standing_orders(&judge, orders, !diagnostics->errors, &sound);
    game_accept(judge.game, seat, &sound);
    judge_number_of_plans(&judge);
    judge_wait_is_last(&judge);
    judge_lines(&judge, is_whole);

    const struct order *line = next_line(&judge.game->players[seat]);
    judgement.revealed = judge.effects.revealed;
    judgement.first_unjudged = line ? line->span.line : 0;
    return judgement;
}

struct judgement game_judge(const struct game *game, int seat, const struct orders *orders, struct span end,
                            struct diagnostics *diagnostics)
{
    return judge_file(game, seat, orders, end, true, diagnostics);
}

static enum barrier barrier_in(struct arena *arena, const struct ruleset *rules, const struct orders *orders)
{
    struct orders longer = {0};
    int open_ifs = 0;
    EACH (order, *orders) {
        if (order->verb == VERB_RESIGN || (order->verb == VERB_WAIT && !order->in_plan && !open_ifs))
            return BARRIER_LAST_ORDER;
        if (!order->in_plan)
            open_ifs += (keyword_of(order) == KEYWORD_IF || keyword_of(order) == KEYWORD_UNLESS) -
                        (order->verb == VERB_END_IF);
        orders_add(arena, &longer, order);
    }
    order_start(LIST_ADD(arena, longer), VERB_DONE);
    plans_mark(rules, &longer);
    return open_ifs > 0 || longer.items[longer.count - 1].in_plan ? BARRIER_OPEN_BLOCK : BARRIER_NONE;
}

struct following game_follow(const struct game *game, int seat, const struct orders *orders, struct span end,
                             struct diagnostics *diagnostics)
{
    const struct judgement judgement = judge_file(game, seat, orders, end, false, diagnostics);
    struct following following = {judgement.game,
                                  barrier_in(diagnostics->arena, game->position.scenario->rules, orders)};
    if (following.barrier != BARRIER_NONE)
        stop_to_ask(&following.game->players[seat]);
    else if (following.game->held || judgement.revealed)
        following.barrier = following.game->held ? BARRIER_DIE : BARRIER_SECRET;
    following.game->held = following.barrier != BARRIER_NONE;
    return following;
}

bool game_follow_on(struct game *game, int seat, const struct order *order)
{
    SCOPED_ARENA(scratch);
    struct diagnostics ignored = {.arena = &scratch};
    struct story story = {.arena = &scratch};
    struct judge judge = {.game = game, .seat = seat, .diagnostics = &ignored, .effects = {.story = &story}};
    struct player *player = &game->players[seat];
    player->lines.count = player->next = 0;
    orders_add(game->position.arena, &player->lines, order);
    judge_lines(&judge, false);
    return !game->held && !judge.effects.revealed && !next_line(player);
}
