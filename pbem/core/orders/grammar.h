/* Patterns and names in the form that the parser and the printer share. */
#ifndef PBEM_ORDERS_GRAMMAR_H
#define PBEM_ORDERS_GRAMMAR_H

#include "name_index.h"
#include "pbem/core/base/ascii.h"
#include "pbem/core/orders/orders.h"
#include "pbem/core/orders/tokens.h"

enum { MAX_SLOTS = 12, MOST_TOKENS = 400 };

enum element_kind {
    ELEMENT_WORDS,
    ELEMENT_CHOICE,
    ELEMENT_NOUN,
    ELEMENT_NUMBER,
    ELEMENT_TEXT,
    ELEMENT_OPTION
};

struct element {
    enum element_kind kind;
    struct words spellings; /* words and choices */
    struct words keys;
    int slot; /* or NONE */
    int noun;
    bool list;
    int skip_to; /* an option: the element after its closing bracket */
};

struct pattern {
    int verb;
    bool lacks_noun; /* a condition about something that this game does not have */
    LIST(struct element) elements;
};

struct grammar {
    LIST(struct pattern) patterns;
    struct name_index names;
    const struct folding *folding;
};

const struct pattern *pattern_of(const struct scenario *scenario, int verb);
/* The key of `length` bytes of text, by the scenario's folding. */
const char *grammar_key(struct arena *arena, const struct scenario *scenario, const char *text,
                        size_t length);
/* SLOT_BIT of each slot that is in brackets. */
unsigned pattern_optional_slots(const struct pattern *pattern);
/* One value of a slot, as it is printed. */
const char *element_value(struct arena *arena, const struct scenario *scenario, const struct element *element,
                          int32_t value);
/* As order_print, with these words in one slot. */
const char *order_print_with(struct arena *arena, const struct scenario *scenario, const struct order *order,
                             int slot, const char *words);

/* ---- names.c ---- */

void names_start(struct scenario *scenario);

enum match_quality { MATCH_NONE, MATCH_AMBIGUOUS, MATCH_SHORT, MATCH_EXACT };

struct name_match {
    enum match_quality quality;
    int32_t id;
    const char *name;        /* the one that matched, or NULL for a coordinate */
    struct words candidates; /* when it is ambiguous */
};

/* Looks up `length` bytes of text. An exact name beats a short form, and the seat's own beat the others. */
struct name_match name_lookup(struct arena *arena, const struct scenario *scenario, int noun, int seat,
                              const char *text, size_t length);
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
