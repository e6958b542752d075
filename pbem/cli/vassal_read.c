#include "cli.h"

#include "pbem/documents/vassal/campaign.h"
#include "pbem/files/io/unicode.h"

enum { AS_TEXT, AS_MARKDOWN, AS_JSON };

static bool add_file(struct vassal_campaign *campaign, const char *path, GError **error)
{
    SCOPED_ARENA(scratch);
    struct bytes file;
    if (!read_file(&scratch, path, "a VASSAL log", VASSAL_GAME_MIB, &file, error))
        return false;
    if (vassal_campaign_add(campaign, input_name(path), file, VASSAL_GAME_MIB, error))
        return true;
    g_prefix_error(error, "cannot read %s: ", clean_line(&scratch, input_name(path)));
    return false;
}

static void print_report(const struct invocation *call, json_t *data, bool as_markdown)
{
    const struct renderer renderer = {.arena = call->arena, .diagnostics = call->warnings};
    json_put_flag(data, "several", call->operands.count > 1);
    json_put_flag(data, "with_module", flag_set(call, "module"));
    json_put_flag(data, "verdict_only", flag_set(call, "verdict"));
    if (!flag_set(call, "verdict"))
        vassal_put_stories(data);
    fputs(as_markdown ? render_markdown(&renderer, "vassal/report.md", data)
                      : report_text(&renderer, "vassal/report.txt", data),
          stdout);
}

static bool run(struct invocation *call, GError **error)
{
    const char *names[] = {[AS_TEXT] = "text", [AS_MARKDOWN] = "markdown", [AS_JSON] = "json"};
    const int format = flag_format(call, &(struct words){.items = names, .count = COUNT_OF(names)}, error);
    const struct vassal_module *module = NULL;
    if (format == NONE || (flag_set(call, "module") &&
                           !(module = vassal_module_open(call->arena, flag_value(call, "module"), error))))
        return false;
    struct vassal_campaign *campaign = vassal_campaign_start(
        call->arena, module, flag_set(call, "verdict") ? VASSAL_AS_VERDICT : VASSAL_IN_FULL);
    EACH (path, call->operands) {
        if (!add_file(campaign, *path, error))
            return false;
    }
    json_t *data = vassal_campaign_data(campaign);
    if (flag_set(call, "luck"))
        json_object_set(data, "luck", vassal_campaign_luck(campaign));
    if (format == AS_JSON)
        print_json(data);
    else
        print_report(call, data, format == AS_MARKDOWN);
    return json_flag_at(data, "follow") || fail_with_diagnostics(error);
}

const struct command command_vassal_read = {
    .name = "vassal read",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Tell what VASSAL logs hold, and whether each starts where the last ended",
    .example = "pbem vassal read turn3.vlog turn4.vlog --module game.vmod",
    .flags = {{"module", "FILE", "the game's .vmod, for its places, its dice and which maps are private"},
              {"verdict", NULL, "leave out the moves, rolls and talk"},
              {"luck", NULL, "weigh each player's rolls against what fair dice give"},
              {"format", "FORMAT", "text (as usual), markdown or json"},
              JSON_FLAG},
    .run = run,
};
