/* What the mail commands share. */
#ifndef PBEM_CLI_POST_H
#define PBEM_CLI_POST_H

#include "cli.h"

#include "pbem/post.h"

/* ---- mail_receive.c ---- */

/* A listener's `received`. Prints a line, or adds to the JSON array that is its context. */
void print_received(void *context, const struct outcome_of_mail *outcome);

#endif
