/* Gives the reading of a reply what only the journal knows: the form that a block answers. */
#include "claims.h"

#include "pbem/host/referee/reports.h"

struct writer_of_orders claim_writer(const struct claim *claim)
{
    return (struct writer_of_orders){claim->hosted.match->terms.scenario, claim->seat,
                                     claim->hosted.match->game};
}

static const char *form_answered(const struct referee *referee, const struct claim *claim)
{
    struct hosted_game then = claim->hosted;
    if (claim->state == TICKET_SPENT &&
        !referee_recall(referee, &claim->hosted, claim->form.spent_by - 1, &then, NULL))
        return NULL;
    const struct renderer renderer = referee_renderer(referee, &then);
    return form_text(&renderer, stand_in_for(referee->arena, then.match, claim->seat), "");
}

/* An old form is costly to make again, and a quotation that is empty or a repeat has no need of it. */
void claim_settle(const struct referee *referee, struct claim *claim)
{
    const struct block *written = claim->block;
    const struct writer_of_orders writer = claim_writer(claim);
    claim->block = reply_orders(claim->reply, written, &writer, NULL);
    if (reply_has_comments(claim->reply, written) &&
        (claim->state == TICKET_LIVE || (claim->form.spent_by && rank_of(referee, claim) == RANK_SPENT)))
        claim->block = reply_orders(claim->reply, written, &writer, form_answered(referee, claim));
}

struct riders claim_riders(const struct claim *claim)
{
    struct riders riders = {0};
    reply_add_riders(claim->reply, claim->block, &riders);
    reply_add_riders(claim->reply, NULL, &riders);
    return riders;
}
