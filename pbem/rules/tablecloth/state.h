/* A position, and the plain questions that the rules ask of it. */
#ifndef TABLECLOTH_STATE_H
#define TABLECLOTH_STATE_H

#include "pbem/core/play/two_sides.h"
#include "setup.h"

/* Where the game stands. A comment names the decision that may be owed there. */
enum phase {
    PHASE_NEW_BOUND,
    PHASE_NEW_HALF,
    PHASE_ORDERS, /* orders */
    PHASE_FIRE,   /* targets */
    PHASE_HITS,   /* hits, of fire or of a melee */
    PHASE_NEXT_MELEE,
    PHASE_CHARGES, /* charges */
    PHASE_CONTACT, /* contact */
    PHASE_MELEE,
    PHASE_RALLY,    /* rally */
    PHASE_REFORM,   /* reform */
    PHASE_STRATEGY, /* strategy */
    PHASE_OVER,
};

/* RALLIED is for a stand that waits while its brigade's owner says where it re-forms. */
enum fate { LOST, ON_TABLE, IN_RALLY_ZONE, RALLIED };

struct stand {
    int32_t fate;    /* enum fate */
    struct point at; /* zero off the table */
    int32_t engaged; /* in the melee under way */
    int32_t testing; /* picked for a reaction test */
    int32_t rank;    /* from 1: its place in its side's groups for rallying */
};

/* What a unit has been told, and has done, in this half-bound. */
struct duty {
    int32_t ordered; /* has had an order to move */
    int32_t spent;   /* of its movement */
    int32_t target;  /* of its fire, or NONE */
    int32_t choosing;
    int32_t charge;        /* from 1: its place among the charges declared and still to come */
    int32_t charge_target; /* the enemy that it was told to charge, or NONE */
    int32_t fought;
    int32_t in_melee;
    int32_t routs; /* hits for which stands are still to be picked */
    int32_t tests;
};

/* A strategic move that has been declared. */
struct journey {
    int32_t sender; /* NONE if there is none */
    int32_t receiver;
    int32_t square; /* or NONE for the nearest with room */
    int32_t facing;
};

#define NO_JOURNEY ((struct journey){.sender = NONE})

struct unit_state {
    struct stance stance;
    int32_t removed; /* an officer, by a ruling */
    struct stand stands[MAX_STANDS];
    struct duty duty;
    struct journey journey;
};

struct state {
    int32_t phase; /* enum phase */
    int32_t bound;
    int32_t active;
    int32_t melee_square;           /* of this half-bound's latest melee, or NONE */
    int32_t leads[SEAT_COUNT];      /* NONE between melees */
    int32_t forced_out[SEAT_COUNT]; /* stands that each side has lost from this melee */
    int32_t planning[SEAT_COUNT];   /* still to close its strategic orders */
    struct unit_state units[MAX_UNITS];
    int32_t takers[MAX_OBJECTIVES]; /* the seat that took it last, plus 1; 0 if none has */
};

static inline const struct unit *printed(const struct position *position, int unit)
{
    return &setup_of(position)->units[unit];
}

static inline const struct unit_state *now(const struct position *position, int unit)
{
    return &state_of(position)->units[unit];
}

static inline struct unit_state *change(struct position *position, int unit)
{
    return &edit(position)->units[unit];
}

static inline const char *name_of(const struct position *position, int unit)
{
    return printed(position, unit)->name;
}

static inline int seat_of(const struct position *position, int unit)
{
    return printed(position, unit)->seat;
}

static inline bool is_officer(const struct position *position, int unit)
{
    return printed(position, unit)->arm == OFFICER;
}

static inline const struct arm_values *values_of(const struct position *position, int unit)
{
    return &setup_of(position)->arms[printed(position, unit)->arm];
}

static inline unit_set all_brigades(const struct position *position)
{
    return setup_of(position)->commands[0].units & ~setup_of(position)->officers;
}

static inline unit_set brigades_of(const struct position *position, int seat)
{
    return setup_of(position)->of_seat[seat] & ~setup_of(position)->officers;
}

static inline struct point guide_of(const struct position *position, int unit)
{
    return now(position, unit)->stance.guide;
}

static inline enum facing facing_of(const struct position *position, int unit)
{
    return (enum facing)now(position, unit)->stance.facing;
}

static inline enum facing rear_of(const struct position *position, int unit)
{
    return facing_turned(facing_of(position, unit), 2);
}

static inline int movement_left(const struct position *position, int unit)
{
    return values_of(position, unit)->movement - now(position, unit)->duty.spent;
}

/* Loops with `stand` pointing at each of a brigade's stands that has this fate. */
#define EACH_STAND(stand, brigade, of_fate)                           \
    for (__typeof__(*(brigade)->stands) *(stand) = (brigade)->stands; \
         (stand) < (brigade)->stands + MAX_STANDS; (stand)++)         \
        if ((stand)->fate == (of_fate))

static inline int count_stands(const struct position *position, int unit, enum fate fate)
{
    int count = 0;
    for (int i = 0; i < printed(position, unit)->stands; i++)
        count += now(position, unit)->stands[i].fate == (int32_t)fate;
    return count;
}

static inline bool is_on_table(const struct position *position, int unit)
{
    return is_officer(position, unit) ? !now(position, unit)->removed
                                      : count_stands(position, unit, ON_TABLE) > 0;
}

static inline int stands_in(const struct position *position, int unit, struct point square)
{
    int count = 0;
    EACH_STAND(stand, now(position, unit), ON_TABLE)
    count += square_same(stand->at, square);
    return count;
}

/* 1.2 */
static inline int stacking_limit(const struct position *position, int unit)
{
    return printed(position, unit)->arm == TRAINED ? 2 : 1;
}

static inline bool is_melee(const struct position *position)
{
    return state_of(position)->leads[FRENCH] != NONE;
}

static inline struct point table_size(const struct position *position)
{
    return setup_of(position)->board->size;
}

static inline int index_of(const struct position *position, struct point square)
{
    return square_index(table_size(position), square);
}

static inline const struct ground *ground_at(const struct position *position, struct point square)
{
    return &setup_of(position)->grounds[setup_of(position)->ground_at[index_of(position, square)]];
}

#endif
