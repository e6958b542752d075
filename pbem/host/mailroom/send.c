/* Works through the queue. A mail is marked as sent only after it has gone, so a crash can repeat one, with
 * the same Message-ID, but cannot lose one. */
#include "outside.h"

#include <glib/gstdio.h>
#include <string.h>

#include "pbem/documents/mime/mail.h"
#include "pbem/files/calendar/calendar.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"
#include "pbem/host/outbox/outbox.h"

enum { MOST_DOUBLINGS = 6 };

static bool read_draft(const struct referee *referee, const struct mail *mail, struct bytes *draft,
                       GError **error)
{
    return read_file(referee->arena, referee_draft_path(referee, mail), "a draft", LOG_MIB, draft, error);
}

bool mailroom_draft(const struct referee *referee, const struct mail *mail, struct bytes *draft,
                    GError **error)
{
    if (read_draft(referee, mail, draft, NULL) && draft_is_whole(*draft, mail->message_id))
        return true;
    return referee_redraft(referee, mail, error) && read_draft(referee, mail, draft, error);
}

void mailroom_tidy_outbox(const struct referee *referee)
{
    g_autoptr(GDir) outbox = g_dir_open(referee_path(referee, OUTBOX), 0, NULL);
    for (const char *name; outbox && (name = g_dir_read_name(outbox));) {
        SCOPED_REFEREE(scoped, referee);
        struct mail mail;
        if (journal_mail(referee->journal, g_ascii_strtoll(name, NULL, 10), &mail) && mail.sent)
            g_unlink(referee_draft_path(scoped, &mail));
    }
}

struct sending {
    const struct mailroom *office;
    struct courier courier;
    int troubled;
};

static bool is_due(const struct mail *mail, enum haste haste, const char *now)
{
    return haste >= (mail->trouble == TROUBLE_PARKED ? HASTE_PARKED : HASTE_DEFERRED) || !mail->next_try ||
           strcmp(mail->next_try, now) <= 0;
}

/* Waits until one more mail may go. The journal has the count, so the pace holds from one run to the next.
 * False if waiting cannot help, because the clock is fixed. */
static bool keep_pace(struct referee *referee, int per_minute)
{
    const char *earlier = per_minute ? journal_sending_time(referee->journal, per_minute - 1) : NULL;
    const int64_t wait = earlier ? time_read(earlier) + MINUTE - time_read(referee->now) : 0;
    if (wait <= 0)
        return true;
    if (clock_is_fixed())
        return false;
    fflush(stdout);
    g_usleep((gulong)MIN(wait, MINUTE) * G_USEC_PER_SEC);
    referee->now = clock_now(referee->arena, NULL);
    return true;
}

/* A daily quota comes as a 5xx, so even parked mail is tried again. */
static int64_t seconds_to_next_try(const struct mail *mail)
{
    return mail->trouble == TROUBLE_PARKED ? DAY : MINUTE << CLAMP(mail->attempts - 1, 0, MOST_DOUBLINGS);
}

static bool record(const struct referee *referee, struct mail *mail, GError **error)
{
    mail->attempts++;
    mail->next_try = mail->trouble
                         ? time_print(referee->arena, time_read(referee->now) + seconds_to_next_try(mail))
                         : NULL;
    mail->sent = mail->trouble ? NULL : referee->now;
    journal_begin(referee->journal, true);
    if (mail->trouble)
        journal_mail_failed(referee->journal, mail);
    else
        journal_mail_sent(referee->journal, mail->id, mail->sent);
    if (!journal_commit(referee->journal, error))
        return false;
    if (mail->sent)
        g_unlink(referee_draft_path(referee, mail));
    return true;
}

static void defer_all(const struct referee *referee, const GError *cause)
{
    journal_begin(referee->journal, true);
    journal_defer_mails(referee->journal,
                        arena_copy_bytes(referee->arena, cause->message, strcspn(cause->message, "\n")));
    journal_commit(referee->journal, NULL);
}

static bool try_mail(struct sending *sending, const struct referee *referee, struct mail *mail,
                     GError **error)
{
    const struct mailroom *office = sending->office;
    struct bytes draft;
    g_autoptr(GError) failure = NULL;
    if (!mailroom_draft(referee, mail, &draft, &failure)) {
        mail->trouble = TROUBLE_DEFERRED;
        mail->cause = clean_line(referee->arena, failure->message);
    } else if (!courier_send(
                   &sending->courier, referee->arena, mail,
                   draft_finish(referee->arena, draft, &office->config->address, time_read(referee->now)),
                   &failure)) {
        defer_all(referee, failure);
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    if (!record(referee, mail, error))
        return false;
    sending->troubled += mail->trouble != TROUBLE_NONE;
    office->listener.tried(office->listener.context, mail, journal_game_name(referee->journal, mail->game));
    return true;
}

bool mailroom_send(const struct mailroom *office, enum haste haste, GError **error)
{
    SCOPED_ARENA(lasting);
    struct sending sending = {.office = office, .courier = {.arena = &lasting, .config = office->config}};
    for (struct mail mail = {0};;) {
        SCOPED_REFEREE(referee, office->referee);
        referee->now = clock_now(referee->arena, NULL);
        if (!journal_next_unsent(referee->journal, mail.id, &mail))
            break;
        if (!is_due(&mail, haste, referee->now))
            continue;
        if (!keep_pace(referee, office->config->per_minute))
            break;
        if (!try_mail(&sending, referee, &mail, error))
            return false;
    }
    mailroom_tidy_outbox(office->referee);
    return journal_sound(office->referee->journal, error) &&
           (!sending.troubled ||
            fail(error, FAILURE_MACHINE,
                 "%d mail%s did not go, and will be tried again\nhelp: 'pbem mail queue' says why and when",
                 sending.troubled, plural(sending.troubled)));
}
