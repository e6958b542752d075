/* What a player is told when a mail has changed nothing. */
#include "reply.h"

#include <string.h>

#include "pbem/host/referee/reports.h"

enum { ANSWER_WIDTH = 72 };

static json_t *answer_data(const struct referee *referee, const struct renderer *renderer,
                           const struct request *request)
{
    const struct match *match = request->hosted.match;
    const int seat = scenario_seat(match->terms.scenario, request->answer.viewer);
    json_t *data = json_keep(referee->arena, json_object());
    json_put_text(data, "game", match->terms.name);
    if (seat != NONE)
        json_put_text(data, "form",
                      form_text(renderer, stand_in_for(renderer->arena, match, seat),
                                referee_ticket(referee, &request->hosted, seat)));
    json_put_flag(data, "owes_cut", seat != NONE && same_text(match->waiting[seat], CUT_DECISION));
    return data;
}

/* A template's first line is the subject. Nothing is folded afterwards, since a signed refusal and a caret
 * under a mistake must stay as they are. */
static bool answer(const struct referee *referee, const struct request *request, const char *template,
                   json_t *more)
{
    const struct renderer renderer = referee_renderer(referee, &request->hosted);
    json_t *data = answer_data(referee, &renderer, request);
    json_object_update_new(data, more);
    const char *text = template_render(&renderer, template, data);
    const size_t length = strcspn(text, "\n");
    const struct notice notice = {.subject = arena_copy_bytes(referee->arena, text, length),
                                  .text = text + length + strspn(text + length, "\n")};
    struct envelope envelope = request->answer;
    envelope.ration = RATION_REFUSALS;
    return referee_owe_notice(referee, &envelope, &notice) > 0;
}

/* Folded here, where no marker can come to start a line, so that a mail program has no cause to. */
static const char *mistakes_of(const struct referee *referee)
{
    struct text out = {.arena = referee->arena};
    const struct words lines =
        words_split(referee->arena, diagnostics_print(referee->diagnostics, false), '\n');
    EACH (line, lines) {
        const bool shows_source = (*line)[strspn(*line, " 0123456789")] == '|';
        text_add_wrapped(&out, arena_format(referee->arena, "   %s", *line), "       ",
                         shows_source ? G_MAXINT : ANSWER_WIDTH);
    }
    return text_string(&out);
}

bool answer_refusal(const struct referee *referee, const struct request *request, const char *signed_refusal)
{
    return answer(referee, request, "mail/refusal.txt",
                  json_pack("{ss ss?}", "mistakes", mistakes_of(referee), "signed_refusal", signed_refusal));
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

bool answer_no_orders(const struct referee *referee, const struct request *request, bool still_held)
{
    const struct words *unread = &request->mail->unread;
    return answer(referee, request, "mail/no-orders.txt",
                  json_pack("{sb ss?}", "still_held", still_held, "unread",
                            unread->count ? words_join(referee->arena, unread, "or") : NULL));
}

bool answer_no_game(const struct referee *referee, const struct request *request)
{
    return answer(referee, request, "mail/no-game.txt", json_object());
}
