/* Getting a game out of the journal, as it stands or as it once stood. */
#ifndef PBEM_HOSTED_GAME_H
#define PBEM_HOSTED_GAME_H

#include "pbem/history/entries/retrace.h"
#include "pbem/host/referee/referee.h"

/* A game of this journal, as it stood after one of its entries. */
struct hosted_game {
    game_id id;
    struct match *match;
};

/* Fails with the names that there are. */
bool find_game(const struct referee *referee, const char *name, game_id *game, GError **error);
/* The game as it stands. Call it within a transaction. */
bool referee_load(const struct referee *referee, const char *name, struct hosted_game *hosted,
                  GError **error);
/* The same, even if later_report shows that this journal is an old copy. */
bool load_even_if_outrun(const struct referee *referee, const char *name, struct hosted_game *hosted,
                         GError **error);
/* The same game after an earlier entry. */
bool referee_recall(const struct referee *referee, const struct hosted_game *hosted, int entry,
                    struct hosted_game *past, GError **error);

/* ---- Checking ---- */

/* Makes the entries up to `last` again, and checks them. `each`, if given, is called after every one. */
typedef bool entry_visitor(void *context, const struct match *match);
struct match *referee_retrace(const struct referee *referee, game_id game, int last, entry_visitor *each,
                              void *context, GError **error);
/* Whether the local and derived tables fit a match that was retraced to its last entry. */
bool referee_check_tables(const struct referee *referee, const struct hosted_game *retraced, GError **error);

/* ---- Games that must throw no dice here ---- */

bool has_moved(const struct referee *referee, game_id game);
bool awaits_reseed(const struct referee *referee, const struct hosted_game *hosted);
/* The path of a report of this very game that is later than its last entry, or NULL. A journal that has been
 * outrun so is an old copy. Call it with the lock for writing. Practice dice are meant to repeat, so their
 * games have none. */
const char *later_report(const struct referee *referee, const struct hosted_game *hosted);
/* False, with a diagnostic, for an act that either of those rules out. */
bool hold_allows(const struct referee *referee, const struct hosted_game *hosted, const struct act *act);

#endif
