/* A scenario's tree and a seat's stand-in as lists of texts, which is how they reach the order page. */
#ifndef PBEM_PAGE_PACKING_H
#define PBEM_PAGE_PACKING_H

#include "pbem/core/play/game.h"

/* Links in old mails have these lists, so a change in them needs a new number. */
enum { PACKING_VERSION = 1 };

/* Each adds to `fields`, and keeps pointers into what it packs. */
void pack_tree(struct arena *arena, struct words *fields, const struct node *root);
/* `game` must be the seat's stand-in. Its waiting lines are left out, since new orders replace them. */
void pack_game(struct arena *arena, struct words *fields, const struct game *game, int seat);

/* A list that is being read. Past its end, or at a field of the wrong kind, it is `spoilt`, and readers give
 * harmless values. */
struct fields {
    struct words words;
    int next;
    bool spoilt;
};

const char *next_field(struct fields *fields);
/* One that lies between these. */
int next_number(struct fields *fields, int least, int most);
/* All that are left. */
struct words remaining_fields(struct fields *fields);

/* It keeps pointers into the fields. */
struct node *unpack_tree(struct arena *arena, struct fields *fields);
/* NULL if the game needs rules that are newer than this program's, or the fields are spoilt. */
struct game *unpack_game(struct arena *arena, struct fields *fields, const struct scenario *scenario,
                         int seat);

#endif
