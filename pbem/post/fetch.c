/* Reads an IMAP folder by UID. Flags are no use as state, since other programs set them too, so the journal
 * keeps a cursor that is committed with each mail. Nothing on the server is moved or deleted. */
#include "outside.h"

#include <string.h>
#include <time.h>

/* libcurl cuts a long reply short, or fails on it. */
enum { WINDOW = 50 };

struct folder {
    struct connection *connection;
    const char *name;
    const char *path; /* with its UIDVALIDITY, so that libcurl fails if that changes under us */
    int64_t validity;
    int64_t last_uid;
    int64_t mails;
};

struct listing {
    int64_t uid; /* 0 if the folder has no such mail */
    int64_t size;
    int64_t arrived;
};

static const char *escaped(struct arena *arena, const char *text)
{
    return arena_adopt(arena, g_uri_escape_string(text, NULL, FALSE), g_free);
}

static const char *after_item(const char *line, const char *name)
{
    const char *at = strcasestr(line, name);
    return at ? at + strlen(name) : NULL;
}

/* The number after a name such as "UID ", or -1. */
static int64_t number_after(const char *line, const char *name)
{
    const char *digits = after_item(line, name);
    return digits && g_ascii_isdigit(*digits) ? CLAMP(g_ascii_strtoll(digits, NULL, 10), 0, G_MAXUINT32) : -1;
}

static bool ask(const struct folder *folder, struct arena *arena, const char *command, struct words *lines,
                GError **error)
{
    const struct response response = connection_exchange(
        folder->connection, arena, &(struct exchange){.path = folder->path, .command = command});
    *lines = words_split(arena, response.content.data, '\n');
    return response.well || fail(error, FAILURE_MACHINE, "%s", response.cause);
}

static const char *status_command(struct arena *arena, const char *name)
{
    struct text quoted = {.arena = arena};
    for (; *name; name++)
        text_format(&quoted, "%s%c", strchr("\"\\", *name) ? "\\" : "", *name);
    return arena_format(arena, "STATUS \"%s\" (UIDVALIDITY UIDNEXT MESSAGES)",
                        escaped(arena, text_string(&quoted)));
}

/* The login is tried by itself, since libcurl has one code for a bad password and a missing folder. */
static bool open_folder(struct arena *arena, const struct post_config *config, struct folder *folder,
                        GError **error)
{
    struct words lines;
    *folder = (struct folder){.connection = connection_new(arena, config, &config->imap, error),
                              .name = config->folder};
    if (!folder->connection || !ask(folder, arena, "NOOP", &lines, error))
        return false;
    const struct response status = connection_exchange(
        folder->connection, arena, &(struct exchange){.command = status_command(arena, folder->name)});
    if (!status.well && status.refusal)
        return fail(error, FAILURE_MACHINE,
                    "the login works, but the folder '%s' cannot be opened: %s\nhelp: make it with your mail "
                    "program, or mend 'imap' in %s",
                    folder->name, status.refusal, config->path);
    if (!status.well)
        return fail(error, FAILURE_MACHINE, "%s", status.cause);
    const char *items = strrchr(status.content.data, '(');
    folder->validity = number_after(items ? items : "", "UIDVALIDITY ");
    folder->last_uid = number_after(items ? items : "", "UIDNEXT ") - 1;
    folder->mails = number_after(items ? items : "", "MESSAGES ");
    folder->path = arena_format(arena, "%s;UIDVALIDITY=%" G_GINT64_FORMAT, escaped(arena, folder->name),
                                folder->validity);
    return (folder->validity >= 0 && folder->last_uid >= 0 && folder->mails >= 0) ||
           fail(error, FAILURE_MACHINE, "the IMAP server %s does not give the status of '%s'",
                config->imap.url, folder->name);
}

const char *post_test_fetching(struct arena *arena, const struct post_config *config, GError **error)
{
    struct folder folder;
    if (!open_folder(arena, config, &folder, error))
        return NULL;
    return arena_format(arena, "the folder '%s' at %s has %d mail%s", folder.name, config->imap.url,
                        (int)folder.mails, plural((int)folder.mails));
}

static int64_t arrival_in(const char *line)
{
    const char *date = after_item(line, "INTERNALDATE \"");
    struct tm time = {0};
    if (!date || !strptime(date, "%d-%b-%Y %H:%M:%S %z", &time))
        return G_MAXINT64;
    const long offset = time.tm_gmtoff;
    return timegm(&time) - offset;
}

/* Fills `listings`, by UID from `first`. */
static bool list(const struct folder *folder, int64_t first, int count, struct listing *listings,
                 GError **error)
{
    SCOPED_ARENA(scratch);
    struct words lines;
    const char *command = arena_format(
        &scratch, "UID FETCH %" G_GINT64_FORMAT ":%" G_GINT64_FORMAT " (UID RFC822.SIZE INTERNALDATE)", first,
        first + count - 1);
    memset(listings, 0, sizeof *listings * (size_t)count);
    if (!ask(folder, &scratch, command, &lines, error))
        return false;
    EACH (line, lines) {
        const struct listing listing = {number_after(*line, "UID "), number_after(*line, "RFC822.SIZE "),
                                        arrival_in(*line)};
        if (listing.uid >= first && listing.uid < first + count && listing.size >= 0)
            listings[listing.uid - first] = listing;
    }
    return true;
}

/* An old folder may have millions of unused UIDs. This searches by sequence number for the last of those
 * that follow `uid`. Only two neighbours in one reply count as proof, since a deletion shifts the numbers. */
static int64_t end_of_gap(const struct folder *folder, int64_t uid)
{
    for (int64_t low = 1, high = folder->mails; low <= high;) {
        SCOPED_ARENA(scratch);
        const int64_t middle = low + (high - low) / 2;
        const char *command = arena_format(&scratch, "FETCH %" G_GINT64_FORMAT ":%" G_GINT64_FORMAT " (UID)",
                                           MAX(middle - 1, 1), middle);
        struct words lines;
        if (!ask(folder, &scratch, command, &lines, NULL) || lines.count != MIN(middle, 2))
            break;
        const int64_t before = middle > 1 ? number_after(lines.items[0], "UID ") : 0;
        const int64_t after = number_after(lines.items[lines.count - 1], "UID ");
        if (before < 0 || after <= before)
            break;
        if (before > uid)
            high = middle - 1;
        else if (after <= uid)
            low = middle + 1;
        else
            return after - 1;
    }
    return uid;
}

static bool fetch_mail(const struct post_office *office, const struct folder *folder,
                       const struct listing *listing, const struct cursor *cursor, GError **error)
{
    SCOPED_REFEREE(referee, office->referee);
    struct arena *arena = referee->arena;
    referee->now = clock_now(arena, NULL);
    const bool too_large = listing->size > (int64_t)MAIL_MIB * MIB;
    const char *path = arena_format(arena, "%s/;UID=%" G_GINT64_FORMAT "%s", folder->path, listing->uid,
                                    too_large ? "/;SECTION=HEADER" : "");
    const struct response response =
        connection_exchange(folder->connection, arena, &(struct exchange){.path = path});
    if (!response.well && !response.is_missing)
        return fail(error, FAILURE_MACHINE, "%s", response.cause);
    /* It may have been deleted just now. If it is still there, it must not hold up the others. */
    struct listing again = *listing;
    if (!response.well && !list(folder, listing->uid, 1, &again, error))
        return false;
    const struct delivery delivery = {
        .source = arena_format(arena, "%s, UID %" G_GINT64_FORMAT, folder->name, listing->uid),
        .message = response.content,
        .too_large = too_large,
        .arrived = time_print(arena, MIN(listing->arrived, time_read(referee->now))),
        .cursor = cursor,
        .failure = response.cause,
    };
    return !again.uid || post_receive(referee, &delivery, &office->listener, error);
}

static bool fetch_window(const struct post_office *office, const struct folder *folder, struct cursor *cursor,
                         GError **error)
{
    const int64_t first = cursor->uid + 1;
    const int count = (int)MIN(WINDOW, folder->last_uid - cursor->uid);
    struct listing listings[WINDOW];
    if (!list(folder, first, count, listings, error))
        return false;
    bool empty = true;
    for (int i = 0; i < count; i++) {
        cursor->uid = first + i;
        empty &= !listings[i].uid;
        if (listings[i].uid && !fetch_mail(office, folder, &listings[i], cursor, error))
            return false;
    }
    if (empty && cursor->uid < folder->last_uid)
        cursor->uid = MIN(end_of_gap(folder, cursor->uid), folder->last_uid);
    return true;
}

bool post_fetch(const struct post_office *office, bool from_start, GError **error)
{
    SCOPED_REFEREE(referee, office->referee);
    const struct server *server = &office->config->imap;
    struct folder folder;
    if (!open_folder(referee->arena, office->config, &folder, error))
        return false;
    const struct cursor stored = journal_cursor(
        referee->journal, arena_format(referee->arena, "%s %s/%s", server->user, server->url, folder.name));
    const bool holds = !from_start && stored.validity == folder.validity && stored.uid <= folder.last_uid;
    struct cursor cursor = {stored.folder, folder.validity, holds ? stored.uid : 0};
    if (cursor.uid == folder.last_uid)
        return journal_sound(referee->journal, error);
    while (folder.mails && cursor.uid < folder.last_uid) {
        if (!fetch_window(office, &folder, &cursor, error))
            return false;
    }
    journal_begin(referee->journal, true);
    journal_set_cursor(referee->journal, &cursor);
    return journal_commit(referee->journal, error);
}
