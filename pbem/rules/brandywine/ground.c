/* What the map does to movement, fire and sight, and its places and directions in orders. */
#include "rules.h"

static bool is_at_ford(const struct setup *setup, struct point point)
{
    EACH (ford, setup->map.fords) {
        if (plane_within(ford->at, point, setup->tables.range.ford))
            return true;
    }
    return false;
}

/* 4.3 */
struct crossing bw_crossing(const struct setup *setup, struct point from, struct point to)
{
    struct crossing crossing = {NONE, NONE};
    EACH (creek, setup->map.creeks) {
        if (!plane_may_meet(creek, from, to))
            continue;
        for (int i = 1; i < creek->count; i++) {
            const struct point a = creek->points[i - 1];
            const struct point b = creek->points[i];
            const int at = bw_boxes_meet(from, to, a, b, 0) ? plane_crossing(from, to, a, b) : NONE;
            if (at == NONE)
                continue;
            int *first = is_at_ford(setup, plane_along(from, to, at)) ? &crossing.forded : &crossing.barred;
            *first = *first == NONE ? at : lesser(*first, at);
        }
    }
    return crossing;
}

bool bw_is_passable(const struct setup *setup, struct point from, struct point to)
{
    return bw_crossing(setup, from, to).barred == NONE;
}

bool bw_is_awash(const struct setup *setup, const struct rectangle *shape)
{
    const int reach = (shape->width + shape->depth) / 2 + 1;
    EACH (creek, setup->map.creeks) {
        bool near = false;
        for (int i = 1; i < creek->count && !near; i++)
            near = bw_boxes_meet(shape->centre, shape->centre, creek->points[i - 1], creek->points[i], reach);
        if (near && plane_line_cuts(creek, shape))
            return !is_at_ford(setup, shape->centre);
    }
    return false;
}

bool bw_is_west_of_creek(const struct setup *setup, struct point point)
{
    return setup->map.creeks.count > 0 && plane_is_west_of(&setup->map.creeks.items[0], point);
}

/* 5.3 */
bool bw_has_cover(const struct setup *setup, struct point target, struct point from)
{
    EACH (area, setup->map.areas) {
        const enum cover cover = setup->map.grounds[area->ground].cover;
        if (cover != COVER_NONE && plane_contains(&area->outline, target) &&
            (cover == COVER_ALWAYS || !plane_contains(&area->outline, from)))
            return true;
    }
    return false;
}

/* 5.5: one sees into and out of an area, but not across it. */
const char *bw_screen_between(const struct setup *setup, struct point from, struct point to)
{
    EACH (area, setup->map.areas) {
        const struct ground *ground = &setup->map.grounds[area->ground];
        if (ground->hides && plane_entry(&area->outline, from, to) > 0 && !plane_contains(&area->outline, to))
            return ground->name;
    }
    return NULL;
}

int32_t bw_square_at(const struct position *position, struct point point)
{
    return plane_id(plane_middle_of_square(setup_of(position)->map.board, point));
}

const char *bw_point_in_words(const struct position *position, struct arena *arena, struct point point)
{
    char square[COORDINATE_SIZE];
    plane_write_square(setup_of(position)->map.board, point, square);
    return arena_format(arena, "%d/%d (%s)", point.x, point.y, square);
}

bool bw_check_geography(const struct action *action, int place_slot, int facing_slot)
{
    for (int i = 0; i < action->order->count; i++) {
        const struct term *term = &action->order->terms[i];
        if (term->slot == place_slot &&
            !plane_on_board(setup_of(action->position)->map.board, plane_point(term->value)))
            return refuse(action->why, "1.2", "that place is off the map");
        if (term->slot == facing_slot && term->value != plane_normal(term->value))
            return refuse(action->why, "1.1", "a facing is from 0 to 359 degrees");
    }
    return true;
}

enum { COMPASS_STEP = RIGHT_ANGLE / 2 };

/* A point of the compass is printed by its name, and so is no example of a number. */
void bw_offer_bearing(struct offer *offer, int bearing)
{
    if (bearing % COMPASS_STEP != 0)
        offer_number(offer, plane_normal(bearing));
    else if (offer->to_make_legal)
        offer_value(offer, plane_normal(bearing));
}

void bw_offer_directions(struct offer *offer, int likely, int step)
{
    for (int bearing = 0; bearing < FULL_TURN; bearing += COMPASS_STEP)
        offer_value(offer, bearing);
    bw_offer_bearing(offer, likely);
    bw_offer_bearing(offer, likely + 1);
    bw_offer_bearing(offer, likely - 1);
    for (int turn = step; turn < FULL_TURN; turn += step)
        bw_offer_bearing(offer, likely + turn);
}
