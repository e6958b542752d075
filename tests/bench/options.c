/* options SCENARIO ORDERS: times `order_options` at each step of a bot's order and of one built at random,
 * over that many decisions of seeded games. Prints the number of answers, their median and slowest in
 * milliseconds, and the text of the slowest. Each answer counts by the best of three runs, so that the
 * slowest is no accident. */
#include "support/check.h"
#include "support/walk.h"

#include <stdio.h>
#include <time.h>

static struct arena kept;
static LIST(double) times;
static double slowest;
static const char *slowest_text = "";

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static struct order_options timed(struct arena *arena, const struct game *game, int seat, const char *text)
{
    struct order_options options;
    double best = 0;
    for (int run = 0; run < 3; run++) {
        const double start = milliseconds();
        options = order_options(arena, game, seat, text);
        const double spent = milliseconds() - start;
        best = run == 0 || spent < best ? spent : best;
    }
    *LIST_ADD(&kept, times) = best;
    if (best > slowest) {
        slowest = best;
        slowest_text = arena_copy(&kept, text);
    }
    return options;
}

static int by_time(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int count, char **words)
{
    int orders = 0;
    REQUIRE(count == 3 && read_integer(words[2], &orders) && orders > 0, "usage: options SCENARIO ORDERS");
    const struct scenario *scenario = scenario_named(&kept, words[1]);
    struct random random = random_start(1, 0);
    const struct dice dice = practice_dice(&random);
    struct effects effects = {.dice = &dice};
    struct game *game = game_new(&kept, scenario, scenario->rules->revision);
    while (orders-- > 0) {
        SCOPED_ARENA(scratch);
        struct decision decision;
        while (!play_to_decision(game, &effects, &decision))
            game = game_new(&kept, scenario, scenario->rules->revision);
        struct walker walker = {&scratch, game_bare_stand_in(&scratch, game, decision.seat), decision.seat,
                                .ask = timed};
        struct order order;
        if (!game_routine(game, &decision, &order))
            scenario->rules->bot(&walker.stand_in->position, &decision, &random, &order);
        walk_at_random(&walker, &random);
        walk_to(&walker, order_print(&scratch, scenario, &order));
        if (game_check(game, decision.seat, &order, NULL))
            game_apply(game, decision.seat, &order, SOURCE_FILE, &effects);
    }
    qsort(times.items, (size_t)times.count, sizeof *times.items, by_time);
    printf("%d %.2f %.2f %s\n", times.count, times.items[times.count / 2], slowest, slowest_text);
    arena_free(&kept);
    return 0;
}
