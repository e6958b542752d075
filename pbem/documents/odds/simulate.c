#include "pbem/documents/odds/pool.h"

#include <assert.h>
#include <glib.h>

#include "pbem/documents/report/report.h"

struct run {
    const struct simulation *simulation;
    struct tally *tallies; /* by thread */
};

struct table {
    const struct simulation *simulation;
    const struct crew *crew;
    struct tally *tally;
    int last_writer;
    int64_t thought; /* for so long since another seat wrote */
};

static struct orders think(struct table *table, struct arena *arena, const struct game *game, int seat,
                           struct random *random)
{
    struct tally *tally = table->tally;
    const int64_t start = g_get_monotonic_time();
    const struct orders orders = strong_suggest(arena, game, seat, random, table->crew);
    const int64_t spent = g_get_monotonic_time() - start;
    table->thought = spent + (table->last_writer == seat ? table->thought : 0);
    tally->thoughts += table->last_writer != seat;
    tally->thinking += spent;
    tally->longest_thought = MAX(tally->longest_thought, table->thought);
    return orders;
}

/* Plans save mails, and cost some skill. So the quick bot writes none where its skill is being measured. */
static struct orders write_file(void *context, struct arena *arena, const struct game *game, int seat,
                                struct random *random)
{
    struct table *table = context;
    const struct simulation *simulation = table->simulation;
    struct orders orders = {0};
    struct order order;
    if (simulation->strong & VIEWER(seat))
        orders = think(table, arena, game, seat, random);
    else if ((simulation->idle & VIEWER(seat)) && passive_order(arena, game, seat, &order))
        orders_add(arena, &orders, &order);
    else if (simulation->strong || simulation->idle)
        orders = game_suggest(arena, game, seat, random);
    else
        orders = game_suggest_with_plans(arena, game, seat, random);
    table->last_writer = seat;
    return orders;
}

static void play_one(const struct simulation *simulation, int number, struct tally *tally)
{
    SCOPED_ARENA(arena);
    struct random random = random_start(simulation->seed, (uint64_t)number);
    struct story story = {.arena = &arena};
    struct game *game = game_new(&arena, simulation->scenario, simulation->scenario->rules->revision);
    game->ask_everything = simulation->ask_everything;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (simulation->standing[seat])
            standing_give(&game->players[seat].standing, &arena, simulation->standing[seat]);
    }
    const struct crew crew = pool_crew(MAX(simulation->threads / simulation->games, 1));
    struct table table = {simulation, &crew, tally, NONE, 0};
    const struct playout playout =
        game_play_out(game, &random, simulation->host, &(struct writers){write_file, &table},
                      simulation->count_events ? &story : NULL);
    tally->games++;
    tally->finished += playout.finished;
    tally->orders += playout.orders;
    tally->submissions += playout.submissions;
    for (int seat = 0; seat < simulation->scenario->seat_count; seat++)
        tally->wins[seat] += (playout.winners & VIEWER(seat)) != 0;
    tally->draws += playout.finished && !playout.winners;
    EACH (happening, story.happenings) {
        if (happening->type != NONE)
            tally->events[happening->type]++;
    }
}

static void play_some(void *context, int thread, int first, int end)
{
    const struct run *run = context;
    for (int number = first; number < end; number++)
        play_one(run->simulation, number, &run->tallies[thread]);
}

static void add_tally(struct tally *sum, const struct tally *part)
{
    sum->games += part->games;
    sum->finished += part->finished;
    sum->draws += part->draws;
    sum->orders += part->orders;
    sum->thoughts += part->thoughts;
    sum->thinking += part->thinking;
    sum->longest_thought = MAX(sum->longest_thought, part->longest_thought);
    sum->submissions += part->submissions;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        sum->wins[seat] += part->wins[seat];
    for (int type = 0; type < MAX_EVENT_TYPES; type++)
        sum->events[type] += part->events[type];
}

struct tally simulate(const struct simulation *simulation)
{
    assert(simulation->scenario->rules->event_count <= MAX_EVENT_TYPES);
    SCOPED_ARENA(arena);
    struct run run = {simulation, ARENA_ARRAY(&arena, struct tally, simulation->threads)};
    pool_run(
        &(struct pool){simulation->games, 1, simulation->threads, play_some, &run, simulation->progress});
    struct tally tally = {0};
    for (int i = 0; i < simulation->threads; i++)
        add_tally(&tally, &run.tallies[i]);
    return tally;
}
