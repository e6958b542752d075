/* What to say of a line that has no reading. */
#ifndef PBEM_WORDING_MISTAKES_H
#define PBEM_WORDING_MISTAKES_H

#include "lexicon.h"

/* The first token from this one on that has no meaning, or the count of tokens. */
int next_unknown_word(struct sentence *sentence, int token);
/* Reports the word at fault in the sentence that has token `stuck_at`, or else leaves the line to the
 * patterns, whose messages show their usage. */
void report_no_reading(struct sentence *sentence, int stuck_at, const struct line *line, struct order *order,
                       struct diagnostics *diagnostics);

#endif
