#include "cli.h"

#include <signal.h>

int main(int argc, char **argv)
{
    /* A file that may grow no further should be an error that is reported, not a signal. */
    signal(SIGXFSZ, SIG_IGN);
    return run_command_line((struct words){.items = (const char **)argv + 1, .count = argc - 1});
}
