/* A report's data, grouped as a page shows it. A template can only walk lists, so the grouping is done here.
 */
#ifndef PBEM_REPORT_LAYOUT_H
#define PBEM_REPORT_LAYOUT_H

#include "pbem/documents/report/report.h"

/* ---- passages.c ---- */

/* Gives the first of each long run of like dice a `run_text` for them all, and marks the rest `folded`. */
void fold_like_dice(const struct narrator *narrator, json_t *happenings);
/* Whether a happening is a turn, a section or a battle. */
bool opens_a_passage(const json_t *item);
/* An entry's happenings as headings, battles and what lies between, with like dice side by side. */
json_t *passages_of(struct arena *arena, const json_t *happenings);

/* ---- layout.c ---- */

/* Adds "track_list" and "forces", from "tracks" and "units". */
void put_board_lists(struct arena *arena, json_t *data);
/* A copy of a report's data with the lists that docs/reports.md gives for HTML and Markdown. */
json_t *laid_out(struct arena *arena, const json_t *data);
/* The same without the form and the ticket, for what may be published. */
json_t *laid_out_for_anyone(struct arena *arena, const json_t *data);

/* ---- changes.c ---- */

/* An object that has each of a report's units under its name. */
json_t *units_by_name(struct arena *arena, const json_t *data);

/* What a mail tells of the board, beyond the tracks that have changed. An opening mail tells all. */
struct telling {
    bool all_tracks;
    bool units_in_news;
    bool units_to_order;
};

/* The "track_list" and "forces" for that much of a mail's data; JSON's null if both would be empty. */
json_t *changes_of(struct arena *arena, const json_t *data, struct telling telling);

#endif
