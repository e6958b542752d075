/* What every ruleset must do, tried on every built-in scenario. CONFORMANCE=word runs the scenarios whose
 * name has that word, and CONFORMANCE_SEED=N tries other games. */
#include "support/check.h"
#include "support/moves.h"
#include "support/practice.h"
#include "support/scrawl.h"

#include <string.h>

#include "pbem/documents/odds/simulate.h"
#include "pbem/documents/report/report.h"
#include "pbem/history/entries/retrace.h"
#include "pbem/rules/rulesets.h"

enum { ORDERS_A_TEST = 1500, MOST_MOVES = 200000, TRIES = 12, MOST_RULINGS = 6, FILES_LOOKED_AT = 25 };

struct subject {
    struct arena arena;
    const char *name;
    const struct scenario *scenario;
    struct random random;
    struct scrawler scrawler;
    struct atlas *atlas; /* set while moves are being held against the board */
    int moves_heard;
};

static int set_up(void **state)
{
    struct subject *subject = test_calloc(1, sizeof *subject);
    const char *seed = getenv("CONFORMANCE_SEED");
    subject->name = *state;
    subject->scenario = scenario_named(&subject->arena, subject->name);
    subject->random = random_start(seed ? strtoull(seed, NULL, 10) : 1, 0);
    scrawler_start(&subject->scrawler, &subject->arena, subject->scenario, &subject->random);
    *state = subject;
    return 0;
}

static int tear_down(void **state)
{
    struct subject *subject = *state;
    arena_free(&subject->arena);
    test_free(subject);
    return 0;
}

static bool one_in(struct subject *subject, int chances)
{
    return random_below(&subject->random, chances) == 0;
}

/* ---- Games, an order at a time ---- */

static void assert_reads_back(const struct subject *subject, int seat, const struct order *order)
{
    SCOPED_ARENA(scratch);
    struct diagnostics diagnostics = {.arena = &scratch};
    struct order parsed;
    const char *text = order_print(&scratch, subject->scenario, order);
    REQUIRE(order_parse(subject->scenario, seat, text, (struct span){1, 1, 0}, &parsed, &diagnostics),
            "'%s' does not parse:\n%s", text, diagnostics_print(&diagnostics, false));
    REQUIRE(order_equal(order, &parsed), "'%s' reads back as another order, '%s'", text,
            order_print(&scratch, subject->scenario, &parsed));
}

/* An order is judged alike with and without words, and a refusal always has some. */
static bool is_legal(const struct subject *subject, const struct game *game, int seat,
                     const struct order *order)
{
    SCOPED_ARENA(scratch);
    struct refusal why = refusal_new(&scratch);
    const bool legal = game_check(game, seat, order, &why);
    REQUIRE(legal == game_check(game, seat, order, NULL) && (legal || why.message),
            "'%s' is judged in two ways, or refused with no message",
            order_print(&scratch, subject->scenario, order));
    return legal;
}

static bool find_random_order(struct subject *subject, const struct game *game, int seat,
                              const struct order *good, struct order *order)
{
    for (int attempt = 0; attempt < TRIES; attempt++) {
        *order = *good;
        if (one_in(subject, 2) || !scrawl(&subject->scrawler, VERB_PLAY, order)) {
            *order = *good;
            smudge(&subject->scrawler, order);
        }
        if (takes_exception(subject->scenario, order->verb) && one_in(subject, 8))
            order->reason = "of a house rule";
        if (is_legal(subject, game, seat, order))
            return true;
    }
    return false;
}

static void choose_order(struct subject *subject, const struct game *game, const struct decision *decision,
                         bool at_random, struct order *order)
{
    SCOPED_ARENA(scratch);
    const struct game *stand_in = game_stand_in(&scratch, game, decision->seat);
    struct order good;
    const bool routine = (decision->forced || !one_in(subject, 3)) && game_routine(game, decision, &good);
    if (!routine)
        subject->scenario->rules->bot(&stand_in->position, decision, &subject->random, &good);
    if (good.text)
        good.text = arena_copy(&subject->arena, good.text);
    REQUIRE(is_legal(subject, routine ? game : stand_in, decision->seat, &good),
            "the %s gave an illegal order: %s", routine ? "standing orders" : "bot",
            order_print(&scratch, subject->scenario, &good));
    scrawler_learn(&subject->scrawler, &good);
    if (!at_random || one_in(subject, 3) || !find_random_order(subject, game, decision->seat, &good, order))
        *order = good;
}

static void meddle(struct subject *subject, struct game *game, struct effects *effects, int *rulings)
{
    struct order order;
    const int seat = random_below(&subject->random, subject->scenario->seat_count);
    if (one_in(subject, 10) && scrawl(&subject->scrawler, VERB_STANDING, &order) &&
        is_legal(subject, game, seat, &order)) {
        assert_reads_back(subject, seat, &order);
        standing_give(&game->players[seat].standing, game->position.arena, &order);
    }
    if (*rulings < MOST_RULINGS && one_in(subject, 10) && scrawl(&subject->scrawler, VERB_RULING, &order) &&
        is_legal(subject, game, UMPIRE, &order)) {
        assert_reads_back(subject, UMPIRE, &order);
        game_apply(game, UMPIRE, &order, SOURCE_FILE, effects);
        ++*rulings;
    }
}

static void take_one_move(struct subject *subject, struct game *game, struct effects *effects, bool at_random)
{
    struct decision decisions[MAX_SEATS];
    int owed = game_pending(game, decisions) - 1;
    while (owed >= 0 && decisions[owed].optional)
        owed--;
    if (owed < 0) {
        assert_true(game_step(game, effects));
        return;
    }
    struct order order;
    choose_order(subject, game, &decisions[owed], at_random, &order);
    assert_reads_back(subject, decisions[owed].seat, &order);
    if (is_legal(subject, game, decisions[owed].seat, &order))
        game_apply(game, decisions[owed].seat, &order, SOURCE_FILE, effects);
}

static void take_watched_move(struct subject *subject, struct game *game, struct effects *effects,
                              bool at_random)
{
    struct arena *arena = effects->story->arena;
    const struct game *before = game_copy(arena, game);
    *effects->story = (struct story){.arena = arena};
    take_one_move(subject, game, effects, at_random);
    for (int seat = 0; seat < (subject->scenario->has_secrets ? subject->scenario->seat_count : 1); seat++)
        subject->moves_heard += assert_moves_agree(subject->atlas, before, game, effects->story, seat);
}

static long play_a_game(struct subject *subject, bool at_random)
{
    SCOPED_ARENA(arena);
    const struct ruleset *rules = subject->scenario->rules;
    struct game *game = game_new(&arena, subject->scenario, rules->revision);
    const struct dice dice = practice_dice(&subject->random);
    struct effects effects = {.dice = &dice};
    int rulings = one_in(subject, 2) ? 0 : MOST_RULINGS;
    for (int moves = 0; !game_outcome(game).over; moves++) {
        SCOPED_ARENA(scratch);
        struct story story = {.arena = &scratch};
        effects.story = &story;
        REQUIRE(moves < MOST_MOVES, "the game does not end");
        if (at_random && !game_can_step(game))
            meddle(subject, game, &effects, &rulings);
        if (!game_outcome(game).over)
            (subject->atlas ? take_watched_move : take_one_move)(subject, game, &effects, at_random);
        effects.story = NULL;
        const char *broken = rules->broken_invariant(&game->position);
        REQUIRE(!broken, "an invariant is broken: %s", broken);
        EACH (happening, story.happenings) {
            REQUIRE(subject->scenario->has_secrets || happening->audience == EVERYONE,
                    "a game with no secrets hides an event");
            if (happening->type != NONE)
                json_decref(facts_data(subject->scenario, happening));
        }
    }
    return effects.orders + 1;
}

static void bot_games_end_with_invariants_kept(void **state)
{
    for (long orders = 0; orders < ORDERS_A_TEST;)
        orders += play_a_game(*state, false);
}

static void random_legal_games_end_with_invariants_kept(void **state)
{
    for (long orders = 0; orders < ORDERS_A_TEST * 2;)
        orders += play_a_game(*state, true);
}

static void every_move_in_the_news_agrees_with_the_board(void **state)
{
    struct subject *subject = *state;
    subject->atlas = atlas_open(&subject->arena, subject->scenario);
    for (long orders = 0, games = 0; orders < ORDERS_A_TEST / 2; games++)
        orders += play_a_game(subject, games % 2 == 0);
    assert_int_equal(subject->moves_heard > 0, subject->scenario->board.kind != BOARD_NONE);
}

/* ---- Games, a file at a time ---- */

static void assert_retraces(struct subject *subject, const struct practice *practice, bool whole)
{
    struct retrace *retrace = retrace_new(&subject->arena, whole);
    EACH (seed, practice->seeds[true])
        retrace_know_secret_seed(retrace, *seed);
    for (int i = 0; i < practice->entries.count; i++) {
        SCOPED_ARENA(scratch);
        struct diagnostics diagnostics = {.arena = &scratch};
        struct entry entry = practice->entries.items[i];
        int line = 0;
        for (int part = 0; !whole && part < entry.part_count; part++)
            entry.parts[part].text = NULL;
        REQUIRE(retrace_entry(retrace, &entry, &line, &diagnostics), "entry %d: %s", i + 1,
                diagnostics_print(&diagnostics, false));
        if (retrace_depth(retrace) != DEPTH_SEALS)
            assert_string_equal(game_digest(retrace_match(retrace)->game).digits,
                                game_digest(practice->games.items[i]).digits);
    }
}

/* Each file is played from a snapshot, as each command is, and the replay never uses one. */
static void replay_gives_the_same_digests(void **state)
{
    struct subject *subject = *state;
    struct practice *practice = practice_start(&subject->arena, subject->scenario, 0);
    while (!practice->match->outcome.over) {
        const struct snapshot snapshot = match_snapshot(&subject->arena, practice->match);
        practice->match = match_restore(&subject->arena, &practice->match->terms, &snapshot);
        REQUIRE(practice->match && practice->entries.count < ORDERS_A_TEST * 2,
                "a snapshot was lost, or the game does not end");
        const int seat = practice_awaited(practice);
        const struct orders orders = practice_suggest(practice, seat, &subject->random);
        practice_submit(practice, seat, &orders);
    }
    assert_retraces(subject, practice, true);
    assert_retraces(subject, practice, false);
}

static struct orders smudged_file(struct subject *subject, const struct orders *good)
{
    struct orders file = {0};
    EACH (order, *good)
        orders_add(&subject->arena, &file, order);
    for (int i = 0; i < file.count; i++)
        file.items[i].span.line = i + 1;
    if (file.count)
        smudge(&subject->scrawler, &file.items[random_below(&subject->random, file.count)]);
    return file;
}

static bool has_lapse(const struct story *story)
{
    EACH (happening, story->happenings) {
        if (happening->kind == HAPPENING_LAPSE)
            return true;
    }
    return false;
}

/* Without secrets, a file is refused just when playing it would go wrong before the first die. */
static void assert_judged_as_played(const struct game *game, int seat, const struct orders *file)
{
    SCOPED_ARENA(scratch);
    struct diagnostics diagnostics = {.arena = &scratch};
    const struct hex before = game_digest(game);
    const struct judgement judgement = game_judge(game, seat, file, (struct span){0}, &diagnostics);
    assert_string_equal(game_digest(game).digits, before.digits);

    struct game *played = game_stand_in(&scratch, game, seat);
    struct story story = {.arena = &scratch};
    game_accept(played, seat, file);
    game_run(played, &(struct effects){.story = &story});
    if (diagnostics.errors)
        REQUIRE(has_lapse(&story), "a file that plays was refused:\n%s",
                diagnostics_print(&diagnostics, false));
    else if (judgement.game->held)
        assert_string_equal(game_digest(judgement.game).digits, game_digest(played).digits);
}

static void check_agrees_with_play_and_changes_nothing(void **state)
{
    struct subject *subject = *state;
    struct practice *practice = practice_start(&subject->arena, subject->scenario, NONE);
    for (int files = 0; files < FILES_LOOKED_AT * 2 && !practice->match->outcome.over; files++) {
        const int seat = practice_awaited(practice);
        const struct orders good = practice_suggest(practice, seat, &subject->random);
        struct diagnostics diagnostics = {.arena = &subject->arena};
        game_judge(practice->match->game, seat, &good, (struct span){0}, &diagnostics);
        REQUIRE(!diagnostics.errors, "the bot's file was refused:\n%s",
                diagnostics_print(&diagnostics, false));
        assert_judged_as_played(practice->match->game, seat, &good);
        for (int i = 0; i < 4; i++) {
            const struct orders smudged = smudged_file(subject, &good);
            assert_judged_as_played(practice->match->game, seat, &smudged);
        }
        practice_submit(practice, seat, &good);
    }
}

/* ---- Secrets ---- */

static const char *all_that_is_shown(struct arena *arena, const struct practice *practice,
                                     const struct match *match, int viewer, const struct orders *file)
{
    struct diagnostics diagnostics = {.arena = arena};
    const struct renderer renderer = {.arena = arena, .diagnostics = &diagnostics};
    const struct report report = {.stand_in = stand_in_for(arena, match, viewer),
                                  .ticket = "1-secret",
                                  .secret_key = practice->secret_key};
    struct text shown = {.arena = arena};
    text_add(&shown, json_compact(arena, report_data(&renderer, &report)));
    text_add(&shown, game_digest(game_stand_in(arena, match->game, viewer)).digits);
    REQUIRE(!diagnostics.errors, "%s", diagnostics_print(&diagnostics, false));
    if (viewer == SPECTATOR || !match->waiting[viewer])
        return text_string(&shown);
    struct random random = random_start(1, 0);
    const struct orders suggested = game_suggest(arena, match->game, viewer, &random);
    EACH (order, suggested)
        text_add(&shown, order_print(arena, match->terms.scenario, order));
    game_judge(match->game, viewer, file, (struct span){0}, &diagnostics);
    text_add(&shown, diagnostics_print(&diagnostics, false));
    return text_string(&shown);
}

/* Other seats' standing orders and waiting lines are secrets in every game. */
static struct match disguised(struct subject *subject, struct arena *arena, const struct match *match,
                              int viewer)
{
    struct match other = *match;
    other.game = game_copy(arena, match->game);
    if (subject->scenario->has_secrets)
        subject->scenario->rules->disguise(&other.game->position, viewer, &subject->random);
    for (int seat = 0; seat < subject->scenario->seat_count; seat++) {
        struct order order;
        if (seat != viewer && scrawl(&subject->scrawler, VERB_STANDING, &order))
            standing_give(&other.game->players[seat].standing, arena, &order);
        if (seat != viewer && scrawl(&subject->scrawler, VERB_PLAY, &order))
            orders_add(arena, &other.game->players[seat].lines, &order);
    }
    return other;
}

static void what_a_seat_cannot_see_changes_nothing_that_it_is_shown(void **state)
{
    struct subject *subject = *state;
    struct practice *practice = practice_start(&subject->arena, subject->scenario, NONE);
    bool any_secret_changed = false;
    for (int files = 0; files < FILES_LOOKED_AT && !practice->match->outcome.over; files++) {
        SCOPED_ARENA(scratch);
        const int seat = practice_awaited(practice);
        const struct orders good = practice_suggest(practice, seat, &subject->random);
        const struct orders file = smudged_file(subject, &good);
        const int viewer = files % 3 == 0 ? SPECTATOR : (seat + files % 3) % subject->scenario->seat_count;
        const struct match other = disguised(subject, &scratch, practice->match, viewer);
        any_secret_changed |=
            !same_text(game_digest(other.game).digits, game_digest(practice->match->game).digits);
        assert_string_equal(all_that_is_shown(&scratch, practice, practice->match, viewer, &file),
                            all_that_is_shown(&scratch, practice, &other, viewer, &file));
        practice_submit(practice, seat, &good);
    }
    assert_int_equal(any_secret_changed, subject->scenario->has_secrets);
}

/* ---- Vocabulary ---- */

static void every_event_has_words_and_every_topic_can_be_asked(void **state)
{
    struct subject *subject = *state;
    const struct ruleset *rules = subject->scenario->rules;
    struct diagnostics diagnostics = {.arena = &subject->arena};
    const struct phrases *phrases = phrases_load(
        &(struct renderer){.arena = &subject->arena, .diagnostics = &diagnostics}, subject->scenario);
    for (int type = 0; type < rules->event_count; type++) {
        REQUIRE(phrases_have(phrases, rules->events[type].name), "no words for the event '%s'",
                rules->events[type].name);
        REQUIRE(rules->events[type].role != EVENT_ROLL || rules->events[type].rule,
                "the roll '%s' cites no rule", rules->events[type].name);
        phrase_event(phrases, rules->events[type].name, NULL);
    }
    REQUIRE(!diagnostics.errors, "%s", diagnostics_print(&diagnostics, false));
    const struct game *game = game_new(&subject->arena, subject->scenario, rules->revision);
    for (int topic = 0; topic < topic_count(rules); topic++) {
        const struct order *usual = standing_order(&game->players[0].standing, topic, NONE);
        assert_reads_back(subject, 0, usual);
        assert_contains(verb_usage(&subject->arena, subject->scenario, usual->verb), "ask me");
    }
}

/* No bot makes a ruling or an exception. */
static const char *event_not_reached(const struct ruleset *rules, const long *counts)
{
    for (int type = 0; type < rules->event_count; type++) {
        if (!counts[type] && !after_prefix(rules->events[type].name, "ruling") &&
            !same_text(rules->events[type].name, "exception"))
            return rules->events[type].name;
    }
    return NULL;
}

/* Over all of the ruleset's scenarios, so it is run for the one that has the ruleset's name. */
static void bot_games_reach_every_kind_of_event(void **state)
{
    enum { GAMES_A_ROUND = 4, MOST_ROUNDS = 150 };
    struct subject *subject = *state;
    const struct ruleset *rules = subject->scenario->rules;
    const struct words names = scenario_built_in_names(&subject->arena);
    long counts[MAX_EVENT_TYPES] = {0};
    LIST(const struct scenario *) scenarios = {0};
    EACH (name, names) {
        const struct scenario *scenario = scenario_named(&subject->arena, *name);
        if (scenario->rules == rules)
            *LIST_ADD(&subject->arena, scenarios) = scenario;
    }
    for (int round = 0; round < MOST_ROUNDS && event_not_reached(rules, counts); round++) {
        EACH (scenario, scenarios) {
            const struct tally tally = simulate(&(struct simulation){.scenario = *scenario,
                                                                     .games = GAMES_A_ROUND,
                                                                     .seed = (uint64_t)round,
                                                                     .threads = 1,
                                                                     .host = NONE,
                                                                     .ask_everything = round % 2 == 1,
                                                                     .count_events = true});
            for (int type = 0; type < rules->event_count; type++)
                counts[type] += tally.events[type];
        }
    }
    REQUIRE(!event_not_reached(rules, counts), "no bot game has the event '%s'",
            event_not_reached(rules, counts));
}

static bool is_rulesets_name(const char *name)
{
    const struct ruleset *const *rules = rulesets;
    while (*rules && !same_text((*rules)->id, name))
        rules++;
    return *rules != NULL;
}

int main(void)
{
    static const struct CMUnitTest for_each_scenario[] = {
        cmocka_unit_test(bot_games_end_with_invariants_kept),
        cmocka_unit_test(random_legal_games_end_with_invariants_kept),
        cmocka_unit_test(every_move_in_the_news_agrees_with_the_board),
        cmocka_unit_test(replay_gives_the_same_digests),
        cmocka_unit_test(check_agrees_with_play_and_changes_nothing),
        cmocka_unit_test(what_a_seat_cannot_see_changes_nothing_that_it_is_shown),
        cmocka_unit_test(every_event_has_words_and_every_topic_can_be_asked),
        cmocka_unit_test(bot_games_reach_every_kind_of_event),
    };
    SCOPED_ARENA(arena);
    LIST(struct CMUnitTest) tests = {0};
    struct words names = scenario_built_in_names(&arena);
    if (is_rulesets_name("open-table"))
        words_add(&arena, &names, "tests/rules/open-table/medley.yaml");
    const char *only = getenv("CONFORMANCE");
    EACH (name, names) {
        const int count =
            only && !strstr(*name, only) ? 0 : COUNT_OF(for_each_scenario) - !is_rulesets_name(*name);
        for (int i = 0; i < count; i++)
            *LIST_ADD(&arena, tests) =
                (struct CMUnitTest){arena_format(&arena, "%s: %s", *name, for_each_scenario[i].name),
                                    for_each_scenario[i].test_func, set_up, tear_down, (void *)*name};
    }
    return _cmocka_run_group_tests("conformance", tests.items, (size_t)tests.count, NULL, NULL);
}
