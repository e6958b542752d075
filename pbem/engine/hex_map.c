#include "pbem/hex_map.h"

#include <string.h>

enum { LETTERS = 128 };

static struct point read_pair(struct diagnostics *diagnostics, struct node *pair, int least)
{
    const int errors = diagnostics->errors;
    if (pair && node_count(diagnostics, pair) != 2) {
        if (diagnostics->errors == errors)
            diagnose(diagnostics, pair->key_span, "expected a column and a row here, as in [20, 12]");
        return (struct point){1, 1};
    }
    const int x = node_number(diagnostics, node_item(pair, 0), least, HEX_MAX_NUMBER, 1);
    return (struct point){x, node_number(diagnostics, node_item(pair, 1), least, HEX_MAX_NUMBER, 1)};
}

static struct hex_grid read_grid(struct diagnostics *diagnostics, struct node *node)
{
    static const char *const lines[] = {"columns", "rows", NULL};
    static const char *const parities[] = {"even", "odd", NULL};
    struct node *size_node = node_need(diagnostics, node, "size");
    const struct point size = read_pair(diagnostics, size_node, 1);
    const struct point first = read_pair(diagnostics, node_find(diagnostics, node, "first"), 0);
    const bool in_rows = node_choice(diagnostics, node_find(diagnostics, node, "hexes_in"), lines, 0);
    const int parity = node_choice(diagnostics, node_find(diagnostics, node, "shifted"), parities, 0);
    if (size_node && (size.x * size.y > HEX_MAP_MAX_HEXES || first.x + size.x - 1 > HEX_MAX_NUMBER ||
                      first.y + size.y - 1 > HEX_MAX_NUMBER)) {
        diagnose(diagnostics, size_node->key_span, "this map is too big")->note =
            arena_format(diagnostics->arena, "a map has at most %d hexes, and no column or row above %d",
                         HEX_MAP_MAX_HEXES, HEX_MAX_NUMBER);
        return (struct hex_grid){.columns = 1, .rows = 1};
    }
    return (struct hex_grid){size.x, size.y, in_rows, (in_rows ? first.y : first.x) % 2 == parity, first};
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
    const int quotes = row->span.width - count_characters(row->text, strlen(row->text));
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

static void fill_board(struct scenario *scenario, const struct hex_map_words *words,
                       const struct hex_map *map)
{
    const struct hex_grid *grid = &map->grid;
    struct board *board = &scenario->board;
    board->kind = BOARD_HEX;
    board->size = (struct point){grid->columns, grid->rows};
    board->pointy_top = grid->pointy_top;
    board->shift_even = grid->shift_even;
    for (int hex = 0; hex < hex_count(grid); hex++) {
        char name[HEX_NAME_SIZE];
        hex_write_name(grid, hex, name);
        *LIST_ADD(scenario->arena, board->places) = (struct place){
            .name = arena_copy(scenario->arena, name),
            .terrain = words->terrains[map->terrain[hex]],
            .region = map->region ? words->regions[map->region[hex]] : NULL,
            .at = hex_point(grid, hex),
        };
    }
}

static void read_names(struct scenario *scenario, struct diagnostics *diagnostics, struct node *names,
                       int noun)
{
    for (int i = 0, count = node_count_keys(diagnostics, names); i < count; i++) {
        struct node *entry = node_item(names, i);
        const int hex = scenario_find(scenario, diagnostics, noun, entry);
        scenario_add_name(scenario, noun, hex, entry->key, NONE, entry->key_span);
        if (hex != NONE && !scenario->board.places.items[hex].label)
            scenario->board.places.items[hex].label = entry->key;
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
    map->terrain = hex_map_read_layer(scenario->arena, diagnostics, node_need(diagnostics, node, "terrain"),
                                      &map->grid, words->terrains);
    struct node *regions = words->regions ? node_find(diagnostics, node, "regions") : NULL;
    map->region = regions
                      ? hex_map_read_layer(scenario->arena, diagnostics, regions, &map->grid, words->regions)
                      : NULL;
    fill_board(scenario, words, map);
    read_names(scenario, diagnostics, node_find(diagnostics, node, "names"), words->noun);
    scenario_read_features_at(scenario, diagnostics, node_find(diagnostics, node, "features"), words->noun);
}
