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

const struct verb gt_verbs[VERB_COUNT] = {
    [ORDER_MOVE] =
        {.pattern =
             "(move|march) {unit+} [{alone}] {to|toward|towards} {place} [via {place+}] [facing {facing}] "
             "[{alone}]",
         "Moves a unit, or forms several or a division in line there. \"toward\" goes as far as it "
         "can. Without \"facing\", each faces the nearest enemy. A general leaves his division only with "
         "\"alone\"."},
    [ORDER_FACE] = {.pattern = "(face|turn) {unit+} [to] {facing}",
                    "Turns units where they stand. This is not a move."},
    [ORDER_DEPLOY] = {.pattern = "(deploy|reform) {unit+}", "Leaves square, so as to move or attack."},
    [ORDER_FIRE] = {.pattern = "fire {unit+} (at|on) {unit}",
                    "Gives batteries that have not moved their target."},
    [ORDER_SKIRMISH] = {.pattern = "skirmish {unit} (at|against) {unit+}",
                        "Deals a brigade's skirmish dice to these enemies in turn."},
    [ORDER_ATTACK] = {.pattern = "(attack|charge) {unit} with {unit+} [using {number} dice]",
                      "Declares combats, which are fought in the order written; all out unless you say."},
    [ORDER_ATTACK_HEX] = {.pattern = "(attack|charge) {place} with {unit+} [using {number} dice]",
                          "The same, against whoever holds a hex."},
    [ORDER_FORM_SQUARE] = {.pattern = "form square", "Tries to form square against a charge."},
    [ORDER_RETREAT] = {.pattern = "retreat to {place}", "Retreats the beaten unit."},
    [ORDER_ADVANCE] = {.pattern = "advance", "Takes the hex that the defender left."},
    [ORDER_STAY] = {.pattern = "stay [in line]", "Does not form square, or does not advance."},

    [STANDING_GUNS] = {.pattern = "guns: {fire at will|hold fire|ask me} [for {unit+}]",
                       "What a battery does when you give it no target.",
                       VERB_STANDING,
                       .topic = TOPIC_GUNS,
                       .scope_slot = STANDING_SCOPE},
    [STANDING_SKIRMISHERS] = {.pattern = "skirmishers: {split|concentrate|ask me} [for {unit+}]",
                              "How a brigade with two enemies in front shares its dice.",
                              VERB_STANDING,
                              .topic = TOPIC_SKIRMISHERS,
                              .scope_slot = STANDING_SCOPE},
    [STANDING_SQUARES] = {.pattern = "squares: {always|against cavalry alone|never|ask me} [for {unit+}]",
                          "Whether charged infantry tries to form square.",
                          VERB_STANDING,
                          .topic = TOPIC_SQUARES,
                          .scope_slot = STANDING_SCOPE},
    [STANDING_RETREATS] = {.pattern = "retreats: {safest|ask me} [for {unit+}]",
                           "Where a beaten unit goes.",
                           VERB_STANDING,
                           .topic = TOPIC_RETREATS,
                           .scope_slot = STANDING_SCOPE},
    [STANDING_RETREATS_TOWARD] = {.pattern = "retreats: toward {place} [for {unit+}]",
                                  "A beaten unit goes as near to this hex as it may.",
                                  VERB_STANDING,
                                  .topic = TOPIC_RETREATS,
                                  .scope_slot = STANDING_SCOPE},
    [STANDING_ADVANCES] = {.pattern = "advances: {when safe|always|never|ask me} [for {unit+}]",
                           "Whether a winning attacker takes the empty hex.",
                           VERB_STANDING,
                           .topic = TOPIC_ADVANCES,
                           .scope_slot = STANDING_SCOPE},

    [RULING_PLACE] = {.pattern = "place {unit+} at {place} [facing {facing}]",
                      "Puts units in a hex.",
                      VERB_RULING},
    [RULING_REMOVE] = {.pattern = "remove {unit+}", "Takes units out of the battle.", VERB_RULING},
    [RULING_SET] = {.pattern = "set {unit} {strength|skirmish|quality} {number}",
                    "Sets a unit's elements, SK or quality.",
                    VERB_RULING},
    [RULING_FORMATION] = {.pattern = "set {unit} formation {line|square}",
                          "Sets a brigade's formation.",
                          VERB_RULING},
    [RULING_TURN] = {.pattern = "begin turn {number} [for {french|allied}]",
                     "Starts this half-turn afresh.",
                     VERB_RULING},
};

const struct decision_type gt_decisions[DECISION_COUNT] = {
    [DECIDE_ORDERS] = {.name = "orders",
                       .verbs = VERB_BIT(ORDER_MOVE) | VERB_BIT(ORDER_FACE) | VERB_BIT(ORDER_DEPLOY) |
                                VERB_BIT(ORDER_FIRE) | VERB_BIT(ORDER_SKIRMISH) | VERB_BIT(ORDER_ATTACK) |
                                VERB_BIT(ORDER_ATTACK_HEX),
                       .open = true},
    [DECIDE_GUNS] = {.name = "guns", .verbs = VERB_BIT(ORDER_FIRE), .open = true},
    [DECIDE_SKIRMISH] = {.name = "skirmish", .verbs = VERB_BIT(ORDER_SKIRMISH), .open = true},
    [DECIDE_SQUARE] = {.name = "square", .verbs = VERB_BIT(ORDER_FORM_SQUARE) | VERB_BIT(ORDER_STAY)},
    [DECIDE_RETREAT] = {.name = "retreat", .verbs = VERB_BIT(ORDER_RETREAT)},
    [DECIDE_ADVANCE] = {.name = "advance", .verbs = VERB_BIT(ORDER_ADVANCE) | VERB_BIT(ORDER_STAY)},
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
