/* Lines about a pause. They bind the other players' time, so only a few plain forms count. Only a request,
 * which the others can still refuse, may be a question. */
#include "lines.h"

#include <string.h>

#define PLEASE "^(?:(?:yes|ok|okay|sure|of course),? +)?(?:please,? +)?[\"']?"
#define THANKS "[\"']?(?:,? +(?:please|thanks|thank you))?[.!]*$"
#define SUGGESTING "(?:let'?s|i(?:'?d| would) like to) +"
#define MAY_WE "^(?:please,? +)?(?:can|could|shall|may) +we +(?:please +)?"
#define GOOD_WISHES                                                                                  \
    "(?:[,.!]+ +(?:and +)?(?:(?:have +an? +(?:good|nice|great|safe|lovely)|enjoy +(?:your|the)) +"   \
    "(?:trip|holidays?|vacation|break|journey|time(?: +off)?|rest)|enjoy|have +fun|get +well +soon|" \
    "no +problem|see +you +(?:then|soon))){0,2}"
#define THE_GAME "(?: +(?:the|this|our) +(?:game|clocks?))?"
#define THE_PAUSE " +(?:the +)?pause"

/* What makes "pause until ..." a try at a request, and not talk of the game. */
#define FIGURES "\\d[\\d\\W]*[a-z]*"
#define MONTHS "(an?|one|two|three|four|five|six) +(months?|years?)"
#define NEAR_DAYS "tomorrow|next (week|month)|(next )?(mon|tues|wednes|thurs|fri|satur|sun)day"
#define TIMELY "^(" FIGURES "|" MONTHS "|" NEAR_DAYS ")$"

static bool read_terms(const char *joint, const char *terms, struct pause_wish *wish)
{
    if (!*terms) {
        wish->mistake = "it does not say for how long";
        return !*joint;
    }
    if (line_fits("^(until|till?|through|to)$", joint)) {
        g_strlcpy(wish->day, terms, sizeof wish->day);
        return strlen(terms) < sizeof wish->day && (is_like_a_day(terms) || line_fits(TIMELY, terms));
    }
    if (line_fits("^(a|one) fortnight$", terms))
        terms = "2w";
    wish->mistake = duration_mistake(terms);
    if (wish->mistake)
        return line_fits(TIMELY, terms);
    duration_read(terms, &wish->length);
    wish->mistake = wish->length ? NULL : "it is no time at all";
    return true;
}

#define TERMS "pause" THE_GAME ":?(?: +(?<joint>for|until|till?|through|to))?(?: +(?<terms>[^?]*?)){0,1}?"

static bool read_asking(const char *line, struct pause_wish *wish)
{
    static const char COMMAND[] = PLEASE TERMS THANKS;
    static const char SUGGESTION[] = PLEASE SUGGESTING TERMS THANKS;
    static const char QUESTION[] = MAY_WE TERMS "(?:,? +please)?[?.]*(?: +(?:thanks|thank you)[.!]*)?$";
    SCOPED_ARENA(scratch);
    const char *pattern = line_fits(COMMAND, line)    ? COMMAND
                          : line_fits(QUESTION, line) ? QUESTION
                                                      : SUGGESTION;
    const char *terms = line_part(&scratch, pattern, line, "terms");
    /* With no time in it, a sentence may be about anything. */
    return (pattern == COMMAND || *terms) &&
           read_terms(line_part(&scratch, pattern, line, "joint"), terms, wish);
}

#define ACCEPTING "(?:(?:i +)?(?:accept|agree(?: +to)?)" THE_PAUSE "|pause +(?:accepted|agreed|ok))"
#define DECLINING                                                                      \
    "(?:(?:no|sorry),? +){0,2}(?:(?:i +)?(?:decline|refuse|reject|withdraw)" THE_PAUSE \
    "|pause +(?:declined|refused))"
#define BACK "(?:i(?:'?m| am) +back(?: +now| +early)?(?:[,.!]| -) +(?:so +)?(?:please +)?)?"
#define RESUMING BACK "(?:" SUGGESTING ")?(?:(?:resume|unpause)" THE_GAME "|resume +play|end" THE_PAUSE ")"

bool pause_wish_read(const char *line, struct pause_wish *wish)
{
    *wish = (struct pause_wish){.kind = PAUSE_ASK};
    if (line_fits(PLEASE ACCEPTING GOOD_WISHES THANKS, line))
        wish->kind = PAUSE_ACCEPT;
    else if (line_fits(PLEASE DECLINING "(?:,? +sorry)?" THANKS, line))
        wish->kind = PAUSE_DECLINE;
    else if (line_fits(PLEASE RESUMING THANKS, line))
        wish->kind = PAUSE_RESUME;
    return wish->kind != PAUSE_ASK || read_asking(line, wish);
}

bool pause_wishes_agree(const struct pause_wish *one, const struct pause_wish *other)
{
    return one->kind == other->kind && one->length == other->length && same_text(one->day, other->day);
}
