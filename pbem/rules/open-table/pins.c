/* The top and the bottom of a deck (3.8). A card that has been put or seen there is pinned; the rest are
 * loose, and have no order until a die picks one. */
#include "rules.h"

#include <string.h>

void ot_pin(struct position *position, int index, struct pin pin)
{
    struct pin *pins = pins_of(position);
    memmove(&pins[index + 1], &pins[index], sizeof pin * (size_t)(sequel_of(position)->pin_count++ - index));
    pins[index] = pin;
    card_sequel(position, pin.card)->pinned++;
}

static int unpin(struct position *position, int index)
{
    struct pin *pins = pins_of(position);
    const int card = pins[index].card;
    const int count = --sequel_of(position)->pin_count;
    memmove(&pins[index], &pins[index + 1], sizeof *pins * (size_t)(count - index));
    pins[count] = (struct pin){0};
    card_sequel(position, card)->pinned--;
    return card;
}

/* The pin of one end that is nearest to the end that is drawn from; or NONE. */
static int outermost(const struct position *position, int deck, bool end, bool from_bottom)
{
    const int count = sequel_of(position)->pin_count;
    for (int i = 0; i < count; i++) {
        const int index = from_bottom ? count - 1 - i : i;
        if (home_of(position, pins_of(position)[index].card) == deck &&
            pins_of(position)[index].bottom == end)
            return index;
    }
    return NONE;
}

int ot_unpin_next(struct position *position, int deck, bool bottom)
{
    int index = outermost(position, deck, bottom, bottom);
    if (index == NONE && sequel_of(position)->pin_count && !ot_count_loose(position, deck, PILE_DRAW))
        index = outermost(position, deck, !bottom, bottom);
    return index == NONE ? NONE : unpin(position, index);
}

bool ot_may_draw(const struct position *position, struct draw draw, bool bottom, struct effects *effects)
{
    const bool has_loose = ot_count_loose(position, draw.from, PILE_DRAW) > 0;
    int pinned = 0;
    for (const struct pin *pin = pins_of(position); pin < pins_of(position) + sequel_of(position)->pin_count;
         pin++)
        pinned += home_of(position, pin->card) == draw.from && (pin->bottom == bottom || !has_loose);
    return pinned >= draw.count ? may_look(effects) : may_roll(effects);
}

void ot_unpin_deck(struct position *position, int deck)
{
    for (int index = sequel_of(position)->pin_count - 1; index >= 0; index--) {
        if (home_of(position, pins_of(position)[index].card) == deck)
            unpin(position, index);
    }
}

/* ---- Putting cards back ---- */

/* Only what a seat has seen on the top can be moved from there. */
static bool may_rearrange(const struct pin *pin, int seat, int card)
{
    return pin->card == card && !pin->bottom && ((unsigned)pin->known & VIEWER(seat));
}

static int copies_to_hand(const struct position *position, int seat, int card)
{
    int count = card_now(position, card)->copies[seat] + card_now(position, card)->copies[PILE_DISCARDS];
    for (int index = 0; index < sequel_of(position)->pin_count; index++)
        count += may_rearrange(&pins_of(position)[index], seat, card);
    return count;
}

void ot_offer_put(struct offer *offer)
{
    if (offer->slot != SLOT_SUBJECT) {
        offer_all(offer);
        return;
    }
    for (int card = 0; card < setup_of(offer->position)->cards.count; card++) {
        if (copies_to_hand(offer->position, offer->seat, card))
            offer_value(offer, card);
    }
}

bool ot_check_room_for_pins(const struct trial *trial, int count)
{
    const int most = setup_of(trial->position)->most_pins;
    return most < MOST_CARDS || sequel_of(trial->position)->pin_count + count <= most ||
           refuse(trial->why, "3.8", "no more than %d cards can have a fixed place; shuffle a deck first",
                  most);
}

bool ot_check_put(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct id_list cards = order_ids(trial->order, SLOT_SUBJECT);
    EACH_ID (card, cards) {
        const char *name = card_of(position, card)->name;
        if (deck_of(position, home_of(position, card))->cup)
            return refuse_value(trial->why, SLOT_SUBJECT, card, "3.8",
                                "%s is a chit, and a cup has no top or bottom", name);
        if (times_among(cards.items, cards.count, card) > copies_to_hand(position, trial->seat, card))
            return refuse_value(
                trial->why, SLOT_SUBJECT, card, "3.8",
                "%s is not in your hand, the discards, or what you have seen of the top of its deck", name);
        if (!ot_check_may_use_deck(trial, home_of(position, card)))
            return false;
    }
    return ot_check_room_for_pins(trial, cards.count);
}

/* Whoever else had seen the deck no longer knows how it lies. Returns those who see which card it is. */
static unsigned pick_up(struct position *position, int seat, int card)
{
    const unsigned witnesses = privy_to(position, seat, SHARE_CARDS);
    for (int index = 0; index < sequel_of(position)->pin_count; index++) {
        if (!may_rearrange(&pins_of(position)[index], seat, card))
            continue;
        unpin(position, index);
        for (struct pin *pin = pins_of(position); pin < pins_of(position) + sequel_of(position)->pin_count;
             pin++)
            pin->known &= home_of(position, pin->card) == home_of(position, card) && !pin->bottom
                              ? (int32_t)witnesses
                              : pin->known;
        return witnesses;
    }
    const bool is_held = card_now(position, card)->copies[seat] > 0;
    ot_move_card(position, card, is_held ? seat : PILE_DISCARDS, PILE_DRAW);
    return is_held ? witnesses : EVERYONE;
}

/* They lie in the order written, from the top down. */
void ot_apply_put(const struct action *action)
{
    struct position *position = action->position;
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    const bool bottom = order_value(action->order, SLOT_OBJECT, 0) % 2;
    unsigned witnesses[ORDER_MAX_TERMS];
    for (int i = 0; i < cards.count; i++)
        witnesses[i] = pick_up(position, action->seat, cards.items[i]);
    for (int i = 0; i < cards.count; i++) {
        const int deck = home_of(position, cards.items[i]);
        ot_pin(position, bottom ? sequel_of(position)->pin_count : i,
               (struct pin){cards.items[i], bottom, (int32_t)witnesses[i]});
        *deck_is_secret(position, deck) |= witnesses[i] != EVERYONE;
        ot_tell_deck(action->effects, witnesses[i],
                     &(struct deck_news){action->seat, deck, NONE, NONE, 1, .top = !bottom, .bottom = bottom},
                     &cards.items[i], 1);
    }
}
