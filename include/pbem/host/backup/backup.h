/* Backing up, restoring, moving, rebuilding and checking (docs/journal.md). */
#ifndef PBEM_BACKUP_H
#define PBEM_BACKUP_H

#include "pbem/history/transcript/transcript.h"
#include "pbem/host/referee/hosted_game.h"

/* What a restore has done to make a game safe to go on with. */
enum resumption {
    RESUMED_NOT,      /* it is over or has moved away, or nothing was restored */
    RESUMED_AS_MOVED, /* its last host closed it, so its seeds and tickets stand */
    RESUMED_RESEEDED,
    RESUMED_ON_CONSENT, /* the host plays, so a reseed is proposed, and no orders are taken before it */
    RESUMED_AS_KEPT,    /* the backup lacks it, so it goes on from the journal that was replaced */
    RESUMED_DAMAGED,
    RESUMED_ELSEWHERE, /* it has moved away since the backup, and stays closed here */
};

struct game_summary {
    const char *name;
    int entries; /* in the copy */
    int unsent;  /* mails in the copy */
    enum resumption resumption;
    int undone;         /* entries that only the journal that was replaced had */
    bool mail_is_known; /* that journal has said which mail has come and gone since */
    const char *damage; /* or NULL */
};

struct backup_summary {
    LIST(struct game_summary) games;
    const char *set_aside;    /* the folder that has what a restore found in its way, or NULL */
    struct words left_behind; /* games of the replaced journal that could not be carried over */
    bool move_is_spent;       /* the file of a move is marked as used, so a second restore of it reseeds */
};

struct backup {
    const char *file;
    const char *game; /* NULL for all of them */
    bool replace;     /* an earlier backup at `file` */
    bool move;        /* closes the game here, so that the copy can go on as it is */
};

bool referee_back_up(const struct referee *referee, const struct backup *backup, struct backup_summary *done,
                     GError **error);

struct restoration {
    const char *file;
    const char *journal; /* its path */
    const char *game;    /* one to add to that journal; NULL to make the copy the journal */
    bool replace;        /* sets an existing journal aside */
    const char *from;    /* the host's address from now on, or NULL */
};

/* Changes nothing if it would put a damaged game in the place of a sound one. Opens the referee, which then
 * owes the games' drafts. */
bool referee_restore(struct referee *referee, const struct restoration *restoration,
                     struct backup_summary *done, GError **error);

struct reseeding {
    const char *game;
    const char *reason; /* or NULL */
    bool reclaim;       /* calls off the game's move */
};

/* The correction, which also makes an old copy of the journal, or a game that has moved, fit to go on with.
 */
bool referee_reseed(const struct referee *referee, const struct reseeding *reseeding,
                    struct hosted_game *hosted, struct backup_summary *done, GError **error);

/* Checks a game, and makes its derived rows, its report files and its unsent drafts again. */
bool referee_rebuild(const struct referee *referee, const char *name, struct backup_summary *done,
                     GError **error);

/* Checks the journal's pages, and then a game's entries, receipts and tables. It leaves a transaction open
 * for reading. */
bool referee_verify(const struct referee *referee, const char *name, struct verification *verification,
                    GError **error);

#endif
