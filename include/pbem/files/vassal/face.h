/* What a VASSAL piece is, and how it looks at one moment. Its texts are the file's own bytes: they may be
 * secret, and need cleaning before they are shown. */
#ifndef PBEM_VASSAL_FACE_H
#define PBEM_VASSAL_FACE_H

#include "pbem/core/base/text.h"

/* Those that pbem reads. The rest, such as a trail or the mark of a piece that has moved, are passed over. */
enum vassal_trait_kind {
    VASSAL_LAYER,
    VASSAL_ROTATION,
    VASSAL_LABEL,
    VASSAL_PROPERTY, /* one that play changes */
    VASSAL_MARKER,   /* properties that it does not */
    VASSAL_MASK,
    VASSAL_INVISIBILITY,
    VASSAL_PROTOTYPE, /* only in a module */
};

struct vassal_trait {
    enum vassal_trait_kind kind;
    int place;           /* among all the piece's traits, from the outermost */
    const char *title;   /* a layer's, property's or prototype's name; a masked piece's; a marker's keys; a
                            rotation's number of facings */
    const char *levels;  /* a layer's names for the piece, with commas between */
    const char *follows; /* the property that sets a layer's level, or NULL */
    int first_level;     /* the value of it that gives level 1 */
};

/* A layer that has a say in the piece's name. Its level is the state of the trait `by`, if any, and `plus`.
 */
struct vassal_naming {
    const char *levels;
    int by;
    int plus;
};

struct vassal_type {
    const char *name;
    const char *image; /* its own, or else its innermost layer's first; may be "" */
    bool stacks;
    bool can_hide;
    int depth; /* all its traits */
    LIST(struct vassal_trait) traits;
    LIST(struct vassal_naming) naming; /* from the innermost */
};

struct vassal_face {
    const struct vassal_type *type;
    const char **states;             /* by trait */
    const char *slot;                /* the module's id for the kind of piece, or "" */
    const struct vassal_trait *mask; /* NULL unless it is masked */
    const char *masked_by;           /* a password or a side */
    bool invisible;
};

/* As VASSAL names it to its owner. */
const char *vassal_face_name(struct arena *arena, const struct vassal_face *face);
/* The value of a property or marker, or NULL. The key may be in any case. */
const char *vassal_face_property(struct arena *arena, const struct vassal_face *face, const char *key);
/* Whether a trait of two faces of one type is in the same state. Who has masked a piece is no part of that.
 */
bool vassal_trait_alike(const struct vassal_face *a, const struct vassal_face *b, int trait);
/* Whether two faces have the same traits, so that those can be compared one by one. */
bool vassal_types_alike(const struct vassal_face *a, const struct vassal_face *b);
/* Either may be NULL. */
bool vassal_faces_alike(const struct vassal_face *a, const struct vassal_face *b);
/* A layer's level, from 1, or 0 if it is off; or a rotation's facing, from 0. */
int vassal_trait_level(const struct vassal_face *face, int trait);

#endif
