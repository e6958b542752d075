/* The words that all rulesets share. Names, and the words of a ruleset's own patterns, are added to them in
 * the lexicon. */
#ifndef PBEM_WORDING_VOCABULARY_H
#define PBEM_WORDING_VOCABULARY_H

#include "pbem/core/wording/shapes.h"

#include <stdbool.h>

enum word_kind {
    WORD_FILLER,
    WORD_HEADLINE, /* filler that may fill a line: "my orders" */
    WORD_ASIDE,    /* filler that must be a clause by itself: "right, ..." */
    WORD_BARRED,   /* is in no order, and so is neither a short name nor a slip: "not", "maybe" */
    WORD_AND,
    WORD_THEN,
    WORD_PRONOUN, /* the writer */
    WORD_AUXILIARY,
    WORD_BE,
    WORD_VERB,     /* value: enum sense */
    WORD_ROLE,     /* value: enum role */
    WORD_COMPASS,  /* value: degrees from north */
    WORD_RELATIVE, /* value: degrees from a unit's facing */
    WORD_NUMBER,
    WORD_TIMES,   /* "x2" */
    WORD_MEASURE, /* value: enum measure */
    WORD_LENGTH,  /* value: yards */
    WORD_EACH,
    WORD_THERE,    /* the goal of the order before */
    WORD_LIKEWISE, /* the order before, for other units */
    WORD_NEARLY,   /* "or as near as they get" */
    WORD_CLAIM,    /* value: enum claim */
    WORD_ALREADY,  /* "already there", of some units and the goal */
    WORD_JOINING,  /* "in support", of the units before it. value: the sense of what they join */
    WORD_REASON,   /* starts one: "because". value: enum reason */
    WORD_NO,
    WORD_NOT,    /* before a verb */
    WORD_ENDING, /* value: enum ending */
    WORD_SETUP,
    WORD_APPROVAL, /* of that */
    WORD_MANNER,   /* a word of one of the ruleset's patterns: "column", "alone" */
    /* These pick out units. But for a name's, their values are enum quantity. */
    WORD_NAME,
    WORD_LABEL, /* part of a piece's label or group: "lancers" */
    WORD_ARM,   /* `means` has the symbols */
    WORD_ALL,
    WORD_BOTH,
    WORD_REST,
    WORD_THEM,
    WORD_WHICH, /* those that the order before has left out */
    WORD_ENEMY,
    WORD_UNIT,      /* "brigade", "counter" */
    WORD_FORMATION, /* "division": after a general's name, those that he leads */
    WORD_HIMSELF,
};

enum quantity { ONE, SEVERAL };

/* What a line says of the position. It adds nothing to the order, which is refused unless it is so. */
enum claim { CLAIM_UNTURNED = 1, CLAIM_EMPTY = 2, CLAIM_FLANK = 4, CLAIM_DISTANCE = 8 };

enum reason {
    REASON_CAUSE,
    REASON_PURPOSE, /* after "to" */
    REASON_POSTURE, /* the same, or after "and", in any form: what units do by being where they are */
};

enum sense {
    SENSE_OWN, /* a ruleset's verb that has no other word */
    SENSE_MOVE,
    SENSE_ADVANCE, /* forward, if nothing else is said */
    SENSE_RETREAT, /* back, likewise */
    SENSE_FOLLOW,
    SENSE_ATTACK,
    SENSE_FIRE,
    SENSE_SUPPORT,
    SENSE_FACE,
    SENSE_FORM,
    SENSE_HOLD,
    SENSE_LOSE,
    SENSE_TAKE, /* losses, or a place */
    SENSE_DESTROY,
    SENSE_FLIP,
    SENSE_SWAP,
    SENSE_SUBTRACT,
};

/* The part that a name plays in an order. */
enum role {
    ROLE_SUBJECT,
    ROLE_OBJECT,
    ROLE_TO,
    ROLE_TOWARD,
    ROLE_AT,
    ROLE_WITH,
    ROLE_VIA,
    ROLE_FROM,
    ROLE_FACING,
    ROLE_EXCEPT,
    ROLE_BESIDE, /* "behind Foy", which only describes a place that is named too */
    ROLE_NONE,
};

enum ending {
    ENDING_NOTHING, /* "no changes" */
    /* "your move", which alone may as well come from one who thinks that it is not their turn */
    ENDING_HANDOVER,
    ENDING_DICE,  /* "roll them" */
    ENDING_CARDS, /* "no events" */
    ENDING_TURN,  /* of all its phases */
    ENDING_PHASE, /* of the one that it names */
};

struct word {
    const char *spellings; /* with | between them; a verb's in its plain form */
    enum word_kind kind;
    int value;
    /* Of a verb: how the patterns start that it may stand for, with commas between them. Those before a
     * semicolon are nearer than those after it, and a game's own use of the word is the nearest. If it starts
     * with a semicolon, the verb's first word may be read by itself too.
     * Of a headline: "numbered" if it says which round or turn is meant.
     * Of an auxiliary: "can" if it may only tell what is possible, "noun" if the verb is one.
     * Of a word such as "there": "sentence" if it cannot refer to another sentence.
     *
     * Of a manner: the key of the pattern's word. Of a direction: "face" if it is only for turning, "north"
     * if it may also be that.
     * Of filler: NULL, or where it must stand. That is after a manner, by its key; after any "verb", one of
     * attack or "fire", one to "keep" or hold, one after a "not", or the "light" one of "make a"; after a
     * "count" or a move's "goal", or before a "number" or a "pair"; after "none" or "noattack"; at the head
     * of an order for named units ("sector") or for all to "advance"; or in an advance after a "victory", an
     * attack with none ("unadvanced") or an order that leaves its units "unmoved". */
    const char *means;
};

/* What the verbs of attack and of fire mean. */
#define ATTACKS "attack;charge;fight,fire,bombard,fly,play"
#define FIRES "fire,bombard,fly,play;skirmish,aim,attack"

/* A set phrase with many variants. A | parts its forms, and a space their slots. A slot is a choice of keys,
 * with a / between them, and may be empty if it ends in a ?. A key may stand for several words. These are no
 * keys:
 * - ^ and $ are the start and the end of a clause, and ~ is not its start;
 * - <key is the word before, and : a colon after that word;
 * - >name, >enemy, >figure and >compass are the kind of the word after, and >proper is a name that is no arm;
 * - # is a number, @ any name, & another seat, % the name of a phase, * a word with a capital that the game
 * does not know, and a comma itself. */
struct formula {
    const char *slots;
    enum word_kind kind;
    int value;
    const char *key; /* of the word that it amounts to */
    const char *means;
};

/* Ends with one that has no slots. */
extern const struct formula formulas[];

/* Kinds of word that say something of the words around them, whatever their own part in the order. */
enum cue {
    CUE_SEQUEL,       /* what is said comes after the order before */
    CUE_JOINTLY,      /* units go together, or by stages */
    CUE_NO_CHAT,      /* filler that a bare answer may have */
    CUE_COURTESY,     /* is no part of the free text before it */
    CUE_ARTICLE,      /* a verb after it is a noun */
    CUE_STARTS_OFF,   /* a verb that a second may take the place of */
    CUE_AGAINST,      /* a verb of attack that may follow another */
    CUE_UNCHANGED,    /* an ending that may be said of one unit */
    CUE_NO_SUBJECT,   /* an auxiliary that may start an order */
    CUE_COUNTS,       /* a number after it is one of units */
    CUE_TALK,         /* a verb of holding that is talk if it has no units */
    CUE_KEEPS,        /* one that needs an object */
    CUE_PERSONAL,     /* a verb for a general rather than his troops */
    CUE_RIDES,        /* one that troops on foot cannot do */
    CUE_PURPOSE,      /* after "to", what a roll is for */
    CUE_AT_ONCE,      /* an order may not be meant to wait */
    CUE_TAKES_BACK,   /* chat with it may be about the orders */
    CUE_AFTERTHOUGHT, /* may come before an order in a letter */
    CUE_KEEPS_CARD,   /* one whose object must be a card or the like */
    CUE_PHASE,        /* an ending is not that of the whole turn */
    CUE_FORMATIONS,   /* after "their", those that some generals lead */
    CUE_TOTAL,        /* a "not" is about all that could be done */
    CUE_SCENERY,      /* what may be "at" a place */
    CUE_STAYS,        /* a verb of holding that cannot mean going anywhere */
    CUE_PERSISTS,     /* a move with it may take more than this turn */
    CUE_ALSO_MOVES,   /* a verb of turning that moves, if it is "to" a place */
    CUE_LIMITS,       /* a reason with it may be more than a reason */
    CUE_LATER,        /* a reason with it speaks of another turn */
    CUE_PLURALS,      /* "3rd and 4th Brigades" */
    CUE_GOES_ON,      /* a second verb, which makes the first place a stop on the way */
    CUE_STIRS,        /* a verb that with "not" is to hold */
    CUE_WAYS,         /* what may be "to" a place, though nobody goes there */
    CUE_KEEPS_UP,     /* a verb of following that may mean not moving at all */
    CUE_WEIGHTY,      /* starts a word that may undo or limit an order, which no repair leaves out */
    CUE_CARD_POINTS,  /* what a card is played for, if not for its event */
    CUE_OPENS_REASON, /* may start talk that trails an order */
    CUE_SUPPOSES,     /* talk with it may be a condition of the orders in its sentence */
    CUE_GOVERNS,      /* talk with it may deny the orders after it, or put them off */
    CUE_ABILITY,      /* a verb that after "can" tells only what is possible */
    CUE_OPENS_TALK,   /* the same as CUE_OPENS_REASON, if the talk names nothing */
    CUE_RECOUNTS,     /* words with it tell how things are or were, and are no try at an order */
    CUE_VAGUE,        /* a verb that talk has as often as orders do */
    CUE_FIGHTS,       /* a verb that may say who is to fight the next round */
    CUE_THEN,         /* what is said waits for the dice before it */
    CUE_BY_RAIL,      /* a move with it is for a phase of trains */
    CUE_ON_FOOT,      /* one with it is not */
    CUE_CAUSES,       /* filler that starts an order, and so is no part of a list */
    CUE_FROM_AFAR,    /* a way of joining in that is not by going along */
    CUE_ACCOMPANIES,  /* a verb of going to some units, or with them */
    CUE_SLIGHTLY,     /* a verb of moving that is not for a whole move */
    CUE_COUNT,
};

/* The keys of each, with commas between them. */
extern const char *const cues[CUE_COUNT];

/* Ends with a verb that has no spellings. */
extern const struct word verb_vocabulary[];
/* Goes through the verbs and then all other words, from NULL to NULL. */
const struct word *next_word(const struct word *word);
/* What a line with no verb may stand for. */
extern const struct word no_verb;

/* Pairs of a verb's form and its plain one, and then NULL. */
extern const char *const irregular_verbs[];

#endif
