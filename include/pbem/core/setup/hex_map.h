/* A hex map as every scenario writes it:
 *
 *     size: [4, 2]          # columns and rows
 *     hexes_in: columns     # the default, with a flat top; or rows, with a corner at the top
 *     shifted: even         # the default: columns (or rows) with even numbers lie lower (or further right)
 *     first: [1, 1]         # the default: the lowest column and row
 *     numbering: column row # the default, as in 0412; or row column
 *     letters: no           # the default; or AA AB or AA BB, for names such as D12 and what follows Z
 *     counted_from: top left  # the default; or another corner
 *     slant: no             # the default; or rising or falling, for numbers that keep to a diagonal
 *     terrain:
 *       legend: {.: clear, f: forest}
 *       rows:               # a letter for each hex; spaces are ignored
 *         - . . f f
 *         - . . . f
 *     regions: ...          # optional: a legend and rows likewise
 *     names: {Spa: 0301}    # optional: printed on the map, and understood in orders
 *     features:             # optional scenery, through the centres of hexes
 *       - {kind: river, label: Ourthe, line: [0101, 0202, Spa]} */
#ifndef PBEM_HEX_MAP_H
#define PBEM_HEX_MAP_H

#include "pbem/core/geometry/hex.h"
#include "pbem/core/setup/scenario.h"

enum { HEX_MAP_MAX_HEXES = 100000 };

struct hex_map {
    struct hex_grid grid;
    const int *terrain; /* by hex: an index into the ruleset's terrains */
    const int *region;  /* by hex: an index into its regions; NULL if the map has none */
};

struct hex_map_words {
    int noun;                    /* the noun for hexes, whose `read` and `write` use the map being loaded */
    const char *const *terrains; /* the words that the legend may use; ends with NULL */
    const char *const *regions;  /* likewise; NULL where a map has no regions */
    bool may_be_plain;           /* `terrain` may be left out, and is then the first everywhere */
};

/* Fills `map` and the scenario's board, and adds the names. Set the scenario's `setup` first. After a mistake
 * the map is still safe to use, with 0 for whatever could not be read. */
void hex_map_load(struct scenario *scenario, struct diagnostics *diagnostics, struct node *node,
                  const struct hex_map_words *words, struct hex_map *map);
/* Makes a board of a grid, with every hex named and placed. */
void hex_board_fill(struct arena *arena, const struct hex_grid *grid, struct board *board);
/* Reads a further legend and rows, such as heights, and gives for each hex an index into `choices`. */
const int *hex_map_read_layer(struct arena *arena, struct diagnostics *diagnostics, struct node *node,
                              const struct hex_grid *grid, const char *const *choices);

#endif
