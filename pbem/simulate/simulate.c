#include "pbem/simulate.h"

#include <assert.h>
#include <glib.h>

struct worker {
    const struct simulation *simulation;
    gint *next_game;
    bool reports_progress;
    struct tally tally;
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

static void *work(void *context)
{
    struct worker *worker = context;
    const struct simulation *simulation = worker->simulation;
    for (int number; (number = g_atomic_int_add(worker->next_game, 1)) < simulation->games;) {
        play_one(simulation, number, &worker->tally);
        if (worker->reports_progress && !simulation->progress(number + 1, simulation->games))
            g_atomic_int_set(worker->next_game, simulation->games);
    }
    return NULL;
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
    assert(simulation->threads >= 1 && simulation->threads <= MAX_THREADS);
    assert(simulation->scenario->rules->event_count <= MAX_EVENT_TYPES);
    SCOPED_ARENA(arena);
    struct worker *workers = ARENA_ARRAY(&arena, struct worker, simulation->threads);
    GThread *threads[MAX_THREADS] = {0};
    gint next_game = 0;
    for (int i = 0; i < simulation->threads; i++) {
        workers[i] = (struct worker){simulation, &next_game, i == 0 && simulation->progress, {0}};
        if (i > 0)
            threads[i] = g_thread_try_new("simulate", work, &workers[i], NULL);
    }
    work(&workers[0]);
    struct tally tally = {0};
    for (int i = 0; i < simulation->threads; i++) {
        if (threads[i])
            g_thread_join(threads[i]);
        add_tally(&tally, &workers[i].tally);
    }
    return tally;
}
