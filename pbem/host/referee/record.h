/* What the referee's own files share. */
#ifndef PBEM_REFEREE_RECORD_H
#define PBEM_REFEREE_RECORD_H

#include "pbem/documents/map/picture.h"
#include "pbem/documents/mime/mail.h"
#include "pbem/host/referee/desk.h"
#include "pbem/host/referee/referee.h"

#define SETTING_KEY "key"
#define SETTING_SEED "seed"
#define SETTING_MOVED "moved"           /* when the game left this host */
#define SETTING_STALE_SEAL "stale-seal" /* the seal that it had when it was restored */

/* ---- load.c ---- */

/* Fails with the names that there are. */
bool find_game(const struct referee *referee, const char *name, game_id *game, GError **error);

/* ---- hold.c ---- */

bool has_moved(const struct referee *referee, game_id game);
bool awaits_reseed(const struct referee *referee, const struct campaign *campaign);
/* False, with a diagnostic, for an act that either of those rules out. */
bool hold_allows(const struct referee *referee, const struct campaign *campaign, const struct act *act);

/* ---- edition.c ---- */

/* What the reports of one entry share. */
struct extras {
    struct atlas *atlas; /* NULL in a game without pictures */
    /* Once the game is over: the transcript and, with pictures, the replay page. One that no mail could
     * carry is empty. */
    struct enclosures keepsakes;
};

/* One viewer's report, in all the forms that are written or mailed. */
struct edition {
    struct renderer renderer;
    const json_t *data;
    const char *text;
    bool illustrated;
    bool has_html;            /* it is illustrated and mailed, and its text leaves room for more */
    struct bytes map;         /* a PNG, if it is illustrated */
    struct pictures pictures; /* for its mail */
    struct enclosures keepsakes;
};

bool has_pictures(const struct referee *referee, game_id game);
bool extras_gather(const struct referee *referee, const struct campaign *campaign, struct extras *extras,
                   GError **error);
struct edition edition_for(const struct extras *extras, const struct renderer *renderer,
                           const struct report *report, bool mailed);
/* The whole message, from a letter that has only its headers and the players' files. Those of them that find
 * no room are added to `left_out`. */
struct bytes edition_compose(struct arena *arena, const struct edition *whole, const struct letter *plain,
                             struct enclosures *left_out);

/* ---- parcel.c ---- */

/* A mail's contents, taken in the order of their worth for as long as there is room. */
struct parcel {
    const struct renderer *renderer;
    size_t room;
    struct enclosures files;
    struct words left_out;
};

struct parcel parcel_start(const struct renderer *renderer);
void parcel_leave_out(struct parcel *parcel, const char *what);
/* Returns as much of it as there is room for. */
const char *parcel_add_text(struct parcel *parcel, const char *text);
/* False if it is left out. An empty file stands for one that was too large to make. */
bool parcel_add_file(struct parcel *parcel, const struct enclosure *file);
/* A paragraph that names what is left out, or NULL. */
const char *parcel_note(const struct parcel *parcel, const struct letter *letter);
/* Gives the letter the files, and the text with that paragraph above it. */
void parcel_pack(const struct parcel *parcel, const char *text, struct letter *letter);

/* ---- keeper.c ---- */

struct journal_keeper {
    struct keeper keeper;
    const struct referee *referee;
    const struct campaign *campaign;
};

/* Answers a match from the journal. The result points into `storage`. */
const struct keeper *keeper_start(struct journal_keeper *storage, const struct referee *referee,
                                  const struct campaign *campaign);

/* ---- correct.c ---- */

/* referee_correct, within the caller's transaction. */
bool record_correction(const struct referee *referee, struct campaign *campaign, const char *text,
                       GError **error);

/* ---- record.c ---- */

/* Enters an act that match_allows has passed, and then the bots' answers, with the forms and mail that they
 * owe. */
bool record_act(const struct referee *referee, struct campaign *campaign, const struct act *act,
                GError **error);
/* The same, after asking match_allows. */
bool record_if_allowed(const struct referee *referee, struct campaign *campaign, const struct act *act,
                       GError **error);
const char *new_ticket_secret(const struct referee *referee, game_id game);
/* Commits if all went well, and otherwise rolls back. */
bool finish(const struct referee *referee, bool well, GError **error);

/* A Message-ID that nobody could guess. */
const char *new_message_id(struct arena *arena, int entry);

/* ---- deliver.c ---- */

/* Writes a file beside the journal, whole or not at all, and adds its path to `written` unless that is NULL.
 */
bool write_whole(const struct referee *referee, const char *folder, const char *name, struct bytes bytes,
                 struct words *written, GError **error);
/* Makes the names of new drafts last, which must be done before the journal counts them as written. */
bool settle_outbox(const struct referee *referee, GError **error);
/* Writes an entry's reports, and the drafts of those that are unsent. */
bool write_entrys_files(const struct referee *referee, struct unwritten owed, const struct campaign *fresh,
                        struct words *written, GError **error);

/* ---- drafts.c ---- */

/* A mail's sender and thread, with no content yet. */
struct letter letter_for(const struct referee *referee, const struct mail *mail);
bool write_draft(const struct referee *referee, const struct mail *mail, struct bytes draft,
                 struct words *written, GError **error);
bool write_notice(const struct referee *referee, const struct mail *mail, struct words *written,
                  GError **error);
/* Writes files that belong to a mail among its viewer's reports. */
bool write_beside_reports(const struct referee *referee, const struct mail *mail,
                          const struct enclosures *files, struct words *written, GError **error);

#endif
