/* Makes again, from a game's entries, all that was made from them. */
#include "restoring.h"

#include "pbem/host/outbox/outbox.h"
#include "pbem/host/referee/record.h"

struct walk {
    const struct referee *referee;
    game_id game;
    GError **error;
};

static bool note_cut(void *context, const struct match *match)
{
    const struct walk *walk = context;
    SCOPED_ARENA(scratch);
    struct entry entry;
    if (match->terms.host == NONE ||
        !journal_entry(walk->referee->journal, &scratch, walk->game, match->entries, &entry))
        return true;
    const char *cut = record_field(&scratch, entry.text, "cut");
    if (cut)
        journal_add_cut(walk->referee->journal, walk->game, cut);
    return true;
}

static bool write_files(void *context, const struct match *match)
{
    const struct walk *walk = context;
    SCOPED_REFEREE(referee, walk->referee);
    struct match then = *match;
    return write_files_of_entry(referee, (struct unwritten){walk->game, match->entries},
                                &(struct hosted_game){walk->game, &then}, NULL, walk->error);
}

static bool rebuild_tables(struct walk *walk, struct backup_summary *done)
{
    const struct referee *referee = walk->referee;
    const int last = note_game(referee, walk->game, done)->entries;
    journal_drop_derived(referee->journal, walk->game);
    const struct hosted_game hosted = {
        walk->game, referee_retrace(referee, walk->game, last, note_cut, walk, walk->error)};
    if (!hosted.match || !referee_check_tables(referee, &hosted, walk->error))
        return false;
    const struct snapshot snapshot = match_snapshot(referee->arena, hosted.match);
    journal_set_snapshot(referee->journal, walk->game, &snapshot);
    store_summary(referee, &hosted);
    journal_owe_drafts(referee->journal, walk->game);
    return true;
}

/* The files take much longer than the tables, so no writer is kept waiting for them. */
bool referee_rebuild(const struct referee *outer, const char *name, struct backup_summary *done,
                     GError **error)
{
    SCOPED_REFEREE(referee, outer);
    struct walk walk = {.referee = referee, .error = error};
    journal_begin(referee->journal, true);
    if (!end_transaction(referee, find_game(referee, name, &walk.game, error) && rebuild_tables(&walk, done),
                         error))
        return false;
    journal_begin(referee->journal, false);
    const int last = journal_last_entry(referee->journal, walk.game);
    return end_transaction(referee,
                           referee_retrace(referee, walk.game, last, write_files, &walk, error) != NULL,
                           error) &&
           referee_deliver(referee, &(struct hosted_game){.id = walk.game}, NULL, error);
}
