#include "cli.h"

#include <malloc.h>
#include <signal.h>
#include <sys/resource.h>

#include "pbem/files/io/limits.h"

/* A command builds and frees one large tree of small values for each report. By default glibc would hand
 * that memory back each time and fault it in again, and sort the small pieces in long, slow sweeps. */
static void tune_allocator(void)
{
#ifdef M_TOP_PAD
    mallopt(M_MXFAST, 0);
    mallopt(M_TOP_PAD, MIB);
    mallopt(M_TRIM_THRESHOLD, 32 * MIB);
    mallopt(M_MMAP_THRESHOLD, 16 * MIB);
    /* Each thread's own heap would reserve 64 MiB, which counts against a limit on the address space. */
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

int main(int argc, char **argv)
{
    /* A file that may grow no further should be an error that is reported, not a signal. */
    signal(SIGXFSZ, SIG_IGN);
    tune_allocator();
    return run_command_line((struct words){.items = (const char **)argv + 1, .count = argc - 1});
}
