/* Reading a few lines as a seat's file, and telling whether two files do the same. */
#ifndef TESTS_SUPPORT_READING_H
#define TESTS_SUPPORT_READING_H

#include "pbem/core/wording/wording.h"

struct tried_file {
    struct block block;
    struct orders orders;
    const char *printed;  /* the orders, with " | " between them */
    const char *mistakes; /* of the reading and of the rules; NULL if it is accepted */
    struct judgement judgement;
};

/* `text` has a line end between its lines. */
struct tried_file try_lines(struct arena *arena, const struct game *game, int seat, const char *text);
/* Whether two accepted files lead to the same position, with the same lines and plans still waiting. */
bool do_the_same(struct arena *arena, const struct tried_file *a, const struct tried_file *b, int seat);
/* The game that a log leads to. */
const struct game *game_after_log(struct arena *arena, const char *log);

/* A decision in a game between bots, with what the bot is about to give. */
struct bot_turn {
    const struct game *game;
    int seat;
    const struct orders *orders;
    struct random *random;
};

/* Visits the first decisions of a game of each built-in scenario, seeded by $CONFORMANCE_SEED. */
void visit_bot_turns(int decisions, bool ask_everything,
                     void (*visit)(const struct bot_turn *turn, void *context), void *context);

#endif
