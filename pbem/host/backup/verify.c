#include "pbem/host/backup/backup.h"

bool referee_verify(const struct referee *referee, const char *name, struct verification *verification,
                    GError **error)
{
    journal_begin(referee->journal, false);
    const char *damage = journal_damage(referee->journal);
    if (damage)
        return fail(error, FAILURE_REFUSED, "the journal %s is damaged: %s", referee->path, damage);
    struct campaign campaign = {journal_find_game(referee->journal, name), NULL};
    if (!campaign.id)
        return referee_load(referee, name, &campaign, error);
    campaign.match = referee_retrace(referee, campaign.id, journal_last_entry(referee->journal, campaign.id),
                                     receipts_fit_entry, verification, error);
    const bool sound = campaign.match && receipts_fit_ending(verification, campaign.match) &&
                       referee_check_tables(referee, &campaign, error);
    verification->match = campaign.match;
    verification->depth = DEPTH_FULL;
    return journal_sound(referee->journal, error) && (sound || (!*error && fail_with_diagnostics(error)));
}
