/* What is left of a line that cannot be read, once a few words that name nothing are taken out. */
#ifndef PBEM_WORDING_GIST_H
#define PBEM_WORDING_GIST_H

#include "pbem/core/orders/orders.h"

struct gist {
    struct block block;    /* with those words blanked out */
    struct words left_out; /* a run of them for each sentence */
};

/* It stops at a sentence that has no such words, or where it makes a difference which they are. */
struct gist block_gist(struct arena *arena, const struct block *block, const struct game *game, int seat);

#endif
