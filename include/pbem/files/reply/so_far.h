/* The start of a file of orders, which is still being written. */
#ifndef PBEM_SO_FAR_H
#define PBEM_SO_FAR_H

#include "pbem/files/reply/reply_text.h"

struct orders_so_far {
    struct orders orders;
    struct span end;
};

/* Reads decoded text as a reply is read. It may be one block for this game and seat, or lines with no block.
 * Mistakes go into the diagnostics. */
struct orders_so_far reply_read_so_far(const char *text, const char *game,
                                       const struct writer_of_orders *writer,
                                       struct diagnostics *diagnostics);

#endif
