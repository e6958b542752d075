#include <string.h>

#include "cli.h"

static bool run(struct invocation *call, GError **error)
{
    const char *format = flag_set(call, "json") ? "json" : flag_value(call, "format");
    const bool is_map = same_text(format, "png") || same_text(format, "svg");
    if (format && !is_map && !same_text(format, "text") && !same_text(format, "json"))
        return fail(error, FAILURE_USAGE,
                    "there is no format '%s'\nhelp: the formats are text, json, png and svg", format);
    if (flag_set(call, "around") && !is_map)
        return fail(error, FAILURE_USAGE, "--around is for maps\nhelp: add --format png or --format svg");
    struct referee referee;
    struct campaign campaign;
    struct campaign then;
    int viewer = SPECTATOR;
    if (!open_game(call, &referee, &campaign, error) || !choose_viewer(call, campaign.match, &viewer, error))
        return false;
    int entry = campaign.match->entries;
    if (!flag_number(call, "entry", 0, 999999999, &entry, error) ||
        !referee_recall(&referee, &campaign, entry, &then, error))
        return false;
    const struct renderer renderer = referee_renderer(&referee, &then);
    const struct report report = referee_report(&referee, &then, viewer);
    if (!journal_sound(referee.journal, error))
        return false;
    const json_t *data = report_data(&renderer, &report);
    const char *path = flag_value(call, "output");
    if (is_map) {
        const struct scene scene = {.view = game_view(call->arena, then.match->game, viewer),
                                    .news = json_object_get(data, "news")};
        return write_map(call, then.match->terms.scenario, &scene,
                         same_text(format, "png") ? PICTURE_PNG : PICTURE_SVG, path, error);
    }
    const char *text = same_text(format, "json") ? json_printed(call->arena, data)
                                                 : report_text(&renderer, "report.txt", data);
    return write_output(path, (struct bytes){text, strlen(text)}, false, error);
}

const struct command command_report = {
    .name = "report",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print the board and the news as a seat, a spectator or the umpire sees them",
    .example = "pbem report autumn --seat entente --entry 12",
    .uses_journal = true,
    .flags = {SEAT_FLAG,
              UMPIRE_FLAG,
              {"entry", "N", "as it stood after this entry"},
              {"format", "FORMAT", "text, json, or a map as png or svg"},
              {"output", "FILE", "write it to this file"},
              AROUND_FLAG,
              JSON_FLAG},
    .run = run,
};
