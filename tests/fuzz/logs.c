/* Game logs. */
#include "harness.h"

#include <string.h>

#include "pbem/files/io/decode.h"
#include "pbem/history/gamelog/log.h"

/* The logs of this folder's ruleset name a scenario file in it. */
static const char folder[] = "tests/rules/brandywine";

/* A log may name any file on the machine, and the fuzzer is to open none but the tests' own. */
static bool names_a_path(const char *text)
{
    return g_regex_match_simple("^[^#\n]*scenario[^#\n]*/", text, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

static bool run(struct arena *arena, struct bytes input)
{
    struct diagnostics diagnostics = {.arena = arena};
    const char *text = decode_text(&diagnostics, "log", input);
    if (!text)
        return explained(false, &diagnostics);
    if (strchr(text, '/') && names_a_path(text))
        return false;
    g_autoptr(GError) error = NULL;
    struct replayed replayed;
    const bool sound = log_replay(arena, text, folder, &replayed, &diagnostics, &error);
    if (error && *error->message)
        return false;
    if (sound) {
        game_digest(replayed.game);
        require_text(
            board_text(arena, replayed.game->position.scenario, game_view(arena, replayed.game, UMPIRE)));
    }
    return explained(sound, &diagnostics);
}

static void sow(struct arena *arena, struct words *seeds)
{
    sow_files(arena, seeds, "samples/logs/*.log");
    sow_files(arena, seeds, "tests/rules/*/*.log");
}

const struct harness logs_harness = {"logs", run, sow};
