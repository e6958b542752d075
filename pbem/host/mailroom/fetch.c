/* Reads an IMAP folder by UID. Flags are no use as state, since other programs set them too, so the journal
 * keeps a cursor that is committed with each mail. It never passes a mail that has not been read, unless the
 * host has dismissed that. */
#include "folder.h"

#include "pbem/files/io/limits.h"

struct fetching {
    const struct mailroom *office;
    struct folder folder;
    struct cursor cursor;
    int withheld; /* mails that the server would not hand over; the journal's cursor stays before the first */
};

static struct cursor stored_cursor(const struct referee *referee, const struct mail_config *config)
{
    return journal_cursor(referee->journal, arena_format(referee->arena, "%s %s/%s", config->imap.user,
                                                         config->imap.url, config->folder));
}

instant mailroom_heard_until(const struct referee *referee, const struct mail_config *config)
{
    const instant now = time_read(referee->now);
    return config->imap.url ? MIN(stored_cursor(referee, config).heard, now) : now;
}

static bool was_dismissed(struct journal *journal, const char *source)
{
    struct arrival earlier;
    return journal_arrival(journal, source, &earlier) && !earlier.unheeded;
}

static bool fetch_mail(struct fetching *fetching, const struct listing *listing, GError **error)
{
    SCOPED_REFEREE(referee, fetching->office->referee);
    const struct folder *folder = &fetching->folder;
    struct arena *arena = referee->arena;
    referee->now = clock_now(arena, NULL);
    const bool too_large = listing->size > (int64_t)MAIL_MIB * MIB;
    const char *path = arena_format(arena, "%s/;UID=%" G_GINT64_FORMAT "%s", folder->path, listing->uid,
                                    too_large ? "/;SECTION=HEADER" : "");
    const struct response response =
        connection_exchange(folder->connection, arena, &(struct exchange){.path = path});
    if (!response.well && !response.is_missing)
        return fail(error, FAILURE_MACHINE, "%s", response.cause);
    struct delivery delivery = {
        .source = arena_format(arena, "%s, UID %" G_GINT64_FORMAT, folder->name, listing->uid),
        .message = response.content,
        .too_large = too_large,
        .arrived = time_print(arena, MIN(listing->arrived, time_read(referee->now))),
        .failure = response.well && listing->size && !response.content.size
                       ? "the IMAP server gave none of its bytes"
                       : response.cause,
    };
    /* It may have been deleted just now. If it is still there, it must not hold up the others. */
    struct listing again = *listing;
    if (delivery.failure && !folder_list(folder, listing->uid, 1, &again, error))
        return false;
    if (!again.uid || (delivery.failure && was_dismissed(referee->journal, delivery.source)))
        return true;
    fetching->withheld += delivery.failure != NULL;
    delivery.cursor = fetching->withheld ? NULL : &fetching->cursor;
    return mailroom_receive(referee, &delivery, &fetching->office->listener, error);
}

static bool fetch_window(struct fetching *fetching, GError **error)
{
    const struct folder *folder = &fetching->folder;
    struct cursor *cursor = &fetching->cursor;
    const int64_t first = cursor->uid + 1;
    const int count = (int)MIN(WINDOW, folder->last_uid - cursor->uid);
    struct listing listings[WINDOW];
    if (!folder_list(folder, first, count, listings, error))
        return false;
    bool empty = true;
    for (int i = 0; i < count; i++) {
        cursor->uid = first + i;
        empty &= !listings[i].uid;
        if (listings[i].uid && !fetch_mail(fetching, &listings[i], error))
            return false;
    }
    if (empty && cursor->uid < folder->last_uid)
        cursor->uid = MIN(folder_end_of_gap(folder, cursor->uid), folder->last_uid);
    return true;
}

bool mailroom_fetch(const struct mailroom *office, bool from_start, GError **error)
{
    SCOPED_REFEREE(referee, office->referee);
    struct fetching fetching = {.office = office};
    const struct folder *folder = &fetching.folder;
    struct cursor *cursor = &fetching.cursor;
    if (!folder_open(referee->arena, office->config, &fetching.folder, error))
        return false;
    *cursor = stored_cursor(referee, office->config);
    if (from_start || cursor->validity != folder->validity || cursor->uid > folder->last_uid)
        cursor->uid = 0;
    cursor->validity = folder->validity;
    while (folder->mails && cursor->uid < folder->last_uid) {
        if (!fetch_window(&fetching, error))
            return false;
    }
    if (fetching.withheld)
        return fail(
            error, FAILURE_MACHINE,
            "the IMAP server would not hand over %d mail%s; each fetch tries again, and no penalty falls "
            "meanwhile\nhelp: to give up on one, find its number with 'pbem status', and use 'pbem mail "
            "dismiss'",
            fetching.withheld, plural(fetching.withheld));
    cursor->heard = time_read(referee->now);
    journal_begin(referee->journal, true);
    journal_set_cursor(referee->journal, cursor);
    return journal_commit(referee->journal, error);
}
