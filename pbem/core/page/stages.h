/* A player's list of orders, and where things stand after each line of it. */
#ifndef PBEM_PAGE_STAGES_H
#define PBEM_PAGE_STAGES_H

#include "pbem/core/play/game.h"

struct stage {
    struct arena arena;
    const char *line;            /* NULL in the first stage, which is before any */
    struct order order;          /* that line */
    struct diagnostics mistakes; /* with any, the line has changed nothing */
    bool in_plan;                /* the line belongs to one */

    const struct game *game; /* that the next line is for. It is `held` if nobody can tell what that is. */
    enum barrier barrier;
    /* The game rests on a guess: that dice or an `if` change nothing, or that a plan finds things as they
     * are. A line that it refuses may be legal when its time comes. */
    bool supposed;
    const struct stage *before_plan; /* while a plan is open */

    /* Made when they are first wanted. */
    const struct view *view;
    const struct question *question;
};

struct stages {
    struct arena *arena;
    int seat;
    bool awaited;              /* for orders or for a cut */
    int count;                 /* one more than there are lines */
    LIST(struct stage *) kept; /* those, and spare ones */
};

/* `game` is the seat's stand-in. */
void stages_start(struct stages *stages, struct arena *arena, const struct game *game, int seat,
                  bool awaited);
/* Each line is one order, spelt as it is printed. Only those from the first change on are followed again. */
void stages_follow(struct stages *stages, const struct words *lines);
/* The stage with so many lines taken back. */
struct stage *stage_back(const struct stages *stages, int lines);

/* The stage before an open plan; with none open, this one. */
const struct stage *stage_outside_plan(const struct stage *stage);

/* Whether the next line would answer a decision, and if so which. */
bool stage_decision(const struct stage *stage, int seat, struct decision *decision);
/* That decision in words, or NULL. */
const struct question *stage_question(struct stage *stage, int seat);
const struct view *stage_view(struct stage *stage, int seat);
/* The stage's game as it would be if this chit were drawn now; NULL if the seat has no orders to give then.
 */
struct game *stage_suppose_drawn(struct arena *arena, const struct stage *stage, int seat, int32_t chit);
/* Reports a play order from a seat that may give none now. */
void check_is_asked(const struct stages *stages, const struct order *order, struct diagnostics *diagnostics);

#endif
