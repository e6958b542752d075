/* Hexes as an ASCII map, with a key. A hex shows its ground, a mark for its region, and who holds it:
 *
 *      __            /.\
 *     /.n\          |G3n|
 *     \G3/           \ /
 *
 * A map that is too wide for a mail is cut into sheets. */
#include "board.h"

#include <string.h>

#include "pbem/core/geometry/hex.h"

enum {
    SHEET_WIDTH = 60, /* characters, without the margins */
    SHEET_ROWS = 40,
    SHEETS_ALWAYS_DRAWN = 4, /* on a bigger map, a sheet with no piece is left out */
    CANVAS_WIDTH = SHEET_WIDTH + 4,
    CANVAS_HEIGHT = 2 * SHEET_ROWS + 2,
    OBJECTIVE_MARK = '!',
};

struct holding {
    bool occupied;
    bool contested;
    int seat;
    int troops;
};

struct atlas {
    struct text *out;
    const struct scenario *scenario;
    const struct board *board;
    struct holding *holdings; /* by place */
    struct point longest;     /* of the columns' names, and of the rows' */
    struct legend ground;
    struct legend regions;
    const char *plain_region; /* the one that goes unmarked, or NULL */
};

struct sheet {
    struct point first;
    struct point size;
    char canvas[CANVAS_HEIGHT][CANVAS_WIDTH];
};

static bool is_troops(const struct piece *piece)
{
    static const char *const others[] = {"marker", "general", "fighter", "bomber"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (same_text(piece->symbol, others[i]))
            return false;
    }
    return true;
}

static struct holding *find_holdings(struct arena *arena, const struct scenario *scenario,
                                     const struct view *view)
{
    struct holding *holdings = ARENA_ARRAY(arena, struct holding, view->board->places.count);
    EACH (piece, view->pieces) {
        if (piece->place == NONE || piece->seat == NONE)
            continue;
        struct holding *holding = &holdings[piece->place];
        holding->contested |= holding->troops && is_troops(piece) &&
                              !(scenario_side(scenario, holding->seat) & VIEWER(piece->seat));
        if (!holding->troops)
            holding->seat = piece->seat;
        holding->occupied = true;
        holding->troops += is_troops(piece);
    }
    return holdings;
}

/* A seat's initial, or else, where an earlier seat has the same one, its number. */
static char seat_letter(const struct scenario *scenario, int seat)
{
    const char initial = g_ascii_toupper(*scenario->seats[seat]);
    bool usable = g_ascii_isalpha(initial);
    for (int earlier = 0; earlier < seat; earlier++)
        usable = usable && g_ascii_toupper(*scenario->seats[earlier]) != initial;
    return (char)(usable ? initial : '1' + seat);
}

static void draw_holding(const struct atlas *atlas, const struct holding *holding, char *at)
{
    if (holding->contested) {
        at[0] = '>';
        at[1] = '<';
    } else if (holding->occupied) {
        at[0] = seat_letter(atlas->scenario, holding->seat);
        at[1] = "+123456789"[MIN(holding->troops, 9)];
    }
}

static char region_mark(struct atlas *atlas, const char *region)
{
    if (!region || same_text(region, atlas->plain_region))
        return ' ';
    struct text taken = {.arena = atlas->out->arena};
    EACH (glyph, atlas->regions.glyphs) {
        if (same_text(glyph->terrain, region))
            return glyph->sign;
    }
    EACH (glyph, atlas->regions.glyphs)
        text_add_bytes(&taken, &glyph->sign, 1);
    const char *wish = arena_format(taken.arena, "%sabcdefghijklmnopqrstuvwxyz", region);
    while (wish[1] && (!g_ascii_isalpha(*wish) || strchr(text_string(&taken), g_ascii_tolower(*wish))))
        wish++;
    *LIST_ADD(taken.arena, atlas->regions.glyphs) = (struct glyph){region, g_ascii_tolower(*wish)};
    return g_ascii_tolower(*wish);
}

static int pitch(const struct board *board)
{
    return board->pointy_top ? 4 : 3;
}

static bool is_shifted(const struct board *board, int line)
{
    return (line % 2 == 0) == board->shift_even;
}

/* Neighbours share their edges, so a blank leaves what is there. */
static void stamp(struct sheet *sheet, int x, int y, const char *picture)
{
    for (; *picture; picture++, x++) {
        if (*picture != ' ' && sheet->canvas[y][x] == ' ')
            sheet->canvas[y][x] = *picture;
    }
}

static void draw_hex(struct atlas *atlas, struct sheet *sheet, int column, int row)
{
    const struct board *board = atlas->board;
    const struct point at = {sheet->first.x + column, sheet->first.y + row};
    const int index = at.y * board->size.x + at.x;
    const struct place *place = &board->places.items[index];
    const char ground = legend_sign(atlas->out->arena, &atlas->ground, place->terrain);
    const char mark = (char)(place->objective ? OBJECTIVE_MARK : region_mark(atlas, place->region));
    const int x = pitch(board) * column + (board->pointy_top && is_shifted(board, at.y) ? 2 : 0);
    const int y = 2 * row + (!board->pointy_top && is_shifted(board, at.x));
    if (board->pointy_top) {
        stamp(sheet, x, y, (const char[]){' ', '/', ground, '\\', '\0'});
        stamp(sheet, x, y + 1, (const char[]){'|', ' ', ' ', mark, '|', '\0'});
        stamp(sheet, x, y + 2, " \\ /");
    } else {
        stamp(sheet, x, y, " __");
        stamp(sheet, x, y + 1, (const char[]){'/', ground, mark, '\\', '\0'});
        stamp(sheet, x, y + 2, "\\__/");
    }
    draw_holding(atlas, &atlas->holdings[index], &sheet->canvas[y + (board->pointy_top ? 1 : 2)][x + 1]);
}

static const char *part_of_name(const struct atlas *atlas, int column, int row, bool of_column)
{
    return hex_name_part(atlas->out->arena, atlas->board->hexes, (struct point){column, row}, of_column);
}

/* Names are counted from a corner, so the longest is at one. */
static int longest_part(const struct atlas *atlas, bool of_column)
{
    const struct point last = {atlas->board->size.x - 1, atlas->board->size.y - 1};
    size_t longest = 0;
    for (int corner = 0; corner < 4; corner++)
        longest =
            MAX(longest, strlen(part_of_name(atlas, corner % 2 * last.x, corner / 2 * last.y, of_column)));
    return (int)longest;
}

/* A name of more than two characters is read downward, two to a line. */
static void add_column_numbers(const struct atlas *atlas, const struct sheet *sheet, int row)
{
    const struct board *board = atlas->board;
    const int digits = atlas->longest.x;
    const int indent = atlas->longest.y + 1 + (board->pointy_top && is_shifted(board, row) ? 2 : 0);
    for (int end = 2 - digits % 2; end <= digits; end += 2) {
        text_format(atlas->out, "   |%*s", indent, "");
        for (int column = 0; column < sheet->size.x; column++) {
            const char *name = arena_format(atlas->out->arena, "%*s", digits,
                                            part_of_name(atlas, sheet->first.x + column, row, true));
            text_format(atlas->out, "%*.*s", column ? pitch(board) : 3, MIN(end, 2), name + MAX(end - 2, 0));
        }
        text_add(atlas->out, "\n");
    }
}

static void add_canvas_line(const struct atlas *atlas, const struct sheet *sheet, int y)
{
    const struct board *board = atlas->board;
    const int digits = atlas->longest.y;
    const int below_top = y - (board->pointy_top ? 1 : 2); /* the line that all hexes of a row share */
    const bool numbered = below_top >= 0 && below_top % 2 == 0 && below_top / 2 < sheet->size.y;
    const char *number =
        numbered ? part_of_name(atlas, sheet->first.x, sheet->first.y + below_top / 2, false) : "";
    int length = CANVAS_WIDTH;
    while (length && sheet->canvas[y][length - 1] == ' ')
        length--;
    if (length)
        text_format(atlas->out, "   |%*s %.*s\n", digits, number, length, sheet->canvas[y]);
}

static void add_sheet(struct atlas *atlas, struct sheet *sheet)
{
    memset(sheet->canvas, ' ', sizeof sheet->canvas);
    for (int row = 0; row < sheet->size.y; row++) {
        for (int column = 0; column < sheet->size.x; column++)
            draw_hex(atlas, sheet, column, row);
    }
    add_column_numbers(atlas, sheet, sheet->first.y);
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        add_canvas_line(atlas, sheet, y);
    add_column_numbers(atlas, sheet, sheet->first.y + sheet->size.y - 1);
    text_add(atlas->out, "\n");
}

static bool has_pieces(const struct atlas *atlas, const struct sheet *sheet)
{
    for (int y = sheet->first.y; y < sheet->first.y + sheet->size.y; y++) {
        for (int x = sheet->first.x; x < sheet->first.x + sheet->size.x; x++) {
            if (atlas->holdings[y * atlas->board->size.x + x].occupied)
                return true;
        }
    }
    return false;
}

static void add_sheets(struct atlas *atlas)
{
    const struct point size = atlas->board->size;
    const int most_columns = SHEET_WIDTH / pitch(atlas->board);
    const int across = (size.x + most_columns - 1) / most_columns;
    const int columns = (size.x + across - 1) / across;
    const int count = across * ((size.y + SHEET_ROWS - 1) / SHEET_ROWS);
    int left_out = 0;
    for (int i = 0; i < count; i++) {
        struct sheet sheet = {.first = {i % across * columns, i / across * SHEET_ROWS}};
        sheet.size =
            (struct point){MIN(columns, size.x - sheet.first.x), MIN(SHEET_ROWS, size.y - sheet.first.y)};
        if (count <= SHEETS_ALWAYS_DRAWN || has_pieces(atlas, &sheet))
            add_sheet(atlas, &sheet);
        else
            left_out++;
    }
    if (left_out)
        text_format(atlas->out, "   Left out: %d of %d sheets, which have no pieces.\n", left_out, count);
}

static void add_legend(struct text *out, const char *title, const struct legend *legend, const char *rest)
{
    struct words signs = {0};
    EACH (glyph, legend->glyphs)
        words_add(out->arena, &signs, arena_format(out->arena, "%c %s", glyph->sign, glyph->terrain));
    if (rest)
        words_add(out->arena, &signs, rest);
    if (legend->glyphs.count)
        text_format(out, "   %s: %s\n", title, words_join(out->arena, &signs, NULL));
}

static void add_key(const struct atlas *atlas)
{
    struct text *out = atlas->out;
    const struct scenario *scenario = atlas->scenario;
    add_legend(out, "Ground", &atlas->ground, "! an objective");
    add_legend(out, "Regions", &atlas->regions,
               atlas->plain_region ? arena_format(out->arena, "otherwise %s", atlas->plain_region) : NULL);
    text_add(out, "   Units: ");
    for (int seat = 0; seat < scenario->seat_count; seat++)
        text_format(out, "%c %s, ", seat_letter(scenario, seat),
                    titled(out->arena, scenario, scenario->seats[seat]));
    text_add(out, "and how many (+ for other pieces alone); >< more than one side\n");
    add_named_places(out, atlas->board);
}

void add_hex_board(struct text *out, const struct scenario *scenario, const struct view *view)
{
    const struct board *board = view->board;
    const int middle = board->size.y / 2 * board->size.x + board->size.x / 2;
    struct atlas atlas = {
        .out = out,
        .scenario = scenario,
        .board = board,
        .holdings = find_holdings(out->arena, scenario, view),
        .plain_region = board->places.items[middle].region,
    };
    static const char *const slants[] = {
        [HEX_NO_SLANT] = "", [HEX_RISING] = "rising", [HEX_FALLING] = "falling"};
    const struct hex_numbering *numbering = &board->hexes->numbering;
    atlas.longest = (struct point){longest_part(&atlas, true), longest_part(&atlas, false)};
    text_format(out, "\nThe map (north is up; a hex is named by its %s)\n",
                numbering->row_first ? "row and then its column" : "column and then its row");
    if (numbering->slant)
        text_format(out, "   A %s runs on a slant from its number, %s to the right.\n",
                    board->pointy_top ? "column" : "row", slants[numbering->slant]);
    add_sheets(&atlas);
    add_key(&atlas);
    text_add(out, "\nWho is where (after a weakened unit, what it has left)\n");
    const struct piece_list *occupants = pieces_by_place(out->arena, view);
    for (int i = 0; i < board->places.count; i++) {
        const int place = i % board->size.y * board->size.x + i / board->size.y;
        if (atlas.holdings[place].occupied)
            add_occupants(out, scenario, board->places.items[place].name, &occupants[place]);
    }
}
