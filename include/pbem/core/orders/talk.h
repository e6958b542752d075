/* Whom a `say` is for. Words that may be meant for some seats alone are never taken for public talk. */
#ifndef PBEM_TALK_H
#define PBEM_TALK_H

#include "pbem/core/play/game.h"

enum talk_kind {
    TALK_PUBLIC,
    TALK_PRIVATE, /* "to us, uk: hold the line" */
    TALK_UNCLEAR, /* it looks private, but does not name its seats in that way */
};

struct talk {
    enum talk_kind kind;
    unsigned seats;    /* TALK_PRIVATE: those that it names, a bit for each */
    const char *words; /* TALK_PRIVATE: the end of the text, after the colon */
};

/* Reads what follows `say`, as the newest rules do. Entries are made again by what counts as TALK_PRIVATE, so
 * more can count so only in a new revision. */
struct talk talk_read(const struct scenario *scenario, const char *text);
/* The seats other than its writer that alone may read an order, a bit for each. 0 unless it is private talk,
 * which older rules lack. */
unsigned talk_hearers(const struct position *position, int seat, const struct order *order);
/* The canonical spelling of private talk, with those seats in the place of any teams. */
const char *talk_print(struct arena *arena, const struct position *position, int seat,
                       const struct order *order);
/* The names of some seats, in the scenario's order. */
struct words seat_names(struct arena *arena, const struct scenario *scenario, unsigned seats);

/* For a line such as "tell uk: hold", what would follow `say`; NULL for any other. */
const char *talk_in_other_words(struct arena *arena, const struct scenario *scenario, const char *line);
/* Whether a line, or a sentence in it, is private talk or a try at it. */
bool line_may_be_private(const struct scenario *scenario, const char *line);

/* Refuses each new order whose words may reach a reader whom its writer did not mean. */
void talk_check(const struct position *position, int seat, const struct orders *orders,
                struct diagnostics *diagnostics);

#endif
