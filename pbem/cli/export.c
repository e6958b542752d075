#include "cli.h"

#include "pbem/host/referee/reports.h"

static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    struct hosted_game hosted;
    int viewer = SPECTATOR;
    bool with_own_orders = true;
    return open_game(call, &referee, &hosted, error) && choose_viewer(call, hosted.match, &viewer, error) &&
           choose_sight(call, &referee, &hosted, viewer, &with_own_orders, error) &&
           referee_export(&referee, &hosted, with_own_orders ? viewer : SPECTATOR, stdout, error);
}

const struct command command_export = {
    .name = "export",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print a signed transcript; once the game is over, with every secret open",
    .example = "pbem export autumn --seat entente > autumn.transcript",
    .uses_journal = true,
    .flags = {SEAT_FLAG, PEEK_FLAG},
    .run = run,
};
