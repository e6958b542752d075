/* Holds the moves that a viewer is told of against the board that it is shown. */
#ifndef TESTS_SUPPORT_MOVES_H
#define TESTS_SUPPORT_MOVES_H

#include "pbem/documents/map/picture.h"

/* Fails the test unless each move that the viewer hears in `story` starts where its units were and ends where
 * they are, and each unit that has changed its place is spoken of. Returns the number of moves. */
int assert_moves_agree(struct atlas *atlas, const struct game *before, const struct game *after,
                       const struct story *story, int viewer);

#endif
