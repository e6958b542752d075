/* What the outbox's files share. */
#ifndef PBEM_OUTBOX_WRITING_H
#define PBEM_OUTBOX_WRITING_H

#include "pbem/documents/map/picture.h"
#include "pbem/documents/mime/mail.h"
#include "pbem/host/outbox/outbox.h"
#include "pbem/host/referee/reports.h"

/* ---- rendered.c ---- */

/* What the reports of one entry share. */
struct entry_extras {
    struct atlas *atlas; /* NULL in a game without pictures */
    /* Once the game is over: the transcript and, with pictures, the replay page. One that no mail could
     * carry is empty. */
    struct enclosures final_files;
};

/* One viewer's report, in all the forms that are written or mailed. */
struct rendered_report {
    struct renderer renderer;
    const struct scenario *scenario;
    const json_t *data;
    const char *text;
    bool illustrated;
    bool has_html;            /* it is illustrated and mailed, and its text leaves room for more */
    struct bytes map;         /* a PNG, if it is illustrated */
    struct pictures pictures; /* for its mail */
    struct enclosures final_files;
    struct enclosure order_page; /* with no name unless it goes with the mail */
};

bool extras_gather(const struct referee *referee, const struct hosted_game *hosted,
                   struct entry_extras *extras, GError **error);
struct rendered_report render_report(const struct entry_extras *extras, const struct renderer *renderer,
                                     const struct report *report, bool mailed);
/* The whole message, from a letter that has only its headers and the players' files. Those of them that find
 * no room are added to `left_out`. Unless it is a copy, a mail with pictures is short, and has the whole
 * report attached. */
struct bytes compose_report_mail(struct arena *arena, const struct rendered_report *whole, bool is_copy,
                                 const struct letter *plain, struct enclosures *left_out);

/* ---- budget.c ---- */

/* A mail's contents, taken in the order of their worth for as long as there is room. */
struct mail_budget {
    const struct renderer *renderer;
    size_t room;
    struct enclosures files;
    struct words left_out;
};

struct mail_budget budget_start(const struct renderer *renderer);
void budget_leave_out(struct mail_budget *budget, const char *what);
/* Returns as much of it as there is room for. */
const char *budget_add_text(struct mail_budget *budget, const char *text);
/* False if it is left out. An empty file stands for one that was too large to make. */
bool budget_add_file(struct mail_budget *budget, const struct enclosure *file);
/* A paragraph that names what is left out, or NULL. */
const char *budget_note(const struct mail_budget *budget, const struct letter *letter);
/* Gives the letter the files, and the text with that paragraph above it. */
void budget_pack(const struct mail_budget *budget, const char *text, struct letter *letter);

/* ---- deliver.c ---- */

/* Writes a file beside the journal, whole or not at all, and adds its path to `written` unless that is NULL.
 */
bool write_whole(const struct referee *referee, const char *folder, const char *name, struct bytes bytes,
                 struct words *written, GError **error);
/* Makes the names of new drafts last, which must be done before the journal counts them as written. */
bool settle_outbox(const struct referee *referee, GError **error);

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
