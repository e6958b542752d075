/* Finds the order behind each roll from what the entries tell, by the ruleset's `causes`. */
#ifndef PBEM_REPORT_CAUSES_H
#define PBEM_REPORT_CAUSES_H

#include "pbem/documents/report/report.h"

/* What led up to one point of a game. It is a value, so a rewind can go back to a copy. */
struct trail {
    struct step *last;
    const json_t *episode;          /* the event that the dice now belong to, or NULL */
    const struct step *closing;     /* the first `done` since the last heading, or NULL */
    const struct step *latest;      /* the last order, or NULL */
    const json_t *fired[MAX_SEATS]; /* each seat's last plan to fire, if the viewer saw it */
    bool planned[MAX_SEATS];        /* its last order came from a plan */
};

struct tracker {
    const struct narrator *narrator;
    const json_t *groups; /* each unit's, by its name */
    struct trail trail;
};

struct tracker tracker_start(const struct narrator *narrator, const struct stand_in *stand_in);
/* Call it with each narrated happening in turn. A roll gains the keys that docs/reports.md gives. */
void tracker_follow(struct tracker *tracker, int entry, json_t *happening);

#endif
