/* A frame while it is being built. */
#ifndef PBEM_WORDING_BUILDER_H
#define PBEM_WORDING_BUILDER_H

#include "frames.h"

enum joint { JOINT_NONE, JOINT_COMMA, JOINT_AND };

struct builder {
    struct sentence *sentence;
    struct frame frame;
    int token;
    enum word_kind last;   /* of the last phrase that was no filler */
    enum joint joint;      /* since then */
    enum role role;        /* of a name that comes with no word of its own */
    enum role awaited;     /* a word such as "to" still lacks its name */
    const char *role_word; /* the key of the last such word */
    bool after_bare_and;   /* that word came straight after "and" */
    bool after_filler;
    bool after_be;
    bool after_modal;      /* "should have moved" is a regret */
    bool after_keep;       /* "keeps advancing" */
    const char *verb_must; /* what the last auxiliary `means`, until the verb comes */
    bool wants_verb;
    bool wants_manner;
    bool goes_on; /* a second verb has taken the place of the first, for the same units */
    bool went_in; /* no other goal may follow, as after "to Huy and attack" */
};

/* False if the phrase has no place here. `as_where` is for add_to_mentions. */
bool builder_add(struct builder *builder, const struct phrase *phrase, bool as_where);
bool builder_add_verb(struct builder *builder, const struct phrase *verb);
/* The key of the frame's last token so far, or "". */
const char *word_before(const struct builder *builder);
bool frame_has_goal(const struct frame *frame);
/* Whether its last name is one of those after a "with". */
bool frame_ends_in_company(const struct frame *frame);
/* Whether its verb is one of moving, or it has none. */
bool frame_goes(const struct frame *frame);
/* Whether a verb could not have the writer for its subject: "holds", "vs". */
bool is_said_of_another(const struct phrase *verb);

bool has_support_order(const struct scenario *scenario);
/* The token after a reason or the like that starts here and cannot change the order so far; else NONE. */
int end_of_aside(const struct builder *builder);

enum mention_kind mention_kind_of(const struct sentence *sentence, const struct phrase *name);
/* Whether a place's name says which units are meant, as in "the Huy stack". */
bool names_its_units(struct sentence *sentence, const struct phrase *name);
/* Adds a name, or a word that picks out units. With `as_where`, a place is where the last units are. */
bool add_to_mentions(struct builder *builder, const struct phrase *phrase, bool as_where);
/* "5th x2" is "5th, 5th". */
bool repeat_mention(struct builder *builder, int times);

#endif
