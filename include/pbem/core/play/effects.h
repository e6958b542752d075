/* What rules are given while they change a position: dice to roll, and a story to tell. */
#ifndef PBEM_EFFECTS_H
#define PBEM_EFFECTS_H

#include "pbem/core/play/order.h"
#include "pbem/core/setup/scenario.h"

enum { SPECTATOR = MAX_SEATS, UMPIRE = MAX_SEATS + 1 };

/* An audience is a set of viewers: seats, SPECTATOR and UMPIRE. Whatever a spectator hears is public. */
#define VIEWER(viewer) (1U << ((unsigned)(viewer) % 32U))
#define EVERYONE (VIEWER(UMPIRE + 1) - 1U)
/* The pair for an event that a seat hears in full, and the others in a version without its secrets. */
#define ONLY(seat) (VIEWER(seat) | VIEWER(UMPIRE))
#define ALL_BUT(seat) (EVERYONE & ~ONLY(seat))

/* How a report lays an event out, and what a map draws for it. */
enum event_role {
    EVENT_DETAIL,
    EVENT_TURN,    /* a heading */
    EVENT_SECTION, /* a lesser heading: an activation, a phase */
    EVENT_BATTLE,  /* opens a battle; its field "place" is marked on the map */
    EVENT_MOVE,    /* its fields "from", "to" and perhaps "via" are drawn as an arrow */
    EVENT_ROLL,    /* the purpose of a die, used with roll() and never with emit() */
};

/* `fields` names an event's facts in order, as in "seat:seat to:place hits:number units:unit+ note:text".
 * A type is a noun of the ruleset, seat, number, flag or text; + makes a list. Single values come first.
 * A noun or seat of NONE is left out. A roll's field "unit" is what `audit --unit` finds.
 * The words are in templates/events/RULESET.txt under `name`. Names and fields are part of the journal's
 * format: once released they change only with the ruleset's revision. */
struct event_type {
    const char *name;
    const char *fields;
    enum event_role role;
    const char *rule;    /* rolls: the rule that calls for it */
    const char *success; /* rolls with a target: what comes of it, such as "hit" ... */
    const char *failure; /* ... and "miss" */
};

struct facts {
    const int32_t *values;
    int count;
};
#define FACTS(...) \
    ((struct facts){(const int32_t[]){__VA_ARGS__}, COUNT_OF(((const int32_t[]){__VA_ARGS__}))})
#define NO_FACTS ((struct facts){0})

enum { MAX_MODIFIERS = 6 };

struct modifier {
    const char *name; /* a word or two that outlives the game, such as "zeppelins" */
    int amount;       /* one of 0 is left out */
};

struct die {
    int purpose; /* an event type with the role EVENT_ROLL */
    struct facts facts;
    int seat; /* whose luck it is; NONE for a draw that is nobody's */
    int sides;
    /* The faces that succeed, with the modifiers already counted in; `low` above `high` if none can.
     * Both 0 for a die with no target, such as a draw or a table look-up. */
    int low;
    int high;
    struct modifier modifiers[MAX_MODIFIERS];
    bool secret; /* uses the second seed, and only the umpire sees the die: tell its seat by an event */
};

struct effects;

/* Asks for the dice. A step calls this before its first roll, at a point where the state would bring the
 * next step back to the same place, and returns at once on false: nobody has cut yet, or this is a check. */
bool may_roll(struct effects *effects);
/* The same for a step that brings something hidden to light, but rolls no die. It is false only on a
 * stand-in, so it waits for no cut, and for no dice in a log. */
bool may_look(struct effects *effects);
/* Rolls one die, from 1 to its sides. Only a step that was granted the dice may call it. */
int roll(struct effects *effects, const struct die *die);
/* Says in a few words what came of the last roll, where success and failure do not: a chit, a table cell. */
void roll_result(struct effects *effects, const char *format, ...) PRINTF_LIKE(2, 3);

void emit(struct effects *effects, int type, unsigned audience, struct facts facts);
/* Each fills the next list or text field of the event or roll that came last. */
void emit_list(struct effects *effects, const int32_t *values, int count);
void emit_text(struct effects *effects, const char *text);
/* Moves the event that came last in among the others of its type since the last heading or roll, which then
 * stand together in the order of their values. Their order so tells nothing of the orders behind them. */
void emit_in_order(struct effects *effects, const struct event_type *types);

/* Says, for the odds, who has won a battle. The place, or the winner, may be NONE. */
void battle_won(struct effects *effects, int32_t place, int winner);

/* Says that something hidden has just come to light, so a file's later lines cannot be judged ahead. */
void reveal(struct effects *effects);

#endif
