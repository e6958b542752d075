/* A VASSAL module: its maps, dice, sides, pieces and decks. Lengths are in pixels. */
#ifndef PBEM_VASSAL_MODULE_H
#define PBEM_VASSAL_MODULE_H

#include "pbem/files/vassal/log.h"

enum {
    VASSAL_MODULE_MIB = 2047,
    VASSAL_ENTRIES = 100000,
    VASSAL_XML_MIB = 64,
    VASSAL_XML_ELEMENTS = 500000,
    VASSAL_XML_LEVELS = 100,
    VASSAL_IMAGE_MIB = 256,
    VASSAL_IMAGE_MEGAPIXELS = 150,
    VASSAL_DICE_BUTTONS = 1000,
};

/* One of the two parts of a cell's name. */
struct vassal_count {
    bool letters;
    int leading; /* zeros */
    int offset;
    bool descending; /* from the right, or from the bottom */
};

struct vassal_numbering {
    bool exists;
    bool row_first;
    bool stagger;
    bool oblique;
    const char *separator;
    const char *format;
    struct vassal_count across;
    struct vassal_count down;
};

struct vassal_region {
    const char *name;
    struct point at;
};

/* A sideways grid is an upright one with x and y exchanged, so its "columns" run across the board. */
struct vassal_grid {
    enum { VASSAL_NO_GRID, VASSAL_HEXES, VASSAL_SQUARES, VASSAL_REGIONS } kind;
    double dx;
    double dy;
    struct point origin;
    bool sideways;
    struct vassal_numbering numbering;
    LIST(struct vassal_region) regions;
};

struct vassal_zone {
    const char *name;
    const char *format;
    LIST(struct point) outline;
    struct point least; /* the corners of its bounds */
    struct point most;
    bool uses_boards_grid;
    struct vassal_grid grid;
};

struct vassal_board {
    const char *name;
    const char *image; /* or "" */
    struct vassal_grid grid;
    LIST(struct vassal_zone) zones;
    struct vassal_board_size *size; /* see vassal_board_size */
};

struct vassal_map {
    const char *name;
    bool is_private;
    struct point edge; /* the margin round its boards */
    LIST(struct vassal_board) boards;
};

struct vassal_dice {
    const char *name;
    const char *format;
    int count;
    int sides; /* 0 if the player chooses them, if only some dice are kept, or if they are not numbered from 1
                */
    int plus;  /* to each die */
    int plus_total;
    bool totalled;
    bool symbolic; /* its faces may be words */
};

/* A piece as the module defines it. */
struct vassal_slot {
    const struct vassal_face *face;
    const struct vassal_heading *heading; /* what it is filed under */
    const struct vassal_map *map;         /* where it starts, or NULL for one in a palette */
    const char *board;                    /* the name of the one that `at` is on, or "" for the whole map */
    struct point at;
    const char *place; /* the name that stands for `at`, or NULL */
};

struct vassal_heading {
    const char *text;
    const struct vassal_heading *above;
};

struct vassal_pile {
    const char *name;
    const struct vassal_map *map; /* or NULL */
    LIST(const struct vassal_face *) cards;
};

struct vassal_module {
    const char *name;
    const char *version;
    struct words sides;
    LIST(struct vassal_map *) maps;
    LIST(struct vassal_dice) dice;
    LIST(struct vassal_slot) slots;
    LIST(struct vassal_pile) piles;
    struct words charts;
    struct words set_ups; /* the names of its own saved games */
    GHashTable *maps_by_name;
    struct vassal_archive *archive;
};

/* Reads a file, or standard input for "-". */
const struct vassal_module *vassal_module_open(struct arena *arena, const char *path, GError **error);
/* The bytes must outlast it. Fails as vassal_log_read does. */
const struct vassal_module *vassal_module_read(struct arena *arena, struct bytes file, GError **error);
/* The same from the XML alone, with no images. */
const struct vassal_module *vassal_module_parse(struct arena *arena, struct bytes xml, GError **error);
/* NULL if it has none of that name. */
const struct vassal_map *vassal_map_named(const struct vassal_module *module, const char *name);

/* ---- Places ---- */

/* A point of a map, as a point of one of its boards. */
struct vassal_site {
    const struct vassal_board *board; /* NULL if it is on none */
    struct point at;
    bool among_boards; /* the map has more than one board, or one that is upside down */
};

/* A zone's bounds, or a board's, which some ways of numbering count back from. */
struct vassal_gridded {
    const struct vassal_grid *grid;
    struct point size;
};

/* Where a game has laid its boards. Either may be NULL. */
const struct vassal_layout *vassal_layout_of(struct arena *arena, const struct vassal_module *module,
                                             const struct vassal_log *log);
/* The first on a map; where the game does not say, the map's own first. NULL if the module has no such board.
 */
const struct vassal_board *vassal_first_board(const struct vassal_layout *layout,
                                              const struct vassal_map *map);
struct vassal_site vassal_site_of(const struct vassal_layout *layout, struct vassal_spot spot);
/* The first that has the point, or NULL. */
const struct vassal_zone *vassal_zone_at(const struct vassal_board *board, struct point at);
/* NULL if the grid has none. */
const struct vassal_region *vassal_nearest_region(const struct vassal_grid *grid, struct point at);
/* As VASSAL would report it; NULL where it has no name. */
const char *vassal_site_name(struct arena *arena, const struct vassal_module *module,
                             struct vassal_site site);

/* With x and y exchanged if the grid is sideways. It undoes itself. */
struct point vassal_upright(const struct vassal_grid *grid, struct point at);
/* The column and row of a hex or square, counted from the grid's origin; and the middle of one. */
struct point vassal_cell_at(const struct vassal_grid *grid, struct point at);
struct point vassal_cell_middle(const struct vassal_grid *grid, struct point cell);
/* The numbers in a cell's name, where 0 stands for A; and that name. */
struct point vassal_cell_numbers(struct vassal_gridded gridded, struct point cell);
const char *vassal_cell_name(struct arena *arena, struct vassal_gridded gridded, struct point cell);

/* ---- Images ---- */

/* That of its image, which is looked at once, or else what the module states. It may be 0 by 0. */
struct point vassal_board_size(const struct vassal_module *module, const struct vassal_board *board);

struct vassal_scan {
    struct bytes file;
    const char *ending; /* "png" or "jpg" */
    struct point size;
};

/* A board's image as a scenario can have it: within the limits for a scan, of at most `most_bytes`, and made
 * `stretch` times as wide. Fails with the cause alone. */
bool vassal_board_scan(struct arena *arena, const struct vassal_module *module,
                       const struct vassal_board *board, double stretch, size_t most_bytes,
                       struct vassal_scan *scan, GError **error);

#endif
