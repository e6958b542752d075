#include "pbem/documents/odds/pool.h"

#include <assert.h>

struct run {
    const struct simulation *simulation;
    struct tally *tallies; /* by thread */
};

static void play_one(const struct simulation *simulation, int number, struct tally *tally)
{
    SCOPED_ARENA(arena);
    struct random random = random_start(simulation->seed, (uint64_t)number);
    struct story story = {.arena = &arena};
    struct game *game = game_new(&arena, simulation->scenario, simulation->scenario->rules->revision);
    game->ask_everything = simulation->ask_everything;
    const struct playout playout =
        game_play_out(game, &random, simulation->host, simulation->count_events ? &story : NULL);
    tally->games++;
    tally->finished += playout.finished;
    tally->orders += playout.orders;
    tally->submissions += playout.submissions;
    if (playout.winner != NONE)
        tally->wins[playout.winner]++;
    else
        tally->draws += playout.finished;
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
