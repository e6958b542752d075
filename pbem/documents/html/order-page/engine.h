/* What the order page's WebAssembly exports, and the one function that it imports. */
#ifndef PBEM_ORDER_PAGE_ENGINE_H
#define PBEM_ORDER_PAGE_ENGINE_H

#include <stdbool.h>
#include <stddef.h>

struct engine;

struct engine *engine_start(void);
/* Room for the next request. The last answer goes. */
char *engine_room(struct engine *engine, size_t size);
/* Each of the request's fields ends with a NUL, as does the answer. */
const char *engine_ask(struct engine *engine, const char *request, size_t size);

enum { ENGINE_LONGEST_FOLD = 64 };
/* The script's, since a browser knows Unicode: folds one character that is not ASCII, as folding.h says, and
 * returns the length of that. */
size_t engine_fold_character(const char *character, size_t size, bool punctuation,
                             char folded[ENGINE_LONGEST_FOLD]);

#endif
