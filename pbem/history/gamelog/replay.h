/* What the parts of the log reader share. */
#ifndef PBEM_GAMELOG_REPLAY_H
#define PBEM_GAMELOG_REPLAY_H

#include "pbem/history/gamelog/log.h"

struct cursor {
    const char *at;
    int number; /* of the line before `at` */
};

/* Moves to the next line that says something. False at the end. */
bool cursor_next(struct arena *arena, struct cursor *cursor, struct line *line);
/* If the line starts with this word, in any case, `rest` is what follows it. */
bool line_starts(const struct line *line, const char *word, struct line *rest);
/* Splits "BEFORE: AFTER" at the first `separator`. */
bool line_split(struct arena *arena, const struct line *line, char separator, struct line *before,
                struct line *after);

/* Reads the lines that name the scenario, and loads it. */
const struct scenario *read_log_heading(struct arena *arena, struct cursor *cursor, const char *folder,
                                        int revision, struct diagnostics *diagnostics, GError **error);

/* Checks what follows `expect` against the game and what has just happened in it. */
bool assertion_holds(const struct game *game, const struct story *story, const struct line *line,
                     struct diagnostics *diagnostics);

#endif
