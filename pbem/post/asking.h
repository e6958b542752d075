/* What a mail asks for besides orders (docs/orders.md). */
#ifndef PBEM_POST_ASKING_H
#define PBEM_POST_ASKING_H

#include "pbem/calendar.h"
#include "pbem/post.h"

/* ---- asking.c ---- */

enum wish_kind {
    WISH_STATUS,
    WISH_RULES,
    WISH_REPORT,
    WISH_FORM,
    WISH_AUDIT,
    WISH_TRANSCRIPT,
    WISH_HELP,
    /* These go with a form, and need its ticket. */
    WISH_CHECK,
    WISH_ODDS,
    WISH_TIME,
};

struct wish {
    enum wish_kind kind;
    int64_t number; /* a roll, or 0 for all; or the seconds that are wanted */
};

struct wishes {
    struct wish *items;
    int count;
    int capacity;
};

/* The different requests in a writer's own words and in the subject, up to a few. */
struct wishes wishes_read(struct arena *arena, const char *subject, const char *text);

/* The requests that go with a seat's form. */
struct riders {
    bool check;
    bool odds;
    seconds more_time; /* or 0 */
};

/* Reads them from around the request's blocks and from within, and takes those lines out of the blocks. */
struct riders riders_take(struct arena *arena, struct request *request);

/* ---- requests.c ---- */

/* Answers what needs no ticket. */
request_handler answer_wishes;
/* Takes the umpire's ruling. */
request_handler take_ruling;

/* False, with nothing done, unless one of the request's blocks has a live ticket. */
bool answer_claim_for_time(const struct referee *referee, const struct request *request, seconds wanted);
/* For orders that have passed a check. False if the address has had its ration. */
bool answer_check(const struct referee *referee, const struct request *request, const struct riders *riders,
                  const struct accepted *block);

#endif
