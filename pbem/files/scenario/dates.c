/* A spreadsheet takes 4/2, 5-8 and 5-4-6 for dates, and saves them in a form of its own. */
#include "loading.h"

#include <string.h>

#define MONTH                                                                                        \
    "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mrz|m\u00e4r|mai|okt|dez|janv|f\u00e9vr|mars|" \
    "avr|juin|juil|ao\u00fbt|sept|d\u00e9c|ene|abr|ago|dic|mrt|mei)\\.?"
#define BY "[-/.]"
#define UP_TO_TWELVE "(1[0-2]|[1-9])"

GRegex *date_pattern_new(void)
{
    /* 4/2/1 may be three steps, so numbers alone need a year that no last step could be. */
    return g_regex_new("^(\\d\\d?" BY "\\d\\d?" BY "((19|20)\\d\\d|0\\d)"
                       "|(19|20)\\d\\d" BY "\\d\\d?" BY "\\d\\d?"
                       "|(0\\d" BY "\\d\\d?|\\d\\d?" BY "0\\d)" BY "\\d\\d"
                       "|" UP_TO_TWELVE "/" UP_TO_TWELVE "/(1[3-9]|[2-9]\\d)"
                       "|\\d\\d?" BY " ?" MONTH "([- ]\\d{2,4})?"
                       "|" MONTH "-\\d{1,4}"
                       ")([ T]\\d\\d?:[\\d:]+( [AP]M)?)?$",
                       G_REGEX_CASELESS | G_REGEX_OPTIMIZE, 0, NULL);
}

bool looks_like_a_date(const GRegex *pattern, const char *text)
{
    /* The pattern is slow beside the rest of the reading, and most values are as short as 5-4-6. */
    const bool long_enough = strlen(text) >= strlen("5/3/01") || text[strspn(text, "0123456789-/.")];
    return strpbrk(text, "-/.") && long_enough && g_regex_match(pattern, text, 0, NULL);
}

void explain_dates(const struct node *node, struct diagnostics *diagnostics, int first)
{
    if (node->headings)
        explain_dates(node->headings, diagnostics, first);
    EACH (child, node->children)
        explain_dates(child, diagnostics, first);
    for (int i = first; node->is_date && i < diagnostics->list.count; i++) {
        struct diagnostic *error = &diagnostics->list.items[i];
        struct diagnostics alone = *diagnostics;
        alone.list.items = error;
        if (error->span.column == node->span.column && diagnostics_touch(&alone, 1, node->span.line)) {
            error->note = arena_format(diagnostics->arena, "a spreadsheet has made a date of this cell: %s",
                                       node->text);
            error->help = "give its column the format Text, and type it again";
        }
    }
}
