/* A fitting on its way to being orders, for drafting.c and actors.c. */
#ifndef PBEM_WORDING_DRAFTING_H
#define PBEM_WORDING_DRAFTING_H

#include "fitting.h"

struct drafting {
    const struct clause_context *context;
    struct outlook *outlook;
    const struct fitting *fitting;
    struct draft draft; /* with its goal, if that is the same for all */
    struct candidates *found;
};

struct value_list one_value(struct arena *arena, int32_t value);
/* Past the limit on names, the drafting gets a problem. */
struct order order_from(const struct drafting *drafting, const struct draft *draft);
struct draft with_actors(const struct drafting *drafting, struct draft draft, struct value_list actors);
struct candidate *new_candidate(const struct drafting *drafting, const struct party *party);
/* One order, or one for each of the units if the verb takes no list. */
void add_orders(const struct drafting *drafting, struct candidate *candidate, const struct draft *draft,
                struct value_list actors);
/* For an order that says where its units come from, when they are not all there. False if it cannot be had.
 */
bool add_with_approach(struct drafting drafting);

/* Whether a unit stands with the enemy in the place to be attacked, and so fights there with no order. */
bool fights_there(const struct drafting *drafting, int32_t unit);
struct party find_party(const struct drafting *drafting);
/* Adds those who could not have the order alone, but can with the others: one makes room for the next. */
void take_in_company(const struct drafting *drafting, struct party *party);
/* Whether the verb will do for these units, where another was written. */
bool party_suits(const struct drafting *drafting, const struct party *party);
/* Losses name a unit once for each step. False if the number does not fit the names. */
bool count_steps(const struct drafting *drafting, const struct party *party, struct value_list *names);
bool is_one_stack(struct outlook *outlook, const struct value_list *units);

#endif
