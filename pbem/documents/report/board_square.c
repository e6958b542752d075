/* Squares as an ASCII map, with a key. A square is two characters wide where a mail has room for that, so
 * that it can show a facing, and otherwise one. */
#include "board.h"

#include <limits.h>
#include <string.h>

#include "pbem/core/geometry/square.h"

enum { WIDEST_DOUBLE_MAP = 31, RULED_EVERY = 5, NO_LETTER_LEFT = '@' };

struct sheet {
    struct text *out;
    const struct view *view;
    int square_width;
    char *letters; /* by piece */
    struct legend legend;
};

static bool is_general(const struct piece *piece)
{
    return same_text(piece->symbol, "general");
}

/* The first seat has capitals, the others small letters, and generals digits. "v" would pass for an arrow. */
static const char *alphabet_for(const struct piece *piece)
{
    if (is_general(piece))
        return "123456789";
    return piece->seat == 0 ? "ABCDEFGHIJKLMNOPQRSTUWXYZ" : "abcdefghijklmnopqrstuwxyz";
}

/* Pieces off the board take letters too, so that the others keep theirs from report to report. */
static void choose_letters(struct sheet *sheet)
{
    const int count = sheet->view->pieces.count;
    bool taken[UCHAR_MAX + 1] = {false};
    sheet->letters = ARENA_ARRAY(sheet->out->arena, char, count + 1);
    for (int i = 0; i < count; i++) {
        const struct piece *piece = &sheet->view->pieces.items[i];
        const char *alphabet = alphabet_for(piece);
        const char *wishes =
            arena_format(sheet->out->arena, "%s%s", is_general(piece) ? "" : piece->name, alphabet);
        char letter = NO_LETTER_LEFT;
        for (const char *wish = wishes; *wish && letter == NO_LETTER_LEFT; wish++) {
            const char cased = (char)(piece->seat == 0 ? g_ascii_toupper(*wish) : g_ascii_tolower(*wish));
            if (strchr(alphabet, cased) && !taken[(unsigned char)cased])
                letter = cased;
        }
        sheet->letters[i] = letter;
        taken[(unsigned char)letter] = true;
    }
}

static char *cell_at(const struct sheet *sheet, char *cells, struct point square)
{
    return &cells[square_index(sheet->view->board->size, square) * sheet->square_width];
}

static enum facing facing_of(const struct piece *piece)
{
    return facing_turned(NORTH, (piece->facing + 45) / 90);
}

static void draw_piece(const struct sheet *sheet, char *cells, int index)
{
    const struct piece *piece = &sheet->view->pieces.items[index];
    for (int i = 0; i < MAX(piece->cells.count, 1); i++) {
        char *cell = cell_at(sheet, cells, piece->cells.count ? piece->cells.items[i] : piece->at);
        cell[0] = sheet->letters[index];
        if (sheet->square_width > 1 && piece->facing != NONE)
            cell[1] = "^>v<"[facing_of(piece)];
    }
}

static char *draw_cells(struct sheet *sheet)
{
    const struct board *board = sheet->view->board;
    const size_t size = (size_t)board->places.count * (size_t)sheet->square_width;
    char *cells = memset(arena_alloc(sheet->out->arena, size), ' ', size);
    EACH (place, board->places) {
        const char sign = legend_sign(sheet->out->arena, &sheet->legend, place->terrain);
        const bool ruled = sign == '.' && sheet->square_width == 1 && (place->at.x + 1) % RULED_EVERY == 0;
        *cell_at(sheet, cells, place->at) = (char)(ruled ? ':' : sign);
    }
    /* Generals first, so that the troops they ride with are drawn over them. */
    for (int generals = 1; generals >= 0; generals--) {
        for (int i = 0; i < sheet->view->pieces.count; i++) {
            if (sheet->view->pieces.items[i].on_board &&
                is_general(&sheet->view->pieces.items[i]) == generals)
                draw_piece(sheet, cells, i);
        }
    }
    return cells;
}

/* A column of two letters is read downward. */
static void add_column_names(const struct sheet *sheet)
{
    const int width = sheet->view->board->size.x;
    for (int from_end = (int)strlen(square_column_name(width - 1).text); from_end > 0; from_end--) {
        text_add(sheet->out, "   |  ");
        for (int x = 0; x < width; x++) {
            const struct square_name name = square_column_name(x);
            const int at = (int)strlen(name.text) - from_end;
            text_format(sheet->out, "%*c", x ? sheet->square_width : 2, at < 0 ? ' ' : name.text[at]);
        }
        text_add(sheet->out, "\n");
    }
}

static void add_grid(struct sheet *sheet)
{
    const struct point size = sheet->view->board->size;
    char *cells = draw_cells(sheet);
    add_column_names(sheet);
    for (int y = 0; y < size.y; y++)
        text_format(sheet->out, "   |%2d %.*s %d\n", y + 1, size.x * sheet->square_width,
                    cell_at(sheet, cells, (struct point){0, y}), y + 1);
    add_column_names(sheet);
}

static void add_terrain_key(const struct sheet *sheet)
{
    struct arena *arena = sheet->out->arena;
    struct words signs = {0};
    EACH (glyph, sheet->legend.glyphs)
        words_add(arena, &signs,
                  arena_format(arena, "%c%s %s", glyph->sign,
                               glyph->sign == '.' && sheet->square_width == 1 ? " or :" : "",
                               glyph->terrain));
    text_format(sheet->out, "   Ground: %s\n", words_join(arena, &signs, NULL));
    add_named_places(sheet->out, sheet->view->board);
}

static void add_piece_key(const struct sheet *sheet)
{
    for (int i = 0; i < sheet->view->pieces.count; i++) {
        const struct piece *piece = &sheet->view->pieces.items[i];
        if (!piece->on_board)
            continue;
        text_format(sheet->out, "   %c %s: %s", sheet->letters[i], piece->name,
                    piece->cells.count
                        ? square_list(sheet->out->arena, piece->cells.items, piece->cells.count)
                        : piece->where);
        if (piece->facing != NONE)
            text_format(sheet->out, ", facing %s", facing_names[facing_of(piece)]);
        text_add(sheet->out, "\n");
    }
}

void add_square_board(struct text *out, const struct scenario *scenario, const struct view *view)
{
    struct sheet sheet = {
        .out = out,
        .view = view,
        .square_width = view->board->size.x <= WIDEST_DOUBLE_MAP ? 2 : 1,
    };
    choose_letters(&sheet);
    text_format(out, "\nThe map (north is up; capitals are %s)\n",
                titled(out->arena, scenario, scenario->seats[0]));
    add_grid(&sheet);
    add_terrain_key(&sheet);
    add_piece_key(&sheet);
}
