/* One round of the mailroom's work, and the lock that keeps two rounds apart. */
#include "pbem/host/mailroom/mailroom.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "pbem/host/deadlines/deadlines.h"
#include "pbem/host/outbox/outbox.h"

static void unlock(void *descriptor)
{
    close(*(int *)descriptor);
}

/* The system drops this kind of lock when its process dies, so there is never a stale one. */
bool mailroom_lock(struct arena *arena, const char *journal_path, bool *held, GError **error)
{
    const char *path = arena_format(arena, "%s-post", journal_path);
    int *descriptor = ARENA_NEW(arena, int);
    *descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (*descriptor >= 0)
        arena_adopt(arena, descriptor, unlock);
    *held = *descriptor >= 0 && flock(*descriptor, LOCK_EX | LOCK_NB) == 0;
    return *held || errno == EWOULDBLOCK ||
           fail(error, FAILURE_MACHINE, "cannot lock %s: %s", path, g_strerror(errno));
}

static bool keep_deadlines(const struct mailroom *office, GError **error)
{
    const struct referee *referee = office->referee;
    json_t *done = json_keep(referee->arena, json_array());
    const bool well =
        referee_run_deadlines(referee, mailroom_heard_until(referee, office->config), done, error);
    office->listener.enforced(office->listener.context, done);
    return well;
}

bool mailroom_round(const struct mailroom *office, GError **error)
{
    const struct mail_config *config = office->config;
    const bool fetched = !config->imap.url || mailroom_fetch(office, false, error);
    const bool well = keep_deadlines(office, fetched ? error : NULL) && fetched;
    if (!config->smtp.url && !config->sendmail)
        return well && referee_deliver(office->referee, NULL, NULL, error);
    referee_deliver(office->referee, NULL, NULL, NULL);
    return mailroom_send(office, HASTE_NONE, well ? error : NULL) && well;
}
