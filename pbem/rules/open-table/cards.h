/* What the files about cards offer the others. */
#ifndef PBEM_OPEN_TABLE_CARDS_H
#define PBEM_OPEN_TABLE_CARDS_H

#include "pbem/core/play/id_list.h"
#include "state.h"
#include "vocabulary.h"

static inline const struct card *card_of(const struct position *position, int card)
{
    return &setup_of(position)->cards.items[card];
}

static inline const struct deck *deck_of(const struct position *position, int deck)
{
    return &setup_of(position)->decks.items[deck];
}

/* The deck that a card belongs to now. */
static inline int home_of(const struct position *position, int card)
{
    const int deck = card_of(position, card)->deck;
    return *merged_into(position, deck) ? *merged_into(position, deck) - 1 : deck;
}

/* 3.5: whether it is played for its event or its points, as its own deck or the one that it has joined says.
 */
static inline bool is_either(const struct position *position, int card)
{
    return deck_of(position, card_of(position, card)->deck)->either ||
           deck_of(position, home_of(position, card))->either;
}

/* Loops over the cards that belong to a deck, or with NONE to any, in scenario order. */
#define EACH_CARD(card, position, deck)                                  \
    for (int(card) = ot_next_card(position, deck, NONE); (card) != NONE; \
         (card) = ot_next_card(position, deck, card))

/* ---- cards.c ---- */

int ot_next_card(const struct position *position, int deck, int card);
/* The cards of a deck in a hand or pile; with NONE, of all decks. */
int ot_count_cards(const struct position *position, int deck, int pile);
/* The same without those that are pinned, and card `index` of these in scenario order. */
int ot_count_loose(const struct position *position, int deck, int pile);
int ot_nth_card(const struct position *position, int deck, int pile, int index);
void ot_move_card(struct position *position, int card, int from, int to);
void ot_offer_held(struct offer *offer);
void ot_offer_return(struct offer *offer);
bool ot_check_held(const struct trial *trial);
bool ot_check_hand_over(const struct trial *trial);
bool ot_check_return(const struct trial *trial);
void ot_apply_discard(const struct action *action);
/* Two seats, or with `other` NONE all, learn what the cards are, and the rest how many. */
void ot_tell_handed(const struct position *position, struct effects *effects, int seat, int other, int verb,
                    const struct id_list *cards);
void ot_apply_show(const struct action *action);
void ot_apply_give(const struct action *action);
void ot_apply_return(const struct action *action);

/* ---- plays.c ---- */

/* How this order plays a card, or NONE if it must say. */
int ot_use_of(const struct position *position, int seat, const struct order *order, int card);
/* Whether a card says that it does anything beyond giving points. */
bool ot_has_event(const struct card *card);
void ot_offer_play(struct offer *offer);
bool ot_check_play(const struct trial *trial);
/* `purpose` is the player's own words. */
void ot_play_cards(struct position *position, int seat, const struct id_list *cards, enum use use,
                   const char *purpose, struct effects *effects);
void ot_apply_play(const struct action *action);
/* Ends the events that last so long, or less. */
void ot_end_events(struct position *position, enum lasts lasts);
/* Adds the form's lines for the cards that can be played. */
void ot_list_cards(struct question *question);

/* view_cards.c: its text, or else what it does, and then its other columns. */
const char *ot_card_in_words(struct arena *arena, const struct setup *setup, const struct card *card);

/* ---- draws.c ---- */

/* The deck that an order names in this slot, or else the one that it must mean; or NONE. */
int ot_deck_meant(const struct position *position, int seat, const struct order *order, int slot);
/* Refuses a deck that is not clear, is not in play, or is another seat's. */
bool ot_check_deck(const struct trial *trial, int slot);
bool ot_check_may_use_deck(const struct trial *trial, int deck);
/* Rolls for one of the loose cards of a deck's pile, or with `deck` NONE of a hand. */
int ot_pick_card(const struct position *position, int seat, int deck, int pile, struct effects *effects);
void ot_offer_draw(struct offer *offer);
bool ot_check_draw(const struct trial *trial);
bool ot_check_take(const struct trial *trial);
bool ot_check_shuffle(const struct trial *trial);
void ot_apply_draw(const struct action *action);
void ot_apply_take(const struct action *action);
void ot_apply_shuffle(const struct action *action);
void ot_step_draw(struct position *position, struct effects *effects);
/* Fills the hands that are due at the start of a turn. False if that must wait for the dice. */
bool ot_deal(struct position *position, struct effects *effects);

/* ---- pins.c and searches.c ---- */

/* Frees the card that is next at one end of a deck, and returns it; NONE if chance must say which that is. */
int ot_unpin_next(struct position *position, int deck, bool bottom);
/* Asks for the dice, or where so many cards are pinned for none. */
bool ot_may_draw(const struct position *position, struct draw draw, bool bottom, struct effects *effects);
void ot_unpin_deck(struct position *position, int deck);
void ot_pin(struct position *position, int index, struct pin pin);
bool ot_check_room_for_pins(const struct trial *trial, int count);
void ot_offer_put(struct offer *offer);
bool ot_check_put(const struct trial *trial);
void ot_apply_put(const struct action *action);

/* Something that is done with a deck or a hand, as its event has it. Unused seats and decks are NONE. */
struct deck_news {
    int seat;
    int deck;
    int other;
    int into;
    int count;
    bool looked;
    bool top;
    bool bottom;
    bool fetched;
};

/* The `witnesses` learn of the cards, and the rest of all but them. */
void ot_tell_deck(struct effects *effects, unsigned witnesses, const struct deck_news *news,
                  const int32_t *cards, int count);
bool ot_check_look(const struct trial *trial);
bool ot_check_look_at_hand(const struct trial *trial);
bool ot_check_fetch(const struct trial *trial);
void ot_apply_look(const struct action *action);
void ot_apply_look_at_hand(const struct action *action);
void ot_apply_fetch(const struct action *action);
void ot_step_look(struct position *position, struct effects *effects);
void ot_step_look_at_hand(struct position *position, struct effects *effects);
void ot_step_fetch(struct position *position, struct effects *effects);

/* ---- battle_cards.c ---- */

/* Whether, for all that the others know, the defender may hold a card for this battle. */
bool ot_may_hold_battle_card(const struct position *position, int seat);
bool ot_battle_card_decision(const struct position *position, struct decision *decision);
void ot_ask_battle_card(struct question *question);
bool ot_routine_battle_card(const struct routine *routine, struct order *order);
/* At the end of a phase, gives back those that no battle has used. */
void ot_return_battle_cards(struct position *position, struct effects *effects);
/* The first card that the seat could play in its defence, or NONE. */
int ot_battle_card_held(const struct position *position, int seat);

#endif
