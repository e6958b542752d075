/* One function for each thing that can happen to a game, and one transaction for each. */
#ifndef PBEM_REFEREE_H
#define PBEM_REFEREE_H

#include "pbem/journal.h"
#include "pbem/report.h"
#include "pbem/retrace.h"

struct referee {
    struct arena *arena;
    struct diagnostics *diagnostics;
    struct journal *journal;
    const char *folder; /* the journal's, which has reports/ and outbox/ */
    const char *now;
    const char *templates;        /* a folder to use in place of each game's own, or NULL */
    struct diagnostics *warnings; /* for the host alone: mistakes in templates. May be NULL. */
};

bool referee_open(struct referee *referee, const char *path, bool create, GError **error);
/* $PBEM_NOW, or else the clock, in UTC as the journal writes it. */
const char *clock_now(struct arena *arena, GError **error);

/* ---- Looking ---- */

/* A game of this journal, as it stood after one of its entries. */
struct campaign {
    game_id id;
    struct match *match;
};

/* The game as it stands. Call it within a transaction. */
bool referee_load(const struct referee *referee, const char *name, struct campaign *campaign, GError **error);
/* The same game after an earlier entry. */
bool referee_recall(const struct referee *referee, const struct campaign *campaign, int entry,
                    struct campaign *past, GError **error);
/* Makes the entries up to `last` again, and checks them. `each`, if given, is called after every one. */
typedef bool entry_visitor(void *context, const struct match *match);
struct match *referee_retrace(const struct referee *referee, game_id game, int last, entry_visitor *each,
                              void *context, GError **error);
/* Whether the local and derived tables fit a match that was retraced to its last entry. */
bool referee_check_tables(const struct referee *referee, const struct campaign *retraced, GError **error);

struct hex referee_secret_key(const struct referee *referee, const struct campaign *campaign);
const char *referee_ticket(const struct referee *referee, const struct campaign *campaign, int seat);
struct renderer referee_renderer(const struct referee *referee, const struct campaign *campaign);
/* A viewer's report, with what happened since the mail before it. */
struct report referee_report(const struct referee *referee, const struct campaign *campaign, int viewer);

/* Prints the transcript for a seat or SPECTATOR, or the whole one once the game is over. */
bool referee_export(const struct referee *referee, const struct campaign *campaign, int viewer, FILE *out,
                    GError **error);

/* ---- Starting ---- */

struct invitation {
    const char *viewer; /* a seat, "umpire" or "spectator" */
    struct address address;
};

struct new_game {
    const char *name;
    const struct scenario *scenario;
    int host;         /* the seat that the host plays, or NONE */
    const char *seed; /* of a practice game, or NULL */
    LIST(struct invitation) invitations;
    struct details settings;
};

bool referee_start(const struct referee *referee, const struct new_game *game, struct campaign *campaign,
                   GError **error);

/* ---- Submitting ---- */

/* What became of one block. */
struct accepted {
    struct campaign campaign;
    int seat;
    int entry;     /* that it is, or once was, accepted as; 0 for a check of new orders */
    bool repeated; /* it had been accepted before */
    struct orders orders;
    struct judgement judgement;
};

struct verdict {
    LIST(struct accepted) blocks;
    /* After a refusal, text for the player: a signed refusal against a playing host, or for a spent ticket
     * the current form. May be NULL. */
    const char *reply;
};

/* Checks decoded text and, unless it is only a check, records it: all of its blocks or none. */
bool referee_submit(const struct referee *referee, const char *text, bool check_only, struct verdict *verdict,
                    GError **error);

/* ---- Correcting ---- */

/* `text` is as correction_parse reads it. Where the host plays, it becomes the host's proposal. */
bool referee_correct(const struct referee *referee, const char *name, const char *text,
                     struct campaign *campaign, GError **error);

/* ---- Delivering ---- */

/* Writes every report and mail that is owed, and adds their paths to `written`. `fresh` may be NULL, or
 * a game that need not be loaded again. */
bool referee_deliver(const struct referee *referee, const struct campaign *fresh, struct words *written,
                     GError **error);

#endif
