/* Lengths of time as people write them. */
#include "pbem/files/calendar/calendar.h"

#include <string.h>

#include "pbem/files/io/pattern.h"

#define LETTERS G_CSET_a_2_z G_CSET_A_2_Z

static const struct unit {
    const char *name;
    const char *spellings;
    seconds length;
} units[] = {
    {"week", "w|wks?|weeks?", WEEK},
    {"day", "d|dys?|days?", DAY},
    {"hour", "h|hrs?|hours?", HOUR},
    {"minute", "m|mins?|minutes?", MINUTE},
};

static const char UNREADABLE[] = "it is not a length of time";

static const char *next_word(struct arena *arena, const char **text)
{
    const char *word = *text + strspn(*text, " ");
    const size_t length = strspn(word, LETTERS);
    *text = word + length + strspn(word + length, " ");
    return arena_copy_bytes(arena, word, length);
}

static bool is_spelt(struct arena *arena, const char *word, const char *spellings)
{
    return line_fits(arena_format(arena, "^(%s)$", spellings), word);
}

/* In thousandths; negative if there is none. A comma before three digits would mark thousands. */
static int64_t take_count(struct arena *arena, const char **text)
{
    enum { MOST_DIGITS = 6, ONE = 1000 };
    static const char *const names[] = {"an?|one", "two",   "three", "four", "five",
                                        "six",     "seven", "eight", "nine", "ten"};
    if (g_ascii_isalpha(**text)) {
        const char *word = next_word(arena, text);
        for (int i = 0; i < COUNT_OF(names); i++) {
            if (is_spelt(arena, word, names[i]))
                return (int64_t)(i + 1) * ONE;
        }
        return -1;
    }
    const size_t digits = strspn(*text, G_CSET_DIGITS);
    const char *point = *text + digits;
    const size_t decimals = *point == '.' || *point == ',' ? strspn(point + 1, G_CSET_DIGITS) : 0;
    if (digits + decimals == 0 || digits > MOST_DIGITS || decimals > 2)
        return -1;
    int64_t count = digits ? g_ascii_strtoll(*text, NULL, 10) * ONE : 0;
    for (size_t i = 1, place = ONE / 10; i <= decimals; i++, place /= 10)
        count += (int64_t)place * g_ascii_digit_value(point[i]);
    *text = decimals ? point + 1 + decimals : point;
    return count;
}

/* Adds one count and its unit. Returns NULL, or what is wrong. */
static const char *take_term(struct arena *arena, const char **text, seconds *duration)
{
    const int64_t count = take_count(arena, text);
    const char *word = next_word(arena, text);
    if (count < 0)
        return UNREADABLE;
    for (const struct unit *unit = units; unit < units + COUNT_OF(units); unit++) {
        if (is_spelt(arena, word, unit->spellings)) {
            *duration += (count * (unit->length / MINUTE) + 500) / 1000 * MINUTE;
            return *duration > LONGEST_DURATION ? "it is longer than a year" : NULL;
        }
    }
    if (is_spelt(arena, word, "mos?|mths?|months?|y|yrs?|years?"))
        return "months and years differ in length, so give it in days or weeks";
    return *word || **text ? UNREADABLE : "its number has no unit";
}

static const char *read_terms(const char *text, seconds *duration)
{
    SCOPED_ARENA(scratch);
    *duration = 0;
    text += strspn(text, " ");
    text += *text == '+';
    if (same_text(text, "0"))
        return NULL;
    const char *mistake = take_term(&scratch, &text, duration);
    while (!mistake && *text) {
        text += strspn(text, ", ");
        text += g_ascii_strncasecmp(text, "and ", strlen("and ")) == 0 ? strlen("and ") : 0;
        mistake = take_term(&scratch, &text, duration);
    }
    return mistake;
}

bool duration_read(const char *text, seconds *duration)
{
    return !read_terms(text, duration);
}

const char *duration_mistake(const char *typed)
{
    seconds duration = 0;
    if (g_regex_match_simple("^[ +]*[0-9.,]+ *M(?![A-Za-z])", typed, G_REGEX_RAW, 0))
        return "M is ambiguous: it may mean minutes or months";
    return read_terms(typed, &duration);
}

static const char *in_words(struct arena *arena, seconds duration, int most_units)
{
    struct text text = {.arena = arena};
    int told = 0;
    for (const struct unit *unit = units + 1; unit < units + COUNT_OF(units) && told < most_units; unit++) {
        const int count = (int)(duration / unit->length);
        duration %= unit->length;
        if (count)
            text_format(&text, "%s%d %s%s", told ? " " : "", count, unit->name, plural(count));
        told += count || told;
    }
    return told ? text_string(&text) : "0 minutes";
}

const char *duration_words(struct arena *arena, seconds duration)
{
    return in_words(arena, duration, 2);
}

const char *duration_in_full(struct arena *arena, seconds duration)
{
    return in_words(arena, duration, COUNT_OF(units));
}
