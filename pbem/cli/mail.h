/* What the mail commands share. */
#ifndef PBEM_CLI_MAIL_H
#define PBEM_CLI_MAIL_H

#include "cli.h"

#include "pbem/host/mailroom/mailroom.h"

/* ---- mail_receive.c ---- */

/* A listener's `received`. Prints a line, or adds to the JSON array that is its context. */
void print_received(void *context, const struct outcome_of_mail *outcome);

/* One of FATE_NAMES, as the host is told it. */
const char *fate_in_words(const char *fate);

/* ---- mail_dismiss.c ---- */

/* Prints a list that desk_unheeded gave, if it has anything in it. */
void print_unheeded(const json_t *mails);

/* ---- mail_queue.c ---- */

/* {"id", "game", "viewer", "to", "subject", "entry", "created", "sent", "state", "cause", "attempts",
 * "next_try"} */
json_t *mail_data(const struct mail *mail, const char *game);
/* "mail 12 of autumn to g@example.org" */
const char *mail_in_words(struct arena *arena, const struct mail *mail, const char *game);

#endif
