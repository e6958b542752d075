#include "vocabulary.h"

#include <string.h>

#include "setup.h"

const char *const tc_arm_names[] = {"regular", "trained", "cavalry", "artillery", "officer", NULL};
const char *const tc_formation_names[] = {"line", "column", "extended line", "extended column", NULL};

static bool read_square(const void *setup, const char *text, int32_t *id)
{
    const struct point size = ((const struct setup *)setup)->board->size;
    struct point square;
    if (!square_read(size, text, &square))
        return false;
    *id = square_index(size, square);
    return true;
}

static void write_square(const void *setup, int32_t id, char text[COORDINATE_SIZE])
{
    const struct point size = ((const struct setup *)setup)->board->size;
    memcpy(text, square_name(square_at(size, id)).text, COORDINATE_SIZE);
}

const struct noun tc_nouns[NOUN_COUNT] = {
    [NOUN_UNIT] = {.key = "unit", .word = "unit", .subject = true},
    [NOUN_SQUARE] =
        {.key = "square", .word = "square", .read = read_square, .write = write_square, .example = "K10"},
    [NOUN_FACING] = {.key = "facing", .word = "direction"},
};

#define DRAWN_UP "first:square last:square facing:text formation:text"

const struct event_type tc_events[EVENT_TYPE_COUNT] = {
    [ROLL_HIT] = {.name = "hit-die", "unit:unit", EVENT_ROLL, "4.5", "hit", "miss"},
    [ROLL_REACTION] =
        {.name = "reaction", "unit:unit place:square", EVENT_ROLL, "4.6", "stands", "gives way"},
    [ROLL_VERDICT] = {.name = "melee-die", "seat:seat unit:unit", EVENT_ROLL, "4.7"},
    [ROLL_RALLY] = {.name = "rally-die", "seat:seat stands:unit+", EVENT_ROLL, "5.2"},
    [ROLL_JOURNEY] = {.name = "journey-die",
                      "unit:unit sender:unit receiver:unit",
                      EVENT_ROLL,
                      "6.1",
                      "it travels",
                      "it stays"},

    [TELL_BOUND] = {.name = "bound", "turn:number", EVENT_TURN},
    [TELL_HALF] = {.name = "half-bound", "seat:seat", EVENT_SECTION},
    [TELL_MOVE] = {.name = "move",
                   "unit:unit from:square to:square stayed:flag left:number " DRAWN_UP,
                   EVENT_MOVE},
    [TELL_RIDE] = {.name = "ride", "unit:unit from:square to:square with:unit overrun:flag", EVENT_MOVE},
    [TELL_DECLARED] = {.name = "declared", "unit:unit target:unit quarry:unit sender:unit receiver:unit"},
    [TELL_CALLED_OFF] = {.name = "called-off", "unit:unit melee:square order:text why:text"},
    [TELL_FIRE] = {.name = "fire", "unit:unit target:unit stands:number dice:number cover:flag"},
    [TELL_ROUTED] = {.name = "routed", "unit:unit place:square cornered:flag"},
    [TELL_FELL_BACK] = {.name = "fell-back", "unit:unit from:square to:square", EVENT_MOVE},
    [TELL_MELEE] = {.name = "melee", "place:square attacker:unit defender:unit", EVENT_BATTLE},
    [TELL_FORWARD] = {.name = "forward", "unit:unit from:square to:square lead:flag", EVENT_MOVE},
    [TELL_PULLED_BACK] = {.name = "pulled-back", "unit:unit from:square to:square", EVENT_MOVE},
    [TELL_DICE] = {.name = "melee-dice",
                   "unit:unit stands:number dice:number officer:number flank:number charge:number "
                   "cover:number"},
    [TELL_PRODUCT] = {.name = "product", "seat:seat die:number stands:number hits:number product:number"},
    [TELL_SWEPT] = {.name = "swept", "seat:seat winner:seat stands:number units:unit+"},
    [TELL_RALLY] = {.name = "rally", "", EVENT_SECTION},
    [TELL_RALLIED] = {.name = "rallied", "unit:unit rallied:number lost:number"},
    [TELL_REFORMED] = {.name = "reformed", "unit:unit officer:unit place:square " DRAWN_UP},
    [TELL_STRATEGY] = {.name = "strategy", "", EVENT_SECTION},
    [TELL_JOURNEY] = {.name = "journey", "unit:unit from:square to:square " DRAWN_UP, EVENT_MOVE},
    [TELL_END] = {.name = "end",
                  "broken:flag french:number french_had:number allied:number allied_had:number",
                  EVENT_SECTION},
    [TELL_OBJECTIVE] = {.name = "objective", "seat:seat place:square points:number name:text"},
    [TELL_GROUND_HELD] = {.name = "ground-held", "french:number allied:number broken:flag"},
};
