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
    bool whole_ticket;         /* and not the form's number alone */
    struct loose_orders loose; /* if its block's lines are those of the writer's own text */
    /* As in struct mailed. */
    bool is_mailed;
    bool is_trial;
    bool is_merged;
    const struct unconfirmed *earlier;
    const struct unconfirmed *confirmed;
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

/* A block's lines, with a line feed after each. */
const char *as_written(struct arena *arena, const struct block *block);
/* Whether the reader is a playing host, who may not be shown what this seat knows. */
bool is_kept_from_reader(const struct referee *referee, const struct claim *claim);

/* ---- loose.c ---- */

/* Gives the orders in a reply's own text to the claim of the form that it answers, if that is empty. */
void claims_add_loose_orders(const struct referee *referee, struct claims *claims);

/* ---- repeat.c ---- */

/* Whether a claim on a spent ticket has the orders that spent it. */
bool claim_is_repeat(const struct referee *referee, const struct claim *claim);
void judge_repeat(const struct referee *referee, const struct claim *claim, struct accepted *accepted,
                  struct verdict *verdict);

/* ---- understood.c ---- */

/* Fills in the orders and how they were read. */
void understand(const struct referee *referee, const struct claim *claim, const struct orders *orders,
                struct understanding *understood);
/* The lines that are left out, and what stopped those that look like tries at an order. */
void understand_aside(const struct referee *referee, const struct claim *claim,
                      struct understanding *understood);
bool is_cut(const char *line);
/* For orders that would be accepted: whether they need a yes, which is then a mistake too. `may_mend` is for
 * those that look like a mending. */
enum query query_about(const struct referee *referee, const struct claim *claim, const struct orders *orders,
                       bool may_mend);

/* ---- draft.c ---- */

/* Any other mistake, such as an order outside the block, would be lost in a draft. */
bool mistakes_are_in_block(const struct diagnostics *diagnostics, const struct block *block);
/* Sorts a refused block's lines, as struct unconfirmed has them, by the diagnostics. `good` is given those
 * that may stand without the others. Both are empty unless all the mistakes lie in the block. */
struct words draft_of(const struct referee *referee, const struct claim *claim, const struct orders *orders,
                      struct block *good);

/* ---- mending.c ---- */

/* NULL unless the claim's lines look like a change to its form's newest orders. */
const struct mending *mending_of(const struct referee *referee, const struct claim *claim);

/* ---- settle.c ---- */

struct writer_of_orders claim_writer(const struct claim *claim);
/* Gives a claim with a true ticket its block as reply_orders settles it. */
void claim_settle(const struct referee *referee, struct claim *claim);
/* The requests in a claim's block, and around it. */
struct riders claim_riders(const struct claim *claim);

/* ---- judge.c ---- */

struct act claim_act(const struct referee *referee, const struct claim *claim, const struct orders *orders);
/* Judges a claim on a live ticket. */
void judge_new(const struct referee *referee, const struct claim *claim, struct accepted *accepted);

/* ---- submit.c ---- */

/* Judges sifted claims into the verdict and the diagnostics. */
void claims_judge(const struct referee *referee, const struct claims *claims, struct verdict *verdict);
/* Records those that were judged with no error and are not repeats. If one is refused after all, none is
 * recorded and the diagnostics have an error, which is no failure. */
bool claims_record(const struct referee *referee, const struct claims *claims, struct verdict *verdict,
                   GError **error);

#endif
