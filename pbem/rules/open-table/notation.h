/* Dice, ranges of totals and strengths, as players write them. Each is one number, so that an order or the
 * state can hold it. Readers take lower-case text with no spaces. */
#ifndef PBEM_OPEN_TABLE_NOTATION_H
#define PBEM_OPEN_TABLE_NOTATION_H

#include "pbem/core/play/ruleset.h"

enum { MOST_DICE = 100, MOST_SIDES = 1000, MOST_MODIFIER = 999, LARGEST = 9999 };

/* Costs are kept in twelfths of a movement point, so that halves and thirds are exact. */
enum { TWELFTHS = 12 };

enum manner {
    ADDED,
    EXPLODING,      /* "3d6!": a die that shows its highest face is thrown again, and added */
    TENS_AND_UNITS, /* "d66": two dice of six sides, read as 11 to 66 */
};

enum { MORE_KINDS = 2, MOST_MIXED_MODIFIER = 99, MOST_TIMES = 100 };

/* Dice of one kind. Those with a count below 0 are taken away. */
struct kind_of_dice {
    int count;
    int sides;
};

/* Dice that are kept, or are of several kinds, are ADDED, and have narrower limits. */
struct handful {
    int count;
    int sides;
    int modifier;
    enum manner manner;
    int keep; /* "4d6kh3": so many of the highest; below 0, of the lowest; or 0 for all */
    struct kind_of_dice more[MORE_KINDS]; /* "d6+d4" */
};

static inline bool is_of_one_kind(struct handful dice)
{
    return !dice.keep && !dice.more[0].count;
}

/* An open end is LARGEST, or its negative. */
struct range {
    int low;
    int high;
};

/* What a table is looked up by: "7:3", or a single number, which has a `defence` of NONE. */
struct strengths {
    int attack;
    int defence;
};

int32_t ot_handful_id(struct handful dice);
struct handful ot_handful(int32_t id);
/* How many are thrown, and which each is: one die, or for one that is taken away -1. */
int ot_dice_in(struct handful dice);
struct kind_of_dice ot_die_of(struct handful dice, int index);
/* Whether a die counts toward the total. Of those that tie, the first are kept. */
bool ot_is_kept(struct handful dice, const int32_t *faces, int index);
/* "d6", "2d6+1", "d%", "3d6!", "9+2d6", "d6+d4", "4d6kh3". It reads "d66" as one die, which ot_as_meant turns
 * into two. */
bool ot_read_handful(const void *setup, const char *text, int32_t *id);
void ot_write_handful(const void *setup, int32_t id, char text[COORDINATE_SIZE]);
/* The dice that are thrown for those that were written. Rules that are not `reformed` add all dice up. */
int32_t ot_as_meant(int32_t id, bool reformed);
/* What these faces come to, with this modifier. On a d66 one point more than 16 is 21. */
int ot_total(struct handful dice, const int32_t *faces, int modifier);
/* The totals that the dice can give, as if none exploded. */
struct range ot_totals(struct handful dice);

/* "3x", "x3", "3times". */
bool ot_read_times(const void *setup, const char *text, int32_t *times);
void ot_write_times(const void *setup, int32_t times, char text[COORDINATE_SIZE]);

int32_t ot_range_id(struct range range);
struct range ot_range(int32_t id);
bool ot_in_range(int32_t id, int number);
/* "4", "2-5", "8+", "8ormore", "3orless", "<=3". */
bool ot_read_range(const void *setup, const char *text, int32_t *id);
void ot_write_range(const void *setup, int32_t id, char text[COORDINATE_SIZE]);

int32_t ot_strengths_id(struct strengths strengths);
struct strengths ot_strengths(int32_t id);
/* "7:3", "7-3", "7to3", "7against3", "+2". */
bool ot_read_strengths(const void *setup, const char *text, int32_t *id);
void ot_write_strengths(const void *setup, int32_t id, char text[COORDINATE_SIZE]);

/* Moves `text` past the first of these words, parted by bars, that it starts with. */
bool ot_take(const char **text, const char *words);
bool ot_take_unsigned(const char **text, int *number);
/* Reads a signed number up to LARGEST, and moves `text` past it. */
bool ot_take_number(const char **text, int *number);
/* Reads "2", "1.5" or "1/3" as a number of `parts`. False unless that is a whole one. */
bool ot_read_fraction(const char *text, int parts, int *number);
/* "2 1/3" */
const char *ot_twelfths_in_words(struct arena *arena, int twelfths);
/* A copy in ASCII lower case. */
const char *ot_lower_case(struct arena *arena, const char *text);
/* The same without spaces, as the readers want it. */
const char *ot_squeezed(struct arena *arena, const char *text);

#endif
