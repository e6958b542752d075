/* What some words of a line mean, as one order or one group's orders. */
#ifndef PBEM_WORDING_CLAUSE_H
#define PBEM_WORDING_CLAUSE_H

#include "fitting.h"

/* From the worst to the best. */
enum standing_of_clause {
    CLAUSE_NONE,    /* the words make no order */
    CLAUSE_PROBLEM, /* they make one that cannot be worked out */
    CLAUSE_ILLEGAL, /* the rules will refuse it */
    CLAUSE_LATER,   /* it is for a decision that has not come */
    CLAUSE_AMBIGUOUS,
    CLAUSE_LEGAL,
};

/* A `done` that was not written as such. */
enum pause {
    PAUSE_NONE,
    PAUSE_HOLD,     /* needed only if there is no other order */
    PAUSE_ENDING,   /* "no more": needed unless more orders follow after all */
    PAUSE_UNLESS,   /* "no attacks": the same even where a turn is not over until it is passed */
    PAUSE_HANDOVER, /* "your move": the same, but no answer by itself */
};

struct clause {
    enum standing_of_clause standing;
    struct span span;
    struct orders orders;
    struct problem problem;
    struct problem doubt; /* why its orders are only to be offered for a yes, if they are */
    enum pause pause;
    struct value_list units;
    struct value_list leaders;
    struct value_list swept;
    struct value_list excepted;
    struct value_list unable;  /* those that a group goes without */
    struct value_list left;    /* the units that are to hold */
    struct value_list held;    /* those of them that are named */
    const struct phrase *verb; /* or NULL */
    enum sense sense;
    bool inherits;
    bool names_phase;        /* as in "Rail: none" and "skip rail" */
    bool says_pass;          /* in that very word */
    bool is_total;           /* those who hold are to do nothing at all */
    bool comes_after;        /* "then II halts" makes no exception to the order before */
    bool says_then;          /* nor is "then II attacks" part of the attack before */
    bool ends_turn;          /* and not just the phase */
    bool forgoes_attacks;    /* "no attacks", which after moves is also the end of them */
    bool is_for_other_phase; /* by its heading, or its way of going */
    bool is_supplied;        /* a `pass` that was not written */
    bool is_idle;            /* it may stand in a line of its own, though it has no order: "my orders:" */
};

/* The best reading of these frames, which all have the same tokens. */
struct clause clause_of_frames(const struct clause_context *context, const struct frame *frames, int count);
/* "'A' or 'B'" */
const char *readings_help(const struct outlook *outlook, const struct orders *readings, int count);
/* Takes an outlook past a clause's marks; its orders are followed apart. */
void clause_mark(const struct clause *clause, struct outlook *outlook);

/* ---- effects.c ---- */

/* Whether they are legal, one after another, or are for later. */
enum standing_of_clause standing_of(struct outlook *outlook, const struct orders *orders);
bool have_same_effect(struct outlook *outlook, const struct orders *a, const struct orders *b);
/* NULL if a die or a secret comes before the last of them. */
struct game *game_after(struct arena *arena, const struct outlook *outlook, const struct orders *orders);

/* ---- claims.c ---- */

/* What the words say or imply, and these orders would not bear out. Its message is NULL if there is nothing.
 */
struct problem false_claim(const struct clause_context *context, const struct fitting *fitting,
                           const struct candidate *candidate);

/* Whether the clause of these tokens spends more points than it has pieces: "Spend both on 30R". */
bool spends_otherwise(struct sentence *sentence, const struct clause *clause, int first, int end);

/* ---- other_meanings.c ---- */

/* What the words may mean as well as these orders. Its message is NULL if there is nothing. */
struct problem other_meaning(const struct clause_context *context, const struct fitting *fitting,
                             const struct candidate *candidate);

/* ---- doubts.c ---- */

/* Why legal orders are only to be offered for a yes. Its message is NULL if they are not. */
struct problem doubt_about(const struct clause_context *context, const struct fitting *fitting,
                           const struct candidate *candidate);

/* ---- holds.c ---- */

/* For a frame that says that nothing is to be done. CLAUSE_NONE for any other. */
struct clause clause_of_hold(const struct clause_context *context, const struct frame *frame,
                             const struct cast *cast);

/* For units that are to hold, where that needs no order. */
struct clause clause_of_held_units(const struct clause_context *context, const struct cast *cast);

/* ---- patterned.c ---- */

/* A pattern starts with its verb, so tokens that start with a unit are none. Most clauses are ruled out so.
 */
bool may_start_a_pattern(const struct clause_context *context, int first, int end);
/* Reads some tokens by the verbs' own patterns, with their courtesies left out. */
struct clause clause_by_pattern(const struct clause_context *context, int first, int end);
/* Whether another reading is the same order with a part left out, and so no other sense of its words. */
bool loses_a_part(const struct order *order, const struct clause *other);
/* Whether the free text of an order to play a card goes on to tell a unit to do something. */
bool hides_an_order(const struct outlook *outlook, const struct order *order);
/* The same, or whether it goes on after its first sentence, "for its points" or "as an event". */
bool runs_past_its_use(const struct outlook *outlook, const struct order *order);
/* Whether an order has a name for several units, one of which is to hold. */
bool takes_in_a_held_unit(struct outlook *outlook, const struct order *order);

/* ---- line.c ---- */

struct clauses_of_line {
    LIST(struct clause) list;
    enum standing_of_clause standing; /* the worst of theirs */
    int stuck_at; /* if there are none: the last token that an order was looked for from */
};

/* The one way to cut a line into orders; or one clause, with the problem. The outlook does not change. */
struct clauses_of_line clauses_of(struct outlook *outlook, struct sentence *sentence, int line);

/* ---- excepting.c ---- */

/* The same for a text that may end with "anyway because ...". It fills in the sentence that was read. */
struct clauses_of_line clauses_of_text(struct outlook *outlook, const char *text, struct span span,
                                       struct sentence *sentence);

#endif
