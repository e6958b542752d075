/* What the ways of saying that nothing is to be done share. */
#ifndef PBEM_WORDING_HOLDS_H
#define PBEM_WORDING_HOLDS_H

#include "clause.h"

/* ---- holds.c ---- */

struct clause as_done(const struct clause_context *context, enum pause pause);
struct clause as_answer(const struct clause_context *context, const struct frame *frame,
                        const struct cast *cast, const char *heads);
/* Whether to pass would roll an attack of an earlier mail. Words that want nothing done are then refused. */
bool attack_stands(const struct outlook *outlook);
extern const struct clause ATTACK_STANDS;
/* `names` has commas between them. */
bool decision_is_called(const struct outlook *outlook, const char *names);

/* ---- denials.c ---- */

struct clause clause_of_none(const struct clause_context *context, const struct frame *frame,
                             const struct cast *cast);
struct clause clause_of_denial(const struct clause_context *context, const struct frame *frame,
                               const struct cast *cast);

/* ---- endings.c ---- */

struct clause clause_of_ending(const struct clause_context *context, const struct frame *frame,
                               const struct cast *cast);
struct clause clause_of_approval(const struct clause_context *context, const struct frame *frame);
struct clause clause_of_cards_named(const struct clause_context *context, const struct frame *frame);

#endif
