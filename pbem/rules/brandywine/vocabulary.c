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

const struct verb bw_verbs[VERB_COUNT] = {
    [ORDER_MOVE] =
        {"(move|advance) {unit+} {to|toward|towards} {place} [via {place+}] [in {line|two lines|column}] "
         "[facing {direction}]",
         "Moves blocks, brigades, a command or \"all\" across country, into line on that place. "
         "\"toward\" goes as far as it can."},
    [ORDER_APPROACH] = {"(move|advance) {unit+} (toward|towards) {block} [in {line|two lines}]",
                        "Goes as near to it as it may without contact, and faces it."},
    [ORDER_SHIFT] = {"(move|advance) {unit+} {direction} [{number} yards]",
                     "Each block goes that way, so the line keeps its shape."},
    [ORDER_MARCH] = {"march {unit+} {to|toward|towards} {place} [via {place+}] [then form {line|two lines}] "
                     "[facing {direction}]",
                     "Goes by road in column, twice as fast. Also brings on blocks that are waiting."},
    [ORDER_ATTACK] = {"(attack|charge) {block+} with {unit+} [in {front|flank}]",
                      "Moves into contact. Those that find no room support the others."},
    [ORDER_SUPPORT] = {"support {unit} with {unit}",
                       "Moves the second block up against the rear of the first."},
    [ORDER_BOMBARD] = {"bombard {block} with {unit+}", "Fires guns, when this activation ends."},
    [ORDER_FORM] = {"form {unit+} in {line|column} [facing {direction}]",
                    "Changes formation on the spot. Guns unlimber or limber."},
    [ORDER_FACE] = {"(face|turn) {unit+} [to] {direction}", "Turns blocks on the spot."},
    [ORDER_RALLY] = {"rally {unit+}", "Rallies spent blocks now, so that later orders leave them out."},
    [ORDER_FIRE] = {"fire at {block} with {unit+}", "Fires light infantry, in the combat phase."},
    [ORDER_FALL_BACK] = {"(withdraw|retreat) {unit+}", "Falls back from a combat, between rounds."},
    [ORDER_AIM] = {"aim at {block} with {unit+}", "Picks which of several enemies to throw at."},
    [ORDER_EARLIER] = {"go earlier with {command}", "Tries to activate it before the chit just drawn."},
    [ORDER_LATER] = {"go later", "Tries to put your chit back in the cup."},
    [ORDER_DEPLOY] = {"deploy {unit+} at {place} [in {line|two lines}] [facing {direction}]",
                      "Sets up Knyphausen's wing, before the game."},
    [ORDER_SWAP] = {"swap {unit} with {unit}", "Has two blocks change places unseen, before the game."},

    [STANDING_TURN_ORDER] = {"turn order: {when threatened|never|earlier|later|ask me} [for {command+}]",
                             "When a commander tries to change the order.", VERB_STANDING,
                             .topic = TOPIC_TURN_ORDER, .scope_slot = STANDING_SCOPE},
    [STANDING_FALL_BACK] = {"fall back: {when spent|never|always|ask me} [for {unit+}]",
                            "When a block leaves a combat between rounds.", VERB_STANDING,
                            .topic = TOPIC_FALL_BACK, .scope_slot = STANDING_SCOPE},
    [STANDING_TARGETS] = {"targets: {weakest|ask me}", "Which of several enemies a block throws at.",
                          VERB_STANDING, .topic = TOPIC_TARGETS},
    [STANDING_LIGHT_FIRE] = {"light infantry: {fire|hold fire|ask me} [for {unit+}]",
                             "Whether they fire at the weakest enemy in range.", VERB_STANDING,
                             .topic = TOPIC_LIGHT_FIRE, .scope_slot = STANDING_SCOPE},
    [STANDING_DEPLOYMENT] = {"deployment: {ask me|as given}", "Whether you are asked to change the set-up.",
                             VERB_STANDING, .topic = TOPIC_DEPLOYMENT},
    [STANDING_ACTIVATIONS] = {"activations: {ask me|pass when quiet|pass} [for {command+}]",
                              "Lets a command stand still without a mail.", VERB_STANDING,
                              .topic = TOPIC_ACTIVATIONS, .scope_slot = STANDING_SCOPE},

    [RULING_PLACE] = {"place {unit+} at {place} [in {line|two lines|column}] [facing {direction}]",
                      "Puts units on the map.", VERB_RULING},
    [RULING_REMOVE] = {"remove {unit+}", "Destroys blocks.", VERB_RULING},
    [RULING_STRENGTH] = {"set {unit+} strength {number}", "Makes blocks fresh (2) or spent (1).",
                         VERB_RULING},
    [RULING_REVEAL] = {"reveal {unit+}", "Shows everybody what these blocks are.", VERB_RULING},
    [RULING_TURN] = {"begin turn {number}", "Starts this turn afresh.", VERB_RULING},
    [RULING_ACTIVATION] = {"begin activation of {command}", "Acts as if its chit were drawn.", VERB_RULING},
    [RULING_COMBAT] = {"begin combat", "Empties the cup, and goes to the combat phase.", VERB_RULING},
    [RULING_END] = {"count points", "Ends the game, and scores it as it stands.", VERB_RULING},
};

const struct decision_type bw_decisions[DECISION_COUNT] = {
    [DECIDE_DEPLOYMENT] = {"deployment", .verbs = VERB_BIT(ORDER_DEPLOY) | VERB_BIT(ORDER_SWAP),
                           .open = true},
    [DECIDE_TURN_ORDER] = {"initiative", .verbs = VERB_BIT(ORDER_EARLIER) | VERB_BIT(ORDER_LATER),
                           .open = true},
    [DECIDE_ACTIVATION] = {"activation",
                           .verbs = VERB_BIT(ORDER_MOVE) | VERB_BIT(ORDER_APPROACH) | VERB_BIT(ORDER_SHIFT) |
                                    VERB_BIT(ORDER_MARCH) | VERB_BIT(ORDER_ATTACK) | VERB_BIT(ORDER_SUPPORT) |
                                    VERB_BIT(ORDER_BOMBARD) | VERB_BIT(ORDER_FORM) | VERB_BIT(ORDER_FACE) |
                                    VERB_BIT(ORDER_RALLY),
                           .open = true},
    [DECIDE_COMBAT] = {"combat", .verbs = VERB_BIT(ORDER_FALL_BACK) | VERB_BIT(ORDER_AIM), .open = true},
    [DECIDE_SKIRMISH] = {"skirmish", .verbs = VERB_BIT(ORDER_FIRE), .open = true},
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
