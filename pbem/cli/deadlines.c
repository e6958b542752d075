#include "arrange.h"

#include "pbem/files/io/unicode.h"
#include "pbem/host/deadlines/deadlines.h"
#include "pbem/host/mailroom/mailroom.h"

void print_deadlines_done(struct arena *arena, const json_t *done)
{
    struct diagnostics ignored = {.arena = arena};
    const struct renderer renderer = {.arena = arena, .diagnostics = &ignored};
    size_t index;
    json_t *item;
    json_array_foreach (done, index, item) {
        json_t *data = json_keep(arena, json_copy(item));
        json_put_flag(data, json_text_at(item, "did"), true);
        fputs(template_render(&renderer, "enforced.txt", data), stdout);
    }
}

static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    json_t *done = json_keep(call->arena, json_array());
    struct mail_config config;
    if (!mail_config_read(call->arena, call->journal_path, &config, error) ||
        !open_referee(call, false, &referee, error))
        return false;
    const bool well = referee_run_deadlines(&referee, mailroom_heard_until(&referee, &config), done, error);
    if (flag_set(call, "json"))
        print_json(done);
    else
        print_deadlines_done(call->arena, done);
    return write_owed_files(call, &referee, well ? error : NULL) && well;
}

const struct command command_deadlines = {
    .name = "deadlines",
    .operands = "",
    .summary = "Write reminders, and act on missed deadlines; take in all mail first",
    .example = "pbem deadlines",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run,
};
