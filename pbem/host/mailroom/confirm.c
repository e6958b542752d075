/* Orders that were not played, and the "yes", the "drop" or the mended line that takes them up.
 *
 * The answer to them has a reference, which is made from the ticket's secret and all that a yes would play.
 * So only its reader can say yes, and only to those very orders on that very form. */
#include "reply.h"

#include <string.h>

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

/* What came with the orders and comes again with the answer is not of the player's typing. */
static const char *known_lines(const struct referee *referee, game_id game, const char *seat,
                               const struct unconfirmed *earlier)
{
    return arena_format(referee->arena, "%s%s", journal_footer(referee->journal, game, seat),
                        earlier ? earlier->aside : "");
}

/* The good lines of `earlier`, if the mail only asks to drop the others; else NULL. */
static const struct unconfirmed *take_drop(const struct reply *reply, const struct request *request,
                                           const struct unconfirmed *earlier)
{
    if (!earlier || !*earlier->rest || any_is_filled(&request->blocks))
        return NULL;
    const struct writer_of_orders writer = writer_in(&request->hosted, earlier->seat);
    if (!reply_is_drop(reply->text, &writer,
                       known_lines(reply->referee, earlier->game, earlier->seat, earlier)))
        return NULL;
    struct unconfirmed *rest = arena_copy_bytes(reply->referee->arena, earlier, sizeof *rest);
    rest->orders = rest->received = earlier->rest;
    return rest;
}

bool take_yes(const struct reply *reply, const struct request *request, const struct unconfirmed *earlier)
{
    const struct referee *referee = reply->referee;
    const char *seat = earlier ? earlier->seat : request->answer.viewer;
    const struct writer_of_orders writer = writer_in(&request->hosted, seat);
    if (writer.seat == NONE)
        return false;
    const char *known = known_lines(referee, request->hosted.id, seat, earlier);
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

static const char *as_lines(struct arena *arena, const struct words *lines)
{
    struct text text = {.arena = arena};
    EACH (line, *lines)
        text_format(&text, "%s\n", *line);
    return text_string(&text);
}

/* An attempt of these lines, on the form of `earlier`, with the files of `message`. */
static struct attempt attempt_with(const struct reply *reply, const struct request *request,
                                   const struct unconfirmed *earlier, const char *lines, struct bytes message)
{
    const struct referee *referee = reply->referee;
    struct arena *arena = referee->arena;
    struct form form;
    journal_form(referee->journal, earlier->game, earlier->seat, earlier->form, &form);
    const struct reply_part block = {.name = "your orders so far",
                                     .text =
                                         arena_format(arena, "BEGIN ORDERS %s %s %d-%s\n%sEND ORDERS\n",
                                                      request->hosted.match->terms.name, earlier->seat,
                                                      earlier->form, form.secret ? form.secret : "", lines),
                                     .breaks = BREAKS_OF_HTML};
    struct reply_text *text = reply_read("", &block, 1, referee->diagnostics);
    struct attempt attempt = {.mailed = {.hosted = request->hosted, .reply = text, .blocks = text->blocks},
                              .message = message};
    EACH (written, text->blocks)
        reply_add_riders(text, written, &attempt.riders);
    if (message.size) {
        const struct incoming first = incoming_read(arena, message, has_orders);
        attempt.mailed.attachments = files_to_pass_on(arena, &first, &attempt.riders, &attempt.left);
    }
    return attempt;
}

struct attachments files_kept_with(const struct reply *reply, const struct request *request,
                                   const struct unconfirmed *kept)
{
    struct referee apart = *reply->referee;
    struct reply again = *reply;
    apart.diagnostics = &(struct diagnostics){.arena = apart.arena};
    again.referee = &apart;
    return attempt_with(&again, request, kept, *kept->orders ? kept->orders : kept->rest, kept->message)
        .mailed.attachments;
}

static struct attempt confirm_orders(const struct reply *reply, const struct request *request,
                                     const struct unconfirmed *orders)
{
    struct attempt attempt = attempt_with(reply, request, orders, orders->orders, orders->message);
    attempt.mailed.confirmed = orders;
    add_names(reply->referee->arena, &attempt.left, &reply->mail->files);
    add_names(reply->referee->arena, &attempt.left, &reply->mail->documents);
    return attempt;
}

/* With the lines that name the documents which go with them, each behind `mark`; or "" for no lines. */
static const char *with_riders(struct arena *arena, const struct words *lines, const struct attempt *attempt,
                               const char *mark)
{
    if (!lines->count)
        return "";
    struct text text = {.arena = arena};
    text_add(&text, as_lines(arena, lines));
    EACH (line, attempt->riders.attach)
        text_format(&text, "%s%s\n", mark, (*line)->text);
    return text_string(&text);
}

static bool has_files(const struct attempt *attempt)
{
    return attempt->mailed.attachments.count || attempt->left.count;
}

static bool submit(const struct referee *referee, struct attempt *attempt, GError **error)
{
    return referee_submit_mailed(referee, &attempt->mailed, &attempt->finding, &attempt->verdict, error);
}

/* The talk that is shown beside the whole block is that of the mail which mends it. */
static bool submit_merged(const struct reply *reply, const struct request *request, struct attempt *attempt,
                          GError **error)
{
    const struct understanding own = attempt->verdict.blocks.items[0].understood;
    const struct mending *mending = own.mending;
    *attempt = attempt_with(reply, request, &mending->of,
                            with_riders(reply->referee->arena, &mending->lines, attempt, ""),
                            has_files(attempt) ? attempt->message : mending->of.message);
    attempt->mailed.merged = mending;
    if (!submit(reply->referee, attempt, error))
        return false;
    EACH (whole, attempt->verdict.blocks) {
        whole->understood.aside = own.aside;
        whole->understood.stops = own.stops;
        whole->understood.mending = mending;
    }
    return true;
}

bool submit_attempt(const struct reply *reply, const struct request *request, struct attempt *attempt,
                    GError **error)
{
    const struct referee *referee = reply->referee;
    const struct diagnostics before = *referee->diagnostics;
    const struct unconfirmed *earlier = attempt->mailed.check_only ? NULL : attempt->mailed.earlier;
    const struct unconfirmed *rest = take_drop(reply, request, earlier);
    if (!rest && !submit(referee, attempt, error))
        return false;
    if (!rest && attempt->verdict.blocks.count && attempt->verdict.blocks.items[0].understood.mending) {
        *referee->diagnostics = before;
        return submit_merged(reply, request, attempt, error);
    }
    if (!rest && (attempt->finding == FOUND_NEW_ORDERS || !earlier || !*earlier->orders ||
                  !take_yes(reply, request, earlier)))
        return true;
    *referee->diagnostics = before;
    *attempt = confirm_orders(reply, request, rest ? rest : earlier);
    return submit(referee, attempt, error);
}

static const char *reference_for(const struct referee *referee, const struct unconfirmed *orders,
                                 const struct attachments *files)
{
    struct form form;
    struct text text = {.arena = referee->arena};
    journal_form(referee->journal, orders->game, orders->seat, orders->form, &form);
    text_format(&text, "%s\n%s\n%s\n%s\n", form.secret, orders->orders, orders->received, orders->rest);
    EACH (file, *files)
        text_format(&text, "%s %s\n", file->hash.digits, file->name);
    return arena_copy_bytes(referee->arena, sha256_text(text_string(&text)).digits, ANSWER_REFERENCE_DIGITS);
}

const struct unconfirmed *keep_unplayed(const struct reply *reply, const struct attempt *attempt)
{
    const struct referee *referee = reply->referee;
    struct arena *arena = referee->arena;
    const struct accepted *block = attempt->verdict.blocks.items;
    if (!block || !block->understood.form)
        return NULL;
    const struct understanding *understood = &block->understood;
    const bool asks = understood->query != QUERY_NONE && !attempt->mailed.check_only;
    const bool merged = understood->query == QUERY_MERGED;
    struct unconfirmed *orders = ARENA_NEW(arena, struct unconfirmed);
    *orders = (struct unconfirmed){
        .game = block->hosted.id,
        .seat = block->hosted.match->terms.scenario->seats[block->seat],
        .form = block->understood.form,
        .orders = asks ? with_riders(arena, &understood->orders, attempt, "") : "",
        /* The same mending may come twice, and must not then be played alone. */
        .draft =
            merged ? attempt->mailed.merged->of.draft : with_riders(arena, &understood->draft, attempt, "+"),
        .rest = with_riders(arena, &understood->rest, attempt, ""),
        .merged = merged,
        .received = as_lines(arena, &understood->written),
        .aside = as_lines(arena, &understood->aside),
        .reading = understood->as_read ? json_compact(arena, understood->as_read) : NULL,
    };
    if ((*orders->orders || *orders->draft) && has_files(attempt))
        orders->message = attempt->message;
    orders->reference = reference_for(referee, orders, &attempt->mailed.attachments);
    journal_add_unconfirmed(referee->journal, orders);
    return orders;
}
