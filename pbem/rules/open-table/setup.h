/* All that a scenario declares. Numbers in comments are rules of docs/rules/open-table.md. */
#ifndef PBEM_OPEN_TABLE_SETUP_H
#define PBEM_OPEN_TABLE_SETUP_H

#include "notation.h"
#include "pbem/core/setup/hex_map.h"

enum {
    MOST_PIECES = 100000,
    MOST_STEPS = 99,
    MOST_CARDS = 1000, /* in one deck */
    MOST_ITEMS = 100,  /* decks, tracks, tables, phases or terrains; columns or rows of a table */
    MOST_TRACK = 1000000,
};

enum role { ATTACKER, DEFENDER, ROLE_COUNT };

/* ---- The map ---- */

struct class_cost {
    const char *name;
    int cost;
};

struct terrain {
    const char *name;
    int cost; /* HEX_UNREACHED where no piece may go */
    LIST(struct class_cost) class_costs;
    int shift; /* of an attack on it, in columns */
    int modifier;
    int defence; /* a multiplier */
};

/* A path between boxes, or a road or river between any two neighbours. */
struct crossing {
    int to;
    int cost; /* of a path that has its own, or 0 */
    bool road;
    bool river;
};

struct crossings {
    struct crossing *items;
    int count;
    int capacity;
};

struct map {
    const struct board *board;
    struct hex_map hexes;
    bool diagonals; /* squares that touch at a corner are neighbours */
    int sides;      /* the most neighbours that a place has */
    int least_cost; /* of any step */
    LIST(struct terrain) terrains;
    struct terrain road;
    struct terrain river;
    const int *terrain;          /* by place; NULL where all have the first */
    struct crossings *crossings; /* by place; NULL if there are none */
    struct words roads;          /* in words, for a report */
    struct words rivers;
};

struct objective {
    int place;
    int points;
    int seat; /* that holds it at the start, or NONE */
};

/* ---- Pieces ---- */

/* A number at full strength and after each step lost. The last stands for all that follow it. */
struct rating {
    int *items;
    int count;
    int capacity;
};

struct value {
    const char *name;
    const char *text;
    struct rating rating; /* empty where the text is no number */
};

enum factor { FACTOR_ATTACK, FACTOR_DEFENCE, FACTOR_MOVEMENT, FACTOR_RANGE, FACTOR_COUNT };

/* The side of a counter that a hidden piece keeps to itself (5.3). */
struct face {
    const char *label;
    const char *symbol;
    const char *class_name;
    int steps;
    LIST(struct value) values;
    int factors[FACTOR_COUNT]; /* those of its values that the rules use, or NONE */
};

struct counter {
    const char *name;
    const char *group;
    int seat;  /* NONE for a marker */
    int start; /* a place, or NONE */
    int arrives;
    int strength;
    int facing;
    bool hidden;
    bool has_zone;
    struct face face;
};

/* ---- Cards, tracks and tables ---- */

/* One kind of card or chit. */
struct card {
    const char *name;
    const char *text; /* or NULL */
    int deck;
    int copies;
    int ops;
    bool once; /* leaves the game when it is played */
};

struct deck {
    const char *name;
    int first; /* its cards are numbered from here, up to `end` */
    int end;
    bool cup;
    int deal;
    bool refill;
    bool reshuffle;
};

struct track {
    const char *name;
    int start;
    int least;
    int most;
    bool each; /* seat has its own */
    bool scores;
};

enum lookup { BY_COLUMN, BY_ODDS, BY_DIFFERENCE, BY_STRENGTH };
enum { ALL_STEPS = LARGEST };

struct result {
    const char *code;
    const char *meaning; /* or NULL */
    int losses[ROLE_COUNT];
    int retreat[ROLE_COUNT];
};

struct column {
    const char *heading;
    struct strengths least; /* that reach it */
    int name;               /* as a noun, in a table by column */
};

struct row {
    const char *heading;
    int highest;
    const struct result **cells; /* by column */
};

struct chart {
    const char *name;
    enum lookup by;
    int32_t dice;
    bool has_effects; /* its results are carried out (5.5) */
    LIST(struct column) columns;
    LIST(struct row) rows;
};

/* ---- Turns and rules ---- */

enum activity { MAY_MOVE, MAY_ATTACK, MAY_USE_CARDS, ACTIVITY_COUNT };

/* A phase that the seats take in turn is one of these for each. */
struct phase {
    const char *name; /* NULL where the scenario declares no phases */
    unsigned seats;
    bool secret;
    bool ops;
    int only_turn; /* or 0 */
    bool allows[ACTIVITY_COUNT];
};

enum zones { ZONES_NONE, ZONES_STOP, ZONES_RIGID, ZONES_LOCKED };
enum enemies { ENEMIES_BAR, ENEMIES_STOP, ENEMIES_IGNORED };

struct declared_rules {
    bool ownership;
    bool movement;
    bool one_step;
    int stacking; /* 0 for no limit */
    enum zones zones;
    enum enemies enemies;
    bool adjacency;
    bool one_attack;
    bool no_return;
};

/* Where each array starts in the state, in words. */
struct layout {
    int pieces;
    int stacks;
    int cards;
    int decks;
    int tracks;
    int holders;
};

struct setup {
    struct map map;
    LIST(struct counter) pieces;
    struct value_list forces[MAX_SEATS]; /* each seat's pieces */
    int longest_range;                   /* of any face, at any strength; at least 1 */
    struct words
        counter_values;         /* the names of the numbers on counters, in the order that they are printed */
    struct words counter_words; /* the same for the short values that are no numbers, which follow them */
    LIST(struct card) cards;
    LIST(struct deck) decks;
    LIST(struct track) tracks;
    LIST(struct chart) charts;
    int battle_chart; /* the one that an attack uses unless it names another, or NONE */
    struct words column_names;
    LIST(struct phase) phases;
    LIST(struct objective) objectives;
    struct declared_rules rules;
    struct words dates;
    int last_turn;     /* or 0 */
    int winning_score; /* or 0 */
    bool keeps_score;
    bool has_notes; /* and secret rolls */
    bool has_secret_phases;
    bool has_hidden_pieces;
    struct layout layout;
};

static inline bool has_map(const struct setup *setup)
{
    return setup->map.board->kind != BOARD_NONE;
}

/* Hexes, squares and boxes are places that pieces stack in. A plane has only points. */
static inline bool has_spaces(const struct setup *setup)
{
    return has_map(setup) && setup->map.board->kind != BOARD_PLANE;
}

/* 6.8: any other game is ended by its players. */
static inline bool ends_by_itself(const struct setup *setup)
{
    return setup->keeps_score && setup->last_turn;
}

#endif
