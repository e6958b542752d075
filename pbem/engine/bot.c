/* The bot as a correspondent: it writes files from its seat's view, as a player would. */
#include "pbem/game.h"

#include <assert.h>

enum { MOST_SUBMISSIONS = 100000 };

struct orders game_suggest(struct arena *arena, const struct game *game, int seat, struct random *random)
{
    const struct ruleset *rules = game->position.scenario->rules;
    struct game *stand_in = game_stand_in(arena, game, seat);
    struct table table = {0};
    struct orders orders = {0};
    bool begun = false;
    stand_in->players[seat].must_ask = false;
    while (!stand_in->held && !table.revealed) {
        struct decision decision;
        if (!game_decision(stand_in, seat, &decision) || decision.optional) {
            if (!game_can_step(stand_in))
                break;
            game_step(stand_in, &table);
            continue;
        }
        /* Routine answers are written out too, or a later line might be taken for one of them. */
        struct order *order = LIST_ADD(arena, orders);
        if (!game_routine(stand_in, &decision, order))
            rules->bot(&stand_in->position, &decision, random, order);
        if (rules->decisions[decision.type].open)
            begun = order->verb != VERB_DONE;
        assert(game_check(stand_in, seat, order, NULL));
        game_apply(stand_in, seat, order, SOURCE_FILE, &table);
    }
    /* Stopped in the middle of its moves, the bot wants the rest of them. */
    if (begun)
        order_start(LIST_ADD(arena, orders), VERB_WAIT);
    return orders;
}

int seat_that_cuts(const struct scenario *scenario, int host)
{
    return host == NONE ? 0 : (host + 1) % scenario->seat_count;
}

/* A playing host commits first. */
static int seat_to_write(const struct game *game, int host)
{
    if (game->held)
        return seat_that_cuts(game->position.scenario, host);
    struct decision decisions[MAX_SEATS];
    int seat = NONE;
    for (int i = game_pending(game, decisions) - 1; i >= 0; i--) {
        if (!decisions[i].optional && (seat == NONE || seat != host))
            seat = decisions[i].seat;
    }
    return seat;
}

struct playout game_play_out(struct game *game, struct random *random, int host, struct story *story)
{
    const struct dice dice = practice_dice(random);
    struct table table = {.story = story};
    struct playout playout = {0};
    game_run(game, &table);
    while (!game_outcome(game).over && playout.submissions < MOST_SUBMISSIONS) {
        SCOPED_ARENA(scratch);
        const int seat = seat_to_write(game, host);
        const struct orders orders = game_suggest(&scratch, game, seat, random);
        game_accept(game, seat, &orders);
        table.dice = seat == host ? NULL : &dice;
        game_run(game, &table);
        playout.submissions++;
    }
    playout.finished = game_outcome(game).over;
    playout.winner = playout.finished ? game_outcome(game).winner : NONE;
    playout.orders = table.orders;
    return playout;
}
