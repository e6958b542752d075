/* Linked campaigns: the roster at the end of one battle, as rulings at the start of the next. */
#ifndef PBEM_ROSTER_H
#define PBEM_ROSTER_H

#include "pbem/core/play/game.h"
#include "pbem/files/io/failure.h"

struct muster {
    struct game *game;    /* the opening position, with the rulings so far; start it with game_new */
    struct words rulings; /* in the arena of the game */
};

/* Reads one seat's rows of a CSV file as `report --format csv` writes it, and rules its losses. A unit that
 * the scenario lacks, or whose losses the rules cannot keep, gets a warning. */
bool roster_read(struct muster *muster, int seat, const char *path, struct diagnostics *diagnostics,
                 GError **error);

#endif
