/* Rosters, and so CSV. The first line names a built-in scenario, whose first seat takes the losses. */
#include "harness.h"

#include "pbem/files/scenario/roster.h"

static bool run(struct arena *arena, struct bytes input)
{
    const struct practice *staged = staged_game(arena, take_first_line(arena, &input), 0);
    if (!staged)
        return false;
    const struct scenario *scenario = staged->match->terms.scenario;
    struct muster muster = {.game = game_new(arena, scenario, scenario->rules->revision)};
    struct diagnostics diagnostics = {.arena = arena};
    g_autoptr(GError) error = NULL;
    const bool sound = roster_read(&muster, 0, file_with(arena, input), &diagnostics, &error);
    if (sound) {
        game_run(muster.game, &(struct effects){0});
        require_text(roster_csv(arena, scenario, game_view(arena, muster.game, UMPIRE)));
    }
    return explained(sound, &diagnostics);
}

static void sow(struct arena *arena, struct words *seeds)
{
    const struct words names = scenario_built_in_names(arena);
    EACH (name, names) {
        const struct practice *practice;
        for (int files = 0; (practice = staged_game(arena, *name, files)); files += MOST_STAGED_FILES / 4) {
            const struct match *match = practice->match;
            const char *csv = roster_csv(arena, match->terms.scenario, game_view(arena, match->game, 0));
            words_add(arena, seeds, arena_format(arena, "%s\n%s", *name, csv));
        }
    }
    struct words samples = {0};
    sow_files(arena, &samples, "samples/campaign/*.csv");
    EACH (sample, samples)
        words_add(arena, seeds, arena_format(arena, "belgium-1940\n%s", *sample));
}

const struct harness rosters_harness = {"rosters", run, sow};
