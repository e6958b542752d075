/* The mailroom: what becomes of mail that arrives, and how owed mail leaves (docs/mail.md). */
#ifndef PBEM_MAILROOM_H
#define PBEM_MAILROOM_H

#include "pbem/documents/mime/incoming.h"
#include "pbem/files/reply/reply_text.h"
#include "pbem/host/journal/arrivals.h"
#include "pbem/host/referee/notices.h"
#include "pbem/host/referee/referee.h"

/* ---- Settings ---- */

struct server {
    const char *protocol; /* "IMAP" or "SMTP" */
    const char *url;      /* its scheme, host and port; NULL if there is no such server */
    const char *user;
    const char *secret_command; /* prints the secret; or NULL, and then $PBEM_MAIL_PASSWORD has it, if any */
    bool is_token;              /* the secret is an OAuth2 token, and not a password */
};

struct mail_config {
    const char *path;
    bool exists; /* with no file, there is no address and no server */
    struct address address;
    const char *address_as_written;
    struct server imap;
    const char *folder;
    struct server smtp;
    const char *sendmail; /* a command, in place of the SMTP server; or NULL */
    const char *ca_file;  /* or NULL for the system's authorities */
    int per_minute;       /* 0 for no limit */
};

/* Reads $PBEM_MAIL_CONFIG, or else mail.conf beside the journal, which need not exist. */
bool mail_config_read(struct arena *arena, const char *journal_path, struct mail_config *config,
                      GError **error);

/* Each logs in, changes nothing, and says in words what it found; or fails with what is wrong. */
const char *mailroom_test_fetching(struct arena *arena, const struct mail_config *config, GError **error);
const char *mailroom_test_sending(struct arena *arena, const struct mail_config *config, GError **error);

/* ---- Receiving ---- */

enum fate {
    FATE_ACCEPTED,
    FATE_REPEATED, /* orders that were accepted before, which get the same answer */
    FATE_REFUSED,
    FATE_REQUEST,
    FATE_NO_ORDERS,
    FATE_AUTOMATIC,
    FATE_BOUNCE,
    FATE_DUPLICATE, /* this very mail has been dealt with */
    /* A mail that met one of these is looked at afresh if it comes again. */
    FATE_UNREADABLE,
    FATE_STRANGER,
    FATE_HELD,      /* orders on a live ticket from another address, until the seat's own confirms them */
    FATE_ELSEWHERE, /* it answers another journal, which shares the mailbox */
    FATE_FAILED,    /* its game is damaged, or the server would not hand it over */
};
extern const char *const FATE_NAMES[FATE_FAILED + 1];

struct delivery {
    const char *source; /* a file, or a place in a folder */
    struct bytes message;
    bool too_large;              /* and so only its headers were fetched */
    const char *arrived;         /* by the server's clock or ours, never by the sender's */
    const struct cursor *cursor; /* to be stored with it, or NULL */
    const char *failure;         /* why there is no message, or NULL */
};

/* What became of a mail, in terms that a playing host may read. */
struct outcome_of_mail {
    const char *source;
    const char *sender; /* this, the game and the detail may be NULL */
    const char *game;
    enum fate fate;
    int entry; /* of orders that are or were accepted; else 0 */
    const char *detail;
    bool unheeded; /* it has something for the host to read, and is on the desk */
};

/* Hears of each mail once it is committed. The strings last only for the call. */
struct listener {
    void *context;
    void (*received)(void *context, const struct outcome_of_mail *outcome);
    /* It has gone, or it has the trouble that stopped it. */
    void (*tried)(void *context, const struct mail *mail, const char *game);
    /* What a round did about deadlines, as referee_run_deadlines lists it. */
    void (*enforced)(void *context, const json_t *done);
};

/* Records one mail with all that it causes, in one transaction, and writes the drafts that it owes. Fails
 * only if the machine does, and the mail should then be offered again. Keeps no memory. */
bool mailroom_receive(const struct referee *outer, const struct delivery *delivery,
                      const struct listener *listener, GError **error);

/* ---- Fetching and sending ---- */

struct mailroom {
    const struct referee *referee;
    const struct mail_config *config;
    struct listener listener;
};

/* Only one process at a time may fetch or send. `held` says whether it is this one, until
 * the arena is freed. */
bool mailroom_lock(struct arena *arena, const char *journal_path, bool *held, GError **error);

/* Receives what is new in the IMAP folder or, with `from_start`, all in it that is not known. A mail that the
 * server will not hand over does not stop the rest, but the call then fails, and the next one tries it again.
 */
bool mailroom_fetch(const struct mailroom *office, bool from_start, GError **error);
/* The time up to which all mail has been taken in: the start of the last whole fetch or, with no IMAP folder,
 * now. */
instant mailroom_heard_until(const struct referee *referee, const struct mail_config *config);

/* Mail that has failed has a time for its next try. These are the troubles that do not wait for it. */
enum haste { HASTE_NONE, HASTE_DEFERRED, HASTE_PARKED };
/* Sends the queue in order, at the set pace. One mail's trouble does not stop the rest, but the call then
 * fails. Every mail keeps its Message-ID, since a try that seemed to fail may have gone. */
bool mailroom_send(const struct mailroom *office, enum haste haste, GError **error);

/* Fetches, keeps the deadlines, and sends, as far as the settings have a way to. */
bool mailroom_round(const struct mailroom *office, GError **error);

/* An unsent mail's draft, which is written again if it has been lost. */
bool mailroom_draft(const struct referee *referee, const struct mail *mail, struct bytes *draft,
                    GError **error);
/* Removes the drafts of mail that has been sent. */
void mailroom_tidy_outbox(const struct referee *referee);

/* ---- Requests ---- */

/* A mail with no new orders in it, from an address that is registered in the game that it concerns. */
struct request {
    const struct incoming *mail;
    struct reply_text *text;
    struct hosted_game hosted;
    struct blocks blocks;  /* any forms that it quotes for the sender's seats, with their tickets unchecked */
    struct blocks rulings; /* the same for the umpire's forms, if the sender is the umpire */
    struct envelope answer; /* addressed to the sender, and rationed */
};

/* Is called within the mail's transaction. Sets `answered` if the mail asked for something; otherwise the
 * sender is told that no orders were found. A failure undoes all that the mail has done. */
typedef bool request_handler(const struct referee *referee, struct request *request, bool *answered,
                             GError **error);

#endif
