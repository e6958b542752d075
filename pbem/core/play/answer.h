/* How a decision finds its answer. Playing and judging share this, which is why they agree. */
#ifndef PBEM_PLAY_ANSWER_H
#define PBEM_PLAY_ANSWER_H

#include "pbem/core/play/game.h"

/* Finds the order that comes next for this decision, which may still be illegal. False if the seat must
 * be asked. A line of the file stays in the seat's queue until use_answer or drop_line. */
bool find_answer(struct game *game, const struct decision *decision, struct order *order,
                 enum source *source);
/* Applies an answer that passed game_check. */
void use_answer(struct game *game, const struct decision *decision, const struct order *order,
                enum source source, struct effects *effects);
/* Passes over the seat's next line, as if it had been given. */
void drop_line(struct game *game, const struct decision *decision);
/* The seat's next line, or NULL. */
const struct order *next_line(const struct player *player);
/* Whether the seat's lines have given this open decision an order. */
bool has_begun(const struct player *player, const struct decision *decision);
/* Forgets the seat's lines, and has it asked at its next decision. */
void stop_to_ask(struct player *player);

/* Tells the seat that an order lapsed: because of what its view of this game shows, or for this reason. */
void tell_lapse(struct story *story, const struct game *game, int seat, const struct order *order);
void tell_lapse_because(struct story *story, int seat, const struct order *order, const char *why);

#endif
