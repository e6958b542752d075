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
    NOUN_TIMES,
    NOUN_TEAM,
    NOUN_POOL,
    NOUN_COUNT,
};

enum verb_id {
    ORDER_MOVE,
    ORDER_PLACE,
    ORDER_ATTACK,
    ORDER_ATTACK_PIECES,
    ORDER_RESOLVE,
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
    ORDER_LOOK,
    ORDER_LOOK_AT_HAND,
    ORDER_PUT,
    ORDER_FETCH,
    ORDER_RECRUIT,
    ORDER_ADD,
    ORDER_SET,

    ORDER_ASK,
    ORDER_PASS,
    ORDER_NO_CARD,
    ORDER_PASS_TO,
    ORDER_TAKE_BACK,
    ORDER_END,

    STANDING_LOSSES,
    STANDING_RETREATS,
    STANDING_BATTLE_CARDS,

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
    NEEDS_DECLARATIONS,
    NEEDS_POOLS,
    NEEDS_BATTLE_CARDS,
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
    /* 6.10: it changes by hand what rules could change, so `forbids: bookkeeping` takes it in. */
    BOOKKEEPING = 0x4000,
    SCRIPTED = 0x8000,        /* 7.3: a scenario may give it */
    BREAKS_NO_RULE = 0x10000, /* 1.5: it takes no exception, and cannot be forbidden */
    REFORMED = 0x20000,       /* older games lack it */
};

/* Most orders name what they act on, and then where to or how much. */
enum { SLOT_SUBJECT, SLOT_OBJECT, SLOT_VIA };
enum { ATTACK_CHART = 2, ATTACK_STRENGTHS, ATTACK_COLUMN, ATTACK_SHIFT, ATTACK_MODIFIER, ATTACK_ADVANCE };
enum { ROOM_IN_AN_ATTACK = 5 }; /* the terms that a list of attackers leaves for the rest */
/* A condition takes the first two slots, and moves those of the roll along. */
enum { IF_THAT, IF_RANGE, IF_SLOTS };
enum { ROLL_TIMES, ROLL_DICE, ROLL_HITS, ROLL_NEEDS };
enum { LOOK_CHART = 1, LOOK_STRENGTHS, LOOK_COLUMN, LOOK_SHIFT, LOOK_MODIFIER };
enum { DRAW_COUNT, DRAW_BOTTOM, DRAW_DECK };
enum { RECRUIT_COUNT, RECRUIT_POOL, RECRUIT_PLACE };
enum { TRACK_SEAT = 2 };

/* How a card is played: the two choices of the order, or for all that it has. */
enum use { USE_EVENT, USE_POINTS, USE_BOTH };

enum topic { TOPIC_LOSSES, TOPIC_RETREATS, TOPIC_BATTLE_CARDS };
enum losses_policy { LOSSES_SPREAD, LOSSES_WEAKEST, LOSSES_ASK };
enum retreats_policy { RETREATS_SAFEST, RETREATS_ASK };
enum battle_cards_policy { BATTLE_CARDS_ASK, BATTLE_CARDS_IF_HELD, BATTLE_CARDS_NEVER };

enum decision_id {
    DECIDE_TURN,
    DECIDE_SECRET,
    DECIDE_SEALED,
    DECIDE_LOSSES,
    DECIDE_RETREAT,
    DECIDE_BATTLE_CARD,
    DECISION_COUNT,
};

enum event_id {
    DIE_ROLL,
    DIE_COMBAT,
    DIE_DRAW,
    DIE_RETURN_FIRE,
    DIE_FIRE,
    DIE_RECRUIT,

    TELL_TURN,
    TELL_PHASE,
    TELL_ASKED,
    TELL_VOTE,
    TELL_SEALED_ORDERS,
    TELL_OPENING,
    TELL_PLAN,
    TELL_SCORE,
    TELL_EXCEPTION,
    TELL_BY_RULE,

    TELL_ROLLS,
    TELL_TOTAL,
    TELL_NEEDED,
    TELL_NOT_ROLLED,
    TELL_COLUMN,
    TELL_RESULT,
    TELL_SEALED,
    TELL_OPENED,

    TELL_DRAWN,
    TELL_PLAYED,
    TELL_HANDED,
    TELL_SHUFFLED,
    TELL_DECK,
    TELL_TRACK,

    TELL_PLACED,
    TELL_MOVE,
    TELL_DECLARED,
    TELL_ATTACK,
    TELL_BATTLE_NOTE,
    TELL_VOLLEY,
    TELL_STEPS,
    TELL_ELIMINATED,
    TELL_MARKED,
    TELL_FACE,
    TELL_SWAP,
    TELL_SIGHTED,
    TELL_POOL,
    TELL_OBJECTIVE,
    EVENT_TYPE_COUNT,
};

extern const struct noun ot_nouns[NOUN_COUNT];
extern const struct verb ot_verbs[VERB_COUNT];
extern const struct decision_type ot_decisions[DECISION_COUNT];
extern const struct event_type ot_events[EVENT_TYPE_COUNT];

#endif
