/* Games whose seeds may have been shown elsewhere, and which must therefore throw no dice here. */
#include "record.h"

bool has_moved(const struct referee *referee, game_id game)
{
    return journal_setting(referee->journal, game, SETTING_MOVED) != NULL;
}

bool awaits_reseed(const struct referee *referee, const struct campaign *campaign)
{
    return same_text(journal_setting(referee->journal, campaign->id, SETTING_STALE_SEAL),
                     campaign->match->seal.digits);
}

static const struct order *first_beyond_talk(const struct match *match, const struct act *act)
{
    EACH (order, act->orders) {
        if (order->verb != VERB_UNREADABLE &&
            (order->verb == VERB_CUT || order_kind(match->terms.scenario->rules, order) != VERB_TALK))
            return order;
    }
    return NULL;
}

static const char *way_to_reseed(struct arena *arena, const struct match *match, int seat)
{
    if (!after_keyword(match->proposal.number ? match->proposal.text : "", "reseed"))
        return "send 'propose reseed' by itself, and have the others agree";
    if (match->proposal.agreed & VIEWER(seat))
        return arena_format(arena, "wait until the other seats agree to proposal %d", match->proposal.number);
    return arena_format(arena, "send 'agree %d' by itself, and then your orders on the new form",
                        match->proposal.number);
}

bool hold_allows(const struct referee *referee, const struct campaign *campaign, const struct act *act)
{
    struct diagnostics *diagnostics = referee->diagnostics;
    if (has_moved(referee, campaign->id)) {
        diagnose(diagnostics, act->span, "this game has moved to another host")->help =
            "send your orders there, on the same form";
        return false;
    }
    const struct order *order = first_beyond_talk(campaign->match, act);
    if (!order || !awaits_reseed(referee, campaign))
        return true;
    struct diagnostic *error =
        diagnose(diagnostics, order->span, "this game takes no orders or cuts until it has been reseeded");
    error->note = "it was restored from a backup, whose seeds may have been shown since";
    error->help = way_to_reseed(diagnostics->arena, campaign->match, act->seat);
    return false;
}
