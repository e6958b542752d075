#include "pbem/core/setup/hex_map.h"

#include <string.h>

enum { LETTERS = 128 };

static struct point read_pair(struct diagnostics *diagnostics, struct node *pair, int least)
{
    return node_pair(diagnostics, pair, least, (struct point){HEX_MAX_NUMBER, HEX_MAX_NUMBER},
                     (struct point){1, 1});
}

static struct hex_numbering read_numbering(struct diagnostics *diagnostics, struct node *node)
{
    static const char *const orders[] = {"column row", "row column", NULL};
    static const char *const letters[] = {"no", "AA AB", "AA BB", NULL};
    static const char *const corners[] = {"top left", "top right", "bottom left", "bottom right", NULL};
    static const char *const slants[] = {"no", "rising", "falling", NULL};
    const int corner = node_find_choice(diagnostics, node, "counted_from", corners, 0);
    struct hex_numbering numbering = {.leftward = corner % 2, .upward = corner / 2};
    numbering.row_first = node_find_choice(diagnostics, node, "numbering", orders, 0);
    numbering.letters = (enum hex_letters)node_find_choice(diagnostics, node, "letters", letters, 0);
    numbering.slant = (enum hex_slant)node_find_choice(diagnostics, node, "slant", slants, 0);
    return numbering;
}

static bool has_letters_enough(const struct hex_grid *grid)
{
    const int first = grid->numbering.row_first ? grid->first.y : grid->first.x;
    const int last = grid->numbering.row_first ? hex_last_numbers(grid).y : hex_last_numbers(grid).x;
    return !grid->numbering.letters || (first > 0 && last <= HEX_MAX_LETTERED);
}

/* The number that is printed for the left column of a map in columns, or the top row of one in rows. */
static int number_of_line_0(const struct hex_grid *grid)
{
    if (grid->pointy_top)
        return grid->first.y + (grid->numbering.upward ? grid->rows - 1 : 0);
    return grid->first.x + (grid->numbering.leftward ? grid->columns - 1 : 0);
}

static struct hex_grid read_grid(struct diagnostics *diagnostics, struct node *node)
{
    static const char *const lines[] = {"columns", "rows", NULL};
    static const char *const parities[] = {"even", "odd", NULL};
    struct node *size_node = node_need(diagnostics, node, "size");
    const struct point size = read_pair(diagnostics, size_node, 1);
    const struct point first = read_pair(diagnostics, node_find(diagnostics, node, "first"), 0);
    const bool in_rows = node_find_choice(diagnostics, node, "hexes_in", lines, 0);
    const int parity = node_find_choice(diagnostics, node, "shifted", parities, 0);
    struct hex_grid grid = {size.x, size.y, in_rows, false, first, read_numbering(diagnostics, node)};
    grid.shift_even = number_of_line_0(&grid) % 2 == parity;
    const struct point last = hex_last_numbers(&grid);
    if (size_node &&
        (size.x * size.y > HEX_MAP_MAX_HEXES || last.x > HEX_MAX_NUMBER || last.y > HEX_MAX_NUMBER)) {
        diagnose(diagnostics, size_node->key_span, "this map is too big")->note =
            arena_format(diagnostics->arena, "a map has at most %d hexes, and no column or row above %d",
                         HEX_MAP_MAX_HEXES, HEX_MAX_NUMBER);
        return (struct hex_grid){.columns = 1, .rows = 1};
    }
    if (size_node && !has_letters_enough(&grid)) {
        diagnose(diagnostics, size_node->key_span, "letters can stand only for the numbers from 1 to %d",
                 HEX_MAX_LETTERED);
        grid.numbering.letters = HEX_NO_LETTERS;
    }
    return grid;
}

struct legend {
    int meaning[LETTERS]; /* NONE for a letter that has none */
    struct words letters;
};

static void read_legend(struct diagnostics *diagnostics, struct node *node, const char *const *choices,
                        struct legend *legend)
{
    for (int letter = 0; letter < LETTERS; letter++)
        legend->meaning[letter] = NONE;
    for (int i = 0, count = node_count_keys(diagnostics, node); i < count; i++) {
        struct node *entry = node_item(node, i);
        const unsigned char letter = (unsigned char)entry->key[0];
        const int meaning = node_choice(diagnostics, entry, choices, 0);
        if (letter <= ' ' || letter >= LETTERS || entry->key[1]) {
            diagnose(diagnostics, entry->key_span, "a legend needs one plain letter or sign here, not '%s'",
                     entry->key);
            continue;
        }
        legend->meaning[letter] = meaning;
        words_add(diagnostics->arena, &legend->letters, entry->key);
    }
}

static void blame_letter(struct diagnostics *diagnostics, const struct node *row, const char *letter,
                         const struct legend *legend)
{
    const int offset = (int)(letter - row->text);
    const int quotes = row->span.width - text_width(row->text);
    const struct span span = {row->span.line, row->span.column + (quotes > 0) + offset, 1};
    diagnose(diagnostics, span, "this letter is not in the legend")->help =
        legend->letters.count ? arena_format(diagnostics->arena, "write %s",
                                             words_join(diagnostics->arena, &legend->letters, "or"))
                              : NULL;
}

static void read_row(struct diagnostics *diagnostics, struct node *row, const struct legend *legend,
                     int columns, int *values)
{
    const char *text = node_text(diagnostics, row, NULL);
    int count = 0;
    for (const char *at = text; at && *at; at++) {
        const unsigned char letter = (unsigned char)*at;
        if (letter == ' ')
            continue;
        if (letter >= LETTERS || legend->meaning[letter] == NONE) {
            blame_letter(diagnostics, row, at, legend);
            return;
        }
        if (count < columns)
            values[count] = legend->meaning[letter];
        count++;
    }
    if (text && count != columns)
        diagnose(diagnostics, row->span, "this row has %d letter%s, but the map has %d column%s", count,
                 plural(count), columns, plural(columns));
}

const int *hex_map_read_layer(struct arena *arena, struct diagnostics *diagnostics, struct node *node,
                              const struct hex_grid *grid, const char *const *choices)
{
    int *values = ARENA_ARRAY(arena, int, hex_count(grid));
    const int errors = diagnostics->errors;
    struct legend legend = {.letters = {0}};
    read_legend(diagnostics, node_need(diagnostics, node, "legend"), choices, &legend);
    struct node *rows = node_need(diagnostics, node, "rows");
    const int count = node_count(diagnostics, rows);
    if (!rows || diagnostics->errors != errors)
        return values;
    if (count != grid->rows)
        diagnose(diagnostics, rows->key_span, "expected %d row%s here, but found %d", grid->rows,
                 plural(grid->rows), count);
    for (int row = 0; row < count && row < grid->rows; row++)
        read_row(diagnostics, node_item(rows, row), &legend, grid->columns, &values[hex_at(grid, 0, row)]);
    return values;
}

void hex_board_fill(struct arena *arena, const struct hex_grid *grid, struct board *board)
{
    char name[HEX_NAME_SIZE];
    board->kind = BOARD_HEX;
    board->size = (struct point){grid->columns, grid->rows};
    board->pointy_top = grid->pointy_top;
    board->shift_even = grid->shift_even;
    board->hexes = arena_copy_bytes(arena, grid, sizeof *grid);
    board->places.count = board->places.capacity = hex_count(grid);
    board->places.items = ARENA_ARRAY(arena, struct place, board->places.count);
    for (int hex = 0; hex < board->places.count; hex++) {
        hex_write_name(grid, hex, name);
        board->places.items[hex] =
            (struct place){.name = arena_copy(arena, name), .at = hex_point(grid, hex)};
    }
}

static void fill_board(struct scenario *scenario, const struct hex_map_words *words,
                       const struct hex_map *map)
{
    struct board *board = &scenario->board;
    hex_board_fill(scenario->arena, &map->grid, board);
    for (int hex = 0; hex < board->places.count; hex++) {
        board->places.items[hex].terrain = words->terrains[map->terrain[hex]];
        board->places.items[hex].region = map->region ? words->regions[map->region[hex]] : NULL;
    }
}

void hex_map_load(struct scenario *scenario, struct diagnostics *diagnostics, struct node *node,
                  const struct hex_map_words *words, struct hex_map *map)
{
    const int errors = diagnostics->errors;
    map->grid = read_grid(diagnostics, node);
    /* With a wrong size, every row and every name would be blamed as well. */
    if (diagnostics->errors != errors)
        node = NULL;
    scenario->lost_nouns[words->noun] |= !node;
    struct node *terrain = (words->may_be_plain ? node_find : node_need)(diagnostics, node, "terrain");
    map->terrain = hex_map_read_layer(scenario->arena, diagnostics, terrain, &map->grid, words->terrains);
    struct node *regions = words->regions ? node_find(diagnostics, node, "regions") : NULL;
    map->region = regions
                      ? hex_map_read_layer(scenario->arena, diagnostics, regions, &map->grid, words->regions)
                      : NULL;
    fill_board(scenario, words, map);
    scenario_read_labels(scenario, diagnostics, node_find(diagnostics, node, "names"), words->noun);
    scenario_read_features_at(scenario, diagnostics, node_find(diagnostics, node, "features"), words->noun);
}
