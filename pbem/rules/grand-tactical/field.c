/* Who stands where, and which way (1.5). */
#include "field.h"

#include <limits.h>
#include <stdlib.h>

static void mark(struct field *field, int seat, int hex, uint8_t what)
{
    if (hex != NONE)
        field->hexes[hex].marks[seat] |= what;
}

static void survey_troops(struct field *field, int unit)
{
    const struct setup *setup = setup_of(field->position);
    const struct unit_state *now = unit_now(field->position, unit);
    const int seat = setup->units[unit].seat;
    const int *around = setup->neighbours[now->hex];
    const int *front = setup->front_sides[now->facing];
    struct ground *ground = &field->hexes[now->hex];
    *(is_battery(field->position, unit) ? &ground->battery : &ground->brigade) = (uint8_t)(unit + 1);
    for (int side = 0; side < HEX_SIDES; side++)
        mark(field, seat, around[side], MARK_NEXT_TO);
    for (int which = 0; which < FRONT_HEXES; which++)
        mark(field, seat, around[front[which]], MARK_FRONT);
}

void gt_survey(struct field *field, const struct position *position)
{
    field->position = position;
    memset(field->hexes, 0, sizeof *field->hexes * (size_t)hex_count(&setup_of(position)->map.grid));
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        if (is_general(position, unit))
            mark(field, seat_of(position, unit), hex_of(position, unit), MARK_GENERAL);
        else if (is_on_board(position, unit))
            survey_troops(field, unit);
    }
}

bool gt_may_stand(const struct field *field, int unit, int hex, struct refusal *why)
{
    const struct position *position = field->position;
    const struct setup *setup = setup_of(position);
    if (terrain_at(setup, hex)->impassable)
        return refuse(why, "2.2", "%s is %s, which nothing can enter", hex_name(position, hex),
                      terrain_at(setup, hex)->name);
    const int present[] = {field->hexes[hex].brigade - 1, field->hexes[hex].battery - 1};
    for (int i = 0; i < COUNT_OF(present); i++) {
        const int other = present[i];
        if (other == NONE || other == unit || may_share_hex(&setup->units[unit], &setup->units[other]))
            continue;
        if (seat_of(position, other) == seat_of(position, unit)) {
            refusal_note(why, "a hex holds one brigade, and one battery of the same division");
            refusal_depends_on_others(why);
        }
        return refuse(why, "1.5", "%s is held by %s", hex_name(position, hex), unit_name(position, other));
    }
    return true;
}

static struct id_list enemies_fronted(const struct field *field, int seat, int hex, int facing)
{
    struct id_list enemies = {0};
    for (int which = 0; which < FRONT_HEXES; which++) {
        const int enemy = enemy_at(field, seat, front_hex(field->position, hex, facing, which));
        if (enemy != NONE)
            id_list_add(&enemies, enemy);
    }
    return enemies;
}

struct id_list gt_enemies_in_front(const struct field *field, int unit)
{
    const struct unit_state *now = unit_now(field->position, unit);
    return enemies_fronted(field, seat_of(field->position, unit), now->hex, now->facing);
}

int gt_nearest_enemy(const struct position *position, int seat, int hex)
{
    int nearest = NONE;
    int least = INT_MAX;
    EACH_ID (enemy, troops_of(position, enemy_of(seat))) {
        const int far = distance(position, hex, hex_of(position, enemy));
        if (far < least) {
            least = far;
            nearest = hex_of(position, enemy);
        }
    }
    return nearest;
}

int gt_facing_toward(const struct field *field, int unit, int from, int to)
{
    const struct position *position = field->position;
    const int before = unit_now(position, unit)->facing;
    int best = before;
    int most = INT_MIN;
    for (int facing = 0; facing < FACINGS; facing++) {
        const int turn = lesser(abs(facing - before), FACINGS - abs(facing - before));
        const int worth =
            enemies_fronted(field, seat_of(position, unit), from, facing).count * FACINGS - turn;
        if (worth > most && (to == NONE || is_in_front_arc(position, from, facing, to))) {
            most = worth;
            best = facing;
        }
    }
    return best;
}

int gt_natural_facing(const struct field *field, int unit, int hex)
{
    const int seat = seat_of(field->position, unit);
    const bool in_contact = is_next_to_enemy(field, seat, hex);
    return gt_facing_toward(field, unit, hex,
                            in_contact ? NONE : gt_nearest_enemy(field->position, seat, hex));
}
