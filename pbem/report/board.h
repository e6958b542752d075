/* The text picture of each kind of board. board.c adds the roster and the tracks, which they share. */
#ifndef PBEM_REPORT_BOARD_H
#define PBEM_REPORT_BOARD_H

#include "pbem/report.h"

void add_graph_board(struct text *out, const struct scenario *scenario, const struct view *view);
void add_square_board(struct text *out, const struct scenario *scenario, const struct view *view);

#endif
