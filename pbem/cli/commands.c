#include "cli.h"

extern const struct command command_replay;
extern const struct command command_scenarios;
extern const struct command command_simulate;

const struct command *const commands[] = {
    &command_scenarios,
    &command_replay,
    &command_simulate,
    NULL,
};
