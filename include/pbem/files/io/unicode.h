/* Plainer forms of a text, for showing and for comparing. */
#ifndef PBEM_IO_UNICODE_H
#define PBEM_IO_UNICODE_H

#include "pbem/core/base/text.h"
#include "pbem/core/orders/folding.h"

/* Straightens curly quotes and shortens long dashes, one character for one. */
const char *plain_punctuation(struct arena *arena, const char *text);
/* One line of clean text from anything, such as a command's argument. */
const char *clean_line(struct arena *arena, const char *text);

/* In lower case, with no accents and no spaces. */
const char *fold_spelling(struct arena *arena, const char *text, size_t length);
/* The same with letters and digits alone: two names are alike when their keys are equal. */
const char *fold_key(struct arena *arena, const char *text, size_t length);
/* Those two, for the core. */
extern const struct folding unicode_folding;
/* The nearest ASCII, where there is any, with the case kept. */
const char *without_accents(struct arena *arena, const char *text);

#endif
