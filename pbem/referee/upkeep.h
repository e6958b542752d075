/* What backup.c, restore.c and rebuild.c share. */
#ifndef PBEM_REFEREE_UPKEEP_H
#define PBEM_REFEREE_UPKEEP_H

#include "clocks.h"

#include "pbem/copies.h"
#include "pbem/upkeep.h"

/* In a copy that was made to move its game: the head at which the last host closed it. */
#define SETTING_MOVING "moving"

/* Lists a game as it stands. The list is kept in the arena of the diagnostics. */
struct kept_game *note_game(const struct referee *referee, game_id game, struct upkeep *done);

#endif
