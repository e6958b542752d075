/* What the referee's own files share. */
#ifndef PBEM_REFEREE_RECORD_H
#define PBEM_REFEREE_RECORD_H

#include "pbem/referee.h"

#define SETTING_KEY "key"
#define SETTING_SEED "seed"
#define SETTING_FROM "from"
#define SETTING_TEMPLATES "templates"

/* ---- keeper.c ---- */

struct journal_keeper {
    struct keeper keeper;
    const struct referee *referee;
    const struct campaign *campaign;
};

/* Answers a match from the journal. The result points into `storage`. */
const struct keeper *keeper_start(struct journal_keeper *storage, const struct referee *referee,
                                  const struct campaign *campaign);

/* ---- record.c ---- */

/* Enters an act that match_allows has passed, with its forms and the mail that it owes. */
bool record_act(const struct referee *referee, struct campaign *campaign, const struct act *act,
                GError **error);
/* Commits if all went well, and otherwise rolls back. */
bool finish(const struct referee *referee, bool well, GError **error);
struct address sender_of(const struct referee *referee, const struct campaign *campaign);

#endif
