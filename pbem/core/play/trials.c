/* Plays a judged file on from its first die, many times over. */
#include "pbem/core/play/trials.h"

#include <stdlib.h>

enum { MOST_BOT_ORDERS = 400 };

/* A question to a player is answered as the default standing orders would. One that those leave open ends
 * the trial, unless the file has yet to come to its dice or its last line: then the bot answers. */
static bool answer_for_a_player(struct game *game, int seat, struct random *random, struct effects *effects)
{
    struct decision owed;
    if (!game_owed_decision(game, &owed))
        return false;
    const struct decision *decision = &owed;
    const struct scenario *scenario = game->position.scenario;
    const struct player *player = &game->players[seat];
    struct order order;
    if (!decision_routine(&game->position, decision, NULL, &order)) {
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

static struct battle_count *count_for(struct outcomes *outcomes, struct battle_result key, int rank)
{
    EACH (battle, outcomes->battles) {
        if (battle->key.place == key.place && battle->key.winner == key.winner) {
            battle->rank = lesser(battle->rank, rank);
            return battle;
        }
    }
    struct battle_count *battle = LIST_ADD(&outcomes->arena, outcomes->battles);
    *battle = (struct battle_count){.key = key, .rank = rank};
    return battle;
}

static void count_battles(struct outcomes *outcomes, const struct effects *effects, unsigned side)
{
    for (int i = 0; i < effects->battle_count; i++) {
        struct battle_result key = {effects->battles[i].place, 0};
        for (int earlier = 0; earlier < i; earlier++)
            key.winner += effects->battles[earlier].place == key.place;
        struct battle_count *battle = count_for(outcomes, key, i);
        battle->fought++;
        battle->won += effects->battles[i].winner != NONE && (side & VIEWER(effects->battles[i].winner));
    }
}

static void try_once(const struct trials *trials, struct game *game, int number, int before[MAX_SEATS],
                     struct outcomes *outcomes)
{
    const struct scenario *scenario = game->position.scenario;
    const int seat = trials->seat;
    struct random random = random_start(trials->seed, (uint64_t)number);
    const struct dice dice = practice_dice(&random);
    struct effects effects = {.dice = &dice};
    game_assign(game, trials->start);
    if (scenario->rules->disguise) {
        scenario->rules->disguise(&game->position, seat, &random);
        game_strengths(game, before);
    }
    game_run(game, &effects);
    for (int orders = 0; orders < MOST_BOT_ORDERS && answer_for_a_player(game, seat, &random, &effects);
         orders++)
        game_run(game, &effects);

    int after[MAX_SEATS] = {0};
    game_strengths(game, after);
    const unsigned winners = game_winners(game);
    outcomes->trials++;
    for (int other = 0; other < scenario->seat_count; other++) {
        const long lost = before[other] - after[other];
        outcomes->lost[other] += lost;
        outcomes->lost_squared[other] += lost * lost;
        outcomes->wins[other] += (winners & VIEWER(other)) != 0;
    }
    count_battles(outcomes, &effects, scenario_side(scenario, seat));
    if (effects.lapsed_line)
        outcomes->first_lapses[lesser(effects.lapsed_line, trials->start->players[seat].lines.count) - 1]++;
}

struct trials trials_of(struct arena *arena, const struct judgement *judgement, int seat, uint64_t seed)
{
    struct game *start = game_copy(arena, judgement->game);
    struct player *player = &start->players[seat];
    player->plans.count = player->plan_lines.count = 0;
    return (struct trials){start, seat, seed};
}

void outcomes_start(struct outcomes *outcomes, const struct trials *trials)
{
    outcomes->line_count = trials->start->players[trials->seat].lines.count;
    outcomes->first_lapses = ARENA_ARRAY(&outcomes->arena, long, outcomes->line_count + 1);
}

void trials_run(const struct trials *trials, int first, int end, struct outcomes *outcomes)
{
    SCOPED_ARENA(scratch);
    struct game *game = game_copy(&scratch, trials->start);
    int before[MAX_SEATS] = {0};
    game_strengths(game, before);
    for (int number = first; number < end; number++)
        try_once(trials, game, number, before, outcomes);
}

void outcomes_add(struct outcomes *sum, const struct outcomes *part)
{
    sum->trials += part->trials;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        sum->lost[seat] += part->lost[seat];
        sum->lost_squared[seat] += part->lost_squared[seat];
        sum->wins[seat] += part->wins[seat];
    }
    for (int line = 0; line < sum->line_count; line++)
        sum->first_lapses[line] += part->first_lapses[line];
    EACH (battle, part->battles) {
        struct battle_count *total = count_for(sum, battle->key, battle->rank);
        total->fought += battle->fought;
        total->won += battle->won;
    }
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

void outcomes_sort_battles(struct outcomes *outcomes)
{
    if (outcomes->battles.count)
        qsort(outcomes->battles.items, (size_t)outcomes->battles.count, sizeof *outcomes->battles.items,
              compare_battles);
}
