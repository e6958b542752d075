/* A position, and the plain questions that the rules ask of it. */
#ifndef BELGIUM_1940_STATE_H
#define BELGIUM_1940_STATE_H

#include "pbem/core/play/two_sides.h"
#include "setup.h"

/* 1.2. Air combat, land combat and pursuit repeat for as long as pursuit makes new battles. */
enum phase {
    PHASE_OPENING,
    PHASE_SETUP,
    PHASE_INVASION,
    PHASE_REACTION,
    PHASE_MISSIONS,
    PHASE_INTERCEPTION,
    PHASE_AIR_COMBAT,
    PHASE_NEXT_BATTLE,
    PHASE_BATTLE,
    PHASE_PURSUIT,
    PHASE_OVER,
};

struct unit_state {
    int32_t hex; /* NONE once it is out of the game */
    int32_t hits;
    int32_t points;
    int32_t may_move; /* a German land unit; or a plane that has yet to follow a pursuit */
    int32_t fought;
    int32_t origin; /* until the next pursuit is over: the battle that it won or retreated from; or NONE */
    /* Planes. */
    int32_t base;
    int32_t flying;
    int32_t factors_lost; /* 3.4, in this battle */
    int32_t fate;         /* enum fate */
};

struct battle {
    int32_t hex;
    int32_t from; /* 2.3: the main direction */
    int32_t tank_battle;
    int32_t air_combat_over;
};

struct side {
    int32_t lead;      /* 4.1: the unit that is fighting, or fought last; NONE before the first choice */
    int32_t committed; /* to the next round */
    int32_t hits_owed; /* 4.3: left over, and not yet placed */
    int32_t beaten;    /* 4.4: has an R to answer */
    int32_t leaving;   /* some of its units have retreated, and the rest must follow */
};

/* The land combat in the first of the battles. All zero between battles. */
struct fight {
    int32_t rounds;
    struct side sides[SEAT_COUNT];
};

struct state {
    int32_t phase; /* enum phase */
    int32_t invaded;
    struct fight fight;
    int32_t battle_count; /* each has a German unit of its own */
    struct battle battles[MAX_UNITS];
    struct unit_state units[MAX_UNITS];
    int32_t taken_by[]; /* 4.6, by hex: 0 while it is friendly to its country, or else 1 + a seat */
};

/* ---- Units ---- */

static inline const struct unit *printed(const struct position *position, int unit)
{
    return &setup_of(position)->units[unit];
}

static inline const struct unit_state *now(const struct position *position, int unit)
{
    return &state_of(position)->units[unit];
}

static inline bool is_plane(const struct position *position, int unit)
{
    return printed(position, unit)->arm >= FIGHTER;
}

static inline unit_set only(const struct position *position, enum arm arm, unit_set units)
{
    return units & setup_of(position)->of_arm[arm];
}

/* 4.3: the hits that would eliminate a land unit. */
static inline int steps_left(const struct position *position, int unit)
{
    return printed(position, unit)->defence - now(position, unit)->hits;
}

/* ---- Hexes ---- */

static inline const struct hex_grid *grid_of(const struct position *position)
{
    return &setup_of(position)->map.grid;
}

static inline const struct terrain *terrain_at(const struct setup *setup, int hex)
{
    return &setup->terrains[setup->map.terrain[hex]];
}

static inline const struct country *country_at(const struct setup *setup, int hex)
{
    return &setup->countries[setup->map.region[hex]];
}

static inline bool is_passable(const struct setup *setup, int hex)
{
    return terrain_at(setup, hex)->cost > 0 && !country_at(setup, hex)->closed;
}

static inline const struct place *place_at(const struct position *position, int hex)
{
    return &position->scenario->board.places.items[hex];
}

static inline int distance(const struct position *position, int a, int b)
{
    return hex_distance(grid_of(position), a, b);
}

/* ---- The battle in hand ---- */

static inline const struct battle *this_battle(const struct position *position)
{
    return &state_of(position)->battles[0];
}

static inline const struct side *side_of(const struct position *position, int seat)
{
    return &state_of(position)->fight.sides[seat];
}

/* ---- board.c ---- */

unit_set b40_in_hex(const struct position *position, unit_set units, int hex);
unit_set b40_in_play(const struct position *position, unit_set units);
/* A seat's land units in a hex, its planes in the air over one, and its land units in the battle in hand. */
unit_set b40_stack(const struct position *position, int seat, int hex);
unit_set b40_overhead(const struct position *position, int seat, int hex);
unit_set b40_engaged(const struct position *position, int seat);
/* The German land units that may be given a move now, or in the coming pursuit. */
unit_set b40_movers(const struct position *position);
int b40_total_steps(const struct position *position, unit_set units);
/* The battle in a hex, or NULL. */
const struct battle *b40_battle_at(const struct position *position, int hex);
int b40_stacking_limit(const struct position *position, int hex);
/* 5.1: what a tank battle marker shows for these units, which is the most points that a tank has left. */
int b40_marker(const struct position *position, unit_set units);
/* 4.6: a seat, or NONE. */
int b40_friendly_to(const struct position *position, int hex);
bool b40_is_taken(const struct position *position, int hex);
bool b40_holds_objectives(const struct position *position);

void b40_make_friendly(struct position *position, int hex, int seat, struct effects *effects);
/* Makes a hex friendly to the side that is alone in it, if one is. */
void b40_claim(struct position *position, int hex, struct effects *effects);
void b40_remove_unit(struct position *position, int unit);
void b40_drop_battle(struct position *position, int index);
const struct chart_row *b40_look_up(const struct chart *chart, int total);

#endif
