/* Whose a ticket is, for the post office. Call these within a transaction. */
#ifndef PBEM_TICKETS_H
#define PBEM_TICKETS_H

#include "pbem/host/referee/referee.h"

/* In one file or mail. */
enum { MOST_BLOCKS = 200 };

/* Whether a whole ticket is that of one of the holder's forms, spent or not, and if so which. */
bool ticket_fits(const struct referee *referee, game_id game, const char *holder, const char *ticket,
                 struct form *form);

enum origin_of_ticket {
    TICKET_OF_NO_GAME,   /* mistyped, or too old to say */
    TICKET_OF_THIS_GAME, /* though it may have been lost in a restore */
    TICKET_OF_ANOTHER_GAME,
};
/* `game` may be 0. */
enum origin_of_ticket ticket_origin(const struct referee *referee, game_id game, const struct block *block);

/* The Message-ID under which all of a game's mails are threaded. */
const char *referee_thread(const struct referee *referee, game_id game);

#endif
