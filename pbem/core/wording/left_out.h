/* The members of a group that take no part in its order. None is left out in silence. */
#ifndef PBEM_WORDING_LEFT_OUT_H
#define PBEM_WORDING_LEFT_OUT_H

#include "parties.h"

/* Whether a unit has had no order, and could be given a move of some kind. */
bool is_free_to_move(const struct outlook *outlook, int32_t unit);
/* Whether the rules' own "all" goes without this unit, which then takes an order only by name. */
bool is_outside_all(const struct outlook *outlook, int32_t unit);
/* Those that the rules leave out, where a legal order has their own name for a group. */
struct value_list left_out_by_rules(struct outlook *outlook, const struct order *order);
/* Why a group's move is refused, if the rules would leave behind one that is free to move. */
struct problem left_behind(struct outlook *outlook, const struct orders *orders);
/* Fills in the order's `left_out`, from these units and those that the rules leave out. */
void note_left_out(struct arena *arena, const struct outlook *outlook, struct order *order,
                   const struct value_list *units);

#endif
