/* What a player is told of a line that is not played, and the repairs that are offered. */
#include "support/check.h"

#include <string.h>

#include "support/reading.h"

#include "pbem/core/wording/likeness.h"

static const char KLUCK[] = "scenario belgium-1914\numpire: begin activation of Kluck\n";

static void a_mistake_is_placed_and_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"II to Tongerne",
         "f:1:7: error: 'Tongerne' is no name or word that an order can have\nhelp: did you mean Tongeren?"},
        {"move all the infantry to Tongerne",
         "f:1:26: error: 'Tongerne' is no name or word that an order can have"},
        {"II should not go to Visé", "f:1:11: error: 'not' leaves it in doubt whether this is an order"},
        {"Move II to Visé. III wibbles Liège. IV holds.", "f:1:22: error: 'wibbles' is no name"},
        {"II to Visé with to Huy", "these words do not make an order: reading stuck at 'to'"},
        {"II to Visé, III to the Huy at Namur, IV to Verviers",
         "f:1:13: error: these words do not make an order"},
        {"II to Visé?", "a question is not an order"},
        {"attack Liege with II, III, IV to Visé", "write 'attack Liège with II, III; move IV to Visé' or "
                                                  "'attack Liège with II; move III, IV to Visé'"},
        {"II to Visé, III to Antwerp", "f:1:13: error: "},
        {"Cav1 holds\nCav1 to Visé", "f:2:1: error: Cav1 is told both to move and to hold"},
        {"the guns to Visé", "'guns' is none of your units"},
    };
    SCOPED_ARENA(arena);
    const struct game *game = game_after_log(&arena, KLUCK);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(try_lines(&arena, game, 0, cases[i][0]).mistakes, cases[i][1]);
}

static void a_hint_is_near_and_a_refusal_has_the_real_cause(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {KLUCK, "II attacks Liège with canopter", "help: check the name"},
        {KLUCK, "II finishes Liège", "help: check the name"},
        {KLUCK, "II goes to Visé across country", "help: check the name"},
        {KLUCK, "II atacks Liège", "did you mean attacks?"},
        {KLUCK, "II digs in at Visé", "'II' is not in that place, but at Aachen"},
        {KLUCK, "II takes the empty town at Liège", "that place is not known to be empty"},
        {"scenario alder-crossing\n", "A1 to 0703\nA1 attacks Norford", "A1 is not next to"},
        {"scenario alder-crossing\n", "A1 to 0703\nattack Norford with A1", "A1 is not next to"},
        {"scenario grand-tactical\n", "Thomieres' division falls back to 0711, facing north.",
         "would move none of its units"},
    };
    SCOPED_ARENA(arena);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(try_lines(&arena, game_after_log(&arena, cases[i][0]), 0, cases[i][1]).mistakes,
                        cases[i][2]);
}

static void one_slip_is_one_mistake(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const char *mistakes =
        try_lines(&arena, game_after_log(&arena, KLUCK), 0, "II to Tongerne\nIII follows\nIV to Visé")
            .mistakes;
    assert_contains(mistakes, "f:1:7: ");
    assert_null(strstr(mistakes, "f:3:"));
}

/* NULL if there is no repair. */
static const char *mended(struct arena *arena, const struct game *game, const char *text)
{
    const struct tried_file file = try_lines(arena, game, 0, text);
    struct repair repair;
    struct words lines = {0};
    if (!block_mend(arena, &file.block, game, 0, &repair))
        return NULL;
    EACH (order, repair.orders)
        words_add(arena, &lines, order_print(arena, game->position.scenario, order));
    return words_join(arena, &lines, "and");
}

static void nobody_follows_a_unit_whose_move_is_refused(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct game *game = game_after_log(
        &arena, "scenario belgium-1914\numpire: place II at Visé\numpire: begin activation of Kluck\n");
    assert_contains(try_lines(&arena, game, 0, "II to Brussels. III follows II.").mistakes,
                    "it is not known where II will be");
}

static void doing_nothing_is_no_repair(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct game *game = game_after_log(
        &arena,
        "scenario belgium-1914\numpire: place II, III at Namur\numpire: begin activation of Albert\n");
    const struct tried_file file = try_lines(&arena, game, 1, "fire Namur with 4th");
    struct repair repair;
    assert_non_null(file.mistakes);
    assert_false(block_mend(&arena, &file.block, game, 1, &repair));
}

static void a_slip_with_one_clear_repair_is_mended(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"move II to Tongerne", "move II to Tongeren"},
        {"mvoe II to Visé", "move II to Visé"},
        {"II atacks Leige.\nIII to Visé", "attack Liège with II and move III to Visé"},
        {"losses: sprad", "losses: spread"},
        {"Cav7 to Visé", "move Cav1 to Visé"},
        {"Nice move! II to Visé. Sorry for the delay.", "move II to Visé"},
        {"LB trudges wearily to Visé", "move LB to Visé"},
        {"LB scurries to Visé", "move LB to Visé"},
        {"the valorous II attacks Liège", "attack Liège with II"},
        {"II to Visé pronto, III to Verviers posthaste", "move II to Visé and move III to Verviers"},
        {"II and III attack Liège, smother it", "attack Liège with II, III"},
        {"II and III into Liège, finish it", "move II, III to Liège"},
    };
    SCOPED_ARENA(arena);
    const struct game *game = game_after_log(&arena, KLUCK);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *repair = mended(&arena, game, cases[i][0]);
        REQUIRE(repair, "'%s' is not mended", cases[i][0]);
        assert_string_equal(repair, cases[i][1]);
    }
}

static void words_that_name_nothing_are_left_out(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"II attacks the stubborn defenders in Liège", "attack Liège with II", "stubborn"},
        {"Cav1 to Tongeren and clears out the rabble. III to Visé.",
         "move Cav1 to Tongeren and move III to Visé", "clears out the rabble."},
        {"II trots along the canal and enters Visé", "move II to Visé", "trots along the canal and"},
        {"II to Visé through the mud. III to Verviers through the rain.",
         "move II to Visé and move III to Verviers", "through the mud. and through the rain."},
    };
    SCOPED_ARENA(arena);
    const struct game *game = game_after_log(&arena, KLUCK);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct tried_file file = try_lines(&arena, game, 0, cases[i][0]);
        struct repair repair;
        REQUIRE(block_mend(&arena, &file.block, game, 0, &repair), "'%s' is not mended", cases[i][0]);
        assert_string_equal(mended(&arena, game, cases[i][0]), cases[i][1]);
        assert_string_equal(words_join(&arena, &repair.left_out, "and"), cases[i][2]);
    }
}

static void moves_that_the_rules_refuse_are_mended(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"scenario tablecloth\n", "Ney to AB18", "move Ney toward AB18"},
        {"scenario rostov\n", "13Pz to 0406 and attack 30R. Guns to 0305.",
         "move 13Pz to 0406, move Guns to 0305, pass and attack 30R with 13Pz"},
        {"scenario tablecloth\n", "Ney to AB18\nHusson advnaces", "move Ney toward AB18 and advance Husson"},
        {"scenario tablecloth\numpire: place Bauduin at S18\numpire: place Weimar at S14 facing south\n",
         "Bauduin charges Weimar", "move Bauduin to S16 and charge Bauduin at Weimar"},
        {"scenario tablecloth\numpire: place Bauduin at S18\numpire: place Weimar at S14 facing south\n",
         "Bauduin charges Weimar. Soye follows him.",
         "move Bauduin to S16, charge Bauduin at Weimar and move Soye toward S16"},
        {"scenario grand-tactical\numpire: place Arnaud at 0909 facing south\n", "Arnaud attacks Ellis",
         "face Arnaud northeast and attack Ellis with Arnaud"},
        {"scenario belgium-1914\numpire: give Zeppelins\numpire: begin activation of Kluck\n",
         "Don't use the Zeppelins yet. II to Visé.", "zeppelins: ask me and move II to Visé"},
        {"scenario rostov\n", "13Pz falls back to 0901", "move 13Pz to 0402"},
        {"scenario rostov\numpire: place 13Pz at 0406\n", "attack 30R with 13Pz",
         "pass and attack 30R with 13Pz"},
        {"scenario rostov\numpire: place 13Pz at 0406\n", "everyone in 0406 attacks 30R",
         "pass and attack 30R with 13Pz"},
    };
    SCOPED_ARENA(arena);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *repair = mended(&arena, game_after_log(&arena, cases[i][0]), cases[i][1]);
        REQUIRE(repair, "'%s' is not mended", cases[i][1]);
        assert_string_equal(repair, cases[i][2]);
    }
}

static void nothing_else_is_mended(void **state)
{
    (void)state;
    static const char *const cases[] = {
        "move II to Visé",
        "move II to Lodnon",
        "IY to Visé",
        "cancel II to Visé",
        "II avoids attacking Liège",
        "the strongest infantry attack Liège",
        "II to Visé. Never mind.",
        "II attacks Liège. Retreat after one round.",
        "II to Visé. The others do something similar.",
        "II to Visé. No, scratch that.",
        "nope, II to Visé",
        "II wasn't moving to Visé",
        "II spares Liège",
        "II outflanks Liège",
        "II outflanks leige",
        "II outflanks the fort at Liège",
        "II considers attacking Liège",
        "II threatens to attack Liège",
        "II feints toward Visé",
        "the tired infantry to Visé",
        "move tired infantry to Visé",
        "II and blucher to Visé",
        "II, blucher, III to Visé",
        "blucher attacks Liège",
        "Blucher to Visé",
        "II to Visé via nowheresville",
        "II to Visé tonight",
        "II to Visé on tuesday",
        "II wasnt sent to Visé",
        "II to Visé, just kidding",
        "II to Visé, weather permitting",
        "II to Visé, provided it works",
        "II to Visé, but later",
        "II to Visé 7km",
        "II to Verviers, the sappers to Visé",
        "II holds fire",
        "II marches to the edge of Liège",
        "II to the outskirts of Liège",
        "II to Visé halfway",
        "Attack Liège with II and III, Cav1 screening",
        "II attacks Liège and spares the fort unless it fires",
        "II to Visé but never through the woods",
        "Finn",
        "design",
        "II and Blucher to Visé",
        "donr move II to Visé",
        "move II to Tongerne\nmove III to Nowhere",
        "move II to Tongerne?",
    };
    SCOPED_ARENA(arena);
    const struct game *game = game_after_log(&arena, KLUCK);
    for (int i = 0; i < COUNT_OF(cases); i++)
        REQUIRE(!mended(&arena, game, cases[i]), "'%s' is mended to '%s'", cases[i],
                mended(&arena, game, cases[i]));
}

static void talk_is_told_from_orders_with_no_position_in_hand(void **state)
{
    (void)state;
    static const char *const talk[] = {"Thanks",
                                       "Hi there",
                                       "Hold on",
                                       "Go ahead",
                                       "Here goes nothing.",
                                       "I'll be back on Monday",
                                       "Let's go",
                                       "Good move",
                                       "Attack!",
                                       "Come on",
                                       "OK",
                                       "Yes",
                                       "No",
                                       "All the best",
                                       "I will send it",
                                       "Take care",
                                       "Fine",
                                       "Carry on",
                                       "Ready"};
    static const char *const orders[] = {"Cav1 to Waremme",
                                         "2. the rest hold",
                                         "attack Liege",
                                         "no changes",
                                         "when Kluck comes up, II to Huy",
                                         "I'm playing the Zeppelins"};
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, "belgium-1914");
    for (int i = 0; i < COUNT_OF(talk); i++)
        REQUIRE(order_likeness(scenario, 0, talk[i], NULL) == LIKE_NO_ORDER, "'%s' is like an order",
                talk[i]);
    for (int i = 0; i < COUNT_OF(orders); i++)
        REQUIRE(order_likeness(scenario, 0, orders[i], NULL) == IS_AN_ORDER, "'%s' is no order", orders[i]);
    assert_int_equal(order_likeness(scenario, 0, "Cav1 to Warremme", NULL), LIKE_AN_ORDER);
}

static void a_long_block_keeps_to_the_patterns(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct game *game = game_after_log(&arena, KLUCK);
    struct text text = {.arena = &arena};
    text_add(&text, "II to Visé\n");
    for (int i = 1; i < MOST_WORDED_LINES; i++)
        text_add(&text, "losses: spread\n");
    assert_null(try_lines(&arena, game, 0, text_string(&text)).mistakes);
    text_add(&text, "losses: spread\n");
    assert_contains(try_lines(&arena, game, 0, text_string(&text)).mistakes, "a block of over 300 lines");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_is_placed_and_named),
        cmocka_unit_test(a_hint_is_near_and_a_refusal_has_the_real_cause),
        cmocka_unit_test(one_slip_is_one_mistake),
        cmocka_unit_test(nobody_follows_a_unit_whose_move_is_refused),
        cmocka_unit_test(doing_nothing_is_no_repair),
        cmocka_unit_test(a_slip_with_one_clear_repair_is_mended),
        cmocka_unit_test(words_that_name_nothing_are_left_out),
        cmocka_unit_test(moves_that_the_rules_refuse_are_mended),
        cmocka_unit_test(nothing_else_is_mended),
        cmocka_unit_test(talk_is_told_from_orders_with_no_position_in_hand),
        cmocka_unit_test(a_long_block_keeps_to_the_patterns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
