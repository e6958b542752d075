/* What the victors of a tank battle may do (5.2 to 5.4). Their moves are made in movement.c. */
#include "rules.h"

int b40_fled_to(const struct position *position, int from)
{
    EACH_UNIT (unit, setup_of(position)->land[BELGIAN]) {
        if (from != NONE && now(position, unit)->origin == from)
            return now(position, unit)->hex;
    }
    return NONE;
}

bool b40_may_pursue_into(const struct position *position, int from, int hex)
{
    const unit_set enemies = b40_stack(position, BELGIAN, hex);
    EACH_UNIT (unit, enemies) {
        if (!now(position, unit)->fought || now(position, unit)->origin == from)
            return true;
    }
    return !enemies || b40_battle_at(position, hex);
}

static bool may_leave(const struct position *position, int tank)
{
    const struct unit_state *mover = now(position, tank);
    for (int side = 0; side < HEX_SIDES; side++) {
        const int hex = hex_neighbour(grid_of(position), mover->hex, side);
        if (hex == NONE || !is_passable(setup_of(position), hex) ||
            !b40_may_pursue_into(position, mover->hex, hex))
            continue;
        const int battle = b40_stack(position, BELGIAN, hex) ? TANK_BATTLE_COST : 0;
        if (terrain_at(setup_of(position), hex)->cost + battle <= mover->points)
            return true;
    }
    return false;
}

bool b40_anyone_may_pursue(const struct position *position)
{
    EACH_UNIT (tank, only(position, TANK, b40_movers(position))) {
        if (may_leave(position, tank))
            return true;
    }
    return false;
}

void b40_ask_pursuit(struct question *question)
{
    question->prompt = "Tanks that have won may spend the points that they have left: after the enemy, "
                       "against units that have not "
                       "fought, or through empty hexes. The costs below include 1 for the new battle. Other "
                       "units with as many "
                       "points may be named with them. Planes follow the first attack from their hex, unless "
                       "you fly them to another. "
                       "'pursuit: drive' leaves all this to the referee.";
    b40_list_movers(question->position, only(question->position, TANK, b40_movers(question->position)),
                    question);
}

/* 5.4 */
static bool check_company(const struct position *position, const struct march *march, unit_set group,
                          struct refusal *why)
{
    const unit_set tanks = only(position, TANK, group);
    if (!tanks) {
        refusal_help(why, "name a tank from its hex in the same order");
        return b40_refuse_unit(position, march->units_slot, first_unit(group), "5.4",
                               "can only come along with a tank", why);
    }
    const int marker = b40_marker(position, tanks);
    EACH_UNIT (unit, group & ~tanks) {
        if (now(position, unit)->points < marker) {
            refusal_note(why, "the tanks have %d point%s left, and it has %d", marker, plural(marker),
                         now(position, unit)->points);
            refusal_help(why, "leave it out");
            return b40_refuse_unit(position, march->units_slot, unit, "5.4", "cannot keep up with the tanks",
                                   why);
        }
    }
    return true;
}

bool b40_check_pursuers(const struct position *position, const struct march *march, unit_set group,
                        struct refusal *why)
{
    if (!check_company(position, march, group, why))
        return false;
    if (b40_may_pursue_into(position, now(position, first_unit(group))->hex, march->hex))
        return true;
    const int tank = first_unit(only(position, TANK, group));
    const char *targets = why ? b40_targets(position, why->arena, tank) : "";
    refusal_note(why, "tanks may attack those that they have just beaten, or units that have not yet fought");
    refusal_help(why, "%s can %s%s", printed(position, tank)->name,
                 *targets ? "attack " : "only enter empty hexes", targets);
    refusal_depends_on_others(why);
    return b40_refuse_hex(position, march->hex_slot, march->hex, "5.3",
                          "has only units that fought in another battle", why);
}

void b40_end_pursuit(struct position *position)
{
    const struct setup *setup = setup_of(position);
    for (int unit = 0; unit < setup->unit_count; unit++)
        edit(position)->units[unit].origin = NONE;
    EACH_UNIT (plane, b40_in_play(position, setup->planes[GERMAN])) {
        if (!b40_battle_at(position, now(position, plane)->hex))
            b40_send_home(position, UNIT_BIT(plane));
    }
}
