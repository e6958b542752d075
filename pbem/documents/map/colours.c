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
    {"german", 0x47525a, 0xbcc5c4},
    {"germans", 0x47525a, 0xbcc5c4},
    {"axis", 0x47525a, 0xbcc5c4},
    {"british", 0xa82a24, 0xf2a08e},
    {"french", 0x27478f, 0x9cc3f0},
    {"american", 0x27478f, 0x8fbcf0},
    {"allied", 0xa82a24, 0xf5a48c},
    {"entente", 0x27478f, 0xf3c64f},
    {"russian", 0x2f6b3a, 0xa9d18e},
    {"union", 0x27478f, 0x9cc3f0},
    {"confederate", 0x5c5a55, 0xcfcabd},
    {"red", 0xa82a24, 0xf2a08e},
    {"blue", 0x27478f, 0x9cc3f0},
    {"green", 0x2f6b3a, 0xa9d18e},
    {"grey", 0x5c5a55, 0xcfcabd},
    {"gray", 0x5c5a55, 0xcfcabd},
    {"slate", 0x47525a, 0xbcc5c4},
    {"purple", 0x5d3a86, 0xcdb4e8},
    {"brown", 0x6b4423, 0xd9b48c},
    {"black", 0x26282a, 0},
    {"white", 0, 0xf7f5ee},
    {"yellow", 0, 0xf5dc5a},
    {"amber", 0, 0xf3c64f},
    {"gold", 0, 0xf3c64f},
    {"orange", 0, 0xf7a64d},
    {"pink", 0, 0xf5b0c4},
};

static struct custom custom_of(const char *side)
{
    for (int i = 0; i < COUNT_OF(customs); i++) {
        if (same_text(customs[i].side, side))
            return customs[i];
    }
    return (struct custom){0};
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

struct colour_scheme picture_colours(const struct atlas *atlas, int seat)
{
    const struct scenario *scenario = atlas->scenario;
    if (seat < 0 || seat >= scenario->seat_count)
        return (struct colour_scheme){WHITE, INK, FAINT_INK, CORNER_SQUARE};
    const int place = usual_place(scenario, seat);
    const struct custom custom =
        follows_customs(scenario) ? custom_of(scenario->seats[seat]) : (struct custom){0};
    const bool dark = is_only_dark(custom) || (place % 2 == 0 && !is_only_light(custom));
    const rgb body = !custom.side ? usual[place].body : dark ? custom.dark : custom.light;
    const rgb line = dark ? body : same_text(custom.side, "white") ? FAINT_INK : deepened(body);
    return (struct colour_scheme){body, dark ? WHITE : INK, line, usual[place].corner};
}
