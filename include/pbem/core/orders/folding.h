/* The core knows no Unicode. Its caller says when two spellings are the same, as with Liège and LIEGE. */
#ifndef PBEM_FOLDING_H
#define PBEM_FOLDING_H

#include "pbem/core/base/arena.h"

/* Each takes `length` bytes, which need not be valid UTF-8, and gives a string in the arena. */
struct folding {
    /* In lower case, with no accents and no spaces. */
    const char *(*spelling)(struct arena *arena, const char *text, size_t length);
    /* The same with letters and digits alone: two names are alike when their keys are equal. */
    const char *(*key)(struct arena *arena, const char *text, size_t length);
};

#endif
