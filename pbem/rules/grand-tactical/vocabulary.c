#include "vocabulary.h"

#include "setup.h"

static bool read_hex(const void *setup, const char *text, int32_t *hex)
{
    return hex_read_name(&((const struct setup *)setup)->map.grid, text, hex);
}

static void write_hex(const void *setup, int32_t hex, char text[COORDINATE_SIZE])
{
    hex_write_name(&((const struct setup *)setup)->map.grid, hex, text);
}

const struct noun gt_nouns[NOUN_COUNT] = {
    [NOUN_UNIT] = {.key = "unit", .word = "unit", .subject = true},
    [NOUN_HEX] = {.key = "place", .word = "hex", .read = read_hex, .write = write_hex, .example = "0403"},
    [NOUN_FACING] = {.key = "facing", .word = "facing"},
};

const struct event_type gt_events[EVENT_TYPE_COUNT] = {
    [ROLL_GUNFIRE] = {"gunfire", "unit:unit target:unit", EVENT_ROLL, "2.4", "hit", "miss"},
    [ROLL_SKIRMISH] = {"skirmish", "unit:unit target:unit", EVENT_ROLL, "3.1", "hit", "miss"},
    [ROLL_COVER] = {"cover", "unit:unit target:unit", EVENT_ROLL, "3.3", "the hit counts", "saved"},
    [ROLL_SQUARE] = {"form-square", "unit:unit target:unit", EVENT_ROLL, "5.1", "formed", "too late"},
    [ROLL_COMBAT] = {"fight", "unit:unit target:unit", EVENT_ROLL, "4.3", "hit", "miss"},
    [ROLL_GENERAL] = {"general", "unit:unit hits:number", EVENT_ROLL, "4.9", "safe", "falls"},

    [TELL_TURN] = {.name = "turn", "turn:number time:text", EVENT_TURN},
    [TELL_HALF_TURN] = {.name = "half-turn", "seat:seat", EVENT_SECTION},
    [TELL_MOVE] = {.name = "move",
                   "unit:unit from:place to:place facing:facing with:unit+ via:place+",
                   EVENT_MOVE},
    [TELL_FACE] = {.name = "face", "unit:unit facing:facing"},
    [TELL_DEPLOY] = {.name = "deploy", "unit:unit"},
    [TELL_BOMBARDMENT] = {.name = "bombardment", "unit:unit target:unit range:number"},
    [TELL_EXCHANGE] = {.name = "exchange", "unit:unit enemy:unit dice:number enemy_dice:number"},
    [TELL_SKIRMISHERS_LOST] = {.name = "skirmishers-lost", "unit:unit lost:number left:number"},
    [TELL_COMBAT] = {.name = "combat",
                     "place:place unit:unit target:unit dice:number flank:flag",
                     EVENT_BATTLE},
    [TELL_LAPSE] = {.name = "lapse", "unit:unit target:unit place:place destroyed:unit gone:flag"},
    [TELL_SQUARE] = {.name = "square", "unit:unit place:place"},
    [TELL_VERDICT] = {.name = "verdict", "unit:unit target:unit scored:number suffered:number winner:unit"},
    [TELL_TRAPPED] = {.name = "trapped", "unit:unit place:place"},
    [TELL_LOSS] = {.name = "loss", "unit:unit hits:number elements:number skirmish:number counter:flag"},
    [TELL_ELIMINATED] = {.name = "eliminated", "unit:unit place:place"},
    [TELL_RETREAT] = {.name = "retreat", "unit:unit from:place to:place with:unit+", EVENT_MOVE},
    [TELL_ADVANCE] = {.name = "advance", "unit:unit from:place to:place with:unit+", EVENT_MOVE},
    [TELL_GENERAL_FALLS] = {.name = "general-falls", "unit:unit place:place"},
    [TELL_GENERAL_ESCAPES] = {.name = "general-escapes",
                              "unit:unit from:place to:place refuge:unit",
                              EVENT_MOVE},
    [TELL_SUCCESSOR] = {.name = "successor", "unit:unit place:place"},
    [TELL_OBJECTIVE] = {.name = "objective", "seat:seat place:place points:number name:text"},
    [TELL_BROKEN] = {.name = "broken", "seat:seat lost:number", EVENT_SECTION},
    [TELL_FINAL_COUNT] = {.name = "final-count", "french:number allied:number", EVENT_SECTION},
};
