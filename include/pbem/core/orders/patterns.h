/* The verbs' patterns (verb.h) once they are compiled, and the looking up of names. */
#ifndef PBEM_PATTERNS_H
#define PBEM_PATTERNS_H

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

const struct pattern *pattern_of(const struct scenario *scenario, int verb);
/* The key of `length` bytes of text, by the scenario's folding. */
const char *grammar_key(struct arena *arena, const struct scenario *scenario, const char *text,
                        size_t length);
/* SLOT_BIT of each slot that is in brackets. */
unsigned pattern_optional_slots(const struct pattern *pattern);
/* As tokens_split, by the scenario's folding. */
struct tokens grammar_tokens(struct arena *arena, const struct scenario *scenario, const char *text,
                             int column, int most);
/* Where core/wording keeps its index of words, which it makes when that is first wanted. */
struct lexicon **grammar_lexicon(const struct scenario *scenario);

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

#endif
