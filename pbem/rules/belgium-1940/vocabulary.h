/* The numbers of the nouns, verbs, decisions and events. Their rows are in vocabulary.c and verbs.c. */
#ifndef BELGIUM_1940_VOCABULARY_H
#define BELGIUM_1940_VOCABULARY_H

#include "pbem/core/play/ruleset.h"

enum noun_id { NOUN_UNIT, NOUN_PLACE, NOUN_COUNT };

enum verb_id {
    ORDER_DEPLOY,
    ORDER_MOVE,
    ORDER_ATTACK,
    ORDER_BLITZ,
    ORDER_PURSUE,
    ORDER_FLY,
    ORDER_FIGHT,
    ORDER_STAND,
    ORDER_RETREAT,
    ORDER_HIT,

    STANDING_SETUP,
    STANDING_REACTION,
    STANDING_MISSIONS,
    STANDING_LEAD,
    STANDING_LEAD_WITH,
    STANDING_LOSSES,
    STANDING_BEATEN,
    STANDING_WITHDRAWALS,
    STANDING_WITHDRAWALS_AFTER,
    STANDING_RETREATS,
    STANDING_RETREATS_TOWARD,
    STANDING_PURSUIT,
    STANDING_PURSUIT_TOWARD,

    RULING_PLACE,
    RULING_REMOVE,
    RULING_CLEAR,
    RULING_STRENGTH,
    RULING_FRIENDLY,
    VERB_COUNT,
};

/* Most orders start with their units; `attack` and `blitz` start with their hex. */
enum { SLOT_UNITS, SLOT_HEX, SLOT_VIA };
enum { ATTACK_HEX, ATTACK_UNITS };
enum { STANDING_CHOICE, STANDING_SCOPE };
enum { RULING_SUBJECT, RULING_VALUE };

enum topic {
    TOPIC_SETUP,
    TOPIC_REACTION,
    TOPIC_MISSIONS,
    TOPIC_LEAD,
    TOPIC_LOSSES,
    TOPIC_BEATEN,
    TOPIC_WITHDRAWALS,
    TOPIC_RETREATS,
    TOPIC_PURSUIT,
};

/* The choices of each topic, in the order of its pattern. The first serves set-up, reaction and missions. */
enum plan_policy { PLAN_ASK, PLAN_AUTOMATIC, PLAN_NONE };
enum lead_policy { LEAD_TANKS_FIRST, LEAD_STRONGEST, LEAD_ASK };
enum loss_policy { LOSSES_WEAKEST_FIRST, LOSSES_SPREAD, LOSSES_ASK };
enum beaten_policy { BEATEN_HOLD_OBJECTIVES, BEATEN_STAND, BEATEN_RETREAT, BEATEN_ASK };
enum withdrawal_policy { WITHDRAW_WHEN_LOSING, WITHDRAW_NEVER, WITHDRAW_AT_ONCE, WITHDRAW_ASK };
enum retreat_policy { RETREAT_SAFEST, RETREAT_ASK };
enum pursuit_policy { PURSUIT_ASK, PURSUIT_DRIVE, PURSUIT_FOLLOW, PURSUIT_NEVER };

enum decision_id {
    DECIDE_SETUP,
    DECIDE_INVASION,
    DECIDE_REACTION,
    DECIDE_MISSIONS,
    DECIDE_ROUND,
    DECIDE_LOSSES,
    DECIDE_BEATEN,
    DECIDE_RETREAT,
    DECIDE_PURSUIT,
    DECISION_COUNT,
};

enum event_id {
    ROLL_AIR,
    ROLL_GUNS,
    ROLL_LAND,

    TELL_TURN,
    TELL_DEPLOY,
    TELL_MOVE,
    TELL_CONTACT,
    TELL_MARKER,
    TELL_TAKEN,
    TELL_REACTION,
    TELL_MISSION,
    TELL_AIR_BATTLE,
    TELL_PLANE_OUT,
    TELL_BATTLE,
    TELL_MARKER_LOST,
    TELL_HITS,
    TELL_ELIMINATED,
    TELL_STAND,
    TELL_RETREAT,
    TELL_TRAPPED,
    TELL_HELD,
    TELL_END,
    EVENT_TYPE_COUNT,
};

extern const struct noun b40_nouns[NOUN_COUNT];
extern const struct verb b40_verbs[VERB_COUNT];
extern const struct decision_type b40_decisions[DECISION_COUNT];
extern const struct event_type b40_events[EVENT_TYPE_COUNT];
/* By enum fate, and ending with NULL. */
extern const char *const b40_fates[];

#endif
