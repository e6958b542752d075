/* Reports: one viewer's knowledge as data, and that data in words. Nothing here decides what is secret:
 * it reads a view, a stand-in, and the lines that entry_lines gives this viewer. */
#ifndef PBEM_REPORT_H
#define PBEM_REPORT_H

#include "pbem/documents/template/template.h"
#include "pbem/history/entries/stand_in.h"

/* ---- Phrases: templates/events/ ---- */

struct phrases;

/* The common phrases and those of the scenario's ruleset. */
struct phrases *phrases_load(const struct renderer *renderer, const struct scenario *scenario);
/* The same phrases, with their words made in another arena. */
const struct phrases *phrases_in(struct arena *arena, const struct phrases *phrases);
bool phrases_have(const struct phrases *phrases, const char *name);
/* Whether the host's folder has this phrase of the ruleset's. */
bool phrase_is_hosts(const struct phrases *phrases, const char *name);
/* A common phrase, filled in from `data`, which it takes over. */
const char *phrase(const struct phrases *phrases, const char *name, json_t *data);
/* An event, or a roll's purpose. */
const char *phrase_event(const struct phrases *phrases, const char *type, json_t *facts);
/* The same facts in the words of another of the ruleset's phrases. */
const char *phrase_event_as(const struct phrases *phrases, const char *type, const char *name, json_t *facts);
/* An event's fields, as `struct event_type` lists them. */
const char *event_fields(const struct ruleset *rules, const char *type);
const char *capitalised(struct arena *arena, const char *word);
/* A seat, a track or a phase as a heading shows it. A ruleset's own words get a capital. Where the scenario
 * names the seats, all are as its author wrote them: "us" must not become "Us". */
const char *titled(struct arena *arena, const struct scenario *scenario, const char *words);
/* The same for a seat, and with a capital for anybody else, such as "umpire". */
const char *person_titled(struct arena *arena, const struct scenario *scenario, const char *name);

/* ---- What happened ---- */

struct narrator {
    struct arena *arena;
    const struct scenario *scenario;
    const struct phrases *phrases;
    int viewer;
};

/* An entry as this viewer may know it, with words for everything. docs/reports.md gives the keys. */
json_t *narrate_entry(const struct narrator *narrator, const struct entry *entry);
/* The same for a list of entries, of which it tells only as much as a reader could use: the newest, and a
 * notice of what is left out. */
json_t *narrate_news(const struct narrator *narrator, const struct entries *entries);
/* The same narrator, with another arena for all that it makes. */
struct narrator narrator_in(struct arena *arena, const struct narrator *narrator);

/* ---- Reports ---- */

struct report {
    const struct stand_in *stand_in; /* the reader's, after the entry that is reported */
    struct entries news;             /* those since the viewer last heard, up to that one */
    const char *ticket;              /* a seat's */
    struct hex secret_key;
    json_t *circumstances; /* further keys for its data, or NULL */
    json_t *as_read;       /* how a seat's own lines among the news were read, or NULL */
    bool orders_hidden;    /* of a seat's orders it shows only those that are public */
    bool text_only;        /* its reader has no use for a list of `units`, as the built-in text has none */
};

json_t *report_data(const struct renderer *renderer, const struct report *report);
/* A template's output, with its long lines wrapped for mail. */
const char *report_text(const struct renderer *renderer, const char *name, const json_t *data);
/* The same folding, for a text that is already rendered. */
const char *fold_for_mail(struct arena *arena, const char *text);
/* A template's output, in which every value is escaped as Markdown. */
const char *render_markdown(const struct renderer *renderer, const char *name, const json_t *data);
/* A report's data for a forum, with no ticket. */
const char *report_markdown(const struct renderer *renderer, const json_t *data);
/* Adds a cell and what ends it. One that a spreadsheet would take for a formula starts with an apostrophe. */
void csv_add_cell(struct text *out, const char *cell, bool last);
/* One row for each piece. */
const char *roster_csv(struct arena *arena, const struct scenario *scenario, const struct view *view);
const char *report_subject(const struct renderer *renderer, const struct stand_in *stand_in);
/* The public part of some entries, and where they leave the game, from a spectator's stand-in. */
json_t *announcement_data(const struct renderer *renderer, const struct stand_in *stand_in,
                          const struct entries *news);
/* What `status --json` prints. `state` is the digest of the true game. */
json_t *status_data(struct arena *arena, const struct stand_in *stand_in, const struct hex *state);
/* "practice", "sealed" or "host-plays". */
const char *dice_mode(const struct terms *terms);

/* Whether forms and help should tell of private talk. */
bool offers_private_talk(const struct match *match);
/* The order form of a stand-in's seat, which has no live orders. */
const char *form_text(const struct renderer *renderer, const struct stand_in *stand_in, const char *ticket);
/* The comments of a form, from a report's "asked"; and a form that has them, with no last newline. */
const char *form_remarks(const struct renderer *renderer, const json_t *asked);
const char *form_from(const struct renderer *renderer, const struct report *report, const json_t *asked);
/* What a seat's standing orders say now, or else `done` if that is legal: its order at a missed deadline. */
bool passive_order(struct arena *arena, const struct game *game, int seat, struct order *order);
/* A seat's standing orders on a topic, the general one first. */
struct words standing_in_words(struct arena *arena, const struct game *game, int seat, int topic);
/* Puts a seat's form, and what goes with it, into its report's data. */
void put_form(const struct renderer *renderer, json_t *data, const struct report *report);
/* A block of these lines. */
const char *block_text(struct arena *arena, const struct terms *terms, int seat, const char *ticket,
                       const struct words *lines);
/* What a check found that a file would do, as happenings in words. */
json_t *narrate_story(const struct narrator *narrator, const struct story *story);

/* The board and its units in plain text. Lines of a drawn map start with |, and are never wrapped. */
const char *board_text(struct arena *arena, const struct scenario *scenario, const struct view *view);

/* Adds one line, wrapped at spaces to `width` columns. Later lines start with `hang`. */
void text_add_wrapped(struct text *out, const char *line, const char *hang, int width);

#endif
