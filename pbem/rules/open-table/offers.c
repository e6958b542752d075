/* What the offers of several verbs share. A scenario may have thousands of pieces and places, so an offer
 * that is asked for one value does not list them all. */
#include "rules.h"

#include "pbem/core/geometry/plane.h"

struct trial ot_trial_of(const struct offer *offer)
{
    return (struct trial){offer->position, offer->seat, offer->order, NULL};
}

void ot_offer_pieces(struct offer *offer, bool (*passes)(const struct trial *trial))
{
    struct order longer = order_with(*offer->order, offer->slot, NONE);
    const struct trial trial = {offer->position, offer->seat, &longer, NULL};
    if (!ot_allows(&trial))
        return;
    for (int piece = 0; piece < setup_of(offer->position)->pieces.count; piece++) {
        longer.terms[longer.count - 1].value = piece;
        if (passes(&trial))
            offer_value(offer, piece);
    }
}

bool ot_offer_last(struct offer *offer, int32_t value)
{
    if (offer->one_will_do) {
        const struct order whole = order_with(*offer->order, offer->slot, value);
        if (!order_is_legal(&(struct trial){offer->position, offer->seat, &whole, NULL}))
            return false;
    }
    offer_value(offer, value);
    return offer->one_will_do;
}

void ot_offer_named_points(struct offer *offer)
{
    EACH (place, offer->position->scenario->board.places) {
        if (!order_has(offer->order, offer->slot, plane_id(place->at)))
            offer_value(offer, plane_id(place->at));
    }
}

void ot_offer_anywhere(struct offer *offer)
{
    const struct board *board = &offer->position->scenario->board;
    if (board->kind == BOARD_PLANE) {
        ot_offer_named_points(offer);
        offer_point(offer, plane_id((struct point){board->size.x / 2, board->size.y / 2}));
        offer_point(offer, plane_id((struct point){0, 0}));
        return;
    }
    for (int place = 0; place < board->places.count; place++) {
        if (ot_offer_last(offer, place))
            return;
    }
}
