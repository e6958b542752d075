/* An umpire's changes to the position. They are bound by none of the declared rules. */
#include "rules.h"

bool ot_check_ruling(const struct trial *trial)
{
    return !state_of(trial->position)->task ||
           refuse(trial->why, "2.1", "a ruling must wait until the roll, draw or battle in hand is over");
}

bool ot_check_strength_ruling(const struct trial *trial)
{
    const int piece = order_value(trial->order, SLOT_SUBJECT, NONE);
    return ot_check_ruling(trial) &&
           order_check_number(trial->order, SLOT_OBJECT, 1, face_of(trial->position, piece)->steps, "5.2",
                              trial->why);
}

bool ot_check_give_ruling(const struct trial *trial)
{
    if (!ot_check_ruling(trial))
        return false;
    const struct setup *setup = setup_of(trial->position);
    const struct card *card = &setup->cards.items[order_value(trial->order, SLOT_SUBJECT, NONE)];
    return !setup->decks.items[card->deck].cup ||
           refuse(trial->why, "3.1", "%s is a chit, which no hand can hold", card->name);
}

/* The card comes from its deck if it can, and from another hand only if it must. */
void ot_rule_give(const struct action *action)
{
    const int card = order_value(action->order, SLOT_SUBJECT, NONE);
    struct card_state *now = card_now(action->position, card);
    int pile = PILE_DRAW;
    while (!now->copies[pile])
        pile = (pile + 1) % PILE_COUNT;
    if (pile == PILE_DRAW && now->copies[pile] == card_sequel(action->position, card)->pinned)
        ot_unpin_deck(action->position, home_of(action->position, card));
    if (pile < MAX_SEATS)
        now->face_down[pile] = clamped(now->face_down[pile], 0, now->copies[pile] - 1);
    ot_move_card(action->position, card, pile, order_value(action->order, SLOT_OBJECT, NONE));
    *deck_is_secret(action->position, home_of(action->position, card)) = true;
}

/* An eliminated piece that is given steps waits off the map. */
void ot_rule_strength(const struct action *action)
{
    const int piece = order_value(action->order, SLOT_SUBJECT, NONE);
    piece_now(action->position, piece)->strength = order_value(action->order, SLOT_OBJECT, 1);
    if (place_of(action->position, piece) == ELIMINATED)
        ot_put(action->position, piece, PRESENT, OFF_MAP);
}

void ot_rule_remove(const struct action *action)
{
    EACH_ID (piece, order_ids(action->order, SLOT_SUBJECT)) {
        if (place_of(action->position, piece) != ELIMINATED)
            ot_eliminate(action->position, piece, false, action->effects);
    }
}
