/* The journal's tables for mail that has come (schema/002-mail.sql and 006-unheeded.sql). */
#ifndef PBEM_ARRIVALS_H
#define PBEM_ARRIVALS_H

#include "pbem/files/calendar/calendar.h"
#include "pbem/host/journal/journal.h"

/* The fate of a mail that could not be fetched, or whose game could not be opened. */
#define SET_ASIDE "failed"

/* A mail that came, and what became of it. The sender, subject, game, detail and words may be missing. */
struct arrival {
    int64_t id;
    const char *fingerprint;
    const char *time;
    const char *sender;
    const char *subject;
    game_id game;
    const char *fate;
    const char *detail;
    bool unheeded;     /* it is on the host's desk */
    const char *words; /* what its writer said beside any orders */
};
struct arrivals {
    struct arrival *items;
    int count;
    int capacity;
};

/* Replaces one with the same fingerprint, which stays dismissed if its fate is the same. */
void journal_add_arrival(struct journal *journal, const struct arrival *arrival);
void journal_forget_arrival(struct journal *journal, const char *fingerprint);
/* False for a mail that has not come before. */
bool journal_arrival(struct journal *journal, const char *fingerprint, struct arrival *arrival);
/* Those on the desk, oldest first: all of them for game 0, or else that game's and those of no known game. */
struct arrivals journal_unheeded(struct journal *journal, game_id game);
/* Takes one off the desk. */
void journal_dismiss(struct journal *journal, int64_t id);

/* Orders on a form's ticket, in a mail that was not obeyed because of how it came. */
struct hold {
    game_id game;
    const char *seat;
    int form;
    const char *fingerprint;
    struct bytes message;
};

/* Replaces the seat's earlier one. */
void journal_add_hold(struct journal *journal, const struct hold *hold);
/* The seat's, if its fingerprint starts so. */
bool journal_hold(struct journal *journal, game_id game, const char *seat, const char *start,
                  struct hold *hold);
void journal_drop_hold(struct journal *journal, const struct hold *hold);
/* Whether orders on this form are held, and their mail is still on the desk. */
bool journal_is_held(struct journal *journal, game_id game, const char *seat, int form);

/* Everything in an IMAP folder up to this UID has been dealt with, and so has all that came before `heard`.
 */
struct cursor {
    const char *folder;
    int64_t validity;
    int64_t uid;
    instant heard;
};
/* Zeroes for a folder that has not been read. */
struct cursor journal_cursor(struct journal *journal, const char *folder);
void journal_set_cursor(struct journal *journal, const struct cursor *cursor);

#endif
