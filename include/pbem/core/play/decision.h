/* What a seat is asked, how that is put into words, and the standing orders that may answer for it. */
#ifndef PBEM_DECISION_H
#define PBEM_DECISION_H

#include "pbem/core/play/verb.h"

#define VERB_BIT(verb) (UINT64_C(1) << (unsigned)(verb))

struct decision {
    int seat;
    int type;
    bool forced;   /* has one legal answer, which `routine` gives; the seat is never asked */
    bool optional; /* the seat may answer, as when replacing sealed orders, but nobody waits for it */
};

/* A decision in words, for the form. Lines are wrapped for the ruleset. */
struct question {
    struct arena *arena;
    const struct position *position; /* the seat's stand-in */
    int seat;
    int type;

    const char *prompt;  /* what is asked, in a sentence or two; a lapsed order's reason may quote it */
    struct words lines;  /* the choices in words (choices.h): a whole order, or a unit and where it can go */
    uint64_t idle_verbs; /* VERB_BIT of those that answer the decision, but are of no use just now */
    /* Where the prompt offers one thing that these words take or leave, the orders that they stand for. Else
     * NULL. */
    const char *if_yes;
    const char *if_no;
};

void question_add_line(struct question *question, const char *format, ...) PRINTF_LIKE(2, 3);

/* One seat's standing orders. */
struct standing;
/* The order in force on a topic: one limited to `subject` if there is one, else the general one, else the
 * default. Never NULL. `subject` may be NONE. */
const struct order *standing_order(const struct standing *standing, int topic, int32_t subject);
/* What that order has in its first slot. */
int standing_choice(const struct standing *standing, int topic, int32_t subject);

/* A decision that is put to a seat's standing orders. */
struct routine {
    const struct position *position; /* the true one, of which nothing may be used that the seat cannot see */
    int seat;
    int type;
    bool forced;
    const struct standing *standing;
};

/* One row of a ruleset's table of decisions. Each verb's own row says which of them it answers. */
struct decision_type {
    const char *name; /* one lower-case word, shown by `status` */
    /* Fills in the prompt and the lines. */
    void (*ask)(struct question *question);
    /* Answers from standing orders, or returns false to have the player asked, as NULL does. It must answer a
     * forced decision. */
    bool (*routine)(const struct routine *routine, struct order *order);
    /* Makes it an open decision, which takes any number of orders and ends only by VERB_DONE: this carries
     * that out. The engine supplies VERB_DONE when a file that has given the decision an order ends, or goes
     * on to a verb of another. */
    void (*close)(const struct action *action);
    /* Whether a file that ends here, with no VERB_DONE, has left out too much for that to be supplied. The
     * seat is then asked again, as after `wait`. May be NULL. */
    bool (*is_unfinished)(const struct routine *routine);
    /* Where the same verbs serve phase after phase, and some phases are skipped; both may be NULL. The first
     * says that a line is meant for a later one, so `routine` may answer this. The second says that, once
     * this is answered, another seat's waiting line has missed its phase. Such lines lapse if that seat has
     * no others. */
    bool (*is_for_later)(const struct position *position, const struct order *line);
    bool (*outdates)(const struct position *position, const struct order *line);
};

#endif
