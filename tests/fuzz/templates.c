/* A host's templates. The input is rendered on a real report's data, as the partial "self" too, and is read
 * as the phrases of the events. */
#include "harness.h"

#include <string.h>

#include "pbem/files/io/decode.h"

static const char *find(const struct renderer *renderer, const char *name)
{
    return same_text(name, "self") || same_text(name, "events/belgium-1914.txt") ? renderer->context : NULL;
}

static const json_t *sample_data(void)
{
    static struct arena lasting;
    static const json_t *data;
    struct diagnostics diagnostics = {.arena = &lasting};
    if (!data)
        data = last_report(&(struct renderer){.arena = &lasting, .diagnostics = &diagnostics},
                           staged_game(&lasting, "belgium-1914", 4), 0);
    return data;
}

static bool run(struct arena *arena, struct bytes input)
{
    struct diagnostics diagnostics = {.arena = arena};
    const char *source = decode_text(&diagnostics, "template", input);
    if (!source)
        return explained(false, &diagnostics);
    struct renderer renderer = {.arena = arena, .diagnostics = &diagnostics, .find = find, .context = source};
    const struct practice *practice = staged_game(arena, "belgium-1914", 4);
    const struct scenario *scenario = practice->match->terms.scenario;
    narrate_entry(&(struct narrator){arena, scenario, phrases_load(&renderer, scenario), 0},
                  &practice->entries.items[practice->entries.count - 1]);
    require_text(diagnostics_print(&diagnostics, false));

    diagnostics = (struct diagnostics){.arena = arena};
    renderer.escape = strchr(source, '<') ? escape_html : NULL;
    require_text(report_text(&renderer, "self", sample_data()));
    return explained(!diagnostics.errors, &diagnostics);
}

static void sow(struct arena *arena, struct words *seeds)
{
    sow_files(arena, seeds, "templates/*.*");
    sow_files(arena, seeds, "templates/*/*.*");
}

const struct harness templates_harness = {"templates", run, sow};
