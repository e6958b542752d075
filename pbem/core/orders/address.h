/* The words with which talk names those whom it is for. */
#ifndef PBEM_ORDERS_ADDRESS_H
#define PBEM_ORDERS_ADDRESS_H

#include "pbem/core/orders/talk.h"

/* How a text starts: its words in lower case and its signs, one to a piece, as far as its first colon. */
struct address {
    struct arena *arena;
    const struct scenario *scenario;
    struct words pieces;
    int next;
    const char *rest; /* the text after the last piece */
};

struct address address_of(struct arena *arena, const struct scenario *scenario, const char *text);
/* The next piece, or "" at the end. */
const char *address_peek(const struct address *address);
/* Passes the next piece if it is one of these, which have a bar between each two. */
bool address_take(struct address *address, const char *choices);
/* Passes all that are, short of a name. */
void address_skip(struct address *address, const char *choices);
/* Passes a list of seats and teams, and returns their seats. It stops before a word that names neither. */
unsigned address_take_names(struct address *address);
/* Passes the words and signs that may stand before "to", as in "(privately) to uk". */
void address_skip_lead(struct address *address);
/* The name of a seat or team that the next piece may be a slip for, or NULL. */
const char *address_meant(const struct address *address);

/* Whether private talk, or a try at it, starts somewhere after a text's first word. */
bool has_private_talk_within(const struct scenario *scenario, const char *text);

#endif
