/* VASSAL's files. A form feed parts a module's XML from one log, and that from the next. What is imported
 * from them must be a sound scenario. */
#include "harness.h"

#include <string.h>

#include "pbem/documents/vassal/campaign.h"
#include "pbem/documents/vassal/import.h"

static struct bytes take_part(struct arena *arena, struct bytes *input)
{
    const char *end = memchr(input->data, '\f', input->size);
    const size_t size = end ? (size_t)(end - input->data) : input->size;
    const struct bytes part = {arena_copy_bytes(arena, input->data, size), size};
    *input = (struct bytes){input->data + size + !!end, input->size - size - !!end};
    return part;
}

static void require_sound_import(struct arena *arena, const struct vassal_source *source)
{
    struct vassal_import import;
    struct scenario_text text = {.file = "scenario.yaml", .origin = FROM_RECORD};
    struct diagnostics diagnostics = {.arena = arena};
    if (!vassal_import(arena, source, &import, NULL))
        return;
    EACH (file, import.files) {
        require_text(file->content.data);
        text.text = file->content.data;
        *LIST_ADD(arena, text.files) = (struct scenario_file){file->name, file->content.data, false};
    }
    diagnostics_enter(&diagnostics, text.file, text.text);
    REQUIRE(scenario_load(arena, &text, &diagnostics), "%s\n%s", text.text,
            diagnostics_print(&diagnostics, false));
}

static bool run(struct arena *arena, struct bytes input)
{
    struct diagnostics mistakes = {.arena = arena};
    const struct renderer renderer = {.arena = arena, .diagnostics = &mistakes};
    const struct vassal_module *module = vassal_module_parse(arena, take_part(arena, &input), NULL);
    struct vassal_campaign *campaign =
        vassal_campaign_start(arena, module, input.size % 4 ? VASSAL_IN_FULL : VASSAL_IN_BRIEF);
    struct bytes log = {"", 0};
    bool accepted = true;
    while (input.size) {
        g_autoptr(GError) error = NULL;
        log = take_part(arena, &input);
        const bool read = vassal_campaign_add(campaign, "a.vlog", log, 1, &error) != NULL;
        REQUIRE(read == !error, "a refusal, and only a refusal, has a cause");
        accepted &= read;
    }
    json_t *data = vassal_campaign_data(campaign);
    json_object_set(data, "luck", vassal_campaign_luck(campaign));
    vassal_put_stories(data);
    require_text(report_text(&renderer, "vassal/report.txt", data));
    require_text(render_markdown(&renderer, "vassal/report.md", data));
    REQUIRE(!mistakes.errors, "%s", diagnostics_print(&mistakes, false));
    if (module)
        require_sound_import(
            arena, &(struct vassal_source){.module = module, .save = vassal_log_read(arena, log, 1, NULL)});
    return accepted;
}

static void sow(struct arena *arena, struct words *seeds)
{
    sow_files(arena, seeds, "tests/fuzz/inputs/vassal/game-*");
}

const struct harness vassal_harness = {"vassal", run, sow};
