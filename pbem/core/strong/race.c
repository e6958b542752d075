/* Finds the best of many drafts by successive halving: all are played out in the same few worlds, the worse
 * half drops out, and the rest are tried in twice as many. The winner's variations make the next field. */
#include "pbem/core/strong/strong.h"

#include <limits.h>

#include "drafts.h"

enum { FIELD = 16, TRIES_FOR_A_FIELD = 3 * FIELD, FULL_ROUNDS = 4 };

struct runner {
    const struct draft *draft;
    int64_t total;
    int64_t latest; /* in the last round alone */
};

struct race {
    const struct desk *desk;
    const struct crew *crew;
    struct world next_world;
    struct runner runners[FIELD]; /* the first is the holder, which stays in to the end */
    int count;
    int margin;
    int *scores; /* of a round, by world and then by runner */
};

static void play_one(void *context, int number)
{
    const struct race *race = context;
    struct world world = race->next_world;
    world.number += number / race->count;
    race->scores[number] = draft_play_out(race->desk->stand_in, race->desk->seat,
                                          race->runners[number % race->count].draft, world);
}

static void run_round(struct race *race, int worlds)
{
    SCOPED_ARENA(scratch);
    const int jobs = worlds * race->count;
    race->scores = ARENA_ARRAY(&scratch, int, jobs);
    if (race->crew)
        race->crew->share(race->crew, jobs, play_one, race);
    for (int job = 0; !race->crew && job < jobs; job++)
        play_one(race, job);
    for (int i = 0; i < race->count; i++) {
        struct runner *runner = &race->runners[i];
        runner->latest = 0;
        for (int job = i; job < jobs; job += race->count)
            runner->latest += race->scores[job];
        runner->total += runner->latest;
    }
    race->next_world.number += worlds;
}

/* Ties keep their order, as they might not with qsort, which would make machines differ. */
static void rank_challengers(struct race *race)
{
    for (int i = 2; i < race->count; i++) {
        const struct runner runner = race->runners[i];
        int at = i;
        for (; at > 1 && race->runners[at - 1].total < runner.total; at--)
            race->runners[at] = race->runners[at - 1];
        race->runners[at] = runner;
    }
}

/* The best challenger has come so far partly by luck, so it must also win the last round. */
static const struct draft *run_race(struct race *race, const struct drafts *field, int playouts)
{
    race->count = 0;
    EACH (draft, *field)
        race->runners[race->count++] = (struct runner){.draft = draft};
    int worlds = 0;
    for (bool last = race->count < 2; !last;) {
        last = race->count == 2;
        worlds = greater(1, playouts / FULL_ROUNDS / race->count);
        run_round(race, worlds);
        rank_challengers(race);
        race->count = greater(2, (race->count + 1) / 2);
    }
    const struct runner *holder = &race->runners[0];
    const struct runner *challenger = &race->runners[1];
    return field->count > 1 && challenger->total > holder->total &&
                   challenger->latest > holder->latest + (int64_t)worlds * race->margin
               ? challenger->draft
               : holder->draft;
}

static void enter(const struct desk *desk, struct drafts *field, struct draft draft)
{
    if (!drafts_have(field, &draft))
        *LIST_ADD(desk->arena, *field) = draft;
}

static void add_variations(const struct desk *desk, struct drafts *field, const struct drafts *others)
{
    const struct draft holder = field->items[0];
    for (int tries = 0; tries < TRIES_FOR_A_FIELD && field->count < FIELD; tries++)
        enter(desk, field, draft_variation(desk, &holder, others));
}

static struct draft best_draft(const struct desk *desk, struct effort effort, const struct crew *crew)
{
    const int manners = desk->stand_in->position.scenario->rules->thinker->manners + 1;
    const uint64_t seed = (uint64_t)random_below(desk->random, INT_MAX);
    struct race race = {
        .desk = desk, .crew = crew, .margin = effort.margin, .next_world = {seed, 0, effort.horizon}};
    struct drafts fresh = {0};
    for (int i = 0; i < FIELD; i++)
        enter(desk, &fresh, draft_afresh(desk, (effort.manner + i) % manners));
    const int share = effort.playouts / effort.generations;
    struct draft best = *run_race(&race, &fresh, share);
    for (int generation = 1; generation < effort.generations && best.orders.count; generation++) {
        struct drafts field = {0};
        enter(desk, &field, best);
        add_variations(desk, &field, &fresh);
        best = *run_race(&race, &field, share);
        if (field.count < FIELD / 2)
            break; /* a small question, all of whose answers have been tried */
    }
    return best;
}

static struct effort effort_for(const struct game *stand_in, int seat)
{
    const struct thinker *thinker = stand_in->position.scenario->rules->thinker;
    return thinker && !stand_in->held ? thinker->effort(&stand_in->position, seat) : (struct effort){0};
}

bool strong_would_search(const struct game *game, int seat)
{
    SCOPED_ARENA(scratch);
    return effort_for(game_bare_stand_in(&scratch, game, seat), seat).playouts > 0;
}

struct orders strong_suggest(struct arena *arena, const struct game *game, int seat, struct random *random,
                             const struct crew *crew)
{
    SCOPED_ARENA(scratch);
    const struct game *stand_in = game_stand_in(&scratch, game, seat);
    const struct effort effort = effort_for(stand_in, seat);
    if (!effort.playouts)
        return game_suggest(arena, game, seat, random);
    const struct draft best = best_draft(&(struct desk){&scratch, stand_in, seat, random}, effort, crew);
    struct orders orders = {0};
    EACH (order, best.orders)
        orders_add(arena, &orders, order);
    return orders;
}
