#include "vocabulary.h"

const struct noun b14_nouns[NOUN_COUNT] = {
    [NOUN_UNIT] = {.key = "unit", .word = "unit", .subject = true},
    [NOUN_PLACE] = {.key = "place", .word = "box"},
    [NOUN_ARMY] = {.key = "army", .word = "army"},
    [NOUN_EVENT] = {.key = "event", .word = "event"},
};

#define PLAY(words, sentence)                                     \
    {                                                             \
        .pattern = (words), .help = (sentence), .kind = VERB_PLAY \
    }
#define STANDING(about, words, sentence)                                                                \
    {                                                                                                   \
        .pattern = words " [for {army+}]", .help = (sentence), .kind = VERB_STANDING, .topic = (about), \
        .scope_slot = STANDING_SCOPE                                                                    \
    }
#define RULING(words, sentence)                                     \
    {                                                               \
        .pattern = (words), .help = (sentence), .kind = VERB_RULING \
    }

const struct verb b14_verbs[VERB_COUNT] = {
    [ORDER_MOVE] = PLAY("(move|march) {unit+} to {place} [via {place+}]",
                        "Moves units, an army, \"infantry\", \"cavalry\" or \"all\" by the cheapest way."),
    [ORDER_ATTACK] =
        PLAY("attack {place} with {unit+} [via {place+}]", "The same, into a box that the enemy holds."),
    [ORDER_PLAY] = PLAY("play {event} [at {place}]", "Plays an event that you hold."),
    [ORDER_FIRE] = PLAY("fire {place} [{with units|alone}]", "Activates a besieged fort."),
    [ORDER_FIGHT] = PLAY("fight at {place+}", "Has these battles fought first, in this order."),
    [ORDER_REST] = PLAY("rest", "Gives up a late activation, and so risks no atrocity."),
    [ORDER_LOSE] = PLAY("(lose|reduce) {unit+}", "Takes a step from each; name a unit twice for two."),
    [ORDER_RETREAT] = PLAY("retreat [{unit+}] to {place}", "Retreats these units, or all that can go there."),
    [ORDER_STAY] = PLAY("stay", "Keeps beaten units in the fort, or at its siege."),
    [ORDER_ACTIVATE] = PLAY("activate {army}", "Activates an army late, at the risk of an atrocity."),
    [ORDER_END_TURN] = PLAY("end turn", "Activates no more armies this turn."),

    [STANDING_LOSSES] =
        STANDING(TOPIC_LOSSES, "losses: {weakest first|spread|ask me}", "Which units take hits."),
    [STANDING_RETREATS] = STANDING(TOPIC_RETREATS, "retreats: {safest|ask me}", "Where beaten units go."),
    [STANDING_RETREATS_TOWARD] = STANDING(TOPIC_RETREATS, "retreats: toward {place}",
                                          "Beaten units go as near to this box as they may."),
    [STANDING_FORTS] =
        STANDING(TOPIC_FORTS, "forts: {stay|leave|ask me}", "Whether a beaten garrison or besieger stays."),
    [STANDING_ZEPPELINS] = STANDING(TOPIC_ZEPPELINS, "zeppelins: {first attack|first battle|never|ask me}",
                                    "When the German plays Zeppelins."),
    [STANDING_BERTHA] = STANDING(TOPIC_BERTHA, "big bertha: {key forts|any siege|never|ask me}",
                                 "When the German plays Big Bertha."),
    [STANDING_SABOTAGE] = STANDING(TOPIC_SABOTAGE, "sabotage: {first march|first chance|never|ask me}",
                                   "When the Entente plays Sabotage."),
    [STANDING_LATE] = STANDING(TOPIC_LATE, "late armies: {while safe|always|never|ask me}",
                               "Whether German armies are called on after the last Turn End."),
    [STANDING_ACTIVATIONS] = STANDING(TOPIC_ACTIVATIONS, "activations: {ask me|pass when quiet|pass}",
                                      "Lets an army stand still without a mail."),

    [RULING_PLACE] = RULING("place {unit+} at {place}", "Puts units in a box."),
    [RULING_REMOVE] = RULING("remove {unit+}", "Eliminates units."),
    [RULING_STRENGTH] = RULING("set {unit} strength {number}", "Sets a unit's steps."),
    [RULING_FORT] = RULING("set fort {place} steps {number}", "Sets a fort's steps; 0 destroys it."),
    [RULING_FORT_STRENGTH] =
        RULING("set {place} fort strength {number}", "The same, by the fort's name in a roster."),
    [RULING_REMOVE_FORT] = RULING("remove {place} fort", "Destroys a fort."),
    [RULING_ATROCITIES] = RULING("set atrocities {number}", "Sets the count of atrocities."),
    [RULING_GIVE] = RULING("give {event+}", "Puts events in their owners' hands."),
    [RULING_POST_GARDE] = RULING("post garde at {place+}", "Puts an untried Garde Civique in each box."),
    [RULING_DISBAND_GARDE] = RULING("disband garde at {place+}", "Takes the Garde Civique from each box."),
    [RULING_TURN] = RULING("begin turn {number}", "Starts this turn afresh."),
    [RULING_ACTIVATION] = RULING("begin activation of {army}", "Acts as if this army's chit were drawn."),
};

const struct decision_type b14_decisions[DECISION_COUNT] = {
    [DECIDE_ACTIVATION] = {.name = "activation",
                           .verbs = VERB_BIT(ORDER_MOVE) | VERB_BIT(ORDER_ATTACK) | VERB_BIT(ORDER_PLAY) |
                                    VERB_BIT(ORDER_FIRE) | VERB_BIT(ORDER_FIGHT) | VERB_BIT(ORDER_REST),
                           .open = true},
    [DECIDE_EVENTS] = {.name = "events", .verbs = VERB_BIT(ORDER_PLAY), .open = true},
    [DECIDE_LOSSES] = {.name = "losses", .verbs = VERB_BIT(ORDER_LOSE)},
    [DECIDE_RETREAT] = {.name = "retreat", .verbs = VERB_BIT(ORDER_RETREAT) | VERB_BIT(ORDER_STAY)},
    [DECIDE_LATE] = {.name = "late", .verbs = VERB_BIT(ORDER_ACTIVATE) | VERB_BIT(ORDER_END_TURN)},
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
