/* Taking a seat's orders, from a file or a mail: finding whose they are, judging them and recording them. */
#ifndef PBEM_SUBMISSION_H
#define PBEM_SUBMISSION_H

#include "pbem/files/reply/reply_text.h"
#include "pbem/host/referee/hosted_game.h"

/* In one file or mail. */
enum { MOST_BLOCKS = 200 };

/* What became of one block. */
struct accepted {
    struct hosted_game hosted;
    int seat;
    int entry;     /* that it is, or once was, accepted as; 0 for a check of new orders */
    bool repeated; /* it had been accepted before */
    struct orders orders;
    json_t *as_read; /* of new orders, as as_read_data gives it */
    struct judgement judgement;
};

struct verdict {
    LIST(struct accepted) blocks;
    /* After a refusal, text for the player: a signed refusal against a playing host, or for a spent ticket
     * the current form. May be NULL. */
    const char *reply;
};

/* Checks decoded text and, unless it is only a check, records it: all of its blocks or none. */
bool referee_submit(const struct referee *referee, const char *text, const struct attachments *attachments,
                    bool check_only, struct verdict *verdict, GError **error);

/* What templates/checked.txt shows of a block that passed a check. */
json_t *referee_check_data(const struct referee *referee, const struct accepted *block, const char *source);
/* The seat whose whole and live ticket one of these blocks has, or NONE. */
int referee_ticket_holder(const struct referee *referee, const struct hosted_game *hosted,
                          const struct blocks *blocks);

/* ---- By mail ---- */

/* The blocks that one mail has for one game, all for seats that its sender holds. */
struct mailed {
    struct hosted_game hosted;
    struct reply_text *reply;
    struct blocks blocks; /* some of the reply's */
    struct attachments attachments;
    bool check_only;
};

enum finding {
    FOUND_NO_ORDERS,  /* empty forms at most, or old orders that are quoted beside the current form */
    FOUND_OLD_ORDERS, /* on a spent ticket */
    FOUND_NEW_ORDERS,
};

/* As referee_submit, but within the caller's transaction, and the number alone is no ticket. Only new
 * orders that are accepted change anything. A refusal leaves errors in the diagnostics and is no failure;
 * after a failure the caller must roll back. */
bool referee_submit_mailed(const struct referee *referee, const struct mailed *mailed, enum finding *finding,
                           struct verdict *verdict, GError **error);

#endif
