/* What comes before a line's orders: a list's number or bullet, or the chit that they wait for. */
#ifndef PBEM_WORDING_LEAD_INS_H
#define PBEM_WORDING_LEAD_INS_H

#include "pbem/core/orders/orders.h"

/* Adds a line to a block without its bullet, and with such words as "once Kluck comes up" as "when Kluck is
 * drawn". A sentence that starts so becomes a line of its own. */
void add_with_plain_lead_in(struct arena *arena, const struct scenario *scenario, int seat,
                            const struct line *line, struct block *block);

/* Past a list's bullet or number, and the words with which people add an afterthought. */
const char *after_lead_in(const struct scenario *scenario, const char *text);

#endif
