/* What a player is told when a mail has changed nothing. */
#include "reply.h"

#include <string.h>

#include "pbem/files/io/pattern.h"
#include "pbem/host/deadlines/deadlines.h"
#include "pbem/host/referee/order_pages.h"
#include "pbem/host/referee/reports.h"

static json_t *answer_data(const struct referee *referee, const struct renderer *renderer,
                           const struct request *request)
{
    const struct match *match = request->hosted.match;
    const int seat = scenario_seat(match->terms.scenario, request->answer.viewer);
    json_t *data = referee_circumstances(referee, &request->hosted, seat == NONE ? SPECTATOR : seat);
    json_put_text(data, "game", match->terms.name);
    if (seat != NONE)
        json_put_text(data, "form",
                      form_text(renderer, stand_in_for(renderer->arena, match, seat),
                                referee_ticket(referee, &request->hosted, seat)));
    json_put_text(data, "pause_asked", seat == NONE ? NULL : pause_asked_of(referee, &request->hosted, seat));
    json_put_flag(data, "owes_cut", seat != NONE && same_text(match->waiting[seat], CUT_DECISION));
    json_put_flag(data, "faces_host", seat != NONE && match_faces_host(match, seat));
    return data;
}

/* A template's first line is the subject. Nothing is folded afterwards, since a signed refusal must stay as
 * it is. */
static bool answer_with(const struct referee *referee, const struct request *request, const char *template,
                        json_t *more, const struct enclosure *file)
{
    const struct renderer renderer = referee_renderer(referee, &request->hosted);
    json_t *data = answer_data(referee, &renderer, request);
    json_object_update_new(data, more);
    if (json_object_get(data, "question") || json_object_get(data, "set_aside"))
        json_put_text(data, "understood", report_text(&renderer, "understood.txt", data));
    if (json_text_at(data, "deadline"))
        json_put_text(data, "due", report_text(&renderer, "deadline.txt", data));
    const char *text = template_render(&renderer, template, data);
    const size_t length = strcspn(text, "\n");
    struct notice notice = {.subject = arena_copy_bytes(referee->arena, text, length),
                            .text = text + length + strspn(text + length, "\n")};
    if (file)
        *LIST_ADD(referee->arena, notice.enclosures) = *file;
    struct envelope envelope = request->answer;
    envelope.ration = RATION_REFUSALS;
    return referee_owe_notice(referee, &envelope, &notice) > 0;
}

static bool answer(const struct referee *referee, const struct request *request, const char *template,
                   json_t *more)
{
    return answer_with(referee, request, template, more, NULL);
}

/* For an answer that asks for the orders afresh. */
static bool ask_again(const struct referee *referee, const struct request *request, const char *template,
                      json_t *more)
{
    const int seat = scenario_seat(request->hosted.match->terms.scenario, request->answer.viewer);
    return answer_with(referee, request, template, more,
                       referee_offer_page(referee, &request->hosted, seat, false, more));
}

static const char *mistakes_of(const struct referee *referee)
{
    return mistakes_in_words(referee->diagnostics);
}

bool answer_refusal(const struct referee *referee, const struct request *request)
{
    return ask_again(referee, request, "mail/refusal.txt",
                     json_pack("{ss}", "mistakes", mistakes_of(referee)));
}

static bool has_both_kinds(const struct unconfirmed *kept)
{
    return kept && line_fits("(?m)^\\+", kept->draft) && line_fits("(?m)^-", kept->draft);
}

static void put_files(struct arena *arena, json_t *data, const struct attachments *files)
{
    struct words names = {0};
    EACH (file, *files)
        words_add(arena, &names, file->name);
    json_put_text(data, "files", words_join(arena, &names, "and"));
}

bool answer_unplayed(const struct referee *referee, const struct request *request,
                     const struct attempt *attempt, const struct unconfirmed *kept)
{
    const bool asks = kept && *kept->orders;
    struct understanding understood = {0};
    if (kept)
        understood = attempt->verdict.blocks.items[0].understood;
    json_t *data = json_incref(understanding_data(referee->arena, &understood));
    json_put_text(data, "signed_refusal", attempt->verdict.reply);
    json_put_text(data, "reference", kept ? kept->reference : NULL);
    json_put_flag(data, "keeps_good_lines", has_both_kinds(kept));
    if (!asks || understood.query == QUERY_MENDED)
        json_put_text(data, "mistakes", mistakes_of(referee));
    put_files(referee->arena, data, &attempt->mailed.attachments);
    return asks ? answer(referee, request, "mail/unconfirmed.txt", data)
                : ask_again(referee, request, "mail/refusal.txt", data);
}

bool answer_again(const struct referee *referee, const struct request *request,
                  const struct unconfirmed *kept, const struct attachments *files, const char *near_orders)
{
    const struct words orders = words_split(referee->arena, kept->orders, '\n');
    const struct understanding understood = {
        .orders = orders, .shown = orders, .rest = words_split(referee->arena, kept->rest, '\n')};
    json_t *data = json_incref(understanding_data(referee->arena, &understood));
    json_put_text(data, "reference", kept->reference);
    json_put_text(data, "near_orders", near_orders);
    put_files(referee->arena, data, files);
    if (!orders.count)
        return ask_again(referee, request, "mail/still-refused.txt", data);
    json_put_flag(json_put_object(data, "question"), "again", true);
    return answer(referee, request, "mail/unconfirmed.txt", data);
}

bool answer_left_out(const struct referee *referee, const struct request *request)
{
    return answer(referee, request, "mail/left-out.txt", json_pack("{ss}", "mistakes", mistakes_of(referee)));
}

bool answer_left_behind(const struct referee *referee, const struct request *request,
                        const struct words *names)
{
    json_t *data = json_object();
    json_t *list = json_put_array(data, "names");
    EACH (name, *names)
        json_array_append_new(list, json_string(*name));
    return answer(referee, request, "mail/left-behind.txt", data);
}

bool answer_no_orders(const struct referee *referee, const struct request *request, struct no_orders why)
{
    const struct words *unread = &request->mail->unread;
    return ask_again(referee, request, "mail/no-orders.txt",
                     json_pack("{sb sb sb sb sb sb ss? ss? ss?}", "about_odds", why.about_odds,
                               "about_undoing", why.about_undoing, "about_a_pause", why.about_a_pause,
                               "still_held", why.still_held, "stale_yes", why.stale_yes, "no_form",
                               why.no_form, "near_orders", why.near_orders, "cut", why.cut, "unread",
                               unread->count ? words_join(referee->arena, unread, "or") : NULL));
}

bool answer_no_game(const struct referee *referee, const struct request *request)
{
    return answer(referee, request, "mail/no-game.txt", json_object());
}
