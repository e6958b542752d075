/* Notices that are worded by a template. */
#include "pbem/host/referee/notices.h"

#include <string.h>

#include "pbem/documents/html/order_page.h"
#include "pbem/host/referee/reports.h"
#include "pbem/host/referee/tickets.h"

int referee_owe_letter(const struct referee *referee, const struct envelope *envelope,
                       const struct hosted_game *hosted, const char *template, json_t *data,
                       const struct enclosure *enclosure)
{
    const struct match *match = hosted->match;
    const int viewer = viewer_named(match->terms.scenario, envelope->viewer);
    struct renderer renderer = referee_renderer(referee, hosted);
    renderer.vital = (const char *const[]){"page_link", NULL};
    json_object_update(data, referee_circumstances(referee, hosted, viewer));
    json_put_text(data, "game", match->terms.name);
    json_put_flag(data, "over", match->outcome.over);
    json_put_flag(data, "private_talk", offers_private_talk(match));
    json_put_flag(data, "has_page", order_page_is_built());
    json_put_text(data, "viewer", envelope->viewer);
    json_put_text(data, "seat", viewer < MAX_SEATS ? envelope->viewer : NULL);
    if (viewer < MAX_SEATS)
        json_put_text(data, "form",
                      form_text(&renderer, stand_in_for(referee->arena, match, viewer),
                                referee_ticket(referee, hosted, viewer)));

    const char *text = report_text(&renderer, template, data);
    const size_t length = strcspn(text, "\n");
    struct notice notice = {.subject = arena_copy_bytes(referee->arena, text, length),
                            .text = text + length + strspn(text + length, "\n")};
    if (enclosure)
        *LIST_ADD(referee->arena, notice.enclosures) = *enclosure;
    return referee_owe_notice(referee, envelope, &notice);
}
