/* How a decision finds its answer. Playing and judging share this, which is why they agree. */
#ifndef PBEM_ENGINE_ANSWER_H
#define PBEM_ENGINE_ANSWER_H

#include "pbem/game.h"

/* Finds the order that comes next for this decision, which may still be illegal. False if the seat must
 * be asked. A line of the file stays in the seat's queue until use_answer or drop_line. */
bool find_answer(struct game *game, const struct decision *decision, struct order *order,
                 enum source *source);
/* Applies an answer that passed game_check. */
void use_answer(struct game *game, const struct decision *decision, const struct order *order,
                enum source source, struct table *table);
/* Passes over the seat's next line, as if it had been given. */
void drop_line(struct game *game, const struct decision *decision);
/* The seat's next line, or NULL. */
const struct order *next_line(const struct player *player);

#endif
