/* Reports in HTML: a mail's second part, and the page that replays a game. */
#ifndef PBEM_HTML_H
#define PBEM_HTML_H

#include "pbem/documents/map/picture.h"
#include "pbem/documents/report/report.h"

/* ---- A mail ---- */

/* What a mail's HTML part has beyond the report's data. */
struct mail_html_extras {
    const char *reply_to; /* the host's mailbox, or NULL */
    const char *subject;
    struct pictures pictures; /* the whole map first */
    struct words content_ids; /* one for each picture */
};

/* `data` is a report's, after put_mail_data. */
const char *report_mail_html(const struct renderer *renderer, const json_t *data,
                             const struct mail_html_extras *extras);

/* ---- The replay page ---- */

/* One viewer's knowledge of a game, gathered entry by entry. */
struct replay_page;

/* `entries` are all of the game's, up to the one that is reported. */
struct replay_page *replay_page_start(const struct renderer *renderer, const struct report *report,
                                      const struct entries *entries);
/* Call it with the reader's stand-in after each entry in turn. Returns the least that the page
 * now takes, in bytes. */
size_t replay_page_add(struct replay_page *replay, const struct stand_in *stand_in);
/* One page that needs no other file. It never has a form or a ticket. */
const char *replay_page_html(const struct replay_page *replay);

#endif
