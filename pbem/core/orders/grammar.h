/* Patterns and names in the form that the parser and the printer share. */
#ifndef PBEM_ORDERS_GRAMMAR_H
#define PBEM_ORDERS_GRAMMAR_H

#include "name_index.h"
#include "pbem/core/base/ascii.h"
#include "pbem/core/orders/patterns.h"

struct grammar {
    LIST(struct pattern) patterns;
    struct name_index names;
    const struct folding *folding;
    struct lexicon *lexicon;
};

/* One value of a slot, as it is printed. */
const char *element_value(struct arena *arena, const struct scenario *scenario, const struct element *element,
                          int32_t value);
/* As order_print, with these words in one slot. */
const char *order_print_with(struct arena *arena, const struct scenario *scenario, const struct order *order,
                             int slot, const char *words);

/* ---- names.c ---- */

void names_start(struct scenario *scenario);

/* Reports a match that is missing or ambiguous, with the best hint that there is. */
void name_report(const struct scenario *scenario, int noun, int seat, const char *text,
                 const struct name_match *match, struct span span, struct diagnostics *diagnostics);

/* ---- slots.c ---- */

/* The tokens from `first` up to `end` that a pattern gives to one of its elements. */
struct filling {
    const struct element *element;
    int first;
    int end;
    int choice;
};

struct reading {
    struct arena *arena;
    const struct scenario *scenario;
    int seat;
    const struct tokens *tokens;
    struct diagnostics *diagnostics; /* NULL while readings are being compared */
    struct order order;
    int mistakes;
    int short_forms;
};

/* Adds the values that these tokens name to the reading's order. */
void read_slot(struct reading *reading, const struct filling *filling);

/* ---- signs.c ---- */

/* False, after a diagnostic, if this reading of `text` passes over a sign that may change its meaning. */
bool signs_are_all_read(const struct reading *reading, const char *text, const struct filling *fillings,
                        int count, struct diagnostics *diagnostics);

#endif
