/* A seat's order page, from the journal. */
#include "writing.h"

#include "pbem/documents/html/order_page.h"

const char *referee_order_page(const struct referee *referee, const struct hosted_game *hosted, int seat)
{
    const struct renderer renderer = referee_renderer(referee, hosted);
    struct report report = referee_report(referee, hosted, seat);
    report.text_only = true;
    const struct order_turn turn = {atlas_open(referee->arena, hosted->match->terms.scenario),
                                    report.stand_in, report_data(&renderer, &report),
                                    sender_of(referee, hosted->id).mailbox,
                                    report_subject(&renderer, report.stand_in)};
    return order_page_html(referee->arena, &turn);
}
