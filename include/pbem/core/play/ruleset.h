/* The one interface between the engine and a system of rules.
 *
 * Rules are pure: the C library alone, and no file, clock, global, or floating point in an outcome.
 * A game is a state machine. While no seat owes a decision the engine calls `step`; otherwise it finds an
 * answer (a line of the seat's file, a standing order, or a mail), and calls `check` and `apply`. */
#ifndef PBEM_RULESET_H
#define PBEM_RULESET_H

#include "pbem/core/base/numbers.h"
#include "pbem/core/base/random.h"
#include "pbem/core/play/effects.h"
#include "pbem/core/play/view.h"
#include "pbem/core/setup/node.h"

/* ---- Names ---- */

enum { MAX_NOUNS = 16, COORDINATE_SIZE = 32 };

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

/* ---- Scenarios and positions ---- */

/* A file that a scenario names. */
struct scenario_file {
    const char *name;
    const char
        *text; /* a table's, decoded; an image's bytes as lines of base64, or NULL if not yet fetched */
    bool image;
};

struct scenario_files {
    struct scenario_file *items;
    int count;
    int capacity;
};

struct scenario {
    struct arena *arena;
    const struct ruleset *rules;
    int revision; /* of the rules that it was read under: its game's first, which no upgrade changes */
    const char *name;
    const char *title;
    const char *source;          /* the file's text, which a game keeps ... */
    struct scenario_files files; /* ... with these */
    int seat_count;
    const char *seats[MAX_SEATS];
    bool names_its_seats; /* in place of its ruleset; then it names the tracks and phases too */
    LIST(struct name) names;
    struct words printed_names[MAX_NOUNS];
    /* What a mistake has left unknown, and is not blamed again wherever it is named. */
    struct words lost_names;
    bool lost_nouns[MAX_NOUNS];
    const struct order *default_orders; /* the standing orders that a seat starts with, by topic */
    /* Names are matched outside the pure core, which knows no Unicode: see orders.h. */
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
    bool has_secrets;       /* at first, whether the ruleset has `conceal`; see there */
    struct span open_seats; /* the key that a line `seats` may be put before, if the host may name them */
    uint64_t idle_verbs;    /* those that `check` always refuses here, which forms and reports leave out */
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
/* What is wrong with this as the name of a seat, or NULL. */
const char *seat_name_fault(const char *name);
/* The seat of this name, or NONE. */
int scenario_seat(const struct scenario *scenario, const char *name);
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

struct position {
    const struct scenario *scenario;
    const void *setup;
    /* `state_size` bytes made of int32_t alone, with no pointer and no padding: the engine copies, stores
     * and digests it word by word. Zeros at the end are not digested, so a later release may add fields
     * there. Clear scratch fields when they have served, so that equal positions have equal digests. */
    void *state;
    int revision; /* of the rules that this game is played under */
    /* A bit for each seat that has left a game which went on. Rules for more than two seats give it no
     * decision, and do not wait for it. */
    unsigned resigned;
    struct arena *arena;
    struct words texts; /* players' words that the state refers to by number; digested with it */
};

/* Keeps a copy of `text`, or with NULL forgets the one of this number. */
void position_keep_text(struct position *position, int number, const char *text);
/* The text of this number, or "". */
const char *position_text(const struct position *position, int number);

/* ---- Revisions ---- */

/* A reform is a set of fixes that change outcomes in code which all rulesets share, so it raises the revision
 * of each. A ruleset's own fixes of the same release may stand behind it too. */
enum reform {
    REFORM_AS_MEANT, /* orders and tables are read as people mean them, or refused */
    REFORM_COUNT,
};

/* For what happens in play. It becomes true when an older game is upgraded. */
bool played_with(const struct position *position, enum reform reform);
/* For what a scenario's text means, and the words of orders. It stays false when an older game is upgraded,
 * so that its state still fits its setup, and its recorded orders still read as they did. */
bool read_with(const struct scenario *scenario, enum reform reform);

/* ---- Decisions ---- */

#define VERB_BIT(verb) (UINT64_C(1) << (unsigned)(verb))

struct decision_type {
    const char *name; /* one lower-case word, shown by `status` */
    uint64_t verbs;   /* the verbs that may answer it */
    /* Takes any number of orders, and ends by VERB_DONE and in no other way. The engine supplies VERB_DONE
     * when a file that has given it an order ends, or goes on to a verb of another decision. */
    bool open;
};

struct decision {
    int seat;
    int type;
    bool forced;   /* has one legal answer, which `routine` gives; the seat is never asked */
    bool optional; /* the seat may answer, as when replacing sealed orders, but nobody waits for it */
};

/* A decision in words, for the form. Lines are wrapped for the ruleset. */
struct question {
    struct arena *arena;
    const char *prompt;   /* what is asked, in a sentence or two */
    struct words choices; /* the legal choices, one a line: a whole order, or a unit and where it can go */
    uint64_t idle_verbs;  /* those of the decision that are of no use just now */
};

/* Adds a line to the choices. */
void question_offer(struct question *question, const char *format, ...) PRINTF_LIKE(2, 3);

/* One seat's standing orders. */
struct standing;
/* The order in force on a topic: one limited to `subject` if there is one, else the general one, else the
 * default. Never NULL. `subject` may be NONE. */
const struct order *standing_order(const struct standing *standing, int topic, int32_t subject);
/* What that order has in its first slot. With no standing orders at all, the first choice. */
int standing_choice(const struct standing *standing, int topic, int32_t subject);

struct outcome {
    bool over;
    int winner; /* NONE for a draw */
};

/* ---- The ruleset ---- */

/* One way in which an order calls for dice, for the audit. The order is the latest that has one of `verbs`,
 * and that names, or whose own events name, all of `naming`. Lists of words have spaces between them. */
struct cause {
    const char *roll;   /* the types of roll that it is for; or else ... */
    const char *during; /* ... all rolls from an event of this type to the next such event or heading */
    uint64_t verbs;
    /* Fields of the roll or of that event, or the roll's "seat". If it starts with, say, "+touches", the rest
     * must all be in one of the order's events, which has something in its field "touches". */
    const char *naming;
    const char *since; /* the types of event before which no order counts */
};

struct ruleset {
    const char *id;
    /* Starts at 1. A fix that changes an outcome raises it, behind a named test of `position->revision`. */
    int revision;
    int reformed_in[REFORM_COUNT]; /* the first revision that has each reform; 0 if all have it */
    const char *const *seats;      /* ends with NULL; NULL itself if `load` sets the scenario's seats */

    const struct noun *nouns;
    int noun_count;
    const struct verb *verbs;
    int verb_count;
    const struct decision_type *decisions;
    int decision_count;
    const struct event_type *events;
    int event_count;
    const struct cause *causes; /* tried in turn; ends with an empty one */

    /* Reads and checks everything but the keys name, title, ruleset and scan, and adds the names. A scenario
     * that loads without an error can be played to its end. Memory comes from the scenario's arena. */
    void (*load)(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics);
    /* Fills a zeroed state with the opening position. Dice and events wait for the first step. */
    void (*start)(struct position *position);
    struct outcome (*outcome)(const struct position *position);

    /* Lists the decisions owed now, one for a seat at most, and returns their number. */
    int (*pending)(const struct position *position, struct decision decisions[MAX_SEATS]);
    /* Takes the game forward when no decision is owed. The only place where dice are rolled. */
    void (*step)(struct position *position, struct effects *effects);

    /* Whether an order is legal now. A play order comes only while `seat` owes a decision that takes its
     * verb; a standing order at any time; a ruling at any time, with the seat UMPIRE. Names are valid ids
     * of their nouns, but may be anybody's, repeated or off the board, and numbers may be anything. */
    bool (*check)(const struct position *position, int seat, const struct order *order, struct refusal *why);
    /* Carries out a play order or a ruling that passed `check`. Never rolls. */
    void (*apply)(struct position *position, int seat, const struct order *order, struct effects *effects);

    /* Answers from the seat's standing orders, or returns false to have the player asked. It must answer
     * a forced decision. Gets the true position, and must use nothing that the seat cannot see. */
    bool (*routine)(const struct position *position, const struct decision *decision,
                    const struct standing *standing, struct order *order);
    /* Gives the next legal order of a player who wants to win. Gets the seat's stand-in. It must bring an
     * open decision to VERB_DONE in the end. */
    void (*bot)(const struct position *position, const struct decision *decision, struct random *random,
                struct order *order);
    /* Puts a decision into words. Gets the seat's stand-in. */
    void (*ask)(const struct position *position, const struct decision *decision, struct question *question);
    /* Fills in the view, whose arena, viewer and board are set. Gets the viewer's stand-in. */
    void (*describe)(const struct position *position, struct view *view);

    /* Both NULL in rules with no secrets. Where the scenario `has_secrets`, a seat's orders are sealed from
     * the others, who learn of them by events alone. `conceal` turns a copy of the position into the stand-in
     * for a seat or SPECTATOR: every secret is overwritten with a plain value, so that the result depends on
     * nothing that the viewer cannot see. `disguise` changes those secrets at random, to others that the
     * viewer could not tell from them. */
    void (*conceal)(struct position *position, int viewer);
    void (*disguise)(struct position *position, int viewer, struct random *random);

    /* For plans. The key of the noun for places, if it is not "place". */
    const char *place_noun;
    /* Where chits are drawn: the key of their noun; the one that is out now, which is public, or NONE; and
     * for the bot, a way to make a stand-in into the position where the seat must give this chit's orders.
     * That is false for a chit that is not the seat's, or is not worth a plan. */
    const char *chit_noun;
    int32_t (*drawn)(const struct position *position);
    bool (*suppose_drawn)(struct position *position, int seat, int32_t chit);

    /* For the odds: the strength that a seat has left. NULL adds up its pieces in the view, more slowly. */
    int (*strength)(const struct position *position, int seat);

    /* Where an order says how many dice to roll: the most that this one of the ruleset's verbs can, given the
     * most that any before it in its file can. NULL where the rules alone decide. */
    int (*most_dice)(const struct scenario *scenario, const struct order *order, int most_before);

    /* For tests: NULL if the position is sound, else the invariant that it breaks. */
    const char *(*broken_invariant)(const struct position *position);
};

/* Every ruleset that this build has; the list ends with NULL. */
extern const struct ruleset *const rulesets[];

#endif
