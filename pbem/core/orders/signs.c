/* Punctuation makes no token, so that "move II, III to Huy." reads as it is meant. Some signs are more than
 * punctuation, and an order that has one must not be obeyed as if it had not. */
#include "grammar.h"

#include <string.h>

struct search {
    const struct reading *reading;
    const char *text;
    const char *end; /* of the order's own words: any sign may stand in its {text} */
    const char *sign;
    size_t length;
    const char *help;
};

static void note_sign(struct search *search, const char *sign, size_t length, const char *help)
{
    if (search->sign && search->sign < sign)
        return;
    search->sign = sign;
    search->length = length;
    search->help = help;
}

static bool is_in_a_name(const struct reading *reading, const char *sign)
{
    for (const struct term *term = reading->order.terms; term < reading->order.terms + reading->order.count;
         term++) {
        if (term->noun != NONE &&
            strstr(scenario_name(reading->scenario, reading->arena, term->noun, term->value), sign))
            return true;
    }
    return false;
}

static void find_doubts(struct search *search)
{
    static const char STRUCK_OUT[] = "put # before a line that is not to be played";
    static const struct {
        const char *sign;
        const char *help;
    } doubts[] = {
        {"?", "a question is not an order: take the sign out, or put 'say' before the line"},
        {"~", STRUCK_OUT},
        {"//", STRUCK_OUT},
        {"/*", STRUCK_OUT},
    };
    for (int i = 0; i < COUNT_OF(doubts); i++) {
        const char *at = strstr(search->text, doubts[i].sign);
        if (at && at < search->end && !is_in_a_name(search->reading, doubts[i].sign))
            note_sign(search, at, strlen(doubts[i].sign), doubts[i].help);
    }
}

/* A star may be a bullet before the order, and an exclamation mark may end it. */
static void find_operator(struct search *search, const char *start, const char *end)
{
    static const char *const signs[] = {"=", "<", ">", "/",      "\\",     "%",      "^",     "|",
                                        "*", "!", "+", "\u2260", "\u00B1", "\u00D7", "\u00F7"};
    for (const char *at = start; at < end; at++) {
        const bool harmless = (start == search->text && strchr("*|", *at)) || (!*end && strchr("*!", *at));
        for (int i = 0; i < COUNT_OF(signs) && !harmless; i++) {
            if (after_prefix(at, signs[i])) {
                note_sign(search, at, strcspn(at, " \t"),
                          "take it out, or write the order as the form shows");
                return;
            }
        }
    }
}

static bool may_be_negative(const struct reading *reading, const struct element *element)
{
    return element->kind == ELEMENT_NUMBER ||
           (element->kind == ELEMENT_NOUN && reading->scenario->rules->nouns[element->noun].expected);
}

static void find_loose_minus(struct search *search, const char *number)
{
    const char *at = number;
    while (at > search->text && ascii_is_space(at[-1]))
        at--;
    if (ascii_is_digit(*number) && at > search->text && at[-1] == '-')
        note_sign(search, at - 1, 1, "join a minus to its number, as in -2, or take the dash out");
}

/* "all - Cav3" and "Cav1 - Cav3" are not lists of those two. */
static void find_dash_among_units(struct search *search, const struct filling *filling)
{
    const struct token *tokens = search->reading->tokens->items;
    for (int i = filling->first + 1; i < filling->end; i++) {
        const char *dash = memchr(tokens[i - 1].end, '-', (size_t)(tokens[i].start - tokens[i - 1].end));
        if (dash && !is_in_a_name(search->reading, " - "))
            note_sign(search, dash, 1, "name each unit that is meant, with commas between them");
    }
}

/* Whether the gap before this token lies within a slot, whose reader is given it. */
static bool is_inside_slot(const struct filling *fillings, int count, int token)
{
    for (int i = 0; i < count; i++) {
        const bool starts_text = fillings[i].element->kind == ELEMENT_TEXT && token >= fillings[i].first;
        if (starts_text || (token > fillings[i].first && token < fillings[i].end))
            return true;
    }
    return false;
}

bool signs_are_all_read(const struct reading *reading, const char *text, const struct filling *fillings,
                        int count, struct diagnostics *diagnostics)
{
    const struct tokens *tokens = reading->tokens;
    struct search search = {.reading = reading, .text = text, .end = text + strlen(text)};
    for (const struct filling *filling = fillings; filling < fillings + count; filling++) {
        if (filling->element->kind == ELEMENT_TEXT)
            search.end = tokens->items[filling->first - 1].end;
        else if (may_be_negative(reading, filling->element))
            find_loose_minus(&search, tokens->items[filling->first].start);
        else if (filling->element->list && reading->scenario->rules->nouns[filling->element->noun].subject)
            find_dash_among_units(&search, filling);
    }
    for (int i = 0; i <= tokens->count; i++) {
        if (!is_inside_slot(fillings, count, i))
            find_operator(&search, i ? tokens->items[i - 1].end : text,
                          i < tokens->count ? tokens->items[i].start : search.end);
    }
    find_doubts(&search);
    if (!search.sign || same_text(text, order_print(reading->arena, reading->scenario, &reading->order)))
        return true;
    const struct span span = {
        reading->order.span.line,
        greater(reading->order.span.column, 1) + count_characters(text, (size_t)(search.sign - text)),
        count_characters(search.sign, search.length),
    };
    diagnose(diagnostics, span, "this order has no place for '%.*s'", (int)search.length, search.sign)->help =
        search.help;
    return false;
}
