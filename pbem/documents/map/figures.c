/* Pieces that are drawn to scale where they stand, and have their names beside them. */
#include <stdlib.h>

#include "sheet.h"

enum { FORT_RADIUS = 14, GENERAL_RADIUS = 7, LEAST_FOR_SYMBOL = 5 };

static bool is_fortress(const struct sheet *sheet, const struct piece *piece)
{
    return sheet->board->kind == BOARD_GRAPH && is_fort(piece->symbol);
}

bool is_figure(const struct sheet *sheet, const struct piece *piece)
{
    return sheet->board->kind == BOARD_PLANE || sheet->board->kind == BOARD_SQUARE ||
           is_fortress(sheet, piece);
}

static double token_side(const struct sheet *sheet)
{
    return has_cells(sheet->board) ? fmax(round(sheet->projection.counter), 6) : 12;
}

/* Across its front and from front to rear. */
static struct xy block_size(const struct sheet *sheet, const struct piece *piece)
{
    if (piece->size.x > 0)
        return (struct xy){fmax(piece->size.x * sheet->scale, 6), fmax(piece->size.y * sheet->scale, 4)};
    return (struct xy){token_side(sheet), token_side(sheet)};
}

static struct rect block_rect(const struct sheet *sheet, const struct piece *piece, struct point at)
{
    const struct xy size = block_size(sheet, piece);
    const struct xy way = toward((struct xy){0}, piece->size.x > 0 ? MAX(piece->facing, 0) : 0, 1);
    return rect_around(locate(sheet, at), (struct xy){fabs(way.y) * size.x + fabs(way.x) * size.y,
                                                      fabs(way.x) * size.x + fabs(way.y) * size.y});
}

/* On squares a general keeps to a corner, so that the stand which he is with can be seen. */
static struct rect general_rect(const struct sheet *sheet, const struct piece *piece)
{
    const double aside = sheet->board->kind == BOARD_SQUARE ? sheet->scale * 0.3 : 0;
    return rect_grown(rect_around(moved(locate(sheet, piece->at), -aside, aside), (struct xy){0}),
                      GENERAL_RADIUS);
}

struct rect figure_rect(const struct sheet *sheet, const struct piece *piece)
{
    if (is_general(piece->symbol))
        return general_rect(sheet, piece);
    struct rect rect = block_rect(sheet, piece, piece->at);
    EACH (cell, piece->cells)
        rect = rect_union(rect, block_rect(sheet, piece, *cell));
    return rect;
}

/* The symbol of a stand is never turned, so that it reads the same on every one. */
static void draw_stand(struct sheet *sheet, const struct piece *piece, struct point at)
{
    struct canvas *canvas = sheet->canvas;
    const struct colour_scheme scheme = picture_colours(sheet->atlas, piece->seat);
    const double side = token_side(sheet);
    const struct xy centre = locate(sheet, at);
    const struct rect rect = {round(centre.x - side / 2), round(centre.y - side / 2), side, side};
    draw_blank_counter(canvas, scheme, rect, is_weakened(piece));
    if (side < 14)
        return;
    draw_symbol(canvas, piece->symbol, rect_around(rect_centre(rect), (struct xy){side * 0.54, side * 0.36}),
                scheme.ink);
    if (piece->facing == NONE)
        return;
    /* The stand that orders name has the larger pointer. */
    const bool guide = same_point(at, piece->at);
    trace_pointer(canvas, toward(rect_centre(rect), piece->facing, side / 2 + (guide ? 6 : 0)), piece->facing,
                  guide ? 12 : 6);
    if (guide)
        fill_and_stroke(canvas, WHITE, (struct pen){.colour = INK, .width = 1});
    else
        fill(canvas, scheme.ink);
}

/* A bar joins the stands of one unit, to tell it from the next. */
static void draw_base(struct sheet *sheet, const struct piece *piece)
{
    EACH (cell, piece->cells) {
        for (const struct point *other = piece->cells.items; other < cell; other++) {
            if (abs(cell->x - other->x) + abs(cell->y - other->y) == 1)
                trace_line(sheet->canvas, locate(sheet, *cell), locate(sheet, *other));
        }
    }
    const struct colour_scheme scheme = picture_colours(sheet->atlas, piece->seat);
    stroke(sheet->canvas,
           (struct pen){.colour = blend(scheme.body, 0, 0.5), .width = token_side(sheet) * 0.75});
}

bool bears_its_name(const struct sheet *sheet, const struct piece *piece)
{
    enum { LEAST_LENGTH = 36, LEAST_BREADTH = 12, LONGEST_NAME = 7 };
    const struct xy size = block_size(sheet, piece);
    return piece->size.x > 0 && !is_general(piece->symbol) && fmax(size.x, size.y) >= LEAST_LENGTH &&
           fmin(size.x, size.y) >= LEAST_BREADTH && text_width(piece->name) <= LONGEST_NAME;
}

/* Along the block, never upside down, after the sign of any kind but the commonest. */
static void write_on_block(struct sheet *sheet, const struct piece *piece, rgb ink)
{
    enum { SIGN = 10 };
    const struct xy size = block_size(sheet, piece);
    const double length = fmax(size.x, size.y) - 3;
    const double turn = remainder(5 * round(MAX(piece->facing, 0) / 5.0) + (size.y > size.x ? 90 : 0), 180);
    const double sign = has_word(piece->symbol, "cavalry|artillery|light|militia") ? SIGN + 1 : 0;
    const struct xy centre = locate(sheet, piece->at);
    struct style style = {.face = FACE_BOLD, .size = 10, .colour = ink, .turn = turn};
    const char *name = fit_text(sheet->canvas, &style, piece->name, length - sign);
    write_centred(sheet->canvas, &style, toward(centre, turn + 90, sign / 2), name);
    if (sign > 0)
        draw_symbol(
            sheet->canvas, piece->symbol,
            rect_around(toward(centre, turn - 90, (length - SIGN) / 2), (struct xy){SIGN - 1, SIGN - 3}),
            ink);
}

/* A weakened block is white, with its side's colour for an edge. */
static void draw_block(struct sheet *sheet, const struct piece *piece)
{
    struct canvas *canvas = sheet->canvas;
    const struct colour_scheme scheme = picture_colours(sheet->atlas, piece->seat);
    const struct xy centre = locate(sheet, piece->at);
    const struct rect rect = rect_around((struct xy){0}, block_size(sheet, piece));
    const bool weak = is_weakened(piece);
    const rgb edge = weak ? scheme.line : blend(scheme.body, 0, 0.6);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, centre.x, centre.y);
    cairo_rotate(canvas->cr, MAX(piece->facing, 0) * G_PI / 180);
    if (piece->facing != NONE) {
        const double nose = bears_its_name(sheet, piece) ? 4.5 : 3;
        trace_polyline(canvas, (const struct xy[]){{-nose, rect.y}, {0, rect.y - nose - 0.5}, {nose, rect.y}},
                       3, true);
        fill(canvas, edge);
    }
    trace_card(canvas, rect, scheme.corner, rect.height * 0.3);
    fill_and_stroke(canvas, weak ? WHITE : scheme.body,
                    (struct pen){.colour = edge, .width = weak ? 1.2 : 0.7});
    if (rect.height >= LEAST_FOR_SYMBOL && !bears_its_name(sheet, piece))
        draw_symbol_marks(canvas, piece->symbol, rect_grown(rect, -0.7), weak ? scheme.line : scheme.ink);
    cairo_restore(canvas->cr);
    if (bears_its_name(sheet, piece))
        write_on_block(sheet, piece, weak ? scheme.line : scheme.ink);
}

static void draw_general(struct sheet *sheet, const struct piece *piece)
{
    const struct colour_scheme scheme = picture_colours(sheet->atlas, piece->seat);
    const struct xy at = rect_centre(general_rect(sheet, piece));
    const double radius = GENERAL_RADIUS;
    trace_circle(sheet->canvas, at, radius);
    fill_and_stroke(sheet->canvas, scheme.body, (struct pen){.colour = scheme.ink, .width = 1.2});
    draw_symbol_marks(sheet->canvas, piece->symbol, rect_around(at, (struct xy){radius * 1.2, radius * 1.2}),
                      scheme.ink);
}

void draw_fort(struct canvas *canvas, struct colour_scheme scheme, struct xy at, int strength)
{
    trace_star(canvas, at, 6, FORT_RADIUS, FORT_RADIUS * 0.68);
    fill_and_stroke(canvas, scheme.body, (struct pen){.colour = INK, .width = 1.5});
    if (strength > 0)
        write_centred(canvas, &(struct style){.face = FACE_BOLD, .size = 12, .colour = scheme.ink}, at,
                      arena_format(canvas->arena, "%d", strength));
}

static void draw_figure(struct sheet *sheet, const struct piece *piece)
{
    if (is_fortress(sheet, piece)) {
        if (has_word(piece->status, "siege"))
            draw_siege(sheet->canvas, locate(sheet, piece->at), FORT_RADIUS + 3);
        draw_fort(sheet->canvas, picture_colours(sheet->atlas, piece->seat), locate(sheet, piece->at),
                  piece->strength);
    } else if (piece->size.x > 0) {
        draw_block(sheet, piece);
    } else {
        draw_base(sheet, piece);
        EACH (cell, piece->cells) {
            if (!same_point(*cell, piece->at))
                draw_stand(sheet, piece, *cell);
        }
        draw_stand(sheet, piece, piece->at);
    }
}

void draw_figures(struct sheet *sheet)
{
    EACH (piece, sheet->figures) {
        if (!is_general((*piece)->symbol))
            draw_figure(sheet, *piece);
    }
    EACH (piece, sheet->figures) {
        if (is_general((*piece)->symbol))
            draw_general(sheet, *piece);
    }
}

/* A counter in its hex points at the side or corner that it faces. */
void draw_facings(struct sheet *sheet)
{
    EACH (counter, sheet->counters) {
        const struct piece *piece = counter->piece;
        const struct xy centre = locate(sheet, piece->at);
        if (sheet->board->kind != BOARD_HEX || piece->facing == NONE ||
            fabs(rect_centre(counter->rect).x - centre.x) > 1)
            continue;
        const struct colour_scheme scheme = picture_colours(sheet->atlas, piece->seat);
        const bool corner = (piece->facing % 60 == 0) == sheet->board->pointy_top;
        trace_pointer(sheet->canvas, toward(centre, piece->facing, sheet->scale * (corner ? 0.63 : 0.56)),
                      piece->facing, sheet->scale * 0.16);
        fill_and_stroke(sheet->canvas, WHITE,
                        (struct pen){.colour = blend(scheme.body, 0, 0.62), .width = 1.3});
    }
}
