/* Puts one entry into the journal, with the forms and the mail that it owes. */
#include "record.h"

#include <string.h>

/* 70 bits, in letters and digits that cannot be mistaken for each other. */
static const char *new_ticket_secret(struct arena *arena)
{
    enum { LENGTH = 14, LETTERS = 32 };
    static const char alphabet[LETTERS + 1] = "0123456789abcdefghjkmnpqrstvwxyz";
    const struct hex random = random_hex(LENGTH * 2);
    char *secret = arena_alloc(arena, LENGTH + 1);
    const char *digit = random.digits;
    for (int i = 0; i < LENGTH; i++, digit += 2)
        secret[i] =
            alphabet[(g_ascii_xdigit_value(digit[0]) * 16 + g_ascii_xdigit_value(digit[1])) % LETTERS];
    return secret;
}

const char *new_message_id(struct arena *arena, int entry)
{
    return arena_format(arena, "%s.%d@pbem.invalid", random_hex(SALT_DIGITS).digits, entry);
}

static void owe_mail(const struct referee *referee, const struct campaign *campaign, int viewer)
{
    const struct match *match = campaign->match;
    const char *name = viewer_name(match->terms.scenario, viewer);
    const struct addresses addresses = journal_addresses(referee->journal, campaign->id, name);
    if (!addresses.count)
        return;
    const struct renderer renderer = referee_renderer(referee, campaign);
    struct mail mail = {
        .game = campaign->id,
        .viewer = name,
        .entry = match->entries,
        .since = journal_last_heard(referee->journal, campaign->id, name, match->entries),
        .subject = report_subject(&renderer, match, viewer),
        .created = referee->now,
    };
    EACH (address, addresses) {
        mail.to = *address;
        mail.message_id = new_message_id(referee->arena, match->entries);
        journal_add_mail(referee->journal, &mail);
    }
}

/* A seat hears when it has a new ticket, is newly asked, or is spoken to. The rest waits for its next mail.
 */
static void owe_forms_and_mail(const struct referee *referee, const struct campaign *campaign,
                               const struct match *before, const struct entry *entry)
{
    const struct match *match = campaign->match;
    const bool for_everyone = match->outcome.over || record_field(referee->arena, entry->text, "talk") ||
                              record_field(referee->arena, entry->text, "attachment");
    for (int seat = 0; seat < match->terms.scenario->seat_count; seat++) {
        const bool new_form = match->forms[seat] != before->forms[seat];
        if (new_form)
            journal_add_form(
                referee->journal, campaign->id, match->terms.scenario->seats[seat],
                &(struct form){.number = match->forms[seat], .secret = new_ticket_secret(referee->arena)});
        if (new_form || for_everyone || (match->waiting[seat] && !before->waiting[seat]))
            owe_mail(referee, campaign, seat);
    }
    owe_mail(referee, campaign, UMPIRE);
    owe_mail(referee, campaign, SPECTATOR);
    journal_owe_files(referee->journal, (struct unwritten){campaign->id, match->entries});
}

static bool reads_back(const struct referee *referee, game_id game, const struct entry *entry)
{
    struct entry stored;
    return journal_entry(referee->journal, referee->arena, game, entry->number, &stored) &&
           same_text(entry_hash(&stored).digits, entry->hash.digits);
}

bool record_act(const struct referee *referee, struct campaign *campaign, const struct act *act,
                GError **error)
{
    struct match *match = campaign->match;
    const struct match before = *match;
    struct journal_keeper keeper;
    struct entry entry;
    if (!match_enter(match, act, keeper_start(&keeper, referee, campaign), &entry, referee->diagnostics))
        return fail_with_diagnostics(error);
    match_close_entry(referee->arena, match, &entry);
    journal_add_entry(referee->journal, campaign->id, &entry);
    if (!reads_back(referee, campaign->id, &entry))
        return fail(error, FAILURE_MACHINE,
                    "entry %d does not read back as it was written, so nothing was recorded", entry.number);

    EACH (attachment, act->attachments)
        journal_add_attachment(referee->journal, campaign->id, entry.number,
                               match->terms.scenario->seats[act->seat], attachment);
    const struct snapshot snapshot = match_snapshot(referee->arena, match);
    journal_set_snapshot(referee->journal, campaign->id, &snapshot);
    const char *cut = record_field(referee->arena, entry.text, "cut");
    if (cut && match->terms.host != NONE)
        journal_add_cut(referee->journal, campaign->id, cut);
    owe_forms_and_mail(referee, campaign, &before, &entry);
    return true;
}

bool finish(const struct referee *referee, bool well, GError **error)
{
    if (well)
        return journal_commit(referee->journal, error);
    journal_rollback(referee->journal);
    journal_sound(referee->journal, error);
    return false;
}
