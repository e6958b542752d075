/* The bot as a correspondent: it writes files from its seat's view, as a player would. */
#include "pbem/core/play/plan.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum { MOST_SUBMISSIONS = 100000 };

bool game_write_file(struct arena *arena, struct game *stand_in, int seat, const struct author *author,
                     int most, struct orders *orders)
{
    const struct ruleset *rules = stand_in->position.scenario->rules;
    struct effects effects = {0};
    bool begun = false;
    stand_in->players[seat].must_ask = false;
    while (!stand_in->held && !effects.revealed && orders->count < most) {
        struct decision decision;
        if (!game_decision(stand_in, seat, &decision) || decision.optional) {
            if (!game_can_step(stand_in))
                break;
            game_step(stand_in, &effects);
            continue;
        }
        struct order *order = LIST_ADD(arena, *orders);
        author->choose(author->context, stand_in, &decision, order);
        if (decision_is_open(rules, decision.type))
            begun = order->verb != VERB_DONE;
        assert(game_check(stand_in, seat, order, NULL));
        game_apply(stand_in, seat, order, SOURCE_FILE, &effects);
    }
    /* The bot wants the rest of its moves. */
    if (begun && orders->count < most)
        order_start(LIST_ADD(arena, *orders), VERB_WAIT);
    return !begun;
}

/* Routine answers are written out too, or a later line might be taken for one of them. */
static void choose_as_bot(void *random, const struct game *stand_in, const struct decision *decision,
                          struct order *order)
{
    if (!game_routine(stand_in, decision, order))
        stand_in->position.scenario->rules->bot(&stand_in->position, decision, random, order);
}

static void choose_example(void *random, const struct game *stand_in, const struct decision *decision,
                           struct order *order)
{
    const struct ruleset *rules = stand_in->position.scenario->rules;
    choose_as_bot(random, stand_in, decision, order);
    if (rules->round_off)
        rules->round_off(&stand_in->position, decision->seat, order);
}

struct orders game_suggest_some(struct arena *arena, const struct game *game, int seat, struct random *random,
                                int most)
{
    struct orders orders = {0};
    game_write_file(arena, game_stand_in(arena, game, seat), seat, &(struct author){choose_as_bot, random},
                    most, &orders);
    return orders;
}

struct orders game_example(struct arena *arena, const struct game *game, int seat, int most)
{
    struct random random = random_start(0, 0);
    struct orders orders = {0};
    game_write_file(arena, game_stand_in(arena, game, seat), seat, &(struct author){choose_example, &random},
                    most, &orders);
    return orders;
}

static bool has_plan_for(const struct player *player, int32_t chit)
{
    for (int i = 0; i < player->plans.count; i++) {
        const struct order *first = plan_lines(player, i).items;
        if (first->verb == VERB_IF_DRAWN && order_has(first, 1, chit))
            return true;
    }
    return false;
}

/* The orders for one decision, in a position where it has been supposed to arise. */
static void write_plan(struct arena *arena, struct game *supposed, int seat, int32_t chit,
                       struct random *random, struct orders *orders)
{
    struct order *order = LIST_ADD(arena, *orders);
    order_start(order, VERB_IF_DRAWN);
    order_add(order, 0, KEYWORD_WHEN);
    order_add(order, 1, chit);
    for (struct decision decision; order->verb != VERB_DONE && game_decision(supposed, seat, &decision);) {
        order = LIST_ADD(arena, *orders);
        supposed->position.scenario->rules->bot(&supposed->position, &decision, random, order);
        game_apply(supposed, seat, order, SOURCE_PLAN, &(struct effects){0});
    }
}

struct orders game_suggest_with_plans(struct arena *arena, const struct game *game, int seat,
                                      struct random *random)
{
    const struct scenario *scenario = game->position.scenario;
    struct game *stand_in = game_stand_in(arena, game, seat);
    struct orders orders = {0};
    if (!game_write_file(arena, stand_in, seat, &(struct author){choose_as_bot, random}, INT_MAX, &orders) ||
        !scenario->rules->suppose_drawn || game->ask_everything)
        return orders;
    struct game *supposed = game_bare_stand_in(arena, stand_in, UMPIRE);
    const int chits = scenario->printed_names[plan_noun(scenario->rules, "a chit")].count;
    for (int32_t chit = 0; chit < chits && game->players[seat].plans.count + chits <= MOST_PLANS; chit++) {
        if (has_plan_for(&game->players[seat], chit))
            continue;
        memcpy(supposed->position.state, stand_in->position.state, scenario->state_size);
        if (scenario->rules->suppose_drawn(&supposed->position, seat, chit))
            write_plan(arena, supposed, seat, chit, random, &orders);
    }
    plans_mark(scenario->rules, &orders);
    return orders;
}

struct orders game_suggest(struct arena *arena, const struct game *game, int seat, struct random *random)
{
    return game_suggest_some(arena, game, seat, random, INT_MAX);
}

int seat_that_cuts(const struct game *game, int host)
{
    int seat = host;
    do
        seat = (seat + 1) % game->position.scenario->seat_count;
    while (game->position.resigned & VIEWER(seat));
    return seat;
}

/* A playing host commits first. */
static int seat_to_write(const struct game *game, int host)
{
    if (game->held)
        return seat_that_cuts(game, host);
    struct decision decisions[MAX_SEATS];
    int seat = NONE;
    for (int i = game_pending(game, decisions) - 1; i >= 0; i--) {
        if (!decisions[i].optional && (seat == NONE || seat != host))
            seat = decisions[i].seat;
    }
    return seat;
}

struct playout game_play_out(struct game *game, struct random *random, int host,
                             const struct writers *writers, struct story *story)
{
    const struct dice dice = practice_dice(random);
    struct effects effects = {.story = story};
    struct playout playout = {0};
    game_run(game, &effects);
    while (!game_outcome(game).over && playout.submissions < MOST_SUBMISSIONS) {
        SCOPED_ARENA(scratch);
        const int seat = seat_to_write(game, host);
        const struct orders orders = writers ? writers->write(writers->context, &scratch, game, seat, random)
                                             : game_suggest_with_plans(&scratch, game, seat, random);
        game_accept(game, seat, &orders);
        effects.dice = seat == host ? NULL : &dice;
        game_run(game, &effects);
        playout.submissions++;
    }
    playout.finished = game_outcome(game).over;
    playout.winners = game_winners(game);
    playout.orders = effects.orders;
    return playout;
}
