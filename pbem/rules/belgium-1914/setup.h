/* What a scenario fixes for a whole game: the map, the armies and the numbers. */
#ifndef BELGIUM_1914_SETUP_H
#define BELGIUM_1914_SETUP_H

#include "pbem/core/geometry/graph.h"
#include "pbem/core/play/ruleset.h"
#include "pbem/core/play/unit_set.h"

enum seat { GERMAN, ENTENTE, SEAT_COUNT };

enum {
    MAX_BOXES = GRAPH_MAX_NODES,
    MAX_UNITS = 64,
    MAX_ARMIES = 12,
    MAX_NATIONS = 8,
    MAX_FORTS = 12,
    MAX_GARDES = 24,
    MAX_TURNS = 20,
    MAX_MOVEMENT = 12,
    DIE_SIDES = 6,
    STACKING_LIMIT = 8, /* 1.1 */
    MAX_UNIT_STEPS = 2, /* 1.2 */
    MAX_FORT_STEPS = 4, /* 1.3 */
    FORT_HITS_ON = 5,   /* 1.3 */
};

enum arm { INFANTRY, CAVALRY, ARM_COUNT };

/* The event chits, in the order that they stand in the cup. */
enum event_chit { BIG_BERTHA, ZEPPELINS, SABOTAGE, GERMAN_MARCH, ENTENTE_MARCH, EVENT_CHIT_COUNT };

struct box {
    const char *name;
    int country;
    int fort; /* or NONE */
    bool beyond_line;
};

struct nation {
    const char *name;
    int seat;
    const char *home;               /* 4.6: the country that it retreats toward, or NULL for anywhere */
    int paths_from_home[MAX_BOXES]; /* all 0 where it has none */
};

struct fort {
    const char *name; /* of its counter */
    int box;
    int nation;
    int steps;
    bool must_fall; /* 6.1 */
};

struct army {
    const char *name;
    const char *general;
    int nation;
    int seat;
    int joins;          /* 2.3: the turn when its chit and its units come */
    int together_bonus; /* 4.2 */
    unit_set units;
};

struct unit {
    const char *name;
    const char *label;
    int army;
    enum arm arm;
    int steps;
    int hits_on;
    int reduced_hits_on;
    int entry; /* the box where it sets up or arrives */
};

enum { GARDE_BLANK = 0 };

struct setup {
    const char **countries; /* ends with NULL */
    struct graph graph;
    struct box boxes[MAX_BOXES];
    int box_count;
    int distance[MAX_BOXES][MAX_BOXES]; /* in movement points, over an empty map */
    int distance_to_line[MAX_BOXES];

    int nation_count;
    int fort_count;
    int army_count;
    int unit_count;
    int movement[ARM_COUNT];
    struct nation nations[MAX_NATIONS];
    struct fort forts[MAX_FORTS];
    struct army armies[MAX_ARMIES];
    struct unit units[MAX_UNITS];
    unit_set of_seat[SEAT_COUNT];
    unit_set of_arm[ARM_COUNT];

    int garde_count;
    int garde_values[MAX_GARDES]; /* a to-hit number, or GARDE_BLANK */
    int garde_box_count;
    int garde_boxes[MAX_BOXES];

    const char *dates[MAX_TURNS];
    int turn_count;
    bool cavalry_opens;
    bool zeppelins_last_the_turn;
    int turn_ends;
    int march_bonus;
    int sabotage_penalty;
    int atrocity_on;
    int atrocity_limit;
    int win_by;
    int draw_by;
};

/* In orders, the ids after the last unit name groups: these, and then each army. */
enum group { GROUP_INFANTRY = INFANTRY, GROUP_CAVALRY = CAVALRY, GROUP_ALL, GROUP_FIRST_ARMY };

/* What the parts of the loader share. */
struct loader {
    struct scenario *scenario;
    struct diagnostics *diagnostics;
    struct setup *setup;
};

/* Each part reads its keys from the scenario's root, and relies on the parts before it. */
void b14_load_map(const struct loader *loader, struct node *root);
void b14_load_forces(const struct loader *loader, struct node *root);

/* The box that a node names, or NONE. */
int b14_read_box(const struct loader *loader, struct node *node);

#endif
