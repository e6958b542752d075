/* The strong bot's search, in every built-in scenario, with a budget that is cut down to save time. */
#include "support/check.h"

#include "pbem/core/orders/orders.h"
#include "pbem/documents/odds/pool.h"

enum { FILES = 6, TRUE_WORLDS = 2 };

/* Each runner gets one playout a round, which is enough to reach all the search. */
static struct effort slight_effort(const struct position *position, int seat)
{
    (void)seat;
    return (struct effort){
        .playouts = 1, .generations = 2, .horizon = position->scenario->rules->thinker->ticks ? 1 : 0};
}

static struct effort no_effort(const struct position *position, int seat)
{
    (void)position;
    (void)seat;
    return (struct effort){0};
}

static const struct scenario *with_effort(struct arena *arena, const char *name,
                                          struct effort (*effort)(const struct position *position, int seat))
{
    struct scenario *scenario = arena_copy_bytes(arena, scenario_named(arena, name), sizeof *scenario);
    struct ruleset *rules = arena_copy_bytes(arena, scenario->rules, sizeof *rules);
    struct thinker *thinker = arena_copy_bytes(arena, rules->thinker, sizeof *thinker);
    thinker->effort = effort;
    rules->thinker = thinker;
    scenario->rules = rules;
    return scenario;
}

static const char *printed(struct arena *arena, const struct game *game, struct orders orders)
{
    struct text text = {.arena = arena};
    EACH (order, orders)
        text_format(&text, "%s\n", order_print(arena, game->position.scenario, order));
    return text_string(&text);
}

static struct orders file_for(struct arena *arena, const struct game *game, int seat, const struct crew *crew)
{
    struct random random = random_start(7, 0);
    return strong_suggest(arena, game, seat, &random, crew);
}

typedef void file_check(struct arena *arena, const struct game *game, int seat, struct orders file);

static void check_files(const struct scenario *scenario, int count, file_check *check)
{
    SCOPED_ARENA(arena);
    struct random random = random_start(1, 0);
    const struct dice dice = practice_dice(&random);
    struct effects effects = {.dice = &dice};
    struct game *game = game_new(&arena, scenario, scenario->rules->revision);
    struct decision decision;
    for (game_run(game, &effects); count-- > 0 && game_owed_decision(game, &decision);
         game_run(game, &effects)) {
        const struct orders file = file_for(&arena, game, decision.seat, NULL);
        check(&arena, game, decision.seat, file);
        game_accept(game, decision.seat, &file);
    }
}

static void check_everywhere(int count, file_check *check)
{
    SCOPED_ARENA(arena);
    const struct words names = scenario_built_in_names(&arena);
    EACH (name, names)
        check_files(with_effort(&arena, *name, slight_effort), count, check);
}

static void is_accepted(struct arena *arena, const struct game *game, int seat, struct orders file)
{
    struct diagnostics diagnostics = {.arena = arena};
    game_judge(game, seat, &file, (struct span){0}, &diagnostics);
    REQUIRE(file.count && !diagnostics.errors, "%s:\n%s%s", game->position.scenario->name,
            printed(arena, game, file), diagnostics_print(&diagnostics, false));
}

static void every_file_is_accepted(void **state)
{
    (void)state;
    check_everywhere(2 * FILES, is_accepted);
}

static void is_the_same_on_threads(struct arena *arena, const struct game *game, int seat, struct orders file)
{
    const struct crew crew = pool_crew(3);
    assert_string_equal(printed(arena, game, file_for(arena, game, seat, &crew)), printed(arena, game, file));
}

static void the_number_of_threads_changes_nothing(void **state)
{
    (void)state;
    check_everywhere(FILES / 2, is_the_same_on_threads);
}

static void is_the_same_in_other_worlds(struct arena *arena, const struct game *game, int seat,
                                        struct orders file)
{
    const struct scenario *scenario = game->position.scenario;
    for (int world = 0; scenario->has_secrets && world < TRUE_WORLDS; world++) {
        struct random random = random_start(2, (uint64_t)world);
        struct game *other = game_copy(arena, game);
        scenario->rules->disguise(&other->position, seat, &random);
        assert_string_equal(printed(arena, game, file_for(arena, other, seat, NULL)),
                            printed(arena, game, file));
    }
}

static void what_a_seat_cannot_see_changes_nothing(void **state)
{
    (void)state;
    check_everywhere(FILES, is_the_same_in_other_worlds);
}

static void is_the_quick_bots(struct arena *arena, const struct game *game, int seat, struct orders file)
{
    struct random random = random_start(7, 0);
    assert_false(strong_would_search(game, seat));
    assert_string_equal(printed(arena, game, game_suggest(arena, game, seat, &random)),
                        printed(arena, game, file));
}

static void with_no_playouts_the_quick_bot_writes(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    check_files(with_effort(&arena, "belgium-1914", no_effort), FILES, is_the_quick_bots);
}

static struct effort patient_effort(const struct position *position, int seat)
{
    (void)position;
    (void)seat;
    return (struct effort){.playouts = 1, .generations = 12, .horizon = 1};
}

/* An aim that no manner has, and only variations can serve. */
static int eastness(const struct position *position, int seat)
{
    SCOPED_ARENA(arena);
    const struct view *view = game_view(&arena, &(struct game){.position = *position}, UMPIRE);
    int sum = 0;
    EACH (piece, view->pieces)
        sum += piece->seat == seat && piece->on_board ? piece->at.x : 0;
    return sum;
}

static void goes_east(struct arena *arena, const struct game *game, int seat, struct orders file)
{
    struct diagnostics diagnostics = {.arena = arena};
    const struct game *after = game_judge(game, seat, &file, (struct span){0}, &diagnostics).game;
    const int gain = eastness(&after->position, seat) - eastness(&game->position, seat);
    REQUIRE(gain >= 8, "only %d squares east:\n%s", gain, printed(arena, game, file));
}

static void the_search_climbs_toward_whatever_is_prized(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct scenario *scenario = with_effort(&arena, "tablecloth-small", patient_effort);
    ((struct thinker *)scenario->rules->thinker)->appraise = eastness;
    check_files(scenario, 1, goes_east);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_is_accepted),
        cmocka_unit_test(the_number_of_threads_changes_nothing),
        cmocka_unit_test(what_a_seat_cannot_see_changes_nothing),
        cmocka_unit_test(the_search_climbs_toward_whatever_is_prized),
        cmocka_unit_test(with_no_playouts_the_quick_bot_writes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
