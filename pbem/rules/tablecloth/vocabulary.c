#include "vocabulary.h"

#include <string.h>

#include "setup.h"

const char *const tc_arm_names[] = {"regular", "trained", "cavalry", "artillery", "officer", NULL};
const char *const tc_formation_names[] = {"line", "column", NULL};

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

#define WAY "{north|east|south|west}"
#define FACING " [facing {facing}]"
#define FORMED " [in {line|column}]"
#define SCOPE " [for {unit+}]"

const struct verb tc_verbs[VERB_COUNT] = {
    [ORDER_MOVE_TO] = {.pattern = "(move|march) {unit+} to {square}" FACING FORMED,
                       "The first unit's guide goes to the square; the others keep station on it."},
    [ORDER_MOVE_TOWARD] = {.pattern = "(move|march) {unit+} (toward|towards) {square}" FACING FORMED,
                           "Each goes as near to the square as it can."},
    [ORDER_MOVE_BY] = {.pattern = "(move|march) {unit+} [{number}] " WAY FACING FORMED,
                       "Each goes so many squares that way, or as far as it can."},
    [ORDER_ADVANCE] = {.pattern = "advance {unit+} [{number}]" FORMED,
                       "Each goes so many squares straight ahead, or as far as it can."},
    [ORDER_TURN] = {.pattern = "(turn|face) {unit+} " WAY FORMED, "Each turns about its guide."},
    [ORDER_FORM] = {.pattern = "form {unit+} in {line|column}", "Each forms on its guide, and closes up."},
    [ORDER_ATTACH] = {.pattern = "(attach|join|move) {unit} to {unit}",
                      "An officer rides to a brigade, and then goes with it."},
    [ORDER_FIRE] = {.pattern = "fire {unit+} at {unit}", "Chooses a target."},
    [ORDER_CHARGE] = {.pattern = "charge {unit+} [at {unit}]", "After the fire, each in turn leads a melee."},
    [ORDER_ATTACK] = {.pattern = "attack {unit} with {unit+}", "The same as charge."},
    [ORDER_SEND] = {.pattern = "send {unit} [from {unit}] to {unit} [at {square}]" FACING,
                    "In the strategic phase, a brigade tries to travel between two officers."},
    [ORDER_PULL_BACK] = {.pattern = "(pull back|withdraw) {unit+}",
                         "Takes these brigades' stands out of contact."},
    [ORDER_PULL_BACK_FROM] = {.pattern = "(pull back|withdraw) from {square+}",
                              "Takes one stand out of contact for each name."},
    [ORDER_LOSE] = {.pattern = "lose {square+}", "Sends one stand to the rally zone for each name."},
    [ORDER_TEST] = {.pattern = "test {square+}", "Picks one stand for a reaction test for each name."},
    [ORDER_GROUP] = {.pattern = "group {unit+}",
                     "Makes a group of four stands; the first two rally in the middle band."},
    [ORDER_REFORM_BY] = {.pattern = "(reform|re-form) {unit} by {unit}",
                         "Rallied stands re-form by an officer."},
    [ORDER_REFORM_AT_EDGE] = {.pattern = "(reform|re-form) {unit} at edge",
                              "Rallied stands re-form at their own edge."},

    [STANDING_TARGETS] = {.pattern = "targets: {nearest|weakest|ask me}" SCOPE,
                          "Whom a brigade fires at.",
                          VERB_STANDING,
                          .topic = TOPIC_TARGETS,
                          .scope_slot = STANDING_SCOPE},
    [STANDING_HITS] = {.pattern = "hits: {flanks first|ask me}",
                       "Which stands take hits.",
                       VERB_STANDING,
                       .topic = TOPIC_HITS},
    [STANDING_CHARGES] = {.pattern = "charges: {as declared|ask me}",
                          "Whether you may add charges after seeing the fire.",
                          VERB_STANDING,
                          .topic = TOPIC_CHARGES},
    [STANDING_CONTACT] = {.pattern = "contact: {pull back if few|pull back|stand|ask me}" SCOPE,
                          "What a brigade does when a melee next to it touches it.",
                          VERB_STANDING,
                          .topic = TOPIC_CONTACT,
                          .scope_slot = STANDING_SCOPE},
    [STANDING_RALLY] = {.pattern = "rally: {by brigade|mixed|ask me}",
                        "How stands are grouped in the rally zone.",
                        VERB_STANDING,
                        .topic = TOPIC_RALLY},
    [STANDING_REFORM] = {.pattern = "rallied: {nearest officer|own edge|ask me}" SCOPE,
                         "Where a brigade that was swept away re-forms.",
                         VERB_STANDING,
                         .topic = TOPIC_REFORM,
                         .scope_slot = STANDING_SCOPE},
    [STANDING_STRATEGY] = {.pattern = "strategy: {as declared|ask me}",
                           "Whether the strategic phase asks you for orders.",
                           VERB_STANDING,
                           .topic = TOPIC_STRATEGY},

    [RULING_PLACE] = {.pattern = "place {unit} at {square}" FACING FORMED,
                      "Draws a unit up on this guide.",
                      VERB_RULING},
    [RULING_REMOVE] = {.pattern = "remove {unit+}", "Takes units out of the game.", VERB_RULING},
    [RULING_STRENGTH] = {.pattern = "set {unit} strength {number}", "Sets a brigade's stands.", VERB_RULING},
    [RULING_ROUT] = {.pattern = "rout {unit} stands {number}",
                     "Sends stands to the rally zone.",
                     VERB_RULING},
    [RULING_BOUND] = {.pattern = "begin bound {number} [with {french|allied}]",
                      "Starts a half-bound afresh.",
                      VERB_RULING},
};

#define MOVE_VERBS                                                                     \
    (VERB_BIT(ORDER_MOVE_TO) | VERB_BIT(ORDER_MOVE_TOWARD) | VERB_BIT(ORDER_MOVE_BY) | \
     VERB_BIT(ORDER_ADVANCE) | VERB_BIT(ORDER_TURN) | VERB_BIT(ORDER_FORM) | VERB_BIT(ORDER_ATTACH))
#define CHARGE_VERBS (VERB_BIT(ORDER_CHARGE) | VERB_BIT(ORDER_ATTACK))

const struct decision_type tc_decisions[DECISION_COUNT] = {
    [DECIDE_ORDERS] = {"orders",
                       .verbs = MOVE_VERBS | VERB_BIT(ORDER_FIRE) | CHARGE_VERBS | VERB_BIT(ORDER_SEND),
                       .open = true},
    [DECIDE_TARGETS] = {"targets", .verbs = VERB_BIT(ORDER_FIRE), .open = true},
    [DECIDE_HITS] = {"hits", .verbs = VERB_BIT(ORDER_LOSE) | VERB_BIT(ORDER_TEST), .open = false},
    [DECIDE_CHARGES] = {"charges", .verbs = CHARGE_VERBS, .open = true},
    [DECIDE_CONTACT] = {"contact", .verbs = VERB_BIT(ORDER_PULL_BACK) | VERB_BIT(ORDER_PULL_BACK_FROM),
                        .open = true},
    [DECIDE_RALLY] = {"rally", .verbs = VERB_BIT(ORDER_GROUP), .open = false},
    [DECIDE_REFORM] = {"reform", .verbs = VERB_BIT(ORDER_REFORM_BY) | VERB_BIT(ORDER_REFORM_AT_EDGE),
                       .open = false},
    [DECIDE_STRATEGY] = {"strategy", .verbs = VERB_BIT(ORDER_SEND), .open = true},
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
};
