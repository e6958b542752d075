/* A scenario once it is loaded: its seats, its names and its board. Nothing in it changes in play. */
#ifndef PBEM_SCENARIO_H
#define PBEM_SCENARIO_H

#include "pbem/core/geometry/board.h"
#include "pbem/core/setup/node.h"

/* Held for the folders that come after this one, which alone look inside. */
struct grammar;
struct order;
struct ruleset;

/* ---- Names ---- */

enum { MAX_NOUNS = 16, MAX_SEATS = 8 };

/* A kind of thing that orders and events name. Its values are the ids given to scenario_add_name. */
struct noun {
    const char *key;  /* as patterns and event fields write it */
    const char *word; /* as a message says it: "no such box" */
    bool subject;     /* a unit: after a mistake about one, later lines about it are not blamed too */
    /* For coordinates, which are too many to list. `read` gets lower-case text with no spaces, and `write`
     * gives the spelling that is printed. Listed names of such a noun are other ways to say a value. */
    bool (*read)(const void *setup, const char *text, int32_t *id);
    void (*write)(const void *setup, int32_t id, char text[COORDINATE_SIZE]);
    const char *example;  /* of a coordinate, for messages */
    const char *expected; /* for a notation that is no place on a map: "dice such as 2d6" */
};

struct name {
    const char *text;
    int noun;
    int32_t id;
    int seat;
    struct span span;
    bool printed; /* the first name of its id */
};

/* ---- Scenarios ---- */

/* A file that a scenario names. */
struct scenario_file {
    const char *name;
    /* A table's, decoded; an image's bytes as lines of base64, or NULL if not yet fetched. */
    const char *text;
    bool image;
};

struct scenario_files {
    struct scenario_file *items;
    int count;
    int capacity;
};

/* Seats that win together. */
struct team {
    const char *name;
    unsigned seats; /* a bit for each */
};

struct scenario {
    struct arena *arena;
    const struct ruleset *rules;
    int revision; /* of the rules that it was read under: its game's first, which no upgrade changes */
    const struct noun *nouns; /* its ruleset's */
    int noun_count;
    const char *name;
    const char *title;
    const char *source;          /* the file's text, which a game keeps ... */
    struct scenario_files files; /* ... with these */
    int seat_count;
    const char *seats[MAX_SEATS];
    bool names_its_seats; /* in place of its ruleset; then it names the tracks and phases too */
    int team_count;       /* a seat that is in none of them plays alone */
    struct team teams[MAX_SEATS];
    unsigned partners[MAX_SEATS]; /* the other seats of each seat's team */
    LIST(struct name) names;
    struct words printed_names[MAX_NOUNS];
    /* What a mistake has left unknown, and is not blamed again wherever it is named. */
    struct words lost_names;
    bool lost_nouns[MAX_NOUNS];
    const struct order *default_orders; /* the standing orders that a seat starts with, by topic */
    /* Names are matched as orders spell them, so grammar_start (orders.h) supplies these. */
    struct grammar *grammar;
    void (*index_name)(struct scenario *scenario, int name);
    int32_t (*find_name)(const struct scenario *scenario, struct diagnostics *diagnostics, int noun,
                         const char *text, struct span span);

    /* Set by the ruleset's `load`. */
    const void *setup; /* all that never changes: the map, the units' values, the tables */
    size_t state_size;
    struct board board;
    bool knows_top_keys; /* it has asked for all of them, even after a mistake, so any other is unknown */
    /* A loader may change these. */
    bool has_secrets;         /* at first, whether the ruleset has `conceal`; see there */
    struct span open_seats;   /* the key that a line `seats` may be put before, if the host may name them */
    uint64_t idle_verbs;      /* those that `check` always refuses here, which forms and reports leave out */
    uint64_t exception_verbs; /* those that may end with "anyway because ..." */
};

/* Lets orders call `id` by this name. An id's first name is the one printed, and must be unique within its
 * noun; where other names clash, a seat's own come first. `seat` is the owner, or NONE. Ids of a noun
 * without `write` are small numbers from 0. Names are as public as the scenario file. */
void scenario_add_name(struct scenario *scenario, int noun, int32_t id, const char *text, int seat,
                       struct span span);
/* Adds an entry's `name` and its list of other names, `also`. Returns the name, or "" after a mistake. */
const char *scenario_read_names(struct scenario *scenario, struct diagnostics *diagnostics,
                                struct node *entry, int noun, int32_t id, int seat);
/* The id that `node` names, by a name added so far or as a coordinate; else a diagnostic, and NONE.
 * There is no diagnostic for a name that was added with the id NONE, or for one of the `lost_nouns`. */
int32_t scenario_find(const struct scenario *scenario, struct diagnostics *diagnostics, int noun,
                      struct node *node);
/* The seat that `node` names; else a diagnostic, and NONE. */
int scenario_find_seat(const struct scenario *scenario, struct diagnostics *diagnostics, struct node *node);
/* Marks a place of the board, once only, and gives its name with any label, as in "Frasnes (AB35)". */
const char *scenario_mark_objective(struct scenario *scenario, struct diagnostics *diagnostics, int place,
                                    struct span span);
/* What is wrong with this as the name of a seat, or NULL. */
const char *seat_name_fault(const char *name);
/* The seat of this name, or NONE. */
int scenario_seat(const struct scenario *scenario, const char *name);
/* Reads a map such as {allies: [us, uk], axis: [west, east]}, once the seats are known. */
void scenario_read_teams(struct scenario *scenario, struct diagnostics *diagnostics, struct node *teams);
/* The seats that a list of seats and teams names, a bit for each; 0 for no list. */
unsigned scenario_find_seats(const struct scenario *scenario, struct diagnostics *diagnostics,
                             struct node *list);
/* A seat's team, or NULL if it plays alone. */
const struct team *scenario_team_of(const struct scenario *scenario, int seat);

/* A seat and its partners, a bit for each. */
static inline unsigned scenario_side(const struct scenario *scenario, int seat)
{
    return scenario->partners[seat] | 1U << (unsigned)seat;
}

/* Whether `other`, which may be NONE, is another seat of this one's team. */
static inline bool scenario_is_partner(const struct scenario *scenario, int seat, int other)
{
    return seat >= 0 && seat < MAX_SEATS && other != NONE &&
           (scenario->partners[seat] >> (unsigned)other & 1U);
}

/* The seats that a seat's or a team's name stands for, a bit for each; 0 for any other word. */
unsigned scenario_seats_named(const struct scenario *scenario, const char *name);

/* The printed name of a value. `arena` is used only for coordinates. */
const char *scenario_name(const struct scenario *scenario, struct arena *arena, int noun, int32_t id);
/* Reads a list of {kind, label, line or area or at} into the board's features. A point is [x, y]. */
void scenario_read_features(struct scenario *scenario, struct diagnostics *diagnostics, struct node *list);
/* The same, but a point is a name of `noun`, whose ids are the board's places. */
void scenario_read_features_at(struct scenario *scenario, struct diagnostics *diagnostics, struct node *list,
                               int noun);
/* Other names for the board's places, as in {Caen: 0412}. A place's first is printed on the map. */
void scenario_read_labels(struct scenario *scenario, struct diagnostics *diagnostics, struct node *labels,
                          int noun);
/* Two numbers, as in [120, 45] or "120, 45", from `least` to those of `most`; `fallback` for no node, or
 * after a mistake.
 */
struct point node_pair(struct diagnostics *diagnostics, struct node *node, int least, struct point most,
                       struct point fallback);

#endif
