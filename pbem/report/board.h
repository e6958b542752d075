/* The text picture of each kind of board. board.c adds the roster and the tracks, which they share. */
#ifndef PBEM_REPORT_BOARD_H
#define PBEM_REPORT_BOARD_H

#include "pbem/report.h"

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
/* A line with the pieces in one place, seat by seat; nothing if it is empty. */
void add_occupants(struct text *out, const struct scenario *scenario, const struct view *view, int place);

#endif
