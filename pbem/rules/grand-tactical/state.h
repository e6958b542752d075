/* The position, and the small questions that the rules ask of it. */
#ifndef GRAND_TACTICAL_STATE_H
#define GRAND_TACTICAL_STATE_H

#include <string.h>

#include "pbem/core/play/id_list.h"
#include "pbem/core/play/two_sides.h"
#include "setup.h"
#include "vocabulary.h"

/* A half-turn runs from top to bottom, and repeats from PHASE_NEXT_COMBAT for each attack. Stored games hold
 * these numbers, so new phases go last. */
enum phase {
    PHASE_OPENING,
    PHASE_ORDERS,
    PHASE_GUNS_AIM,
    PHASE_GUNFIRE,
    PHASE_MOVER_AIMS,
    PHASE_OPPONENT_AIMS,
    PHASE_SKIRMISH,
    PHASE_NEXT_COMBAT,
    PHASE_CHARGED,
    PHASE_SQUARE,
    PHASE_COMBAT,
    PHASE_RETREAT,
    PHASE_ADVANCE,
    PHASE_OVER,
    PHASE_COMBAT_ORDER, /* comes after PHASE_SKIRMISH */
};

struct unit_state {
    int32_t hex;    /* NONE once it is out of the battle */
    int32_t origin; /* where it began this half-turn; for a fallen general, where he fell */
    int32_t facing;
    int32_t elements;
    int32_t skirmish;
    int32_t quality;
    int32_t square;
    int32_t successor;     /* a general: he has taken a fallen one's place */
    int32_t successor_due; /* a fallen general: the half-turn after which he is replaced, or 0 */

    /* For this half-turn. */
    int32_t moved;
    int32_t target; /* of a battery, or NONE */
    int32_t aim_count;
    int32_t aims[MAX_SKIRMISH]; /* the targets that its skirmish dice are dealt to */
};

struct attack {
    int32_t unit;
    int32_t target;
    int32_t hex; /* the target's, when the attack was declared */
    int32_t dice;
};

struct state {
    int32_t phase;
    int32_t half_turn; /* from 1 */
    int32_t winner;
    int32_t holders[MAX_OBJECTIVES];
    int32_t attack_count;
    int32_t current; /* the attack being fought */
    int32_t beaten;  /* the unit that must retreat from it, or NONE */
    struct attack attacks[MAX_UNITS];
    struct unit_state units[MAX_UNITS];
    int32_t arranged; /* in PHASE_COMBAT_ORDER: how many attacks have been given their place again */
};

static inline int turn_of(const struct position *position)
{
    return (state_of(position)->half_turn + 1) / SEAT_COUNT;
}

static inline int active_seat(const struct position *position)
{
    const int first = setup_of(position)->first;
    return state_of(position)->half_turn % SEAT_COUNT ? first : enemy_of(first);
}

static inline const struct attack *current_attack(const struct position *position)
{
    return &state_of(position)->attacks[state_of(position)->current];
}

/* ---- Units ---- */

static inline const struct unit_state *unit_now(const struct position *position, int unit)
{
    return &state_of(position)->units[unit];
}

static inline struct unit_state *edit_unit(struct position *position, int unit)
{
    return &edit(position)->units[unit];
}

static inline enum arm arm_of(const struct position *position, int unit)
{
    return setup_of(position)->units[unit].arm;
}

static inline bool is_general(const struct position *position, int unit)
{
    return arm_of(position, unit) == GENERAL;
}

static inline bool is_battery(const struct position *position, int unit)
{
    return arm_of(position, unit) == ARTILLERY;
}

static inline int seat_of(const struct position *position, int unit)
{
    return setup_of(position)->units[unit].seat;
}

static inline int enemy_of_unit(const struct position *position, int unit)
{
    return enemy_of(seat_of(position, unit));
}

static inline const struct division *division_of(const struct position *position, int unit)
{
    return &setup_of(position)->divisions[setup_of(position)->units[unit].division];
}

static inline bool is_same_division(const struct position *position, int a, int b)
{
    return division_of(position, a) == division_of(position, b);
}

static inline int hex_of(const struct position *position, int unit)
{
    return unit_now(position, unit)->hex;
}

static inline bool is_on_board(const struct position *position, int unit)
{
    return hex_of(position, unit) != NONE;
}

/* ---- Names ---- */

static inline bool is_division(const struct position *position, int32_t name)
{
    return name >= setup_of(position)->unit_count;
}

/* Of a unit or a division. */
static inline const char *unit_name(const struct position *position, int32_t name)
{
    return scenario_name(position->scenario, NULL, NOUN_UNIT, name);
}

static inline const char *hex_name(const struct position *position, int hex)
{
    return position->scenario->board.places.items[hex].name;
}

static inline const char *facing_name(const struct position *position, int facing)
{
    return scenario_name(position->scenario, NULL, NOUN_FACING, facing);
}

/* ---- Geometry ---- */

static inline int neighbour(const struct position *position, int hex, int side)
{
    return setup_of(position)->neighbours[hex][side];
}

/* One of the two front hexes, or NONE off the map. */
static inline int front_hex(const struct position *position, int hex, int facing, int which)
{
    return neighbour(position, hex, setup_of(position)->front_sides[facing][which]);
}

static inline bool fronts(const struct position *position, int from, int facing, int hex)
{
    return front_hex(position, from, facing, 0) == hex || front_hex(position, from, facing, 1) == hex;
}

static inline bool is_in_front(const struct position *position, int unit, int hex)
{
    return fronts(position, hex_of(position, unit), unit_now(position, unit)->facing, hex);
}

/* Whether a hex lies to the front at any distance. */
static inline bool is_in_front_arc(const struct position *position, int from, int facing, int hex)
{
    const struct setup *setup = setup_of(position);
    return hex_arc_of(&setup->map.grid, from, facing_hour(setup, facing), hex) == HEX_FRONT;
}

static inline int distance(const struct position *position, int a, int b)
{
    return hex_distance(&setup_of(position)->map.grid, a, b);
}

static inline int units_apart(const struct position *position, int a, int b)
{
    return distance(position, hex_of(position, a), hex_of(position, b));
}

/* ---- Lists of units ---- */

/* A seat's units of these arms in one hex, or with NONE anywhere on the board. */
static inline struct id_list units_in(const struct position *position, int seat, int hex, unsigned arms)
{
    struct id_list units = {0};
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        if ((hex == NONE ? is_on_board(position, unit) : hex_of(position, unit) == hex) &&
            seat_of(position, unit) == seat && (arms & ARM_BIT(arm_of(position, unit))))
            id_list_add(&units, unit);
    }
    return units;
}

static inline struct id_list troops_of(const struct position *position, int seat)
{
    return units_in(position, seat, NONE, TROOPS);
}

#endif
