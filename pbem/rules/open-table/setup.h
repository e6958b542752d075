/* All that a scenario declares. Numbers in comments are rules of docs/rules/open-table.md. */
#ifndef PBEM_OPEN_TABLE_SETUP_H
#define PBEM_OPEN_TABLE_SETUP_H

#include "pbem/core/setup/hex_map.h"
#include "special.h"

enum {
    MOST_PIECES = 100000,
    MOST_STEPS = 99,
    MOST_CARDS = 1000, /* in one deck */
    MOST_ITEMS = 100,  /* decks, tracks, tables, phases or terrains; columns or rows of a table */
    MOST_TRACK = 1000000,
    MOST_TURNS = 10000,
    BY_AN_EVENT = INT32_MAX, /* the turn of a piece that waits for the scenario to place it */
};

/* ---- The map ---- */

/* A path between boxes, or a road, railway or river between any two neighbours. */
struct crossing {
    int to;
    int cost; /* of a path that has its own, or 0 */
    bool road;
    bool railway;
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
    struct terrain railway;      /* HEX_UNREACHED where it is no help */
    const int *terrain;          /* by place; NULL where all have the first */
    struct crossings *crossings; /* by place; NULL if there are none */
    struct words roads;          /* in words, for a report */
    struct words railways;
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
    int pool; /* that it starts in, or NONE */
    bool hidden;
    bool unseen; /* while it is face down, its enemies do not know where it is */
    bool has_zone;
    struct face face;
};

/* Pieces of one seat that are drawn blind (5.8). */
struct pool {
    const char *name;
    bool returns; /* those that are eliminated go back into it */
    struct value_list pieces;
};

/* ---- Cards, tracks and tables ---- */

/* Orders that the scenario itself gives (7.3). */
struct script {
    const char *source; /* the name of its card, phase or result */
    const char *words;
    LIST(struct order) orders;
    bool rolls;
};

enum lasts { LASTS_BATTLE, LASTS_PHASE, LASTS_TURN, LASTS_GAME };

/* One kind of card or chit. */
struct card {
    const char *name;
    const char *text;    /* or NULL */
    struct words values; /* its other columns, as "era: late" */
    int deck;
    int copies;
    int ops;
    bool once; /* leaves the game when it is played */

    /* Its event. */
    const struct scope *when; /* it may be played; or NULL */
    int script;               /* or NONE */
    unsigned roles;           /* in which it is a battle card */
    struct edge edge;
    enum lasts lasts;
    bool is_watched; /* something depends on whether it is in force */
};

struct deck {
    const char *name;
    int first; /* its cards are numbered from here, up to `end` */
    int end;
    bool cup;
    int deal;
    bool refill;
    bool reshuffle;
    unsigned seats; /* whose it is; 0 for everybody's */
    bool aside;     /* until it is shuffled into another */
    bool either;    /* a card is played for its event or for its points */
};

struct track {
    const char *name;
    int start;
    int least;
    int most;
    bool each; /* seat has its own */
    bool scores;
};

enum lookup { BY_COLUMN, BY_ODDS, BY_DIFFERENCE, BY_STRENGTH, BY_STEPS };
enum { ALL_STEPS = LARGEST };

/* What a side's loss is counted in. A share is of the strength of the other side, which loses all. */
enum loss { LOSS_STEPS, LOSS_STRENGTH, LOSS_SHARE };

/* Its attacker is the side that rolls. */
struct result {
    const char *code;
    const char *meaning; /* or NULL */
    int losses[ROLE_COUNT];
    enum loss counted_in[ROLE_COUNT];
    bool exchange; /* the weaker side loses all, and the other as much */
    int retreat[ROLE_COUNT];
    int script; /* or NONE */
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
    bool has_scripts;
    const char *meanings; /* of its results, for a report; or "" */
    LIST(struct column) columns;
    LIST(struct row) rows;
    /* A table by steps has no rows, but the name of the value that pieces fire with. */
    const char *value;
    int rounds;
};

/* ---- Turns and rules ---- */

enum activity { MAY_MOVE, MAY_ATTACK, MAY_USE_CARDS, ACTIVITY_COUNT };

enum ops { OPS_NONE, OPS_NOW, OPS_EARLIER };
enum op_buys { BUYS_AN_ORDER, BUYS_A_PLACE, BUYS_A_PIECE };
enum { ORDER_AS_LISTED = -1, ORDER_BY_CARDS = -2 };

/* A phase that the seats take in turn is one of these for each, which make a round. */
struct phase {
    const char *name; /* NULL where the scenario declares no phases */
    unsigned seats;
    bool secret;
    enum ops ops;
    enum op_buys op_buys;
    int only_turn;            /* or 0 */
    const struct scope *when; /* or NULL */
    bool allows[ACTIVITY_COUNT];
    bool asks;
    int script; /* or NONE */
    int round_first;
    int round_end;
    int order; /* of its round: one of the above, or a track */
};

enum share { SHARE_PIECES, SHARE_CARDS, SHARE_NOTES, SHARE_COUNT };

/* Where each array starts in the state, in words. */
struct layout {
    int pieces;
    int stacks;
    int cards;
    int decks;
    int tracks;
    int holders;
    int sequel;
    int piece_sequels;
    int card_sequels;
    int merges;
    int pins;
    int scripts;
    int declarations;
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
    LIST(struct pool) pools;
    LIST(struct script) scripts;
    struct declared_rules rules;
    LIST(struct special) specials;
    uint32_t declared;           /* RULE_BIT of each rule that is ever more than "no" */
    uint32_t varies;             /* ... and of each that a special rule changes */
    uint32_t waived;             /* ... and of each that is lifted, in a copy made for that */
    const struct setup *unbound; /* the copy with no limit, for exceptions and the scenario's own orders */
    uint64_t forbidden;          /* VERB_BIT of each order that is ever forbidden */
    bool changes_terrain;
    bool shares[SHARE_COUNT]; /* what partners see of each other's */
    int most_pins;
    struct words dates;
    int last_turn;     /* or 0 */
    int winning_score; /* or 0 */
    bool keeps_score;
    bool has_notes; /* and secret rolls */
    bool has_secret_phases;
    bool has_hidden_pieces;
    bool has_unseen_pieces;
    bool has_battle_cards;
    bool remembers_ops; /* of the card that each seat played last */
    bool has_piece_sequels;
    struct layout layout;
};

static inline bool is_declared(const struct setup *setup, enum rule rule)
{
    return (setup->declared & RULE_BIT(rule)) != 0;
}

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
