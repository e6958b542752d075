/* One possible future of a file: the secrets are drawn afresh, and bots play on with practice dice. */
#include "drafts.h"

enum { MOST_ORDERS = 4000, WORTH_OF_A_WIN = BEST_APPRAISAL };

/* Each has a stream of its own, so that two drafts meet the same luck for as long as they can. */
enum stream { STREAM_SECRETS, STREAM_DICE, STREAM_BOTS, STREAM_COUNT };

static struct random stream_of(struct world world, enum stream stream)
{
    return random_start(world.seed, (uint64_t)world.number * STREAM_COUNT + stream);
}

static int strength_of_side(const struct scenario *scenario, const int strength[MAX_SEATS], int seat)
{
    int sum = 0;
    for (int other = 0; other < scenario->seat_count; other++)
        sum += scenario_side(scenario, seat) & VIEWER(other) ? strength[other] : 0;
    return sum;
}

static int lead_in_strength(const struct game *game, int seat)
{
    const struct scenario *scenario = game->position.scenario;
    int strength[MAX_SEATS] = {0};
    game_strengths(game, strength);
    long all = 0;
    int rival = 0;
    for (int other = 0; other < scenario->seat_count; other++) {
        all += strength[other];
        if (!(scenario_side(scenario, seat) & VIEWER(other)))
            rival = greater(rival, strength_of_side(scenario, strength, other));
    }
    const int lead = strength_of_side(scenario, strength, seat) - rival;
    return all > 0 ? (int)(BEST_APPRAISAL * (int64_t)lead / all) : 0;
}

static int worth_of(const struct game *game, int seat)
{
    const struct thinker *thinker = game->position.scenario->rules->thinker;
    const unsigned winners = game_winners(game);
    const int margin =
        thinker->appraise ? thinker->appraise(&game->position, seat) : lead_in_strength(game, seat);
    if (!winners)
        return margin;
    return margin + (winners & VIEWER(seat) ? WORTH_OF_A_WIN : -WORTH_OF_A_WIN);
}

/* What a seat cannot see may prevent its order. It then gives up the decision, or tries again. */
static void answer(struct game *game, const struct decision *decision, int manner, struct random *random,
                   struct effects *effects)
{
    SCOPED_ARENA(scratch);
    struct order order;
    const bool has_secrets = game->position.scenario->has_secrets;
    game->players[decision->seat].must_ask = false;
    order_in_manner(has_secrets ? game_stand_in(&scratch, game, decision->seat) : game, decision, manner,
                    random, &order);
    if (has_secrets && !game_check(game, decision->seat, &order, NULL)) {
        order_start(&order, VERB_DONE);
        if (!game_check(game, decision->seat, &order, NULL))
            return;
    }
    game_apply(game, decision->seat, &order, SOURCE_STANDING, effects);
}

/* In every other world the others play as the quick bot does, and in the rest in each manner in turn. */
static int manner_of_others(const struct thinker *thinker, struct world world)
{
    return world.number % 2 && thinker->manners ? 1 + world.number / 2 % thinker->manners : 0;
}

int draft_play_out(const struct game *stand_in, int seat, const struct draft *draft, struct world world)
{
    SCOPED_ARENA(arena);
    const struct ruleset *rules = stand_in->position.scenario->rules;
    const struct thinker *thinker = rules->thinker;
    struct random secrets = stream_of(world, STREAM_SECRETS);
    struct random luck = stream_of(world, STREAM_DICE);
    struct random whims = stream_of(world, STREAM_BOTS);
    const struct dice dice = practice_dice(&luck);
    struct effects effects = {.dice = &dice};
    struct game *game = game_copy(&arena, stand_in);
    if (stand_in->position.scenario->has_secrets)
        rules->disguise(&game->position, seat, &secrets);
    const int last_tick = world.horizon ? thinker->ticks(&game->position) + world.horizon : 0;

    game_accept(game, seat, &draft->orders);
    for (int orders = 0; orders < MOST_ORDERS; orders++) {
        struct decision decision;
        game_run(game, &effects);
        if (!game_owed_decision(game, &decision) ||
            (world.horizon && thinker->ticks(&game->position) >= last_tick))
            break;
        answer(game, &decision, decision.seat == seat ? draft->manner : manner_of_others(thinker, world),
               &whims, &effects);
    }
    return worth_of(game, seat);
}
