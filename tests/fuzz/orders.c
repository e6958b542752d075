/* Order files. The first line is "SCENARIO FILES": each block is judged in that staged game, and played if it
 * is sound. */
#include "harness.h"

#include "support/scrawl.h"

#include "pbem/core/wording/wording.h"
#include "pbem/files/io/decode.h"
#include "pbem/files/reply/blocks.h"

static void submit(struct practice *practice, const struct block *block, struct diagnostics *diagnostics)
{
    const struct match *match = practice->match;
    const struct scenario *scenario = match->terms.scenario;
    const int named = scenario_seat(scenario, block->seat);
    const int seat = named == NONE ? 0 : named;
    const struct orders orders = block_read(block, match->game, seat, diagnostics);
    const struct act act = {.kind = ACT_FILE, .seat = seat, .author = "player", .orders = orders};
    match_allows(match, &act, &practice->archive, diagnostics);
    if (!match->outcome.over)
        game_judge(match->game, seat, &orders, block->end, diagnostics);
    if (diagnostics->errors)
        return;
    require_that_they_read_back(practice->arena, scenario, seat, &orders);
    practice_enter(practice, act);
    const struct renderer renderer = {.arena = practice->arena, .diagnostics = diagnostics};
    require_text(report_text(&renderer, "report.txt", last_report(&renderer, practice, seat)));
    REQUIRE(!diagnostics->errors, "the report fails: %s", diagnostics_print(diagnostics, false));
}

static bool run(struct arena *arena, struct bytes input)
{
    const char *stage = take_first_line(arena, &input);
    const char *scenario = take_word(arena, &stage);
    struct practice *practice = staged_game(arena, scenario, take_number(&stage));
    if (!practice)
        return false;
    struct diagnostics diagnostics = {.arena = arena};
    const char *text = decode_text(&diagnostics, "orders", input);
    const struct blocks blocks = blocks_find(text ? text : "", &diagnostics);
    EACH (block, blocks) {
        if (!diagnostics.errors)
            submit(practice, block, &diagnostics);
    }
    return explained(!diagnostics.errors, &diagnostics) && blocks.count > 0;
}

static const char *as_file(const struct practice *practice, const char *scenario, int seat,
                           const struct words *lines)
{
    return arena_format(practice->arena, "%s %d\n%s", scenario, practice->entries.count - 1,
                        block_text(practice->arena, &practice->match->terms, seat, "1", lines));
}

static const char *bots_file(struct practice *practice, const char *name, struct random *random)
{
    const int seat = practice_awaited(practice);
    const struct orders orders = practice_suggest(practice, seat, random);
    struct words lines = {0};
    EACH (order, orders)
        words_add(practice->arena, &lines,
                  order_print(practice->arena, practice->match->terms.scenario, order));
    return as_file(practice, name, seat, &lines);
}

/* These bring in the verbs that bots never use. */
static void sow_scrawls(struct practice *practice, const char *name, struct random *random,
                        struct words *seeds)
{
    const struct scenario *scenario = practice->match->terms.scenario;
    struct scrawler scrawler;
    scrawler_start(&scrawler, practice->arena, scenario, random);
    const enum verb_kind kinds[] = {VERB_PLAY, VERB_STANDING};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        struct order order;
        if (!scrawl(&scrawler, kinds[i], &order))
            continue;
        const char *line = order_print(practice->arena, scenario, &order);
        words_add(practice->arena, seeds,
                  as_file(practice, name, practice_awaited(practice), &(struct words){&line, 1, 1}));
    }
}

static void sow(struct arena *arena, struct words *seeds)
{
    struct random random = random_start(2, 0);
    const struct words names = scenario_built_in_names(arena);
    EACH (name, names) {
        struct practice *practice;
        for (int files = 0; (practice = staged_game(arena, *name, files)) && !practice->match->outcome.over;
             files += 1 + files / 4) {
            words_add(arena, seeds, bots_file(practice, *name, &random));
            sow_scrawls(practice, *name, &random, seeds);
        }
    }
    struct words samples = {0};
    sow_files(arena, &samples, "samples/moves/0*.txt");
    EACH (sample, samples)
        words_add(arena, seeds, arena_format(arena, "belgium-1914 1\n%s", *sample));
}

const struct harness orders_harness = {"orders", run, sow};
