/* Finding out whose a block is, and whether its ticket is good. */
#ifndef PBEM_REFEREE_TICKET_H
#define PBEM_REFEREE_TICKET_H

#include "record.h"

enum ticket_state { TICKET_NO_GAME, TICKET_NO_SEAT, TICKET_WRONG, TICKET_SPENT, TICKET_LIVE };

struct claim {
    const struct block *block;
    enum ticket_state state;
    struct campaign campaign;
    int seat;
    struct form form;
    bool whole_ticket; /* and not the form's number alone */
};

struct claims {
    struct claim *items;
    int count;
    int capacity;
};

/* The blocks of a file that are to be answered: one for each game, with quoted old ones and copies set
 * aside. Two that compete are a mistake. */
bool claims_choose(const struct referee *referee, const struct blocks *blocks, struct claims *chosen,
                   GError **error);
/* Says what is wrong with a claim whose state is below TICKET_SPENT. */
void claim_report(const struct referee *referee, const struct claim *claim);
/* The same for the same orders, however they are spelt. NULL if a line could not be read. */
const char *fingerprint_of(struct arena *arena, const struct scenario *scenario, const struct orders *orders);

#endif
