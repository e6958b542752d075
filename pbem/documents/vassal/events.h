/* One log, while its events are being told. */
#ifndef PBEM_VASSAL_EVENTS_H
#define PBEM_VASSAL_EVENTS_H

#include "telling.h"

struct narration {
    const struct sight *sight;
    struct history *history;
    json_t *data;

    GHashTable *said; /* by gist */
    bool is_repeat;   /* the event in hand was in the log before */
    bool is_deal;     /* its step takes several cards into or out of decks */
    int flagged_step;
    int undone_step;
};

/* ---- events.c ---- */

/* `key` names one of the log's counts, or one of its lists. */
void count_event(const struct narration *narration, const char *key);
void list_event(const struct narration *narration, const char *key, json_t *event);

/* ---- chat.c ---- */

void tell_chat(const struct narration *narration, const struct vassal_event *event);

#endif
