/* Scenarios under rulesets that the caller gives. */
#include "support/check.h"

static void load_nothing(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics)
{
    (void)root;
    (void)diagnostics;
    scenario->state_size = sizeof(int32_t);
}

static const struct ruleset patience = {.id = "patience",
                                        .revision = 1,
                                        .seats = (const char *const[]){"red", "blue", NULL},
                                        .load = load_nothing};

static void a_ruleset_that_is_not_built_in_is_known_only_where_it_is_given(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    struct diagnostics diagnostics = {.arena = &arena};
    struct scenario_text source = {.file = "test.yaml", .text = "name: wait\nruleset: patience\n"};
    assert_null(scenario_load(&arena, &source, &diagnostics));
    assert_contains(diagnostics_print(&diagnostics, false), "belgium-1914");

    source.rulesets = (const struct ruleset *const[]){&patience, NULL};
    const struct scenario *scenario = scenario_load(&arena, &source, &diagnostics);
    REQUIRE(scenario, "%s", diagnostics_print(&diagnostics, false));
    assert_ptr_equal(scenario->rules, &patience);
    assert_int_equal(scenario_seat(scenario, "blue"), 1);
}

static void a_title_that_names_a_table_is_still_text(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    struct diagnostics diagnostics = {.arena = &arena};
    struct scenario_text source = {
        .file = "test.yaml",
        .text = "name: wait\ntitle: cards.csv\nruleset: patience\n",
        .origin = FROM_RECORD,
        .rulesets = (const struct ruleset *const[]){&patience, NULL},
    };
    *LIST_ADD(&arena, source.files) =
        (struct scenario_file){.name = "cards.csv", .text = "suit,rank\nclubs,2\n"};
    const struct scenario *scenario = scenario_load(&arena, &source, &diagnostics);
    REQUIRE(scenario, "%s", diagnostics_print(&diagnostics, false));
    assert_string_equal(scenario->title, "cards.csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ruleset_that_is_not_built_in_is_known_only_where_it_is_given),
        cmocka_unit_test(a_title_that_names_a_table_is_still_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
