/* The position hex by hex. It is worked out from the state, and is stale once a unit moves or turns. */
#ifndef GRAND_TACTICAL_FIELD_H
#define GRAND_TACTICAL_FIELD_H

#include "state.h"

struct ground {
    uint8_t brigade; /* a unit plus one, or 0 */
    uint8_t battery;
    uint8_t marks[SEAT_COUNT];
};

/* What a seat's units make of a hex. */
enum { MARK_NEXT_TO = 1, MARK_FRONT = 2, MARK_GENERAL = 4 };

struct field {
    const struct position *position;
    struct ground hexes[MAX_HEXES];
};

#define SURVEY(name, position) \
    struct field name;         \
    gt_survey(&(name), position)

void gt_survey(struct field *field, const struct position *position);
/* 1.5: whether there is room for a unit in a hex that it could otherwise enter. */
bool gt_may_stand(const struct field *field, int unit, int hex, struct refusal *why);
/* The enemies that hold its two front hexes. */
struct id_list gt_enemies_in_front(const struct field *field, int unit);
/* The hex of the enemy troops nearest to a hex, or NONE. */
int gt_nearest_enemy(const struct position *position, int seat, int hex);
/* The facing for a unit at `from` that has `to` in front: with most enemies there, then the least turn. */
int gt_facing_toward(const struct field *field, int unit, int from, int to);
/* The facing that a unit takes in a hex when it is given none. */
int gt_natural_facing(const struct field *field, int unit, int hex);

/* The unit that would defend a hex: its brigade, else its battery, else NONE. */
static inline int troops_at(const struct field *field, int hex)
{
    const struct ground *ground = &field->hexes[hex];
    return (ground->brigade ? ground->brigade : ground->battery) - 1;
}

/* The same if it is an enemy of `seat`. The hex may be NONE. */
static inline int enemy_at(const struct field *field, int seat, int hex)
{
    const int unit = hex == NONE ? NONE : troops_at(field, hex);
    return unit != NONE && seat_of(field->position, unit) != seat ? unit : NONE;
}

static inline bool is_enemy_front(const struct field *field, int seat, int hex)
{
    return field->hexes[hex].marks[enemy_of(seat)] & MARK_FRONT;
}

static inline bool is_next_to_enemy(const struct field *field, int seat, int hex)
{
    return field->hexes[hex].marks[enemy_of(seat)] & MARK_NEXT_TO;
}

static inline bool has_general(const struct field *field, int unit)
{
    return field->hexes[hex_of(field->position, unit)].marks[seat_of(field->position, unit)] & MARK_GENERAL;
}

#endif
