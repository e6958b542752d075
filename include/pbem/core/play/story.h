/* The caller's side of `struct effects`: where the dice come from, and the record of what happened. */
#ifndef PBEM_STORY_H
#define PBEM_STORY_H

#include "pbem/core/play/ruleset.h"

/* Play, check, replay, simulation and verification differ only in this. */
struct dice {
    bool (*ready)(void *context); /* NULL for always */
    int (*roll)(void *context, int sides, bool secret);
    void *context;
};

/* Dice for bots and tests. They borrow `random`. */
struct dice practice_dice(struct random *random);

/* Who chose an order. */
enum source { SOURCE_FILE, SOURCE_CLOSING, SOURCE_STANDING, SOURCE_PLAN, SOURCE_FORCED, SOURCE_COUNT };

enum happening_kind { HAPPENING_ORDER, HAPPENING_LAPSE, HAPPENING_PLAN, HAPPENING_EVENT, HAPPENING_ROLL };

struct happening {
    enum happening_kind kind;
    unsigned audience;

    /* An order that was carried out or that lapsed, or the first line of a plan that fired. */
    int seat;
    enum source source;
    const struct order *order;
    const char *rule; /* that it lapsed under, or NULL */
    const char *why;  /* it lapsed */

    /* An event or a roll. In `values`, a list is its length and then its items. */
    int type;
    LIST(int32_t) values;
    struct words texts;

    struct die die;
    int face;
    const char *result; /* or NULL */
};

struct story {
    struct arena *arena;
    LIST(struct happening) happenings;
};

struct battle_result {
    int32_t place;
    int winner;
};

enum { BATTLES_KEPT = 32 };

struct effects {
    const struct dice *dice; /* NULL stops the game at its next die */
    struct story *story;     /* NULL when nobody is listening */
    bool bounded;            /* play stops, unfinished, once it has overrun. It needs a story. */
    bool is_true_game;       /* it may be looked into, even with no dice */
    bool granted;
    bool wants_dice; /* a step was refused the dice */
    bool revealed;
    long rolls;
    long orders;
    /* For odds, which cannot spare the time for a story. */
    int lapsed_line; /* the first of a seat's lines to lapse, from 1; or 0 */
    int battle_count;
    struct battle_result battles[BATTLES_KEPT];
};

enum { MOST_HAPPENINGS = 200000, MOST_ROLLS = 50000 };
/* Whether bounded effects have had more than one of those, as when plans answer each other without end. */
bool effects_have_overrun(const struct effects *effects);

/* Records an order, with a copy of it. The result is NULL when nobody is listening. */
struct happening *story_add_order(struct story *story, enum happening_kind kind, int seat,
                                  const struct order *order, unsigned audience);

#endif
