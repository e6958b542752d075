/* The orders that a player's yes and no stand for. */
#include "support/check.h"

#include "support/reading.h"

#define CHARGE                                                                                          \
    "scenario grand-tactical-small\numpire: place Princesa at 0805 facing southwest\n"                  \
    "french: guns: hold fire\nfrench: advances: ask me\n%sfrench: move Dragoons to 0806 facing north\n" \
    "french: attack Princesa with Dragoons\n%s"

static void assert_answers(struct arena *arena, const char *log, int seat, const char *yes, const char *no)
{
    const struct game *game = game_after_log(arena, log);
    struct decision decision;
    assert_true(game_decision(game, seat, &decision));
    const struct question question = decision_question(arena, &game->position, &decision);
    const char *const answers[][2] = {{question.if_yes, yes}, {question.if_no, no}};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        struct order order;
        assert_non_null(answers[i][0]);
        assert_true(
            order_parses(arena, game->position.scenario, seat, answers[i][0], (struct span){0}, &order));
        assert_true(game_check(game, seat, &order, NULL));
        assert_string_equal(order_print(arena, game->position.scenario, &order), answers[i][1]);
    }
}

static void yes_and_no_answer_a_square_and_an_advance(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    assert_answers(&arena, arena_format(&arena, CHARGE, "allied: squares: ask me\n", "french: done\n"), 1,
                   "form square", "stay");
    assert_answers(&arena, arena_format(&arena, CHARGE, "", "dice 4 5 2 3\n"), 0, "advance", "stay");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(yes_and_no_answer_a_square_and_an_advance)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
