/* A progress bar on a terminal, and a clean stop on Ctrl-C. */
#include "cli.h"

#include <signal.h>
#include <unistd.h>

enum { BAR_WIDTH = 40, REDRAW_MICROSECONDS = 200 * 1000 };

static volatile sig_atomic_t interrupted;
static gint64 next_draw;
static bool drawn;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

void progress_start(void)
{
    const struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    next_draw = isatty(STDERR_FILENO) ? g_get_monotonic_time() + REDRAW_MICROSECONDS : G_MAXINT64;
}

bool progress_show(long done, long total)
{
    if (next_draw != G_MAXINT64 && g_get_monotonic_time() >= next_draw) {
        char bar[BAR_WIDTH + 1] = {0};
        for (long i = 0; i < BAR_WIDTH; i++)
            bar[i] = i * total < done * BAR_WIDTH ? '#' : '.';
        fprintf(stderr, "\r[%s] %ld of %ld", bar, done, total);
        next_draw = g_get_monotonic_time() + REDRAW_MICROSECONDS;
        drawn = true;
    }
    return !interrupted;
}

void progress_end(void)
{
    signal(SIGINT, SIG_DFL);
    if (drawn)
        fputs("\r\033[K", stderr);
    if (interrupted)
        fputs("Stopped early. These figures are for what was finished.\n", stderr);
}
