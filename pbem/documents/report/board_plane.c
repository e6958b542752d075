/* A plane as a map of characters under its grid references, and a key that says exactly where each piece is.
 */
#include "board.h"

#include "pbem/core/geometry/plane.h"
#include "pbem/files/io/unicode.h"

#include <string.h>

/* A character is about twice as tall as it is wide. */
enum { MAP_WIDTH = 64, MOST_ACROSS = 8, LETTERS = 26 };

struct canvas {
    const struct board *board;
    int across; /* characters to a grid square */
    int down;
    int width;
    int height;
    char *cells;
};

/* In the order that they are drawn. Any other area is rough ground. */
static const struct {
    const char *kind;
    char mark;
} marks[] = {{"rough", '%'}, {"hill", '^'},       {"woods", '"'}, {"village", '&'}, {"sea", '~'},
             {"road", '.'},  {"major road", ':'}, {"river", '~'}, {"ford", '='}};

static struct canvas new_canvas(struct arena *arena, const struct board *board)
{
    const int columns = (board->size.x + board->grid - 1) / board->grid;
    const int rows = (board->size.y + board->grid - 1) / board->grid;
    struct canvas canvas = {.board = board, .across = CLAMP(MAP_WIDTH / columns, 2, MOST_ACROSS)};
    canvas.down = canvas.across / 2;
    canvas.width = columns * canvas.across;
    canvas.height = rows * canvas.down;
    const size_t size = (size_t)canvas.width * (size_t)canvas.height;
    canvas.cells = memset(arena_alloc(arena, size), ' ', size);
    for (int row = 0; row < canvas.height; row += canvas.down) {
        for (int column = 0; column < canvas.width; column += canvas.across)
            canvas.cells[row * canvas.width + column] = '+';
    }
    return canvas;
}

static void plot(const struct canvas *canvas, struct point point, char mark)
{
    const struct point at = plane_clamp(canvas->board, point);
    const int grid = canvas->board->grid;
    canvas->cells[at.y * canvas->down / grid * canvas->width + at.x * canvas->across / grid] = mark;
}

static void draw_area(const struct canvas *canvas, const struct outline *outline, char mark)
{
    const int grid = canvas->board->grid;
    for (int row = 0; row < canvas->height; row++) {
        for (int column = 0; column < canvas->width; column++) {
            const struct point middle = {(2 * column + 1) * grid / (2 * canvas->across),
                                         (2 * row + 1) * grid / (2 * canvas->down)};
            if (plane_contains(outline, middle))
                plot(canvas, middle, mark);
        }
    }
}

static void draw_feature(const struct canvas *canvas, const struct feature *feature, char mark)
{
    const struct outline outline = plane_outline(feature->points.items, feature->points.count);
    if (feature->area) {
        draw_area(canvas, &outline, mark);
        return;
    }
    const int step = MAX(canvas->board->grid / canvas->across, 1);
    plot(canvas, outline.points[0], mark);
    for (const struct point *to = outline.points + 1; to < outline.points + outline.count; to++) {
        for (int along = 0; along < plane_distance(to[-1], *to); along += step)
            plot(canvas, plane_along(to[-1], *to, along), mark);
    }
}

static int layer_of(const struct feature *feature)
{
    for (int layer = 0; layer < COUNT_OF(marks); layer++) {
        if (same_text(marks[layer].kind, feature->kind))
            return layer;
    }
    return feature->area ? 0 : NONE;
}

/* Returns the key to what it drew. */
static const char *draw_ground(struct arena *arena, const struct canvas *canvas)
{
    struct words key = {0};
    for (int layer = 0; layer < COUNT_OF(marks); layer++) {
        bool drawn = false;
        EACH (feature, canvas->board->features) {
            if (layer_of(feature) == layer) {
                draw_feature(canvas, feature, marks[layer].mark);
                drawn = true;
            }
        }
        if (drawn)
            words_add(arena, &key, arena_format(arena, "%c %s", marks[layer].mark, marks[layer].kind));
    }
    return words_join(arena, &key, NULL);
}

/* Each group has a letter: capitals for the first seat, and small letters for the others. */
static char *letter_pieces(struct arena *arena, const struct view *view, const struct piece_groups *groups)
{
    char *letters = arena_alloc(arena, (size_t)view->pieces.count + 1);
    int used[2] = {0, 0};
    EACH (group, *groups) {
        const int seat = group->items[0]->seat;
        const char letter = (char)((seat == 0 ? 'A' : 'a') + used[seat != 0]++ % LETTERS);
        EACH (piece, *group)
            letters[*piece - view->pieces.items] = letter;
    }
    return letters;
}

/* Generals go down first, so that they never hide a block. */
static void draw_pieces(const struct canvas *canvas, const struct view *view, const char *letters)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < view->pieces.count; i++) {
            const struct piece *piece = &view->pieces.items[i];
            if (letters[i] && same_text(piece->symbol, "general") == (pass == 0))
                plot(canvas, piece->at, letters[i]);
        }
    }
}

static void add_column_letters(struct text *out, const struct canvas *canvas)
{
    text_add(out, "   |  ");
    for (int column = 0; column * canvas->across < canvas->width; column++)
        text_format(out, "%*c", column ? canvas->across : canvas->across / 2 + 1, 'A' + column);
    text_add(out, "\n");
}

static void add_canvas(struct text *out, const struct canvas *canvas)
{
    add_column_letters(out, canvas);
    for (int row = 0; row < canvas->height; row++) {
        const char *cells = &canvas->cells[row * canvas->width];
        const char *number = row % canvas->down ? "" : arena_format(out->arena, "%d", 1 + row / canvas->down);
        const char *line = arena_format(out->arena, "|%-2s%.*s", number, canvas->width, cells);
        text_format(out, "   %s\n", trimmed(out->arena, line, strlen(line)));
    }
    add_column_letters(out, canvas);
}

static void add_places(struct text *out, const struct board *board)
{
    struct words places = {0};
    EACH (place, board->places) {
        char square[COORDINATE_SIZE];
        plane_write_square(board, place->at, square);
        words_add(out->arena, &places, arena_format(out->arena, "%s %s", place->name, square));
    }
    if (places.count)
        text_format(out, "   Places: %s\n", words_join(out->arena, &places, NULL));
}

static void add_key(struct text *out, const struct scenario *scenario, const struct view *view,
                    const struct piece_groups *groups, const char *letters)
{
    EACH (group, *groups) {
        const struct piece *first = group->items[0];
        struct words members = {0};
        EACH (item, *group) {
            const struct piece *piece = *item;
            words_add(out->arena, &members,
                      arena_format(out->arena, "%s %d/%d%s%s", piece->name, piece->at.x, piece->at.y,
                                   piece->facing == NONE ? "" : " ",
                                   piece->facing == NONE ? "" : plane_compass(piece->facing)));
        }
        text_format(out, "   %c  %s%s%s: %s\n", letters[first - view->pieces.items],
                    first->seat == NONE ? "Markers"
                                        : titled(out->arena, scenario, scenario->seats[first->seat]),
                    first->group ? " " : "", first->group ? first->group : "",
                    words_join(out->arena, &members, NULL));
    }
}

void add_plane_board(struct text *out, const struct scenario *scenario, const struct view *view)
{
    const struct canvas canvas = new_canvas(out->arena, view->board);
    const char *ground = draw_ground(out->arena, &canvas);
    const struct piece_groups groups = pieces_by_group(out->arena, view, true);
    const char *letters = letter_pieces(out->arena, view, &groups);
    draw_pieces(&canvas, view, letters);
    text_format(out, "\nThe map (north is up; a square is %d yards, with + in its top left corner)\n",
                view->board->grid);
    add_canvas(out, &canvas);
    if (*ground)
        text_format(out, "   Ground: %s\n", ground);
    add_places(out, view->board);
    text_add(out, "\nThe letters on the map (each piece with its yards east/south, and its facing)\n");
    add_key(out, scenario, view, &groups, letters);
}
