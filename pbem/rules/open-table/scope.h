/* The rules as they stand at one moment, for one seat or piece (7). */
#ifndef PBEM_OPEN_TABLE_SCOPE_H
#define PBEM_OPEN_TABLE_SCOPE_H

#include "pbem/core/play/id_list.h"
#include "state.h"

/* Whom a rule is asked about. What is not known, or does not come into it, is NONE. */
struct subject {
    int seat;
    int piece;
    int place;
    int role;
    const struct id_list *side; /* in place of the piece: all of one side of a battle; or NULL */
};

static inline struct subject of_seat(int seat)
{
    return (struct subject){seat < MAX_SEATS ? seat : NONE, NONE, NONE, NONE, NULL};
}

static inline struct subject of_piece_at(const struct position *position, int piece, int place)
{
    return (struct subject){owner_of(position, piece), piece, place < 0 ? NONE : place, NONE, NULL};
}

static inline struct subject of_piece(const struct position *position, int piece)
{
    return of_piece_at(position, piece, place_of(position, piece));
}

/* Both are true of no scope. The second is also true where the scope asks for what the subject does not say.
 */
bool ot_applies(const struct position *position, const struct scope *scope, struct subject subject);
bool ot_may_apply(const struct position *position, const struct scope *scope, struct subject subject);

/* For qsort and bsearch. */
int ot_compare_ids(const void *a, const void *b);

int ot_special_rule(const struct position *position, enum rule rule, struct subject subject);

/* The last special rule that applies has the last word. */
static inline int ot_rule(const struct position *position, enum rule rule, struct subject subject)
{
    const struct setup *setup = setup_of(position);
    return (setup->varies | setup->waived) & RULE_BIT(rule) ? ot_special_rule(position, rule, subject)
                                                            : setup->rules.of[rule];
}

static inline int ot_rule_for(const struct position *position, enum rule rule, int piece)
{
    return ot_rule(position, rule, of_piece(position, piece));
}

/* 6.10: true only if nothing more that might be said of the subject could permit it. */
bool ot_is_forbidden(const struct position *position, int verb, struct subject subject);
/* 6.6: whether adjacency now binds every piece that a seat might attack with. */
bool ot_must_be_near(const struct position *position, int seat);
/* A terrain, road, railway or river, as special rules leave it. */
struct terrain ot_terrain_for(const struct position *position, const struct terrain *printed,
                              struct subject subject);
/* A division is rounded up. */
int ot_changed(int number, struct value_change change);
/* One of the subject's piece's numbers, as special rules leave it. One with no range reaches the next place.
 */
int ot_factor_for(const struct position *position, enum factor factor, struct subject subject);

#endif
