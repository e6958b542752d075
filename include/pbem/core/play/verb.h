/* A verb is one row of its ruleset's table: its words, the decisions that it answers, and its handlers.
 *
 *     [ORDER_MOVE] = {"(move|march) {unit+} to {place} [via {place+}]", "Moves units by the cheapest way.",
 *                     VERB_PLAY, ANSWERS(DECIDE_ACTIVATION),
 *                     .offer = offer_move, .check = check_move, .apply = apply_move},
 *
 * One parser and one printer (orders.h) serve every ruleset from the patterns:
 *
 *   word       must be there            (a|b c)    any of these; the first is printed
 *   {noun}     one name of that noun    {noun+}    a list of them, with commas or "and"
 *   {a|b c}    a choice, as its index   {number}   a whole number, perhaps signed
 *   {text}     the rest of the line     [ ... ]    optional; printed when its one slot is filled
 *
 * Braces are slots, counted from 0 in the order written. A pattern starts with words or a choice.
 * Brackets do not nest. Several verbs may start with the same word. A ruleset's own come before the common
 * ones, so rules with no open decision may take "done" and "pass" for themselves. */
#ifndef PBEM_VERB_H
#define PBEM_VERB_H

#include "pbem/core/play/effects.h"
#include "pbem/core/play/position.h"

/* An order that is being judged. Its names are valid ids of their nouns, but may be anybody's, repeated or
 * off the board, and its numbers may be anything. A play order comes only while `seat` owes a decision that
 * it answers; a standing order at any time; a ruling at any time, with the seat UMPIRE. */
struct trial {
    const struct position *position;
    int seat;
    const struct order *order;
    struct refusal *why; /* or NULL */
};

/* An order that is being carried out. It never rolls. */
struct action {
    struct position *position;
    int seat;
    const struct order *order;
    struct effects *effects;
    struct refusal *why; /* for an `attempt`; or NULL */
};

/* Ids of one noun, choices, or numbers. */
struct value_list {
    int32_t *items;
    int count;
    int capacity;
};

/* An order that is being put together, and the values that could come next in one of its slots. */
struct offer {
    const struct position *position; /* the seat's stand-in */
    int seat;
    const struct order *order; /* so far, and not always on its way to being legal */
    int slot;
    struct arena *arena;
    /* Set when a list is being lengthened, or an optional slot filled, in the hope of making the order legal
     * (`may_need`). To offer nothing where no value can help saves time. */
    bool to_make_legal;
    /* Set when one legal value is all that is wanted, so an offer that is sure of one may stop there. */
    bool one_will_do;
    /* An offer may set this if it has found, by the functions of its `check`, that each of its values leads
     * to a legal order. None is then tried again: one search for ways serves for a whole map. */
    bool all_legal;

    /* Private to the functions below. */
    int noun;
    int choice_count;
    struct value_list listed;
    struct value_list examples;
    bool of_points;
};

#define ANSWERS(decision) (UINT32_C(1) << (unsigned)(decision))
#define SLOT_BIT(slot) (1U << (unsigned)(slot))

struct verb {
    const char *pattern;
    const char *help; /* one short sentence, for forms */
    enum verb_kind kind;
    uint32_t answers; /* play orders: ANSWERS of each decision that takes it */

    /* Play orders: puts forward the values worth trying in a slot. Each is then tried by `check`, in a whole
     * order, so a wrong value only costs time, while a missing one cannot be chosen. NULL is offer_all. */
    void (*offer)(struct offer *offer);

    /* Whether the order is legal now. NULL if it always is. */
    bool (*check)(const struct trial *trial);
    /* Carries out a play order or ruling that has passed `check`. */
    void (*apply)(const struct action *action);
    /* In place of `apply`, for an order that is best judged by doing it: returns false to refuse it, however
     * far it had got. The engine tries it on a copy of the position first, after any `check`. */
    bool (*attempt)(const struct action *action);

    /* For finding choices: SLOT_BIT of each optional slot that an order may be illegal without, and of each
     * list that it may be illegal for being too short. Such a list is lengthened with the first value on
     * offer each time. */
    unsigned may_need;

    /* Standing orders only. A newer order on a topic replaces the older. A topic's first verb starts with
     * a choice, which offers "ask me", and whose first option is the default unless the next field says. */
    int topic;
    int reformed_default; /* the option that is the default instead, in games begun with REFORM_AS_MEANT */
    int scope_slot;       /* the optional slot that limits a standing order to some units; 0 for none */

    int trait; /* the ruleset's own, for whatever its `allows` or a shared handler must know of the verb */
};

/* ---- For `offer` ---- */

void offer_value(struct offer *offer, int32_t value);
/* Every choice, or every name of the slot's noun that the slot does not have yet. */
void offer_all(struct offer *offer);
/* Where values are too many to list, these give examples. The first that is legal stands for them all. */
void offer_number(struct offer *offer, int32_t example);
void offer_point(struct offer *offer, int32_t example);

/* ---- For the engine, and for bots that try their orders ---- */

/* Whether the ruleset and the verb's row allow an order. Whether a decision takes it is not asked. */
bool order_is_legal(const struct trial *trial);
/* Carries out such an order, which is not VERB_DONE. */
void order_carry_out(const struct action *action);

#endif
