/* Adding an entry to a game. record_act is the only way, and does all that the entry causes. */
#ifndef PBEM_RECORD_H
#define PBEM_RECORD_H

#include "pbem/host/referee/hosted_game.h"

/* Enters an act that match_allows has passed, and then the bots' answers, with the forms and mail that they
 * owe. An answer that needs thought is left for later (bots.h). */
bool record_act(const struct referee *referee, struct hosted_game *hosted, const struct act *act,
                GError **error);
/* The same, after asking match_allows. */
bool record_if_allowed(const struct referee *referee, struct hosted_game *hosted, const struct act *act,
                       GError **error);

struct journal_archive {
    struct archive archive;
    const struct referee *referee;
    const struct hosted_game *hosted;
};

/* Answers a match from the journal. The result points into `storage`. */
const struct archive *archive_open(struct journal_archive *storage, const struct referee *referee,
                                   const struct hosted_game *hosted);

/* ---- Corrections ---- */

/* `text` is as correction_parse reads it. Where the host plays, it becomes the host's proposal. */
bool referee_correct(const struct referee *referee, const char *name, const char *text,
                     struct hosted_game *hosted, GError **error);
/* referee_correct, within the caller's transaction. */
bool record_correction(const struct referee *referee, struct hosted_game *hosted, const char *text,
                       GError **error);
/* Gives a seat to these addresses, or with none to the bot. Where the host plays, it is only proposed. */
bool referee_hand_over(const struct referee *referee, const char *name, const char *seat,
                       const struct addresses *successors, const char *reason, struct hosted_game *hosted,
                       GError **error);

/* ---- Files that are written for a seat ---- */

/* The default orders of a seat that is awaited. */
struct act default_act(const struct referee *referee, const struct hosted_game *hosted, int seat);
/* Adds the lines that the bot would write for it, with any cut that is needed. Fails if it is not awaited. */
bool suggest_orders(struct arena *arena, const struct match *match, int seat, uint64_t seed, bool strong,
                    struct words *lines, GError **error);

/* ---- A game's summary, which spares `pbem status` from loading it ---- */

json_t *summary_of(struct arena *arena, const struct match *match);

void store_summary(const struct referee *referee, const struct hosted_game *hosted);

#endif
