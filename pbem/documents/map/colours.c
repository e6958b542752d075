/* The colours and corners that tell the sides apart. */
#include "atlas.h"

static const struct {
    rgb body;
    enum corner corner;
} usual[MAX_SEATS] = {
    {0x27478f, CORNER_SQUARE}, {0xf3c64f, CORNER_ROUND},  {0xa82a24, CORNER_BEVEL}, {0xa9d18e, CORNER_SCOOP},
    {0x5d3a86, CORNER_ROUND},  {0x9fd8e6, CORNER_SQUARE}, {0x33383b, CORNER_SCOOP}, {0xf5b0c4, CORNER_BEVEL},
};

/* A shade of 0 is one that the side cannot have. */
struct custom {
    const char *side;
    rgb dark;
    rgb light;
};

static const struct custom customs[] = {
    {"german", 0x47525a, 0xbcc5c4},  {"germans", 0x47525a, 0xbcc5c4},     {"axis", 0x47525a, 0xbcc5c4},
    {"british", 0xa82a24, 0xf2a08e}, {"french", 0x27478f, 0x9cc3f0},      {"american", 0x27478f, 0x8fbcf0},
    {"allied", 0xa82a24, 0xf5a48c},  {"entente", 0x27478f, 0xf3c64f},     {"russian", 0x2f6b3a, 0xa9d18e},
    {"union", 0x27478f, 0x9cc3f0},   {"confederate", 0x5c5a55, 0xcfcabd},
};

static const struct custom colours[] = {
    {"red", 0xa82a24, 0xf2a08e},    {"blue", 0x27478f, 0x9cc3f0},  {"green", 0x2f6b3a, 0xa9d18e},
    {"grey", 0x5c5a55, 0xcfcabd},   {"gray", 0x5c5a55, 0xcfcabd},  {"slate", 0x47525a, 0xbcc5c4},
    {"purple", 0x5d3a86, 0xcdb4e8}, {"brown", 0x6b4423, 0xd9b48c}, {"black", 0x26282a, 0},
    {"white", 0, 0xf7f5ee},         {"yellow", 0, 0xf5dc5a},       {"amber", 0, 0xf3c64f},
    {"gold", 0, 0xf3c64f},          {"orange", 0, 0xf7a64d},       {"pink", 0, 0xf5b0c4},
};

/* For the sides of a game with teams, in turn. */
static const struct custom families[MAX_SEATS] = {
    {"blue", 0x27478f, 0x9cc3f0},  {"red", 0xa82a24, 0xf2a08e},    {"green", 0x2f6b3a, 0xa9d18e},
    {"amber", 0x7a5a10, 0xf3c64f}, {"purple", 0x5d3a86, 0xcdb4e8}, {"grey", 0x33383b, 0xcfcabd},
    {"teal", 0x14666b, 0x9fe0dc},  {"pink", 0x8f2760, 0xf5b0c4},
};

static struct custom find_custom(const struct custom *table, int count, const char *side)
{
    for (int i = 0; i < count; i++) {
        if (same_text(table[i].side, side))
            return table[i];
    }
    return (struct custom){0};
}

static struct custom colour_called(const char *side)
{
    return find_custom(colours, COUNT_OF(colours), side);
}

static struct custom custom_of(const char *side)
{
    return colour_called(side).side ? colour_called(side) : find_custom(customs, COUNT_OF(customs), side);
}

static bool is_only_light(struct custom custom)
{
    return custom.light && !custom.dark;
}

static bool is_only_dark(struct custom custom)
{
    return custom.dark && !custom.light;
}

/* Dark and light sides take turns. The first is dark, unless the names of two sides ask for the reverse. */
static int usual_place(const struct scenario *scenario, int seat)
{
    const bool reversed = scenario->seat_count == 2 && (is_only_light(custom_of(scenario->seats[0])) ||
                                                        is_only_dark(custom_of(scenario->seats[1])));
    return reversed ? 1 - seat : seat;
}

/* Among more than two, a custom could give one side another's usual colour, so it counts only if all have
 * one.
 */
static bool follows_customs(const struct scenario *scenario)
{
    for (int seat = 0; scenario->seat_count > 2 && seat < scenario->seat_count; seat++) {
        if (!custom_of(scenario->seats[seat]).side)
            return false;
    }
    return true;
}

/* Darker, but no greyer. */
static rgb deepened(rgb colour)
{
    rgb deep = 0;
    for (unsigned shift = 0; shift < 24; shift += 8)
        deep |= (rgb)(200 * pow((colour >> shift & 0xff) / 255.0, 2.2)) << shift;
    return deep;
}

/* ---- Teams ---- */

/* Seats that are all named for colours have those, whatever their teams. */
static bool goes_by_teams(const struct scenario *scenario)
{
    bool all_are_colours = true;
    for (int seat = 0; seat < scenario->seat_count; seat++)
        all_are_colours &= colour_called(scenario->seats[seat]).side != NULL;
    return scenario->team_count && !all_are_colours;
}

/* The teams come first, and then the seats that play alone. */
static int place_of_side(const struct scenario *scenario, int seat)
{
    const struct team *team = scenario_team_of(scenario, seat);
    int place = team ? (int)(team - scenario->teams) : scenario->team_count;
    for (int earlier = 0; !team && earlier < seat; earlier++)
        place += !scenario_team_of(scenario, earlier);
    return place;
}

/* Teams called red and blue are so, if every side has a colour of its own in two shades. */
static struct custom family_of(const struct scenario *scenario, int seat)
{
    struct custom named[MAX_SEATS];
    for (int one = 0; one < scenario->seat_count; one++) {
        const struct team *team = scenario_team_of(scenario, one);
        named[one] = custom_of(team ? team->name : scenario->seats[one]);
        bool is_its_own = named[one].dark && named[one].light;
        for (int other = 0; other < one; other++)
            is_its_own &= named[other].dark != named[one].dark || scenario_is_partner(scenario, one, other);
        if (!is_its_own)
            return families[place_of_side(scenario, seat) % MAX_SEATS];
    }
    return named[seat];
}

/* Partners share a hue and a cut of corner, and run from dark to light. */
static struct colour_scheme team_colours(const struct scenario *scenario, int seat)
{
    const struct custom family = family_of(scenario, seat);
    const int partners = __builtin_popcount(scenario->partners[seat]);
    const int rank = __builtin_popcount(scenario->partners[seat] & ((1U << (unsigned)seat) - 1));
    const double lightness = partners ? (double)rank / partners : 0;
    const rgb body = blend(family.dark, family.light, lightness);
    const bool dark = lightness < 0.45;
    return (struct colour_scheme){body, dark ? WHITE : INK, dark ? body : deepened(body),
                                  usual[place_of_side(scenario, seat) % MAX_SEATS].corner};
}

struct colour_scheme picture_colours(const struct atlas *atlas, int seat)
{
    const struct scenario *scenario = atlas->scenario;
    if (seat < 0 || seat >= scenario->seat_count)
        return (struct colour_scheme){WHITE, INK, FAINT_INK, CORNER_SQUARE};
    if (goes_by_teams(scenario))
        return team_colours(scenario, seat);
    const int place = usual_place(scenario, seat);
    const struct custom custom =
        follows_customs(scenario) ? custom_of(scenario->seats[seat]) : (struct custom){0};
    const bool dark = is_only_dark(custom) || (place % 2 == 0 && !is_only_light(custom));
    const rgb body = !custom.side ? usual[place].body : dark ? custom.dark : custom.light;
    const rgb line = dark ? body : same_text(custom.side, "white") ? FAINT_INK : deepened(body);
    return (struct colour_scheme){body, dark ? WHITE : INK, line, usual[place].corner};
}
