/* A backup is checked and reseeded before any other process can see it, so no crash leaves it half restored.
 */
#include "upkeep.h"

#include <errno.h>
#include <glib/gstdio.h>

static bool check_game(const struct referee *outer, game_id game, GError **error)
{
    SCOPED_REFEREE(referee, outer);
    const int last = journal_last_entry(referee->journal, game);
    const struct campaign campaign = {game, referee_retrace(referee, game, last, NULL, NULL, error)};
    const bool sound = campaign.match && referee_check_tables(referee, &campaign, error);
    if (journal_sound(referee->journal, error) && sound)
        return true;
    g_prefix_error(error, "nothing has been restored, because in the backup ");
    return false;
}

/* By the backup's clocks, a seat that answered in time would now be late. */
static void restart_clocks(const struct referee *referee, const struct campaign *campaign)
{
    const struct match *match = campaign->match;
    for (int seat = 0; seat < match->terms.scenario->seat_count; seat++) {
        struct wait wait;
        if (!journal_wait(referee->journal, campaign->id, match->terms.scenario->seats[seat], match->entries,
                          &wait) ||
            wait.entry == match->entries)
            continue;
        wait.entry = match->entries;
        wait.asked = time_read(referee->now);
        journal_end_wait(referee->journal, campaign->id, wait.seat, wait.entry, wait.asked);
        journal_add_wait(referee->journal, &wait);
    }
}

/* The seeds of a backup may have been shown since it was made, and its tickets used. */
static bool reseed(const struct referee *referee, struct campaign *campaign, struct kept_game *kept,
                   GError **error)
{
    const char *text =
        arena_format(referee->arena,
                     "reseed because the game was restored from a backup that ends at entry %d; whatever was "
                     "played after that is lost, and an earlier mail may come twice",
                     campaign->match->entries);
    journal_set(referee->journal, campaign->id, SETTING_STALE_SEAL, campaign->match->seal.digits);
    withdraw_umpires_form(referee, campaign);
    if (!record_correction(referee, campaign, text, error))
        return false;
    restart_clocks(referee, campaign);
    kept->resumption = awaits_reseed(referee, campaign) ? RESUMED_ON_CONSENT : RESUMED_RESEEDED;
    return true;
}

static bool resume(const struct referee *outer, const char *name, const struct restoration *restoration,
                   struct upkeep *done, GError **error)
{
    SCOPED_REFEREE(referee, outer);
    struct journal *journal = referee->journal;
    struct campaign campaign;
    if (!referee_load(referee, name, &campaign, error))
        return false;
    struct kept_game *kept = note_game(referee, campaign.id, done);
    journal_owe_drafts(journal, campaign.id);
    journal_owe_files(journal, (struct unwritten){campaign.id, kept->entries});
    if (restoration->from)
        journal_set(journal, campaign.id, SETTING_FROM, restoration->from);
    if (same_text(journal_setting(journal, campaign.id, SETTING_MOVING), campaign.match->head.digits)) {
        journal_set(journal, campaign.id, SETTING_MOVING, NULL);
        /* A folder on another host's machine means nothing here. */
        journal_set(journal, campaign.id, SETTING_TEMPLATES, NULL);
        kept->resumption = RESUMED_AS_MOVED;
        return true;
    }
    return campaign.match->outcome.over || has_moved(referee, campaign.id) ||
           reseed(referee, &campaign, kept, error);
}

/* ---- The whole journal ---- */

/* Old drafts and reports tell of entries that the backup lacks, under numbers that will be used again. */
static struct words files_in_the_way(const struct referee *referee, const char *path)
{
    static const char *const folders[] = {OUTBOX, SEALED, "reports"};
    struct words files = {0};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        if (g_file_test(referee_path(referee, folders[i]), G_FILE_TEST_EXISTS))
            words_add(referee->arena, &files, referee_path(referee, folders[i]));
    }
    const struct words own = journal_files(referee->arena, path);
    EACH (file, own)
        words_add(referee->arena, &files, *file);
    return files;
}

static bool set_aside(const struct referee *referee, const char *path, struct upkeep *done, GError **error)
{
    SCOPED_ARENA(lock);
    if (!journal_seize(&lock, path, error))
        return false;
    const struct words files = files_in_the_way(referee, path);
    if (!files.count)
        return true;
    char *folder = arena_copy(referee->arena, referee_path(referee, "before-restore-XXXXXX"));
    if (!g_mkdtemp(folder))
        return fail(error, FAILURE_MACHINE, "cannot make the folder %s: %s", folder, g_strerror(errno));
    done->set_aside = folder;
    EACH (file, files) {
        g_autofree char *name = g_path_get_basename(*file);
        if (g_rename(*file, arena_format(referee->arena, "%s/%s", folder, name)) != 0)
            return fail(error, FAILURE_MACHINE, "cannot move %s into %s: %s", *file, folder,
                        g_strerror(errno));
    }
    return true;
}

static bool restore_all(const struct referee *copy, const struct restoration *restoration,
                        struct upkeep *done, GError **error)
{
    const struct words names = journal_game_names(copy->journal);
    bool well = true;
    journal_begin(copy->journal, true);
    EACH (name, names) {
        well = well && check_game(copy, journal_find_game(copy->journal, *name), error) &&
               resume(copy, *name, restoration, done, error);
    }
    if (!finish(copy, well, error))
        return false;
    if (!restoration->replace && g_file_test(restoration->journal, G_FILE_TEST_EXISTS))
        return fail(
            error, FAILURE_REFUSED,
            "the backup is sound, but %s exists, and has been left alone\nhelp: --replace sets it aside "
            "and restores in its place, and --game GAME adds one game to it",
            restoration->journal);
    return set_aside(copy, restoration->journal, done, error) &&
           journal_place(copy->journal, AS_JOURNAL, error);
}

/* ---- One game ---- */

/* A game can come back to a host that it has left, if the copy goes on from the last entry here. */
static bool has_room_for(const struct referee *referee, const struct referee *copy, game_id game,
                         const char *name, GError **error)
{
    const game_id namesake = journal_find_game(referee->journal, name);
    if (!namesake)
        return true;
    const int last = journal_last_entry(referee->journal, namesake);
    struct entry ours;
    struct entry theirs;
    if (has_moved(referee, namesake) &&
        journal_entry(referee->journal, referee->arena, namesake, last, &ours) &&
        journal_entry(copy->journal, copy->arena, game, last, &theirs) &&
        same_text(ours.hash.digits, theirs.hash.digits))
        return true;
    return fail(
        error, FAILURE_REFUSED,
        "this journal already has a game called '%s', which has been left alone\nhelp: restore it to a "
        "journal in another folder with --journal, or take this one back with 'pbem rewind'",
        name);
}

static bool restore_game(struct referee *referee, const struct referee *copy,
                         const struct restoration *restoration, struct upkeep *done, GError **error)
{
    game_id game = 0;
    if (!find_game(copy, restoration->game, &game, error) || !check_game(copy, game, error) ||
        !referee_open(referee, restoration->journal, true, error))
        return false;
    journal_begin(referee->journal, true);
    const bool well = has_room_for(referee, copy, game, restoration->game, error) &&
                      journal_copy_game(copy->journal, game, referee->journal) &&
                      resume(referee, restoration->game, restoration, done, error);
    return finish(referee, well, error);
}

bool referee_restore(struct referee *referee, const struct restoration *restoration, struct upkeep *done,
                     GError **error)
{
    struct referee copy = *referee;
    copy.folder = arena_adopt(copy.arena, g_path_get_dirname(restoration->journal), g_free);
    copy.now = clock_now(copy.arena, error);
    if (!copy.now)
        return false;
    if (g_mkdir_with_parents(copy.folder, 0700) != 0)
        return fail(error, FAILURE_MACHINE, "cannot make the folder %s: %s", copy.folder, g_strerror(errno));
    copy.journal = journal_draft_from(copy.arena, restoration->file, restoration->journal, error);
    if (!copy.journal)
        return false;
    if (restoration->game)
        return restore_game(referee, &copy, restoration, done, error);
    return restore_all(&copy, restoration, done, error) &&
           referee_open(referee, restoration->journal, false, error);
}
