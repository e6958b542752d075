/* Who may sit where: nobody gets two sets of secrets, and a host who plays is known to. */
#include "pbem/host/desk/seating.h"

#include "pbem/documents/mime/mail.h"
#include "pbem/files/scenario/load.h"
#include "pbem/host/referee/settings.h"

static bool is_hosts(const struct seating *seating, const struct invitation *place)
{
    bool found = false;
    EACH (mailbox, seating->hosts_mailboxes)
        found |= address_same(place->address.mailbox, *mailbox);
    return found;
}

bool host_seat_find(const struct scenario *scenario, const char *name, int *seat, GError **error)
{
    *seat = NONE;
    return (same_text(name, "none") && scenario_seat(scenario, name) == NONE) ||
           seat_find(scenario, name, seat, error);
}

static bool choose_host(struct seating *seating, const char *named, GError **error)
{
    const struct scenario *scenario = seating->scenario;
    seating->host = NONE;
    if (named)
        return host_seat_find(scenario, named, &seating->host, error);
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
                words_join(seating->arena, &seating->hosts_mailboxes, "or"));
}

static bool refuse_two_places(const struct invitation *place, const char *other, GError **error)
{
    return fail(error, FAILURE_REFUSED,
                "%s cannot be both %s and %s, because this game has secrets\nnote: a plus-tag does not make "
                "another person\nhelp: give each its own address; only a practice game, begun with --seed "
                "TEXT, lets one person have both",
                place->address.mailbox, other, place->viewer);
}

static bool seating_takes(const struct seating *seating, const struct invitation *place, GError **error)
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

struct seating seating_of(const struct referee *referee, const struct hosted_game *hosted,
                          const struct words *dropped)
{
    const struct terms *terms = &hosted->match->terms;
    const char *from = journal_setting(referee->journal, hosted->id, SETTING_FROM);
    struct address host = {0};
    if (from)
        address_parse(referee->arena, from, &host, NULL);
    struct seating seating = {.arena = referee->arena,
                              .scenario = terms->scenario,
                              .host = terms->host,
                              .practice = terms->practice};
    if (host.mailbox)
        words_add(referee->arena, &seating.hosts_mailboxes, host.mailbox);
    for (int seat = 0; seat <= terms->scenario->seat_count; seat++) {
        const char *viewer = viewer_name(terms->scenario, seat < terms->scenario->seat_count ? seat : UMPIRE);
        const struct addresses addresses = journal_addresses(referee->journal, hosted->id, viewer);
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

static bool check_not_hosts(const struct seating *seating, const struct invitation *place, GError **error)
{
    const bool seats_host =
        scenario_seat(seating->scenario, place->viewer) != NONE && is_hosts(seating, place);
    return !seats_host || seating->host != NONE || seating->practice || seating->host_has_said ||
           fail(error, FAILURE_REFUSED,
                "%s is your own address, and in this game the host can foresee the dice\nhelp: to have it in "
                "the seat "
                "%s all the same, add --host-plays none",
                place->address.mailbox, place->viewer);
}

bool seating_admits(struct seating *seating, const struct invitation *place, GError **error)
{
    if (!seating_takes(seating, place, error))
        return false;
    *LIST_ADD(seating->arena, seating->places) = *place;
    return check_not_hosts(seating, place, error);
}

bool seating_admits_host(struct seating *seating, const char *mailbox, GError **error)
{
    seating->hosts_mailboxes.count = 0;
    words_add(seating->arena, &seating->hosts_mailboxes, mailbox);
    EACH (place, seating->places) {
        if (is_hosts(seating, place) &&
            !(seating_takes(seating, place, error) && check_not_hosts(seating, place, error)))
            return false;
    }
    return true;
}

bool seats_are_filled(const struct new_game *game, GError **error)
{
    for (int number = 0; number < game->scenario->seat_count; number++) {
        const char *seat = game->scenario->seats[number];
        bool has_player = false;
        bool has_bot = false;
        EACH (invitation, game->arrangements.invitations)
            has_player |= same_text(invitation->viewer, seat);
        EACH (bot, game->arrangements.bots)
            has_bot |= same_text(*bot, seat);
        if (has_player && has_bot)
            return fail(error, FAILURE_REFUSED, "the seat %s is given both to a player and to the bot", seat);
        if (!has_player && !has_bot)
            return fail(error, FAILURE_REFUSED, "the seat %s has no player\nhelp: add --seat %s=ADDRESS",
                        seat, seat);
    }
    return true;
}

/* A host who runs a bot can foresee the dice, which another player must not be left to find out. */
static bool check_practice_is_meant(const struct seating *seating, const struct new_game *game,
                                    GError **error)
{
    const bool against_a_person = game->scenario->seat_count > game->arrangements.bots.count + 1;
    return game->host == NONE || game->seed || !game->arrangements.bots.count || !against_a_person ||
           seating->host_has_said ||
           fail(error, FAILURE_REFUSED,
                "%s has your address, and a host who plays beside a bot makes the dice those of a practice "
                "game\n"
                "help: add --host-plays %s if the other players accept that, or --host-plays none",
                game->scenario->seats[game->host], game->scenario->seats[game->host]);
}

bool seating_settle(struct new_game *game, const struct words *hosts_mailboxes, const char *host_plays,
                    struct arena *arena, GError **error)
{
    struct seating seating = {.arena = arena,
                              .scenario = game->scenario,
                              .host_has_said = host_plays != NULL,
                              .hosts_mailboxes = *hosts_mailboxes};
    EACH (invitation, game->arrangements.invitations)
        *LIST_ADD(arena, seating.places) = *invitation;
    if (!choose_host(&seating, host_plays, error))
        return false;
    game->host = seating.host;
    if (!check_practice_is_meant(&seating, game, error))
        return false;
    seating.practice = new_game_is_practice(game);
    EACH (place, seating.places) {
        if (!seating_takes(&seating, place, error))
            return false;
    }
    return true;
}
