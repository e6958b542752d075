/* The mailroom's ways to the outside: commands, and servers. */
#ifndef PBEM_MAILROOM_OUTSIDE_H
#define PBEM_MAILROOM_OUTSIDE_H

#include "pbem/host/mailroom/mailroom.h"

/* ---- command.c ---- */

struct command_result {
    int status; /* NONE if it did not run to its end */
    const char *output;
    const char *complaint; /* one line: its standard error, or else its status in words */
};

/* Runs a command of the settings with the shell, in their folder. The arguments, up to a NULL, are added to
 * it as they are. */
struct command_result run_command(struct arena *arena, const struct mail_config *config, const char *command,
                                  const char *const *arguments, const char *input);

/* ---- connection.c ---- */

struct connection;

/* Gets the secret. The first exchange connects, always with TLS and a verified certificate. */
struct connection *connection_new(struct arena *arena, const struct mail_config *config,
                                  const struct server *server, GError **error);

struct exchange {
    const char *path;    /* after the server's URL, percent-encoded; or NULL */
    const char *command; /* percent-encoded for IMAP; NULL for what the path or the mail implies */
    /* A mail to send. */
    const char *from;
    const char *to;
    struct bytes mail;
};

struct response {
    bool well;
    struct bytes content; /* a mail, cut off just past MAIL_MIB */
    const char *replies;  /* the server's own lines, with those to any login or SELECT that came first */
    /* After a failure: */
    const char *cause;   /* in plain words, with lines of help */
    const char *refusal; /* the server's own words, or NULL if it said none */
    bool is_missing;     /* IMAP: the server answered, but not with the mail that was asked for */
    bool mail_begun;     /* SMTP: it came after the connection and the login */
};

struct response connection_exchange(struct connection *connection, struct arena *arena,
                                    const struct exchange *exchange);

/* ---- courier.c ---- */

/* SMTP or sendmail, as the settings say. */
struct courier {
    struct arena *arena;
    const struct mail_config *config;
    struct connection *connection; /* made for the first mail */
};

/* Sets the mail's trouble and cause, to none if it has gone. Fails if no mail at all could go this way. */
bool courier_send(struct courier *courier, struct arena *arena, struct mail *mail, struct bytes message,
                  GError **error);

#endif
