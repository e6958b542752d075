/* Mail that the host sends, or sends again, by hand (docs/mail.md). */
#ifndef PBEM_BY_HAND_H
#define PBEM_BY_HAND_H

#include "pbem/host/referee/hosted_game.h"

/* A seat, "umpire" or "spectator", as the journal spells it. */
bool find_viewer(const struct match *match, const char *word, const char **viewer, GError **error);

/* Whether the host plays, and must send this mail without reading it. */
bool mail_is_secret(const struct match *match, const struct mail *mail);
/* Why the host cannot have seen a mail, and so cannot have sent it; or NULL. A host who has been shown any
 * mail goes by that, and any other by the drafts. */
const char *mail_why_unseen(const struct referee *referee, const struct mail *mail, bool any_shown);
/* Each is one transaction. The second brings `mail` up to date. */
bool mail_mark_shown(const struct referee *referee, const struct mail *mail, GError **error);
bool mail_mark_sent(const struct referee *referee, struct mail *mail, GError **error);

struct resending {
    const char *game;
    const char *viewer; /* as find_viewer reads it */
    int entry;          /* or 0 for the last that the viewer was sent */
};

/* Owes a report again, and adds a mail for each address to `copies`. `then` is the game as it shows it. */
bool referee_resend(const struct referee *referee, const struct resending *wanted, struct hosted_game *then,
                    struct mails *copies, GError **error);

#endif
