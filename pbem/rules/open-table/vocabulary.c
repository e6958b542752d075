#include "vocabulary.h"

#include "pbem/core/geometry/plane.h"
#include "rules.h"

const struct noun ot_nouns[NOUN_COUNT] = {
    [NOUN_SEAT] = {.key = "player", .word = "seat"},
    [NOUN_PIECE] = {.key = "piece", .word = "piece", .subject = true},
    [NOUN_PLACE] = {.key = "place", .word = "place", .read = ot_read_place, .write = ot_write_place},
    [NOUN_FACING] = {"facing", "direction", .read = plane_read_facing, .write = plane_write_facing,
                     .expected = "a direction such as north, NE or 150"},
    [NOUN_CARD] = {.key = "card", .word = "card"},
    [NOUN_DECK] = {.key = "deck", .word = "deck"},
    [NOUN_TRACK] = {.key = "track", .word = "track"},
    [NOUN_CHART] = {.key = "table", .word = "table"},
    [NOUN_COLUMN] = {.key = "column", .word = "column"},
    [NOUN_DICE] = {"dice", "dice", .read = ot_read_handful, .write = ot_write_handful,
                   .expected = "up to 100 dice of 2 to 1000 sides, such as d10 or 2d6+1"},
    [NOUN_RANGE] = {"range", "range", .read = ot_read_range, .write = ot_write_range,
                    .expected = "a range such as 6, 2-5, 8 or more, or 3 or less"},
    [NOUN_STRENGTHS] = {"strengths", "strengths", .read = ot_read_strengths, .write = ot_write_strengths,
                        .expected = "strengths such as 7:3, or one number"},
};

const struct event_type ot_events[EVENT_TYPE_COUNT] = {
    [DIE_ROLL] = {"roll", "dice:dice die:number several:flag purpose:text", EVENT_ROLL, "2.1", "hit", "miss"},
    [DIE_COMBAT] = {"combat", "unit:piece target:piece place:place table:table column:text", EVENT_ROLL,
                    .rule = "5.4"},
    [DIE_DRAW] = {"draw", "seat:seat deck:deck from:seat", EVENT_ROLL, .rule = "3.1"},

    [TELL_TURN] = {"turn", "turn:number date:text", .role = EVENT_TURN},
    [TELL_PHASE] = {"phase", "secret:flag seats:seat+ phase:text", .role = EVENT_SECTION},
    [TELL_ASKED] = {"asked", "seat:seat other:seat question:text", .role = EVENT_DETAIL},
    [TELL_VOTE] = {"offer", "seat:seat winner:seat", .role = EVENT_DETAIL},
    [TELL_SEALED_ORDERS] = {"orders-sealed", "seat:seat withdrawn:flag", .role = EVENT_DETAIL},
    [TELL_OPENING] = {"orders-opened", NULL, .role = EVENT_DETAIL},
    [TELL_PLAN] = {"plan", "seat:seat sealed:flag text:text", .role = EVENT_DETAIL},
    [TELL_SCORE] = {"score", "scores:text", .role = EVENT_SECTION},

    [TELL_ROLLS] =
        {"rolls",
         "seat:seat dice:dice hitting:range table:table secret:flag again:flag faces:range purpose:text",
         .role = EVENT_DETAIL},
    [TELL_TOTAL] = {"total", "total:number hits:flag faces:number+ sum:text", .role = EVENT_DETAIL},
    [TELL_NOT_ROLLED] = {"not-rolled", "again:flag purpose:text", .role = EVENT_DETAIL},
    [TELL_COLUMN] = {"column", "table:table shift:number strengths:text column:text", .role = EVENT_DETAIL},
    [TELL_RESULT] = {"result", "table:table total:number column:text result:text meaning:text",
                     .role = EVENT_DETAIL},
    [TELL_SEALED] = {"note-sealed", "seat:seat note:number text:text", .role = EVENT_DETAIL},
    [TELL_OPENED] = {"note-opened", "seat:seat note:number roll:flag text:text", .role = EVENT_DETAIL},

    [TELL_DRAWN] = {"drawn", "seat:seat deck:deck count:number open:flag cards:card+", .role = EVENT_DETAIL},
    [TELL_PLAYED] = {"played", "seat:seat discarded:flag sealed:flag cards:card+ purpose:text",
                     .role = EVENT_DETAIL},
    [TELL_HANDED] = {"handed", "seat:seat other:seat shown:flag taken:flag count:number cards:card+",
                     .role = EVENT_DETAIL},
    [TELL_SHUFFLED] = {"shuffled", "deck:deck count:number cards:card+", .role = EVENT_DETAIL},
    [TELL_TRACK] = {"track", "track:track seat:seat was:number value:number", .role = EVENT_DETAIL},

    [TELL_PLACED] = {"placed", "place:place arrives:flag sealed:flag units:piece+", .role = EVENT_DETAIL},
    [TELL_MOVE] = {"move", "seat:seat from:place to:place retreat:flag advance:flag units:piece+ via:place+",
                   .role = EVENT_MOVE},
    [TELL_ATTACK] = {"attack", "seat:seat place:place attackers:piece+ defenders:piece+",
                     .role = EVENT_BATTLE},
    [TELL_STEPS] = {"steps", "unit:piece gains:flag left:number", .role = EVENT_DETAIL},
    [TELL_ELIMINATED] = {"eliminated", "unit:piece place:place trapped:flag", .role = EVENT_DETAIL},
    [TELL_MARKED] = {"marked", "facing:facing units:piece+ mark:text", .role = EVENT_DETAIL},
    [TELL_FACE] = {"face", "unit:piece face:text", .role = EVENT_DETAIL},
    [TELL_SWAP] = {"swap", "unit:piece other:piece", .role = EVENT_DETAIL},
    [TELL_OBJECTIVE] = {"objective", "seat:seat place:place points:number name:text", .role = EVENT_DETAIL},
};
