#include "cli.h"

static bool run(struct invocation *call, GError **error)
{
    const char *format = flag_set(call, "json") ? "json" : flag_value(call, "format");
    if (format && !same_text(format, "text") && !same_text(format, "json"))
        return fail(error, FAILURE_USAGE, "there is no format '%s'\nhelp: the formats are text and json",
                    format);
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
    if (same_text(format, "json"))
        print_json(data);
    else
        fputs(report_text(&renderer, "report.txt", data), stdout);
    return true;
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
              {"format", "FORMAT", "text or json"},
              JSON_FLAG},
    .run = run,
};
