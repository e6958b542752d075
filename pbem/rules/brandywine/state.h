/* Brandywine: all that changes in play. */
#ifndef BRANDYWINE_STATE_H
#define BRANDYWINE_STATE_H

#include "pbem/core/play/id_list.h"
#include "pbem/core/play/two_sides.h"
#include "setup.h"

_Static_assert((int)MAX_UNITS <= (int)ID_LIST_MOST, "an id_list must hold every unit");

enum phase {
    PHASE_DEPLOYMENT,
    PHASE_NEW_TURN,
    PHASE_DRAW,
    PHASE_TURN_ORDER,
    PHASE_ACTIVATION,
    PHASE_BOMBARDMENT,
    PHASE_NEXT_COMBAT,
    PHASE_ROUND,
    PHASE_SKIRMISH,
    PHASE_OVER,
};

enum presence { WAITING, ON_MAP, DESTROYED };

/* What is on the table. Everybody sees all of this but `aim`. The secret is whose record it is. */
struct block {
    int32_t presence;
    struct point at;
    int32_t facing;
    int32_t column; /* of guns: limbered */
    int32_t handle; /* NONE for a general, and until it first appears */
    int32_t known;
    int32_t spent;
    int32_t acted;   /* has moved, fired its guns or rallied this turn */
    int32_t target;  /* the handle that it is about to fire at, or NONE */
    int32_t aim;     /* the handle that it prefers to throw at in this round, or NONE */
    int32_t engaged; /* is part of the combat at hand */
    int32_t blooded; /* has had its first hit of that combat */
    int32_t silent;  /* 6.3: has fired or retreated in this combat phase */
};

struct state {
    int32_t phase;
    int32_t turn;
    int32_t owes[SEAT_COUNT]; /* the seat has this phase's decision still to close */
    int32_t active;           /* the command whose chit is out, or NONE */
    int32_t attempt;          /* 3.2: the command that is to change its place in the order, or NONE */
    int32_t passed_over;      /* 3.2: the command that sits out the next draw, or NONE */
    int32_t round;            /* the rounds fought in the combat at hand */
    int32_t alarm;            /* 3.3: the turn on which an American first moved west of the creek, or 0 */
    int32_t in_cup[MAX_COMMANDS];
    int32_t tried[MAX_COMMANDS];
    int32_t entered[MAX_ARRIVALS]; /* the blocks that have come on there this turn */
    struct block blocks[MAX_UNITS];
};

static inline const struct tables *tables_of(const struct position *position)
{
    return &setup_of(position)->tables;
}

static inline const struct unit *unit_of(const struct position *position, int unit)
{
    return &setup_of(position)->units[unit];
}

static inline const struct command *command_of(const struct position *position, int command)
{
    return &setup_of(position)->commands[command];
}

static inline const struct block *block_of(const struct position *position, int unit)
{
    return &state_of(position)->blocks[unit];
}

static inline struct block *edit_block(struct position *position, int unit)
{
    return &edit(position)->blocks[unit];
}

static inline int unit_count(const struct position *position)
{
    return setup_of(position)->unit_count;
}

static inline const char *name_of(const struct position *position, int unit)
{
    return unit_of(position, unit)->name;
}

static inline int seat_of(const struct position *position, int unit)
{
    return unit_of(position, unit)->seat;
}

static inline struct point centre_of(const struct position *position, int unit)
{
    return block_of(position, unit)->at;
}

static inline bool is_general(const struct position *position, int unit)
{
    return unit_of(position, unit)->kind == GENERAL;
}

static inline bool is_battery(const struct position *position, int unit)
{
    return unit_of(position, unit)->kind == ARTILLERY;
}

static inline bool is_on_map(const struct position *position, int unit)
{
    return block_of(position, unit)->presence == ON_MAP;
}

static inline bool is_waiting(const struct position *position, int unit)
{
    return block_of(position, unit)->presence == WAITING;
}

/* A block of this seat that is on the map. Generals are not blocks. */
static inline bool stands_for(const struct position *position, int unit, int seat)
{
    return seat_of(position, unit) == seat && is_on_map(position, unit) && !is_general(position, unit);
}

/* Where its next move begins. */
static inline struct point start_of(const struct position *position, int unit)
{
    return is_waiting(position, unit) ? setup_of(position)->arrivals[unit_of(position, unit)->arrival].at
                                      : centre_of(position, unit);
}

static inline int third_of(const struct position *position, int unit)
{
    const bool mounted = unit_of(position, unit)->kind == CAVALRY || is_general(position, unit);
    return mounted ? tables_of(position)->mounted_third : tables_of(position)->foot_third;
}

#endif
