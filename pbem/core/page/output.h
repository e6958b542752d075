/* Writes JSON, since the core has no library for it. `key` is NULL within a list and at the top. */
#ifndef PBEM_PAGE_OUTPUT_H
#define PBEM_PAGE_OUTPUT_H

#include "pbem/core/base/diagnostic.h"
#include "pbem/core/play/view.h"

/* `bracket` is { or [, and its partner. */
void out_open(struct text *out, const char *key, char bracket);
void out_close(struct text *out, char bracket);
/* NULL is null. */
void out_text(struct text *out, const char *key, const char *text);
void out_number(struct text *out, const char *key, long number);
void out_flag(struct text *out, const char *key, bool flag);
void out_words(struct text *out, const char *key, const struct words *words);
void out_point(struct text *out, const char *key, struct point point);
/* The errors among them, as a list. */
void out_mistakes(struct text *out, const char *key, const struct diagnostics *diagnostics);
void out_view(struct text *out, const char *key, const struct scenario *scenario, const struct view *view);

#endif
