/* A position, and the plain questions that the rules ask of it. */
#ifndef BELGIUM_1914_STATE_H
#define BELGIUM_1914_STATE_H

#include "pbem/core/play/two_sides.h"
#include "setup.h"

/* Where the game stands. A comment names the decision that may be owed there. */
enum phase {
    PHASE_SETUP,
    PHASE_NEW_TURN,
    PHASE_DRAW,
    PHASE_LATE, /* late */
    /* An activation. */
    PHASE_OPENING,
    PHASE_SABOTAGE, /* events */
    PHASE_ORDERS,   /* activation */
    PHASE_ATROCITY,
    PHASE_NEXT_BATTLE,
    /* A battle within it. */
    PHASE_CONTACT,
    PHASE_EVENTS, /* events */
    PHASE_FIRE,
    PHASE_LOSSES,  /* losses */
    PHASE_RETREAT, /* retreat */
    PHASE_OVER,
};

/* What is left for a unit to do in this activation. */
enum duty { DUTY_NONE, DUTY_MOVE_AND_FIGHT, DUTY_FIGHT };
enum retreat_mark { RETREAT_NONE, RETREAT_OWED, RETREAT_MADE };

struct unit_state {
    int32_t box;       /* NONE before it arrives, and once it is eliminated */
    int32_t steps;     /* 0 once it is eliminated */
    int32_t duty;      /* enum duty */
    int32_t came_from; /* the last box that it left in this activation, or NONE */
    int32_t retreat;   /* enum retreat_mark, for this battle */
};

enum fort_duty { FORT_IDLE, FORT_WITH_UNITS, FORT_ALONE, FORT_LEFT_BY_UNITS };

struct fort_state {
    int32_t steps;
    int32_t activated; /* in this turn */
    int32_t duty;      /* enum fort_duty, for this activation */
};

enum chit_state { CHIT_IN_CUP, CHIT_HELD, CHIT_PLAYED };

/* A Garde Civique that has fought is stored as its to-hit number, which is higher than these. */
enum { GARDE_NONE, GARDE_UNTRIED };

enum { MAX_LISTED_BATTLES = 16 };

struct activation {
    int32_t army; /* NONE for the cavalry's opening move, and between activations */
    int32_t has_moved;
    int32_t resting; /* the army has given up its moves and its battles */
    int32_t forced_march;
    int32_t sabotaged;
    int32_t bertha_box;   /* the siege that Big Bertha is promised to, or NONE */
    int32_t listed_count; /* 4.1: the battles that the attacker wants first */
    int32_t listed[MAX_LISTED_BATTLES];
};

struct battle {
    int32_t box; /* NONE between battles */
    int32_t bertha;
    int32_t hits_taken[SEAT_COUNT];
    int32_t losses_owed[SEAT_COUNT]; /* the steps that units have yet to give up */
    int32_t fort_losses;
};

struct state {
    int32_t phase; /* enum phase */
    int32_t turn;
    int32_t winner; /* once it is over: a seat, or NONE */
    int32_t atrocities;
    int32_t turn_ends_drawn;
    int32_t zeppelins_fly;
    int32_t acted[MAX_ARMIES];
    int32_t chits[EVENT_CHIT_COUNT]; /* enum chit_state */
    struct activation activation;
    struct battle battle;
    struct unit_state units[MAX_UNITS];
    struct fort_state forts[MAX_FORTS];
    int32_t garde_value_drawn[MAX_GARDES];
    int32_t gardes[MAX_BOXES];
};

#define NO_ACTIVATION ((struct activation){.army = NONE, .bertha_box = NONE})
#define NO_BATTLE ((struct battle){.box = NONE})

static inline const char *box_name(const struct position *position, int box)
{
    return setup_of(position)->boxes[box].name;
}

static inline const char *unit_label(const struct position *position, int unit)
{
    return setup_of(position)->units[unit].label;
}

static inline int box_of(const struct position *position, int unit)
{
    return state_of(position)->units[unit].box;
}

static inline const struct army *army_of(const struct position *position, int unit)
{
    return &setup_of(position)->armies[setup_of(position)->units[unit].army];
}

/* The seat whose activation it is. */
static inline int active_seat(const struct position *position)
{
    const int army = state_of(position)->activation.army;
    return army == NONE ? GERMAN : setup_of(position)->armies[army].seat;
}

/* The steps of the fort in a box; 0 in a city, as a destroyed fort is (5.5). */
static inline int fort_steps(const struct position *position, int box)
{
    const int fort = setup_of(position)->boxes[box].fort;
    return fort == NONE ? 0 : state_of(position)->forts[fort].steps;
}

static inline bool fort_stands(const struct position *position, int box)
{
    return fort_steps(position, box) > 0;
}

static inline bool has_garde(const struct position *position, int box)
{
    return state_of(position)->gardes[box] != GARDE_NONE;
}

/* Whether a box is the enemy's even with no unit in it. */
static inline bool is_defended_against(const struct position *position, int seat, int box)
{
    return seat == GERMAN && (has_garde(position, box) || fort_stands(position, box));
}

static inline bool is_reduced(const struct position *position, int unit)
{
    return state_of(position)->units[unit].steps < setup_of(position)->units[unit].steps;
}

/* 1.2 */
static inline int hits_on(const struct position *position, int unit)
{
    const struct unit *printed = &setup_of(position)->units[unit];
    return is_reduced(position, unit) ? printed->reduced_hits_on : printed->hits_on;
}

/* ---- board.c ---- */

/* Each gives those of `units` that ... */
unit_set b14_in_box(const struct position *position, unit_set units, int box);
unit_set b14_on_map(const struct position *position, unit_set units);
unit_set b14_with_duty(const struct position *position, unit_set units, enum duty duty);
unit_set b14_with_mark(const struct position *position, unit_set units, enum retreat_mark mark);

/* A seat's units in a box. */
unit_set b14_stack(const struct position *position, int seat, int box);
/* The units that have yet to move or fight in this activation. */
unit_set b14_activated(const struct position *position);
/* How many more of a seat's units a box can take (1.1); below 0 if it is overfull. */
int b14_room(const struct position *position, int seat, int box);
int b14_total_steps(const struct position *position, unit_set units);
/* Whether a box holds enemy units or, for the Germans, a Garde Civique or a standing fort. */
bool b14_holds_enemy(const struct position *position, int seat, int box);
bool b14_is_besieged(const struct position *position, int box);
/* The unit of a set that is worth least: the worst shot, then the one with fewer steps, then the last. */
int b14_weakest(const struct position *position, unit_set units);

/* Takes a unit off the map for good, in silence. */
void b14_remove_unit(struct position *position, int unit);

/* ---- names.c ---- */

/* The units that a name in an order means: one unit, or the members of a group that are among `eligible`. */
unit_set b14_named(const struct position *position, int32_t name, unit_set eligible);
bool b14_stands_for(const struct position *position, int32_t name, int unit);
/* The same for all the names in a slot. */
unit_set b14_named_in(const struct position *position, const struct order *order, int slot,
                      unit_set eligible);
/* Offers these units, and then the groups that have any of them. */
void b14_offer_names(struct offer *offer, unit_set units);
/* The same for those that the slot does not name yet. */
void b14_offer_units(struct offer *offer, unit_set eligible);
/* Points a refusal at the name in a slot that means `unit`. */
void b14_point_at(const struct position *position, const struct order *order, int slot, int unit,
                  struct refusal *why);
/* "II, III and IV"; with a NULL conjunction, as an order lists them. */
const char *b14_unit_names(const struct position *position, struct arena *arena, unit_set units,
                           const char *conjunction);
const char *b14_box_names(const struct position *position, struct arena *arena, const int *boxes, int count,
                          const char *conjunction);
const char *b14_chit_name(enum event_chit chit);
/* "1st Army", or the cavalry of the opening move. */
const char *b14_active_name(const struct position *position);

#endif
