/* Times and lengths of time as people write them. */
#include "pbem/calendar.h"

#include <stdlib.h>
#include <string.h>

static const struct unit {
    const char *name;
    seconds length;
} units[] = {{"weeks", WEEK}, {"days", DAY}, {"hours", HOUR}, {"minutes", MINUTE}};

static GTimeZone *zone_or_utc(const char *name)
{
    GTimeZone *zone = name ? g_time_zone_new_identifier(name) : NULL;
    return zone ? zone : g_time_zone_new_utc();
}

static const char *formatted(struct arena *arena, instant when, const char *zone_name, const char *format)
{
    g_autoptr(GDateTime) utc = when == NEVER ? NULL : g_date_time_new_from_unix_utc(when);
    g_autoptr(GTimeZone) zone = zone_or_utc(zone_name);
    g_autoptr(GDateTime) local = utc ? g_date_time_to_timezone(utc, zone) : NULL;
    return local ? arena_adopt(arena, g_date_time_format(local, format), g_free) : NULL;
}

const char *instant_iso(struct arena *arena, instant when)
{
    return formatted(arena, when, NULL, "%Y-%m-%dT%H:%M:%SZ");
}

const char *instant_words(struct arena *arena, instant when, const char *zone)
{
    return formatted(arena, when, zone, "%a %-d %b %Y, %H:%M %Z");
}

/* GLib would also take a file's path, and "UTC+2" in its POSIX sense of two hours behind. */
bool zone_check(const char *zone, GError **error)
{
    const bool plain =
        g_regex_match_simple("^([+-]\\d\\d:\\d\\d|[A-Za-z]+(/[\\w+-]+)*)$", zone, G_REGEX_RAW, 0);
    g_autoptr(GTimeZone) known = plain ? g_time_zone_new_identifier(zone) : NULL;
    return known || fail(error, FAILURE_USAGE,
                         "there is no time zone '%s'\nhelp: write a name such as Europe/Brussels, or an "
                         "offset such as +05:30",
                         zone);
}

/* A unit is its first letter, or its name. */
static seconds take_unit(const char **text)
{
    const char *word = *text + strspn(*text, " ");
    const size_t length = strspn(word, G_CSET_a_2_z G_CSET_A_2_Z);
    *text = word + length + strspn(word + length, " ");
    for (const struct unit *unit = units; unit < units + COUNT_OF(units); unit++) {
        if ((length == 1 || length + 1 >= strlen(unit->name)) &&
            g_ascii_strncasecmp(word, unit->name, length) == 0)
            return unit->length;
    }
    return 0;
}

bool duration_read(const char *text, seconds *duration)
{
    enum { MOST_DIGITS = 6 };
    *duration = 0;
    if (same_text(text, "0"))
        return true;
    do {
        const size_t digits = strspn(text, G_CSET_DIGITS);
        if (digits == 0 || digits > MOST_DIGITS)
            return false;
        const seconds count = strtol(text, NULL, 10);
        text += digits;
        const seconds unit = take_unit(&text);
        *duration += count * unit;
        if (!unit || *duration > LONGEST_DURATION)
            return false;
    } while (*text);
    return true;
}

const char *duration_words(struct arena *arena, seconds duration)
{
    struct text text = {.arena = arena};
    int told = 0;
    for (const struct unit *unit = units + 1; unit < units + COUNT_OF(units) && told < 2; unit++) {
        const int count = (int)(duration / unit->length);
        duration %= unit->length;
        if (count)
            text_format(&text, "%s%d %.*s", told ? " " : "", count, (int)strlen(unit->name) - (count == 1),
                        unit->name);
        told += count || told;
    }
    return told ? text_string(&text) : "0 minutes";
}

/* The first instant of the day that comes some days after a date; NEVER if that is no date. */
static instant midnight(const char *date, int days_after, const char *zone_name)
{
    g_autofree char *iso = g_strconcat(date, "T00:00:00Z", NULL);
    g_autoptr(GDateTime) given = g_date_time_new_from_iso8601(iso, NULL);
    g_autoptr(GDateTime) day = given ? g_date_time_add_days(given, days_after) : NULL;
    if (!day)
        return NEVER;
    g_autoptr(GTimeZone) zone = zone_or_utc(zone_name);
    g_autoptr(GDateTime) start = g_date_time_new(zone, g_date_time_get_year(day), g_date_time_get_month(day),
                                                 g_date_time_get_day_of_month(day), 0, 0, 0);
    return start ? g_date_time_to_unix(start) : NEVER;
}

bool days_read(const char *text, const char *zone, struct stop *days)
{
    const char *dots = strstr(text, "..");
    g_autofree char *first = g_strndup(text, dots ? (size_t)(dots - text) : strlen(text));
    *days = (struct stop){midnight(first, 0, zone), midnight(dots ? dots + 2 : first, 1, zone)};
    return days->since < days->until && days->until != NEVER;
}
