/* The text picture of each kind of board. board.c adds the roster and the tracks, which they share. */
#ifndef PBEM_REPORT_BOARD_H
#define PBEM_REPORT_BOARD_H

#include "pbem/documents/report/report.h"

void add_graph_board(struct text *out, const struct scenario *scenario, const struct view *view);
void add_square_board(struct text *out, const struct scenario *scenario, const struct view *view);
void add_hex_board(struct text *out, const struct scenario *scenario, const struct view *view);
void add_plane_board(struct text *out, const struct scenario *scenario, const struct view *view);

struct glyph {
    const char *terrain;
    char sign;
};

/* The terrains that a map has drawn so far. A zeroed one is empty. */
struct legend {
    LIST(struct glyph) glyphs;
};

/* A terrain gets its usual sign if that is free, and otherwise a spare one. */
char legend_sign(struct arena *arena, struct legend *legend, const char *terrain);
/* A line with the places that have a label or are objectives. */
void add_named_places(struct text *out, const struct board *board);

/* Some of a view's pieces, in its order. */
struct piece_list {
    const struct piece **items;
    int count;
    int capacity;
};

struct piece_groups {
    struct piece_list *items;
    int count;
    int capacity;
};

/* Those of one seat and group together, in the order of each group's first. */
struct piece_groups pieces_by_group(struct arena *arena, const struct view *view, bool on_board_only);
/* A list for each of the board's places. */
const struct piece_list *pieces_by_place(struct arena *arena, const struct view *view);
/* A line with the pieces in one place, seat by seat; nothing if there are none. */
void add_occupants(struct text *out, const struct scenario *scenario, const char *place,
                   const struct piece_list *pieces);

#endif
