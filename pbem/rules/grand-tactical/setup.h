/* What a scenario fixes for the whole game: the ground, the armies and the tables. */
#ifndef GRAND_TACTICAL_SETUP_H
#define GRAND_TACTICAL_SETUP_H

#include "pbem/core/setup/hex_map.h"

enum { FRENCH, ALLIED, SEAT_COUNT };

/* The published numbers (1.2, 1.3, 1.5, 4.2, 4.4). */
enum {
    DIE_SIDES = 6,
    MOST_ELEMENTS_COUNTED = 4,
    LEAST_ADJUSTED_PV = 1,
    MOST_ADJUSTED_PV = 5,
    ALL_OUT_DICE = 4,
    AGAINST_FLANK = 2,
    FACINGS = 6,
    FRONT_HEXES = 2,
};

/* The limits of a scenario. */
enum {
    MAX_HEXES = 4096,
    MAX_UNITS = 120,
    MAX_DIVISIONS = 32,
    MAX_TERRAINS = 16,
    MAX_OBJECTIVES = 16,
    MAX_TURNS = 48,
    MAX_ELEMENTS = 9,
    MAX_SKIRMISH = 4,
    MAX_MOVEMENT = 9,
    MAX_RANGE = 9,
};

/* A general is a unit too, as far as orders and the board go. The others are troops. */
enum arm { INFANTRY, CAVALRY, ARTILLERY, GENERAL, ARM_COUNT };
#define ARM_BIT(arm) (1U << (unsigned)(arm))
#define BRIGADES (ARM_BIT(INFANTRY) | ARM_BIT(CAVALRY))
#define TROOPS (BRIGADES | ARM_BIT(ARTILLERY))
#define EVERY_ARM (TROOPS | ARM_BIT(GENERAL))

struct terrain {
    const char *name;
    int cost;
    int combat; /* the adjustment for attacking it */
    int height;
    bool cover;
    bool blocks_sight;
    bool impassable;
};

struct unit {
    const char *name;
    const char *label;
    enum arm arm;
    int seat;
    int division;
    int hex;
    int facing;
    int elements;
    int skirmish;
    int quality;
};

/* Its units stand together in the scenario's order, from `first` to the general. */
struct division {
    const char *name;
    int first;
    int general;
};

struct objective {
    const char *name;
    int hex;
    int points;
    int holder; /* at the start; NONE for neither side */
};

struct setup {
    struct hex_map map;
    const int (*neighbours)[HEX_SIDES]; /* by hex */
    int front_sides[FACINGS][FRONT_HEXES];
    struct terrain terrains[MAX_TERRAINS];
    int uphill_cost;
    int uphill_combat;

    int turns;
    const char *times[MAX_TURNS];
    int first; /* the seat that moves first in each turn */
    int movement[ARM_COUNT];
    int command_range;
    int successor_turns;

    int gun_dice;
    int gun_range;
    int gun_hits_on[MAX_RANGE]; /* from a range of one hex */
    int battery_defence;
    int cavalry_deters; /* the distance within which it stops skirmishing */
    int fewest_dice;
    int against_square[ARM_COUNT];
    int men_an_element[ARM_COUNT];

    int breaks_at_one_in;
    int points_an_element;
    int objective_count;
    struct objective objectives[MAX_OBJECTIVES];

    int division_count;
    struct division divisions[MAX_DIVISIONS];
    int unit_count;
    struct unit units[MAX_UNITS];
};

static inline const struct terrain *terrain_at(const struct setup *setup, int hex)
{
    return &setup->terrains[setup->map.terrain[hex]];
}

static inline bool is_uphill(const struct setup *setup, int from, int to)
{
    return terrain_at(setup, to)->height > terrain_at(setup, from)->height;
}

/* 1.5: facings are the corners of a hex, clockwise from north. This gives one as the hex library's hour. */
static inline int facing_hour(const struct setup *setup, int facing)
{
    return 2 * facing + (setup->map.grid.pointy_top ? 0 : 1);
}

static inline int objective_at(const struct setup *setup, int hex)
{
    for (int i = 0; i < setup->objective_count; i++) {
        if (setup->objectives[i].hex == hex)
            return i;
    }
    return NONE;
}

/* 1.5: one brigade to a hex, and with it one battery of its own division. Generals take no room. */
static inline bool may_share_hex(const struct unit *a, const struct unit *b)
{
    if (a->arm == GENERAL || b->arm == GENERAL)
        return a->seat == b->seat;
    return a->division == b->division && (a->arm == ARTILLERY) != (b->arm == ARTILLERY);
}

#endif
