/* Game logs (docs/logs.md). */
#ifndef PBEM_LOG_H
#define PBEM_LOG_H

#include "pbem/history/entries/match.h"

struct replayed {
    struct game *game;
    long orders;
    long dice;
    long assertions;
};

/* Replays decoded text, and stops with a diagnostic at the first thing that is wrong. A scenario file is
 * looked for from `folder`. */
bool log_replay(struct arena *arena, const char *text, const char *folder, struct replayed *replayed,
                struct diagnostics *diagnostics, GError **error);

/* Writes the line of play that counts, with every decision and die in it. While a game with secrets runs,
 * its orders are sealed, and only what is public is written, as comments. */
void log_write(FILE *out, const struct match *match, const struct entries *entries);

#endif
