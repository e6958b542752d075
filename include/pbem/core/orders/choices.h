/* What a seat may legally write, as data. Forms, hints and `pbem options` all get it here.
 *
 * The verb's row offers values for a slot (verb.h). A value is a choice if the order can then be finished,
 * from the offers for its other slots, as one that passes the row's own check. */
#ifndef PBEM_CHOICES_H
#define PBEM_CHOICES_H

#include "pbem/core/play/game.h"

/* The choices for one slot of an order, in the order offered. The order may have values in any of its slots,
 * which are kept. Examples of numbers and points are left out. The trial's `why` is not used. */
struct value_list choices_for(struct arena *arena, const struct trial *so_far, int slot);
/* Whether the order can be finished as a legal one. */
bool can_be_finished(const struct trial *so_far);
/* Makes a legal order of one that is filled as far as `slot`, with choices taken at random. False if it found
 * none soon, or the verb takes free text. */
bool finish_at_random(const struct position *position, int seat, struct order *order, int slot,
                      struct random *random);
/* The printed names of a noun's values, joined as by words_join. */
const char *value_names(const struct scenario *scenario, struct arena *arena, int noun,
                        const struct value_list *values, const char *conjunction);

/* ---- For a decision's `ask` ---- */

/* As choices_for, for the seat that is asked. */
struct value_list question_choices(const struct question *question, struct order so_far, int slot);

/* Whether an order that starts so can be finished as a legal one. */
bool question_allows(const struct question *question, struct order so_far);

/* What a form says in brackets after an order, or NULL. */
typedef const char *order_remark(const struct question *question, const struct order *order);
/* Lists the legal orders that start as `so_far` does, leaving optional slots empty where it can. Each has a
 * line if there is a `remark`; otherwise those that differ in their last slot share one, as in "fire A at B
 * or C". Returns whether there were any. */
bool question_list(struct question *question, struct order so_far, order_remark *remark);

#endif
