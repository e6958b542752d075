/* The requests for the order page. */
#include "reply.h"

#include "pbem/documents/html/order_page.h"
#include "pbem/host/referee/bots.h"
#include "pbem/host/referee/order_pages.h"

struct page_wishes {
    bool any;
    bool now;
    const struct wish *choice; /* for later mails, or NULL */
};

static struct page_wishes page_wishes_of(const struct request *request)
{
    const struct wishes wishes = reply_wishes(request->text);
    struct page_wishes found = {0};
    EACH (wish, wishes) {
        found.choice = wish->kind == WISH_PAGE_CHOICE ? wish : found.choice;
        found.now |= wish->kind == WISH_PAGE || (wish->kind == WISH_PAGE_CHOICE && wish->number);
    }
    found.any = found.now || found.choice;
    return found;
}

void answer_page_wishes(const struct referee *referee, const struct request *request, bool report_follows)
{
    const struct page_wishes wishes = page_wishes_of(request);
    if (!wishes.any)
        return;
    const struct hosted_game *hosted = &request->hosted;
    const int seat = scenario_seat(hosted->match->terms.scenario, request->answer.viewer);
    const bool has_page = order_page_is_built() && seat != NONE;
    /* A refusal to go on with it must hold even if the game moves to a pbem that has the page. */
    if (wishes.choice && seat != NONE && (has_page || !wishes.choice->number))
        choose_pages(referee, hosted->id, request->answer.viewer, wishes.choice->number != 0);
    if (report_follows &&
        (is_offered_page(hosted->match, seat) || (has_page && bot_is_due(referee, hosted->id)))) {
        if (wishes.now)
            ask_for_page_with_report(referee, hosted, seat);
        return;
    }
    json_t *data = json_keep(referee->arena, json_object());
    const struct enclosure *page = has_page && wishes.now && !hosted->match->outcome.over
                                       ? referee_offer_page(referee, hosted, seat, true, data)
                                       : NULL;
    json_put_flag(data, "stopped", has_page && !wishes.now);
    referee_owe_letter(referee, &request->answer, hosted, page ? "mail/page.txt" : "mail/no-page.txt", data,
                       page);
}
