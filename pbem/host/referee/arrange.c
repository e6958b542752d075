/* Changes to how a game is run. They are the host's own, so none is an entry. */
#include "clocks.h"

#include <glib/gstdio.h>

#include "pbem/files/scenario/load.h"
#include "pbem/host/journal/copies.h"

/* A game that is being changed, and each seat's deadline as it was before. */
struct change {
    const struct referee *referee;
    struct campaign campaign;
    instant due[MAX_SEATS];
    struct words cancelled; /* drafts to remove after the commit */
};

static bool find_clock(const struct change *change, int seat, struct seat_clock *clock)
{
    const struct match *match = change->campaign.match;
    return clock_find(change->referee, change->campaign.id, match->terms.scenario->seats[seat],
                      match->entries, clock);
}

static bool begin_change(const struct referee *referee, const char *name, struct change *change,
                         GError **error)
{
    *change = (struct change){.referee = referee};
    journal_begin(referee->journal, true);
    if (!referee_load(referee, name, &change->campaign, error))
        return false;
    for (int seat = 0; seat < change->campaign.match->terms.scenario->seat_count; seat++) {
        struct seat_clock clock;
        change->due[seat] = find_clock(change, seat, &clock) ? clock_due(referee, &clock) : NEVER;
    }
    return true;
}

/* A deadline that has moved away gets its reminder anew. */
static bool end_change(const struct change *change, bool well, GError **error)
{
    const struct referee *referee = change->referee;
    for (int seat = 0; well && seat < change->campaign.match->terms.scenario->seat_count; seat++) {
        struct seat_clock clock;
        if (!find_clock(change, seat, &clock) || clock_due(referee, &clock) == change->due[seat])
            continue;
        clock.wait.stage = MIN(clock.wait.stage, clock_stage(&clock, time_read(referee->now)));
        journal_update_wait(referee->journal, &clock.wait);
        tell_of_clock(referee, &change->campaign, seat, "moved");
    }
    if (!finish(referee, well, error))
        return false;
    EACH (draft, change->cancelled)
        g_unlink(*draft);
    return true;
}

static seconds used_so_far(const struct referee *referee, const struct seat_clock *clock)
{
    return clock->wait.sent == NEVER ? 0
                                     : clock_used(&clock->stops, clock->wait.sent, time_read(referee->now));
}

/* ---- Arrangements ---- */

void store_arrangements(const struct referee *referee, game_id game, const struct arrangements *changes)
{
    struct journal *journal = referee->journal;
    EACH (setting, changes->settings)
        journal_set(journal, game, setting->key, setting->value);
    EACH (invitation, changes->invitations)
        journal_add_address(journal, game, invitation->viewer, &invitation->address);
    EACH (seat, changes->bots)
        seat_bot(referee, game, *seat, true);
    provide_for_umpire(referee, game);
    if (changes->end_holidays)
        journal_end_holidays(journal, game, NULL, time_read(referee->now));
    EACH (holiday, changes->holidays) {
        struct stop days;
        if (!days_read(holiday->days, zone_of(referee, game, holiday->seat), &days))
            journal_add_stop(journal, game, holiday->seat, days);
    }
    EACH (tag, changes->tags)
        journal_set_tag(journal, game, *tag, true);
    EACH (tag, changes->untags)
        journal_set_tag(journal, game, *tag, false);
}

static bool is_registered(const struct change *change, const char *mailbox, const char *viewer)
{
    const struct addresses addresses =
        journal_addresses(change->referee->journal, change->campaign.id, viewer);
    EACH (address, addresses) {
        if (g_ascii_strcasecmp(address->mailbox, mailbox) == 0)
            return true;
    }
    return false;
}

/* Otherwise a playing host could put a friend in the other seat, or take the umpire's view. That
 * holds after the end too, since the friend could agree to reopen the game. */
static bool may_readdress(const struct change *change, const char *viewer, GError **error)
{
    const struct match *match = change->campaign.match;
    const int who = viewer_named(match->terms.scenario, viewer);
    if (!match_faces_host(match, who) || who == SPECTATOR)
        return true;
    return who == UMPIRE ? fail(error, FAILURE_REFUSED,
                                "the host plays in this game, so its umpire is the one that it began with")
                         : fail(error, FAILURE_REFUSED,
                                "the host plays in this game, so the addresses of %s change only by "
                                "consent\nhelp: 'pbem handover' proposes new ones",
                                viewer);
}

/* A newcomer gets the report as it stands. */
static bool welcome(const struct change *change, const struct invitation *invitation, GError **error)
{
    const struct referee *referee = change->referee;
    if (is_bot(referee, change->campaign.id, invitation->viewer))
        return fail(error, FAILURE_REFUSED, "the bot plays %s\nhelp: 'pbem handover' gives it to a player",
                    invitation->viewer);
    if (is_registered(change, invitation->address.mailbox, invitation->viewer))
        return true;
    if (!may_readdress(change, invitation->viewer, error))
        return false;
    journal_add_address(referee->journal, change->campaign.id, invitation->viewer, &invitation->address);
    const struct envelope envelope = {
        .game = change->campaign.id, .viewer = invitation->viewer, .to = &invitation->address};
    referee_owe_copy(referee, &envelope, &change->campaign);
    return true;
}

static void cancel_mail_to(struct change *change, const char *mailbox)
{
    const struct referee *referee = change->referee;
    for (struct mail mail = {0}; journal_next_unsent(referee->journal, mail.id, &mail);) {
        if (mail.game != change->campaign.id || g_ascii_strcasecmp(mail.to.mailbox, mailbox) != 0)
            continue;
        words_add(referee->arena, &change->cancelled, referee_draft_path(referee, &mail));
        journal_cancel_mail(referee->journal, mail.id);
    }
}

static bool drop(struct change *change, const char *mailbox, GError **error)
{
    struct journal *journal = change->referee->journal;
    const struct terms *terms = &change->campaign.match->terms;
    const struct members members = journal_members(journal, mailbox);
    bool found = false;
    EACH (member, members) {
        if (member->game != change->campaign.id)
            continue;
        found = true;
        if (!may_readdress(change, member->viewer, error))
            return false;
        journal_remove_address(journal, change->campaign.id, member->viewer, mailbox);
        if (scenario_seat(terms->scenario, member->viewer) != NONE &&
            !journal_addresses(journal, change->campaign.id, member->viewer).count)
            return fail(error, FAILURE_REFUSED,
                        "%s is the only address of %s\nhelp: add another with --seat, or use 'pbem handover'",
                        mailbox, member->viewer);
    }
    cancel_mail_to(change, mailbox);
    return found || fail(error, FAILURE_REFUSED, "%s gets no mail from %s", mailbox, terms->name);
}

/* A seat keeps the time that it was told of, and one that had no deadline gets the whole of it from now. */
static void follow_schedule(const struct change *change, const struct schedule *was)
{
    for (int seat = 0; seat < change->campaign.match->terms.scenario->seat_count; seat++) {
        struct seat_clock clock;
        if (!find_clock(change, seat, &clock))
            continue;
        struct wait *wait = &clock.wait;
        if (!clock.schedule.deadline)
            wait->allowed = 0;
        else if (!wait->allowed)
            wait->allowed = used_so_far(change->referee, &clock) + clock.schedule.deadline;
        else if (clock.schedule.deadline != was->deadline)
            wait->allowed = MAX(wait->allowed, clock.schedule.deadline + wait->claimed);
        if (clock.schedule.penalty != was->penalty)
            wait->stage = MIN(wait->stage, STAGE_OVERDUE);
        journal_update_wait(change->referee->journal, wait);
    }
}

static bool arrange(struct change *change, const struct arrangements *changes, GError **error)
{
    const struct schedule was = schedule_of(change->referee, change->campaign.id);
    EACH (invitation, changes->invitations) {
        if (!welcome(change, invitation, error))
            return false;
    }
    store_arrangements(change->referee, change->campaign.id, changes);
    EACH (setting, changes->settings) {
        if (same_text(setting->key, SETTING_FROM))
            journal_owe_drafts(change->referee->journal, change->campaign.id);
    }
    follow_schedule(change, &was);
    EACH (mailbox, changes->dropped) {
        if (!drop(change, *mailbox, error))
            return false;
    }
    return true;
}

bool referee_arrange(const struct referee *referee, const char *name, const struct arrangements *changes,
                     GError **error)
{
    struct change change;
    const bool well = begin_change(referee, name, &change, error) && arrange(&change, changes, error);
    return end_change(&change, well, error);
}

/* ---- Extensions and pauses ---- */

/* A seat that is already late gets its time from now. */
static bool extend(const struct change *change, const char *name, seconds more, GError **error)
{
    int seat = NONE;
    struct seat_clock clock;
    if (!seat_find(change->campaign.match->terms.scenario, name, &seat, error))
        return false;
    if (!find_clock(change, seat, &clock) || !clock.wait.allowed)
        return fail(error, FAILURE_REFUSED, "%s has no deadline now\nhelp: 'pbem status %s' says who has",
                    name, change->campaign.match->terms.name);
    clock.wait.allowed = MAX(clock.wait.allowed, used_so_far(change->referee, &clock)) + more;
    journal_update_wait(change->referee->journal, &clock.wait);
    return true;
}

bool referee_extend(const struct referee *referee, const char *name, const char *seat, seconds more,
                    GError **error)
{
    struct change change;
    const bool well = begin_change(referee, name, &change, error) && extend(&change, seat, more, error);
    return end_change(&change, well, error);
}

static seconds allowance_left(const struct referee *referee, const struct seat_clock *clock)
{
    const struct waits waits = journal_waits_of(referee->journal, clock->wait.game, clock->wait.seat);
    seconds left = clock->schedule.extensions;
    EACH (wait, waits)
        left -= wait->claimed;
    return MAX(left, 0);
}

json_t *referee_claim_time(const struct referee *referee, const struct campaign *campaign, int seat,
                           seconds wanted)
{
    struct arena *arena = referee->arena;
    const struct change change = {.referee = referee, .campaign = *campaign};
    struct seat_clock clock;
    json_t *data = json_keep(arena, json_object());
    if (!find_clock(&change, seat, &clock) || !clock.wait.allowed)
        return data;
    const seconds left = allowance_left(referee, &clock);
    const seconds granted = CLAMP(wanted - clock.wait.claimed, 0, left);
    clock.wait.allowed += granted;
    clock.wait.claimed += granted;
    clock.wait.stage = MIN(clock.wait.stage, clock_stage(&clock, time_read(referee->now)));
    journal_update_wait(referee->journal, &clock.wait);
    json_put_flag(data, "timed", true);
    json_put_text(data, "claimed", clock.wait.claimed ? duration_words(arena, clock.wait.claimed) : NULL);
    json_put_text(data, "left", left > granted ? duration_words(arena, left - granted) : NULL);
    return data;
}

bool is_paused(const struct referee *referee, game_id game)
{
    const struct stops stops = journal_stops(referee->journal, game, NULL);
    EACH (stop, stops) {
        if (stop->until == NEVER)
            return true;
    }
    return false;
}

static bool set_paused(const struct change *change, bool paused, GError **error)
{
    const struct referee *referee = change->referee;
    const game_id game = change->campaign.id;
    if (is_paused(referee, game) == paused)
        return fail(error, FAILURE_REFUSED, "%s is %s paused", change->campaign.match->terms.name,
                    paused ? "already" : "not");
    if (paused)
        journal_add_stop(referee->journal, game, NULL, (struct stop){time_read(referee->now), NEVER});
    else
        journal_end_pause(referee->journal, game, time_read(referee->now));
    return true;
}

bool referee_pause(const struct referee *referee, const char *name, bool paused, GError **error)
{
    struct change change;
    const bool well = begin_change(referee, name, &change, error) && set_paused(&change, paused, error);
    return end_change(&change, well, error);
}
