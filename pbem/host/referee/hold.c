/* Games whose seeds may have been shown elsewhere, and which must therefore throw no dice here. */
#include "pbem/host/referee/hosted_game.h"

#include <string.h>

#include "pbem/host/referee/settings.h"

bool has_moved(const struct referee *referee, game_id game)
{
    return journal_setting(referee->journal, game, SETTING_MOVED) != NULL;
}

bool awaits_reseed(const struct referee *referee, const struct hosted_game *hosted)
{
    return same_text(journal_setting(referee->journal, hosted->id, SETTING_STALE_SEAL),
                     hosted->match->seal.digits);
}

/* The key in its receipt tells a report of this game from one of an earlier game of the same name. */
const char *later_report(const struct referee *referee, const struct hosted_game *hosted)
{
    struct arena *arena = referee->arena;
    const struct terms *terms = &hosted->match->terms;
    if (terms->practice)
        return NULL;
    const char *seat = terms->scenario->seats[terms->host == NONE ? 0 : terms->host];
    const char *folder = referee_path(referee, arena_format(arena, REPORTS "/%s/%s", terms->name, seat));
    g_autoptr(GDir) reports = g_dir_open(folder, 0, NULL);
    for (const char *name; reports && (name = g_dir_read_name(reports));) {
        char *ending = NULL;
        if (g_ascii_strtoll(name, &ending, 10) <= hosted->match->entries || !same_text(ending, ".txt"))
            continue;
        const char *path = arena_format(arena, "%s/%s", folder, name);
        g_autofree char *text = NULL;
        if (g_file_get_contents(path, &text, NULL, NULL) && strstr(text, terms->key.digits))
            return path;
    }
    return NULL;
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

bool hold_allows(const struct referee *referee, const struct hosted_game *hosted, const struct act *act)
{
    struct diagnostics *diagnostics = referee->diagnostics;
    if (has_moved(referee, hosted->id)) {
        struct diagnostic *error = diagnose(diagnostics, act->span, "this game has moved to another host");
        error->note = arena_format(
            diagnostics->arena,
            "if it never got there, the host here calls the move off with 'pbem reseed %s --reclaim'",
            hosted->match->terms.name);
        error->help = "send your orders there, on the same form";
        return false;
    }
    const struct order *order = first_beyond_talk(hosted->match, act);
    if (!order || !awaits_reseed(referee, hosted))
        return true;
    struct diagnostic *error =
        diagnose(diagnostics, order->span, "this game takes no orders or cuts until it has been reseeded");
    error->note = "it goes on from a backup or other copy, whose seeds may have been shown since";
    error->help = way_to_reseed(diagnostics->arena, hosted->match, act->seat);
    return false;
}
