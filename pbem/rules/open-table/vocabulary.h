/* The nouns, verbs, decisions and events of the open table. */
#ifndef PBEM_OPEN_TABLE_VOCABULARY_H
#define PBEM_OPEN_TABLE_VOCABULARY_H

#include "pbem/core/play/ruleset.h"

enum noun_id {
    NOUN_SEAT,
    NOUN_PIECE,
    NOUN_PLACE,
    NOUN_FACING,
    NOUN_CARD,
    NOUN_DECK,
    NOUN_TRACK,
    NOUN_CHART,
    NOUN_COLUMN,
    NOUN_DICE,
    NOUN_RANGE,
    NOUN_STRENGTHS,
    NOUN_COUNT,
};

enum verb_id {
    ORDER_MOVE,
    ORDER_PLACE,
    ORDER_ATTACK,
    ORDER_ATTACK_PIECES,
    ORDER_ADVANCE,
    ORDER_RETREAT,
    ORDER_REDUCE,
    ORDER_RESTORE,
    ORDER_ELIMINATE,
    ORDER_MARK,
    ORDER_UNMARK,
    ORDER_FACE,
    ORDER_REVEAL,
    ORDER_HIDE,
    ORDER_SWAP,

    ORDER_ROLL,
    ORDER_ROLL_IF,
    ORDER_LOOK_UP,
    ORDER_LOOK_UP_IF,
    ORDER_REROLL,
    ORDER_REROLL_IF,
    ORDER_ROLL_SECRETLY,
    ORDER_SEAL,
    ORDER_OPEN,

    ORDER_DRAW,
    ORDER_TURN_UP,
    ORDER_PLAY,
    ORDER_DISCARD,
    ORDER_SHOW,
    ORDER_GIVE,
    ORDER_TAKE,
    ORDER_RETURN,
    ORDER_SHUFFLE,
    ORDER_ADD,
    ORDER_SET,

    ORDER_ASK,
    ORDER_PASS,
    ORDER_PASS_TO,
    ORDER_TAKE_BACK,
    ORDER_END,

    STANDING_LOSSES,
    STANDING_RETREATS,

    RULING_PLACE,
    RULING_REMOVE,
    RULING_STRENGTH,
    RULING_TRACK,
    RULING_GIVE,
    VERB_COUNT,
};

/* A verb's `trait` is what it needs of a scenario, and any of the flags that follow. */
enum need {
    NEEDS_NOTHING,
    NEEDS_PIECES,
    NEEDS_MAP,
    NEEDS_SPACES,
    NEEDS_HIDDEN_PIECES,
    NEEDS_CHARTS,
    NEEDS_EFFECTS,
    NEEDS_NOTES,
    NEEDS_WRITING,
    NEEDS_PILES,
    NEEDS_HANDS,
    NEEDS_TRACKS,
    NEEDS_FREE_TURNS,
    NEEDS_SECRET_PHASES,
};

enum {
    NEED_BITS = 0xff,
    /* 4.1: what a phase may forbid. */
    MOVES = 0x100,
    ATTACKS = 0x200,
    USES_CARDS = 0x400,
    /* The form keeps to the orders that most turns need; the report lists them all. */
    RARE = 0x800,
    RARE_WITH_PIECES = 0x1000,
    RARE_WITH_SPACES = 0x2000,
};

/* Most orders name what they act on, and then where to or how much. */
enum { SLOT_SUBJECT, SLOT_OBJECT, SLOT_VIA };
enum { ATTACK_CHART = 2, ATTACK_SHIFT, ATTACK_MODIFIER, ATTACK_ADVANCE };
/* A condition takes the first two slots, and moves those of the roll along. */
enum { IF_THAT, IF_RANGE, IF_SLOTS };
enum { ROLL_DICE, ROLL_HITS };
enum { LOOK_CHART, LOOK_STRENGTHS, LOOK_COLUMN, LOOK_SHIFT, LOOK_MODIFIER };
enum { DRAW_COUNT, DRAW_DECK };
enum { TRACK_SEAT = 2 };

enum topic { TOPIC_LOSSES, TOPIC_RETREATS };
enum losses_policy { LOSSES_SPREAD, LOSSES_WEAKEST, LOSSES_ASK };
enum retreats_policy { RETREATS_SAFEST, RETREATS_ASK };

enum decision_id { DECIDE_TURN, DECIDE_SECRET, DECIDE_SEALED, DECIDE_LOSSES, DECIDE_RETREAT, DECISION_COUNT };

enum event_id {
    DIE_ROLL,
    DIE_COMBAT,
    DIE_DRAW,

    TELL_TURN,
    TELL_PHASE,
    TELL_ASKED,
    TELL_VOTE,
    TELL_SEALED_ORDERS,
    TELL_OPENING,
    TELL_PLAN,
    TELL_SCORE,

    TELL_ROLLS,
    TELL_TOTAL,
    TELL_NOT_ROLLED,
    TELL_COLUMN,
    TELL_RESULT,
    TELL_SEALED,
    TELL_OPENED,

    TELL_DRAWN,
    TELL_PLAYED,
    TELL_HANDED,
    TELL_SHUFFLED,
    TELL_TRACK,

    TELL_PLACED,
    TELL_MOVE,
    TELL_ATTACK,
    TELL_STEPS,
    TELL_ELIMINATED,
    TELL_MARKED,
    TELL_FACE,
    TELL_SWAP,
    TELL_OBJECTIVE,
    EVENT_TYPE_COUNT,
};

extern const struct noun ot_nouns[NOUN_COUNT];
extern const struct verb ot_verbs[VERB_COUNT];
extern const struct decision_type ot_decisions[DECISION_COUNT];
extern const struct event_type ot_events[EVENT_TYPE_COUNT];

#endif
