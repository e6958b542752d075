/* Files of a history that is given up. They tell of entries under numbers that will be used again, so they
 * are moved out of the way, and never removed. */
#include "restoring.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

static bool fail_to_move(const char *from, const char *to, GError **error)
{
    return fail(error, FAILURE_MACHINE, "cannot move %s to %s: %s", from, to, g_strerror(errno));
}

static bool move_file(const char *from, const char *to, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(to);
    return (g_mkdir_with_parents(folder, 0700) == 0 && g_rename(from, to) == 0) ||
           fail_to_move(from, to, error);
}

/* `name` is a path from the journal's folder, and may be of nothing. */
static bool set_aside(const struct referee *referee, const char *name, struct backup_summary *done,
                      GError **error)
{
    const char *path = referee_path(referee, name);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    if (!done->set_aside) {
        char *folder =
            arena_copy(referee->diagnostics->arena, referee_path(referee, "before-restore-XXXXXX"));
        if (!g_mkdtemp(folder))
            return fail(error, FAILURE_MACHINE, "cannot make the folder %s: %s", folder, g_strerror(errno));
        done->set_aside = folder;
    }
    return move_file(path, arena_format(referee->arena, "%s/%s", done->set_aside, name), error);
}

bool set_journal_aside(const struct referee *referee, const char *path, struct backup_summary *done,
                       GError **error)
{
    bool well = set_aside(referee, OUTBOX, done, error) && set_aside(referee, SEALED, done, error) &&
                set_aside(referee, REPORTS, done, error);
    const struct words files = journal_files(referee->arena, path);
    EACH (file, files) {
        g_autofree char *name = g_path_get_basename(*file);
        well = well && set_aside(referee, name, done, error);
    }
    return well;
}

static const char *reports_of(struct arena *arena, const char *game)
{
    return arena_format(arena, REPORTS "/%s", game);
}

bool bring_back_reports(const struct referee *referee, const char *game, const struct backup_summary *done,
                        GError **error)
{
    const char *name = reports_of(referee->arena, game);
    const char *aside = arena_format(referee->arena, "%s/%s", done->set_aside, name);
    return !g_file_test(aside, G_FILE_TEST_EXISTS) || move_file(aside, referee_path(referee, name), error);
}

static bool is_draft_of(struct arena *arena, const char *file, const struct terms *terms)
{
    const char *rest = file + strspn(file, G_CSET_DIGITS);
    for (int viewer = 0; viewer <= UMPIRE; viewer++) {
        if ((viewer < terms->scenario->seat_count || viewer >= MAX_SEATS) &&
            same_text(rest,
                      arena_format(arena, "-%s-%s.eml", terms->name, viewer_name(terms->scenario, viewer))))
            return true;
    }
    return false;
}

/* The reports go last, since they are what shows that this has still to be done. */
bool set_game_aside(const struct referee *referee, const struct terms *terms, struct backup_summary *done,
                    GError **error)
{
    struct arena *arena = referee->arena;
    g_autoptr(GDir) outbox = g_dir_open(referee_path(referee, OUTBOX), 0, NULL);
    for (const char *file; outbox && (file = g_dir_read_name(outbox));) {
        if (is_draft_of(arena, file, terms) &&
            !set_aside(referee, arena_format(arena, OUTBOX "/%s", file), done, error))
            return false;
    }
    return set_aside(referee, arena_format(arena, SEALED "/%s", terms->name), done, error) &&
           set_aside(referee, reports_of(arena, terms->name), done, error);
}
