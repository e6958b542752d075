/* Pieces that the enemy cannot see at all until they meet (5.7). Orders are judged as if they were not there,
 * and find them only when they are carried out. */
#include "rules.h"

unsigned ot_onlookers(const struct position *position, int piece)
{
    return is_unseen(position, piece)
               ? VIEWER(UMPIRE) | scenario_side(position->scenario, owner_of(position, piece))
               : EVERYONE;
}

/* The seen come together, or their runs would show where the unseen stood in the order. */
void ot_tell_onlookers(const struct position *position, struct effects *effects, int event,
                       struct facts facts, const struct id_list *pieces, const char *text)
{
    struct id_list left = *pieces;
    while (left.count) {
        const unsigned onlookers = ot_onlookers(position, left.items[0]);
        struct id_list told = {0};
        struct id_list rest = {0};
        for (int i = 0; i < left.count; i++)
            id_list_add(ot_onlookers(position, left.items[i]) == onlookers ? &told : &rest, left.items[i]);
        emit(effects, event, onlookers, facts);
        emit_list(effects, told.items, told.count);
        if (text)
            emit_text(effects, text);
        left = rest;
    }
}

static struct hex_ways places_in_sight(struct arena *arena, const struct position *position, int place)
{
    return ot_places_within(arena, &setup_of(position)->map, place,
                            ot_rule(position, RULE_SIGHT, of_seat(NONE)), NONE);
}

static int hostile_in(const struct position *position, int seat, int place, bool unseen)
{
    EACH_IN (piece, position, PRESENT, place) {
        if (is_hostile(position, piece, seat) && is_unseen(position, piece) == unseen)
            return piece;
    }
    return NONE;
}

int ot_watcher_of(const struct position *position, int seat, int place, bool unseen)
{
    SCOPED_ARENA(scratch);
    const struct hex_ways near = places_in_sight(&scratch, position, place);
    EACH (step, near.reached) {
        if (hostile_in(position, seat, step->hex, unseen) != NONE)
            return hostile_in(position, seat, step->hex, unseen);
    }
    return NONE;
}

/* It finds the enemy from the place before, and stays as near to that as there is room. */
static struct probe turned_back(const struct position *position, int piece, const struct route *route,
                                struct probe probe, int place)
{
    while (probe.steps && !ot_has_room(position, piece, route->places.items[probe.steps - 1]))
        probe.steps--;
    return (struct probe){probe.steps, lesser(probe.in_secret, probe.steps), true, place};
}

struct probe ot_probe(const struct position *position, int piece, const struct route *route)
{
    const int seat = owner_of(position, piece);
    const bool bars =
        ot_seeks_its_way(position, piece) && ot_rule_for(position, RULE_ENEMIES, piece) == ENEMIES_BAR;
    struct probe probe = {.barred = NONE};
    bool in_secret = is_unseen(position, piece);
    while (probe.steps < route->places.count && !probe.meets) {
        const int place = route->places.items[probe.steps];
        if (bars && hostile_in(position, seat, place, true) != NONE)
            return turned_back(position, piece, route, probe, place);
        probe.steps++;
        probe.in_secret += in_secret;
        in_secret = in_secret && ot_watcher_of(position, seat, place, false) == NONE;
        probe.meets = ot_watcher_of(position, seat, place, true) != NONE;
    }
    return probe;
}

static void meet_those_in(struct position *position, int piece, int place, struct effects *effects)
{
    EACH_IN (other, position, PRESENT, place) {
        if (!is_hostile(position, other, owner_of(position, piece)))
            continue;
        if (is_unseen(position, piece))
            ot_turn_face_up(position, piece, effects);
        if (is_unseen(position, other)) {
            ot_turn_face_up(position, other, effects);
            reveal(effects);
        }
    }
}

void ot_look_around(struct position *position, int piece, int also, struct effects *effects)
{
    if (!setup_of(position)->has_unseen_pieces || !is_in_play(position, piece))
        return;
    SCOPED_ARENA(scratch);
    const struct hex_ways near = places_in_sight(&scratch, position, place_of(position, piece));
    EACH (step, near.reached)
        meet_those_in(position, piece, step->hex, effects);
    if (also != NONE)
        meet_those_in(position, piece, also, effects);
}

void ot_look_everywhere(struct position *position, struct effects *effects)
{
    for (int piece = 0; setup_of(position)->has_unseen_pieces && piece < setup_of(position)->pieces.count;
         piece++) {
        if (is_unseen(position, piece))
            ot_look_around(position, piece, NONE, effects);
    }
}
