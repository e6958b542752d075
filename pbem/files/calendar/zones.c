/* Time zones as people write them. */
#include "pbem/files/calendar/calendar.h"

#include <stdlib.h>
#include <string.h>

#include "pbem/files/io/pattern.h"
#include "pbem/files/io/unicode.h"

/* Each names one season of a zone, or several zones. The database has a few, with no summer time. */
static const struct abbreviation {
    const char *spellings;
    const char *zones;
} abbreviations[] = {
    {"E[SD]?T|Eastern", "America/New_York"},
    {"C[SD]?T|Central", "America/Chicago, or for China Asia/Shanghai"},
    {"M[SD]?T|Mountain", "America/Denver, or America/Phoenix"},
    {"P[SD]?T|Pacific", "America/Los_Angeles"},
    {"AK[SD]T", "America/Anchorage"},
    {"A[SD]T", "America/Halifax"},
    {"BST", "Europe/London"},
    {"WEST", "Europe/Lisbon"},
    {"CEST|MES?Z", "Europe/Berlin, or that of your own capital"},
    {"EEST", "Europe/Athens, or that of your own capital"},
    {"MSK", "Europe/Moscow"},
    {"IST", "Asia/Kolkata, Europe/Dublin or Asia/Jerusalem"},
    {"JST", "Asia/Tokyo"},
    {"AE[SD]?T", "Australia/Sydney, or Australia/Brisbane"},
    {"AC[SD]T", "Australia/Adelaide, or Australia/Darwin"},
    {"AWST", "Australia/Perth"},
    {"NZ[SD]?T", "Pacific/Auckland"},
};

static const char *group(struct arena *arena, const GMatchInfo *found, int number)
{
    const char *text = arena_adopt(arena, g_match_info_fetch(found, number), g_free);
    return text ? text : "";
}

/* UTC+2 is two hours ahead, as people mean it. POSIX, and so GLib, would take it for two behind. */
static const char *offset_in(struct arena *arena, const char *text)
{
    enum { FURTHEST = 14 * 60 };
    g_autoptr(GRegex) pattern = g_regex_new("^(?:UTC?|GMT)? ?(\\+|-|−) ?(\\d\\d?)(?::?([0-5]\\d)|[.,](5))?$",
                                            G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    if (!g_regex_match(pattern, text, 0, &found))
        return NULL;
    int hours = 0;
    int minutes = *group(arena, found, 4) ? 30 : 0;
    read_integer(group(arena, found, 2), &hours);
    if (*group(arena, found, 3))
        read_integer(group(arena, found, 3), &minutes);
    const char sign = *group(arena, found, 1) == '+' ? '+' : '-';
    return hours * 60 + minutes <= FURTHEST ? arena_format(arena, "%c%02d:%02d", sign, hours, minutes) : NULL;
}

/* Zones and their folders start with a capital; the database's other files do not. */
static struct words known_zones(struct arena *arena)
{
    const char *root = getenv("TZDIR") ? getenv("TZDIR") : "/usr/share/zoneinfo";
    struct words folders = {0};
    struct words zones = {0};
    words_add(arena, &folders, "");
    for (int i = 0; i < folders.count; i++) {
        g_autoptr(GDir) folder = g_dir_open(arena_format(arena, "%s/%s", root, folders.items[i]), 0, NULL);
        for (const char *file; folder && (file = g_dir_read_name(folder));) {
            const char *name = arena_format(arena, "%s%s", folders.items[i], file);
            if (!g_ascii_isupper(*file))
                continue;
            if (g_file_test(arena_format(arena, "%s/%s", root, name), G_FILE_TEST_IS_DIR))
                words_add(arena, &folders, arena_format(arena, "%s/", name));
            else
                words_add(arena, &zones, name);
        }
    }
    return zones;
}

/* The zone of this name or, failing that, all those of this city. */
static struct words zones_named(struct arena *arena, const struct words *zones, const char *name)
{
    struct words found = {0};
    EACH (zone, *zones) {
        const char *city = strrchr(*zone, '/');
        if (g_ascii_strcasecmp(*zone, name) == 0)
            return (struct words){.items = zone, .count = 1};
        if (city && g_ascii_strcasecmp(city + 1, name) == 0)
            words_add(arena, &found, *zone);
    }
    return found;
}

static bool is_unambiguous(struct arena *arena, const char *text, GError **error)
{
    for (int i = 0; i < COUNT_OF(abbreviations); i++) {
        if (line_fits(arena_format(arena, "^(%s)$", abbreviations[i].spellings), text))
            return fail(error, FAILURE_USAGE,
                        "the time zone '%s' is ambiguous: it does not say where, or whether there is summer "
                        "time\nhelp: write %s",
                        text, abbreviations[i].zones);
    }
    return true;
}

const char *zone_read(struct arena *arena, const char *typed, GError **error)
{
    const char *text = clean_line(arena, typed);
    const char *offset = offset_in(arena, text);
    if (offset || !is_unambiguous(arena, text, error))
        return offset;
    const char *name = g_strdelimit(arena_copy(arena, without_accents(arena, text)), " ", '_');
    const struct words zones = known_zones(arena);
    struct words found = zones_named(arena, &zones, name);
    if (found.count == 1)
        return found.items[0];
    const char *nearest = nearest_word(name, &zones);
    if (!found.count && nearest)
        words_add(arena, &found, nearest);
    fail(error, FAILURE_USAGE, "there is no time zone '%s'\nhelp: %s", text,
         found.count ? arena_format(arena, "did you mean %s?", words_join(arena, &found, "or"))
                     : "write a name such as Europe/Brussels, or an offset such as UTC+1 or +05:30");
    return NULL;
}
