/* Orders that come by mail, among whatever the reply quotes. */
#include "claims.h"

#include <string.h>

static struct claim claim_of(const struct referee *referee, const struct mailed *mailed,
                             const struct block *block)
{
    struct claim claim = {.reply = mailed->reply,
                          .block = block,
                          .attachments = mailed->attachments,
                          .hosted = mailed->hosted,
                          .seat = scenario_seat(mailed->hosted.match->terms.scenario, block->seat)};
    claim_read_ticket(referee, &claim);
    if (!claim.whole_ticket)
        claim.state = TICKET_WRONG;
    return claim;
}

/* Phones make it hard to write in a quotation, so a cut may stand above a form that asks for nothing else. */
static void add_cut(const struct referee *referee, struct claim *claim, const struct line *cut)
{
    struct block *block = arena_copy_bytes(referee->arena, claim->block, sizeof *block);
    memset(&block->lines, 0, sizeof block->lines);
    *LIST_ADD(referee->arena, block->lines) = *cut;
    EACH (line, claim->block->lines) {
        if (g_ascii_strncasecmp(line->text, "cut", strlen("cut")) == 0)
            return;
        *LIST_ADD(referee->arena, block->lines) = *line;
    }
    struct claim filled = *claim;
    filled.block = block;
    const bool owed =
        claim->state == TICKET_LIVE && same_text(claim->hosted.match->waiting[claim->seat], CUT_DECISION);
    if (owed || rank_of(referee, &filled) == RANK_REPEAT)
        *claim = filled;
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
    struct claims claims = {0};
    EACH (block, mailed->blocks)
        *LIST_ADD(referee->arena, claims) = claim_of(referee, mailed, block);
    const struct line *cut = reply_loose_cut(mailed->reply);
    const bool has_new_orders = cut && finding_of(referee, &claims) == FOUND_NEW_ORDERS;
    EACH (claim, claims) {
        if (cut && (claim->block->lines.count || !has_new_orders))
            add_cut(referee, claim, cut);
    }
    *finding = finding_of(referee, &claims);
    if (*finding == FOUND_NO_ORDERS)
        return true;
    const struct claims chosen = claims_sift(referee, &claims);
    if (!referee->diagnostics->errors)
        claims_judge(referee, &chosen, verdict);
    return referee->diagnostics->errors || mailed->check_only ||
           claims_record(referee, &chosen, verdict, error);
}
