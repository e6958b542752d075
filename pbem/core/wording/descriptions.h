/* Whether a piece fits what one mention says. */
#ifndef PBEM_WORDING_DESCRIPTIONS_H
#define PBEM_WORDING_DESCRIPTIONS_H

#include "parties.h"

struct description {
    const struct mention *mention;
    int32_t name;
    int32_t within;
    const char *printed; /* its name, which may be a piece's in the view */
    int spoken_for;      /* the marks of those that are not among "the rest" */
};

struct description description_of(struct outlook *outlook, const struct mention *mention);
bool fits_description(const struct outlook *outlook, const struct description *said,
                      const struct member *member);
/* The id of a mention's name of units, or NONE. */
int32_t units_name_in(struct outlook *outlook, const struct mention *mention);
bool mention_has(const struct mention *mention, enum word_kind kind);
/* "both", or "all three", with no more said. */
bool is_bare_count(const struct mention *mention);
bool is_a_general(const struct piece *piece);
/* As "Hussars" is, so that "they" may be just that unit. */
bool has_a_plural_name(const struct piece *piece);
/* Those of these units that a word such as "corps" or "brigades" is said of; or all, if it is used loosely.
 */
struct value_list units_of_size(struct outlook *outlook, const struct mention *mention,
                                const struct value_list *units);
/* The group that heads the words before a token, as in "Infantry: II ..." and "From Huy, II ...". Its `end`
 * is 0 if there is none. */
struct mention heading_before(struct sentence *sentence, int token);

#endif
