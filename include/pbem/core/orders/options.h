/* Writing a play order a piece at a time: what `pbem options` answers (docs/options.md). */
#ifndef PBEM_OPTIONS_H
#define PBEM_OPTIONS_H

#include "pbem/core/play/game.h"

struct order_option {
    const char *kind;  /* "word", "choice", a noun's key, "number", "point" or "text" */
    const char *label; /* what is added; for the last three kinds, what is wanted */
    const char *line;  /* the text with that added, or with one legal number or point; NULL for "text" */
};

struct order_options {
    bool complete; /* the text is a legal order as it stands */
    LIST(struct order_option) next;
};

/* What may come next in an order that starts with `text`. Every line can be finished as a legal order. If the
 * text ends in part of a word or name, the lines finish that. `game` must be the seat's stand-in. */
struct order_options order_options(struct arena *arena, const struct game *game, int seat, const char *text);

#endif
