/* The strong bot thinks between transactions, so that other games need not wait for it.
 *
 * record_act leaves a game whose bot must think with its mails not yet owed, and its last entry among the
 * unwritten. So whoever sees to what is owed finds it, after a crash too. */
#ifndef PBEM_BOTS_H
#define PBEM_BOTS_H

#include "pbem/host/referee/hosted_game.h"

bool bot_is_due(const struct referee *referee, game_id game);
/* Whether another process is thinking for it now. */
bool bot_is_at_work(const struct referee *referee, game_id game);
/* Records the bots' files, each in a transaction of its own, until none is due. Call it outside of any. */
bool referee_let_bots_answer(const struct referee *referee, game_id game, GError **error);

#endif
