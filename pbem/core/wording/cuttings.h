/* The ways in which a line can be cut into clauses, and the choice among them. */
#ifndef PBEM_WORDING_CUTTINGS_H
#define PBEM_WORDING_CUTTINGS_H

#include "clause.h"

/* How well a cut between two names of the writer's units fits the commas and "and"s around it. */
enum parting {
    PARTS_NO_LIST,
    PARTS_WELL,   /* "with II and III, | IV to Huy" */
    PARTS_WEAKLY, /* "with II, III | and IV to Huy" */
    PARTS_BADLY,  /* "with II | and III, IV to Huy" */
};

struct cutting {
    struct clauses_of_line clauses;
    int inherited;        /* how many of them take their units from the one before */
    enum parting parting; /* the worst of its cuts */
};

struct cuttings {
    struct cutting *items;
    int count;
    int capacity;
};

enum parting parting_at(struct outlook *outlook, struct sentence *sentence, int token);
/* Whether a clause that ends here has only the first of those that it goes with: "IV joins II | and III in
 * Huy". */
bool splits_a_company(struct outlook *outlook, struct sentence *sentence, const struct clause *clause,
                      int end);
/* The best of them; or one clause with the problem, at `whole`, if another is as good and does otherwise. */
struct clauses_of_line best_cutting(struct outlook *outlook, const struct cuttings *found, struct span whole);
struct clauses_of_line one_problem(struct arena *arena, struct span span, enum standing_of_clause standing,
                                   const char *message, const char *help);

#endif
