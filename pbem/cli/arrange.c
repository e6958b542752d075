/* The flags that say how a game is run, which `new` and `set` share. */
#include "arrange.h"

#include <string.h>

#include "pbem/mail.h"
#include "pbem/scenario.h"

struct reader {
    const struct invocation *call;
    const struct scenario *scenario;
    struct arrangements *changes;
};

static void set(const struct reader *reader, const char *key, const char *value)
{
    *LIST_ADD(reader->call->arena, reader->changes->settings) = (struct detail){key, value};
}

bool read_duration(const char *what, const char *text, seconds *duration, GError **error)
{
    return duration_read(text, duration) || fail(error, FAILURE_USAGE,
                                                 "%s is '%s', which is not a length of time\nhelp: write it "
                                                 "as 3d, 36h, 1d12h or 2w, up to a year",
                                                 what, text);
}

static bool read_durations(const struct reader *reader, GError **error)
{
    static const char *const keys[] = {SETTING_DEADLINE, SETTING_REMIND, SETTING_GRACE, SETTING_EXTENSIONS};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const char *text = flag_value(reader->call, keys[i]);
        seconds duration = 0;
        text = same_text(text, "none") ? "0" : text;
        if (text &&
            !read_duration(arena_format(reader->call->arena, "--%s", keys[i]), text, &duration, error))
            return false;
        if (text)
            set(reader, keys[i], text);
    }
    return true;
}

static bool read_penalty(const struct reader *reader, int host, GError **error)
{
    const char *name = flag_value(reader->call, SETTING_MISSED);
    const enum penalty penalty = penalty_named(name);
    if (!name)
        return true;
    if (penalty == PENALTY_COUNT)
        return fail(error, FAILURE_USAGE, "--missed takes wait, default, bot or forfeit, not '%s'", name);
    if (host != NONE && penalty != PENALTY_WAIT && penalty != PENALTY_FORFEIT)
        return fail(error, FAILURE_REFUSED,
                    "the host plays in this game, so --missed can only be wait or forfeit\nnote: a host who "
                    "could give the other seat's orders could foresee the dice");
    set(reader, SETTING_MISSED, name);
    return true;
}

/* Takes the seat off "SEAT=VALUE". Where there is none, `seat` is NULL. */
static bool take_seat(const struct reader *reader, const char **text, const char **seat, GError **error)
{
    const char *equals = strchr(*text, '=');
    int number = NONE;
    *seat = NULL;
    if (!equals)
        return true;
    if (!seat_find(reader->scenario, arena_copy_bytes(reader->call->arena, *text, (size_t)(equals - *text)),
                   &number, error))
        return false;
    *seat = reader->scenario->seats[number];
    *text = equals + 1;
    return true;
}

static bool read_zones(const struct reader *reader, GError **error)
{
    EACH (value, *flag_values(reader->call, SETTING_ZONE)) {
        const char *zone = *value;
        const char *seat;
        if (!take_seat(reader, &zone, &seat, error) || !zone_check(zone, error))
            return false;
        set(reader, seat ? seat_setting(reader->call->arena, SETTING_ZONE, seat) : SETTING_ZONE, zone);
    }
    return true;
}

static bool read_holidays(const struct reader *reader, GError **error)
{
    EACH (value, *flag_values(reader->call, "holiday")) {
        struct holiday holiday = {.days = *value};
        struct stop days;
        if (!take_seat(reader, &holiday.days, &holiday.seat, error))
            return false;
        if (!days_read(holiday.days, NULL, &days))
            return fail(
                error, FAILURE_USAGE,
                "'%s' is not a holiday\nhelp: give its first and last days, as 2026-12-24..2026-12-26",
                holiday.days);
        *LIST_ADD(reader->call->arena, reader->changes->holidays) = holiday;
    }
    return true;
}

static bool read_tags(const struct reader *reader, GError **error)
{
    reader->changes->tags = *flag_values(reader->call, "tag");
    EACH (tag, reader->changes->tags) {
        if (!**tag || !same_text(clean_line(reader->call->arena, *tag), *tag))
            return fail(error, FAILURE_USAGE, "a tag must be one line of plain text");
    }
    return true;
}

static bool invite(struct arena *arena, struct arrangements *changes, const char *viewer, const char *address,
                   GError **error)
{
    struct invitation *invitation = LIST_ADD(arena, changes->invitations);
    invitation->viewer = viewer;
    return address_parse(arena, address, &invitation->address, error);
}

static bool read_seats(const struct reader *reader, GError **error)
{
    EACH (value, *flag_values(reader->call, "seat")) {
        const char *address = *value;
        const char *seat;
        if (!take_seat(reader, &address, &seat, error))
            return false;
        if (!seat)
            return fail(error, FAILURE_USAGE, "--seat takes SEAT=ADDRESS, not '%s'", *value);
        if (same_text(address, "bot"))
            words_add(reader->call->arena, &reader->changes->bots, seat);
        else if (!invite(reader->call->arena, reader->changes, seat, address, error))
            return false;
    }
    return true;
}

static bool read_onlookers(const struct reader *reader, const char *viewer, GError **error)
{
    EACH (address, *flag_values(reader->call, viewer)) {
        if (!invite(reader->call->arena, reader->changes, viewer, *address, error))
            return false;
    }
    return true;
}

bool read_arrangements(const struct invocation *call, const struct scenario *scenario, int host,
                       struct arrangements *changes, GError **error)
{
    const struct reader reader = {call, scenario, changes};
    return read_seats(&reader, error) && read_onlookers(&reader, "umpire", error) &&
           read_onlookers(&reader, "spectator", error) && read_durations(&reader, error) &&
           read_penalty(&reader, host, error) && read_zones(&reader, error) &&
           read_holidays(&reader, error) && read_tags(&reader, error);
}
