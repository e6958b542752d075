/* The arithmetic of luck, and how often its verdict is wrong in games between bots. */
#include "pbem/documents/report/luck.h"

#include <math.h>
#include <stdio.h>

#include "support/check.h"

static void assert_near(double found, double wanted)
{
    REQUIRE(fabs(found - wanted) <= wanted * 1e-9, "%.15g should be %.15g", found, wanted);
}

/* The fractions come from listing all 32 ways that the five dice can fall. */
static void hits_follow_the_poisson_binomial(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const double chances[] = {1.0 / 6, 2.0 / 6, 3.0 / 6, 0.7, 0.95};
    const struct hit_trial one = luck_of_hits(&arena, chances, COUNT_OF(chances), 1);
    assert_near(one.expected, 2.65);
    assert_near(one.at_most, 721.0 / 7200);
    assert_near(one.at_least, 239.0 / 240);
    assert_near(one.trial.p, 721.0 / 3600);
    assert_near(luck_of_hits(&arena, chances, COUNT_OF(chances), 5).at_least, 133.0 / 7200);
}

/* A binomial sum, made in whole numbers. */
static void a_long_game_keeps_its_digits(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    double chances[1000];
    for (int i = 0; i < COUNT_OF(chances); i++)
        chances[i] = 1.0 / 3;
    assert_near(luck_of_hits(&arena, chances, COUNT_OF(chances), 280).at_most, 0.00016371947181730048);
    assert_true(luck_of_hits(&arena, chances, COUNT_OF(chances), 1000).at_least < 1e-25);
}

static void a_die_that_cannot_miss_or_cannot_hit_is_no_luck(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct hit_trial found = luck_of_hits(&arena, (const double[]){1, 0, 1}, 3, 2);
    assert_near(found.at_most, 1);
    assert_near(found.at_least, 1);
}

static double faces(const int *counts, int bands)
{
    SCOPED_ARENA(arena);
    return luck_of_faces(&arena, counts, bands).p;
}

/* The longer values come from counting sequences of faces in whole numbers, a band at a time. */
static void few_faces_follow_the_multinomial(void **state)
{
    (void)state;
    assert_near(faces((const int[]){0, 0, 3, 0, 0, 0}, 6), 1.0 / 36);
    assert_near(faces((const int[]){1, 1, 1, 1, 1, 1}, 6), 1);
    assert_near(faces((const int[]){5, 1, 0, 2, 0, 2}, 6), 0.07637221841182747);
    assert_near(faces((const int[]){4, 8, 9, 10, 11, 18}, 6), 0.060153149411005954);
    assert_near(faces((const int[]){0, 0, 1, 1, 2, 2, 3, 3, 4, 9}, 10), 0.0038075173665519297);
}

/* The values come from integrating the density by Simpson's rule. */
static void many_faces_follow_chi_square(void **state)
{
    (void)state;
    assert_near(faces((const int[]){10, 15, 20, 20, 25, 30}, 6), 0.028543123326163756);
    assert_near(faces((const int[]){20, 30, 40}, 3), 0.03567399334724854);
    assert_near(faces((const int[]){60, 40}, 2), 0.045500263896351034);
    assert_near(faces((const int[]){50, 50}, 2), 1);
}

static void large_dice_are_counted_in_equal_bands(void **state)
{
    (void)state;
    static const int bands[][2] = {{2, 2}, {6, 6}, {12, 12}, {13, 13}, {20, 10}, {36, 9}, {100, 10}};
    for (int i = 0; i < COUNT_OF(bands); i++)
        assert_int_equal(luck_bands(bands[i][0]), bands[i][1]);
}

static void a_test_counts_in_the_verdict_only_for_what_it_could_have_given(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct luck_trial triple = luck_of_faces(&arena, (const int[]){3, 0, 0, 0, 0, 0}, 6);
    const struct luck_trial pair = luck_of_faces(&arena, (const int[]){1, 1, 0, 0, 0, 0}, 6);
    assert_near(luck_of_all((const struct luck_trial[]){triple, pair}, 2), 1.0 / 36);
    assert_near(luck_of_all((const struct luck_trial[]){triple, triple}, 2), 71.0 / 1296);
    assert_near(luck_of_all((const struct luck_trial[]){{.p = 0.1}, {.p = 0.7}, {.p = 0.4}}, 3), 0.271);
}

/* A game's rolls as an audit gives them. This many in 100 of the first seat's dice are turned to their top
 * face. */
static json_t *audit_of(const struct scenario *scenario, const struct story *story, int loading,
                        struct random *random)
{
    json_t *rolls = json_array();
    EACH (happening, story->happenings) {
        const struct die *die = &happening->die;
        if (happening->kind != HAPPENING_ROLL || die->seat == NONE)
            continue;
        const bool turned = die->seat == 0 && random_below(random, 100) < loading;
        json_t *target = die->low || die->high ? json_pack("[ii]", die->low, die->high) : json_null();
        json_array_append_new(rolls, json_pack("{ss si si so}", "seat", scenario->seats[die->seat], "sides",
                                               die->sides, "value", turned ? die->sides : happening->face,
                                               "target", target));
    }
    return json_keep(story->arena, json_pack("{s[{so}]}", "throws", "rolls", rolls));
}

/* The percentage of games whose verdict is not "ordinary". */
static double alarms(const char *name, int games, int loading)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, name);
    int raised = 0;
    long rolls = 0;
    for (int number = 0; number < games; number++) {
        SCOPED_ARENA(scratch);
        struct random random = random_start(1914, (uint64_t)number);
        struct story story = {.arena = &scratch};
        game_play_out(game_new(&scratch, scenario, scenario->rules->revision), &random, NONE, NULL, &story);
        const json_t *luck = luck_data(&scratch, scenario, audit_of(scenario, &story, loading, &random));
        const json_t *verdict = json_object_get(luck, "verdict");
        raised += json_flag_at(verdict, "unusual") || json_flag_at(verdict, "suspect");
        rolls += json_int_at(luck, "rolls");
    }
    printf("%s, %d games of %ld rolls, loaded %d%%: %.1f%% alarms\n", name, games, rolls / games, loading,
           100.0 * raised / games);
    return 100.0 * raised / games;
}

/* Over 2,000 games, a true rate of 5% has a standard error of 0.5. */
static void fair_games_raise_about_one_alarm_in_twenty(void **state)
{
    (void)state;
    static const char *const names[] = {"belgium-1914", "belgium-1940-small", "grand-tactical-small",
                                        "tablecloth-small"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const double rate = alarms(names[i], 2000, 0);
        REQUIRE(rate >= 3.25 && rate <= 6.75, "%s: %.1f%% false alarms", names[i], rate);
    }
}

static void a_loaded_die_is_caught(void **state)
{
    (void)state;
    REQUIRE(alarms("belgium-1914", 300, 10) > 10, "a slightly loaded die raises too few alarms");
    REQUIRE(alarms("belgium-1914", 300, 30) > 75, "a heavily loaded die is missed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hits_follow_the_poisson_binomial),
        cmocka_unit_test(a_long_game_keeps_its_digits),
        cmocka_unit_test(a_die_that_cannot_miss_or_cannot_hit_is_no_luck),
        cmocka_unit_test(few_faces_follow_the_multinomial),
        cmocka_unit_test(many_faces_follow_chi_square),
        cmocka_unit_test(large_dice_are_counted_in_equal_bands),
        cmocka_unit_test(a_test_counts_in_the_verdict_only_for_what_it_could_have_given),
        cmocka_unit_test(fair_games_raise_about_one_alarm_in_twenty),
        cmocka_unit_test(a_loaded_die_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
