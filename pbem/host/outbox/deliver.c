/* Writes the reports and mails that committed entries owe. */
#include "writing.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "pbem/documents/html/order_page.h"
#include "pbem/host/referee/order_pages.h"

static bool write_all(int descriptor, struct bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        const ssize_t size = write(descriptor, bytes.data + done, bytes.size - done);
        if (size < 0 && errno != EINTR)
            return false;
        done += (size_t)MAX(size, 0);
    }
    return true;
}

/* The temporary name is hidden, so that what a crash leaves is not taken for a mail. Sets errno on failure.
 */
static bool replace_file(const char *folder, const char *path, struct bytes bytes, bool durable)
{
    g_autofree char *temporary = g_build_filename(folder, ".new-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return false;
    const bool filled = write_all(descriptor, bytes) && (!durable || fsync(descriptor) == 0);
    if (close(descriptor) == 0 && filled && rename(temporary, path) == 0)
        return true;
    const int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool write_whole(const struct referee *referee, const char *folder, const char *name, struct bytes bytes,
                 struct words *written, GError **error)
{
    const char *base = referee_path(referee, folder);
    const char *path =
        arena_format(written ? referee->diagnostics->arena : referee->arena, "%s/%s", base, name);
    if (g_mkdir_with_parents(base, 0700) != 0)
        return fail(error, FAILURE_MACHINE, "cannot make the folder %s: %s", base, g_strerror(errno));
    /* Nobody would miss a draft that a power cut took after the journal had counted it as written. A lost
     * report holds up no game, and is not worth the wait. */
    if (!replace_file(base, path, bytes, same_text(folder, OUTBOX)))
        return fail(error, FAILURE_MACHINE, "cannot write %s: %s", path, g_strerror(errno));
    if (written)
        words_add(referee->diagnostics->arena, written, path);
    return true;
}

bool settle_outbox(const struct referee *referee, GError **error)
{
    const char *outbox = referee_path(referee, OUTBOX);
    return sync_path(outbox) || errno == ENOENT ||
           fail(error, FAILURE_MACHINE, "cannot write %s: %s", outbox, g_strerror(errno));
}

/* A player's file that the mail has no room for is left where the host can pass it on. */
static bool write_mail(const struct referee *outer, const struct mail *mail,
                       const struct rendered_report *rendered, struct words *written, GError **error)
{
    SCOPED_REFEREE(referee, outer);
    struct letter letter = letter_for(referee, mail);
    struct enclosures left_out = {0};
    letter.enclosures = journal_attachments(referee->journal, mail);
    const struct bytes draft =
        compose_report_mail(referee->arena, rendered, mail->kind == MAIL_COPY, &letter, &left_out);
    return write_beside_reports(referee, mail, &left_out, written, error) &&
           write_draft(referee, mail, draft, written, error);
}

/* A host who plays reads reports/ too. Files that an earlier release left there go with a rebuild. */
static bool write_report(const struct referee *referee, const struct report *report,
                         const struct rendered_report *mailed, struct words *written, GError **error)
{
    struct arena *arena = referee->arena;
    const struct match *match = stand_in_match(report->stand_in);
    const int viewer = stand_in_viewer(report->stand_in);
    const char *folder =
        arena_format(arena, REPORTS "/%s/%s", match->terms.name, viewer_name(match->terms.scenario, viewer));
    const char *text = arena_format(arena, "%04d.txt", match->entries);
    const char *map = arena_format(arena, "%04d.png", match->entries);
    struct report open = *report;
    open.orders_hidden = match_hides_from_host(match, viewer);
    if (open.orders_hidden && (match->terms.scenario->has_secrets || viewer == UMPIRE)) {
        unlink(referee_path(referee, arena_format(arena, "%s/%s", folder, text)));
        unlink(referee_path(referee, arena_format(arena, "%s/%s", folder, map)));
        return true;
    }
    const struct rendered_report rendered =
        open.orders_hidden ? render_report(&(struct entry_extras){0}, &mailed->renderer, &open, false)
                           : *mailed;
    return write_whole(referee, folder, text, (struct bytes){rendered.text, strlen(rendered.text)}, written,
                       error) &&
           (!mailed->illustrated || write_whole(referee, folder, map, mailed->map, written, error));
}

/* The link has all that the seat knows, so it stays out of `report`, of which a playing host may get a part.
 */
static struct rendered_report render_for_mail(const struct referee *referee, const struct hosted_game *hosted,
                                              const struct entry_extras *extras, const struct report *report,
                                              const struct mails *mails)
{
    const struct renderer renderer = referee_renderer(referee, hosted);
    const int viewer = stand_in_viewer(report->stand_in);
    const bool may_have_page = viewer < MAX_SEATS && !hosted->match->outcome.over && order_page_is_built();
    bool asked = false;
    EACH (mail, *mails)
        asked |= may_have_page && mail->kind == MAIL_REPORT && !mail->sent &&
                 has_asked_for_page_with_report(referee, hosted, viewer);
    if (!asked && (!mails->count || !is_offered_page(hosted->match, viewer)))
        return render_report(extras, &renderer, report, mails->count > 0);
    struct report mailed = *report;
    mailed.circumstances = json_keep(referee->arena, json_copy(report->circumstances));
    const struct enclosure *page = referee_offer_page(referee, hosted, viewer, asked, mailed.circumstances);
    struct rendered_report rendered = render_report(extras, &renderer, &mailed, true);
    if (page) {
        const char *html = referee_order_page(referee, hosted, viewer);
        rendered.order_page = (struct enclosure){page->name, page->type, {html, strlen(html)}};
    }
    return rendered;
}

static bool write_viewers_files(const struct referee *referee, const struct hosted_game *hosted,
                                const struct entry_extras *extras, int viewer, struct words *written,
                                GError **error)
{
    const struct match *match = hosted->match;
    const char *name = viewer_name(match->terms.scenario, viewer);
    const struct mails mails = journal_mails_of(referee->journal, hosted->id, name, match->entries);
    if (viewer >= MAX_SEATS && !mails.count)
        return true;
    const struct report report = referee_report(referee, hosted, viewer);
    const struct rendered_report rendered = render_for_mail(referee, hosted, extras, &report, &mails);
    if (!journal_sound(referee->journal, error) || !write_report(referee, &report, &rendered, written, error))
        return false;
    EACH (mail, mails) {
        if (!mail->sent && !write_mail(referee, mail, &rendered, written, error))
            return false;
    }
    return true;
}

bool write_files_of_entry(const struct referee *referee, struct unwritten owed,
                          const struct hosted_game *fresh, struct words *written, GError **error)
{
    struct hosted_game now = fresh ? *fresh : (struct hosted_game){0};
    struct hosted_game then;
    const char *name = journal_game_name(referee->journal, owed.game);
    if ((!now.match || now.id != owed.game || now.match->entries < owed.entry) &&
        !referee_load(referee, name ? name : "", &now, error))
        return false;
    struct entry_extras extras;
    if (!referee_recall(referee, &now, owed.entry, &then, error) ||
        !extras_gather(referee, &then, &extras, error))
        return false;
    for (int viewer = 0; viewer <= UMPIRE; viewer++) {
        const bool exists = viewer < then.match->terms.scenario->seat_count || viewer >= MAX_SEATS;
        SCOPED_REFEREE(scoped, referee);
        if (exists && !write_viewers_files(scoped, &then, &extras, viewer, written, error))
            return false;
    }
    return settle_outbox(referee, error);
}
