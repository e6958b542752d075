/* The strong bot: it writes many files for a seat, plays each out many times, and sends the best.
 *
 * It starts from the seat's stand-in, and draws the secrets afresh for each playout. Its budget counts
 * playouts, so the same view and seed give the same file on any machine, with any crew. */
#ifndef PBEM_STRONG_H
#define PBEM_STRONG_H

#include "pbem/core/play/game.h"

typedef void numbered_job(void *context, int number);

/* Whoever can do jobs side by side, since the core has no threads. */
struct crew {
    /* Returns when each job from 0 to `count` - 1 has been done once. */
    void (*share)(const struct crew *crew, int count, numbered_job *job, void *context);
    int threads;
};

/* False where strong_suggest only asks the quick bot, and so takes no time. */
bool strong_would_search(const struct game *game, int seat);
/* As game_suggest. With no `crew`, all is done on the caller's thread. */
struct orders strong_suggest(struct arena *arena, const struct game *game, int seat, struct random *random,
                             const struct crew *crew);

#endif
