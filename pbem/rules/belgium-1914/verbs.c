/* Every verb and every decision, with its handlers. */
#include "rules.h"

#define STANDING(about, words, sentence)                                                                \
    {                                                                                                   \
        words " [for {army+}]", sentence, VERB_STANDING, .check = b14_check_standing, .topic = (about), \
                                                         .scope_slot = STANDING_SCOPE                   \
    }

const struct verb b14_verbs[VERB_COUNT] = {
    [ORDER_MOVE] = {"(move|march) {unit+} to {place} [via {place+}]",
                    "Moves units, an army, \"infantry\", \"cavalry\" or \"all\" by the cheapest way.",
                    VERB_PLAY, ANSWERS(DECIDE_ACTIVATION), .offer = b14_offer_move, .check = b14_check_move,
                    .apply = b14_apply_move},
    [ORDER_ATTACK] = {"attack {place} with {unit+} [via {place+}]",
                      "The same, into a box that the enemy holds.", VERB_PLAY, ANSWERS(DECIDE_ACTIVATION),
                      .offer = b14_offer_attack, .check = b14_check_attack, .apply = b14_apply_attack},
    [ORDER_PLAY] = {"play {event} [at {place}]", "Plays an event that you hold.", VERB_PLAY,
                    ANSWERS(DECIDE_ACTIVATION) | ANSWERS(DECIDE_EVENTS), .may_need = SLOT_BIT(PLAY_AT),
                    .check = b14_check_play, .apply = b14_apply_play},
    [ORDER_FIRE] = {"fire {place} [{with units|alone}]", "Activates a besieged fort.", VERB_PLAY,
                    ANSWERS(DECIDE_ACTIVATION), .check = b14_check_fire, .apply = b14_apply_fire},
    [ORDER_FIGHT] = {"fight at {place+}", "Has these battles fought first, in this order.", VERB_PLAY,
                     ANSWERS(DECIDE_ACTIVATION), .check = b14_check_fight, .apply = b14_apply_fight},
    [ORDER_REST] = {"rest", "Gives up a late activation, and so risks no atrocity.", VERB_PLAY,
                    ANSWERS(DECIDE_ACTIVATION), .check = b14_check_rest, .apply = b14_apply_rest},
    [ORDER_LOSE] = {"(lose|reduce) {unit+}", "Takes a step from each; name a unit twice for two.", VERB_PLAY,
                    ANSWERS(DECIDE_LOSSES), .offer = b14_offer_lose, .may_need = SLOT_BIT(0),
                    .check = b14_check_lose, .apply = b14_apply_lose},
    [ORDER_RETREAT] = {"retreat [{unit+}] to {place}", "Retreats these units, or all that can go there.",
                       VERB_PLAY, ANSWERS(DECIDE_RETREAT), .offer = b14_offer_retreat,
                       .may_need = SLOT_BIT(RETREAT_UNITS), .check = b14_check_retreat,
                       .apply = b14_apply_retreat},
    [ORDER_STAY] = {"stay", "Keeps beaten units in the fort, or at its siege.", VERB_PLAY,
                    ANSWERS(DECIDE_RETREAT), .check = b14_check_stay, .apply = b14_apply_stay},
    [ORDER_ACTIVATE] = {"activate {army}", "Activates an army late, at the risk of an atrocity.", VERB_PLAY,
                        ANSWERS(DECIDE_LATE), .check = b14_check_activate, .apply = b14_apply_activate},
    [ORDER_END_TURN] = {"end turn", "Activates no more armies this turn.", VERB_PLAY, ANSWERS(DECIDE_LATE),
                        .apply = b14_apply_end_turn},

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

    [RULING_PLACE] = {"place {unit+} at {place}", "Puts units in a box.", VERB_RULING,
                      .attempt = b14_rule_place},
    [RULING_REMOVE] = {"remove {unit+}", "Eliminates units.", VERB_RULING, .attempt = b14_rule_remove},
    [RULING_STRENGTH] = {"set {unit} strength {number}", "Sets a unit's steps.", VERB_RULING,
                         .attempt = b14_rule_strength},
    [RULING_FORT] = {"set fort {place} steps {number}", "Sets a fort's steps; 0 destroys it.", VERB_RULING,
                     .attempt = b14_rule_fort},
    [RULING_FORT_STRENGTH] = {"set {place} fort strength {number}",
                              "The same, by the fort's name in a roster.", VERB_RULING,
                              .attempt = b14_rule_fort},
    [RULING_REMOVE_FORT] = {"remove {place} fort", "Destroys a fort.", VERB_RULING, .attempt = b14_rule_fort},
    [RULING_ATROCITIES] = {"set atrocities {number}", "Sets the count of atrocities.", VERB_RULING,
                           .attempt = b14_rule_atrocities},
    [RULING_GIVE] = {"give {event+}", "Puts events in their owners' hands.", VERB_RULING,
                     .attempt = b14_rule_give},
    [RULING_POST_GARDE] = {"post garde at {place+}", "Puts an untried Garde Civique in each box.",
                           VERB_RULING, .attempt = b14_rule_garde},
    [RULING_DISBAND_GARDE] = {"disband garde at {place+}", "Takes the Garde Civique from each box.",
                              VERB_RULING, .attempt = b14_rule_garde},
    [RULING_TURN] = {"begin turn {number}", "Starts this turn afresh.", VERB_RULING,
                     .attempt = b14_rule_turn},
    [RULING_ACTIVATION] = {"begin activation of {army}", "Acts as if this army's chit were drawn.",
                           VERB_RULING, .attempt = b14_rule_activation},
};

const struct decision_type b14_decisions[DECISION_COUNT] = {
    [DECIDE_ACTIVATION] = {"activation", b14_ask_activation, b14_routine_activation, b14_close_activation},
    [DECIDE_EVENTS] = {"events", b14_ask_events, b14_routine_events, b14_close_events},
    [DECIDE_LOSSES] = {"losses", .ask = b14_ask_losses, .routine = b14_routine_losses},
    [DECIDE_RETREAT] = {"retreat", .ask = b14_ask_retreat, .routine = b14_routine_retreat},
    [DECIDE_LATE] = {"late", .ask = b14_ask_late, .routine = b14_routine_late},
};
