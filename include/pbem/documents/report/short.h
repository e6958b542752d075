/* The short mail: what a reader needs for the decision in hand, out of a whole report. */
#ifndef PBEM_REPORT_SHORT_H
#define PBEM_REPORT_SHORT_H

#include "pbem/documents/report/report.h"

/* Its news is condensed towards the first of these, and cut to keep within the second. */
enum { USUAL_MAIL_LINES = 100, MOST_MAIL_LINES = 200 };

/* ---- short.c ---- */

/* Adds the keys that docs/reports.md gives for a mail to a report's data, which must have its `units`. */
void put_mail_data(const struct renderer *renderer, json_t *data, const struct report *report);
/* False where a host has a report.txt and no short.txt: that host's own words are mailed. */
bool has_short_template(const struct renderer *renderer);
/* The name under which the whole report is attached. */
const char *whole_report_name(struct arena *arena, const char *game, int entry);
/* The text of a short mail, from that data. */
const char *short_text(const struct renderer *renderer, const struct scenario *scenario, const json_t *data);

/* ---- to_order.c ---- */

/* The names of the seat's units on the board that its decision can give an order to. */
struct words units_to_order(struct arena *arena, const struct stand_in *stand_in, const struct view *view);

/* ---- ahead.c ---- */

/* For each topic of standing orders, whether it is likely to answer for the seat before the seat is next
 * asked. That is found by having bots play on from the stand-in, so it tells no secret. */
const bool *topics_ahead(struct arena *arena, const struct stand_in *stand_in);
/* The standing order that has a topic's questions brought to the player. */
struct order asking_order(const struct scenario *scenario, int topic);

/* ---- retell.c ---- */

/* The news in the ruleset's "short-" phrases, or itself if there are none. Unless it is to be shown with its
 * dice, events are gathered across them, and the rolls and orders are no longer in their places. */
json_t *news_retold(struct arena *arena, const struct scenario *scenario, const struct phrases *phrases,
                    json_t *news, bool with_dice);

/* ---- handles.c ---- */

/* The ruleset's words for what the names of another side's pieces are, where a mail's data has such a name in
 * its news, its form or its opening list; or NULL. */
const char *handles_note(struct arena *arena, const struct scenario *scenario, const struct phrases *phrases,
                         const json_t *data);

/* ---- condense.c ---- */

/* The parts of the news, in the order in which they are given up. */
enum news_part {
    NEWS_NOTHING,
    NEWS_DICE,   /* what each was for; its face stays, in the entry's "faces" */
    NEWS_THROWS, /* the faces and seeds, and from here on the entries that have nothing left */
    NEWS_ORDERS,
    NEWS_MOVES,
    NEWS_DETAILS, /* the other events that are not outcomes */
    NEWS_OLDER,   /* outcomes, battles, lapses, talk and headings, which go only for their age */
};

struct condensed {
    json_t *news;
    unsigned left_out; /* a bit for each part of which something is missing */
    int length;        /* its entries and happenings */
};

/* An object with a key for each word of the ruleset's phrase "outcomes", or NULL if it has none. */
const json_t *outcome_names(struct arena *arena, const struct phrases *phrases);
/* Leaves out the parts up to `last`, and then all but the newest `most` entries and happenings. */
struct condensed news_condensed(struct arena *arena, const json_t *news, const json_t *outcomes,
                                enum news_part last, int most);
/* Adds to an object those of the units, which are by name, that the news names. */
void add_units_in_news(json_t *named, const json_t *news, const json_t *units);

#endif
