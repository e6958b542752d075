/* The start of a file of orders, which is still being written. */
#ifndef PBEM_SO_FAR_H
#define PBEM_SO_FAR_H

#include "pbem/files/reply/reply_text.h"

struct orders_so_far {
    struct orders orders;
    struct span end;
};

/* Reads decoded text as a reply is read. It may be one block for the game of this name and this seat, or
 * lines with no block. Mistakes go into the diagnostics. */
struct orders_so_far reply_read_so_far(const char *text, const char *name, const struct game *game, int seat,
                                       struct diagnostics *diagnostics);

#endif
