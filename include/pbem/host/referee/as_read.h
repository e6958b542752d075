/* How a seat's lines were read: what templates/as-read.txt shows. Each result is {"lines": [{"written",
 * "read_as"}]} in the referee's arena, or NULL if every line was in canonical spelling. */
#ifndef PBEM_AS_READ_H
#define PBEM_AS_READ_H

#include "pbem/core/orders/orders.h"
#include "pbem/host/referee/hosted_game.h"

/* `orders` are those that the block was read as. */
json_t *as_read_data(const struct referee *referee, const struct scenario *scenario,
                     const struct block *block, const struct orders *orders);
/* That of the viewer's own file among the entries after `since`. */
json_t *as_read_since(const struct referee *referee, const struct hosted_game *hosted, int viewer, int since);
/* What its spelling does not show, such as "ends Movement"; or NULL. */
const char *order_note(struct arena *arena, const struct order *order);

#endif
