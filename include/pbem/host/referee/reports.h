/* What a viewer is told of a game, gathered from the journal. */
#ifndef PBEM_REPORTS_H
#define PBEM_REPORTS_H

#include "pbem/documents/report/audit.h"
#include "pbem/host/referee/hosted_game.h"

struct hex referee_secret_key(const struct referee *referee, const struct hosted_game *hosted);
struct renderer referee_renderer(const struct referee *referee, const struct hosted_game *hosted);
/* A viewer's report, with what happened since the mail before it. */
struct report referee_report(const struct referee *referee, const struct hosted_game *hosted, int viewer);

/* What a report holds that no entry does: a seat's deadline, whether it is offered the order page, and the
 * umpire's form. */
json_t *referee_circumstances(const struct referee *referee, const struct hosted_game *hosted, int viewer);
/* audit_data as a viewer may know it. For a single roll it adds the arithmetic, and its first mail. */
json_t *referee_audit(const struct referee *referee, const struct hosted_game *hosted, int viewer,
                      const struct roll_filter *filter);

/* Prints the transcript for a seat or SPECTATOR, or the whole one once the game is over. */
bool referee_export(const struct referee *referee, const struct hosted_game *hosted, int viewer, FILE *out,
                    GError **error);
/* The same as text for a mail, which is empty if no mail could carry it; or NULL. */
const char *referee_transcript(const struct referee *referee, const struct hosted_game *hosted, int viewer,
                               GError **error);

#endif
