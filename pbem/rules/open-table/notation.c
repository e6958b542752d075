#include "notation.h"

#include <stdio.h>
#include <string.h>

enum { SPAN = 2 * LARGEST + 1, PERCENTILE = 100, IDS_A_MANNER = 1 << 28, D66 = 66, SIX = 6, TEN = 10 };

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Moves `text` past the first of these words, parted by bars, that it starts with. */
static bool take(const char **text, const char *words)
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

static bool take_unsigned(const char **text, int *number)
{
    return is_digit(**text) && ot_take_number(text, number);
}

bool ot_read_fraction(const char *text, int parts, int *number)
{
    int above = 0;
    int below = 1;
    if (!take_unsigned(&text, &above) || (take(&text, "/") && !take_unsigned(&text, &below)))
        return false;
    if (below == 1 && take(&text, ".")) {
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

/* ---- Dice ---- */

int32_t ot_handful_id(struct handful dice)
{
    return (int)dice.manner * IDS_A_MANNER +
           ((dice.modifier + MOST_MODIFIER) * (MOST_SIDES + 1) + dice.sides) * (MOST_DICE + 1) + dice.count;
}

struct handful ot_handful(int32_t id)
{
    const int plain = id % IDS_A_MANNER;
    const int rest = plain / (MOST_DICE + 1);
    return (struct handful){plain % (MOST_DICE + 1), rest % (MOST_SIDES + 1),
                            rest / (MOST_SIDES + 1) - MOST_MODIFIER, (enum manner)(id / IDS_A_MANNER)};
}

bool ot_read_handful(const void *setup, const char *text, int32_t *id)
{
    (void)setup;
    struct handful dice = {.count = 1, .sides = PERCENTILE};
    take_unsigned(&text, &dice.count);
    if (!take(&text, "d") || !(take(&text, "%") || take_unsigned(&text, &dice.sides)))
        return false;
    const bool explodes = take(&text, "!");
    for (int more = 0; *text && *text != '!'; dice.modifier += more) {
        if (is_digit(*text) || !ot_take_number(&text, &more) ||
            dice.modifier + more != clamped(dice.modifier + more, -MOST_MODIFIER, MOST_MODIFIER))
            return false;
    }
    dice.manner = take(&text, "!") || explodes ? EXPLODING : ADDED;
    if (*text || dice.count < 1 || dice.count > MOST_DICE || dice.sides < 2 || dice.sides > MOST_SIDES)
        return false;
    *id = ot_handful_id(dice);
    return true;
}

void ot_write_handful(const void *setup, int32_t id, char text[COORDINATE_SIZE])
{
    (void)setup;
    const struct handful dice = ot_handful(id);
    const int length = dice.manner == TENS_AND_UNITS
                           ? snprintf(text, COORDINATE_SIZE, "d66")
                           : snprintf(text, COORDINATE_SIZE, "%dd%d%s", dice.count, dice.sides,
                                      dice.manner == EXPLODING ? "!" : "");
    if (dice.modifier)
        snprintf(text + length, (size_t)(COORDINATE_SIZE - length), "%+d", dice.modifier);
}

int32_t ot_as_meant(int32_t id, bool reformed)
{
    struct handful dice = ot_handful(id);
    if (!reformed)
        dice.manner = ADDED;
    else if (dice.count == 1 && dice.sides == D66 && dice.manner == ADDED)
        dice = (struct handful){2, SIX, dice.modifier, TENS_AND_UNITS};
    return ot_handful_id(dice);
}

static int d66_total(int tens, int units, int modifier)
{
    const int steps = (tens + modifier / TEN) * SIX + units - 1 + modifier % TEN;
    const int rest = (steps % SIX + SIX) % SIX;
    return (steps - rest) / SIX * TEN + rest + 1;
}

int ot_total(struct handful dice, const int32_t *faces, int modifier)
{
    if (dice.manner == TENS_AND_UNITS)
        return d66_total(faces[0], faces[1], modifier);
    int total = modifier;
    for (int i = 0; i < dice.count; i++)
        total += faces[i];
    return total;
}

struct range ot_totals(struct handful dice)
{
    if (dice.manner == TENS_AND_UNITS)
        return (struct range){d66_total(1, 1, dice.modifier), d66_total(SIX, SIX, dice.modifier)};
    return (struct range){dice.count + dice.modifier, dice.count * dice.sides + dice.modifier};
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
    const bool least = take(text, ">=|\u2265|atleast");
    const bool most = !least && take(text, "<=|\u2264|atmost");
    const bool above = !least && !most && take(text, ">|morethan|over|above");
    const bool below = !least && !most && !above && take(text, "<|lessthan|under|below");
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
        if (take(&text, "+|ormore|orhigher|orabove|orover"))
            range.high = LARGEST;
        else if (take(&text, "orless|orlower|orbelow|orunder"))
            range.low = -LARGEST;
        else if (take(&text, "-|to|\u2013") && !ot_take_number(&text, &range.high))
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
        (take(&text, ":|-|/|to|against|vs.|vs") && !take_unsigned(&text, &strengths.defence)))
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
