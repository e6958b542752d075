/* The present, and times as the journal keeps them. */
#include "pbem/files/calendar/calendar.h"

#include <stdlib.h>
#include <string.h>

bool clock_is_fixed(void)
{
    const char *given = getenv("PBEM_NOW");
    return given && *given;
}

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

instant time_read(const char *time)
{
    g_autoptr(GDateTime) parsed = time ? g_date_time_new_from_iso8601(time, NULL) : NULL;
    return parsed ? g_date_time_to_unix(parsed) : 0;
}

const char *time_print(struct arena *arena, instant when)
{
    const char *time = instant_iso(arena, when);
    return time ? time : "9999-12-31T23:59:59Z";
}
