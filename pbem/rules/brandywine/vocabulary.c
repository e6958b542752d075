#include "vocabulary.h"

#include "setup.h"

static bool read_place(const void *setup, const char *text, int32_t *id)
{
    struct point point;
    if (!plane_read_point(((const struct setup *)setup)->map.board, text, &point))
        return false;
    *id = plane_id(point);
    return true;
}

static void write_place(const void *setup, int32_t id, char text[COORDINATE_SIZE])
{
    plane_write_point(((const struct setup *)setup)->map.board, plane_point(id), text);
}

const struct noun bw_nouns[NOUN_COUNT] = {
    [NOUN_UNIT] = {.key = "unit", .word = "unit", .subject = true},
    [NOUN_BLOCK] = {.key = "block", .word = "enemy block"},
    [NOUN_COMMAND] = {.key = "command", .word = "command"},
    [NOUN_PLACE] = {"place", "place", false, read_place, write_place, "C4, or 1100/1500 in yards"},
    [NOUN_FACING] = {"direction", "direction", false, plane_read_facing, plane_write_facing,
                     "north, SE or 120"},
};

/* `victim` is left out while the target is hidden. */
#define SHOT "unit:unit target:block victim:unit"

const struct event_type bw_events[EVENT_TYPE_COUNT] = {
    [ROLL_DRAW] = {"draw", "", EVENT_ROLL, "3.1"},
    [ROLL_TURN_ORDER] = {"turn-order", "commander:command command:command later:flag", EVENT_ROLL, "3.2",
                         "succeeds", "fails"},
    [ROLL_COMBAT] = {"throw", SHOT, EVENT_ROLL, "5.1", "hit", "miss"},
    [ROLL_BOMBARDMENT] = {"bombardment", SHOT, EVENT_ROLL, "5.5", "hit", "miss"},
    [ROLL_LIGHT_FIRE] = {"light-fire", SHOT, EVENT_ROLL, "6.3", "hit", "miss"},
    [ROLL_RETURN_FIRE] = {"return-fire", SHOT, EVENT_ROLL, "6.4", "hit", "miss"},

    [TELL_SWAP] = {"swap", "unit:unit other:unit", EVENT_DETAIL},
    [TELL_POSTED] = {"posted", "unit:unit at:place facing:direction", EVENT_DETAIL},
    [TELL_DEPLOYED] = {"deployed", "seat:seat", EVENT_DETAIL},
    [TELL_TURN] = {"turn", "turn:number", EVENT_TURN},
    [TELL_ALARM] = {"alarm", "turn:number units:unit+", EVENT_DETAIL},
    [TELL_ORDER_CHANGED] = {"order-changed", "returned:command instead:command", EVENT_DETAIL},
    [TELL_ACTIVATION] = {"activation", "seat:seat command:command", EVENT_SECTION},
    [TELL_MOVE] = {"move",
                   "seat:seat unit:unit from:place to:place square:place facing:direction column:flag "
                   "supports:unit touches:block+",
                   EVENT_MOVE},
    [TELL_MOVE_SEEN] = {"move-seen",
                        "seat:seat from:place to:place square:place facing:direction "
                        "blocks:block+ generals:unit+ touches:block+",
                        EVENT_MOVE},
    [TELL_RALLY] = {"rally", "unit:unit", EVENT_DETAIL},
    [TELL_TAKES_AIM] = {"takes-aim", SHOT, EVENT_DETAIL},
    [TELL_FIRE_CEASES] = {"fire-ceases", SHOT, EVENT_DETAIL},
    [TELL_REVEALED] = {"revealed", "block:block unit:unit", EVENT_DETAIL},
    [TELL_COMBAT] = {"combat", "place:place british:unit+ american:unit+", EVENT_BATTLE},
    [TELL_ROUND] = {"round", "round:number", EVENT_DETAIL},
    [TELL_COMBAT_PHASE] = {"combat-phase", "", EVENT_SECTION},
    [TELL_STEADY] = {"steady", "unit:unit", EVENT_DETAIL},
    [TELL_SPENT] = {"spent", "unit:unit", EVENT_DETAIL},
    [TELL_RETREAT] = {"retreat", "seat:seat unit:unit from:place to:place square:place willing:flag",
                      EVENT_MOVE},
    [TELL_STEPS_UP] = {"steps-up", "unit:unit other:unit", EVENT_DETAIL},
    [TELL_DESTROYED] = {"destroyed", "unit:unit place:place trapped:flag", EVENT_DETAIL},
    [TELL_INEFFECTIVE] = {"ineffective", "seat:seat command:command lost:number", EVENT_DETAIL},
    [TELL_SCORE] = {"score", "british:number american:number road:flag army:flag", EVENT_SECTION},
};
