/* Directions and distances on any kind of board. A place is an id of the game's noun for places. */
#ifndef PBEM_WORDING_BEARINGS_H
#define PBEM_WORDING_BEARINGS_H

#include "pbem/core/play/verb.h"
#include "pbem/core/play/view.h"

/* NONE for a piece that is off the board. */
int32_t place_of_piece(const struct board *board, const struct piece *piece);
bool piece_is_at(const struct board *board, const struct piece *piece, int32_t place);

/* NONE but on a grid. */
int steps_apart(const struct board *board, int32_t from, int32_t to);
/* In degrees from north. */
int bearing_between(const struct board *board, int32_t from, int32_t to);

/* The places that lie `distance` steps or yards that way: two if the way runs between them. With a distance
 * of NONE, those at any number of steps. */
struct value_list places_that_way(struct arena *arena, const struct board *board, int32_t from, int degrees,
                                  int distance);
/* Those of `places` that are nearest to the goal in a straight line, if they are nearer than `from`. Of
 * equals, those that are nearest to `from`. */
struct value_list places_nearest(struct arena *arena, const struct board *board,
                                 const struct value_list *places, int32_t from, int32_t goal);

/* What "wheel left" turns by, in degrees. */
int wheel_degrees(const struct board *board);
/* The facings that point most nearly at the goal, of those that a piece with this facing can turn to. */
struct value_list facings_toward(struct arena *arena, const struct board *board, int32_t from, int facing,
                                 int32_t goal);

#endif
