/* Dice as players write them, each handful packed into one number (2.1). */
#include "notation.h"

#include <stdio.h>
#include <stdlib.h>

enum { PERCENTILE = 100, D66 = 66, SIX = 6, TEN = 10 };

/* Stored games hold the ids of plain dice, a run for each manner. The other two kinds share the numbers that
 * are left, which is what sets their limits. */
enum { IDS_A_MANNER = 1 << 28, FIRST_KEPT = 3 * IDS_A_MANNER, FIRST_MIXED = FIRST_KEPT + (1 << 27) };
enum { MOST_KEPT = 50, MOST_KEPT_SIDES = 100 };
static const int MIXED_SIDES[] = {2, 3, 4, 5, 6, 8, 10, 12, 20, 100};
static const int MOST_MIXED[1 + MORE_KINDS] = {20, 10, 5};

static struct kind_of_dice kind_of(struct handful dice, int kind)
{
    return kind ? dice.more[kind - 1] : (struct kind_of_dice){dice.count, dice.sides};
}

static int mixed_index(int sides)
{
    for (int i = 0; i < COUNT_OF(MIXED_SIDES); i++) {
        if (MIXED_SIDES[i] == sides)
            return i;
    }
    return NONE;
}

/* The first kind is never taken away, so it needs no sign. */
static int least_mixed(int kind)
{
    return kind ? -MOST_MIXED[kind] : 1;
}

static int32_t packed(int32_t id, int value, int least, int most)
{
    return id * (most - least + 1) + value - least;
}

static int unpacked(int32_t *id, int least, int most)
{
    const int value = *id % (most - least + 1) + least;
    *id /= most - least + 1;
    return value;
}

int32_t ot_handful_id(struct handful dice)
{
    if (is_of_one_kind(dice))
        return (int)dice.manner * IDS_A_MANNER +
               packed(packed(dice.modifier + MOST_MODIFIER, dice.sides, 0, MOST_SIDES), dice.count, 0,
                      MOST_DICE);
    int32_t id = dice.modifier + MOST_MIXED_MODIFIER;
    if (dice.keep)
        return FIRST_KEPT +
               packed(packed(packed(id, dice.keep, -MOST_KEPT, MOST_KEPT), dice.sides, 0, MOST_KEPT_SIDES),
                      dice.count, 0, MOST_KEPT);
    for (int kind = MORE_KINDS; kind >= 0; kind--) {
        id = packed(id, greater(mixed_index(kind_of(dice, kind).sides), 0), 0, COUNT_OF(MIXED_SIDES) - 1);
        id = packed(id, kind_of(dice, kind).count, least_mixed(kind), MOST_MIXED[kind]);
    }
    return FIRST_MIXED + id;
}

static struct handful mixed_handful(int32_t id)
{
    struct kind_of_dice kinds[1 + MORE_KINDS];
    for (int kind = 0; kind <= MORE_KINDS; kind++) {
        kinds[kind].count = unpacked(&id, least_mixed(kind), MOST_MIXED[kind]);
        kinds[kind].sides = MIXED_SIDES[unpacked(&id, 0, COUNT_OF(MIXED_SIDES) - 1)];
    }
    return (struct handful){kinds[0].count, kinds[0].sides, id - MOST_MIXED_MODIFIER,
                            .more = {kinds[1], kinds[2]}};
}

struct handful ot_handful(int32_t id)
{
    if (id >= FIRST_MIXED)
        return mixed_handful(id - FIRST_MIXED);
    const bool keeps = id >= FIRST_KEPT;
    struct handful dice = {.manner = keeps ? ADDED : (enum manner)(id / IDS_A_MANNER)};
    id = keeps ? id - FIRST_KEPT : id % IDS_A_MANNER;
    dice.count = unpacked(&id, 0, keeps ? MOST_KEPT : MOST_DICE);
    dice.sides = unpacked(&id, 0, keeps ? MOST_KEPT_SIDES : MOST_SIDES);
    dice.keep = keeps ? unpacked(&id, -MOST_KEPT, MOST_KEPT) : 0;
    dice.modifier = id - (keeps ? MOST_MIXED_MODIFIER : MOST_MODIFIER);
    return dice;
}

/* ---- Reading and writing ---- */

static bool take_kind(const char **text, struct kind_of_dice *kind)
{
    const char *at = *text;
    *kind = (struct kind_of_dice){1, PERCENTILE};
    ot_take_unsigned(&at, &kind->count);
    if (!ot_take(&at, "d") || !(ot_take(&at, "%") || ot_take_unsigned(&at, &kind->sides)))
        return false;
    *text = at;
    return true;
}

/* "kh3", "kl1", or "dl1" to drop the lowest. False for a count that makes no sense. */
static bool take_keep(const char **text, struct handful *dice)
{
    const bool drops_low = ot_take(text, "dl|droplowest");
    const bool drops = drops_low || ot_take(text, "dh|drophighest");
    const bool keeps_low = drops ? !drops_low : ot_take(text, "kl|keeplowest");
    if (!drops && !keeps_low && !ot_take(text, "kh|keephighest|keepbest|keep|k"))
        return true;
    int count = 1;
    ot_take_unsigned(text, &count);
    count = drops ? dice->count - count : count;
    dice->keep = count == dice->count ? 0 : keeps_low ? -count : count;
    return count >= 1 && count <= dice->count;
}

/* Dice or a number, with its sign. `kinds` counts the dice so far. */
static bool take_term(const char **text, bool is_first, struct handful *dice, int *kinds)
{
    const int sign = ot_take(text, "-") ? -1 : ot_take(text, "+") || is_first ? 1 : 0;
    struct kind_of_dice kind;
    int number = 0;
    if (!sign)
        return false;
    if (!take_kind(text, &kind)) {
        const bool is_number = ot_take_unsigned(text, &number);
        dice->modifier += sign * number;
        return is_number && abs(dice->modifier) <= MOST_MODIFIER;
    }
    if (kind.count < 1 || *kinds > MORE_KINDS || (!*kinds && sign < 0))
        return false;
    if ((*kinds)++) {
        dice->more[*kinds - 2] = (struct kind_of_dice){sign * kind.count, kind.sides};
        return true;
    }
    dice->count = kind.count;
    dice->sides = kind.sides;
    dice->manner = ot_take(text, "!") ? EXPLODING : ADDED;
    return take_keep(text, dice);
}

static bool is_within_limits(struct handful dice)
{
    if (dice.count < 1 || dice.count > MOST_DICE || dice.sides < 2 || dice.sides > MOST_SIDES)
        return false;
    if (is_of_one_kind(dice))
        return true;
    if (dice.manner != ADDED || abs(dice.modifier) > MOST_MIXED_MODIFIER)
        return false;
    if (dice.keep)
        return !dice.more[0].count && dice.count <= MOST_KEPT && dice.sides <= MOST_KEPT_SIDES;
    for (int kind = 0; kind <= MORE_KINDS && kind_of(dice, kind).count; kind++) {
        if (abs(kind_of(dice, kind).count) > MOST_MIXED[kind] ||
            mixed_index(kind_of(dice, kind).sides) == NONE)
            return false;
    }
    return true;
}

bool ot_read_handful(const void *setup, const char *text, int32_t *id)
{
    (void)setup;
    struct handful dice = {0};
    int kinds = 0;
    for (const char *start = text; *text && *text != '!';) {
        if (!take_term(&text, text == start, &dice, &kinds))
            return false;
    }
    dice.manner = ot_take(&text, "!") ? EXPLODING : dice.manner;
    if (*text || !is_within_limits(dice))
        return false;
    *id = ot_handful_id(dice);
    return true;
}

void ot_write_handful(const void *setup, int32_t id, char text[COORDINATE_SIZE])
{
    (void)setup;
    SCOPED_ARENA(scratch);
    const struct handful dice = ot_handful(id);
    struct text words = {.arena = &scratch};
    if (dice.manner == TENS_AND_UNITS)
        text_add(&words, "d66");
    else
        text_format(&words, "%dd%d%s", dice.count, dice.sides, dice.manner == EXPLODING ? "!" : "");
    if (dice.keep)
        text_format(&words, "k%c%d", dice.keep > 0 ? 'h' : 'l', abs(dice.keep));
    for (int kind = 0; kind < MORE_KINDS && dice.more[kind].count; kind++)
        text_format(&words, "%+dd%d", dice.more[kind].count, dice.more[kind].sides);
    if (dice.modifier)
        text_format(&words, "%+d", dice.modifier);
    snprintf(text, COORDINATE_SIZE, "%s", text_string(&words));
}

int32_t ot_as_meant(int32_t id, bool reformed)
{
    struct handful dice = ot_handful(id);
    if (!reformed)
        dice.manner = ADDED;
    else if (dice.count == 1 && dice.sides == D66 && dice.manner == ADDED)
        dice = (struct handful){2, SIX, dice.modifier, .manner = TENS_AND_UNITS};
    return ot_handful_id(dice);
}

bool ot_read_times(const void *setup, const char *text, int32_t *times)
{
    (void)setup;
    const bool leads = ot_take(&text, "x|\u00D7");
    int number = 0;
    if (!ot_take_unsigned(&text, &number) || !(leads || ot_take(&text, "x|\u00D7|times")) || *text)
        return false;
    *times = number;
    return number >= 1 && number <= MOST_TIMES;
}

void ot_write_times(const void *setup, int32_t times, char text[COORDINATE_SIZE])
{
    (void)setup;
    snprintf(text, COORDINATE_SIZE, "%dx", times);
}

/* ---- What they come to ---- */

int ot_dice_in(struct handful dice)
{
    return dice.count + abs(dice.more[0].count) + abs(dice.more[1].count);
}

struct kind_of_dice ot_die_of(struct handful dice, int index)
{
    int kind = 0;
    for (; kind < MORE_KINDS && index >= abs(kind_of(dice, kind).count); kind++)
        index -= abs(kind_of(dice, kind).count);
    return (struct kind_of_dice){kind_of(dice, kind).count < 0 ? -1 : 1, kind_of(dice, kind).sides};
}

bool ot_is_kept(struct handful dice, const int32_t *faces, int index)
{
    int better = 0;
    for (int i = 0; dice.keep && i < dice.count; i++)
        better += faces[i] == faces[index] ? i < index : (faces[i] > faces[index]) == (dice.keep > 0);
    return !dice.keep || better < abs(dice.keep);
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
    for (int i = 0; i < ot_dice_in(dice); i++)
        total += ot_is_kept(dice, faces, i) ? ot_die_of(dice, i).count * faces[i] : 0;
    return total;
}

struct range ot_totals(struct handful dice)
{
    int32_t least[MOST_DICE] = {0};
    int32_t most[MOST_DICE] = {0};
    for (int i = 0; i < ot_dice_in(dice); i++) {
        const struct kind_of_dice die = ot_die_of(dice, i);
        least[i] = die.count > 0 ? 1 : die.sides;
        most[i] = die.count > 0 ? die.sides : 1;
    }
    return (struct range){ot_total(dice, least, dice.modifier), ot_total(dice, most, dice.modifier)};
}
