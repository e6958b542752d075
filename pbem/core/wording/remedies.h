/* The repair of orders that have been read, by the remedies that come with their mistakes. */
#ifndef PBEM_WORDING_REMEDIES_H
#define PBEM_WORDING_REMEDIES_H

#include "pbem/core/orders/orders.h"

/* `reading` has the mistakes that block_read found with these orders, if any. False, with no change, unless
 * each of those and of the rules' refusals has a remedy, and the rules then accept all. */
bool apply_remedies(struct arena *arena, const struct game *game, int seat, const struct diagnostics *reading,
                    struct orders *orders);
/* A move in its pattern's spelling, with "toward" for its "to"; or NULL if it has none. */
const char *with_toward(struct arena *arena, const char *order);

#endif
