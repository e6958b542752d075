/* What a seat is asked, how that is put into words, and the standing orders that may answer for it. */
#ifndef PBEM_DECISION_H
#define PBEM_DECISION_H

#include "pbem/core/play/order.h"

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

#endif
