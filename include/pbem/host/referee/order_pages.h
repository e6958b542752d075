/* A seat's order page, and what its mails say of that. Call these within a transaction. */
#ifndef PBEM_REFEREE_ORDER_PAGES_H
#define PBEM_REFEREE_ORDER_PAGES_H

#include "pbem/host/referee/hosted_game.h"

#define ORDER_PAGE_TYPE "text/html"

const char *order_page_name(struct arena *arena, const char *game, int entry);
/* The page on which a seat can click out its orders. order_page_is_built must hold. */
const char *referee_order_page(const struct referee *referee, const struct hosted_game *hosted, int seat);

/* Whether there is an order page, and this viewer is asked for orders or a cut. */
bool is_offered_page(const struct match *match, int viewer);
/* For a mail to that viewer alone, since the link has its ticket. Adds `page_link`, `page_attached` and
 * `page_always` to the mail's data, and returns the file that is to go with it, or NULL. `asked` has it go
 * whatever the seat's choice.
 *
 * The file is empty. It is made with the draft, so that the journal need not hold it. */
const struct enclosure *referee_offer_page(const struct referee *referee, const struct hosted_game *hosted,
                                           int viewer, bool asked, json_t *data);

/* ---- A seat's choice ---- */

void choose_pages(const struct referee *referee, game_id game, const char *seat, bool always);
/* Has the page go with the seat's report of the game's last entry. */
void ask_for_page_with_report(const struct referee *referee, const struct hosted_game *hosted, int seat);
bool has_asked_for_page_with_report(const struct referee *referee, const struct hosted_game *hosted,
                                    int seat);
void forget_page_choices(const struct referee *referee, game_id game, const char *seat);

#endif
