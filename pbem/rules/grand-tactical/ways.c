/* Where a unit can go (2.2), and what being out of command forbids (2.3). */
#include "rules.h"

/* 2.3: measured where both began the half-turn, so the order of the moves does not matter. */
bool gt_is_in_command(const struct position *position, int unit)
{
    const int general = division_of(position, unit)->general;
    return is_on_board(position, general) &&
           distance(position, unit_now(position, unit)->origin, unit_now(position, general)->origin) <=
               setup_of(position)->command_range;
}

struct march {
    const struct field *field;
    int unit;
    int seat;
    int start;
    int allowance;
    bool in_command;
    struct id_list pinned_by; /* the enemies in whose front hexes it starts */
};

/* A general who rode with a brigade still has his own move, from where he began. */
static struct march march_of(const struct field *field, int unit)
{
    const struct position *position = field->position;
    struct march march = {
        .field = field,
        .unit = unit,
        .seat = seat_of(position, unit),
        .start = unit_now(position, unit)->origin,
        .allowance = setup_of(position)->movement[arm_of(position, unit)],
        .in_command = gt_is_in_command(position, unit),
    };
    for (int side = 0; side < HEX_SIDES && !is_general(position, unit); side++) {
        const int enemy = enemy_at(field, march.seat, neighbour(position, march.start, side));
        if (enemy != NONE && is_in_front(position, enemy, march.start))
            id_list_add(&march.pinned_by, enemy);
    }
    return march;
}

/* 2.2: a unit that an enemy faces cannot slip round it. Gives that enemy, or NONE. */
static int pinner_next_to(const struct march *march, int hex)
{
    const struct position *position = march->field->position;
    for (int i = 0; i < march->pinned_by.count; i++) {
        if (distance(position, hex, hex_of(position, march->pinned_by.items[i])) == 1)
            return march->pinned_by.items[i];
    }
    return NONE;
}

static bool is_barred(const struct march *march, int hex)
{
    if (terrain_at(setup_of(march->field->position), hex)->impassable ||
        enemy_at(march->field, march->seat, hex) != NONE)
        return true;
    return is_next_to_enemy(march->field, march->seat, hex) &&
           (!march->in_command || pinner_next_to(march, hex) != NONE);
}

/* 2.2: the dearer of ground and slope; but a unit may always move one hex. */
static int entry_cost(const void *context, int from, int to)
{
    const struct march *march = context;
    const struct setup *setup = setup_of(march->field->position);
    if (is_barred(march, to))
        return HEX_UNREACHED;
    const int ground = terrain_at(setup, to)->cost;
    const int cost = is_uphill(setup, from, to) && setup->uphill_cost > ground ? setup->uphill_cost : ground;
    return from == march->start ? lesser(cost, march->allowance) : cost;
}

static bool must_stop(const void *context, int hex)
{
    const struct march *march = context;
    return is_enemy_front(march->field, march->seat, hex);
}

static struct hex_ways explore(struct arena *arena, const struct march *march, int limit, bool stopping)
{
    const struct hex_search search = {march->start, limit, entry_cost, stopping ? must_stop : NULL, march};
    return hex_explore(arena, &setup_of(march->field->position)->map.grid, &search);
}

struct hex_ways gt_ways(struct arena *arena, const struct field *field, int unit)
{
    const struct march march = march_of(field, unit);
    return explore(arena, &march, march.allowance, true);
}

struct reach gt_reach(struct arena *arena, const struct field *field, int unit)
{
    const struct hex_ways ways = gt_ways(arena, field, unit);
    struct reach ends = {0};
    EACH (step, ways.reached) {
        if (gt_may_stand(field, unit, step->hex, NULL))
            *LIST_ADD(arena, ends) = *step;
    }
    return ends;
}

static bool refuse_out_of_command(const struct march *march, struct refusal *why)
{
    const struct position *position = march->field->position;
    const int general = division_of(position, march->unit)->general;
    if (is_on_board(position, general))
        refusal_note(why, "it began the turn %d hexes from %s, who commands within %d",
                     distance(position, march->start, unit_now(position, general)->origin),
                     unit_name(position, general), setup_of(position)->command_range);
    else
        refusal_note(why, "%s has fallen, and has no successor yet", unit_name(position, general));
    return refuse(why, "2.3", "%s is out of command, and may not move next to an enemy",
                  unit_name(position, march->unit));
}

static bool refuse_too_far(const struct march *march, int hex, struct refusal *why)
{
    const struct position *position = march->field->position;
    const struct hex_ways heedless = explore(why->arena, march, HEX_UNREACHED, false);
    const struct hex_step *step = hex_reached(&heedless, hex);
    if (!step)
        refusal_note(why, "every way there is barred");
    else if (step->cost <= march->allowance)
        refusal_note(why, "on the way it would enter an enemy's front hex, where it must stop");
    else
        refusal_note(why, "the cheapest way from %s costs %d; it has %d", hex_name(position, march->start),
                     step->cost, march->allowance);
    return refuse_out_of_reach(why, "2.2", unit_name(position, march->unit), hex_name(position, hex));
}

bool gt_check_reach(const struct field *field, int unit, int hex, struct refusal *why)
{
    const struct position *position = field->position;
    if (!gt_may_stand(field, unit, hex, why))
        return false;
    if (gt_check_route(field, unit, &(int32_t){hex}, 1, NULL))
        return true;
    if (!why)
        return false;
    const struct march march = march_of(field, unit);
    const int pinner = pinner_next_to(&march, hex);
    if (pinner != NONE) {
        refusal_note(why, "a unit in an enemy's front hex may stay, or move away from that enemy");
        return refuse(why, "2.2", "%s cannot slip round %s, which faces it", unit_name(position, unit),
                      unit_name(position, pinner));
    }
    if (!march.in_command && is_next_to_enemy(field, march.seat, hex))
        return refuse_out_of_command(&march, why);
    return refuse_too_far(&march, hex, why);
}

bool gt_check_route(const struct field *field, int unit, const int32_t *hexes, int count, struct refusal *why)
{
    const struct position *position = field->position;
    const struct march march = march_of(field, unit);
    struct hex_search search = {march.start, march.allowance, entry_cost, must_stop, &march};
    SCOPED_ARENA(scratch);
    for (int i = 0; i < count; i++) {
        const struct hex_ways ways =
            hex_explore_to(&scratch, &setup_of(position)->map.grid, &search, hexes[i]);
        const struct hex_step *step = hex_reached(&ways, hexes[i]);
        if (!step) {
            refusal_note(why, "at %s it has %d left to spend", hex_name(position, search.start),
                         search.limit);
            return refuse(why, "2.2", "%s cannot reach %s by that way", unit_name(position, unit),
                          hex_name(position, hexes[i]));
        }
        if (step->cost > 0)
            search.limit = must_stop(&march, hexes[i]) ? 0 : search.limit - step->cost;
        search.start = hexes[i];
    }
    return true;
}
