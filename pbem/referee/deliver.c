/* Writes the reports and mails that committed entries owe. */
#include "record.h"

#include <errno.h>
#include <string.h>

bool write_whole(const struct referee *referee, const char *folder, const char *name, struct bytes bytes,
                 struct words *written, GError **error)
{
    const char *base = referee_path(referee, folder);
    const char *path =
        arena_format(written ? referee->diagnostics->arena : referee->arena, "%s/%s", base, name);
    if (g_mkdir_with_parents(base, 0700) != 0)
        return fail(error, FAILURE_MACHINE, "cannot make the folder %s: %s", base, g_strerror(errno));
    g_autoptr(GError) cause = NULL;
    const GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING;
    if (!g_file_set_contents_full(path, bytes.data, (gssize)bytes.size, flags, 0600, &cause))
        return fail(error, FAILURE_MACHINE, "cannot write %s: %s", path, cause->message);
    if (written)
        words_add(referee->diagnostics->arena, written, path);
    return true;
}

static bool write_mail(const struct referee *referee, const struct mail *mail, const char *text,
                       struct words *written, GError **error)
{
    struct letter letter = letter_for(referee, mail);
    letter.text = text;
    return write_draft(referee, mail, letter_compose(referee->arena, &letter), written, error);
}

static bool write_viewers_files(const struct referee *referee, const struct campaign *campaign, int viewer,
                                struct words *written, GError **error)
{
    struct arena *arena = referee->arena;
    const struct match *match = campaign->match;
    const char *name = viewer_name(match->terms.scenario, viewer);
    const struct mails mails = journal_mails_of(referee->journal, campaign->id, name, match->entries);
    if (viewer >= MAX_SEATS && !mails.count)
        return true;
    const struct renderer renderer = referee_renderer(referee, campaign);
    const struct report report = referee_report(referee, campaign, viewer);
    const char *text = report_text(&renderer, "report.txt", report_data(&renderer, &report));
    if (!journal_sound(referee->journal, error) ||
        !write_whole(referee, arena_format(arena, "reports/%s/%s", match->terms.name, name),
                     arena_format(arena, "%04d.txt", match->entries), (struct bytes){text, strlen(text)},
                     written, error))
        return false;
    EACH (mail, mails) {
        if (!mail->sent && !write_mail(referee, mail, text, written, error))
            return false;
    }
    return true;
}

bool write_entrys_files(const struct referee *referee, struct unwritten owed, const struct campaign *fresh,
                        struct words *written, GError **error)
{
    struct campaign now = fresh ? *fresh : (struct campaign){0};
    struct campaign then;
    const char *name = journal_game_name(referee->journal, owed.game);
    if ((!now.match || now.id != owed.game || now.match->entries < owed.entry) &&
        !referee_load(referee, name ? name : "", &now, error))
        return false;
    if (!referee_recall(referee, &now, owed.entry, &then, error))
        return false;
    for (int viewer = 0; viewer <= UMPIRE; viewer++) {
        const bool exists = viewer < then.match->terms.scenario->seat_count || viewer >= MAX_SEATS;
        if (exists && !write_viewers_files(referee, &then, viewer, written, error))
            return false;
    }
    return true;
}

/* One game that cannot be written does not hold up the others. */
bool referee_deliver(const struct referee *referee, const struct campaign *fresh, struct words *written,
                     GError **error)
{
    struct unwritten_list done = {0};
    bool well = true;
    journal_begin(referee->journal, false);
    const struct unwritten_list owed = journal_unwritten(referee->journal);
    EACH (item, owed) {
        SCOPED_REFEREE(scoped, referee);
        if (write_entrys_files(scoped, *item, fresh, written, well ? error : NULL))
            *LIST_ADD(referee->arena, done) = *item;
        else
            well = false;
    }
    journal_rollback(referee->journal);
    if (done.count) {
        journal_begin(referee->journal, true);
        EACH (item, done)
            journal_files_written(referee->journal, *item);
        journal_commit(referee->journal, NULL);
    }
    well = write_notices(referee, written, well ? error : NULL) && well;
    return journal_sound(referee->journal, error) && well;
}
