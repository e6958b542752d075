/* Brandywine: all that a scenario fixes. Lengths are in yards. */
#ifndef BRANDYWINE_SETUP_H
#define BRANDYWINE_SETUP_H

#include "pbem/core/geometry/graph.h"
#include "pbem/core/geometry/plane.h"

enum { BRITISH, AMERICAN, SEAT_COUNT };
enum { MAX_UNITS = 112, MAX_COMMANDS = 16, MAX_BRIGADES = 48, MAX_ARRIVALS = 4, MAX_GROUNDS = 8 };

enum { DIE_SIDES = 6 };

/* 4.1: moves are counted in these. */
enum { THIRDS = 3 };

/* Blocks that stand against each other are set SNUG apart, and touch at up to SLACK. The difference takes
 * up the rounding to whole yards. Neighbours in a line leave a gap of INTERVAL, and so do not touch. */
enum { SNUG = 2, SLACK = 4, INTERVAL = 9 };

enum kind { INFANTRY, CAVALRY, ARTILLERY, GENERAL };
enum quality { ORDINARY, ELITE, MILITIA };

/* A block or a general. */
struct unit {
    const char *name;
    const char *label;
    struct span span;
    int seat;
    int command;
    int brigade; /* NONE for a general */
    enum kind kind;
    enum quality quality;
    bool light;
    int arrival; /* NONE if it starts on the map */
    int queue;   /* its place in that arrival's order of appearance */
    struct point start;
    int facing;
};

struct command {
    const char *name;
    int seat;
    int general;    /* a unit */
    int superior;   /* an earlier command, or NONE */
    bool commander; /* 3.2: may try to change the turn order */
    int chit_from;  /* the turn on which its chit joins the cup; NONE if it has none */
};

struct brigade {
    const char *name;
    int command;
};

/* A name for several units: a brigade, a command or, with both NONE, all that are activated. */
struct group {
    int command;
    int brigade;
};

struct arrival {
    struct point at;
    int command;       /* whose chit brings it on, whatever the commands of its blocks */
    bool awaits_alarm; /* 3.3 */
};

enum cover { COVER_NONE, COVER_ALWAYS, COVER_FROM_OUTSIDE };

/* A kind of terrain. */
struct ground {
    const char *name;
    bool slows;
    bool hides;
    enum cover cover;
};

struct area {
    struct outline outline;
    int ground;
};

struct ford {
    struct point at;
    struct point banks[2]; /* a little way back from it on each side */
};

/* A straight piece of road between two corners. */
struct stretch {
    int ends[2];
};

struct map {
    const struct board *board;
    LIST(struct outline) creeks; /* the first parts the west bank from the east */
    LIST(struct outline) major_roads;
    LIST(struct ford) fords;
    LIST(struct area) areas;
    int ground_count;
    struct ground grounds[MAX_GROUNDS];
    struct graph roads;
    struct point corners[GRAPH_MAX_NODES];
    LIST(struct stretch) stretches;
    struct graph_ways *ways; /* from each corner */
};

struct tables {
    int turns;
    int width;
    int depth;
    int foot_third;
    int mounted_third;
    int road_factor;
    int arc; /* to each side: of a move, and of a field of fire */
    bool terrain_by_kind;
    struct {
        int command, field_of_fire, artillery, light_fire, ford, roadside, road_control;
    } range;
    struct {
        int combat, bombardment, light_fire, hit, turn_order;
    } dice;
    struct {
        int cover, flanking, flanked, light_target, return_fire;
    } modifier;
    struct {
        int block, road, army;
    } points;
    int defeat[SEAT_COUNT];
};

struct setup {
    struct tables tables;
    struct map map;
    int unit_count;
    struct unit units[MAX_UNITS];
    int command_count;
    struct command commands[MAX_COMMANDS];
    int brigade_count;
    struct brigade brigades[MAX_BRIGADES];
    LIST(struct group) groups; /* their ids follow those of the units */
    int arrival_count;
    struct arrival arrivals[MAX_ARRIVALS];
    int block_count[SEAT_COUNT];
    int first_command; /* 3.4: activates first on turn 1; or NONE */
    bool deployment;
    int deployment_limit; /* 3.3: the British deploy south of this; NONE if they may not */
};

#endif
