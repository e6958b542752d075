/* Seats that play together. */
#include "pbem/core/setup/scenario.h"

const struct team *scenario_team_of(const struct scenario *scenario, int seat)
{
    for (const struct team *team = scenario->teams; team < scenario->teams + scenario->team_count; team++) {
        if (team->seats & 1U << (unsigned)seat)
            return team;
    }
    return NULL;
}

unsigned scenario_seats_named(const struct scenario *scenario, const char *name)
{
    for (const struct team *team = scenario->teams; team < scenario->teams + scenario->team_count; team++) {
        if (same_text(team->name, name))
            return team->seats;
    }
    const int seat = scenario_seat(scenario, name);
    return seat == NONE ? 0 : 1U << (unsigned)seat;
}

static void read_members(struct scenario *scenario, struct diagnostics *diagnostics, struct team *team,
                         struct node *list)
{
    const int errors = diagnostics->errors;
    for (int i = 0, count = node_count_to(diagnostics, list, MAX_SEATS); i < count; i++) {
        struct node *item = node_item(list, i);
        const int seat = scenario_find_seat(scenario, diagnostics, item);
        if (seat != NONE && scenario_team_of(scenario, seat))
            diagnose(diagnostics, item->span, "%s is in the team %s already", scenario->seats[seat],
                     scenario_team_of(scenario, seat)->name);
        else if (seat != NONE)
            team->seats |= 1U << (unsigned)seat;
    }
    if (!team->seats && diagnostics->errors == errors)
        diagnose(diagnostics, list->key_span, "the team %s has no seats", team->name);
    else if (__builtin_popcount(team->seats) == scenario->seat_count)
        diagnose(diagnostics, list->key_span, "the team %s has every seat, and so no opponent", team->name);
    for (int seat = 0; seat < scenario->seat_count; seat++) {
        if (team->seats & 1U << (unsigned)seat)
            scenario->partners[seat] = team->seats & ~(1U << (unsigned)seat);
    }
}

void scenario_read_teams(struct scenario *scenario, struct diagnostics *diagnostics, struct node *teams)
{
    for (int i = 0, count = node_count_keys(diagnostics, teams); i < count; i++) {
        struct node *entry = node_item(teams, i);
        if (scenario->team_count == MAX_SEATS) {
            diagnose(diagnostics, entry->key_span, "too many teams: the limit is %d", MAX_SEATS);
            continue;
        }
        if (seat_name_fault(entry->key))
            diagnose(diagnostics, entry->key_span, "'%s' cannot be a team's name", entry->key)->help =
                seat_name_fault(entry->key);
        else if (scenario_seat(scenario, entry->key) != NONE)
            diagnose(diagnostics, entry->key_span, "'%s' is a seat, so it cannot also be a team", entry->key);
        struct team *team = &scenario->teams[scenario->team_count++];
        team->name = entry->key;
        read_members(scenario, diagnostics, team, entry);
    }
}

unsigned scenario_find_seats(const struct scenario *scenario, struct diagnostics *diagnostics,
                             struct node *list)
{
    const char *names[2 * MAX_SEATS + 1] = {0};
    for (int i = 0; i < scenario->seat_count + scenario->team_count; i++)
        names[i] =
            i < scenario->seat_count ? scenario->seats[i] : scenario->teams[i - scenario->seat_count].name;
    unsigned seats = 0;
    for (int i = 0, count = node_count(diagnostics, list); i < count; i++) {
        const int named = node_choice(diagnostics, node_item(list, i), names, NONE);
        if (named != NONE)
            seats |= named < scenario->seat_count ? 1U << (unsigned)named
                                                  : scenario->teams[named - scenario->seat_count].seats;
    }
    return seats;
}
