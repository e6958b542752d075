/* Who may sit where: nobody gets two sets of secrets, and a host who plays is known to. */
#include "arrange.h"

#include "pbem/documents/mime/mail.h"
#include "pbem/files/scenario/load.h"
#include "pbem/host/referee/settings.h"

bool says_host_plays_none(const struct invocation *call, const struct scenario *scenario)
{
    return same_text(flag_value(call, "host-plays"), "none") && scenario_seat(scenario, "none") == NONE;
}

static bool is_hosts(const struct seating *seating, const struct invitation *place)
{
    bool found = false;
    EACH (mailbox, seating->hosts_mailboxes)
        found |= address_same(place->address.mailbox, *mailbox);
    return found;
}

bool choose_host(const struct invocation *call, struct seating *seating, GError **error)
{
    const struct scenario *scenario = seating->scenario;
    seating->host = NONE;
    if (flag_set(call, "host-plays"))
        return says_host_plays_none(call, scenario) ||
               seat_find(scenario, flag_value(call, "host-plays"), &seating->host, error);
    unsigned held = 0;
    EACH (place, seating->places) {
        const int seat = scenario_seat(scenario, place->viewer);
        held |= seat != NONE && is_hosts(seating, place) ? VIEWER(seat) : 0;
    }
    /* A host who has every seat has nobody to cheat. */
    if (!held || held == VIEWER(scenario->seat_count) - 1)
        return true;
    seating->host = __builtin_ctz(held);
    return held == VIEWER(seating->host) ||
           fail(error, FAILURE_REFUSED,
                "several seats have your own address, %s\nhelp: say which you play with --host-plays SEAT, "
                "or that you play none with --host-plays none",
                words_join(call->arena, &seating->hosts_mailboxes, "or"));
}

static bool refuse_two_places(const struct invitation *place, const char *other, GError **error)
{
    return fail(error, FAILURE_REFUSED,
                "%s cannot be both %s and %s, because this game has secrets\nnote: a plus-tag does not make "
                "another person\nhelp: give each its own address; only a practice game, begun with --seed "
                "TEXT, lets one person have both",
                place->address.mailbox, other, place->viewer);
}

bool seating_takes(const struct seating *seating, const struct invitation *place, GError **error)
{
    const struct scenario *scenario = seating->scenario;
    const int viewer = viewer_named(scenario, place->viewer);
    if (!scenario->has_secrets || seating->practice || viewer == SPECTATOR)
        return true;
    EACH (other, seating->places) {
        const int rival = viewer_named(scenario, other->viewer);
        if (rival != viewer && rival != SPECTATOR &&
            address_same(other->address.mailbox, place->address.mailbox))
            return refuse_two_places(place, other->viewer, error);
    }
    return seating->host == NONE || viewer == seating->host || !is_hosts(seating, place) ||
           refuse_two_places(place, "the host who plays", error);
}

struct seating seating_of(const struct referee *referee, const struct campaign *campaign,
                          const struct words *dropped)
{
    const struct terms *terms = &campaign->match->terms;
    const char *from = journal_setting(referee->journal, campaign->id, SETTING_FROM);
    struct address host = {0};
    if (from)
        address_parse(referee->arena, from, &host, NULL);
    struct seating seating = {.scenario = terms->scenario, .host = terms->host, .practice = terms->practice};
    if (host.mailbox)
        words_add(referee->arena, &seating.hosts_mailboxes, host.mailbox);
    for (int seat = 0; seat <= terms->scenario->seat_count; seat++) {
        const char *viewer = viewer_name(terms->scenario, seat < terms->scenario->seat_count ? seat : UMPIRE);
        const struct addresses addresses = journal_addresses(referee->journal, campaign->id, viewer);
        EACH (address, addresses) {
            bool stays = true;
            EACH (mailbox, *dropped)
                stays &= g_ascii_strcasecmp(*mailbox, address->mailbox) != 0;
            if (stays)
                *LIST_ADD(referee->arena, seating.places) = (struct invitation){viewer, *address};
        }
    }
    return seating;
}

bool check_no_host_flag(const struct invocation *call, GError **error)
{
    return !flag_set(call, "host-plays") || same_text(flag_value(call, "host-plays"), "none") ||
           fail(error, FAILURE_USAGE,
                "whether the host plays is fixed when a game begins, so here --host-plays can only be none");
}

static bool check_not_hosts(const struct invocation *call, const struct seating *seating,
                            const struct invitation *place, GError **error)
{
    const bool seats_host =
        scenario_seat(seating->scenario, place->viewer) != NONE && is_hosts(seating, place);
    return !seats_host || seating->host != NONE || seating->practice || flag_set(call, "host-plays") ||
           fail(error, FAILURE_REFUSED,
                "%s is your own address, and in this game the host can foresee the dice\nhelp: to have it in "
                "the seat "
                "%s all the same, add --host-plays none",
                place->address.mailbox, place->viewer);
}

bool seating_admits(const struct invocation *call, struct seating *seating, const struct invitation *place,
                    GError **error)
{
    if (!seating_takes(seating, place, error))
        return false;
    *LIST_ADD(call->arena, seating->places) = *place;
    return check_not_hosts(call, seating, place, error);
}

bool seating_admits_host(const struct invocation *call, struct seating *seating, const char *mailbox,
                         GError **error)
{
    seating->hosts_mailboxes.count = 0;
    words_add(call->arena, &seating->hosts_mailboxes, mailbox);
    EACH (place, seating->places) {
        if (is_hosts(seating, place) &&
            !(seating_takes(seating, place, error) && check_not_hosts(call, seating, place, error)))
            return false;
    }
    return true;
}
