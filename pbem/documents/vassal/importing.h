/* What the files that import a module offer each other. */
#ifndef PBEM_VASSAL_IMPORTING_H
#define PBEM_VASSAL_IMPORTING_H

#include "pbem/core/geometry/hex.h"
#include "pbem/documents/vassal/import.h"
#include "telling.h"

/* A place or a point of the scenario's map, in YAML, and the pixel of the board that is its middle. */
struct tie {
    const char *at;
    struct point pixel;
};

/* The module's hexes or squares, as the open table has them. */
struct cells {
    struct vassal_gridded gridded;
    struct point first;   /* the module's cell for the top left one, with any stagger added to its row */
    struct hex_grid grid; /* for squares, just their numbers across and down */
};

struct importer {
    struct arena *arena;
    const struct vassal_source *source;
    struct sight sight;
    struct vassal_import *result;
    struct text yaml;

    const struct vassal_map *map; /* NULL, like the board, if there is none */
    const struct vassal_board *board;
    struct point size;
    enum board_kind kind;
    struct cells cells;
    GHashTable *boxes; /* their names, by region or zone */
    struct tie ties[2];
    double stretch; /* how much wider the image must be, for its cells to be regular */

    struct words sides; /* as the module names them, and as seats */
    struct words seats;
};

/* ---- import_writing.c ---- */

void leave_out(const struct importer *importer, const char *format, ...) PRINTF_LIKE(2, 3);
/* As "3 charts: A, B and C", with a long list cut short. */
const char *counted_list(struct arena *arena, const char *noun, const struct words *names);
void add_imported_file(const struct importer *importer, const char *name, struct bytes content);
const char *yaml_quoted(struct arena *arena, const char *text);
/* Up to a NULL. */
void add_csv_row(struct text *out, const char *const *cells);
/* One word of small ASCII letters, digits and hyphens that starts with a letter; or `otherwise`. */
const char *slug_of(struct arena *arena, const char *text, const char *otherwise);
/* A name that an order can have, like `text`, and like none that `taken` has. It is added to those. */
const char *fresh_name(struct arena *arena, GHashTable *taken, const char *text, const char *otherwise);

/* ---- import_cells.c ---- */

/* Writes a map of hexes or squares, if the board has such a grid and the open table can hold it. */
bool import_cells(struct importer *importer);
/* For points_by_name. */
void add_cells_by_name(const struct importer *importer, GHashTable *points);
/* NULL off the map. */
const char *imported_cell_at(const struct importer *importer, struct point at);

/* ---- import_map.c ---- */

bool import_map(struct importer *importer, GError **error);
/* The place for a point of the board, or NULL. */
const char *imported_place_at(const struct importer *importer, struct point at);
/* The point of the board that has a name, as the module writes it. */
GHashTable *points_by_name(const struct importer *importer);

/* ---- import_sides.c ---- */

void import_sides(struct importer *importer);
/* The one seat that a piece's markers, prototypes and headings point to, or NULL. `slot` may be NULL. */
const char *seat_of_piece(const struct importer *importer, const struct vassal_face *face,
                          const struct vassal_slot *slot, const char *map);

/* ---- import_pieces.c ---- */

void import_pieces(struct importer *importer);
void import_decks(struct importer *importer);

#endif
