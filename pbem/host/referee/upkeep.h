/* What the files that look after the journal share. */
#ifndef PBEM_REFEREE_UPKEEP_H
#define PBEM_REFEREE_UPKEEP_H

#include "clocks.h"

#include "pbem/host/journal/copies.h"
#include "pbem/host/referee/upkeep.h"

/* In a copy that was made to move its game: the head at which the last host closed it. */
#define SETTING_MOVING "moving"

/* ---- backup.c ---- */

/* Lists a game as it stands. The list is kept in the arena of the diagnostics. */
struct kept_game *note_game(const struct referee *referee, game_id game, struct upkeep *done);

/* ---- hold.c and load.c ---- */

/* The path of a report of this very game that is later than its last entry, or NULL. A journal that has been
 * outrun so is an old copy. Call it with the lock for writing. Practice dice are meant to repeat, so their
 * games have none. */
const char *later_report(const struct referee *referee, const struct campaign *campaign);
bool load_even_if_outrun(const struct referee *referee, const char *name, struct campaign *campaign,
                         GError **error);

/* ---- resume.c ---- */

/* Owes the game's files again and, if it is running, reseeds it or proposes that. `reason` names the copy
 * that it goes on from. */
bool resume_game(const struct referee *referee, struct campaign *campaign, const char *reason,
                 GError **error);

/* ---- restore.c ---- */

/* As `pbem verify --game`. */
bool game_is_sound(const struct referee *referee, game_id game, GError **error);

/* ---- replaced.c ---- */

/* Seizes the journal at `path` for `old`, which is left with none if that is missing or damaged. */
bool open_replaced(struct arena *lock, const char *path, const struct referee *copy, struct referee *old,
                   struct upkeep *done, GError **error);
/* The same game in another journal, or 0. */
game_id twin_in(const struct referee *other, const struct referee *referee, game_id game);
void keep_other_games(const struct referee *replaced, const struct referee *copy, struct upkeep *done);

/* ---- aside.c ---- */

bool set_journal_aside(const struct referee *referee, const char *path, struct upkeep *done, GError **error);
bool bring_back_reports(const struct referee *referee, const char *game, const struct upkeep *done,
                        GError **error);
/* Its reports and drafts. */
bool set_game_aside(const struct referee *referee, const struct terms *terms, struct upkeep *done,
                    GError **error);

#endif
