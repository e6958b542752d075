#include "folder.h"

#include <string.h>
#include <time.h>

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

/* The untagged replies of one kind, such as "FETCH". */
static struct words replies_of(struct arena *arena, const struct response *response, const char *kind)
{
    const struct words all = words_split(arena, response->replies, '\n');
    struct words lines = {0};
    EACH (line, all) {
        const char *rest = after_prefix(*line, "* ");
        if (rest && g_ascii_strncasecmp(rest + strspn(rest, G_CSET_DIGITS " "), kind, strlen(kind)) == 0)
            words_add(arena, &lines, *line);
    }
    return lines;
}

static bool ask(const struct folder *folder, struct arena *arena, const char *command, const char *kind,
                struct words *lines, GError **error)
{
    const struct response response = connection_exchange(
        folder->connection, arena, &(struct exchange){.path = folder->path, .command = command});
    *lines = replies_of(arena, &response, kind);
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
bool folder_open(struct arena *arena, const struct mail_config *config, struct folder *folder, GError **error)
{
    struct words lines;
    *folder = (struct folder){.connection = connection_new(arena, config, &config->imap, error),
                              .name = config->folder};
    if (!folder->connection || !ask(folder, arena, "NOOP", "OK", &lines, error))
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
    lines = replies_of(arena, &status, "STATUS");
    const char *items = lines.count ? strrchr(lines.items[0], '(') : NULL;
    folder->validity = number_after(items ? items : "", "UIDVALIDITY ");
    folder->last_uid = number_after(items ? items : "", "UIDNEXT ") - 1;
    folder->mails = number_after(items ? items : "", "MESSAGES ");
    folder->path = arena_format(arena, "%s;UIDVALIDITY=%" G_GINT64_FORMAT, escaped(arena, folder->name),
                                folder->validity);
    return (folder->validity >= 0 && folder->last_uid >= 0 && folder->mails >= 0) ||
           fail(error, FAILURE_MACHINE, "the IMAP server %s does not give the status of '%s'",
                config->imap.url, folder->name);
}

const char *mailroom_test_fetching(struct arena *arena, const struct mail_config *config, GError **error)
{
    struct folder folder;
    if (!folder_open(arena, config, &folder, error))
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

/* Asked after the listing, since a mail may be deleted in between, but no UID is given twice. */
static bool check_listed(const struct folder *folder, const char *range, int64_t first, int count,
                         const struct listing *listings, GError **error)
{
    SCOPED_ARENA(scratch);
    struct words lines;
    if (!ask(folder, &scratch, arena_format(&scratch, "UID SEARCH UID %s", range), "SEARCH", &lines, error))
        return false;
    if (!lines.count)
        return fail(error, FAILURE_MACHINE, "the IMAP server does not say which mails are in '%s'",
                    folder->name);
    EACH (line, lines) {
        const struct words words = words_split(&scratch, *line, ' ');
        EACH (word, words) {
            const int64_t uid = g_ascii_strtoll(*word, NULL, 10);
            if (uid >= first && uid < first + count && !listings[uid - first].uid)
                return fail(error, FAILURE_MACHINE,
                            "the IMAP server counts a mail in '%s', UID %" G_GINT64_FORMAT
                            ", but does not list it",
                            folder->name, uid);
        }
    }
    return true;
}

bool folder_list(const struct folder *folder, int64_t first, int count, struct listing *listings,
                 GError **error)
{
    SCOPED_ARENA(scratch);
    struct words lines;
    const char *range =
        arena_format(&scratch, "%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT, first, first + count - 1);
    memset(listings, 0, sizeof *listings * (size_t)count);
    if (!ask(folder, &scratch, arena_format(&scratch, "UID FETCH %s (UID RFC822.SIZE INTERNALDATE)", range),
             "FETCH", &lines, error))
        return false;
    EACH (line, lines) {
        const struct listing listing = {number_after(*line, "UID "), number_after(*line, "RFC822.SIZE "),
                                        arrival_in(*line)};
        if (listing.uid >= first && listing.uid < first + count && listing.size >= 0)
            listings[listing.uid - first] = listing;
    }
    return check_listed(folder, range, first, count, listings, error);
}

/* An old folder may have millions of unused UIDs. This searches by sequence number for the last of those
 * that follow `uid`. Only two neighbours in one reply count as proof, since a deletion shifts the numbers. */
int64_t folder_end_of_gap(const struct folder *folder, int64_t uid)
{
    for (int64_t low = 1, high = folder->mails; low <= high;) {
        SCOPED_ARENA(scratch);
        const int64_t middle = low + (high - low) / 2;
        const char *command = arena_format(&scratch, "FETCH %" G_GINT64_FORMAT ":%" G_GINT64_FORMAT " (UID)",
                                           MAX(middle - 1, 1), middle);
        struct words lines;
        if (!ask(folder, &scratch, command, "FETCH", &lines, NULL) || !lines.count ||
            lines.count != MIN(middle, 2))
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
