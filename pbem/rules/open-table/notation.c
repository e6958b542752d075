#include "notation.h"

#include <stdio.h>
#include <string.h>

enum { SPAN = 2 * LARGEST + 1, PERCENTILE = 100 };

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

bool ot_take(const char **text, const char *words)
{
    for (; *words; words += *words == '|') {
        const size_t length = strcspn(words, "|");
        if (strncmp(*text, words, length) == 0) {
            *text += length;
            return true;
        }
        words += length;
    }
    return false;
}

bool ot_take_number(const char **text, int *number)
{
    const char *at = *text + (**text == '+' || **text == '-');
    int size = 0;
    if (!is_digit(*at))
        return false;
    for (; is_digit(*at) && size <= LARGEST; at++)
        size = size * 10 + *at - '0';
    if (size > LARGEST)
        return false;
    *number = **text == '-' ? -size : size;
    *text = at;
    return true;
}

bool ot_take_unsigned(const char **text, int *number)
{
    return is_digit(**text) && ot_take_number(text, number);
}

bool ot_read_fraction(const char *text, int parts, int *number)
{
    int above = 0;
    int below = 1;
    if (!ot_take_unsigned(&text, &above) || (ot_take(&text, "/") && !ot_take_unsigned(&text, &below)))
        return false;
    if (below == 1 && ot_take(&text, ".")) {
        for (; is_digit(*text) && below < PERCENTILE; below *= 10)
            above = above * 10 + *text++ - '0';
    }
    *number = below ? above * parts / below : 0;
    return !*text && below && above * parts % below == 0;
}

static const char *plainly(struct arena *arena, const char *text, bool spaces)
{
    char *copy = arena_copy(arena, text);
    char *out = copy;
    for (; *text; text++) {
        if (spaces || *text != ' ')
            *out++ = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
    }
    *out = '\0';
    return copy;
}

const char *ot_lower_case(struct arena *arena, const char *text)
{
    return plainly(arena, text, true);
}

const char *ot_squeezed(struct arena *arena, const char *text)
{
    return plainly(arena, text, false);
}

/* ---- Ranges ---- */

int32_t ot_range_id(struct range range)
{
    return (range.low + LARGEST) * SPAN + range.high + LARGEST;
}

struct range ot_range(int32_t id)
{
    return (struct range){id / SPAN - LARGEST, id % SPAN - LARGEST};
}

bool ot_in_range(int32_t id, int number)
{
    const struct range range = ot_range(id);
    number = clamped(number, -LARGEST, LARGEST);
    return number >= range.low && number <= range.high;
}

static bool take_comparison(const char **text, struct range *range)
{
    const bool least = ot_take(text, ">=|\u2265|atleast");
    const bool most = !least && ot_take(text, "<=|\u2264|atmost");
    const bool above = !least && !most && ot_take(text, ">|morethan|over|above");
    const bool below = !least && !most && !above && ot_take(text, "<|lessthan|under|below");
    int number = 0;
    if (!ot_take_number(text, &number))
        return false;
    *range =
        (struct range){most || below ? -LARGEST : number + above, least || above ? LARGEST : number - below};
    return true;
}

bool ot_read_range(const void *setup, const char *text, int32_t *id)
{
    (void)setup;
    struct range range;
    if (!take_comparison(&text, &range))
        return false;
    if (range.low == range.high) {
        if (ot_take(&text, "+|ormore|orhigher|orabove|orover"))
            range.high = LARGEST;
        else if (ot_take(&text, "orless|orlower|orbelow|orunder"))
            range.low = -LARGEST;
        else if (ot_take(&text, "-|to|\u2013") && !ot_take_number(&text, &range.high))
            return false;
    }
    *id = ot_range_id(range);
    return !*text && range.low <= range.high;
}

void ot_write_range(const void *setup, int32_t id, char text[COORDINATE_SIZE])
{
    (void)setup;
    const struct range range = ot_range(id);
    if (range.low == range.high)
        snprintf(text, COORDINATE_SIZE, "%d", range.low);
    else if (range.high == LARGEST)
        snprintf(text, COORDINATE_SIZE, "%d or more", range.low);
    else if (range.low == -LARGEST)
        snprintf(text, COORDINATE_SIZE, "%d or less", range.high);
    else
        snprintf(text, COORDINATE_SIZE, "%d to %d", range.low, range.high);
}

/* ---- Strengths ---- */

int32_t ot_strengths_id(struct strengths strengths)
{
    return (strengths.defence + 1) * SPAN + strengths.attack + LARGEST;
}

struct strengths ot_strengths(int32_t id)
{
    return (struct strengths){id % SPAN - LARGEST, id / SPAN - 1};
}

bool ot_read_strengths(const void *setup, const char *text, int32_t *id)
{
    (void)setup;
    struct strengths strengths = {.defence = NONE};
    if (!ot_take_number(&text, &strengths.attack) ||
        (ot_take(&text, ":|-|/|to|against|vs.|vs") && !ot_take_unsigned(&text, &strengths.defence)))
        return false;
    *id = ot_strengths_id(strengths);
    return !*text;
}

void ot_write_strengths(const void *setup, int32_t id, char text[COORDINATE_SIZE])
{
    (void)setup;
    const struct strengths strengths = ot_strengths(id);
    if (strengths.defence == NONE)
        snprintf(text, COORDINATE_SIZE, "%d", strengths.attack);
    else
        snprintf(text, COORDINATE_SIZE, "%d:%d", strengths.attack, strengths.defence);
}

const char *ot_twelfths_in_words(struct arena *arena, int twelfths)
{
    int divisor = TWELFTHS;
    while (twelfths % divisor || TWELFTHS % divisor)
        divisor--;
    if (divisor == TWELFTHS)
        return arena_format(arena, "%d", twelfths / TWELFTHS);
    const char *part = arena_format(arena, "%d/%d", twelfths % TWELFTHS / divisor, TWELFTHS / divisor);
    return twelfths < TWELFTHS ? part : arena_format(arena, "%d %s", twelfths / TWELFTHS, part);
}
