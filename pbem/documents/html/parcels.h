/* What the order page is told. A parcel is JSON and then the core's fields, each ended by a NUL, deflated, in
 * base64url. order-page/parcels.mjs opens them. */
#ifndef PBEM_HTML_PARCELS_H
#define PBEM_HTML_PARCELS_H

#include "pbem/documents/html/order_page.h"

/* What a turn calls its scenario: some digits of a hash of its text. */
const char *board_key(struct arena *arena, const struct scenario *scenario);
/* All that never changes in a game: the scenario's tree, and its map as a picture. */
const char *board_parcel(struct arena *arena, struct atlas *atlas, const struct scenario *scenario);
/* The stand-in, the ticket and the news. The oldest news is left out until it has at most `most` characters,
 * or has no news. */
const char *turn_parcel(struct arena *arena, const struct order_turn *turn, size_t most);

#endif
