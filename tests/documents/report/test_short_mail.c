/* The short mail, over whole games between bots. tests/bench/bench_mails.py counts real mails. */
#include "pbem/documents/report/short.h"

#include <string.h>

#include "pbem/core/orders/orders.h"
#include "support/check.h"
#include "support/practice.h"

enum { GAMES = 2, MAIL_WIDTH = 72 };

struct tally {
    int mails;
    int usual; /* of no more than USUAL_MAIL_LINES */
};

static json_t *mail_data(const struct renderer *renderer, const struct practice *practice, int seat,
                         int heard)
{
    struct arena *arena = renderer->arena;
    const int count = practice->entries.count - heard;
    const struct report report = {
        .stand_in = stand_in_for(arena, practice->match, seat),
        .news = {practice->entries.items + heard, count, count},
        .ticket = "12-k3f9x2m8qp7dw1",
        .secret_key = practice->secret_key,
        .circumstances =
            json_keep(arena, json_pack("{sb ss ss s{sb}}", "opening", heard == 0, "opponents", "Blue",
                                       "deadline", "Sun 3 Jan 2027, 09:10 UTC", "if_missed", "wait", true)),
    };
    json_t *data = report_data(renderer, &report);
    put_mail_data(renderer, data, &report);
    return data;
}

static int checked_lines(struct arena *arena, const char *text)
{
    const struct words lines = words_split(arena, text, '\n');
    EACH (line, lines)
        REQUIRE(text_width(*line) <= MAIL_WIDTH || !strchr(*line + strspn(*line, " "), ' '),
                "this line is not wrapped: %s", *line);
    REQUIRE(lines.count <= MOST_MAIL_LINES, "this has %d lines:\n%s", lines.count, text);
    return lines.count;
}

/* files/reply knows a form's comments by finding them, in order, in the whole form. */
static void assert_is_part_of_form(struct arena *arena, const char *part, const char *form)
{
    const struct words lines = words_split(arena, part, '\n');
    const struct words whole = words_split(arena, form, '\n');
    int at = 0;
    EACH (line, lines) {
        while (at < whole.count && !same_text(whole.items[at], *line))
            at++;
        REQUIRE(at++ < whole.count, "'%s' is not in its place in:\n%s", *line, form);
    }
}

static void assert_example_is_legal(struct arena *arena, const struct practice *practice, int seat,
                                    const char *example)
{
    struct diagnostics diagnostics = {.arena = arena};
    struct order order;
    REQUIRE(
        order_parse(practice->match->terms.scenario, seat, example, (struct span){0}, &order, &diagnostics) &&
            game_check(game_stand_in(arena, practice->match->game, seat), seat, &order, NULL),
        "'%s' is not legal", example);
}

static void check_mail(const struct practice *practice, int seat, int heard, struct tally *tally)
{
    SCOPED_ARENA(arena);
    struct diagnostics diagnostics = {.arena = &arena};
    const struct renderer renderer = {.arena = &arena, .diagnostics = &diagnostics};
    const json_t *data = mail_data(&renderer, practice, seat, heard);
    const char *text = short_text(&renderer, practice->match->terms.scenario, data);
    REQUIRE(!diagnostics.errors, "%s", diagnostics_print(&diagnostics, false));
    tally->mails++;
    tally->usual += checked_lines(&arena, text) <= USUAL_MAIL_LINES;
    assert_contains(text, json_text_at(data, "receipt"));
    assert_contains(text, json_text_at(data, "short_form"));
    assert_is_part_of_form(&arena, json_text_at(data, "short_form"), json_text_at(data, "form"));
    assert_is_part_of_form(&arena, json_text_at(data, "draft_form"), json_text_at(data, "form"));
    if (json_text_at(data, "your_decision") && !json_flag_at(data, "your_cut"))
        assert_example_is_legal(&arena, practice, seat, json_text_at(data, "first_example"));
}

/* A seat hears when it has a new form or is newly asked, as from the referee. */
static void play_game(const struct scenario *scenario, int number, struct tally *tally)
{
    SCOPED_ARENA(arena);
    struct practice *practice = practice_start(&arena, scenario, NONE);
    struct random random = random_start(16, (uint64_t)number);
    struct match before = {0};
    int heard[MAX_SEATS] = {0};
    for (;;) {
        const struct match *match = practice->match;
        for (int seat = 0; seat < scenario->seat_count; seat++) {
            if (match->forms[seat] == before.forms[seat] && (!match->waiting[seat] || before.waiting[seat]) &&
                !match->outcome.over)
                continue;
            check_mail(practice, seat, heard[seat], tally);
            heard[seat] = practice->entries.count;
        }
        if (match->outcome.over)
            return;
        before = *match;
        const int seat = practice_awaited(practice);
        const struct orders orders = practice_suggest(practice, seat, &random);
        practice_submit(practice, seat, &orders);
    }
}

static void mails_keep_within_their_lines(void **state)
{
    SCOPED_ARENA(arena);
    struct tally tally = {0};
    for (int number = 0; number < GAMES; number++)
        play_game(scenario_named(&arena, *state), number, &tally);
    REQUIRE(tally.usual * 2 > tally.mails, "only %d of %d mails are short", tally.usual, tally.mails);
}

static void a_whole_game_as_news_loses_its_oldest_part_and_says_so(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    struct practice *practice = practice_start(&arena, scenario_named(&arena, "brandywine"), NONE);
    struct random random = random_start(1, 0);
    while (!practice->match->outcome.over) {
        const int seat = practice_awaited(practice);
        const struct orders orders = practice_suggest(practice, seat, &random);
        practice_submit(practice, seat, &orders);
    }
    const struct renderer renderer = {.arena = &arena, .diagnostics = &(struct diagnostics){.arena = &arena}};
    const char *text =
        short_text(&renderer, practice->match->terms.scenario, mail_data(&renderer, practice, 0, 1));
    checked_lines(&arena, text);
    assert_contains(text, "older news");
    assert_contains(text, arena_format(&arena, "-- Entry %d,", practice->entries.count));
    assert_null(strstr(text, "-- Entry 2:"));
    assert_null(strstr(text, "-- Entry 2,"));
}

static void every_topic_can_be_brought_to_the_player(void **state)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, *state);
    for (int topic = 0; topic < topic_count(scenario->rules); topic++) {
        const struct order order = asking_order(scenario, topic);
        assert_contains(order_print(&arena, scenario, &order), ": ask me");
    }
}

int main(void)
{
    static const char *const scenarios[] = {
        "alder-crossing",   "belgium-1914",   "belgium-1940",         "belgium-1940-small", "brandywine",
        "brandywine-small", "grand-tactical", "grand-tactical-small", "open-table",         "tablecloth",
        "tablecloth-small", "three-crowns",   "quatre-bras"};
    SCOPED_ARENA(arena);
    LIST(struct CMUnitTest) tests = {0};
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        *LIST_ADD(&arena, tests) =
            (struct CMUnitTest){arena_format(&arena, "%s: mails keep within their lines", scenarios[i]),
                                mails_keep_within_their_lines, NULL, NULL, (void *)scenarios[i]};
        *LIST_ADD(&arena, tests) =
            (struct CMUnitTest){arena_format(&arena, "%s: every topic has 'ask me'", scenarios[i]),
                                every_topic_can_be_brought_to_the_player, NULL, NULL, (void *)scenarios[i]};
    }
    *LIST_ADD(&arena, tests) =
        (struct CMUnitTest)cmocka_unit_test(a_whole_game_as_news_loses_its_oldest_part_and_says_so);
    return _cmocka_run_group_tests("short mail", tests.items, (size_t)tests.count, NULL, NULL);
}
