/* `pause` and `resume`. */
#include "arrange.h"

#include "pbem/host/deadlines/deadlines.h"

static bool pause_or_resume(const struct invocation *call, bool paused, GError **error)
{
    struct referee referee;
    return open_referee(call, false, &referee, error) &&
           referee_pause(&referee, operand(call, 0), paused, error) && show_result(call, &referee, error);
}

static bool run_pause(struct invocation *call, GError **error)
{
    return pause_or_resume(call, true, error);
}

static bool run_resume(struct invocation *call, GError **error)
{
    return pause_or_resume(call, false, error);
}

const struct command command_pause = {
    .name = "pause",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Stop a game's clocks; orders are still taken",
    .example = "pbem pause autumn",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run_pause,
};

const struct command command_resume = {
    .name = "resume",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Start a game's clocks again, each with the time that it had left",
    .example = "pbem resume autumn",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run_resume,
};
