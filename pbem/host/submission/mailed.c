/* Orders that come by mail, among whatever the reply quotes. */
#include "claims.h"

static struct claim claim_of(const struct referee *referee, const struct mailed *mailed,
                             const struct block *block)
{
    struct claim claim = {.reply = mailed->reply,
                          .block = block,
                          .attachments = mailed->attachments,
                          .hosted = mailed->hosted,
                          .is_mailed = true,
                          .is_merged = mailed->merged != NULL,
                          .is_trial = mailed->check_only,
                          .earlier = mailed->earlier,
                          .confirmed = mailed->confirmed,
                          .seat = scenario_seat(mailed->hosted.match->terms.scenario, block->seat)};
    claim_read_ticket(referee, &claim);
    if (!claim.whole_ticket)
        claim.state = TICKET_WRONG;
    return claim;
}

static enum finding finding_of(const struct referee *referee, const struct claims *claims)
{
    enum rank best = RANK_EMPTY;
    bool has_current_form = false;
    EACH (claim, *claims) {
        const enum rank rank = rank_of(referee, claim);
        best = MAX(best, rank);
        has_current_form |= claim->state == TICKET_LIVE;
    }
    if (best == RANK_NEW)
        return FOUND_NEW_ORDERS;
    return best == RANK_EMPTY || (best == RANK_REPEAT && has_current_form) ? FOUND_NO_ORDERS
                                                                           : FOUND_OLD_ORDERS;
}

bool referee_submit_mailed(const struct referee *referee, const struct mailed *mailed, enum finding *finding,
                           struct verdict *verdict, GError **error)
{
    *verdict = (struct verdict){0};
    *finding = FOUND_NEW_ORDERS;
    if (!blocks_are_few(&mailed->blocks, referee->diagnostics))
        return true;
    const int errors = referee->diagnostics->errors;
    struct claims claims = {0};
    EACH (block, mailed->blocks)
        *LIST_ADD(referee->arena, claims) = claim_of(referee, mailed, block);
    claims_add_loose_orders(referee, &claims);
    if (referee->diagnostics->errors > errors)
        return true;
    *finding = finding_of(referee, &claims);
    if (*finding == FOUND_NO_ORDERS)
        return true;
    const struct claims chosen = claims_sift(referee, &claims);
    if (!referee->diagnostics->errors)
        claims_judge(referee, &chosen, verdict);
    return referee->diagnostics->errors || mailed->check_only ||
           claims_record(referee, &chosen, verdict, error);
}
