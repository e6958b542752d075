/* What the strong bot builds on: odds, manners, the appraisal, and its guesses at hidden blocks. */
#include "support/check.h"

#include "../../../pbem/rules/brandywine/bot.h"
#include "../../../pbem/rules/brandywine/chances.h"
#include "pbem/core/play/game.h"

static struct game *start(struct arena *arena, const char *name)
{
    const struct scenario *scenario = scenario_named(arena, name);
    return game_new(arena, scenario, scenario->rules->revision);
}

/* One seat plays in a manner, and the other as the quick bot. Each order is checked in the true game. */
static int winner_of(const struct game *opening, int seat, int manner, int seed)
{
    SCOPED_ARENA(arena);
    struct game *game = game_copy(&arena, opening);
    struct random random = random_start((uint64_t)seed, 0);
    const struct dice dice = practice_dice(&random);
    struct effects effects = {.dice = &dice};
    struct decision decision;
    for (game_run(game, &effects); game_owed_decision(game, &decision); game_run(game, &effects)) {
        SCOPED_ARENA(scratch);
        const struct position *seen = &game_bare_stand_in(&scratch, game, decision.seat)->position;
        struct order order;
        if (decision.seat == seat)
            bw_play(seen, &decision, manner, &random, &order);
        else
            bw_bot(seen, &decision, &random, &order);
        assert_true(game_check(game, decision.seat, &order, NULL));
        game_apply(game, decision.seat, &order, SOURCE_FILE, &effects);
    }
    assert_true(game_outcome(game).over);
    const int worth = bw_thinker.appraise(&game->position, seat);
    assert_int_equal(worth > 0, game_outcome(game).winner == seat);
    assert_int_equal(worth, -bw_thinker.appraise(&game->position, enemy_of(seat)));
    return game_outcome(game).winner;
}

static void every_manner_plays_a_legal_game(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct game *opening = start(&arena, "brandywine");
    for (int manner = 1; manner <= MANNER_COUNT; manner++) {
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            winner_of(opening, seat, manner, manner);
    }
}

static void picking_fights_by_the_odds_beats_the_quick_bot(void **state)
{
    enum { GAMES = 100 };
    (void)state;
    SCOPED_ARENA(arena);
    const struct game *opening = start(&arena, "brandywine-small");
    int wins = 0;
    for (int i = 0; i < GAMES; i++)
        wins += winner_of(opening, i % SEAT_COUNT, MANNER_PRESS, i) == i % SEAT_COUNT;
    assert_in_range(wins, 60, GAMES);
}

static void a_volley_has_the_odds_of_its_dice(void **state)
{
    (void)state;
    struct volley volley = bw_no_volley();
    bw_add_dice(&volley, 2, 5);
    assert_int_equal(bw_chance_of(&volley, 1), CERTAIN * 5 / 9);
    assert_int_equal(bw_chance_of(&volley, 2), CERTAIN / 9);
    assert_int_equal(bw_chance_of(&volley, 3), 0);
    bw_add_dice(&volley, 1, 4);
    assert_int_equal(bw_chance_of(&volley, 3), CERTAIN / 18);
}

/* A deal at random would put about a quarter of them in the right command. */
static void most_hidden_blocks_are_guessed_to_be_of_their_own_command(void **state)
{
    enum { WORLDS = 100 };
    (void)state;
    SCOPED_ARENA(arena);
    const struct game *game = start(&arena, "brandywine");
    const struct id_list blocks = bw_blocks_on_map(&game->position, AMERICAN);
    struct random random = random_start(1, 0);
    int right = 0;
    for (int world = 0; world < WORLDS; world++) {
        struct position *guess = &game_bare_stand_in(&arena, game, BRITISH)->position;
        bw_disguise(guess, BRITISH, &random);
        EACH_ID (unit, blocks) {
            const int taken_for = bw_unit_at_handle(guess, block_of(&game->position, unit)->handle);
            right += unit_of(guess, taken_for)->command == unit_of(guess, unit)->command;
        }
    }
    assert_in_range(100 * right / (WORLDS * blocks.count), 70, 97);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_manner_plays_a_legal_game),
        cmocka_unit_test(picking_fights_by_the_odds_beats_the_quick_bot),
        cmocka_unit_test(a_volley_has_the_odds_of_its_dice),
        cmocka_unit_test(most_hidden_blocks_are_guessed_to_be_of_their_own_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
