/* Plays a judged file on from its first die, many times over. */
#include "pbem/documents/odds/odds.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

#include "pbem/core/orders/orders.h"
#include "pbem/core/play/plan.h"
#include "pbem/documents/odds/pool.h"

enum { TRIALS_A_BATCH = 250, MOST_BOT_ORDERS = 400 };

struct battle_count {
    struct battle_result key; /* with the number of earlier battles in its place for a winner */
    int rank;                 /* the earliest that it came in any trial */
    long fought;
    long won;
};

struct counts {
    struct arena arena;
    long trials;
    long lost[MAX_SEATS];
    long lost_squared[MAX_SEATS];
    long wins[MAX_SEATS];
    long *first_lapses; /* by the seat's waiting lines */
    LIST(struct battle_count) battles;
    char apart[64]; /* keeps two threads' counts out of one cache line */
};

struct trials {
    const struct odds_question *question;
    const struct game *start;
    struct counts *counts; /* by thread */
};

static void measure_strength(const struct game *game, int strength[MAX_SEATS])
{
    const struct scenario *scenario = game->position.scenario;
    for (int seat = 0; seat < scenario->seat_count; seat++)
        strength[seat] = scenario->rules->strength ? scenario->rules->strength(&game->position, seat) : 0;
    if (scenario->rules->strength)
        return;
    SCOPED_ARENA(scratch);
    const struct view *view = game_view(&scratch, game, UMPIRE);
    EACH (piece, view->pieces) {
        if (piece->seat != NONE)
            strength[piece->seat] += piece->strength;
    }
}

/* A question to a player is answered as the default standing orders would. One that those leave open ends
 * the trial, unless the file has yet to come to its dice or its last line: then the bot answers. */
static bool answer_for_a_player(struct game *game, int seat, struct random *random, struct effects *effects)
{
    struct decision decisions[MAX_SEATS];
    int owed = game_pending(game, decisions) - 1;
    while (owed >= 0 && decisions[owed].optional)
        owed--;
    if (owed < 0)
        return false;
    const struct decision *decision = &decisions[owed];
    const struct scenario *scenario = game->position.scenario;
    const struct player *player = &game->players[seat];
    struct order order;
    if (!decision_routine(&game->position, decision, &(struct standing){.scenario = scenario}, &order)) {
        if (player->next == player->lines.count && (effects->rolls || effects->lapsed_line))
            return false;
        SCOPED_ARENA(scratch);
        scenario->rules->bot(&game_bare_stand_in(&scratch, game, decision->seat)->position, decision, random,
                             &order);
        order.text = order.text ? arena_copy(game->position.arena, order.text) : NULL;
    }
    if (!game_check(game, decision->seat, &order, NULL))
        return false;
    game_apply(game, decision->seat, &order, SOURCE_STANDING, effects);
    return true;
}

static struct battle_count *count_for(struct counts *counts, struct battle_result key, int rank)
{
    EACH (battle, counts->battles) {
        if (battle->key.place == key.place && battle->key.winner == key.winner) {
            battle->rank = MIN(battle->rank, rank);
            return battle;
        }
    }
    struct battle_count *battle = LIST_ADD(&counts->arena, counts->battles);
    *battle = (struct battle_count){.key = key, .rank = rank};
    return battle;
}

static void count_battles(struct counts *counts, const struct effects *effects, int seat)
{
    for (int i = 0; i < effects->battle_count; i++) {
        struct battle_result key = {effects->battles[i].place, 0};
        for (int earlier = 0; earlier < i; earlier++)
            key.winner += effects->battles[earlier].place == key.place;
        struct battle_count *battle = count_for(counts, key, i);
        battle->fought++;
        battle->won += effects->battles[i].winner == seat;
    }
}

static void try_once(const struct trials *trials, struct game *game, int number, int before[MAX_SEATS],
                     struct counts *counts)
{
    const struct scenario *scenario = game->position.scenario;
    const int seat = trials->question->seat;
    struct random random = random_start(trials->question->seed, (uint64_t)number);
    const struct dice dice = practice_dice(&random);
    struct effects effects = {.dice = &dice};
    game_assign(game, trials->start);
    if (scenario->rules->disguise) {
        scenario->rules->disguise(&game->position, seat, &random);
        measure_strength(game, before);
    }
    game_run(game, &effects);
    for (int orders = 0; orders < MOST_BOT_ORDERS && answer_for_a_player(game, seat, &random, &effects);
         orders++)
        game_run(game, &effects);

    int after[MAX_SEATS];
    measure_strength(game, after);
    counts->trials++;
    for (int other = 0; other < scenario->seat_count; other++) {
        const long lost = before[other] - after[other];
        counts->lost[other] += lost;
        counts->lost_squared[other] += lost * lost;
    }
    if (game_outcome(game).over && game_outcome(game).winner != NONE)
        counts->wins[game_outcome(game).winner]++;
    count_battles(counts, &effects, seat);
    if (effects.lapsed_line)
        counts->first_lapses[MIN(effects.lapsed_line, trials->start->players[seat].lines.count) - 1]++;
}

static void try_some(void *context, int thread, int first, int end)
{
    const struct trials *trials = context;
    SCOPED_ARENA(scratch);
    struct game *game = game_copy(&scratch, trials->start);
    int before[MAX_SEATS];
    measure_strength(game, before);
    for (int number = first; number < end; number++)
        try_once(trials, game, number, before, &trials->counts[thread]);
}

static void add_counts(struct counts *sum, const struct counts *part, int lines)
{
    sum->trials += part->trials;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        sum->lost[seat] += part->lost[seat];
        sum->lost_squared[seat] += part->lost_squared[seat];
        sum->wins[seat] += part->wins[seat];
    }
    for (int line = 0; line < lines; line++)
        sum->first_lapses[line] += part->first_lapses[line];
    EACH (battle, part->battles) {
        struct battle_count *total = count_for(sum, battle->key, battle->rank);
        total->fought += battle->fought;
        total->won += battle->won;
    }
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

static int compare_battles(const void *left, const void *right)
{
    const struct battle_count *a = left;
    const struct battle_count *b = right;
    if (a->rank != b->rank)
        return a->rank - b->rank;
    return a->key.place != b->key.place ? (a->key.place > b->key.place) - (a->key.place < b->key.place)
                                        : a->key.winner - b->key.winner;
}

static void put_battles(struct arena *arena, json_t *data, const struct scenario *scenario,
                        struct counts *sum)
{
    json_t *battles = json_put_array(data, "battles");
    if (sum->battles.count)
        qsort(sum->battles.items, (size_t)sum->battles.count, sizeof *sum->battles.items, compare_battles);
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
                      const struct counts *sum)
{
    json_t *seats = json_put_array(data, "seats");
    const double trials = (double)MAX(sum->trials, 1);
    for (int seat = 0; seat < scenario->seat_count; seat++) {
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
                      const struct counts *sum)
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
    struct game *start = game_copy(arena, question->judgement->game);
    struct player *player = &start->players[question->seat];
    player->plans.count = player->plan_lines.count = 0;
    struct trials trials = {question, start, ARENA_ARRAY(arena, struct counts, question->threads)};
    for (int thread = 0; thread < question->threads; thread++)
        trials.counts[thread].first_lapses =
            ARENA_ARRAY(&trials.counts[thread].arena, long, player->lines.count + 1);
    pool_run(&(struct pool){question->trials, TRIALS_A_BATCH, question->threads, try_some, &trials,
                            question->progress});

    struct counts *sum = &trials.counts[0];
    for (int thread = 1; thread < question->threads; thread++) {
        add_counts(sum, &trials.counts[thread], player->lines.count);
        arena_free(&trials.counts[thread].arena);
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
