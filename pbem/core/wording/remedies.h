/* The repair of orders that have been read, by the remedies that come with their mistakes. */
#ifndef PBEM_WORDING_REMEDIES_H
#define PBEM_WORDING_REMEDIES_H

#include "outlook.h"

/* `reading` has the mistakes that block_read found with these orders, if any. False, with no change, unless
 * each of those and of the rules' refusals has a remedy, and the rules then accept all. */
bool apply_remedies(struct arena *arena, const struct game *game, int seat, const struct diagnostics *reading,
                    struct orders *orders);
/* An order as its repair would have it, so that who follows its units goes where they will be. Plays any that
 * must come first. False if the rules refuse it even so. */
bool make_legal(struct outlook *outlook, struct order *order);

#endif
