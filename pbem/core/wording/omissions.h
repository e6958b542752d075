/* What a repair may leave out of a line. Nothing is played so until its writer has seen it and said yes. */
#ifndef PBEM_WORDING_OMISSIONS_H
#define PBEM_WORDING_OMISSIONS_H

#include "frames.h"

/* A sentence beside the orders that names nothing of the game, and takes nothing back: "Nice move!" */
bool is_aside(struct sentence *sentence, int first, int end);
/* Where such a remark starts that ends this sentence after a comma, as in "II to Huy, finish it"; or `end`.
 */
int start_of_remark(struct sentence *sentence, int first, int end);
/* Whether an unknown word stands where it could be no name, no verb, and no way of picking out units. */
bool may_be_left_out(struct sentence *sentence, int token);
/* Whether some words of one sentence name nothing, and could be left out with no more than a detail lost:
 * "through the wood", "and clears out the militia". */
bool is_dispensable(struct sentence *sentence, int first, int end);

#endif
