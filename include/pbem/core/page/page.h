/* All that the order page knows of the rules. Its script sends a request, which is a list of texts, and gets
 * JSON. The first text names the request, and the table in requests.c gives the rest. answers.d.ts has the
 * types of the answers. */
#ifndef PBEM_PAGE_H
#define PBEM_PAGE_H

#include "pbem/core/orders/folding.h"
#include "pbem/core/play/ruleset.h"

struct page;

/* `choices` are the rulesets that it may play, ending with NULL. */
struct page *page_new(struct arena *arena, const struct ruleset *const *choices,
                      const struct folding *folding);
/* The first request must be "open". One that cannot be answered gets null. */
const char *page_answer(struct page *page, struct arena *arena, const struct words *request);

#endif
