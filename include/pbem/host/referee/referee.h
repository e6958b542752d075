/* One function for each thing that can happen to a game, and one transaction for each. */
#ifndef PBEM_REFEREE_H
#define PBEM_REFEREE_H

#include "pbem/documents/report/audit.h"
#include "pbem/documents/report/report.h"
#include "pbem/files/calendar/calendar.h"
#include "pbem/files/reply/reply_text.h"
#include "pbem/history/entries/retrace.h"
#include "pbem/host/journal/journal.h"

/* A game whose reports or mails this command has failed to write. */
struct arrear {
    game_id game;
    const char *name;
    const char *cause;
};

struct arrears {
    struct arrear *items;
    int count;
    int capacity;
    struct arena *arena;
};

enum writing { WRITING_DONE, WRITING_FAILED, WRITING_ABORTED };

struct referee {
    struct arena *arena;
    struct diagnostics *diagnostics;
    struct journal *journal;
    const char *path;   /* the journal's */
    const char *folder; /* the journal's, which has reports/ and outbox/ */
    const char *now;
    const char *arrived; /* when the mail in hand came, or NULL */
    struct scenario_cache *scenarios;
    const char *templates;        /* a folder to use in place of each game's own, or NULL */
    struct diagnostics *warnings; /* for the host alone: mistakes in templates. May be NULL. */
    bool discreet; /* the host reads its refusals, and has not asked to see the secrets of other seats */
    struct arrears *arrears;
    /* Has referee_write_owed called for these games in another process. If NULL, this one does it. */
    enum writing (*write_apart)(const struct referee *referee, const struct words *games,
                                struct words *written, GError **error);
};

bool referee_open(struct referee *referee, const char *path, bool create, GError **error);
/* The path of something beside the journal. */
const char *referee_path(const struct referee *referee, const char *name);
#define OUTBOX "outbox"
#define REPORTS "reports"
#define SEALED "sealed" /* for what a playing host attaches without opening it */

/* Declares `name`, a copy of a referee whose memory and reads from the journal last to the end of the block.
 * For one step of a long loop. */
#define SCOPED_REFEREE(name, outer)                                                \
    struct referee_scope name##_scope __attribute__((cleanup(referee_scope_end))); \
    struct referee *const name = referee_scope_start(&name##_scope, (outer))
struct referee_scope {
    struct referee referee;
    struct arena arena;
    struct arena *outer_reads;
};
struct referee *referee_scope_start(struct referee_scope *scope, const struct referee *outer);
void referee_scope_end(struct referee_scope *scope);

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

/* The page that replays the game as this viewer saw it. NULL if the journal is not sound. */
const char *referee_page(const struct referee *referee, const struct campaign *campaign, int viewer,
                         GError **error);

/* What a report holds that no entry does: a seat's deadline, and the umpire's form. */
json_t *referee_circumstances(const struct referee *referee, const struct campaign *campaign, int viewer);
/* audit_data as a viewer may know it. For a single roll it adds the arithmetic, and its first mail. */
json_t *referee_audit(const struct referee *referee, const struct campaign *campaign, int viewer,
                      const struct roll_filter *filter);

/* Prints the transcript for a seat or SPECTATOR, or the whole one once the game is over. */
bool referee_export(const struct referee *referee, const struct campaign *campaign, int viewer, FILE *out,
                    GError **error);
/* The same as text for a mail, which is empty if no mail could carry it; or NULL. */
const char *referee_transcript(const struct referee *referee, const struct campaign *campaign, int viewer,
                               GError **error);

/* ---- Starting ---- */

struct invitation {
    const char *viewer; /* a seat, "umpire" or "spectator" */
    struct address address;
};

struct holiday {
    const char *seat; /* or NULL for all */
    const char *days; /* as days_read reads them */
};

/* How a game is to be run, or changes to that (desk.h). None of it goes into an entry. */
struct arrangements {
    struct details settings;
    LIST(struct invitation) invitations;
    struct words bots;    /* seats that the bot plays from the start */
    struct words dropped; /* addresses that get no more mail */
    bool end_holidays;
    LIST(struct holiday) holidays;
    struct words tags;
    struct words untags;
};

struct new_game {
    const char *name;
    const struct scenario *scenario;
    int host;            /* the seat that the host plays, or NONE */
    const char *seed;    /* of a practice game, or NULL */
    struct words roster; /* as in the terms */
    struct arrangements arrangements;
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
bool referee_submit(const struct referee *referee, const char *text, const struct attachments *attachments,
                    bool check_only, struct verdict *verdict, GError **error);

/* What templates/checked.txt shows of a block that passed a check. */
json_t *referee_check_data(const struct referee *referee, const struct accepted *block, const char *source);
/* The seat whose whole and live ticket one of these blocks has, or NONE. */
int referee_ticket_holder(const struct referee *referee, const struct campaign *campaign,
                          const struct blocks *blocks);

/* The blocks that one mail has for one game, all for seats that its sender holds. */
struct mailed {
    struct campaign campaign;
    struct reply_text *reply;
    struct blocks blocks; /* some of the reply's */
    struct attachments attachments;
    bool check_only;
};

enum finding {
    FOUND_NO_ORDERS,  /* empty forms at most, or old orders that are quoted beside the current form */
    FOUND_OLD_ORDERS, /* on a spent ticket */
    FOUND_NEW_ORDERS,
};

/* As referee_submit, but within the caller's transaction, and the number alone is no ticket. Only new
 * orders that are accepted change anything. A refusal leaves errors in the diagnostics and is no failure;
 * after a failure the caller must roll back. */
bool referee_submit_mailed(const struct referee *referee, const struct mailed *mailed, enum finding *finding,
                           struct verdict *verdict, GError **error);

/* ---- Owing mail: call these within the transaction of whatever causes it ---- */

enum { DAILY_ANSWERS = 20 };

struct envelope {
    game_id game;
    const char *viewer;       /* a seat, "umpire" or "spectator" */
    const struct address *to; /* one of that viewer's addresses; NULL for all of them */
    const char *in_reply_to;  /* the Message-ID that it answers, or NULL */
    enum ration ration;       /* an address gets DAILY_ANSWERS of each in a day, and then no more */
};

bool has_had_its_ration(const struct referee *referee, enum ration ration, const struct address *address);

struct notice {
    const char *subject; /* "[GAME] " is put before it */
    const char *text;
    struct enclosures enclosures;
};

/* Both return the number of mails that are now owed, which referee_deliver writes. Neither counts as the
 * viewer's having heard of an entry. */
int referee_owe_notice(const struct referee *referee, const struct envelope *envelope,
                       const struct notice *notice);
/* The viewer's report of the campaign's last entry, again. */
int referee_owe_copy(const struct referee *referee, const struct envelope *envelope,
                     const struct campaign *campaign);

/* A notice from a template, whose first line is its subject. `data` gains the game, the viewer, the viewer's
 * form and circumstances. `enclosure` may be NULL. */
int referee_owe_letter(const struct referee *referee, const struct envelope *envelope,
                       const struct campaign *campaign, const char *template, json_t *data,
                       const struct enclosure *enclosure);

/* ---- Correcting ---- */

/* `text` is as correction_parse reads it. Where the host plays, it becomes the host's proposal. */
bool referee_correct(const struct referee *referee, const char *name, const char *text,
                     struct campaign *campaign, GError **error);

/* ---- Delivering ---- */

/* Writes every report and mail that is owed, and adds their paths to `written`. A game for which that fails
 * joins the arrears, and this command tries it again only as `fresh`.
 *
 * `fresh` is the game that the command is about, and no other's failure is then the command's. Its match
 * saves loading it again; without one, even its reports are written apart. If `fresh` is NULL, any new
 * failure is the command's. */
bool referee_deliver(const struct referee *referee, const struct campaign *fresh, struct words *written,
                     GError **error);
/* The same for one game, in this process. */
bool referee_write_owed(const struct referee *referee, const char *name, struct words *written,
                        GError **error);
/* Where an unsent mail's draft is. */
const char *referee_draft_path(const struct referee *referee, const struct mail *mail);
/* For a host who attaches files to a mail by hand: writes a mail's enclosures and, if `text` is not NULL,
 * that too. They go among its viewer's reports, or with `text` under SEALED. Adds their paths to `written`.
 */
bool referee_unpack(const struct referee *referee, const struct mail *mail, const char *text,
                    struct words *written, GError **error);
/* Writes a draft again, for one that has been lost. */
bool referee_redraft(const struct referee *referee, const struct mail *mail, GError **error);

#endif
