#include "pbem/host/referee/bots.h"

#include <fcntl.h>
#include <unistd.h>

#include "pbem/host/referee/settings.h"
#include "steps.h"

bool bot_is_due(const struct referee *referee, game_id game)
{
    return journal_setting(referee->journal, game, SETTING_BOT_DUE) != NULL;
}

/* A thinker locks its game's byte of this file, which the system frees if the process dies. */
static const char *lock_path(const struct referee *referee)
{
    return arena_format(referee->arena, "%s-bot", referee->path);
}

static struct flock byte_of(game_id game)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = (off_t)game, .l_len = 1};
}

bool bot_is_at_work(const struct referee *referee, game_id game)
{
    const int file = open(lock_path(referee), O_RDWR | O_CLOEXEC);
    if (file < 0)
        return false;
    struct flock lock = byte_of(game);
    const bool held = fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(file);
    return held;
}

/* The file is dropped if the game has gone on meanwhile, as by a ruling. A game that has moved takes its
 * bot's turn, and the mail that is put off, to the new host. */
static bool record_answer(const struct referee *referee, const struct hosted_game *seen,
                          const struct act *act, GError **error)
{
    struct hosted_game hosted;
    if (!referee_load(referee, seen->match->terms.name, &hosted, error))
        return false;
    if (hosted.match->entries != seen->match->entries)
        return true;
    if (act && !has_moved(referee, hosted.id))
        return record_if_allowed(referee, &hosted, act, error);
    journal_set(referee->journal, hosted.id, SETTING_BOT_DUE, NULL);
    return true;
}

static bool answer_once(const struct referee *outer, game_id game, bool *was_due, GError **error)
{
    SCOPED_REFEREE(referee, outer);
    struct hosted_game hosted;
    journal_begin(referee->journal, false);
    *was_due = bot_is_due(referee, game);
    const bool loaded =
        *was_due && referee_load(referee, journal_game_name(referee->journal, game), &hosted, error);
    journal_rollback(referee->journal);
    if (!loaded)
        return !*was_due;
    struct act act;
    const bool answers = bots_act(referee, &hosted, THINK_HARD, &act) == BOT_ANSWERS;
    journal_begin(referee->journal, true);
    return end_transaction(referee, record_answer(referee, &hosted, answers ? &act : NULL, error), error);
}

/* The lock only saves thinking twice, so a game is not held up for the lack of it. */
bool referee_let_bots_answer(const struct referee *referee, game_id game, GError **error)
{
    if (!bot_is_due(referee, game))
        return true;
    struct flock lock = byte_of(game);
    const int file = open(lock_path(referee), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file >= 0)
        (void)fcntl(file, F_SETLKW, &lock);
    bool well = true;
    for (bool was_due = true; well && was_due;)
        well = answer_once(referee, game, &was_due, error);
    if (file >= 0)
        close(file);
    return well && journal_sound(referee->journal, error);
}
