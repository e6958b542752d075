/* Taking a seat's orders, from a file or a mail: finding whose they are, judging them and recording them. */
#ifndef PBEM_SUBMISSION_H
#define PBEM_SUBMISSION_H

#include "pbem/files/reply/reply_text.h"
#include "pbem/host/journal/readings.h"
#include "pbem/host/referee/hosted_game.h"

/* In one file or mail. */
enum { MOST_BLOCKS = 200 };

/* Why orders that would be accepted are not played until their writer has said yes to them. */
enum query {
    QUERY_NONE,
    QUERY_MENDED,  /* they had slips, which have been repaired */
    QUERY_ASIDE,   /* they have no block, and other lines beside them */
    QUERY_GRAVE,   /* they have no block, and resign or agree */
    QUERY_PARTIAL, /* they may be meant as a change to earlier ones, which they would replace */
    QUERY_DOUBT,   /* they may not have been meant as orders */
    QUERY_MERGED,  /* they are earlier ones, as a later mail changed them */
};

/* A form's earlier orders, with new lines put among them. */
struct mending {
    struct unconfirmed of; /* its draft is what they were put among */
    bool starts_afresh;    /* they answer such a whole with some of its own orders */
    struct words lines;    /* of the whole block */
    struct words left_out; /* the lines that gave way, and a new cut where the first one stands */
};

/* What was made of new orders on a live ticket. */
struct understanding {
    int form; /* 0 unless they came with its whole ticket */
    enum query query;
    struct words written;
    struct words orders;  /* in canonical spelling; none for orders that are refused outright */
    struct words shown;   /* the same, with what their spelling does not show in a comment */
    struct words omitted; /* by a repair, from the lines that were written */
    struct words aside;
    json_t
        *stops; /* for the first lines of `aside`: null, or the {words, why} that stopped a try at an order */
    json_t *as_read; /* as as_read_data gives it */
    /* Of orders that are refused, as in struct unconfirmed. */
    struct words draft;
    struct words rest;
    /* Not NULL if they only mend earlier ones. They are then refused, for the caller to submit the whole. */
    const struct mending *mending;
};

/* What became of one block. */
struct accepted {
    struct hosted_game hosted;
    int seat;
    int entry;     /* that it is, or once was, accepted as; 0 for a check of new orders */
    bool repeated; /* it had been accepted before */
    struct orders orders;
    struct understanding understood; /* of a repeat, it has only `orders` */
    struct judgement judgement;
};

struct verdict {
    LIST(struct accepted) blocks;
    /* After a refusal, text for the player: a signed refusal against a playing host, or for a spent ticket
     * the current form. From referee_submit it also has the orders that were understood. May be NULL. */
    const char *reply;
};

/* Checks decoded text and, unless it is only a check, records it: all of its blocks or none. */
bool referee_submit(const struct referee *referee, const char *text, const struct attachments *attachments,
                    bool check_only, struct verdict *verdict, GError **error);

/* Lets a reply know whether the seat, which may be NONE, has unplayed orders that its lines may change. */
void tell_of_unplayed(const struct referee *referee, const struct hosted_game *hosted, int seat,
                      struct reply_text *reply);

/* What templates/checked.txt shows of a block that passed a check. */
json_t *referee_check_data(const struct referee *referee, const struct accepted *block, const char *source);
/* What templates/understood.txt shows. */
json_t *understanding_data(struct arena *arena, const struct understanding *understood);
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
    const struct unconfirmed *earlier;   /* the orders of the answer that it replies to, or NULL */
    const struct unconfirmed *confirmed; /* those that its block is made of, after a yes; or NULL */
    const struct mending *merged;        /* what its block is made of, which needs a yes; or NULL */
};

enum finding {
    FOUND_NO_ORDERS,  /* empty forms at most, or old orders that are quoted beside the current form */
    FOUND_OLD_ORDERS, /* on a spent ticket */
    FOUND_NEW_ORDERS,
};

/* As referee_submit, but within the caller's transaction, and the number alone is no ticket. Only new
 * orders that are accepted change anything. Those that wait for a yes count as refused. A refusal leaves
 * errors in the diagnostics and is no failure; after a failure the caller must roll back. */
bool referee_submit_mailed(const struct referee *referee, const struct mailed *mailed, enum finding *finding,
                           struct verdict *verdict, GError **error);

#endif
