/* A match as one viewer may know it: every secret of its game is overwritten, and other seats' orders are
 * gone. Whatever writes for a reader takes this and not a match, and so has no way to the true game. */
#ifndef PBEM_STAND_IN_H
#define PBEM_STAND_IN_H

#include "pbem/history/entries/match.h"

struct stand_in;

/* The only way to make one. It is a copy, which later entries do not change. */
const struct stand_in *stand_in_for(struct arena *arena, const struct match *match, int viewer);

/* A seat, SPECTATOR or UMPIRE. */
int stand_in_viewer(const struct stand_in *stand_in);
/* The terms, seals and forms, which are public, with the viewer's game_stand_in for a game. */
const struct match *stand_in_match(const struct stand_in *stand_in);
struct view *stand_in_view(struct arena *arena, const struct stand_in *stand_in);

#endif
