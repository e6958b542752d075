/* The lines of a file or a mail, and the blocks of orders among them. */
#ifndef PBEM_BLOCKS_H
#define PBEM_BLOCKS_H

#include "pbem/core/orders/orders.h"

/* The length of the indentation and quote marks with which a line starts. */
size_t quote_prefix_length(const char *text, size_t length);
/* Cuts a line of a file down to what it says. False if that is nothing. */
bool line_read(struct arena *arena, const char *text, size_t length, int number, struct line *line);

struct blocks {
    struct block *items;
    int count;
    int capacity;
};

/* Finds every block in decoded text, quoted or not. A marker with no partner is a mistake. */
struct blocks blocks_find(const char *text, struct diagnostics *diagnostics);
/* The same for a further text, whose lines are numbered on. */
void blocks_add(struct blocks *blocks, const char *text, int lines_before, struct diagnostics *diagnostics);

#endif
