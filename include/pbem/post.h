/* The post office: what becomes of mail that arrives, and how owed mail leaves (docs/mail.md). */
#ifndef PBEM_POST_H
#define PBEM_POST_H

#include "pbem/incoming.h"
#include "pbem/referee.h"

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
    FATE_FAILED, /* its game is damaged, or the server would not hand it over */
};
extern const char *const FATE_NAMES[FATE_FAILED + 1];

struct delivery {
    const char *source; /* a file, or a place in a folder */
    struct bytes message;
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
};

/* Hears of each mail once it is committed. The strings last only for the call. */
struct listener {
    void *context;
    void (*received)(void *context, const struct outcome_of_mail *outcome);
};

/* Records one mail with all that it causes, in one transaction, and writes the drafts that it owes. Fails
 * only if the machine does, and the mail should then be offered again. Keeps no memory. */
bool post_receive(const struct referee *outer, const struct delivery *delivery,
                  const struct listener *listener, GError **error);

/* ---- Requests ---- */

/* A mail with no new orders in it, from an address that is registered in the game that it concerns. */
struct request {
    const struct incoming *mail;
    const char *arrived;
    const char *text; /* the writer's own words, as unquoted_text gives them */
    struct campaign campaign;
    struct members members; /* the sender's places in that game, seats first; at least one */
    struct blocks blocks;   /* any forms that it quotes for those seats, with their tickets unchecked */
    struct envelope answer; /* addressed to the sender, and rationed */
};

/* Is called within the mail's transaction. Sets `answered` if the mail asked for something; otherwise the
 * sender is told that no orders were found. A failure undoes all that the mail has done. */
typedef bool request_handler(const struct referee *referee, struct request *request, bool *answered,
                             GError **error);

#endif
