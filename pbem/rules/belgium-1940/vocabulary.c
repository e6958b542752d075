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

const struct noun b40_nouns[NOUN_COUNT] = {
    [NOUN_UNIT] = {.key = "unit", .word = "unit", .subject = true},
    [NOUN_PLACE] = {.key = "hex", .word = "hex", .read = read_hex, .write = write_hex, .example = "0904"},
};

const char *const b40_fates[] = {"nothing", "aborted", "damaged", "eliminated", NULL};

const struct event_type b40_events[EVENT_TYPE_COUNT] = {
    [ROLL_AIR] = {"air-fire", "unit:unit target:unit place:hex second:flag", EVENT_ROLL, .rule = "3.3"},
    [ROLL_GUNS] = {"guns", "unit:unit place:hex", EVENT_ROLL, .rule = "3.4"},
    [ROLL_LAND] = {"round", "unit:unit target:unit place:hex round:number attack:number defence:number",
                   EVENT_ROLL, .rule = "4.2"},

    [TELL_TURN] = {"turn", "turn:number date:text", .role = EVENT_TURN},
    [TELL_DEPLOY] = {"deploy", "seat:seat place:hex units:unit+", .role = EVENT_DETAIL},
    [TELL_MOVE] = {"move", "seat:seat from:hex to:hex pursuit:flag units:unit+ via:hex+", .role = EVENT_MOVE},
    [TELL_CONTACT] = {"contact", "place:hex from:hex name:text", .role = EVENT_DETAIL},
    [TELL_MARKER] = {"tank-battle", "place:hex points:number", .role = EVENT_DETAIL},
    [TELL_TAKEN] = {"taken", "place:hex name:text", .role = EVENT_DETAIL},
    [TELL_REACTION] = {"reaction", "seat:seat from:hex to:hex units:unit+", .role = EVENT_MOVE},
    [TELL_MISSION] = {"mission", "seat:seat place:hex units:unit+", .role = EVENT_DETAIL},
    [TELL_AIR_BATTLE] = {"air-battle", "place:hex german:unit+ belgian:unit+ name:text",
                         .role = EVENT_SECTION},
    [TELL_PLANE_OUT] = {"plane-out", "unit:unit place:hex fate:text", .role = EVENT_DETAIL},
    [TELL_BATTLE] = {"battle", "place:hex tanks:flag attackers:unit+ defenders:unit+ name:text",
                     .role = EVENT_BATTLE},
    [TELL_MARKER_LOST] = {"marker-lost", "place:hex unit:unit", .role = EVENT_DETAIL},
    [TELL_HITS] = {"hits", "unit:unit place:hex hits:number left:number", .role = EVENT_DETAIL},
    [TELL_ELIMINATED] = {"eliminated", "unit:unit place:hex", .role = EVENT_DETAIL},
    [TELL_STAND] = {"stand", "seat:seat place:hex", .role = EVENT_DETAIL},
    [TELL_RETREAT] = {"retreat", "seat:seat from:hex to:hex units:unit+", .role = EVENT_MOVE},
    [TELL_TRAPPED] = {"trapped", "seat:seat place:hex units:unit+", .role = EVENT_DETAIL},
    [TELL_HELD] = {"held", "seat:seat place:hex points:number", .role = EVENT_DETAIL},
    [TELL_END] = {"end", "winner:seat held:text", .role = EVENT_SECTION},
};
