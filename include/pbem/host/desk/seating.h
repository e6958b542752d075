/* Who may sit where: nobody gets two sets of secrets, and a host who plays is known to. */
#ifndef PBEM_SEATING_H
#define PBEM_SEATING_H

#include "pbem/host/desk/arrangements.h"

/* ---- A new game ---- */

/* As seat_find, but "none" gives NONE, unless the scenario has a seat of that name. */
bool host_seat_find(const struct scenario *scenario, const char *name, int *seat, GError **error);
/* Whether each seat has a player or the bot, and not both. */
bool seats_are_filled(const struct new_game *game, GError **error);
/* Sets the seat that the host plays, and checks everyone's place. `host_plays` is a seat or "none"; if it is
 * NULL, the host's seat is the one with the host's address. */
bool seating_settle(struct new_game *game, const struct words *hosts_mailboxes, const char *host_plays,
                    struct arena *arena, GError **error);

/* ---- A running game ---- */

struct seating {
    struct arena *arena;
    const struct scenario *scenario;
    int host; /* the seat that the host plays, or NONE */
    bool practice;
    bool host_has_said; /* whether they play, so their own address in a seat is no oversight */
    struct words hosts_mailboxes;
    LIST(struct invitation) places;
};

/* Who has which place, less some mailboxes. */
struct seating seating_of(const struct referee *referee, const struct hosted_game *hosted,
                          const struct words *dropped);
/* Adds a newcomer to it, if that is allowed. */
bool seating_admits(struct seating *seating, const struct invitation *place, GError **error);
/* The same for a new address of the host's. */
bool seating_admits_host(struct seating *seating, const char *mailbox, GError **error);

#endif
