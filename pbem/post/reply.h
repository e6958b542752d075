/* A reply from a registered address, on its way through the post office. */
#ifndef PBEM_POST_REPLY_H
#define PBEM_POST_REPLY_H

#include "pbem/post.h"

struct reply {
    const struct referee *referee;
    const struct incoming *mail;
    struct members members; /* all of the sender's places */
    struct blocks blocks;
    bool foreign_blamed; /* the sender has been told of orders for a seat that is not theirs */
    /* Its result: the best that happened in any of its games. */
    enum fate fate;
    struct campaign campaign;
    int entry;
    const char *detail;
};

/* ---- reply.c ---- */

/* Whether a text has a block with something in it. */
bool has_orders(const char *text);
/* Does what the reply asks, or owes its sender the reason why not, within the caller's transaction. */
bool reply_take(struct reply *reply, GError **error);

/* ---- answer.c ---- */

/* Each owes the sender of a request one mail, and is false if that address has had its ration. */

/* The referee's diagnostics, what `signed_refusal` has if it is not NULL, and the current form. */
bool answer_refusal(const struct referee *referee, const struct request *request, const char *signed_refusal);
/* The diagnostics, for a mail of which another part has been dealt with. */
bool answer_left_out(const struct referee *referee, const struct request *request);
bool answer_no_orders(const struct referee *referee, const struct request *request);
/* For a sender who is in several games, and has named none of them. */
bool answer_no_game(const struct referee *referee, const struct request *request);

#endif
