/* Hexes and squares: their terrain, their edges, and the borders between their regions. */
#include "pbem/core/geometry/hex.h"
#include "sheet.h"

/* The least scales at which a cell has a shape of its own, and a motif. */
enum { SHAPED = 16, PATTERNED = 20, FINEST_PATCH = 5 };

static const rgb GRID_INK = 0xcdc2a2;

struct paint {
    struct ground_look look;
    LIST(struct point) cells;
};

struct paints {
    struct paint *items;
    int count;
    int capacity;
};

/* Side n of a hex runs from corner n to the next. */
static struct xy hex_corner(const struct sheet *sheet, struct xy centre, int corner)
{
    return toward(centre, 60 * corner - (sheet->board->pointy_top ? 0 : 30), sheet->scale / sqrt(3));
}

static struct hex_grid grid_of(const struct board *board)
{
    return (struct hex_grid){board->size.x, board->size.y, board->pointy_top, board->shift_even,
                             .first = {0, 0}};
}

/* On a vast board one cell stands for several, so that the work depends on the picture's size alone. */
static int stride_of(const struct sheet *sheet)
{
    return (int)ceil(FINEST_PATCH / sheet->scale);
}

/* Open ground is tinted by its region. */
static struct ground_look look_of(struct arena *arena, const struct place *place, struct words *regions)
{
    static const rgb tints[] = {0xe9e4d6, 0xf3ecd0, 0xe6e6cb, 0xf1e3cc, 0xe4e3d8, 0xede0d2};
    struct ground_look look = ground_look(place->terrain);
    if (look.motif == MOTIF_NONE && place->region)
        look.colour = tints[note_word(arena, regions, place->region) % COUNT_OF(tints)];
    return look;
}

static struct paint *paint_for(struct arena *arena, struct paints *paints, struct ground_look look)
{
    EACH (paint, *paints) {
        if (paint->look.colour == look.colour && paint->look.motif == look.motif)
            return paint;
    }
    struct paint *paint = LIST_ADD(arena, *paints);
    paint->look = look;
    return paint;
}

static struct paints sort_cells(const struct sheet *sheet)
{
    struct words regions = {0};
    EACH (place, sheet->board->places) {
        if (place->region)
            note_word(sheet->arena, &regions, place->region);
    }
    const struct range range = cells_in_view(sheet);
    struct paints paints = {0};
    struct paint *paint = NULL;
    const struct place *last = NULL;
    for (int y = range.first.y; y < range.end.y; y += stride_of(sheet)) {
        for (int x = range.first.x; x < range.end.x; x += stride_of(sheet)) {
            const struct place *place = cell_at(sheet->board, x, y);
            if (!last || place->terrain != last->terrain || place->region != last->region)
                paint = paint_for(sheet->arena, &paints, look_of(sheet->arena, place, &regions));
            *LIST_ADD(sheet->arena, paint->cells) = place->at;
            last = place;
        }
    }
    return paints;
}

void trace_hex(struct sheet *sheet, struct point hex)
{
    struct xy corners[HEX_SIDES];
    for (int i = 0; i < HEX_SIDES; i++)
        corners[i] = hex_corner(sheet, locate(sheet, hex), i);
    trace_polyline(sheet->canvas, corners, HEX_SIDES, true);
}

static void trace_hexes(struct sheet *sheet, const struct paint *paint)
{
    EACH (cell, paint->cells)
        trace_hex(sheet, *cell);
}

/* Neighbours in a row make one rectangle. */
static void trace_runs(struct sheet *sheet, const struct paint *paint)
{
    const struct projection *projection = &sheet->projection;
    const int stride = stride_of(sheet);
    for (int i = 0, run; i < paint->cells.count; i += run) {
        const struct point first = paint->cells.items[i];
        run = 1;
        while (i + run < paint->cells.count &&
               same_point(paint->cells.items[i + run], (struct point){first.x + run * stride, first.y}))
            run++;
        const struct xy from =
            moved(projection->origin, (first.x - 0.5) * projection->step.x + projection->stagger.x / 2,
                  (first.y - 0.5) * projection->step.y + projection->stagger.y / 2);
        const struct xy to = moved(from, run * stride * projection->step.x, stride * projection->step.y);
        trace_rect(sheet->canvas, (struct rect){round(from.x), round(from.y), round(to.x) - round(from.x),
                                                round(to.y) - round(from.y)});
    }
}

/* A large cell has a ring of motifs, which still shows around a counter. */
static void pattern(struct sheet *sheet, const struct paint *paint)
{
    const int ring = sheet->scale >= 70 ? 7 : sheet->scale >= 40 ? 3 : 0;
    LIST(struct xy) spots = {0};
    EACH (cell, paint->cells) {
        const struct xy centre = locate(sheet, *cell);
        if (ring != 3)
            *LIST_ADD(sheet->arena, spots) = centre;
        for (int i = 0; i < ring; i++) {
            const int jitter = (cell->x * 7 + cell->y * 13 + i * 5) % 7;
            *LIST_ADD(sheet->arena, spots) =
                toward(centre, 360 * (i + 0.5) / ring + 2 * jitter, sheet->scale * (0.24 + 0.02 * jitter));
        }
    }
    draw_motifs(sheet->canvas, paint->look, spots.items, spots.count);
}

bool has_hex_shapes(const struct sheet *sheet)
{
    return sheet->board->kind == BOARD_HEX && sheet->scale >= SHAPED;
}

void draw_cells(struct sheet *sheet)
{
    const bool shaped = has_hex_shapes(sheet);
    if (!has_cells(sheet->board))
        return;
    const struct paints paints = sort_cells(sheet);
    EACH (paint, paints) {
        if (!shaped && paint->look.colour == LAND)
            continue;
        (shaped ? trace_hexes : trace_runs)(sheet, paint);
        fill(sheet->canvas, paint->look.colour);
        if (sheet->scale >= PATTERNED)
            pattern(sheet, paint);
    }
}

/* ---- Edges ---- */

static bool is_border(const struct place *place, const struct place *other)
{
    return other && other > place && place->region && other->region &&
           !same_text(place->region, other->region) && ground_look(place->terrain).motif != MOTIF_WAVES &&
           ground_look(other->terrain).motif != MOTIF_WAVES;
}

/* So that an edge is drawn once. */
static bool owns_edge(const struct place *place, const struct place *other)
{
    return !other || other > place;
}

static void trace_hex_edges(struct sheet *sheet, bool (*wanted)(const struct place *, const struct place *))
{
    const struct hex_grid grid = grid_of(sheet->board);
    const struct range range = cells_in_view(sheet);
    const struct place *places = sheet->board->places.items;
    for (int y = range.first.y; y < range.end.y; y++) {
        for (int x = range.first.x; x < range.end.x; x++) {
            const int hex = hex_at(&grid, x, y);
            const struct xy centre = locate(sheet, places[hex].at);
            for (int side = 0; side < HEX_SIDES; side++) {
                const int other = hex_neighbour(&grid, hex, side);
                if (wanted(&places[hex], other == NONE ? NULL : &places[other]))
                    trace_line(sheet->canvas, hex_corner(sheet, centre, side),
                               hex_corner(sheet, centre, side + 1));
            }
        }
    }
}

static void draw_hex_grid(struct sheet *sheet)
{
    if (sheet->scale >= SHAPED) {
        trace_hex_edges(sheet, owns_edge);
        stroke(sheet->canvas, (struct pen){.colour = 0xb9ad8b, .width = sheet->scale >= 40 ? 1 : 0.5});
    }
    if (sheet->scale < FINEST_PATCH)
        return;
    const struct line_look border = line_look("border");
    trace_hex_edges(sheet, is_border);
    stroke(sheet->canvas,
           (struct pen){border.over.colour, sheet->scale >= 40 ? 2.6 : 1.2, sheet->scale >= 40 ? 7 : 0, 4});
}

/* Hairlines as rectangles of whole pixels, which are sharp and quick. */
static void rule_lines(struct sheet *sheet, struct xy corner, double pitch, rgb colour)
{
    const struct rect map = sheet->map;
    const double density = sheet->canvas->density;
    for (int i = (int)ceil((map.x - corner.x) / pitch); corner.x + i * pitch < map.x + map.width; i++)
        trace_rect(sheet->canvas, (struct rect){round((corner.x + i * pitch) * density) / density, map.y,
                                                1 / density, map.height});
    fill(sheet->canvas, colour);
    for (int i = (int)ceil((map.y - corner.y) / pitch); corner.y + i * pitch < map.y + map.height; i++)
        trace_rect(sheet->canvas, (struct rect){map.x, round((corner.y + i * pitch) * density) / density,
                                                map.width, 1 / density});
    fill(sheet->canvas, colour);
}

void draw_grid(struct sheet *sheet)
{
    enum { FINEST_GRID = 8, HEAVY_EVERY = 5 };
    const struct board *board = sheet->board;
    const struct xy origin = sheet->projection.origin;
    if (board->kind == BOARD_HEX)
        draw_hex_grid(sheet);
    if (board->kind == BOARD_PLANE && board->grid * sheet->scale >= FINEST_GRID)
        rule_lines(sheet, origin, board->grid * sheet->scale, GRID_INK);
    if (board->kind == BOARD_SQUARE && sheet->scale >= FINEST_GRID) {
        const struct xy corner = moved(origin, -sheet->scale / 2, -sheet->scale / 2);
        rule_lines(sheet, corner, sheet->scale, blend(GRID_INK, LAND, 0.35));
        rule_lines(sheet, corner, sheet->scale * HEAVY_EVERY, blend(GRID_INK, INK, 0.12));
    }
}
