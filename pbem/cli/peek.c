/* What a host who plays is shown of another seat. */
#include "cli.h"

#include "pbem/host/desk/peek.h"
#include "pbem/host/outbox/outbox.h"

static bool peek(const struct invocation *call, const struct referee *referee,
                 const struct campaign *campaign, int seat, GError **error)
{
    const struct terms *terms = &campaign->match->terms;
    struct words written = {0};
    journal_rollback(referee->journal);
    if (!referee_peek(referee, terms->name, seat, call->command->name, error))
        return false;
    const bool delivered = referee_deliver(referee, &(struct campaign){.id = campaign->id}, &written, error);
    if (written.count)
        fprintf(stderr, "pbem: note: %s is told that you have looked\n", terms->scenario->seats[seat]);
    print_written(&written);
    return delivered;
}

bool may_see_secrets(const struct invocation *call, const struct referee *referee,
                     const struct campaign *campaign, int seat, GError **error)
{
    const struct terms *terms = &campaign->match->terms;
    if (withheld_from_host(campaign->match, seat) != WITHHELD_EVERYTHING)
        return true;
    if (flag_set(call, "peek"))
        return peek(call, referee, campaign, seat, error);
    return fail(
        error, FAILURE_REFUSED,
        "you play %s, and this would show you the secrets of %s\nhelp: add --peek to see them all the "
        "same; %s is then told by mail",
        terms->scenario->seats[terms->host], terms->scenario->seats[seat], terms->scenario->seats[seat]);
}

void peek_at_refusal(const struct invocation *call, const struct referee *referee,
                     const struct verdict *verdict)
{
    EACH (block, verdict->blocks) {
        if (flag_set(call, "peek") && block->campaign.match && block->seat != NONE)
            may_see_secrets(call, referee, &block->campaign, block->seat, NULL);
    }
}

bool choose_sight(const struct invocation *call, const struct referee *referee,
                  const struct campaign *campaign, int viewer, bool *with_own_orders, GError **error)
{
    const struct scenario *scenario = campaign->match->terms.scenario;
    *with_own_orders = true;
    if (withheld_from_host(campaign->match, viewer) != WITHHELD_OWN_ORDERS)
        return may_see_secrets(call, referee, campaign, viewer, error);
    if (flag_set(call, "peek"))
        return peek(call, referee, campaign, viewer, error);
    *with_own_orders = false;
    fprintf(stderr,
            "pbem: note: you play, so the standing orders, plans and waiting orders of %s are left out\n"
            "help: --peek shows them, and tells that seat\n",
            scenario->seats[viewer]);
    return true;
}
