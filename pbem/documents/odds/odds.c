/* Shares a file's trials among threads, and turns their counts into chances. */
#include "pbem/documents/odds/odds.h"

#include <glib.h>
#include <math.h>

#include "pbem/core/orders/orders.h"
#include "pbem/core/play/plan.h"
#include "pbem/core/play/trials.h"
#include "pbem/documents/odds/pool.h"

enum { TRIALS_A_BATCH = 250 };

struct work {
    struct trials trials;
    struct outcomes *outcomes; /* by thread */
};

static void try_some(void *context, int thread, int first, int end)
{
    const struct work *work = context;
    trials_run(&work->trials, first, end, &work->outcomes[thread]);
}

/* ---- The figures. Margins are for 95% confidence. ---- */

static const double Z = 1.96;

static json_t *estimate(struct arena *arena, double value, double margin, bool percent)
{
    const char *text = percent ? arena_format(arena, "%.1f%% +/- %.1f", 100 * value, 100 * margin)
                               : arena_format(arena, "%.2f +/- %.2f", value, margin);
    return json_pack("{sf sf ss}", "value", value, "margin", margin, "text", text);
}

/* Agresti and Coull's margin, which does not vanish for what was never seen. */
static json_t *chance(struct arena *arena, long times, long trials)
{
    const double padded = (double)trials + Z * Z;
    const double centre = ((double)times + Z * Z / 2) / padded;
    return estimate(arena, (double)times / (double)MAX(trials, 1), Z * sqrt(centre * (1 - centre) / padded),
                    true);
}

static void put_battles(struct arena *arena, json_t *data, const struct scenario *scenario,
                        struct outcomes *sum)
{
    json_t *battles = json_put_array(data, "battles");
    outcomes_sort_battles(sum);
    EACH (battle, sum->battles) {
        json_t *item = json_push_object(battles);
        json_put_text(
            item, "place",
            battle->key.place == NONE
                ? NULL
                : scenario_name(scenario, arena, plan_noun(scenario->rules, "a place"), battle->key.place));
        json_put_int(item, "number", battle->key.winner + 1);
        json_put_flag(item, "again", battle->key.winner > 0);
        json_put_flag(item, "always", battle->fought == sum->trials);
        json_object_set_new(item, "fought", chance(arena, battle->fought, sum->trials));
        json_object_set_new(item, "won", chance(arena, battle->won, battle->fought));
    }
}

static void put_seats(struct arena *arena, json_t *data, const struct scenario *scenario,
                      const struct outcomes *sum)
{
    json_t *seats = json_put_array(data, "seats");
    const double trials = (double)MAX(sum->trials, 1);
    json_put_flag(data, "bloodless", !sum->battles.count);
    for (int seat = 0; seat < scenario->seat_count; seat++) {
        /* An attack on a table has losses, but no winner. */
        if (sum->lost[seat])
            json_put_flag(data, "bloodless", false);
        const double mean = (double)sum->lost[seat] / trials;
        const double variance = fmax((double)sum->lost_squared[seat] / trials - mean * mean, 0);
        json_t *item = json_push_object(seats);
        json_put_text(item, "seat", scenario->seats[seat]);
        json_object_set_new(item, "loses", estimate(arena, mean, Z * sqrt(variance / trials), false));
        json_object_set_new(item, "wins_game",
                            sum->wins[seat] ? chance(arena, sum->wins[seat], sum->trials) : json_null());
    }
}

static void put_lines(struct arena *arena, json_t *data, const struct odds_question *question,
                      const struct outcomes *sum)
{
    const struct game *game = question->judgement->game;
    const struct player *player = &game->players[question->seat];
    json_t *lines = json_put_array(data, "lines");
    long lapses = 0;
    for (int i = player->next; i < player->lines.count; i++) {
        json_t *item = json_push_object(lines);
        lapses += sum->first_lapses[i - player->next];
        json_put_int(item, "line", player->lines.items[i].span.line);
        json_put_text(item, "order", order_print(arena, game->position.scenario, &player->lines.items[i]));
        json_object_set_new(item, "lapses", chance(arena, lapses, sum->trials));
    }
}

json_t *odds_data(struct arena *arena, const struct odds_question *question)
{
    const struct scenario *scenario = question->judgement->game->position.scenario;
    struct work work = {trials_of(arena, question->judgement, question->seat, question->seed),
                        ARENA_ARRAY(arena, struct outcomes, question->threads)};
    for (int thread = 0; thread < question->threads; thread++)
        outcomes_start(&work.outcomes[thread], &work.trials);
    pool_run(&(struct pool){question->trials, TRIALS_A_BATCH, question->threads, try_some, &work,
                            question->progress});

    struct outcomes *sum = &work.outcomes[0];
    for (int thread = 1; thread < question->threads; thread++) {
        outcomes_add(sum, &work.outcomes[thread]);
        arena_free(&work.outcomes[thread].arena);
    }
    json_t *data = json_keep(arena, json_object());
    json_put_text(data, "seat", scenario->seats[question->seat]);
    json_put_int(data, "trials", sum->trials);
    put_battles(arena, data, scenario, sum);
    put_seats(arena, data, scenario, sum);
    put_lines(arena, data, question, sum);
    arena_free(&sum->arena);
    return data;
}
