/* What `pbem options` promises, tried on every built-in scenario. CONFORMANCE and CONFORMANCE_SEED are as for
 * test_conformance.c, and CONFORMANCE_ORDERS=N makes each test longer or shorter. */
#include "support/check.h"
#include "support/scrawl.h"
#include "support/walk.h"

#include <string.h>

enum { USUAL_ORDERS = 400, TRIES = 20 };

/* A game at one of its decisions. */
struct moment {
    struct arena *arena;
    const struct scenario *scenario;
    struct random *random;
    struct scrawler *scrawler;
    struct walker walker;
    struct order order; /* the bot's or a routine one; a test may put another in its place */
    int *checked;       /* the orders that the test has held to account */
};

static long setting(const char *name, long usual)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : usual;
}

static const char *printed(const struct moment *moment, const struct order *order)
{
    return order_print(moment->arena, moment->scenario, order);
}

static void at_each_decision(const char *name, void (*test)(struct moment *moment))
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, name);
    struct random random = random_start((uint64_t)setting("CONFORMANCE_SEED", 1), 0);
    struct scrawler scrawler;
    scrawler_start(&scrawler, &arena, scenario, &random);
    const struct dice dice = practice_dice(&random);
    struct effects effects = {.dice = &dice};
    struct game *game = game_new(&arena, scenario, scenario->rules->revision);
    int checked = 0;
    for (long left = setting("CONFORMANCE_ORDERS", USUAL_ORDERS); left > 0; left--) {
        SCOPED_ARENA(scratch);
        struct decision decision;
        while (!play_to_decision(game, &effects, &decision))
            game = game_new(&arena, scenario, scenario->rules->revision);
        const struct game *stand_in = game_bare_stand_in(&scratch, game, decision.seat);
        struct moment moment = {
            &scratch,           scenario, &random, &scrawler, {&scratch, stand_in, .seat = decision.seat},
            .checked = &checked};
        if (!(decision.forced || random_below(&random, 2)) || !game_routine(game, &decision, &moment.order))
            scenario->rules->bot(&stand_in->position, &decision, &random, &moment.order);
        scrawler_learn(&scrawler, &moment.order);
        test(&moment);
        if (game_check(game, decision.seat, &moment.order, NULL))
            game_apply(game, decision.seat, &moment.order, SOURCE_FILE, &effects);
    }
    assert_true(checked > 0);
}

/* Most of the orders played are the bot's, so that games come to their later decisions. */
static void build_an_order(struct moment *moment)
{
    const struct walker *walker = &moment->walker;
    const char *line = walk_at_random(&moment->walker, moment->random);
    REQUIRE(line, "options lead to a dead end at '%s'", walker->furthest);
    struct diagnostics diagnostics = {.arena = moment->arena};
    struct refusal why = refusal_new(moment->arena);
    struct order order;
    REQUIRE(order_parse(moment->scenario, walker->seat, line, (struct span){1, 1, 0}, &order, &diagnostics),
            "'%s' does not parse:\n%s", line, diagnostics_print(&diagnostics, false));
    REQUIRE(game_check(walker->stand_in, walker->seat, &order, &why), "'%s' is refused: %s", line,
            why.message);
    ++*moment->checked;
    if (random_below(moment->random, 3) == 0)
        moment->order = order;
}

static void orders_built_from_options_are_legal_and_meet_no_dead_end(void **state)
{
    at_each_decision(*state, build_an_order);
}

static void reach(struct moment *moment, const struct order *order)
{
    const char *line = printed(moment, order);
    moment->walker.furthest = NULL;
    const bool reached = walk_to(&moment->walker, line);
    REQUIRE(reached, "options do not lead to '%s', but only as far as '%s'", line, moment->walker.furthest);
    ++*moment->checked;
}

static void reach_the_bots_order(struct moment *moment)
{
    reach(moment, &moment->order);
}

static void every_order_of_the_bot_can_be_reached(void **state)
{
    at_each_decision(*state, reach_the_bots_order);
}

/* Keeps the first value of each slot, and leaves out whatever the order is legal without. */
static bool make_plain(const struct walker *walker, struct order *order)
{
    for (int last = order->count - 1; last >= 0; last--) {
        struct order shorter = *order;
        memmove(&shorter.terms[last], &shorter.terms[last + 1],
                sizeof *shorter.terms * (size_t)(--shorter.count - last));
        const bool repeats_slot = last > 0 && order->terms[last - 1].slot == order->terms[last].slot;
        if (repeats_slot ||
            slot_is_optional(walker->stand_in->position.scenario, order->verb, order->terms[last].slot))
            *order = shorter;
    }
    return game_check(walker->stand_in, walker->seat, order, NULL);
}

/* An offer that leaves out a legal value would hide it from every page and form, and the bot may never want
 * it. */
static void reach_other_legal_orders(struct moment *moment)
{
    for (int attempt = 0; attempt < TRIES; attempt++) {
        struct order order = moment->order;
        if (attempt % 2 || !scrawl(moment->scrawler, VERB_PLAY, &order)) {
            order = moment->order;
            smudge(moment->scrawler, &order);
        }
        if (!order_equal(&order, &moment->order) && make_plain(&moment->walker, &order)) {
            reach(moment, &order);
            return;
        }
    }
}

static void any_legal_order_with_no_list_and_nothing_optional_can_be_reached(void **state)
{
    at_each_decision(*state, reach_other_legal_orders);
}

/* The open table's users write their own scenarios, so it is also tried on every other kind of map. */
static struct words scenarios_to_try(struct arena *arena)
{
    static const char *const tables[] = {"conformance/blocks", "open-table/field",   "open-table/marches",
                                         "open-table/parlour", "open-table/squares", "open-table/yards",
                                         "open-table/medley"};
    const struct words built_in = scenario_built_in_names(arena);
    struct words names = {0};
    EACH (name, built_in) {
        words_add(arena, &names, *name);
        for (int i = 0; i < COUNT_OF(tables) && same_text(*name, "open-table"); i++)
            words_add(arena, &names, arena_format(arena, "tests/rules/%s.yaml", tables[i]));
    }
    return names;
}

int main(void)
{
    static const struct CMUnitTest for_each_scenario[] = {
        cmocka_unit_test(orders_built_from_options_are_legal_and_meet_no_dead_end),
        cmocka_unit_test(every_order_of_the_bot_can_be_reached),
        cmocka_unit_test(any_legal_order_with_no_list_and_nothing_optional_can_be_reached),
    };
    SCOPED_ARENA(arena);
    LIST(struct CMUnitTest) tests = {0};
    const struct words names = scenarios_to_try(&arena);
    const char *only = getenv("CONFORMANCE");
    EACH (name, names) {
        for (int i = 0; i < COUNT_OF(for_each_scenario) && (!only || strstr(*name, only)); i++)
            *LIST_ADD(&arena, tests) =
                (struct CMUnitTest){arena_format(&arena, "%s: %s", *name, for_each_scenario[i].name),
                                    for_each_scenario[i].test_func, NULL, NULL, (void *)*name};
    }
    return _cmocka_run_group_tests("options", tests.items, (size_t)tests.count, NULL, NULL);
}
