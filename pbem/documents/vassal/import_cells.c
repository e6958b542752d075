/* A module's hexes or squares as the open table's. VASSAL has many ways to number them, so this tries each of
 * the open table's until one gives every hex its number. */
#include "importing.h"

#include <math.h>

#include "pbem/core/geometry/square.h"
#include "pbem/core/setup/hex_map.h"

static bool has_cells(const struct vassal_grid *grid)
{
    return grid->kind == VASSAL_HEXES || grid->kind == VASSAL_SQUARES;
}

/* With a stagger, a row's hexes in the odd columns are those half a hex higher, and not lower. */
static bool is_staggered(const struct cells *cells)
{
    const struct vassal_grid *grid = cells->gridded.grid;
    return grid->kind == VASSAL_HEXES && grid->numbering.exists && grid->numbering.stagger;
}

static struct point cell_of(const struct cells *cells, struct point at)
{
    at = vassal_upright(cells->gridded.grid, at);
    const int column = cells->first.x + at.x;
    return (struct point){column, cells->first.y + at.y - (is_staggered(cells) && column % 2)};
}

/* Across and down, as the open table counts them: A is 1. */
static struct point numbers_of(const struct cells *cells, struct point at)
{
    const struct vassal_numbering *numbering = &cells->gridded.grid->numbering;
    const struct point numbers = vassal_cell_numbers(cells->gridded, cell_of(cells, at));
    return vassal_upright(cells->gridded.grid, (struct point){numbers.x + numbering->across.letters,
                                                              numbers.y + numbering->down.letters});
}

/* The board's own grid, or else that of a zone which takes up much of it. Others are tracks and displays. */
static bool choose_grid(struct importer *importer, struct point *least, struct point *most)
{
    enum { SHARE = 4 };
    const struct vassal_board *board = importer->board;
    importer->cells.gridded = (struct vassal_gridded){&board->grid, importer->size};
    *least = (struct point){0};
    *most = importer->size;
    double largest = (double)importer->size.x * importer->size.y / SHARE;
    for (int i = 0; !has_cells(&board->grid) && i < board->zones.count; i++) {
        const struct vassal_zone *zone = &board->zones.items[i];
        const struct point size = {zone->most.x - zone->least.x, zone->most.y - zone->least.y};
        if (!has_cells(&zone->grid) || zone->uses_boards_grid || (double)size.x * size.y < largest)
            continue;
        largest = (double)size.x * size.y;
        importer->cells.gridded = (struct vassal_gridded){&zone->grid, size};
        *least = (struct point){MAX(zone->least.x, 0), MAX(zone->least.y, 0)};
        *most = (struct point){MIN(zone->most.x, importer->size.x), MIN(zone->most.y, importer->size.y)};
    }
    return has_cells(importer->cells.gridded.grid);
}

/* Every column and row that has a middle within the bounds. */
static void lay_out(struct cells *cells, struct point least, struct point most)
{
    const struct vassal_grid *grid = cells->gridded.grid;
    const double half = grid->kind == VASSAL_HEXES ? 0.5 : 0;
    least = vassal_upright(cells->gridded.grid, least);
    most = vassal_upright(cells->gridded.grid, most);
    cells->first.x = (int)ceil((least.x - grid->origin.x) / grid->dx);
    cells->first.y = (int)ceil((least.y - grid->origin.y) / grid->dy - (is_staggered(cells) ? 0 : half));
    const struct point last = {
        (int)floor((most.x - grid->origin.x) / grid->dx),
        (int)floor((most.y - grid->origin.y) / grid->dy + (is_staggered(cells) ? half : 0))};
    const struct point count = vassal_upright(
        cells->gridded.grid, (struct point){last.x - cells->first.x + 1, last.y - cells->first.y + 1});
    cells->grid =
        (struct hex_grid){.columns = count.x, .rows = count.y, .pointy_top = grid->sideways, .first = {1, 1}};
}

/* Lines in the margin may have numbers below 0, or letters before A, which the open table has not. */
static void trim(struct cells *cells, bool across)
{
    const struct vassal_numbering *numbering = &cells->gridded.grid->numbering;
    const bool of_columns = across != cells->gridded.grid->sideways;
    const int lowest = of_columns ? numbering->across.letters : numbering->down.letters;
    int *count = across ? &cells->grid.columns : &cells->grid.rows;
    for (int end = 0; end < 2 && (of_columns || !numbering->oblique); end++) {
        for (; *count > 1; --*count) {
            const int line = end ? *count - 1 : 0;
            const struct point numbers =
                numbers_of(cells, across ? (struct point){line, 0} : (struct point){0, line});
            if ((across ? numbers.x : numbers.y) >= lowest)
                break;
            *(of_columns ? &cells->first.x : &cells->first.y) += !end;
        }
    }
}

static bool numbers_agree(const struct cells *cells, const struct hex_grid *grid)
{
    for (int hex = 0; hex < hex_count(grid); hex++) {
        const struct point ours = hex_numbers(grid, hex);
        const struct point theirs = numbers_of(cells, hex_point(grid, hex));
        if (ours.x != theirs.x || ours.y != theirs.y)
            return false;
    }
    return true;
}

static void match_numbering(struct cells *cells)
{
    enum { CORNERS = 4, SLANTS = HEX_FALLING + 1 };
    const struct vassal_numbering *numbering = &cells->gridded.grid->numbering;
    const bool first_letters = numbering->row_first ? numbering->down.letters : numbering->across.letters;
    struct hex_grid grid = cells->grid;
    grid.numbering.row_first = numbering->row_first != grid.pointy_top;
    grid.first = numbers_of(cells, (struct point){0});
    for (int hex = 0; hex < hex_count(&grid); hex++) {
        const struct point numbers = numbers_of(cells, hex_point(&grid, hex));
        grid.first = (struct point){MIN(grid.first.x, numbers.x), MIN(grid.first.y, numbers.y)};
    }
    for (int way = 0; way < CORNERS * SLANTS && grid.first.x >= 0 && grid.first.y >= 0; way++) {
        grid.numbering.leftward = way % 2;
        grid.numbering.upward = way / 2 % 2;
        grid.numbering.slant = (enum hex_slant)(way / CORNERS);
        const struct point last = hex_last_numbers(&grid);
        if (last.x > HEX_MAX_NUMBER || last.y > HEX_MAX_NUMBER || !numbers_agree(cells, &grid))
            continue;
        const bool row_first = grid.numbering.row_first;
        if (first_letters && (row_first ? grid.first.y : grid.first.x) > 0 &&
            (row_first ? last.y : last.x) <= HEX_MAX_LETTERED)
            grid.numbering.letters = HEX_DOUBLED_LETTERS;
        cells->grid = grid;
        return;
    }
}

static void write_hexes(struct importer *importer)
{
    static const char *const corners[] = {"top left", "top right", "bottom left", "bottom right"};
    const struct hex_grid *grid = &importer->cells.grid;
    const struct hex_numbering *numbering = &grid->numbering;
    const int first_line = grid->pointy_top ? hex_numbers(grid, 0).y : hex_numbers(grid, 0).x;
    struct text *yaml = &importer->yaml;
    text_format(yaml, "  kind: hexes\n  size: [%d, %d]\n  hexes_in: %s\n  shifted: %s\n  first: [%d, %d]\n",
                grid->columns, grid->rows, grid->pointy_top ? "rows" : "columns",
                (first_line % 2 == 0) == grid->shift_even ? "even" : "odd", grid->first.x, grid->first.y);
    text_format(yaml, "  numbering: %s\n  counted_from: %s\n",
                numbering->row_first ? "row column" : "column row",
                corners[numbering->leftward + 2 * numbering->upward]);
    if (numbering->letters)
        text_add(yaml, "  letters: AA BB\n");
    if (numbering->slant)
        text_format(yaml, "  slant: %s\n", numbering->slant == HEX_RISING ? "rising" : "falling");
}

static const char *name_of(const struct importer *importer, struct arena *arena, struct point at)
{
    const struct hex_grid *grid = &importer->cells.grid;
    char name[HEX_NAME_SIZE];
    if (hex_at(grid, at.x, at.y) == NONE)
        return NULL;
    if (importer->kind == BOARD_SQUARE)
        return arena_format(arena, "%s%d", square_column_name(at.x).text, at.y + 1);
    hex_write_name(grid, hex_at(grid, at.x, at.y), name);
    return arena_copy(arena, name);
}

static void note_other_names(const struct importer *importer)
{
    const struct cells *cells = &importer->cells;
    for (int hex = hex_count(&cells->grid) - 1; hex >= 0; hex--) {
        SCOPED_ARENA(scratch);
        const struct point at = hex_point(&cells->grid, hex);
        const char *ours = name_of(importer, &scratch, at);
        const char *theirs =
            plain_name(&scratch, vassal_cell_name(&scratch, cells->gridded, cell_of(cells, at)));
        if (!same_text(ours, theirs)) {
            leave_out(importer,
                      "The module's way of writing places, which the open table has not: its %s is %s here.",
                      theirs, ours);
            return;
        }
    }
}

/* Cells at the very edge may have their middles off the image. */
static void tie_to_image(struct importer *importer)
{
    const struct cells *cells = &importer->cells;
    const struct vassal_grid *grid = cells->gridded.grid;
    const struct point corners[] = {{1, 1}, {cells->grid.columns - 2, cells->grid.rows - 2}};
    for (int i = 0; i < COUNT_OF(corners); i++)
        importer->ties[i] =
            (struct tie){yaml_quoted(importer->arena, name_of(importer, importer->arena, corners[i])),
                         vassal_cell_middle(grid, cell_of(cells, corners[i]))};
    const double regular = grid->dy * (grid->kind == VASSAL_HEXES ? sqrt(3) / 2 : 1) / grid->dx;
    const double drift = fabs(regular - 1) * MAX(cells->grid.columns, cells->grid.rows);
    importer->stretch = drift < 0.2 ? 1 : grid->sideways ? 1 / regular : regular;
}

bool import_cells(struct importer *importer)
{
    enum { FEWEST_LINES = 3 };
    struct cells *cells = &importer->cells;
    struct point least;
    struct point most;
    if (!choose_grid(importer, &least, &most))
        return false;
    const struct vassal_grid *grid = cells->gridded.grid;
    const bool hexes = grid->kind == VASSAL_HEXES;
    lay_out(cells, least, most);
    for (int across = 0; across < 2 && hexes && grid->numbering.exists; across++)
        trim(cells, across);
    const struct point count = {cells->grid.columns, cells->grid.rows};
    if (MIN(count.x, count.y) < FEWEST_LINES || count.x + count.y == 2 * FEWEST_LINES ||
        MAX(count.x, count.y) > (hexes ? HEX_MAX_NUMBER : SQUARE_MAX_SIDE) ||
        count.x * count.y > HEX_MAP_MAX_HEXES) {
        leave_out(importer, "The grid, since it has too %s cells.",
                  MIN(count.x, count.y) <= FEWEST_LINES ? "few" : "many");
        return false;
    }
    importer->kind = hexes ? BOARD_HEX : BOARD_SQUARE;
    cells->grid.shift_even = (cells->first.x % 2 != 0) != is_staggered(cells);
    if (hexes && grid->numbering.exists)
        match_numbering(cells);
    if (hexes)
        write_hexes(importer);
    else
        text_format(&importer->yaml, "  kind: squares\n  size: [%d, %d]\n", count.x, count.y);
    if (grid->numbering.exists)
        note_other_names(importer);
    else
        leave_out(
            importer,
            "Any numbers that the map has printed on it, since the module has none that pbem can read.");
    tie_to_image(importer);
    return true;
}

const char *imported_cell_at(const struct importer *importer, struct point at)
{
    const struct cells *cells = &importer->cells;
    const struct point cell = vassal_cell_at(cells->gridded.grid, at);
    const int row = cell.y + (is_staggered(cells) && cell.x % 2);
    return name_of(
        importer, importer->arena,
        vassal_upright(cells->gridded.grid, (struct point){cell.x - cells->first.x, row - cells->first.y}));
}

void add_cells_by_name(const struct importer *importer, GHashTable *points)
{
    struct arena *arena = importer->arena;
    const struct cells *cells = &importer->cells;
    for (int hex = 0; hex < hex_count(&cells->grid); hex++) {
        const struct point middle =
            vassal_cell_middle(cells->gridded.grid, cell_of(cells, hex_point(&cells->grid, hex)));
        const char *name = vassal_site_name(arena, importer->source->module,
                                            (struct vassal_site){importer->board, middle, false});
        if (name)
            g_hash_table_insert(points, (char *)name, arena_copy_bytes(arena, &middle, sizeof middle));
    }
}
