/* A journal entry as text (docs/formats.md): a public part, and a sealed part for each seat and the umpire.
 */
#ifndef PBEM_ENTRY_H
#define PBEM_ENTRY_H

#include "pbem/core/play/effects.h"
#include "pbem/history/dice/dice.h"

/* The most that one takes in a transcript. The largest is usually the first, which quotes a scenario. */
enum { ENTRY_MIB = 64 };

struct part {
    const char *owner; /* a seat, or "umpire" */
    const char *salt;  /* NULL, like the text, in a part that is closed to this reader */
    const char *text;
    struct hex digest;
};

struct entry {
    int number;
    const char *text; /* the public part; every line ends with \n */
    struct part parts[MAX_SEATS + 1];
    int part_count; /* the umpire's is the last */
    struct hex hash;
};

struct entries {
    struct entry *items;
    int count;
    int capacity;
};

struct hex part_digest(const struct part *part);
/* From the public part and the digests that the parts carry. */
struct hex entry_hash(const struct entry *entry);

/* What follows `keyword` on the first line of `text` that starts with it; NULL if there is none. */
const char *record_field(struct arena *arena, const char *text, const char *keyword);
/* Takes the first word off `*rest`. */
const char *take_word(struct arena *arena, const char **rest);
/* The same as a number; NONE if it is not one. */
int take_number(const char **rest);

/* Whether a line of the public part is an order, event or roll. */
bool is_happening(const char *line);
/* The lines that a viewer may read, public and sealed, in the order that things happened. */
struct words entry_lines(struct arena *arena, const struct entry *entry, int viewer);
/* Starts a sealed line of private talk. */
#define PRIVATE_KEYWORD "private"
/* Whether the entry was made for private talk alone. Anybody can tell, since it has nothing else. */
bool entry_is_only_private(const struct entry *entry);
/* The entry that this one went back to, or 0. */
int entry_rewinds_to(const struct entry *entry);
/* By index, for all of a game's entries up to some point: the rewind that voided each, or 0. */
int *entries_voided_by(struct arena *arena, const struct entries *entries);
/* The secret seeds that were shown when the game last ended, if it has. */
struct words entries_secret_seeds(struct arena *arena, const struct entries *entries);

#endif
