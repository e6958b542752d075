/* The outbox: one draft for each unsent mail. */
#include "record.h"

#include <string.h>

static struct address sender_of(const struct referee *referee, game_id game)
{
    const char *from = journal_setting(referee->journal, game, SETTING_FROM);
    struct address address = {"pbem@localhost", NULL};
    if (from)
        address_parse(referee->arena, from, &address, NULL);
    address.name = address.name ? address.name : SENDER_NAME;
    return address;
}

static const char *game_name_of(const struct referee *referee, const struct mail *mail)
{
    const char *name = journal_game_name(referee->journal, mail->game);
    return name ? name : "";
}

struct letter letter_for(const struct referee *referee, const struct mail *mail)
{
    const struct hex secret_key = referee_secret_key(referee, &(struct campaign){.id = mail->game});
    struct mail first = *mail;
    journal_first_mail(referee->journal, mail->game, mail->viewer, 0, &first);
    return (struct letter){
        .mail = mail,
        .from = sender_of(referee, mail->game),
        .root = arena_format(referee->arena, "game.%.*s@pbem.invalid", SALT_DIGITS,
                             public_key_of(&secret_key).digits),
        .first = mail->in_reply_to ? mail->in_reply_to : first.message_id,
        .game = game_name_of(referee, mail),
    };
}

static const char *draft_name(const struct referee *referee, const struct mail *mail)
{
    return arena_format(referee->arena, "%06" G_GINT64_FORMAT "-%s-%s.eml", mail->id,
                        game_name_of(referee, mail), mail->viewer);
}

const char *referee_draft_path(const struct referee *referee, const struct mail *mail)
{
    return referee_path(referee, arena_format(referee->arena, OUTBOX "/%s", draft_name(referee, mail)));
}

bool write_draft(const struct referee *referee, const struct mail *mail, struct bytes draft,
                 struct words *written, GError **error)
{
    return journal_sound(referee->journal, error) &&
           write_whole(referee, OUTBOX, draft_name(referee, mail), draft, written, error);
}

static bool write_notice(const struct referee *referee, const struct mail *mail, struct words *written,
                         GError **error)
{
    struct letter letter = letter_for(referee, mail);
    letter.text = mail->text ? mail->text : "";
    letter.enclosures = journal_enclosures(referee->journal, mail->id);
    return write_draft(referee, mail, letter_compose(referee->arena, &letter), written, error);
}

bool write_notices(const struct referee *referee, struct words *written, GError **error)
{
    LIST(int64_t) done = {0};
    bool well = true;
    struct mail mail = {0};
    for (bool found = true; found && well;) {
        SCOPED_REFEREE(scoped, referee);
        found = journal_next_undrafted(referee->journal, mail.id, &mail);
        well = !found || write_notice(scoped, &mail, written, error);
        if (found && well)
            *LIST_ADD(referee->arena, done) = mail.id;
    }
    if (!done.count)
        return well;
    if (!settle_outbox(referee, well ? error : NULL))
        return false;
    journal_begin(referee->journal, true);
    EACH (id, done)
        journal_mail_drafted(referee->journal, *id);
    return journal_commit(referee->journal, error) && well;
}

bool referee_redraft(const struct referee *referee, const struct mail *mail, GError **error)
{
    if (mail->kind == MAIL_NOTICE)
        return write_notice(referee, mail, NULL, error) && settle_outbox(referee, error);
    return write_entrys_files(referee, (struct unwritten){mail->game, mail->entry}, NULL, NULL, error);
}

bool referee_unpack(const struct referee *referee, const struct mail *mail, const char *text,
                    struct words *written, GError **error)
{
    struct arena *arena = referee->arena;
    const char *folder = arena_format(arena, "reports/%s/%s/mail-%" G_GINT64_FORMAT,
                                      game_name_of(referee, mail), mail->viewer, mail->id);
    bool well = !text || write_whole(referee, folder, mail->kind == MAIL_NOTICE ? "notice.txt" : "report.txt",
                                     (struct bytes){text, strlen(text)}, written, error);
    const struct enclosures enclosures = journal_enclosures(referee->journal, mail->id);
    EACH (enclosure, enclosures)
        well =
            well && write_whole(referee, folder, g_strdelimit(arena_copy(arena, enclosure->name), "/", '-'),
                                enclosure->content, written, error);
    return well;
}
