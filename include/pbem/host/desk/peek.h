/* A playing host's look at another seat's secrets (docs/dice.md). */
#ifndef PBEM_PEEK_H
#define PBEM_PEEK_H

#include "pbem/host/referee/hosted_game.h"

/* Owes the seat a mail that says so, unless it has been told of this command since the last entry. One
 * transaction. Show nothing unless it succeeds. */
bool referee_peek(const struct referee *referee, const char *name, int seat, const char *command,
                  GError **error);

/* What a playing host must peek to see, of all that a viewer knows. */
enum withheld {
    WITHHELD_NOTHING,
    WITHHELD_OWN_ORDERS, /* its standing orders, plans and waiting orders */
    WITHHELD_EVERYTHING, /* since the game has hidden units, hands or secret orders */
};
enum withheld withheld_from_host(const struct match *match, int viewer);
/* No peek gives a playing host the umpire's view. */
bool host_may_umpire(const struct match *match, GError **error);

#endif
