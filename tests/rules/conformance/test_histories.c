/* Two histories that differ only in what a seat may not know must give that seat all the same. The histories
 * are played, so a secret that `conceal` and `disguise` have both forgotten shows here. */
#include "support/check.h"
#include "support/practice.h"
#include "support/scrawl.h"

#include <string.h>

#include "pbem/documents/html/order_page.h"
#include "pbem/documents/report/short.h"

enum { PROBES = 12, MOST_FILES = 8, FILES_A_GAME = 12, FILES_BETWEEN_FORKS = 4 };

struct twins {
    struct arena *arena;
    const struct scenario *scenario;
    struct atlas *atlas;
    struct practice *histories[2];
    int viewer;
};

/* ---- All that a viewer gets ---- */

static void add_stand_in(struct text *out, const struct game *game, int viewer)
{
    const struct game *stand_in = game_stand_in(out->arena, game, viewer);
    const int32_t *words = stand_in->position.state;
    for (size_t i = 0; i < game->position.scenario->state_size / sizeof *words; i++) {
        if (words[i])
            text_format(out, "word %zu of the stand-in is %d\n", i, words[i]);
    }
    EACH (text, stand_in->position.texts)
        text_format(out, "%s%s", *text, **text ? " is a text of the stand-in\n" : "");
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const struct player *player = &stand_in->players[seat];
        text_format(out, "seat %d has %d standing orders, %d lines and %d plans\n", seat,
                    player->standing.given.count, player->lines.count, player->plans.count);
    }
}

static void add_report(struct text *out, const struct twins *twins, const struct practice *practice,
                       int viewer)
{
    struct arena *arena = out->arena;
    struct diagnostics diagnostics = {.arena = arena};
    const struct renderer renderer = {.arena = arena, .diagnostics = &diagnostics};
    struct entry *last = &practice->entries.items[practice->entries.count - 1];
    const struct words lines = entry_lines(arena, last, viewer);
    EACH (line, lines)
        text_format(out, "%s\n", *line);
    const struct report report = {.stand_in = stand_in_for(arena, practice->match, viewer),
                                  .news = {last, 1, 1},
                                  .ticket = "1-secret",
                                  .secret_key = practice->secret_key};
    json_t *data = report_data(&renderer, &report);
    text_format(out, "%s\n%s\n", report_text(&renderer, "report.txt", data), json_compact(arena, data));
    REQUIRE(!diagnostics.errors, "%s", diagnostics_print(&diagnostics, false));
    if (viewer != twins->viewer)
        return;
    const struct order_turn turn = {twins->atlas, report.stand_in, data, "host@example.org",
                                    report_subject(&renderer, report.stand_in)};
    REQUIRE(order_page_is_built(), "the tests need the order page, so build them without PAGE=no");
    text_format(out, "%s\n%s\n", order_page_link(arena, &turn, "https://example.org/"),
                order_page_html(arena, &turn));
    put_mail_data(&renderer, data, &report);
    text_format(out, "%s\n%s\n", short_text(&renderer, twins->scenario, data), json_compact(arena, data));
    const struct scene scene = {game_view(arena, practice->match->game, viewer),
                                json_object_get(data, "news"), NULL, NULL};
    const struct bytes map = picture_map(twins->atlas, &scene, PICTURE_SVG).file;
    text_add_bytes(out, map.data, map.size);
}

static void add_story(struct text *out, const struct scenario *scenario, const struct story *story,
                      int viewer)
{
    EACH (happening, story->happenings) {
        if (!(happening->audience & VIEWER(viewer)))
            continue;
        text_format(out, "%s\n",
                    happening->order
                        ? order_print(out->arena, scenario, happening->order)
                        : json_compact(out->arena, json_keep(out->arena, facts_data(scenario, happening))));
    }
}

/* The bot's file, and that file with a value changed here and there, as a check answers them. */
static void add_checks(struct text *out, const struct game *game, int seat)
{
    const struct scenario *scenario = game->position.scenario;
    struct random random = random_start(1, 0);
    struct scrawler scrawler;
    scrawler_start(&scrawler, out->arena, scenario, &random);
    const struct orders good = game_suggest_some(out->arena, game, seat, &random, PROBES);
    EACH (order, good)
        scrawler_learn(&scrawler, order);
    for (int probe = 0; probe < PROBES; probe++) {
        struct diagnostics diagnostics = {.arena = out->arena};
        struct orders file = {0};
        EACH (order, good)
            orders_add(out->arena, &file, order);
        struct order scrawled;
        if (probe % 2 == 1 && scrawl(&scrawler, VERB_PLAY, &scrawled))
            file = (struct orders){&scrawled, 1, 1};
        else if (probe && file.count)
            smudge(&scrawler, &file.items[random_below(&random, file.count)]);
        const struct judgement judgement = game_judge(game, seat, &file, (struct span){0}, &diagnostics);
        text_add(out, diagnostics_print(&diagnostics, false));
        add_story(out, scenario, &judgement.story, seat);
    }
}

static const char *all_that_is_given(struct arena *arena, const struct twins *twins, int history, int viewer)
{
    const struct practice *practice = twins->histories[history];
    struct text out = {.arena = arena};
    add_stand_in(&out, practice->match->game, viewer);
    add_report(&out, twins, practice, viewer);
    if (viewer != SPECTATOR && practice->match->waiting[viewer])
        add_checks(&out, practice->match->game, viewer);
    return text_string(&out);
}

static void assert_same_lines(const char *a, const char *b)
{
    size_t line = 0;
    for (size_t i = 0; a[i] == b[i]; i++) {
        if (!a[i])
            return;
        line = a[i] == '\n' ? i + 1 : line;
    }
    give_up("a secret shows. One history gives:\n%.300s\nand the other:\n%.300s", a + line, b + line);
}

/* An entry's hash is salted, so it differs whatever was played, and tells nothing. */
static void assert_alike(const struct twins *twins)
{
    SCOPED_ARENA(scratch);
    struct practice *second = twins->histories[1];
    second->match->head = second->entries.items[second->entries.count - 1].hash =
        twins->histories[0]->match->head;
    assert_same_lines(all_that_is_given(&scratch, twins, 0, twins->viewer),
                      all_that_is_given(&scratch, twins, 1, twins->viewer));
    assert_same_lines(all_that_is_given(&scratch, twins, 0, SPECTATOR),
                      all_that_is_given(&scratch, twins, 1, SPECTATOR));
}

/* What the umpire gets must differ, or the two histories prove nothing. */
static bool differ_in_secret(const struct twins *twins)
{
    SCOPED_ARENA(scratch);
    const char *secrets[2];
    for (int history = 0; history < 2; history++) {
        const struct entries *entries = &twins->histories[history]->entries;
        struct text out = {.arena = &scratch};
        for (int part = 0; part < entries->items[entries->count - 1].part_count; part++)
            text_add(&out, entries->items[entries->count - 1].parts[part].text);
        secrets[history] = text_string(&out);
    }
    return !same_text(secrets[0], secrets[1]);
}

static void submit(struct practice *practice, int seat, const char *lines)
{
    struct arena *arena = practice->arena;
    struct diagnostics diagnostics = {.arena = arena};
    struct block block = {0};
    const struct words texts = words_split(arena, lines, '\n');
    EACH (text, texts)
        *LIST_ADD(arena, block.lines) =
            (struct line){.text = *text, .span = {(int)(text - texts.items) + 1, 1, 0}};
    const struct orders orders = block_parse(&block, practice->match->terms.scenario, seat, &diagnostics);
    game_judge(practice->match->game, seat, &orders, (struct span){0}, &diagnostics);
    REQUIRE(!diagnostics.errors, "%s\nis refused:\n%s", lines, diagnostics_print(&diagnostics, false));
    practice_submit(practice, seat, &orders);
}

static void play_both(const struct twins *twins, int seat, const char *first, const char *second)
{
    submit(twins->histories[0], seat, first);
    submit(twins->histories[1], seat, second);
    assert_alike(twins);
}

/* ---- Histories that are written out ---- */

struct file {
    const char *seat;
    const char *lines;
    const char *or_else; /* in the second history, if they differ */
};

struct fork {
    const char *name;
    const char *scenario;
    const char *viewer;
    struct file files[MOST_FILES];
    bool other_secret_dice;
};

static const char BLOCKS[] = "tests/rules/conformance/blocks.yaml";

static const char FOG[] = "tests/rules/conformance/fog.yaml";

static const struct fork forks[] = {
    {"what a hidden piece has paid for a move", BLOCKS, "blue",
     .files = {{"red", "move Left to Wood", "swap Left with Right\nmove Left to Wood"},
               {"red", "pass", NULL}}},
    {"the way that a hidden piece takes", BLOCKS, "blue",
     .files = {{"red", "move Left, Right to Far", "swap Left with Right\nmove Left, Right to Far"}}},
    {"the steps that a hidden piece has left", BLOCKS, "blue",
     .files = {{"red", "reduce Left\nrestore Left\nreduce Left\npass",
                "swap Left with Right\nreduce Left\nrestore Left\nreduce Left\npass"}}},
    {"a hand, and cards that go to a third seat", BLOCKS, "blue",
     .files = {{"red", "draw 3", NULL},
               {"red", "ask green", NULL},
               {"green", "take a card from red\npass", NULL},
               {"red", "pass", NULL}},
     .other_secret_dice = true},
    {"a secret roll", BLOCKS, "blue",
     .files = {{"red", "secretly roll 3d20 for the fog", NULL}, {"red", "pass", NULL}},
     .other_secret_dice = true},
    {"a secret roll that explodes", BLOCKS, "blue",
     .files = {{"red", "secretly roll 20d2! for the fog", NULL}, {"red", "roll 1d6 for rain\npass", NULL}},
     .other_secret_dice = true},
    {"a sealed note", BLOCKS, "blue",
     .files = {{"red", "seal north\npass", "seal by the south, and not before dawn\npass"}}},
    {"secret orders", BLOCKS, "blue",
     .files = {{"red", "pass", NULL},
               {"blue", "pass", NULL},
               {"green", "pass", NULL},
               {"red", "pass", "move Left to Wood\nmove Right to Lane\nseal at dawn\npass"},
               {"red", "move Left to Lane\npass", "seal never\npass"}}},
    {"where an unseen piece is, and all that it does", FOG, "blue",
     .files = {{"red", "place Band at A1\nmove Band to B1\nmark Band as ready",
                "place Band at C3\nface Band north"},
               {"red", "move Foot, Band to A2", NULL},
               {"red", "reduce Band\npass", "pass"},
               {"pink", "pass", NULL},
               {"blue", "move Watch to G3", NULL}}},
    {"an unseen piece on an objective, or not yet placed", FOG, "blue",
     .files = {{"red", "place Band at C2\npass", "pass"}, {"pink", "pass", NULL}}},
    {"an exception for an unseen piece", FOG, "blue",
     .files = {{"red", "place Band at A1\nmove Band to E3 anyway because it flies",
                "place Band at A2\nmove Band to A3 anyway because it flies"}}},
    {"a blind draw", FOG, "blue", .files = {{"red", "recruit 2 at A1", NULL}, {"red", "pass", NULL}},
     .other_secret_dice = true},
    {"the top of a deck", FOG, "blue",
     .files = {{"red", "look at the top 3", NULL},
               {"red", "draw\npass", NULL},
               {"pink", "take a card from red\npass", NULL}},
     .other_secret_dice = true},
    {"a card that is put back", FOG, "blue",
     .files = {{"red", "fetch Events 1\nfetch Events 2", NULL},
               {"red", "put Events 1 on the bottom\npass", "put Events 2 on the bottom\npass"}}},
    {"a partner's hand, where only pieces are shared", FOG, "pink",
     .files = {{"red", "draw 2\nseal north\npass", "draw 2\nseal south\npass"}}, .other_secret_dice = true},
    {"private talk", "four-banners", "rose",
     .files = {{"wolf", "place W4 at Wolfcrag\nsay to raven: north\npass",
                "place W4 at Ravenscar\nsay to raven: by the south\npass"}}},
    {"blocks that are swapped", "brandywine-small", "british",
     .files = {{"american", "done", "swap 1NJ with 3VA"}, {"british", "done", NULL}}},
};

static void a_fork_in_secret_shows_nowhere(void **state)
{
    SCOPED_ARENA(arena);
    const struct fork *fork = *state;
    const struct scenario *scenario = scenario_named(&arena, fork->scenario);
    struct twins twins = {&arena,
                          scenario,
                          atlas_open(&arena, scenario),
                          {practice_start(&arena, scenario, NONE)},
                          scenario_seat(scenario, fork->viewer)};
    twins.histories[1] = practice_copy(&arena, twins.histories[0]);
    if (fork->other_secret_dice)
        twins.histories[1]->seeds[true] = words_split(&arena, sha256_text("other dice").digits, ' ');
    bool differed = false;
    for (const struct file *file = fork->files; file->seat; file++) {
        play_both(&twins, scenario_seat(scenario, file->seat), file->lines,
                  file->or_else ? file->or_else : file->lines);
        differed |= differ_in_secret(&twins);
    }
    assert_true(differed);
}

/* Three blocks go the same way: by one order, or one by one in another sequence, or under each other's names.
 */
static void brandywine_shows_no_brigade_by_how_its_blocks_are_ordered(void **state)
{
    static const char *const others[][2] = {
        {"done", "move 3VA north 100 yards\nmove 3NJ north 100 yards\nmove 1NJ north 100 yards\nwait"},
        {"done", "move 3NJ north 100 yards\nmove 1NJ, 3VA north 100 yards\nwait"},
        {"swap 1NJ with 3VA", "move 1NJ, 3NJ, 3VA north 100 yards\nwait"},
    };
    (void)state;
    for (int i = 0; i < COUNT_OF(others); i++) {
        SCOPED_ARENA(arena);
        const struct scenario *scenario = scenario_named(&arena, "brandywine-small");
        const int american = scenario_seat(scenario, "american");
        struct twins twins = {&arena,
                              scenario,
                              atlas_open(&arena, scenario),
                              {practice_start(&arena, scenario, NONE)},
                              scenario_seat(scenario, "british")};
        twins.histories[1] = practice_copy(&arena, twins.histories[0]);
        play_both(&twins, american, "done", others[i][0]);
        play_both(&twins, twins.viewer, "done", "done");
        play_both(&twins, twins.viewer, "done", "done");
        play_both(&twins, american, "move 1NJ, 3NJ, 3VA north 100 yards\nwait", others[i][1]);
        assert_true(differ_in_secret(&twins));
    }
}

/* ---- Forks in the bot's games, under every ruleset ---- */

static const char *standing_orders_at_random(struct scrawler *scrawler, const struct game *game, int seat)
{
    struct text lines = {.arena = scrawler->arena};
    for (int i = 0; i < PROBES; i++) {
        struct order order;
        if (scrawl(scrawler, VERB_STANDING, &order) && game_check(game, seat, &order, NULL))
            text_format(&lines, "%s\n", order_print(scrawler->arena, scrawler->scenario, &order));
    }
    return text_string(&lines);
}

/* Played on the true position, where an event might list hidden units in their true order. */
static const char *news_of_own_orders(struct arena *arena, struct game *game, int seat)
{
    struct random random = random_start(1, 0);
    struct story story = {.arena = arena};
    struct text out = {.arena = arena};
    const struct orders orders = game_suggest(arena, game, seat, &random);
    EACH (order, orders) {
        if (order_kind(game->position.scenario->rules, order) != VERB_PLAY ||
            !game_check(game, seat, order, NULL))
            break;
        game_apply(game, seat, order, SOURCE_FILE, &(struct effects){.story = &story});
    }
    add_story(&out, game->position.scenario, &story, seat);
    add_stand_in(&out, game, seat);
    return text_string(&out);
}

static void assert_own_orders_find_no_secret(const struct game *game, int seat, struct random *random)
{
    SCOPED_ARENA(scratch);
    struct game *other = game_copy(&scratch, game);
    if (game->position.scenario->has_secrets)
        game->position.scenario->rules->disguise(&other->position, seat, random);
    assert_same_lines(news_of_own_orders(&scratch, game_copy(&scratch, game), seat),
                      news_of_own_orders(&scratch, other, seat));
}

static void standing_orders_and_plans_show_nowhere_until_they_act(void **state)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, *state);
    struct practice *practice = practice_start(&arena, scenario, NONE);
    struct atlas *atlas = atlas_open(&arena, scenario);
    struct random random = random_start(1, 0);
    struct scrawler scrawler;
    scrawler_start(&scrawler, &arena, scenario, &random);
    int forks_tried = 0;
    for (int files = 0; files < FILES_A_GAME && !practice->match->outcome.over; files++) {
        const int viewer = practice_awaited(practice);
        const int other = (viewer + 1) % scenario->seat_count;
        assert_own_orders_find_no_secret(practice->match->game, viewer, &random);
        if (files % FILES_BETWEEN_FORKS == 1 && !practice->match->waiting[other] &&
            !practice->match->game->held) {
            const struct twins twins = {&arena,
                                        scenario,
                                        atlas,
                                        {practice_copy(&arena, practice), practice_copy(&arena, practice)},
                                        viewer};
            play_both(&twins, other, "stop if I lose 90 steps",
                      arena_format(&arena, "%sstop if it is turn 80\nwhen it is turn 70, done",
                                   standing_orders_at_random(&scrawler, practice->match->game, other)));
            assert_true(differ_in_secret(&twins));
            forks_tried++;
        }
        const struct orders orders = practice_suggest(practice, viewer, &random);
        practice_submit(practice, viewer, &orders);
    }
    assert_true(forks_tried > 0);
}

int main(void)
{
    static const char *const scenarios[] = {
        "belgium-1914",     "belgium-1940-small", "brandywine-small", "grand-tactical-small",
        "tablecloth-small", "alder-crossing",     "three-crowns",     "rostov",
        "salt-war",         "four-banners"};
    SCOPED_ARENA(arena);
    LIST(struct CMUnitTest) tests = {0};
    for (int i = 0; i < COUNT_OF(forks); i++)
        *LIST_ADD(&arena, tests) =
            (struct CMUnitTest){forks[i].name, a_fork_in_secret_shows_nowhere, NULL, NULL, (void *)&forks[i]};
    *LIST_ADD(&arena, tests) =
        (struct CMUnitTest)cmocka_unit_test(brandywine_shows_no_brigade_by_how_its_blocks_are_ordered);
    for (int i = 0; i < COUNT_OF(scenarios); i++)
        *LIST_ADD(&arena, tests) = (struct CMUnitTest){
            arena_format(&arena, "%s: standing orders and plans show nowhere until they act", scenarios[i]),
            standing_orders_and_plans_show_nowhere_until_they_act, NULL, NULL, (void *)scenarios[i]};
    return _cmocka_run_group_tests("histories", tests.items, (size_t)tests.count, NULL, NULL);
}
