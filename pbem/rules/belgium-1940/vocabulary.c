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

const struct verb b40_verbs[VERB_COUNT] = {
    [ORDER_DEPLOY] = {"(deploy|set up) {unit+} at {hex}",
                      "Sets up units, or bases planes, in your own country.", .kind = VERB_PLAY},
    [ORDER_MOVE] = {"move {unit+} to {hex} [via {hex+}]", "Moves land units by the cheapest way.",
                    .kind = VERB_PLAY},
    [ORDER_ATTACK] = {"attack {hex} with {unit+} [via {hex+}]", "Moves them into an enemy's hex.",
                      .kind = VERB_PLAY},
    [ORDER_BLITZ] = {"(blitz|tank battle at) {hex} [with {unit+}] [via {hex+}]",
                     "Attacks, and pays a point for a tank battle.", .kind = VERB_PLAY},
    [ORDER_PURSUE] = {"pursue with {unit+}", "Follows the enemy that these units have beaten.",
                      .kind = VERB_PLAY},
    [ORDER_FLY] = {"fly {unit+} to {hex}", "Sends planes to a battle.", .kind = VERB_PLAY},
    [ORDER_FIGHT] = {"fight [with {unit}]", "Fights the next round, with this unit or your strongest.",
                     .kind = VERB_PLAY},
    [ORDER_STAND] = {"stand", "Takes one more hit, and does not retreat.", .kind = VERB_PLAY},
    [ORDER_RETREAT] = {"(retreat|withdraw) [{unit+}] [to {hex}]",
                       "Leaves the battle, with these units first.", .kind = VERB_PLAY},
    [ORDER_HIT] = {"(hit|lose) {unit+}", "Gives each a hit; name a unit twice for two.", .kind = VERB_PLAY},

    [STANDING_SETUP] = {"set-up: {ask me|automatic|accept}", "Lets Belgium set up without a mail.",
                        VERB_STANDING, .topic = TOPIC_SETUP},
    [STANDING_REACTION] = {"reaction: {ask me|automatic|none}", "Which Belgian units join battles.",
                           VERB_STANDING, .topic = TOPIC_REACTION},
    [STANDING_MISSIONS] = {"missions: {ask me|automatic|none}", "Where planes fly.", VERB_STANDING,
                           .topic = TOPIC_MISSIONS},
    [STANDING_LEAD] = {"lead: {tanks first|strongest|ask me} [for {unit+}]", "Which unit fights each round.",
                       VERB_STANDING, .topic = TOPIC_LEAD, .scope_slot = STANDING_SCOPE},
    [STANDING_LEAD_WITH] = {"lead: with {unit+}", "The first of these that is in a battle fights.",
                            VERB_STANDING, .topic = TOPIC_LEAD},
    [STANDING_LOSSES] = {"losses: {weakest first|spread|ask me} [for {unit+}]",
                         "Which units take hits that are left over.", VERB_STANDING, .topic = TOPIC_LOSSES,
                         .scope_slot = STANDING_SCOPE},
    [STANDING_BEATEN] = {"beaten: {hold objectives|stand|retreat|ask me} [for {unit+}]",
                         "Whether an R means a retreat or one more hit.", VERB_STANDING,
                         .topic = TOPIC_BEATEN, .scope_slot = STANDING_SCOPE},
    [STANDING_WITHDRAWALS] = {"withdrawals: {when losing|never|at once|ask me} [for {unit+}]",
                              "When to leave a battle between rounds.", VERB_STANDING,
                              .topic = TOPIC_WITHDRAWALS, .scope_slot = STANDING_SCOPE},
    [STANDING_WITHDRAWALS_AFTER] = {"withdrawals: after {number} (hits|hit) [for {unit+}]",
                                    "Leaves once the units in the battle carry this many hits.",
                                    VERB_STANDING, .topic = TOPIC_WITHDRAWALS, .scope_slot = STANDING_SCOPE},
    [STANDING_RETREATS] = {"retreats: {safest|ask me} [for {unit+}]", "Where retreating units go.",
                           VERB_STANDING, .topic = TOPIC_RETREATS, .scope_slot = STANDING_SCOPE},
    [STANDING_RETREATS_TOWARD] = {"retreats: toward {hex} [for {unit+}]",
                                  "They go as near to this hex as they may.", VERB_STANDING,
                                  .topic = TOPIC_RETREATS, .scope_slot = STANDING_SCOPE},
    [STANDING_PURSUIT] = {"pursuit: {ask me|drive|follow|never} [for {unit+}]",
                          "What tanks do after they win a tank battle.", VERB_STANDING,
                          .topic = TOPIC_PURSUIT, .scope_slot = STANDING_SCOPE},
    [STANDING_PURSUIT_TOWARD] = {"pursuit: toward {hex} [for {unit+}]", "They drive on this hex.",
                                 VERB_STANDING, .topic = TOPIC_PURSUIT, .scope_slot = STANDING_SCOPE},

    [RULING_PLACE] = {"place {unit+} at {hex}", "Puts land units in a hex, or bases planes there.",
                      .kind = VERB_RULING},
    [RULING_REMOVE] = {"remove {unit+}", "Takes units out of the game.", .kind = VERB_RULING},
    [RULING_CLEAR] = {"clear the board", "Takes all units out of the game.", .kind = VERB_RULING},
    [RULING_STRENGTH] = {"set {unit} strength {number}", "Sets a unit's defence less its hits.",
                         .kind = VERB_RULING},
    [RULING_FRIENDLY] = {"make {hex+} friendly to {german|belgian}", "Says who last held these empty hexes.",
                         .kind = VERB_RULING},
};

#define MARCHES (VERB_BIT(ORDER_MOVE) | VERB_BIT(ORDER_ATTACK) | VERB_BIT(ORDER_BLITZ))

const struct decision_type b40_decisions[DECISION_COUNT] = {
    [DECIDE_SETUP] = {"setup", .verbs = VERB_BIT(ORDER_DEPLOY), .open = true},
    [DECIDE_INVASION] = {"invasion", .verbs = VERB_BIT(ORDER_DEPLOY) | MARCHES, .open = true},
    [DECIDE_REACTION] = {"reaction", .verbs = VERB_BIT(ORDER_MOVE), .open = true},
    [DECIDE_MISSIONS] = {"missions", .verbs = VERB_BIT(ORDER_FLY), .open = true},
    [DECIDE_ROUND] = {"round", .verbs = VERB_BIT(ORDER_FIGHT) | VERB_BIT(ORDER_RETREAT), .open = false},
    [DECIDE_LOSSES] = {"losses", .verbs = VERB_BIT(ORDER_HIT), .open = false},
    [DECIDE_BEATEN] = {"beaten", .verbs = VERB_BIT(ORDER_STAND) | VERB_BIT(ORDER_RETREAT), .open = false},
    [DECIDE_RETREAT] = {"retreat", .verbs = VERB_BIT(ORDER_RETREAT), .open = false},
    [DECIDE_PURSUIT] = {"pursuit", .verbs = MARCHES | VERB_BIT(ORDER_PURSUE) | VERB_BIT(ORDER_FLY),
                        .open = true},
};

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
