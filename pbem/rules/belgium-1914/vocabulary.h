/* The nouns, verbs, decisions and events of the game. Their words are in vocabulary.c. */
#ifndef BELGIUM_1914_VOCABULARY_H
#define BELGIUM_1914_VOCABULARY_H

#include "pbem/core/play/ruleset.h"

enum noun_id { NOUN_UNIT, NOUN_PLACE, NOUN_ARMY, NOUN_EVENT, NOUN_COUNT };

enum verb_id {
    ORDER_MOVE,
    ORDER_ATTACK,
    ORDER_PLAY,
    ORDER_FIRE,
    ORDER_FIGHT,
    ORDER_REST,
    ORDER_LOSE,
    ORDER_RETREAT,
    ORDER_STAY,
    ORDER_ACTIVATE,
    ORDER_END_TURN,

    STANDING_LOSSES,
    STANDING_RETREATS,
    STANDING_RETREATS_TOWARD,
    STANDING_FORTS,
    STANDING_ZEPPELINS,
    STANDING_BERTHA,
    STANDING_SABOTAGE,
    STANDING_LATE,
    STANDING_ACTIVATIONS,

    RULING_PLACE,
    RULING_REMOVE,
    RULING_STRENGTH,
    RULING_FORT,
    RULING_FORT_STRENGTH,
    RULING_REMOVE_FORT,
    RULING_ATROCITIES,
    RULING_GIVE,
    RULING_POST_GARDE,
    RULING_DISBAND_GARDE,
    RULING_TURN,
    RULING_ACTIVATION,
    VERB_COUNT,
};

/* The slots of the orders that have more than one. */
enum { MOVE_UNITS, MOVE_TO, MOVE_VIA }; /* an attack has the first two the other way round */
enum { PLAY_CHIT, PLAY_AT };
enum { FIRE_FORT, FIRE_HOW };
enum { RETREAT_UNITS, RETREAT_TO };
enum { STANDING_CHOICE, STANDING_SCOPE };
enum { RULING_SUBJECT, RULING_VALUE };

enum fire_choice { FIRE_WITH_UNITS, FIRE_ALONE };

enum topic {
    TOPIC_LOSSES,
    TOPIC_RETREATS,
    TOPIC_FORTS,
    TOPIC_ZEPPELINS,
    TOPIC_BERTHA,
    TOPIC_SABOTAGE,
    TOPIC_LATE,
    TOPIC_ACTIVATIONS,
};

/* The choices on each topic, as its pattern lists them. */
enum losses_choice { LOSSES_WEAKEST_FIRST, LOSSES_SPREAD, LOSSES_ASK };
enum retreats_choice { RETREATS_SAFEST, RETREATS_ASK };
enum forts_choice { FORTS_STAY, FORTS_LEAVE, FORTS_ASK };
enum chit_choice { PLAY_WHEN_IT_COUNTS, PLAY_AT_ONCE, PLAY_NEVER, PLAY_ASK };
enum late_choice { LATE_WHILE_SAFE, LATE_ALWAYS, LATE_NEVER, LATE_ASK };
enum activations_choice { ACTIVATIONS_ASK, ACTIVATIONS_PASS_WHEN_QUIET, ACTIVATIONS_PASS };

enum decision_id {
    DECIDE_ACTIVATION,
    DECIDE_EVENTS,
    DECIDE_LOSSES,
    DECIDE_RETREAT,
    DECIDE_LATE,
    DECISION_COUNT
};

enum event_id {
    ROLL_GARDE_BOX,
    ROLL_GARDE_VALUE,
    ROLL_DRAW,
    ROLL_ATROCITY,
    ROLL_FIRE,
    ROLL_GARDE_FIRE,
    ROLL_FORT_FIRE,

    TELL_GARDE_POSTED,
    TELL_TURN,
    TELL_ARRIVAL,
    TELL_CHIT_DRAWN,
    TELL_TURN_END,
    TELL_CAVALRY,
    TELL_ACTIVATION,
    TELL_HELD,
    TELL_CHIT_PLAYED,
    TELL_MOVE,
    TELL_FORT_ACTIVATED,
    TELL_ATROCITY,
    TELL_GARDE_TRIED,
    TELL_BATTLE,
    TELL_HITS,
    TELL_GARDE_LOST,
    TELL_REDUCED,
    TELL_ELIMINATED,
    TELL_FORT_HIT,
    TELL_FORT_DESTROYED,
    TELL_BEATEN,
    TELL_STAY,
    TELL_RETREAT,
    TELL_TRAPPED,
    TELL_BREAKTHROUGH,
    TELL_OUTRAGE,
    TELL_TIME_UP,
    EVENT_TYPE_COUNT,
};

extern const struct noun b14_nouns[NOUN_COUNT];
extern const struct verb b14_verbs[VERB_COUNT];
extern const struct decision_type b14_decisions[DECISION_COUNT];
extern const struct event_type b14_events[EVENT_TYPE_COUNT];

#endif
