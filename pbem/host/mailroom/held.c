/* Orders with a true ticket that came from an address which is not the seat's. They wait until the seat's own
 * address says yes to them, by their reference: the start of their mail's fingerprint. */
#include "reply.h"

#include <string.h>

enum { REFERENCE_DIGITS = 10, MOST_LINES_SHOWN = 200 };

static void ask_seat(struct reply *reply, const struct hosted_game *hosted, const struct hold *hold,
                     const struct block *block)
{
    const struct referee *referee = reply->referee;
    json_t *data = json_keep(referee->arena, json_pack("{ss? ss#}", "sender", reply->mail->sender,
                                                       "reference", hold->fingerprint, REFERENCE_DIGITS));
    json_t *lines = json_put_array(data, "lines");
    for (int i = 0; i < MIN(block->lines.count, MOST_LINES_SHOWN); i++)
        json_array_append_new(lines, json_string(block->lines.items[i].text));
    json_put_flag(data, "more", block->lines.count > MOST_LINES_SHOWN);
    const struct envelope envelope = {.game = hold->game, .viewer = hold->seat, .ration = RATION_REFUSALS};
    referee_owe_letter(referee, &envelope, hosted, "mail/held.txt", data, NULL);
    reply->hosted = *hosted;
}

/* The orders in the writer's own text, if this is the form that the mail answers. They stay remarks. */
static struct loose_orders loose_orders_for(const struct reply *reply, const struct hosted_game *hosted,
                                            const struct block *form, const char *seat)
{
    const struct writer_of_orders writer = writer_in(hosted, seat);
    const struct block *rival = NULL;
    const struct block *answered = reply_form_answered(reply->text, &rival);
    struct loose_orders loose = {0};
    if (writer.seat != NONE && (!form || answered->begin.line == form->begin.line))
        loose = reply_loose_orders(reply->text, answered, &writer);
    reply_forget_loose_orders(reply->text);
    return loose;
}

static bool hold_block(struct reply *reply, const struct block *written, const struct form *form,
                       GError **error)
{
    struct journal *journal = reply->referee->journal;
    const game_id game = journal_find_game(journal, written->game);
    struct form next;
    struct hold hold;
    reply->unheeded = true;
    reply->hosted.id = reply->hosted.id ? reply->hosted.id : game;
    if (journal_form(journal, game, written->seat, form->number + 1, &next))
        return true;
    struct hosted_game hosted;
    if (!referee_load(reply->referee, written->game, &hosted, error))
        return false;
    struct block block = *written;
    const struct loose_orders loose = loose_orders_for(reply, &hosted, written, written->seat);
    memset(&block.lines, 0, sizeof block.lines);
    EACH (line, loose.lines)
        *LIST_ADD(reply->referee->arena, block.lines) = *line;
    EACH (line, written->lines)
        *LIST_ADD(reply->referee->arena, block.lines) = *line;
    if (!block.lines.count)
        return true;
    reply->fate = FATE_HELD;
    if (journal_hold(journal, game, block.seat, reply->mail->fingerprint, &hold))
        return true;
    hold = (struct hold){game, block.seat, form->number, reply->mail->fingerprint, reply->message};
    journal_add_hold(journal, &hold);
    if (!reply->mail->automatic)
        ask_seat(reply, &hosted, &hold, &block);
    return true;
}

bool hold_orders(struct reply *reply, GError **error)
{
    const struct referee *referee = reply->referee;
    struct blocks kept = {0};
    if (reply->blocks.count > MOST_BLOCKS)
        return true;
    EACH (block, reply->blocks) {
        const game_id game = journal_find_game(referee->journal, block->game);
        struct form form;
        if ((member_in(reply, game, NULL) && !reply->mail->automatic) ||
            !ticket_fits(referee, game, block->seat, block->ticket, &form))
            *LIST_ADD(referee->arena, kept) = *block;
        else if (!hold_block(reply, block, &form, error))
            return false;
    }
    reply->blocks = kept;
    return true;
}

/* From the subject, or else from the quotation. NULL if the mail has none. */
static const char *reference_in(const struct reply *reply)
{
    g_autoptr(GRegex) regex = g_regex_new("held orders[\\s>]+([0-9a-f]{10})\\b", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    const char *text = arena_format(reply->referee->arena, "%s\n%s", reply->mail->subject, reply->mail->body);
    return g_regex_match(regex, text, 0, &match)
               ? arena_adopt(reply->referee->arena, g_match_info_fetch(match, 1), g_free)
               : NULL;
}

static bool play_held(struct reply *reply, const struct member *member, const struct hold *hold,
                      GError **error)
{
    const struct referee *outer = reply->referee;
    struct referee referee = *outer;
    struct arrival arrival;
    referee.diagnostics = &(struct diagnostics){.arena = outer->arena};
    struct incoming mail = incoming_read(outer->arena, hold->message, has_orders);
    mail.message_id = reply->mail->message_id;
    struct reply held = {
        .referee = &referee, .mail = &mail, .message = hold->message, .foreign_blamed = true};
    *LIST_ADD(outer->arena, held.members) = *member;
    read_contents(&held);
    journal_drop_hold(outer->journal, hold);
    if (!reply_take(&held, error))
        return false;
    reply->fate = held.fate;
    reply->hosted = held.hosted;
    reply->entry = held.entry;
    reply->detail = held.detail;
    reply->unheeded |= held.unheeded;
    if (journal_arrival(outer->journal, hold->fingerprint, &arrival)) {
        arrival.fate = FATE_NAMES[held.fate];
        arrival.unheeded &= arrival.words != NULL;
        journal_add_arrival(outer->journal, &arrival);
    }
    return true;
}

bool take_confirmation(struct reply *reply, bool *confirmed, GError **error)
{
    const char *reference = any_is_filled(&reply->blocks) ? NULL : reference_in(reply);
    EACH (member, reply->members) {
        struct hold hold;
        if (!reference ||
            !journal_hold(reply->referee->journal, member->game, member->viewer, reference, &hold))
            continue;
        struct hosted_game hosted;
        if (!referee_load(reply->referee, journal_game_name(reply->referee->journal, member->game), &hosted,
                          error))
            return false;
        reply->text->follows_orders = true;
        reply->still_held =
            !reply_is_yes(reply->text) || loose_orders_for(reply, &hosted, NULL, member->viewer).lines.count;
        if (reply->still_held)
            break;
        *confirmed = true;
        if (!play_held(reply, member, &hold, error))
            return false;
    }
    return true;
}
