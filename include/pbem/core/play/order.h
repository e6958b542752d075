/* Orders as data, and the refusal of one. verb.h has the patterns that give them their words. */
#ifndef PBEM_ORDER_H
#define PBEM_ORDER_H

#include <stdbool.h>
#include <stdint.h>

#include "pbem/core/base/diagnostic.h"
#include "pbem/core/base/numbers.h"

enum { ORDER_MAX_TERMS = 48, MAX_VERBS = 64 };

enum verb_kind {
    VERB_PLAY,     /* answers a decision */
    VERB_STANDING, /* says how to answer routine decisions; accepted at any time, and secret */
    VERB_RULING,   /* changes the position; for umpires, and for setting up a game log */
    VERB_TALK,     /* concerns the players, not the board; only common verbs are of this kind */
    VERB_PLAN,     /* no verb's own kind: what order_kind says of any line of a plan */
};

/* Verbs that every ruleset has. A ruleset's own are numbered from 0, and it only ever meets VERB_DONE. */
enum common_verb {
    VERB_DONE = MAX_VERBS,
    VERB_WAIT,
    VERB_SAY,
    VERB_CUT,
    VERB_RESIGN,
    VERB_PROPOSE,
    VERB_AGREE,
    VERB_DECLINE,
    /* Plans. Each condition's slot 0 is its keyword (plan.h). */
    VERB_IF_DRAWN,
    VERB_IF_ASKED,
    VERB_IF_TURN,
    VERB_IF_AT,
    VERB_IF_LOST,
    VERB_IF_WEAKENED,
    VERB_IF_FALLEN,
    VERB_IF_HELD,
    VERB_IF_ENEMY_AT,
    VERB_IF_LOSSES,
    VERB_OTHERWISE,
    VERB_END_IF,
    VERB_END_PLAN,
    VERB_WITHDRAW_PLAN,
    VERB_WITHDRAW_PLANS,
    VERB_UNREADABLE, /* stands for a line that did not parse, so that its consequences are not blamed too */
};

/* One value in one slot. */
struct term {
    int32_t value;
    int16_t slot;
    int16_t noun; /* NONE for numbers and choices, and in orders that were not parsed */
    int16_t column;
    int16_t width;
};

struct order {
    int verb;
    int count;
    struct span span;
    const char *text;   /* the {text} slot, or NULL */
    const char *reason; /* after "anyway because", where it steps outside the rules; or NULL */
    /* The members of a group that take no part and why, in words, or NULL. Only for telling the writer. */
    const char *left_out;
    const char *phase_ended; /* by a `pass`, likewise */
    bool in_plan;            /* set on a file's lines by plans_mark */
    struct term terms[ORDER_MAX_TERMS];
};

/* Makes `order` an order of this verb with every slot empty. */
void order_start(struct order *order, int verb);
/* Adds a value to a slot. Fill slots in their order. More than ORDER_MAX_TERMS values is a bug. */
void order_add(struct order *order, int slot, int32_t value);
/* The same two, as values: order_with(order_of(ORDER_MOVE), MOVE_UNITS, unit). */
struct order order_of(int verb);
struct order order_with(struct order order, int slot, int32_t value);
/* The first value in a slot, or `fallback` if it is empty. */
int32_t order_value(const struct order *order, int slot, int32_t fallback);
/* Copies a slot's values, and returns how many there are. */
int order_values(const struct order *order, int slot, int32_t values[ORDER_MAX_TERMS]);
bool order_has(const struct order *order, int slot, int32_t value);
/* Whether two orders say the same, however they were spelt. */
bool order_equal(const struct order *a, const struct order *b);

/* Why an order is illegal. Rules fill it in through the functions below, which all take NULL and then do
 * nothing, so that bots can try orders cheaply. Skip costly hints when it is NULL. */
struct refusal {
    struct arena *arena;
    const char *rule;
    const char *message;
    const char *note;
    const char *help;
    struct remedy remedy;
    int slot;      /* the slot at fault, or NONE for the whole order */
    int32_t value; /* the value in it, or NONE for all of it */
    /* Set when another unit's move could cure this, as with a full box. Such a refusal is not reported
     * after an earlier mistake in the file, which may be its cause. */
    bool depends_on_others;
};

/* Always returns false, so that a check can end `return refuse(why, "3.1", ...)`. */
bool refuse(struct refusal *why, const char *rule, const char *format, ...) PRINTF_LIKE(3, 4);
/* The same, and points at a value in a slot; with NONE, at the whole slot. */
bool refuse_value(struct refusal *why, int slot, int32_t value, const char *rule, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* The same, for a unit or the like that is another seat's. */
bool refuse_not_yours(struct refusal *why, int slot, int32_t value, const char *rule, const char *name);
void refusal_note(struct refusal *why, const char *format, ...) PRINTF_LIKE(2, 3);
void refusal_help(struct refusal *why, const char *format, ...) PRINTF_LIKE(2, 3);
/* Gives the help "first write: ORDER", and has a repair offer that order before this one. */
void refusal_needs_first(struct refusal *why, const char *format, ...) PRINTF_LIKE(2, 3);
/* Refuses a move that is too long, which may then be offered as one toward its place. */
bool refuse_out_of_reach(struct refusal *why, const char *rule, const char *unit, const char *place);
void refusal_point(struct refusal *why, int slot, int32_t value);
void refusal_depends_on_others(struct refusal *why);
/* Refuses a number in a slot that is out of this range. */
bool order_check_number(const struct order *order, int slot, int least, int most, const char *rule,
                        struct refusal *why);

/* For the callers of rules: an empty refusal, and a filled one as an error at its place in the order. */
struct refusal refusal_new(struct arena *arena);
void refusal_report(const struct refusal *why, const struct order *order, struct diagnostics *diagnostics);

#endif
