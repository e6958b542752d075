#include "cli.h"

#include "pbem/history/gamelog/log.h"

static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    struct hosted_game hosted;
    if (!open_game(call, &referee, &hosted, error))
        return false;
    const struct entries entries = journal_entries(referee.journal, hosted.id, 1, hosted.match->entries);
    if (!journal_sound(referee.journal, error))
        return false;
    log_write(stdout, hosted.match, &entries);
    return true;
}

const struct command command_log = {
    .name = "log",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print a game's orders and dice as a log",
    .example = "pbem log autumn > autumn.log",
    .uses_journal = true,
    .run = run,
};
