/* The journal's tables for how replies were understood (schema/009-replies.sql). */
#ifndef PBEM_READINGS_H
#define PBEM_READINGS_H

#include "pbem/host/journal/journal.h"

void journal_add_reading(struct journal *journal, game_id game, const char *seat, int entry,
                         const char *lines);
/* That of the seat's newest entry from `first` to `last` that has one, or NULL. */
const char *journal_reading(struct journal *journal, game_id game, const char *seat, int first, int last);

enum { DRAFT_GOOD = '+', DRAFT_REFUSED = '-' };

/* Orders on a live ticket that were not played. If the seat was shown `orders`, its "yes" plays those. */
struct unconfirmed {
    game_id game;
    const char *seat;
    int form;
    const char *reference;
    const char *orders; /* these five have a line feed after each line */
    const char *received;
    const char *aside;
    const char *draft;    /* if they were refused or merged: each line behind one of those marks */
    const char *rest;     /* the orders of the good ones, if the seat was shown that its "drop" plays those */
    bool merged;          /* `orders` are the draft, as a later mail mended it */
    const char *reading;  /* or NULL */
    struct bytes message; /* empty unless it has files */
};

/* Replaces any earlier ones on the same form. */
void journal_add_unconfirmed(struct journal *journal, const struct unconfirmed *unconfirmed);
bool journal_unconfirmed(struct journal *journal, game_id game, const char *reference,
                         struct unconfirmed *unconfirmed);
/* The reference of those on this form, or NULL. */
const char *journal_unconfirmed_on(struct journal *journal, game_id game, const char *seat, int form);
/* Forgets the mails of all of a seat's, once none of their forms is live. */
void journal_lighten_unconfirmed(struct journal *journal, game_id game, const char *seat);

/* The lines that a seat's mail program adds, with a line feed after each; "" if none is known. */
const char *journal_footer(struct journal *journal, game_id game, const char *seat);
void journal_set_footer(struct journal *journal, game_id game, const char *seat, const char *lines);

#endif
