/* An umpire's changes to the position. They are bound by none of the declared rules. */
#include "rules.h"

static bool check_strength(const struct trial *trial)
{
    const int piece = order_value(trial->order, SLOT_SUBJECT, NONE);
    return order_check_number(trial->order, SLOT_OBJECT, 1, face_of(trial->position, piece)->steps, "5.2",
                              trial->why);
}

static bool check_give(const struct trial *trial)
{
    const struct setup *setup = setup_of(trial->position);
    const struct card *card = &setup->cards.items[order_value(trial->order, SLOT_SUBJECT, NONE)];
    return !setup->decks.items[card->deck].cup ||
           refuse(trial->why, "3.1", "%s is a chit, which no hand can hold", card->name);
}

bool ot_check_ruling(const struct trial *trial)
{
    if (state_of(trial->position)->errand)
        return refuse(trial->why, "2.1", "a ruling must wait until the roll, draw or battle in hand is over");
    if (trial->order->verb == RULING_STRENGTH)
        return check_strength(trial);
    return trial->order->verb != RULING_GIVE || check_give(trial);
}

/* The card comes from its deck if it can, and from another hand only if it must. */
static void give_card(const struct action *action)
{
    const int card = order_value(action->order, SLOT_SUBJECT, NONE);
    struct card_state *now = card_now(action->position, card);
    int pile = PILE_DRAW;
    while (!now->copies[pile])
        pile = (pile + 1) % PILE_COUNT;
    if (pile < MAX_SEATS)
        now->face_down[pile] = clamped(now->face_down[pile], 0, now->copies[pile] - 1);
    ot_move_card(action->position, card, pile, order_value(action->order, SLOT_OBJECT, NONE));
    *deck_is_secret(action->position, setup_of(action->position)->cards.items[card].deck) = true;
}

/* An eliminated piece that is given steps waits off the map. */
static void set_strength(const struct action *action)
{
    const int piece = order_value(action->order, SLOT_SUBJECT, NONE);
    piece_now(action->position, piece)->strength = order_value(action->order, SLOT_OBJECT, 1);
    if (place_of(action->position, piece) == ELIMINATED)
        ot_put(action->position, piece, PRESENT, OFF_MAP);
}

void ot_apply_ruling(const struct action *action)
{
    const struct named pieces = named_in(action->order, SLOT_SUBJECT);
    if (action->order->verb == RULING_PLACE)
        ot_place(action);
    if (action->order->verb == RULING_STRENGTH)
        set_strength(action);
    if (action->order->verb == RULING_GIVE)
        give_card(action);
    for (int i = 0; action->order->verb == RULING_REMOVE && i < pieces.count; i++) {
        if (place_of(action->position, pieces.items[i]) != ELIMINATED)
            ot_eliminate(action->position, pieces.items[i], false, action->effects);
    }
}
