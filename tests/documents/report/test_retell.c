/* The short words for events, on news that is written out here. test_short_words.py reads real mails. */
#include "pbem/documents/report/short.h"

#include <string.h>

#include "support/check.h"
#include "support/practice.h"

/* "TYPE FACTS", with single quotes for JSON's; or "die"; or "heading". */
static json_t *happening_from(struct arena *arena, const struct phrases *phrases, const char *line)
{
    if (same_text(line, "die"))
        return json_pack("{ss sb ss}", "kind", "roll", "is_roll", true, "text", "(die)");
    if (same_text(line, "heading"))
        return json_pack("{ss ss sb ss}", "kind", "event", "type", "rally", "is_section", true, "text", "--");
    const char *type = take_word(arena, &line);
    json_t *facts = json_loads(g_strdelimit(arena_copy(arena, line), "'", '"'), 0, NULL);
    REQUIRE(facts, "these facts are not JSON: %s", line);
    const char *text = phrase_event(phrases, type, facts);
    return json_pack("{ss ss ss so}", "kind", "event", "type", type, "text", text, "facts", facts);
}

static void assert_retold(const char *scenario_name, bool with_dice, const char *lines, const char *expected)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, scenario_name);
    struct diagnostics diagnostics = {.arena = &arena};
    const struct phrases *phrases =
        phrases_load(&(struct renderer){.arena = &arena, .diagnostics = &diagnostics}, scenario);
    json_t *news = json_keep(&arena, json_array());
    json_t *happenings = json_put_array(json_push_object(news), "happenings");
    const struct words written = words_split(&arena, lines, '\n');
    EACH (line, written)
        json_array_append_new(happenings, happening_from(&arena, phrases, *line));
    const char *before = json_compact(&arena, news);

    const json_t *entry = json_array_get(news_retold(&arena, scenario, phrases, news, with_dice), 0);
    struct text told = {.arena = &arena};
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(entry, "happenings"), index, item) {
        if (with_dice || !json_flag_at(item, "is_roll"))
            text_format(&told, "%s\n", json_text_at(item, "text"));
    }
    assert_string_equal(text_string(&told), expected);
    assert_string_equal(json_compact(&arena, news), before);
    REQUIRE(!diagnostics.errors, "%s", diagnostics_print(&diagnostics, false));
}

#define FIRE(unit, target) "fire {'unit':'" unit "','target':'" target "','stands':2,'dice':2}\ndie\n"
#define ROUTED(unit) "routed {'unit':'" unit "','place':'AE10'}\n"
#define FELL_BACK(unit) "fell-back {'unit':'" unit "','from':'S16','to':'S18'}\n"

static void fire_is_told_with_its_cost(void **state)
{
    (void)state;
    assert_retold("tablecloth", false,
                  FIRE("Soye", "Best") FIRE("Husson", "Kempt") FIRE("Campi", "Best") FIRE("Best", "Soye")
                      FIRE("Kempt", "Campi") ROUTED("Best") ROUTED("Best") "die\n" FELL_BACK("Best")
                          FELL_BACK("Soye") FELL_BACK("Soye") "heading",
                  "Soye and Campi fire at Best: 2 stands to the rally zone, 1 falls back.\n"
                  "Best fires at Soye: 2 stands fall back.\n"
                  "Fire without effect: Husson at Kempt; Kempt at Campi.\n--\n");
}

static void fire_whose_hits_may_yet_be_chosen_is_not_called_harmless(void **state)
{
    (void)state;
    assert_retold("tablecloth", false, FIRE("Soye", "Best"), "Fire: Soye at Best.\n");
}

static void a_loss_after_a_heading_is_no_cost_of_the_fire_before_it(void **state)
{
    (void)state;
    assert_retold("tablecloth", false,
                  FIRE("Soye", "Best") "heading\n" ROUTED("Best") ROUTED("Soye") ROUTED("Best")
                      FELL_BACK("Soye"),
                  "Fire without effect: Soye at Best.\n--\n"
                  "Best: 2 stands to the rally zone; Soye: 1 stand to the rally zone.\n"
                  "Soye: 1 stand falls back.\n");
}

static void fire_stays_above_dice_that_are_shown(void **state)
{
    (void)state;
    assert_retold("tablecloth", true, FIRE("Soye", "Best") ROUTED("Best") ROUTED("Best"),
                  "Soye fires at Best with 2 stands: 2 dice.\n(die)\nBest: 2 stands to the rally zone.\n");
}

static void a_rally_is_one_line(void **state)
{
    (void)state;
    assert_retold("tablecloth", false,
                  "rallied {'unit':'Best','rallied':2,'lost':1}\n"
                  "rallied {'unit':'Pack','rallied':0,'lost':4}\n"
                  "rallied {'unit':'Soye','rallied':1,'lost':0}\n"
                  "reformed {'unit':'Best','place':'Y15','first':'X15','last':'Y15','formation':'line',"
                  "'facing':'south'}",
                  "Best: 2 rallied, 1 lost for good; Pack: 4 lost for good; Soye: 1 rallied.\n"
                  "Best re-forms at its own edge: Y15, line facing south.\n");
}

static void moves_to_one_square_share_a_line_in_squares_and_compass_points(void **state)
{
    (void)state;
    assert_retold("brandywine", true,
                  "move-seen {'blocks':['red1'],'from':'1661/9420','to':'2630/9434','facing':'82'}\n"
                  "move-seen {'blocks':['red4'],'from':'1550/9780','to':'3211/11206','facing':'338'}\n"
                  "move-seen {'blocks':['red2'],'from':'1550/9540','to':'F22','facing':'east'}\n"
                  "move-seen {'blocks':['red3'],'to':'2583/9435','facing':'112','touches':['blue2']}\n"
                  "move-seen {'generals':['Grant HQ'],'from':'1250/9900','to':'Chadds Ford'}",
                  "red1 and red2 to F22, facing east.\n"
                  "red4 to H26 (near Chadds Ford), facing north.\n"
                  "red3 still at F22, facing east, attacking blue2.\n"
                  "Grant HQ to Chadds Ford.\n");
}

static void nothing_is_gathered_across_an_event_that_has_no_short_words(void **state)
{
    (void)state;
    assert_retold(
        "brandywine", false,
        "revealed {'block':'red1','unit':'33F'}\nrevealed {'block':'blue2','unit':'Irv'}\n"
        "spent {'unit':'1VA'}\nretreat {'unit':'1VA','to':'2630/9434'}\n"
        "spent {'unit':'9VA'}\nretreat {'unit':'9VA','to':'2583/9435'}\n"
        "round {'round':2}\n"
        "spent {'unit':'Irv'}\nretreat {'unit':'Irv','to':'2583/9435','willing':true}",
        "Identified: red1 is 33F; blue2 is Irv.\n1VA and 9VA are spent.\n1VA and 9VA retreat to F22.\n"
        "Round 2.\nIrv is spent.\nIrv falls back to F22.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fire_is_told_with_its_cost),
        cmocka_unit_test(fire_whose_hits_may_yet_be_chosen_is_not_called_harmless),
        cmocka_unit_test(a_loss_after_a_heading_is_no_cost_of_the_fire_before_it),
        cmocka_unit_test(fire_stays_above_dice_that_are_shown),
        cmocka_unit_test(a_rally_is_one_line),
        cmocka_unit_test(moves_to_one_square_share_a_line_in_squares_and_compass_points),
        cmocka_unit_test(nothing_is_gathered_across_an_event_that_has_no_short_words),
    };
    return cmocka_run_group_tests_name("short words", tests, NULL, NULL);
}
