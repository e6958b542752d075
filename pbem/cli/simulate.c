#include "cli.h"

#include "pbem/documents/odds/simulate.h"
#include "pbem/files/scenario/load.h"
#include "pbem/host/desk/seating.h"

static double mean_thought(const struct tally *tally)
{
    return (double)tally->thinking / G_USEC_PER_SEC / (double)MAX(tally->thoughts, 1);
}

static double longest_thought(const struct tally *tally)
{
    return (double)tally->longest_thought / G_USEC_PER_SEC;
}

static json_t *tally_data(const struct simulation *simulation, const struct tally *tally, double elapsed)
{
    const struct scenario *scenario = simulation->scenario;
    json_t *data = json_object();
    json_put_int(data, "games", tally->games);
    json_put_int(data, "finished", tally->finished);
    json_t *wins = json_put_object(data, "wins");
    for (int seat = 0; seat < scenario->seat_count; seat++)
        json_put_int(wins, scenario->seats[seat], tally->wins[seat]);
    json_put_int(data, "draws", tally->draws);
    json_put_int(data, "orders", tally->orders);
    json_object_set_new(data, "seconds", json_real(elapsed));
    json_put_int(data, "submissions", tally->submissions);
    if (simulation->strong) {
        json_t *thinking = json_put_object(data, "thinking");
        json_object_set_new(thinking, "mean", json_real(mean_thought(tally)));
        json_object_set_new(thinking, "longest", json_real(longest_thought(tally)));
    }
    json_t *events = simulation->count_events ? json_put_object(data, "events") : NULL;
    for (int type = 0; events && type < scenario->rules->event_count; type++)
        json_put_int(events, scenario->rules->events[type].name, tally->events[type]);
    return data;
}

static void print_tally(const struct simulation *simulation, const struct tally *tally, double elapsed)
{
    const struct scenario *scenario = simulation->scenario;
    const double games = (double)MAX(tally->games, 1);
    printf("%s: %ld games between bots, %ld finished\n", scenario->name, tally->games, tally->finished);
    for (int seat = 0; seat < scenario->seat_count; seat++)
        printf("  %-12s %7ld  %5.1f%%\n", scenario->seats[seat], tally->wins[seat],
               100 * (double)tally->wins[seat] / games);
    printf("  %-12s %7ld  %5.1f%%\n", "draws", tally->draws, 100 * (double)tally->draws / games);
    printf("%.1f submissions and %.0f orders a game; %.0f orders a second\n",
           (double)tally->submissions / games, (double)tally->orders / games,
           (double)tally->orders / MAX(elapsed, 1e-6));
    if (simulation->strong)
        printf("the strong bot thought for %.2f s a mail, and %.2f s at most\n", mean_thought(tally),
               longest_thought(tally));
    for (int type = 0; simulation->count_events && type < scenario->rules->event_count; type++)
        printf("  %-28s %9ld\n", scenario->rules->events[type].name, tally->events[type]);
}

static bool flag_seats(const struct invocation *call, const char *flag, const struct scenario *scenario,
                       unsigned *seats, GError **error)
{
    EACH (name, *flag_values(call, flag)) {
        int seat = NONE;
        if (!seat_find(scenario, *name, &seat, error))
            return false;
        *seats |= VIEWER(seat);
    }
    return true;
}

static bool run(struct invocation *call, GError **error)
{
    struct simulation simulation = {
        .games = 100,
        .seed = flag_seed(call),
        .threads = MIN((int)g_get_num_processors(), MAX_THREADS),
        .host = NONE,
        .ask_everything = flag_set(call, "ask-everything"),
        .count_events = flag_set(call, "events"),
        .progress = progress_show,
    };
    if (!flag_number(call, "games", 1, 999999999, &simulation.games, error) ||
        !flag_number(call, "threads", 1, MAX_THREADS, &simulation.threads, error))
        return false;
    simulation.scenario = scenario_open(call->arena, operand(call, 0), call->diagnostics, error);
    if (!simulation.scenario)
        return false;
    if (flag_set(call, "host-plays") &&
        !host_seat_find(simulation.scenario, flag_value(call, "host-plays"), &simulation.host, error))
        return false;

    if (!flag_seats(call, "strong", simulation.scenario, &simulation.strong, error) ||
        !flag_seats(call, "idle", simulation.scenario, &simulation.idle, error))
        return false;
    if (simulation.strong & simulation.idle)
        return fail(error, FAILURE_USAGE, "%s is named by both --strong and --idle",
                    simulation.scenario->seats[__builtin_ctz(simulation.strong & simulation.idle)]);

    const gint64 start = g_get_monotonic_time();
    progress_start();
    const struct tally tally = simulate(&simulation);
    progress_end();
    const double elapsed = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    if (flag_set(call, "json"))
        print_json(json_keep(call->arena, tally_data(&simulation, &tally, elapsed)));
    else
        print_tally(&simulation, &tally, elapsed);
    return true;
}

const struct command command_simulate = {
    .name = "simulate",
    .operands = "SCENARIO",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Have bots play a scenario many times",
    .example = "pbem simulate belgium-1914 --games 1000",
    .flags = {{"games", "N", "how many; 100 by default"},
              {"seed", "N", "the same seed gives the same games"},
              {"threads", "N", "one for each core by default"},
              {"strong", "SEAT...", "the strong bot plays this seat; the quick one plays the others"},
              {"idle", "SEAT...", "this seat says only 'done', where it may"},
              {"ask-everything", NULL, "count the mails with standing orders off"},
              {"host-plays", "SEAT|none", "count the cuts that a playing host would need"},
              {"events", NULL, "count each kind of event too"},
              JSON_FLAG},
    .run = run,
};
