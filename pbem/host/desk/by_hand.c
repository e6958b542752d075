#include "pbem/host/desk/by_hand.h"

#include "pbem/host/journal/arrivals.h"
#include "pbem/host/referee/notices.h"

bool find_viewer(const struct match *match, const char *word, const char **viewer, GError **error)
{
    const struct scenario *scenario = match->terms.scenario;
    int found = SPECTATOR;
    while (found <= UMPIRE && g_ascii_strcasecmp(word, viewer_name(scenario, found)) != 0)
        found++;
    if (found > UMPIRE && !seat_find(scenario, word, &found, error))
        return false;
    *viewer = viewer_name(scenario, found);
    return true;
}

/* An answer to a player's mail may quote plans, or a cut, that were not taken. */
bool mail_is_secret(const struct match *match, const struct mail *mail)
{
    const int viewer = viewer_named(match->terms.scenario, mail->viewer);
    return match_hides_from_host(match, viewer) || (mail->ration && match_guards_from_host(match, viewer));
}

bool mail_mark_shown(const struct referee *referee, const struct mail *mail, GError **error)
{
    journal_begin(referee->journal, true);
    journal_mail_shown(referee->journal, mail->id);
    return journal_commit(referee->journal, error);
}

const char *mail_why_unseen(const struct referee *referee, const struct mail *mail, bool any_shown)
{
    if (mail->shown)
        return NULL;
    if (journal_owes_draft(referee->journal, mail) &&
        !g_file_test(referee_draft_path(referee, mail), G_FILE_TEST_EXISTS))
        return "its draft had not been written";
    return any_shown ? "'pbem mail show' has not shown it" : NULL;
}

bool mail_mark_sent(const struct referee *referee, struct mail *mail, GError **error)
{
    journal_begin(referee->journal, true);
    journal_mail_sent(referee->journal, mail->id, referee->now);
    journal_mail(referee->journal, mail->id, mail);
    return journal_commit(referee->journal, error);
}

static bool owe_again(const struct referee *referee, const struct resending *wanted, struct hosted_game *then,
                      struct mails *copies, GError **error)
{
    struct hosted_game now;
    const char *viewer = NULL;
    if (!referee_load(referee, wanted->game, &now, error) ||
        !find_viewer(now.match, wanted->viewer, &viewer, error))
        return false;
    const int heard = journal_last_heard(referee->journal, now.id, viewer, now.match->entries + 1);
    const int usual = heard ? heard : now.match->entries;
    if (!referee_recall(referee, &now, wanted->entry ? wanted->entry : usual, then, error))
        return false;
    const int owed = referee_owe_copy(referee, &(struct envelope){.game = now.id, .viewer = viewer}, then);
    if (!owed)
        return fail(error, FAILURE_REFUSED, "%s has no address in %s", viewer, now.match->terms.name);
    const struct mails all = journal_mails_of(referee->journal, now.id, viewer, then->match->entries);
    for (int i = MAX(all.count - owed, 0); i < all.count; i++)
        *LIST_ADD(referee->arena, *copies) = all.items[i];
    return true;
}

bool referee_resend(const struct referee *referee, const struct resending *wanted, struct hosted_game *then,
                    struct mails *copies, GError **error)
{
    journal_begin(referee->journal, true);
    return end_transaction(referee, owe_again(referee, wanted, then, copies, error), error);
}
