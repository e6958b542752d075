/* The ways in which some words hang together as one order, before any ruleset's verb is chosen for it. */
#ifndef PBEM_WORDING_FRAMES_H
#define PBEM_WORDING_FRAMES_H

#include "lexicon.h"

enum mention_kind { MENTION_UNITS, MENTION_PLACE, MENTION_THING };

/* One item of a list: a place, a card or the like, or the units that fit all that is said of them. */
struct mention {
    enum mention_kind kind;
    enum role role;
    int first; /* its tokens */
    int end;
    const struct phrase *name;
    const struct phrase *within; /* the formation in "Kluck's cavalry" */
    const struct phrase *label;
    const struct phrase *arm;
    const struct phrase *where;
    const struct phrase *from; /* the place that this unit is to attack from, or NULL */
    const char *size;          /* the key of a word such as "corps" or "brigades", or NULL */
    unsigned words;            /* WORD_BIT of each of the kinds from WORD_ALL on that it has */
    int number;                /* of units, as in "both" or "all three"; or 0 */
    bool plural;
    bool is_there; /* "everyone there", at the goal of the order before */
};

#define WORD_BIT(kind) (1U << (unsigned)((kind)-WORD_ALL))

struct heading {
    bool given;
    bool relative;
    int degrees;
};

enum { MOST_MENTIONS = 24, MOST_MANNERS = 3 };

struct frame {
    int first; /* its tokens */
    int end;
    int aside;                 /* where the words that are set aside start; else the same */
    const struct phrase *verb; /* or NULL */
    struct mention mentions[MOST_MENTIONS];
    int count;
    struct heading heading;
    struct heading facing;
    int amount; /* or NONE */
    enum measure measure;
    const char *manners[MOST_MANNERS];
    int manner_count;
    const char *odds;             /* as "3:1", or NULL */
    const struct phrase *from;    /* where its units are */
    const struct phrase *ending;  /* then it says nothing else */
    const struct phrase *pronoun; /* or NULL */
    bool setup;                   /* "the default" ... */
    bool approves;                /* ... "is fine" */
    bool none;                    /* "no charges" */
    bool denies;                  /* it says so with a "not" or a "nothing": "don't shoot" */
    unsigned claims;              /* of enum claim */
    bool joins;                   /* "with the 101e joining in" */
    bool has_afterthought;        /* its last words are a sentence of their own */
    bool is_last_resort;          /* "..., and 20Mot goes with them" is one order only if it cannot be two */
    bool closes_in;               /* "moves up and attacks", for an attack that has its own move */
    bool from_may_be_via;         /* "II Visé-Huy" */
    bool has_approaches;          /* several of its units have a place to attack from */
    bool is_if_won;               /* "If it falls, ...", which only an advance after a battle may be */
    bool each;
    bool there;
    bool likewise;
    bool only_turns;    /* its heading is one such as "about", which no move has */
    bool needs_north;   /* its heading is "up", which is forward or else north */
    bool goes_down;     /* "down 2", which needs a point of the compass beside it */
    bool is_plain_list; /* nothing in it says that its units go together, or by stages */
    bool has_filler;
    bool has_chat; /* filler other than an article or a courtesy */
};

struct frames {
    struct frame *items;
    int count;
    int capacity;
};

/* Whether one order may end before this token, and another start. */
bool is_boundary(struct sentence *sentence, int token);
/* Whether a full stop or the like comes before this token, other than in a name such as St. Vith. */
bool starts_sentence(struct sentence *sentence, int token);
/* The first token from here on that is not a comma, "and" or the like. */
int after_boundary(struct sentence *sentence, int token);
/* Every frame that starts at this token and ends at a boundary. Each phrase that is tried takes one from
 * `steps`; once they are gone, some frames are missing. */
struct frames frames_from(struct sentence *sentence, int token, int *steps);
/* Whether it is all filler. */
bool frame_is_empty(const struct frame *frame);
/* Whether one of these tokens is among some keys, which have commas between them. */
bool has_key_among(const struct sentence *sentence, int first, int end, const char *keys);
/* The same for one token, which may be past the last. */
bool has_key_at(const struct sentence *sentence, int token, const char *keys);
/* The words of some tokens, as they were written. */
const char *words_between(const struct sentence *sentence, int first, int end);

#endif
