/* All that a scenario fixes: the ground, the armies and the tables. */
#ifndef TABLECLOTH_SETUP_H
#define TABLECLOTH_SETUP_H

#include "pbem/core/geometry/square.h"
#include "pbem/core/play/unit_set.h"

enum seat { FRENCH, ALLIED, SEAT_COUNT };

enum { MAX_SIDE = 64, MAX_UNITS = 40, MAX_COMMANDS = 16, MAX_GROUNDS = 12, MAX_OBJECTIVES = 8 };

enum { OBJECTIVE_REACH = 2 }; /* 7.2 */

/* The published numbers. */
enum {
    FEWEST_STANDS = 3, /* 1.2 */
    MAX_STANDS = 5,    /* 1.2 */
    MELEE_DICE = 2,    /* 4.4 */
    HIT_ROUTS = 1,     /* 4.5 */
    HIT_TESTS = 2,     /* 4.5 */
    RALLY_GROUP = 4,   /* 5.2 */
    RALLY_HALF = 34,   /* 5.2 */
    RALLY_ALL = 67,    /* 5.2 */
    D10 = 10,
    D100 = 100,
};

enum arm { REGULAR, TRAINED, CAVALRY, ARTILLERY, OFFICER, ARM_COUNT };
/* 1.2: in the last two, trained infantry has one stand to a square, as the rest always do. */
enum formation { LINE, COLUMN, EXTENDED_LINE, EXTENDED_COLUMN };

static inline enum formation closed_up(int formation)
{
    return formation == EXTENDED_LINE     ? LINE
           : formation == EXTENDED_COLUMN ? COLUMN
                                          : (enum formation)formation;
}

/* What an order to take this formation means for this arm. */
static inline int32_t formation_for(enum arm arm, int32_t formation)
{
    return arm == TRAINED ? formation : (int32_t)closed_up(formation);
}

/* Each ends with NULL. */
extern const char *const tc_arm_names[];
extern const char *const tc_formation_names[];

struct arm_values {
    int movement;
    int range;
    int fire_dice; /* for each stand */
    int steadiness;
};

struct ground {
    int cost;
    bool cover;
    bool screens; /* blocks a line of fire */
    bool high;
};

/* 1.4: where a unit is drawn up. The guide is the middle of a line, or the head of a column. */
struct stance {
    struct point guide;
    int32_t facing;    /* enum facing */
    int32_t formation; /* enum formation */
};

/* A brigade or an officer. */
struct unit {
    const char *name;
    const char *label;
    int seat;
    enum arm arm;
    int stands; /* 0 for an officer */
    int grade;
    int command;
    struct stance start;
};

/* A name for several units. In orders its id follows those of the units. */
struct command {
    const char *name;
    unit_set units;
};

struct objective {
    const char *name;
    struct point at;
    int points;
    int holder; /* at the start, or NONE */
};

struct setup {
    const struct board *board;
    const uint8_t *ground_at; /* by square */
    struct ground grounds[MAX_GROUNDS];

    int unit_count;
    struct unit units[MAX_UNITS];
    int command_count;
    struct command commands[MAX_COMMANDS + 1]; /* the first is "all" */
    unit_set of_seat[SEAT_COUNT];
    unit_set officers;
    int stands[SEAT_COUNT];
    enum facing edge[SEAT_COUNT];

    const char *date;
    int bounds;
    int first_seat;
    int breaking_percent;
    int objective_count;
    struct objective objectives[MAX_OBJECTIVES];
    struct arm_values arms[ARM_COUNT];
    int turn_cost;
    int formation_cost;
    int cover_divisor;
    int officer_dice;
    int flank_dice;
    int cavalry_dice;
    int cover_dice;
    int officer_steadiness;
    int fall_back;
    int officer_reach;
};

#endif
