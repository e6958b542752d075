/* What a game log cannot assert: broken scenarios, the words of refusals, and how the bots fare. */
#include "support/spoil.h"

static const char SMALL[] = "grand-tactical-small";

static void a_mistake_in_a_scenario_gets_one_error(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"elements: 5", "elements: 0", "from 1 to 9"},
        {"quality: -1", "quality: -2", "from -1 to 1"},
        {"arm: cavalry", "arm: general", "'general' is not a choice"},
        {"at: 0407", "at: 0507", "Montfort cannot share a hex with Arnaud"},
        {"at: Monte de Azán}", "at: 0607}", "Barbot cannot share a hex with Art5"},
        {"at: 0407", "at: 0409", "there is no hex called '0409'"},
        {"{name: Cotton, at: 0303}", "{name: Cotton, at: 0308}", "Cotton cannot share a hex with Chasseurs"},
        {"{name: village,", "{name: village, impassable: yes,", "Pringle starts on impassable ground"},
        {"{name: ridge,", "{name: hill,", "there is already a terrain called 'hill'"},
        {"facing: north", "facing: east", "there is no facing called 'east'"},
        {"name: Barbot", "name: Berlier", "there is already a unit called 'Berlier'"},
        {"{at: Monte de Azán, points", "{at: 0604, points", "0604 is an objective already"},
        {"[4 pm, 4.40 pm, 5.20 pm]", "[]", "at least one turn"},
        {"hits_on: [3,", "hits_on: [6,", "from 1 to 5"},
        {"w: woods", "w: wood", "'wood' is not a choice"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_mistake(SMALL, cases[i][0], cases[i][1], cases[i][2]);
}

static void no_wrong_value_makes_an_unplayable_scenario(void **state)
{
    (void)state;
    static const char *const values[] = {"", "0", "1", "9", "[]", "{}", "0101"};
    assert_true(play_with_each_value_replaced(SMALL, values, COUNT_OF(values)) > 100);
}

static void a_refusal_gives_the_numbers_and_a_way_out(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"move Arnaud to 0807", "Arnaud cannot reach 0807 [rule 2.2]", "from 0811 costs 4; it has 2",
         "'toward 0807'"},
        {"move Montfort to 0811", "0811 is held by Arnaud [rule 1.5]", "one brigade", "it can"},
        {"move Bonté to 0408", "Bonté is out of command", "it began the turn 5 hexes from Thomières",
         "it can"},
        {"attack Greville with 101e", "5:30: error: Greville is not in a front hex of 101e [rule 4.1]",
         "101e is at 0607 facing north, and Greville is at 0507", "first write: face 101e northwest"},
        {"attack Ellis with Ferey Division", "no unit of Ferey Division can do this", "Menne is at 1512",
         "8 hexes away, and cannot get next to it"},
        {"fire Art2 at Hinde", "Hinde is 7 hexes from Art2, whose range is 4", "[rule 2.4]",
         "it can fire at Ellis"},
        {"fire Art8 at Sympher", "Sympher is guarded by a brigade", "[rule 2.4]",
         "name W Anson, which holds 1207"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SCOPED_ARENA(arena);
        const char *said = log_failure(&arena, arena_format(&arena,
                                                            "scenario grand-tactical\n"
                                                            "umpire: place Greville at 0507\n"
                                                            "umpire: place 101e at 0607 facing north\n"
                                                            "umpire: place Bonté at 0208\n"
                                                            "french: %s\n",
                                                            cases[i][0]));
        for (int part = 1; part < COUNT_OF(cases[i]); part++)
            assert_contains(said, cases[i][part]);
    }
}

static void each_side_wins_and_standing_orders_save_most_mails(void **state)
{
    (void)state;
    assert_balanced_and_brief("grand-tactical");
    assert_balanced_and_brief(SMALL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_in_a_scenario_gets_one_error),
        cmocka_unit_test(no_wrong_value_makes_an_unplayable_scenario),
        cmocka_unit_test(a_refusal_gives_the_numbers_and_a_way_out),
        cmocka_unit_test(each_side_wins_and_standing_orders_save_most_mails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
