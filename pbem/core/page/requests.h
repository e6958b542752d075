/* What the answers to the page's requests share. Each writes one JSON value, from the request's fields. */
#ifndef PBEM_PAGE_REQUESTS_H
#define PBEM_PAGE_REQUESTS_H

#include "output.h"
#include "pbem/core/orders/folding.h"
#include "pbem/core/page/packing.h"
#include "pbem/core/play/trials.h"
#include "stages.h"

struct page {
    struct arena *arena;
    const struct ruleset *const *rulesets;
    const struct folding *folding;

    /* Once it is open. */
    const struct scenario *scenario;
    const struct game *game; /* the seat's stand-in, before any of the lines */
    int seat;
    struct stages stages;

    /* The odds that are being counted, in the outcomes' arena. */
    struct trials trials;
    struct outcomes outcomes;
};

/* ---- listing.c ---- */

void answer_lines(struct page *page, struct fields *fields, struct text *out);

/* ---- menus.c ---- */

void answer_question(struct page *page, struct fields *fields, struct text *out);
void answer_options(struct page *page, struct fields *fields, struct text *out);
void answer_standing(struct page *page, struct fields *fields, struct text *out);
void answer_plans(struct page *page, struct fields *fields, struct text *out);

/* ---- judging.c ---- */

void answer_typed(struct page *page, struct fields *fields, struct text *out);
void answer_judge(struct page *page, struct fields *fields, struct text *out);
void answer_odds(struct page *page, struct fields *fields, struct text *out);

#endif
