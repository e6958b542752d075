/* Scenarios of every ruleset. After a form feed comes the table that the scenario may name as table.csv.
 * Whatever loads is shown and played for a few files. */
#include "harness.h"

#include <string.h>

#include "pbem/files/io/decode.h"

enum { FILES_PLAYED = 3 };

static void play(struct arena *arena, const struct scenario *scenario)
{
    struct random random = random_start(4, 0);
    struct practice *practice = practice_start(arena, scenario, NONE);
    require_text(board_text(arena, scenario, game_view(arena, practice->match->game, UMPIRE)));
    for (int files = 0; files < FILES_PLAYED && !practice->match->outcome.over; files++) {
        const int seat = practice_awaited(practice);
        const struct orders orders = practice_suggest(practice, seat, &random);
        practice_submit(practice, seat, &orders);
    }
    struct diagnostics diagnostics = {.arena = arena};
    const struct renderer renderer = {.arena = arena, .diagnostics = &diagnostics};
    require_text(report_text(&renderer, "report.txt", last_report(&renderer, practice, 0)));
    explained(true, &diagnostics);
}

static const char *decoded(struct diagnostics *diagnostics, const char *start, const char *end)
{
    const size_t size = (size_t)(end - start);
    return decode_text(diagnostics, "scenario",
                       (struct bytes){arena_copy_bytes(diagnostics->arena, start, size), size});
}

static bool run(struct arena *arena, struct bytes input)
{
    struct diagnostics diagnostics = {.arena = arena};
    const char *end = input.data + input.size;
    const char *feed = memchr(input.data, '\f', input.size);
    struct scenario_text source = {.file = "scenario", .origin = feed ? FROM_RECORD : FROM_PROGRAM};
    if (feed)
        *LIST_ADD(arena, source.files) =
            (struct scenario_file){.name = "table.csv", .text = decoded(&diagnostics, feed + 1, end)};
    source.text = decoded(&diagnostics, input.data, feed ? feed : end);
    const struct scenario *scenario = diagnostics.errors ? NULL : scenario_load(arena, &source, &diagnostics);
    if (scenario)
        play(arena, scenario);
    return explained(scenario != NULL, &diagnostics);
}

static void sow(struct arena *arena, struct words *seeds)
{
    sow_files(arena, seeds, "samples/scenarios/*.yaml");
    sow_files(arena, seeds, "tests/rules/*/*.yaml");
}

const struct harness scenarios_harness = {"scenarios", run, sow};
