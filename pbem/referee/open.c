#include "pbem/referee.h"

#include <stdlib.h>
#include <string.h>

const char *clock_now(struct arena *arena, GError **error)
{
    const char *given = getenv("PBEM_NOW");
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) time = NULL;
    if (!given || !*given)
        time = g_date_time_new_now_utc();
    else
        time = g_date_time_new_from_iso8601(
            strpbrk(given, "Tt ") ? given : arena_format(arena, "%sT00:00:00", given), utc);
    g_autoptr(GDateTime) whole = time ? g_date_time_new_from_unix_utc(g_date_time_to_unix(time)) : NULL;
    if (whole)
        return arena_adopt(arena, g_date_time_format_iso8601(whole), g_free);
    fail(error, FAILURE_USAGE,
         "PBEM_NOW is '%s', which is not a time\nhelp: write it as 2026-08-04T12:00:00Z", given);
    return NULL;
}

bool referee_open(struct referee *referee, const char *path, bool create, GError **error)
{
    referee->folder = arena_adopt(referee->arena, g_path_get_dirname(path), g_free);
    referee->now = clock_now(referee->arena, error);
    referee->journal = referee->now ? journal_open(referee->arena, path, create, error) : NULL;
    return referee->journal != NULL;
}
