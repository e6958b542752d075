/* What a scenario fixes for a whole game: the map, the units and the tables. */
#ifndef BELGIUM_1940_SETUP_H
#define BELGIUM_1940_SETUP_H

#include "pbem/core/play/unit_set.h"
#include "pbem/core/setup/hex_map.h"

/* Germany is the attacker in every battle. */
enum seat { GERMAN, BELGIAN, SEAT_COUNT };

enum {
    MAX_UNITS = 40,
    MAX_TERRAINS = 16,
    MAX_COUNTRIES = 16,
    MAX_OBJECTIVES = 8,
    MAX_CHART_ROWS = 20,
    MAX_MOVEMENT = 30,
    MAX_VALUE = 20,
    DIE_SIDES = 6,
    STACKING_LIMIT = 3,    /* 2.2 */
    TANK_BATTLE_LIMIT = 5, /* 2.2 */
    TANK_BATTLE_COST = 1,  /* 5.1 */
};

/* Cavalry fights as infantry does, and differs only in its symbol. */
enum arm { INFANTRY, CAVALRY, TANK, FIGHTER, BOMBER, ARM_COUNT };

struct unit {
    const char *name;
    const char *label;
    const char *group;
    int seat;
    enum arm arm;
    int start;
    /* Land units. */
    int attack;
    int defence;
    int movement;
    /* Planes. */
    int air;
    int tactical;
    int range;
};

/* 2.5 */
struct terrain {
    int cost; /* 0 where no unit can go */
    int tanks;
    int defenders;
    int bombers;
    bool ignores_retreat;
};

struct country {
    int seat;    /* whose home it is, or NONE */
    bool closed; /* 1.4 */
};

/* A result holds from its total up to the next row's. The first holds for all lower totals too. */
struct chart_row {
    int total;
    const char *text;
    int amount;           /* the air and anti-aircraft tables: an enum fate, or the factors lost */
    int hits[SEAT_COUNT]; /* the land table */
    bool retreat[SEAT_COUNT];
};

struct chart {
    int count;
    struct chart_row rows[MAX_CHART_ROWS];
};

/* 3.3: what air combat does to a plane. */
enum fate { UNHARMED, ABORTED, DAMAGED, SHOT_DOWN };

struct setup {
    const char *date;
    bool map_is_sound; /* while loading: if not, where units stand on it is not judged */
    struct hex_map map;
    const char *terrain_names[MAX_TERRAINS + 1];
    struct terrain terrains[MAX_TERRAINS];
    const char *country_names[MAX_COUNTRIES + 1];
    struct country countries[MAX_COUNTRIES];
    int *guns; /* by hex: its anti-aircraft strength */
    int objective_count;
    int objectives[MAX_OBJECTIVES];

    int unit_count;
    struct unit units[MAX_UNITS];
    unit_set of_seat[SEAT_COUNT];
    unit_set of_arm[ARM_COUNT];
    unit_set land[SEAT_COUNT];
    unit_set planes[SEAT_COUNT];

    struct chart air_table;
    struct chart gun_table;
    struct chart land_table;
};

#endif
