/* One mail, one transaction: its record, the folder's cursor, and whatever it causes. */
#include "reply.h"

const char *const FATE_NAMES[] = {
    [FATE_ACCEPTED] = "accepted", [FATE_REPEATED] = "repeated",   [FATE_REFUSED] = "refused",
    [FATE_REQUEST] = "request",   [FATE_NO_ORDERS] = "no orders", [FATE_AUTOMATIC] = "automatic",
    [FATE_BOUNCE] = "bounce",     [FATE_DUPLICATE] = "duplicate", [FATE_UNREADABLE] = "unreadable",
    [FATE_STRANGER] = "stranger", [FATE_FAILED] = "failed",
};

static bool was_dealt_with(struct journal *journal, const struct incoming *mail)
{
    const char *earlier = journal_fate_of(journal, mail->fingerprint);
    for (int fate = FATE_UNREADABLE; earlier && fate <= FATE_FAILED; fate++) {
        if (same_text(earlier, FATE_NAMES[fate]))
            return false;
    }
    return earlier != NULL;
}

static bool find_bounced_mail(struct journal *journal, const struct incoming *bounce, struct mail *ours)
{
    bool found = false;
    EACH (id, bounce->quoted_ids)
        found = found || journal_find_mail(journal, *id, ours);
    EACH (id, bounce->thread)
        found = found || journal_find_mail(journal, *id, ours);
    EACH (address, bounce->failed_addresses)
        found = found || journal_last_mail_to(journal, *address, ours);
    return found;
}

static void note_automatic(struct reply *reply)
{
    const struct referee *referee = reply->referee;
    struct mail ours;
    reply->fate = FATE_AUTOMATIC;
    reply->detail = arena_format(referee->arena, "known by %s", reply->mail->automatic);
    if (!reply->mail->bounce || !find_bounced_mail(referee->journal, reply->mail, &ours))
        return;
    ours.trouble = TROUBLE_BOUNCED;
    ours.cause = reply->mail->bounce;
    journal_mail_failed(referee->journal, &ours);
    reply->fate = FATE_BOUNCE;
    reply->campaign.id = ours.game;
    reply->detail = arena_format(referee->arena, "mail to %s (%s) came back: %s", ours.to.mailbox,
                                 ours.viewer, ours.cause);
}

static bool decide(struct reply *reply, GError **error)
{
    struct journal *journal = reply->referee->journal;
    const struct incoming *mail = reply->mail;
    if (mail->sender)
        reply->members = journal_members(journal, mail->sender);
    if (was_dealt_with(journal, mail)) {
        reply->fate = FATE_DUPLICATE;
    } else if (mail->automatic) {
        note_automatic(reply);
    } else if (!mail->sender) {
        reply->fate = FATE_UNREADABLE;
        reply->detail = "it has no From header with one address; a plain file of orders is for 'pbem submit'";
    } else if (!reply->members.count) {
        reply->fate = FATE_STRANGER;
    } else {
        return reply_take(reply, error);
    }
    return true;
}

/* A damaged game must not hold up the mail of the others. */
static void set_aside(struct reply *reply, const char *cause)
{
    const struct referee *referee = reply->referee;
    journal_rollback(referee->journal);
    journal_begin(referee->journal, true);
    reply->fate = FATE_FAILED;
    reply->campaign = (struct campaign){0};
    reply->entry = 0;
    reply->detail =
        clean_line(referee->arena, cause && *cause ? cause : diagnostics_print(referee->diagnostics, false));
}

static bool record(struct reply *reply, const struct delivery *delivery, GError **error)
{
    struct journal *journal = reply->referee->journal;
    const struct incoming *mail = reply->mail;
    g_autoptr(GError) failure = NULL;
    journal_begin(journal, true);
    if (delivery->failure || !decide(reply, &failure))
        set_aside(reply, failure ? failure->message : delivery->failure);
    /* A mail that could not be fetched was recorded by its place in the folder. */
    if (delivery->cursor)
        journal_forget_arrival(journal, delivery->source);
    if (reply->fate != FATE_DUPLICATE)
        journal_add_arrival(journal, &(struct arrival){mail->fingerprint, delivery->arrived, mail->sender,
                                                       mail->subject, reply->campaign.id,
                                                       FATE_NAMES[reply->fate], reply->detail});
    if (delivery->cursor)
        journal_set_cursor(journal, delivery->cursor);
    return journal_commit(journal, error);
}

bool post_receive(const struct referee *outer, const struct delivery *delivery,
                  const struct listener *listener, GError **error)
{
    SCOPED_REFEREE(referee, outer);
    referee->diagnostics = &(struct diagnostics){.arena = referee->arena};
    referee->arrived = delivery->arrived;
    struct incoming mail = incoming_read(referee->arena, delivery->message, has_orders);
    if (delivery->too_large)
        mail.fault = MAIL_TOO_LARGE;
    if (delivery->failure)
        mail.fingerprint = delivery->source;
    struct reply reply = {.referee = referee, .mail = &mail};
    if (!record(&reply, delivery, error))
        return false;
    /* The mail is safe now. Drafts that cannot be written stay owed, and the next command says so. With no
     * match the reports are written apart, so that nothing about them can keep other games' mail waiting. */
    if (reply.campaign.match)
        referee_deliver(referee, &(struct campaign){.id = reply.campaign.id}, NULL, NULL);
    const struct outcome_of_mail outcome = {
        .source = delivery->source,
        .sender = mail.sender,
        .game = journal_game_name(referee->journal, reply.campaign.id),
        .fate = reply.fate,
        .entry = reply.entry,
        .detail = reply.detail,
    };
    listener->received(listener->context, &outcome);
    return true;
}
