/* What the words of a line may mean in one game. */
#ifndef PBEM_WORDING_LEXICON_H
#define PBEM_WORDING_LEXICON_H

#include "pbem/core/orders/patterns.h"
#include "vocabulary.h"

enum verb_form { FORM_PLAIN, FORM_THIRD_PERSON, FORM_PARTICIPLE, FORM_PAST };

/* One meaning of some tokens. */
struct phrase {
    enum word_kind kind;
    int end;         /* the token after it */
    int32_t value;   /* the word's, a number, or a name's id */
    const char *key; /* a verb's is that of its plain form */
    const char *means;
    enum verb_form form;
    int noun;        /* of a name */
    bool possessive; /* "Kluck's" */
    bool is_formula;
    bool plural; /* of a word that picks out units */
};

struct phrases {
    struct phrase *items;
    int count;
    int capacity;
};

struct sentence {
    struct arena *arena;
    const struct scenario *scenario;
    int seat;
    const char *text;
    struct tokens tokens;
    int reached;               /* the furthest token that any frame has come to */
    bool is_doubtful;          /* it has a sign such as ? or ~ */
    struct phrases **meanings; /* by token, as far as they have been asked for */
};

enum { MOST_WORDS = 120 };

/* Past MOST_WORDS, or 2,000 bytes, a sentence has no tokens. */
struct sentence sentence_start(struct arena *arena, const struct scenario *scenario, int seat,
                               const char *text, int column);
/* Every meaning of the words that start at this token. */
const struct phrases *phrases_at(struct sentence *sentence, int token);
/* The longest of this kind, or NULL. */
const struct phrase *phrase_of_kind(struct sentence *sentence, int token, enum word_kind kind);
/* Whether this token is a word such as "cavalry", even where the game has that as a name. */
bool starts_with_arm(const struct sentence *sentence, int token);
/* The piece of the opening view that has this name; NULL for a group's. */
const struct piece *opening_piece(const struct sentence *sentence, const struct phrase *name);
/* Whether the name of an enemy's piece starts at this token. */
bool names_an_enemy(struct sentence *sentence, int token);
/* Whether this token is a word of the name of one of the scenario's phases. */
bool is_a_phase(const struct sentence *sentence, int token);
/* Whether one of these signs stands between the letters of this token and those of the one before. */
bool sign_before(const struct sentence *sentence, int token, const char *signs);

/* The board as a seat first sees it, for the names and labels of its pieces. */
const struct view *opening_view(const struct scenario *scenario, int seat);
/* Whether some of the words of `label`, one after another, spell a WORD_LABEL's key. */
bool label_has(const struct scenario *scenario, const char *label, const char *key);
/* Whether a list with commas or semicolons has this item, and if so after how many semicolons; else NONE. */
int tier_in(const char *list, const char *item);
bool is_cue(const char *key, enum cue cue);
/* The key of each word of the names and labels. */
struct words name_words(struct arena *arena, const struct scenario *scenario, int seat);
/* The same, and of every other word that has a meaning. */
struct words lexicon_words(struct arena *arena, const struct scenario *scenario, int seat);

#endif
