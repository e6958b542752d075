#include "pbem/referee.h"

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

bool referee_open(struct referee *referee, const char *path, bool create, GError **error)
{
    referee->folder = arena_adopt(referee->arena, g_path_get_dirname(path), g_free);
    referee->scenarios = ARENA_NEW(referee->arena, struct scenario_cache);
    referee->scenarios->arena = referee->arena;
    referee->now = clock_now(referee->arena, error);
    referee->journal = referee->now ? journal_open(referee->arena, path, create, error) : NULL;
    return referee->journal != NULL;
}

int64_t time_read(const char *time)
{
    g_autoptr(GDateTime) parsed = time ? g_date_time_new_from_iso8601(time, NULL) : NULL;
    return parsed ? g_date_time_to_unix(parsed) : 0;
}

const char *time_print(struct arena *arena, int64_t seconds)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(seconds);
    return time ? arena_adopt(arena, g_date_time_format_iso8601(time), g_free) : "9999-12-31T23:59:59Z";
}

const char *referee_path(const struct referee *referee, const char *name)
{
    return same_text(referee->folder, ".") ? name
                                           : arena_format(referee->arena, "%s/%s", referee->folder, name);
}

struct referee *referee_scope_start(struct referee_scope *scope, const struct referee *outer)
{
    *scope = (struct referee_scope){.referee = *outer};
    scope->referee.arena = &scope->arena;
    scope->outer_reads = journal_read_into(outer->journal, &scope->arena);
    return &scope->referee;
}

void referee_scope_end(struct referee_scope *scope)
{
    journal_read_into(scope->referee.journal, scope->outer_reads);
    arena_free(&scope->arena);
}
