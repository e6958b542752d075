/* A playing host's look at another seat's secrets (docs/dice.md). */
#ifndef PBEM_PEEK_H
#define PBEM_PEEK_H

#include "pbem/host/referee/campaign.h"

/* Owes the seat a mail that says so, unless it has been told of this command since the last entry. One
 * transaction. Show nothing unless it succeeds. */
bool referee_peek(const struct referee *referee, const char *name, int seat, const char *command,
                  GError **error);

#endif
