/* A map of squares, as a scenario gives it. */
#ifndef PBEM_SQUARE_MAP_H
#define PBEM_SQUARE_MAP_H

#include "pbem/core/geometry/square.h"
#include "pbem/core/setup/scenario.h"

struct square_terrain {
    char letter;
    const char *name;
};

/* Reads a map into the scenario's board:
 *
 *     rows: ["..ww", "...w"]    # a terrain's letter for each square
 *     names: {Thyle: C1}        # optional: printed on the map, and understood in orders
 *     features:                 # optional scenery, through the centres of squares
 *       - {kind: road, line: [A1, B2, Thyle]}
 *
 * `noun` is the noun for squares. Its ids are indexes, and its `read` must use the board's size, which is set
 * first. Returns each square's position in `terrains`, by index; or NULL if the rows make no grid. */
const uint8_t *square_load_map(struct scenario *scenario, struct diagnostics *diagnostics, struct node *map,
                               const struct square_terrain *terrains, int terrain_count, int longest_side,
                               int noun);
/* The same for a map with no `rows`, which has one terrain. */
void square_load_plain_map(struct scenario *scenario, struct diagnostics *diagnostics, struct node *map,
                           struct point size, const char *terrain, int noun);

#endif
