/* Orders that were not played, and the "yes" that plays them.
 *
 * The answer to them has a reference, which is made from the ticket's secret and all that a yes would play.
 * So only its reader can say yes, and only to those very orders on that very form. */
#include "reply.h"

#include <string.h>

enum { REFERENCE_DIGITS = 16 };

static const char *reference_in(struct arena *arena, const char *text)
{
    if (!text || !strstr(text, "Reference:"))
        return NULL;
    g_autoptr(GRegex) regex = g_regex_new("(?<!: )Reference:[\\s>]*([0-9a-f]{16})", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? arena_adopt(arena, g_match_info_fetch(match, 1), g_free)
                                                 : NULL;
}

/* Mail that is sent by hand may get a new Message-ID, and then the quotation has to say. */
const char *reference_answered(const struct reply *reply)
{
    struct arena *arena = reply->referee->arena;
    const struct incoming *mail = reply->mail;
    struct mail ours;
    if (mail->thread.count && journal_find_mail(reply->referee->journal, mail->thread.items[0], &ours))
        return reference_in(arena, ours.text);
    const char *quoted = reference_in(arena, mail->body);
    return quoted ? quoted : reference_in(arena, mail->html_body);
}

const struct unconfirmed *orders_referred_to(const struct reply *reply, game_id game, const char *reference)
{
    struct unconfirmed *orders = ARENA_NEW(reply->referee->arena, struct unconfirmed);
    return reference && journal_unconfirmed(reply->referee->journal, game, reference, orders) &&
                   member_in(reply, game, orders->seat)
               ? orders
               : NULL;
}

/* What came with the orders and comes again with the yes is not of the player's typing. */
bool take_yes(const struct reply *reply, const struct request *request, const struct unconfirmed *earlier)
{
    const struct referee *referee = reply->referee;
    const char *seat = earlier ? earlier->seat : request->answer.viewer;
    const struct writer_of_orders writer = writer_in(&request->hosted, seat);
    if (writer.seat == NONE)
        return false;
    const char *known =
        arena_format(referee->arena, "%s%s", journal_footer(referee->journal, request->hosted.id, seat),
                     earlier ? earlier->aside : "");
    const char *footer = reply_footer_of_yes(reply->text, &writer, known);
    if (footer && *footer)
        journal_set_footer(referee->journal, request->hosted.id, seat, footer);
    return footer != NULL;
}

static void add_names(struct arena *arena, struct words *names, const struct attachments *files)
{
    EACH (file, *files)
        words_add(arena, names, file->name);
}

struct attempt confirm_orders(const struct reply *reply, const struct request *request,
                              const struct unconfirmed *orders)
{
    const struct referee *referee = reply->referee;
    struct arena *arena = referee->arena;
    struct form form;
    journal_form(referee->journal, orders->game, orders->seat, orders->form, &form);
    const struct reply_part block = {.name = "the orders shown",
                                     .text = arena_format(arena, "BEGIN ORDERS %s %s %d-%s\n%sEND ORDERS\n",
                                                          request->hosted.match->terms.name, orders->seat,
                                                          orders->form, form.secret ? form.secret : "",
                                                          orders->orders),
                                     .breaks = BREAKS_OF_HTML};
    struct reply_text *text = reply_read("", &block, 1, referee->diagnostics);
    struct attempt attempt = {
        .mailed = {.hosted = request->hosted, .reply = text, .blocks = text->blocks, .confirmed = orders}};
    EACH (written, text->blocks)
        reply_add_riders(text, written, &attempt.riders);
    if (orders->message.size) {
        const struct incoming first = incoming_read(arena, orders->message, has_orders);
        attempt.mailed.attachments = files_to_pass_on(arena, &first, &attempt.riders, &attempt.left);
    }
    add_names(arena, &attempt.left, &reply->mail->files);
    add_names(arena, &attempt.left, &reply->mail->documents);
    return attempt;
}

static const char *as_lines(struct arena *arena, const struct words *lines)
{
    struct text text = {.arena = arena};
    EACH (line, *lines)
        text_format(&text, "%s\n", *line);
    return text_string(&text);
}

/* With the lines that name the documents which go with them. */
static const char *orders_to_confirm(struct arena *arena, const struct attempt *attempt)
{
    const struct understanding *understood = &attempt->verdict.blocks.items[0].understood;
    struct text text = {.arena = arena};
    if (understood->query == QUERY_NONE || attempt->mailed.check_only)
        return "";
    text_add(&text, as_lines(arena, &understood->orders));
    EACH (line, attempt->riders.attach)
        text_format(&text, "%s\n", (*line)->text);
    return text_string(&text);
}

static const char *reference_for(const struct referee *referee, const struct unconfirmed *orders,
                                 const struct attachments *files)
{
    struct form form;
    struct text text = {.arena = referee->arena};
    journal_form(referee->journal, orders->game, orders->seat, orders->form, &form);
    text_format(&text, "%s\n%s\n%s\n", form.secret, orders->orders, orders->received);
    EACH (file, *files)
        text_format(&text, "%s %s\n", file->hash.digits, file->name);
    return arena_copy_bytes(referee->arena, sha256_text(text_string(&text)).digits, REFERENCE_DIGITS);
}

const struct unconfirmed *keep_unplayed(const struct reply *reply, const struct attempt *attempt)
{
    const struct referee *referee = reply->referee;
    struct arena *arena = referee->arena;
    const struct accepted *block = attempt->verdict.blocks.items;
    if (!block || !block->understood.form)
        return NULL;
    struct unconfirmed *orders = ARENA_NEW(arena, struct unconfirmed);
    *orders = (struct unconfirmed){
        .game = block->hosted.id,
        .seat = block->hosted.match->terms.scenario->seats[block->seat],
        .form = block->understood.form,
        .orders = orders_to_confirm(arena, attempt),
        .received = as_lines(arena, &block->understood.written),
        .aside = as_lines(arena, &block->understood.aside),
        .reading = block->understood.as_read ? json_compact(arena, block->understood.as_read) : NULL,
    };
    if (*orders->orders && (attempt->mailed.attachments.count || attempt->left.count))
        orders->message = attempt->mailed.confirmed ? attempt->mailed.confirmed->message : reply->message;
    orders->reference = reference_for(referee, orders, &attempt->mailed.attachments);
    journal_add_unconfirmed(referee->journal, orders);
    return orders;
}
