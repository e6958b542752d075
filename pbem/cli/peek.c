/* What a host who plays is shown of another seat. */
#include "cli.h"

#include "pbem/host/desk/peek.h"
#include "pbem/host/outbox/outbox.h"

static bool peek(const struct invocation *call, const struct referee *referee,
                 const struct hosted_game *hosted, int seat, GError **error)
{
    const struct terms *terms = &hosted->match->terms;
    struct words written = {0};
    journal_rollback(referee->journal);
    if (!referee_peek(referee, terms->name, seat, call->command->name, error))
        return false;
    const bool delivered = referee_deliver(referee, &(struct hosted_game){.id = hosted->id}, &written, error);
    if (written.count)
        fprintf(stderr, "pbem: note: %s is told that you have looked\n", terms->scenario->seats[seat]);
    print_written(&written);
    return delivered;
}

bool may_see_own_orders(const struct invocation *call, const struct referee *referee,
                        const struct hosted_game *hosted, int seat, GError **error)
{
    const struct terms *terms = &hosted->match->terms;
    if (withheld_from_host(hosted->match, seat) == WITHHELD_NOTHING)
        return true;
    if (flag_set(call, "peek"))
        return peek(call, referee, hosted, seat, error);
    return fail(
        error, FAILURE_REFUSED,
        "you play %s, and this would show you the secrets of %s\nhelp: add --peek to see them all the "
        "same; %s is then told by mail",
        terms->scenario->seats[terms->host], terms->scenario->seats[seat], terms->scenario->seats[seat]);
}

bool may_see_secrets(const struct invocation *call, const struct referee *referee,
                     const struct hosted_game *hosted, int seat, GError **error)
{
    return withheld_from_host(hosted->match, seat) != WITHHELD_EVERYTHING ||
           may_see_own_orders(call, referee, hosted, seat, error);
}

void peek_at_refusal(const struct invocation *call, const struct referee *referee,
                     const struct verdict *verdict)
{
    EACH (block, verdict->blocks) {
        if (flag_set(call, "peek") && block->hosted.match && block->seat != NONE)
            may_see_secrets(call, referee, &block->hosted, block->seat, NULL);
    }
}

bool choose_sight(const struct invocation *call, const struct referee *referee,
                  const struct hosted_game *hosted, int viewer, bool *with_own_orders, GError **error)
{
    const struct scenario *scenario = hosted->match->terms.scenario;
    *with_own_orders = true;
    if (withheld_from_host(hosted->match, viewer) != WITHHELD_OWN_ORDERS)
        return may_see_secrets(call, referee, hosted, viewer, error);
    if (flag_set(call, "peek"))
        return peek(call, referee, hosted, viewer, error);
    *with_own_orders = false;
    fprintf(stderr,
            "pbem: note: you play, so the standing orders, plans and waiting orders of %s are left out\n"
            "help: --peek shows them, and tells that seat\n",
            scenario->seats[viewer]);
    return true;
}
