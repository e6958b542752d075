/* Orders with dice, signed numbers or free text, which no frame has a place for. Each function gives some
 * tokens in the spelling of a pattern, or NULL if they are not of its kind. */
#ifndef PBEM_WORDING_NOTATIONS_H
#define PBEM_WORDING_NOTATIONS_H

#include "frames.h"
#include "outlook.h"

/* "2d6 for morale", "throw two dice for the weather", "morale: 2d6" */
const char *as_roll(struct sentence *sentence, int first, int end);
/* "label A7 dug in" */
const char *as_mark(struct sentence *sentence, int first, int end);
/* "+1 renown", "renown +1" */
const char *as_change(struct sentence *sentence, int first, int end);

/* "Convoy for ops", "event: Convoy", "use Convoy for its points, not the event" */
const char *as_play(struct sentence *sentence, int first, int end);
/* "rebuild 51R in Rostov", of a piece that has been eliminated */
const char *as_rebuilding(struct outlook *outlook, struct sentence *sentence, int first, int end);

/* "my cut is wet tuesday" */
const char *as_cut(struct sentence *sentence, int first, int end);

/* "sealed note: the reserve is in the wood" */
const char *as_seal(struct sentence *sentence, int first, int end);

/* From patterned.c: the tokens, each with what stands before it, less the filler among them. */
const char *without_filler(struct sentence *sentence, int first, int end);

#endif
