/* What surrounds the map: the rulers, the heading and the turn track. */
#include "pbem/core/geometry/hex.h"
#include "pbem/core/geometry/square.h"
#include "sheet.h"

/* The columns or rows that a ruler counts. */
struct ruler {
    bool across;
    double first; /* the middle of the first */
    double pitch;
    int count;
};

/* Where hexes are numbered on a slant, a mark is that of the hex beside it, in the line `beside`. */
static const char *ruler_mark(const struct sheet *sheet, bool across, int index, int beside)
{
    const struct hex_grid *hexes = sheet->board->hexes;
    if (hexes)
        return hex_name_part(sheet->arena, hexes,
                             across ? (struct point){index, beside} : (struct point){beside, index}, across);
    return across ? arena_copy(sheet->arena, square_column_name(index).text)
                  : arena_format(sheet->arena, "%d", index + 1);
}

/* The first or the last line that has its middle in the picture. */
static int line_at_edge(const struct sheet *sheet, struct ruler ruler, bool last)
{
    const struct rect map = sheet->map;
    const double edge = ruler.across ? map.x + last * map.width : map.y + last * map.height;
    const double line = (edge - ruler.first) / ruler.pitch;
    return (int)CLAMP(last ? floor(line) : ceil(line), 0, ruler.count - 1);
}

static void draw_ruler(struct sheet *sheet, struct ruler ruler, struct ruler other)
{
    const struct rect map = sheet->map;
    const struct style plain = {.face = FACE_BOLD, .size = 10, .colour = FAINT_INK};
    const double needed =
        ruler.across ? measure(sheet->canvas, &plain, ruler_mark(sheet, true, ruler.count - 1, 0)).x + 6 : 16;
    const int every = ruler.pitch >= needed ? 1 : 5 * (int)ceil(needed / ruler.pitch / 5);
    const double out = MARGIN / 2.0;
    for (int i = every - 1; i < ruler.count; i += every) {
        const double along = ruler.first + i * ruler.pitch;
        const struct xy at = ruler.across ? (struct xy){along, map.y} : (struct xy){map.x, along};
        const struct xy ends[] = {ruler.across ? moved(at, 0, 2 - out) : moved(at, -out, 0),
                                  ruler.across ? moved(at, 0, map.height + out - 2)
                                               : moved(at, map.width + out, 0)};
        for (int end = 0; end < COUNT_OF(ends) && rect_has(map, at); end++) {
            struct style style = plain;
            const char *mark = ruler_mark(sheet, ruler.across, i, line_at_edge(sheet, other, end));
            if (!ruler.across)
                mark = fit_text(sheet->canvas, &style, mark, MARGIN - 2);
            write_centred(sheet->canvas, &style, ends[end], mark);
        }
    }
}

static void draw_rulers(struct sheet *sheet)
{
    const struct board *board = sheet->board;
    const struct projection *projection = &sheet->projection;
    struct xy first = moved(projection->origin, projection->stagger.x / 2, projection->stagger.y / 2);
    struct xy pitch = projection->step;
    struct point count = board->size;
    if (board->kind == BOARD_PLANE && board->grid > 0) {
        pitch = (struct xy){pitch.x * board->grid, pitch.y * board->grid};
        first = moved(first, pitch.x / 2, pitch.y / 2);
        count = (struct point){(count.x + board->grid - 1) / board->grid,
                               (count.y + board->grid - 1) / board->grid};
    } else if (!has_cells(board)) {
        return;
    }
    const struct ruler across = {true, first.x, pitch.x, count.x};
    const struct ruler down = {false, first.y, pitch.y, count.y};
    draw_ruler(sheet, across, down);
    draw_ruler(sheet, down, across);
}

void draw_frame(struct sheet *sheet, struct xy size)
{
    struct canvas *canvas = sheet->canvas;
    const struct rect map = sheet->map;
    const struct xy end = {map.x + map.width, map.y + map.height};
    size = moved(size, 1, 1);
    trace_rect(canvas, (struct rect){0, 0, size.x, map.y});
    trace_rect(canvas, (struct rect){0, map.y, map.x, map.height});
    trace_rect(canvas, (struct rect){end.x, map.y, size.x - end.x, map.height});
    trace_rect(canvas, (struct rect){0, end.y, size.x, size.y - end.y});
    fill(canvas, PAPER);
    if (sheet->board->kind == BOARD_NONE)
        return;
    trace_rect(canvas, rect_grown(map, 1));
    stroke(canvas, (struct pen){.colour = 0x5a5244, .width = 2});
    draw_rulers(sheet);
}

/* A long game shows the turns around this one. Returns where the track begins. */
static double draw_turn_track(struct sheet *sheet, double right, double room)
{
    enum { BOX = 26, TOP = 18 };
    const struct view *view = sheet->view;
    const int last = MAX(view->last_turn, view->turn);
    const int count = MIN(last, (int)(room / BOX));
    const int first = CLAMP(view->turn - count / 2, 1, last - count + 1);
    if (last < 1)
        return right;
    const double left = right - count * BOX;
    for (int i = 0; i < count; i++) {
        const int turn = first + i;
        const struct rect box = {left + i * BOX + 0.5, TOP + 0.5, BOX, BOX};
        struct style style = {.face = turn == view->turn ? FACE_BOLD : FACE_PLAIN,
                              .size = 12,
                              .colour = turn == view->turn ? WHITE : INK};
        trace_rect(sheet->canvas, box);
        fill_and_stroke(sheet->canvas,
                        turn == view->turn  ? INK
                        : turn < view->turn ? 0xd8cfb6
                                            : WHITE,
                        (struct pen){.colour = FAINT_INK, .width = 1});
        const char *number = fit_text(sheet->canvas, &style, arena_format(sheet->arena, "%d", turn), BOX - 2);
        write_centred(sheet->canvas, &style, rect_centre(box), number);
    }
    const struct style style = {.face = FACE_BOLD, .size = 10, .colour = FAINT_INK, .spacing = 1};
    const double start = left - measure(sheet->canvas, &style, "TURN").x - 8;
    write_from(sheet->canvas, &style, (struct xy){start, TOP + BOX / 2.0}, "TURN");
    return start;
}

void draw_heading(struct sheet *sheet, const char *subtitle, double width)
{
    const double room = draw_turn_track(sheet, width - MARGIN, width * 0.36) - 2 * MARGIN;
    struct style large = {.face = FACE_SERIF, .size = 22, .colour = INK};
    struct style small = {.face = FACE_PLAIN, .size = 13, .colour = 0x4d463a};
    const char *title = fit_text(sheet->canvas, &large, sheet->atlas->scenario->title, room);
    write_from(sheet->canvas, &large, (struct xy){MARGIN, 24}, title);
    subtitle = fit_text(sheet->canvas, &small, subtitle, room);
    write_from(sheet->canvas, &small, (struct xy){MARGIN, 48}, subtitle);
}
