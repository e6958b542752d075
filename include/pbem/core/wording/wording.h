/* Orders as people write them (docs/wording.md): "Cav1 to Waremme", "all guns fire at Picton".
 *
 * A line in the spelling of a verb's pattern means just that. Any other is read by one vocabulary that all
 * rulesets share, against the position that the lines above it lead to. Nothing is guessed: a line with two
 * legal readings is a mistake. */
#ifndef PBEM_WORDING_H
#define PBEM_WORDING_H

#include "pbem/core/orders/orders.h"

/* A longer block is a program's, and must keep to the patterns. */
enum { MOST_WORDED_LINES = 300 };

/* Each line has its place in the list as its number. */
struct block block_of_lines(struct arena *arena, const struct words *lines);

/* Reads every line of a block. Each order has the span of the words that it came from; a line may give
 * several orders or none, and those with mistakes stay, as VERB_UNREADABLE. Only the seat's stand-in is
 * looked at. Memory comes from the diagnostics' arena. */
struct orders block_read(const struct block *block, const struct game *game, int seat,
                         struct diagnostics *diagnostics);

struct repair {
    struct orders orders;
    struct words left_out; /* the runs of words that those do without */
};

/* For a block that is refused: the orders that it would be with its slips mended, such as a misspelt name or
 * a move that is too long. False unless each slip has one clear repair and game_judge accepts the result. */
bool block_mend(struct arena *arena, const struct block *block, const struct game *game, int seat,
                struct repair *repair);

#endif
