/* The words on the ground. Those that orders use come first; the others are left out where there is no room.
 */
#include "sheet.h"

enum { NUMBERED = 44, LONGEST_NAME = 32, MOST_NAMES = 600 };

struct style place_style(const struct sheet *sheet)
{
    return (struct style){
        .face = FACE_SERIF, .size = sheet->board->kind == BOARD_PLANE ? 11 : 12, .colour = INK, .halo = true};
}

void add_hex_tab(struct sheet *sheet, struct point at, double top)
{
    enum { TAB_HEIGHT = 12 };
    const struct style style = {.face = FACE_BOLD, .size = 10, .colour = INK};
    const struct place *hex = cell_at(sheet->board, at.x, at.y);
    const struct xy size = {ceil(measure(sheet->canvas, &style, hex->name).x) + 5, TAB_HEIGHT};
    add_label(sheet, (struct label){
                         .rect = {round(locate(sheet, at).x - size.x / 2), top - size.y + 1, size.x, size.y},
                         .style = style,
                         .text = hex->name,
                         .on_tab = true});
}

void lay_out_hex_numbers(struct sheet *sheet)
{
    if (sheet->board->kind != BOARD_HEX || sheet->scale < NUMBERED)
        return;
    const struct style style = {.face = FACE_PLAIN, .size = sheet->scale < 70 ? 9 : 10, .colour = 0x6b6250};
    const struct range range = cells_in_view(sheet);
    for (int y = range.first.y; y < range.end.y; y++) {
        for (int x = range.first.x; x < range.end.x; x++) {
            const struct place *hex = cell_at(sheet->board, x, y);
            const struct xy centre =
                moved(locate(sheet, hex->at), 0, (sheet->board->pointy_top ? 9 : 7) - sheet->scale / 2);
            const struct rect rect =
                rect_around(centre, moved(measure(sheet->canvas, &style, hex->name), 0, -2));
            if (crowd_has_room(sheet->crowd, rect))
                add_label(sheet, (struct label){rect, style, hex->name, NULL, false});
        }
    }
}

static bool write_near(struct sheet *sheet, struct wish wish, struct style style, const char *text)
{
    if (!rects_meet(wish.beside, sheet->map))
        return false;
    text = shortened(sheet->arena, text, LONGEST_NAME);
    wish.size = moved(measure(sheet->canvas, &style, text), 2, 0);
    const struct spot_offer offer = crowd_offer(sheet->crowd, &wish);
    if (!isfinite(offer.cost))
        return false;
    add_label(sheet, (struct label){offer.rect, style, text, NULL, false});
    if (!wish.on_top)
        tie(sheet, wish.beside, offer.rect, FAINT_INK);
    return true;
}

static struct rect square_about(struct xy centre, double side)
{
    return rect_around(centre, (struct xy){side, side});
}

static void name_place(struct sheet *sheet, const struct place *place)
{
    const struct xy at = locate(sheet, place->at);
    struct wish wish = {.beside = square_about(at, 10), .bearing = 180, .reach = 90};
    if (sheet->board->kind == BOARD_GRAPH)
        wish.beside = town_rect(sheet, place);
    if (has_cells(sheet->board))
        wish.beside = square_about(at, sheet->scale * (sheet->board->kind == BOARD_HEX ? 0.62 : 0.9));
    if (sheet->board->kind == BOARD_HEX && crowd_has_room(sheet->crowd, square_about(at, 4)))
        wish.beside = square_about(at, sheet->scale * 0.12);
    if (rect_has(sheet->map, at))
        write_near(sheet, wish, place_style(sheet), has_cells(sheet->board) ? place->label : place->name);
}

static bool is_feature_name(const struct board *board, const char *name)
{
    EACH (feature, board->features) {
        if (same_text(feature->label, name))
            return true;
    }
    return false;
}

static void name_places(struct sheet *sheet)
{
    const struct board *board = sheet->board;
    for (int i = 0, count = 0; i < board->places.count && count < MOST_NAMES; i++) {
        const struct place *place = &board->places.items[i];
        if (sheet->named[i] || (has_cells(board) && !place->label) ||
            !rect_has(sheet->map, locate(sheet, place->at)) ||
            (board->kind == BOARD_PLANE && is_feature_name(board, place->name)))
            continue;
        name_place(sheet, place);
        count++;
    }
}

static struct style region_style(void)
{
    return (struct style){.face = FACE_SERIF, .size = 17, .colour = 0x9c8a80, .spacing = 4};
}

/* Tries beside each stretch of the line, from the middle outward. */
static void name_line(struct sheet *sheet, const struct feature *feature, const struct xy *points)
{
    enum { MOST_TRIES = 40 };
    const struct style style = {.face = FACE_PLAIN,
                                .size = 11,
                                .colour = line_look(feature->kind).ink,
                                .slanted = true,
                                .halo = true};
    const int stretches = feature->points.count - 1;
    for (int i = 0; i < stretches && i < MOST_TRIES; i++) {
        const int at = stretches / 2 + (i % 2 ? -(i + 1) / 2 : i / 2);
        const struct wish wish = {.beside = square_about(between(points[at], points[at + 1], 0.5), 5),
                                  .bearing = bearing(points[at], points[at + 1]) - 90,
                                  .reach = 3};
        if (write_near(sheet, wish, style, feature->label))
            return;
    }
}

static bool is_capitals(const char *text)
{
    g_autofree char *upper = g_utf8_strup(text, -1);
    return same_text(upper, text);
}

static void name_feature(struct sheet *sheet, const struct feature *feature, const struct xy *points)
{
    const struct rect bounds = rect_of_points(points, feature->points.count);
    struct wish wish = {.beside = square_about(rect_centre(bounds), 11), .bearing = 90, .reach = 60};
    struct style style = place_style(sheet);
    if (same_text(feature->kind, "label")) {
        wish.on_top = true;
        style = is_capitals(feature->label) ? region_style() : style;
    } else if (!feature->area) {
        style.colour = has_word(feature->kind, "ford") ? WATER_INK : INK;
    } else if (ground_look(feature->kind).motif == MOTIF_HOUSES) {
        wish.beside = bounds;
    } else {
        wish.on_top = true;
        style = (struct style){.face = FACE_PLAIN,
                               .size = bounds.width > 400 ? 17 : 11,
                               .colour = blend(ground_look(feature->kind).colour, 0, 0.62),
                               .slanted = true,
                               .halo = true,
                               .spacing = bounds.width > 400 ? 3 : 0};
    }
    write_near(sheet, wish, style, feature->label);
}

static void name_features(struct sheet *sheet, bool lines)
{
    int count = 0;
    EACH (feature, sheet->board->features) {
        if (!feature->label || !feature->points.count ||
            (!feature->area && feature->points.count > 1) != lines)
            continue;
        const struct xy *points = locate_all(sheet, feature->points.items, feature->points.count);
        if (rects_meet(rect_of_points(points, feature->points.count), sheet->map) && count++ < MOST_NAMES)
            (lines ? name_line : name_feature)(sheet, feature, points);
    }
}

/* At the region's most central cell, since its very centre may lie in another. */
static void name_region(struct sheet *sheet, const char *region)
{
    struct xy sum = {0};
    LIST(struct xy) cells = {0};
    EACH (place, sheet->board->places) {
        if (!same_text(place->region, region))
            continue;
        const struct xy at = *LIST_ADD(sheet->arena, cells) = locate(sheet, place->at);
        sum = moved(sum, at.x, at.y);
    }
    const struct xy centre = {sum.x / cells.count, sum.y / cells.count};
    struct xy best = {INFINITY, INFINITY};
    EACH (cell, cells) {
        if (distance(*cell, centre) < distance(best, centre))
            best = *cell;
    }
    g_autofree char *capitals = g_utf8_strup(region, -1);
    struct style style = region_style();
    style.size = 13;
    style.colour = 0x8a7468;
    write_near(sheet, (struct wish){.beside = square_about(best, 2), .reach = 60, .on_top = true}, style,
               arena_copy(sheet->arena, capitals));
}

static void name_regions(struct sheet *sheet)
{
    struct words regions = {0};
    const char *last = NULL;
    EACH (place, sheet->board->places) {
        if (place->region && place->region != last && ground_look(place->terrain).motif != MOTIF_WAVES)
            note_word(sheet->arena, &regions, last = place->region);
    }
    EACH (region, regions)
        name_region(sheet, *region);
}

void lay_out_names(struct sheet *sheet)
{
    name_places(sheet);
    name_features(sheet, false);
    name_features(sheet, true);
    if (has_cells(sheet->board))
        name_regions(sheet);
}
