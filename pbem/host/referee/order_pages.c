/* A seat's order page, from the journal. */
#include "pbem/host/referee/order_pages.h"

#include "pbem/documents/html/order_page.h"
#include "pbem/host/referee/reports.h"
#include "pbem/host/referee/settings.h"

static const char *setting_of(const struct referee *referee, const struct hosted_game *hosted,
                              const char *key, int seat)
{
    return journal_setting(referee->journal, hosted->id,
                           seat_setting(referee->arena, key, hosted->match->terms.scenario->seats[seat]));
}

void choose_pages(const struct referee *referee, game_id game, const char *seat, bool always)
{
    journal_set(referee->journal, game, seat_setting(referee->arena, SETTING_PAGE, seat),
                always ? "always" : NULL);
}

void ask_for_page_with_report(const struct referee *referee, const struct hosted_game *hosted, int seat)
{
    const struct match *match = hosted->match;
    journal_set(referee->journal, hosted->id,
                seat_setting(referee->arena, SETTING_PAGE_ONCE, match->terms.scenario->seats[seat]),
                match->head.digits);
}

bool has_asked_for_page_with_report(const struct referee *referee, const struct hosted_game *hosted, int seat)
{
    return same_text(setting_of(referee, hosted, SETTING_PAGE_ONCE, seat), hosted->match->head.digits);
}

void forget_page_choices(const struct referee *referee, game_id game, const char *seat)
{
    choose_pages(referee, game, seat, false);
    journal_set(referee->journal, game, seat_setting(referee->arena, SETTING_PAGE_ONCE, seat), NULL);
}

const char *order_page_name(struct arena *arena, const char *game, int entry)
{
    return arena_format(arena, "%s-orders-%d.html", game, entry);
}

static struct order_turn turn_of(const struct referee *referee, const struct hosted_game *hosted, int seat)
{
    const struct renderer renderer = referee_renderer(referee, hosted);
    struct report report = referee_report(referee, hosted, seat);
    report.text_only = true;
    return (struct order_turn){atlas_open(referee->arena, hosted->match->terms.scenario), report.stand_in,
                               report_data(&renderer, &report), sender_of(referee, hosted->id).mailbox,
                               report_subject(&renderer, report.stand_in)};
}

const char *referee_order_page(const struct referee *referee, const struct hosted_game *hosted, int seat)
{
    SCOPED_REFEREE(scoped, referee);
    const struct order_turn turn = turn_of(scoped, hosted, seat);
    return order_page_html(referee->arena, &turn);
}

/* NULL in a game with no site. */
static const char *link_of(const struct referee *referee, const struct hosted_game *hosted, int seat)
{
    const char *site = journal_setting(referee->journal, hosted->id, SETTING_SITE);
    if (!site)
        return NULL;
    SCOPED_REFEREE(scoped, referee);
    const struct order_turn turn = turn_of(scoped, hosted, seat);
    return order_page_link(referee->arena, &turn, site);
}

bool is_offered_page(const struct match *match, int viewer)
{
    return viewer >= 0 && viewer < MAX_SEATS && match->waiting[viewer] && order_page_is_built();
}

const struct enclosure *referee_offer_page(const struct referee *referee, const struct hosted_game *hosted,
                                           int viewer, bool asked, json_t *data)
{
    const struct match *match = hosted->match;
    if (!asked && !is_offered_page(match, viewer))
        return NULL;
    const bool always = setting_of(referee, hosted, SETTING_PAGE, viewer) != NULL;
    json_put_text(data, "page_link", link_of(referee, hosted, viewer));
    json_put_flag(data, "page_always", always);
    if (!asked && !always)
        return NULL;
    struct enclosure *page = ARENA_NEW(referee->arena, struct enclosure);
    *page = (struct enclosure){
        order_page_name(referee->arena, match->terms.name, match->entries), ORDER_PAGE_TYPE, {"", 0}};
    json_put_text(data, "page_attached", page->name);
    return page;
}
