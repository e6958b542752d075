#include "vocabulary.h"

const struct noun b14_nouns[NOUN_COUNT] = {
    [NOUN_UNIT] = {.key = "unit", .word = "unit", .subject = true},
    [NOUN_PLACE] = {.key = "place", .word = "box"},
    [NOUN_ARMY] = {.key = "army", .word = "army"},
    [NOUN_EVENT] = {.key = "event", .word = "event"},
};

#define TELL(called, facts, laid_out)                           \
    {                                                           \
        .name = (called), .fields = (facts), .role = (laid_out) \
    }

const struct event_type b14_events[EVENT_TYPE_COUNT] = {
    [ROLL_GARDE_BOX] = {"garde-box", "marker:number", EVENT_ROLL, "3.3", NULL, NULL},
    [ROLL_GARDE_VALUE] = {"garde-value", "place:place", EVENT_ROLL, "3.3", NULL, NULL},
    [ROLL_DRAW] = {"draw", "", EVENT_ROLL, "2.2", NULL, NULL},
    [ROLL_ATROCITY] = {"discipline", "army:army", EVENT_ROLL, "2.5", "no atrocity", "atrocity"},
    [ROLL_FIRE] = {"fire", "unit:unit place:place", EVENT_ROLL, "4.3", "hit", "miss"},
    [ROLL_GARDE_FIRE] = {"garde-fire", "place:place", EVENT_ROLL, "3.3", "hit", "miss"},
    [ROLL_FORT_FIRE] = {"fort-fire", "place:place", EVENT_ROLL, "5.2", "hit", "miss"},

    [TELL_GARDE_POSTED] = TELL("garde-posted", "places:place+", EVENT_DETAIL),
    [TELL_TURN] = TELL("turn", "turn:number date:text", EVENT_TURN),
    [TELL_ARRIVAL] = TELL("arrival", "army:army place:place units:unit+", EVENT_DETAIL),
    [TELL_CHIT_DRAWN] = TELL("event-drawn", "seat:seat event:event", EVENT_DETAIL),
    [TELL_TURN_END] = TELL("turn-end", "count:number limit:number", EVENT_DETAIL),
    [TELL_CAVALRY] = TELL("cavalry", "", EVENT_SECTION),
    [TELL_ACTIVATION] = TELL("activation", "seat:seat army:army late:flag", EVENT_SECTION),
    [TELL_HELD] = TELL("held", "seat:seat", EVENT_DETAIL),
    [TELL_CHIT_PLAYED] = TELL("event-played", "seat:seat event:event", EVENT_DETAIL),
    [TELL_MOVE] = TELL("move", "seat:seat from:place to:place units:unit+ via:place+", EVENT_MOVE),
    [TELL_FORT_ACTIVATED] = TELL("fort-activated", "place:place alone:flag", EVENT_DETAIL),
    [TELL_ATROCITY] = TELL("atrocity", "army:army count:number limit:number", EVENT_DETAIL),
    [TELL_GARDE_TRIED] = TELL("garde-tried", "place:place number:number", EVENT_DETAIL),
    [TELL_BATTLE] =
        TELL("battle", "place:place seat:seat siege:flag attackers:unit+ defenders:unit+", EVENT_BATTLE),
    [TELL_HITS] = TELL("hits", "place:place german:number entente:number", EVENT_DETAIL),
    [TELL_GARDE_LOST] = TELL("garde-lost", "place:place", EVENT_DETAIL),
    [TELL_REDUCED] = TELL("reduced", "unit:unit place:place", EVENT_DETAIL),
    [TELL_ELIMINATED] = TELL("eliminated", "unit:unit place:place", EVENT_DETAIL),
    [TELL_FORT_HIT] = TELL("fort-hit", "place:place lost:number left:number bertha:flag", EVENT_DETAIL),
    [TELL_FORT_DESTROYED] = TELL("fort-destroyed", "place:place", EVENT_DETAIL),
    [TELL_BEATEN] = TELL("beaten", "seat:seat place:place tie:flag", EVENT_DETAIL),
    [TELL_STAY] = TELL("stay", "seat:seat place:place units:unit+", EVENT_DETAIL),
    [TELL_RETREAT] =
        TELL("retreat", "seat:seat from:place to:place displaced:flag units:unit+ via:place+", EVENT_MOVE),
    [TELL_TRAPPED] = TELL("trapped", "seat:seat place:place units:unit+", EVENT_DETAIL),
    [TELL_BREAKTHROUGH] = TELL("breakthrough", "place:place late:flag", EVENT_SECTION),
    [TELL_OUTRAGE] = TELL("outrage", "count:number", EVENT_SECTION),
    [TELL_TIME_UP] = TELL("time-up", "turn:number", EVENT_SECTION),
};
