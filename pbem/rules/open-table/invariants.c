/* What holds in every position. Tests check it after each order. */
#include "rules.h"

static const char *fault_of_piece(const struct position *position, int piece)
{
    const struct piece_state *now = piece_now(position, piece);
    if ((now->strength == 0) != (now->at[PRESENT] == ELIMINATED) ||
        now->strength > face_of(position, piece)->steps)
        return "a piece has steps that it cannot have";
    if (now->face_down && !counter_of(position, piece)->hidden)
        return "a piece is face down that has no hidden face";
    for (enum layer layer = PRESENT; layer < LAYER_COUNT && has_spaces(setup_of(position)); layer++) {
        bool listed = now->at[layer] < 0;
        if (!listed) {
            EACH_IN (other, position, layer, now->at[layer])
                listed |= other == piece;
        }
        if (!listed)
            return "a piece is missing from its stack";
    }
    return NULL;
}

const char *ot_broken_invariant(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        if (fault_of_piece(position, piece))
            return fault_of_piece(position, piece);
    }
    for (int card = 0; card < setup->cards.count; card++) {
        const struct card_state *now = card_now(position, card);
        int copies = 0;
        for (int pile = 0; pile < PILE_COUNT; pile++) {
            if (now->copies[pile] < (pile < MAX_SEATS ? now->face_down[pile] : 0))
                return "a card has left a pile that it was not in";
            copies += now->copies[pile];
        }
        int pinned = 0;
        for (int pin = 0; pin < sequel_of(position)->pin_count; pin++)
            pinned += pins_of(position)[pin].card == card;
        if (pinned != card_sequel(position, card)->pinned || pinned > now->copies[PILE_DRAW])
            return "a card has a place in a deck that it is not in";
        if (copies != setup->cards.items[card].copies)
            return "a card has been lost or doubled";
    }
    return NULL;
}
