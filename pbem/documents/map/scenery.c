/* A board's features, and a graph's paths and places. */
#include "sheet.h"

enum { MOTIF_PITCH = 26, MOST_MOTIFS = 4000 };

/* NULL if none of it shows. */
static const struct xy *points_in_view(const struct sheet *sheet, const struct feature *feature)
{
    if (!feature->points.count)
        return NULL;
    const struct xy *points = locate_all(sheet, feature->points.items, feature->points.count);
    return rects_meet(rect_grown(rect_of_points(points, feature->points.count), 40), sheet->map) ? points
                                                                                                 : NULL;
}

/* Two squares that meet only at a corner have no edge between them. */
static void trace_edges(struct sheet *sheet, const struct feature *feature, const struct xy *points)
{
    const bool hexes = sheet->board->kind == BOARD_HEX;
    const double half = hexes ? 1 / (2 * sqrt(3)) : 0.5;
    for (int i = 1; i < feature->points.count; i++) {
        const struct point *cells = &feature->points.items[i - 1];
        const struct xy step = {points[i].x - points[i - 1].x, points[i].y - points[i - 1].y};
        const struct xy middle = moved(points[i - 1], step.x / 2, step.y / 2);
        if (hexes || cells[0].x == cells[1].x || cells[0].y == cells[1].y)
            trace_line(sheet->canvas, moved(middle, step.y * half, -step.x * half),
                       moved(middle, -step.y * half, step.x * half));
    }
}

/* A long line's many points are left to speak for themselves. */
static bool wanders(const struct sheet *sheet, const struct feature *feature)
{
    enum { MOST_CORNERS = 40, MOST_FEATURES = 200 };
    const bool made = feature->area
                          ? ground_look(feature->kind).motif == MOTIF_HOUSES ||
                                ground_look(feature->kind).motif == MOTIF_WALLS
                          : !has_word(feature->kind, "river|stream|brook|creek|road|track|trail|path");
    return sheet->board->kind == BOARD_PLANE && !made && feature->points.count > 1 &&
           feature->points.count <= MOST_CORNERS && sheet->board->features.count <= MOST_FEATURES;
}

static void trace_feature(struct sheet *sheet, const struct feature *feature, const struct xy *points,
                          bool winding)
{
    const bool smooth = winding && sheet->board->kind != BOARD_PLANE;
    int count = feature->points.count;
    if (feature->between) {
        trace_edges(sheet, feature, points);
    } else if (wanders(sheet, feature)) {
        points = wander(sheet, feature, &count);
        trace_curve(sheet->canvas, points, count, feature->area);
    } else {
        (smooth ? trace_curve : trace_polyline)(sheet->canvas, points, count, feature->area);
    }
}

static bool is_well_inside(cairo_t *cr, struct xy at)
{
    return cairo_in_fill(cr, at.x - 6, at.y + 5) && cairo_in_fill(cr, at.x + 6, at.y + 5) &&
           cairo_in_fill(cr, at.x, at.y - 6);
}

/* `allowance` is the number of spots that may still be tried. */
static void draw_area(struct sheet *sheet, const struct feature *feature, const struct xy *points,
                      int *allowance)
{
    const struct ground_look look = ground_look(feature->kind);
    const struct rect bounds = rect_of_points(points, feature->points.count);
    const struct xy first = rect_nearest(sheet->map, (struct xy){bounds.x, bounds.y});
    const struct xy last =
        rect_nearest(sheet->map, (struct xy){bounds.x + bounds.width, bounds.y + bounds.height});
    const int pitch = sheet->board->kind == BOARD_GRAPH ? MOTIF_PITCH * 3 / 2
                      : look.motif == MOTIF_HOUSES      ? MOTIF_PITCH / 2
                                                        : MOTIF_PITCH;
    LIST(struct xy) spots = {0};
    trace_feature(sheet, feature, points, true);
    for (int row = 0; first.y + row * pitch * 0.8 < last.y; row++) {
        for (int column = 0; first.x + column * pitch<last.x && * allowance> 0; column++, --*allowance) {
            const struct xy at = moved(first, (column + (row % 2 ? 0.6 : 0.1)) * pitch + 7,
                                       row * pitch * 0.8 + 7 + (column * 5 + row) % 4);
            if (is_well_inside(sheet->canvas->cr, at))
                *LIST_ADD(sheet->arena, spots) = at;
        }
    }
    const rgb colour = sheet->board->kind == BOARD_GRAPH ? blend(look.colour, LAND, 0.35) : look.colour;
    fill_and_stroke(sheet->canvas, colour, (struct pen){.colour = blend(colour, 0, 0.16), .width = 1.2});
    draw_motifs(sheet->canvas, look, spots.items, spots.count);
}

void draw_areas(struct sheet *sheet)
{
    int allowance = MOST_MOTIFS;
    EACH (feature, sheet->board->features) {
        const struct xy *points = feature->area ? points_in_view(sheet, feature) : NULL;
        if (points)
            draw_area(sheet, feature, points, &allowance);
    }
}

static bool is_line(const struct feature *feature)
{
    return !feature->area && feature->points.count > 1;
}

int cheapest_link(const struct board *board)
{
    int cheapest = INT_MAX;
    EACH (link, board->links)
        cheapest = MIN(cheapest, link->cost);
    return cheapest;
}

static struct xy place_at(const struct sheet *sheet, int place)
{
    return locate(sheet, sheet->board->places.items[place].at);
}

static void draw_links(struct sheet *sheet, bool costly)
{
    const int cheapest = cheapest_link(sheet->board);
    EACH (link, sheet->board->links) {
        const struct xy ends[] = {place_at(sheet, link->from), place_at(sheet, link->to)};
        if ((link->cost > cheapest) != costly || !rects_meet(rect_of_points(ends, 2), sheet->map))
            continue;
        trace_line(sheet->canvas, ends[0], ends[1]);
        stroke(sheet->canvas, link_pen(costly));
    }
}

static void draw_line(struct sheet *sheet, const struct feature *feature, bool water)
{
    struct line_look look = line_look(feature->kind);
    if (water && wanders(sheet, feature)) {
        /* Wide enough to hold the true line between its banks. */
        look.over.width *= 1.7 * sheet->scale / whole_scale(sheet->board);
        look.under =
            (struct pen){.colour = blend(look.over.colour, WATER_INK, 0.6), .width = look.over.width + 2};
        look.over.colour = blend(look.over.colour, WHITE, 0.35);
    }
    const struct xy *points = (look.ink == WATER_INK) == water ? points_in_view(sheet, feature) : NULL;
    if (!points)
        return;
    if (look.under.width > 0) {
        trace_feature(sheet, feature, points, look.winding);
        stroke(sheet->canvas, look.under);
    }
    trace_feature(sheet, feature, points, look.winding);
    stroke(sheet->canvas, look.over);
}

/* Water first, since roads cross it. */
void draw_lines(struct sheet *sheet)
{
    for (int pass = 0; pass < 2; pass++) {
        EACH (feature, sheet->board->features) {
            if (is_line(feature))
                draw_line(sheet, feature, pass == 0);
        }
    }
    draw_links(sheet, false);
    draw_links(sheet, true);
}

static bool is_spot(const struct feature *feature)
{
    return feature->points.count == 1 && !same_text(feature->kind, "label");
}

static double town_radius(const struct place *place)
{
    return ground_look(place->terrain).motif == MOTIF_WALLS ? 18 : place->objective ? 11 : 7;
}

/* A page puts its counters on the places themselves, so on a bare board the names stand further off. */
struct rect town_rect(const struct sheet *sheet, const struct place *place)
{
    const double radius = sheet->view ? town_radius(place) : sheet->projection.counter * 0.6;
    return rect_grown(rect_around(locate(sheet, place->at), (struct xy){0}), radius);
}

void draw_places(struct sheet *sheet)
{
    const bool towns = sheet->board->kind == BOARD_GRAPH;
    const struct rect near = rect_grown(sheet->map, 50);
    EACH (place, sheet->board->places) {
        const struct xy at = locate(sheet, place->at);
        if (place->objective && rect_has(near, at))
            draw_objective(sheet->canvas, at,
                           has_cells(sheet->board) ? fmax(sheet->scale * 0.465, 5)
                                                   : town_radius(place) - 1.5);
        if (towns && rect_has(near, at))
            draw_town(sheet->canvas, place->terrain, at);
    }
    EACH (feature, sheet->board->features) {
        if (is_spot(feature))
            draw_spot(sheet->canvas, feature->kind, locate(sheet, feature->points.items[0]));
    }
}

void keep_scenery_clear(struct sheet *sheet)
{
    EACH (link, sheet->board->links)
        crowd_shun_line(sheet->crowd, place_at(sheet, link->from), place_at(sheet, link->to));
    for (int i = 0; sheet->board->kind == BOARD_GRAPH && i < sheet->board->places.count; i++) {
        const struct rect town = town_rect(sheet, &sheet->board->places.items[i]);
        crowd_take(sheet->crowd, town);
    }
    EACH (feature, sheet->board->features) {
        if (is_spot(feature))
            crowd_take(sheet->crowd,
                       rect_around(locate(sheet, feature->points.items[0]), (struct xy){11, 11}));
    }
}
