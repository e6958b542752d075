#include "pbem/host/backup/backup.h"

bool referee_verify(const struct referee *referee, const char *name, struct verification *verification,
                    GError **error)
{
    journal_begin(referee->journal, false);
    const char *damage = journal_damage(referee->journal);
    if (damage)
        return fail(error, FAILURE_REFUSED, "the journal %s is damaged: %s", referee->path, damage);
    struct hosted_game hosted = {journal_find_game(referee->journal, name), NULL};
    if (!hosted.id)
        return referee_load(referee, name, &hosted, error);
    hosted.match = referee_retrace(referee, hosted.id, journal_last_entry(referee->journal, hosted.id),
                                   receipts_fit_entry, verification, error);
    const bool sound = hosted.match && receipts_fit_ending(verification, hosted.match) &&
                       referee_check_tables(referee, &hosted, error);
    verification->match = hosted.match;
    verification->depth = DEPTH_FULL;
    return journal_sound(referee->journal, error) && (sound || (!*error && fail_with_diagnostics(error)));
}
