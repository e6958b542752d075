/* A claim is a block of orders, with the game, seat and ticket that its first line names. */
#ifndef PBEM_SUBMISSION_CLAIMS_H
#define PBEM_SUBMISSION_CLAIMS_H

#include "pbem/host/submission/submission.h"

enum ticket_state { TICKET_NO_GAME, TICKET_NO_SEAT, TICKET_WRONG, TICKET_SPENT, TICKET_LIVE };

struct claim {
    struct reply_text *reply;
    const struct block *block; /* one of the reply's */
    enum ticket_state state;
    struct hosted_game hosted;
    int seat;
    struct form form;
    struct attachments attachments;
    bool whole_ticket; /* and not the form's number alone */
};

struct claims {
    struct claim *items;
    int count;
    int capacity;
};

/* Blocks of lower rank are quotations beside one of a higher. New words on a spent ticket outrank a
 * quotation of what it was spent on, or the writer would be told that they had been accepted. */
enum rank { RANK_EMPTY, RANK_REPEAT, RANK_SPENT, RANK_NEW };

/* ---- claims.c ---- */

/* False, with a diagnostic, past MOST_BLOCKS. */
bool blocks_are_few(const struct blocks *blocks, struct diagnostics *diagnostics);
/* Fills in the rest of a claim that has its block, game and seat. */
void claim_read_ticket(const struct referee *referee, struct claim *claim);
enum rank rank_of(const struct referee *referee, const struct claim *claim);
/* The blocks of a file that are to be answered: one for each game, with quoted old ones and copies set
 * aside. Two that compete are a mistake. */
struct claims claims_sift(const struct referee *referee, const struct claims *claims);
/* Reads the claims of a file's blocks, and sifts them. */
bool claims_choose(const struct referee *referee, struct reply_text *reply, struct claims *chosen,
                   GError **error);
/* Says what is wrong with a claim whose state is below TICKET_SPENT. */
void claim_report(const struct referee *referee, const struct claim *claim);
/* The same for the same orders, however they are spelt. NULL if a line could not be read. */
const char *fingerprint_of(struct arena *arena, const struct scenario *scenario, const struct orders *orders);

/* ---- settle.c ---- */

struct writer_of_orders claim_writer(const struct claim *claim);
/* Gives a claim with a true ticket its block as reply_orders settles it. */
void claim_settle(const struct referee *referee, struct claim *claim);
/* The requests in a claim's block, and around it. */
struct riders claim_riders(const struct claim *claim);

/* ---- submit.c ---- */

/* Judges sifted claims into the verdict and the diagnostics. */
void claims_judge(const struct referee *referee, const struct claims *claims, struct verdict *verdict);
/* Records those that were judged with no error and are not repeats. If one is refused after all, none is
 * recorded and the diagnostics have an error, which is no failure. */
bool claims_record(const struct referee *referee, const struct claims *claims, struct verdict *verdict,
                   GError **error);

#endif
