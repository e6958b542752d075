/* What a viewer cannot see: other seats' notes, hands, hidden faces and secret orders. */
#include "rules.h"

/* Stands for a sealed note, whether it was written or rolled. */
static const char SEALED_NOTE[] = "?sealed";

static void overwrite_notes(struct position *position, int seat, const char *text)
{
    for (int note = 1; note <= state_of(position)->notes[seat]; note++) {
        if (*ot_note(position, seat, note).text)
            position_keep_text(position, note_text(position, seat, note), text);
    }
}

/* Deals the other hands again from all the cards that the viewer has not seen: at random, or the first. */
static void deal_again(struct position *position, int deck, int viewer, struct random *random)
{
    const struct deck *printed = &setup_of(position)->decks.items[deck];
    int held[MAX_SEATS] = {0};
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        for (int card = printed->first; card < printed->end && seat != viewer; card++) {
            for (; card_now(position, card)->copies[seat] > 0; held[seat]++)
                ot_move_card(position, card, seat, PILE_DRAW);
        }
    }
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        for (int i = 0; i < held[seat]; i++) {
            const int index = random ? random_below(random, ot_count_cards(position, deck, PILE_DRAW)) : 0;
            ot_move_card(position, ot_nth_card(position, deck, PILE_DRAW, index), PILE_DRAW, seat);
        }
    }
}

static bool is_hidden_piece_of(const struct position *position, int piece, int seat)
{
    return owner_of(position, piece) == seat && piece_now(position, piece)->face_down;
}

/* Which faces are hidden is known, so they are handed out in scenario order, at full strength. What a move
 * has cost depends on the face, and so is hidden with it. */
static void sort_faces(struct position *position, int seat)
{
    SCOPED_ARENA(scratch);
    const int count = setup_of(position)->pieces.count;
    bool *hidden = ARENA_ARRAY(&scratch, bool, count);
    for (int piece = 0; piece < count; piece++)
        hidden[piece_now(position, piece)->face] = is_hidden_piece_of(position, piece, seat);
    for (int piece = 0, face = 0; piece < count; piece++) {
        if (!is_hidden_piece_of(position, piece, seat))
            continue;
        while (!hidden[face])
            face++;
        piece_now(position, piece)->face = face++;
        piece_now(position, piece)->strength = face_of(position, piece)->steps;
        piece_now(position, piece)->phase.spent = 0;
    }
}

void ot_conceal(struct position *position, int viewer)
{
    const struct setup *setup = setup_of(position);
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (seat == viewer)
            continue;
        overwrite_notes(position, seat, SEALED_NOTE);
        if (setup->has_secret_phases)
            ot_forget_secret_orders(position, seat);
        if (setup->has_hidden_pieces)
            sort_faces(position, seat);
    }
    for (int deck = 0; deck < setup->decks.count; deck++)
        deal_again(position, deck, viewer, NULL);
}

static void disguise_pieces(struct position *position, int seat, struct random *random)
{
    const struct setup *setup = setup_of(position);
    const bool plots = this_phase(position)->secret && has_spaces(setup);
    int earlier = NONE;
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        if (plots && owner_of(position, piece) == seat && is_in_play(position, piece))
            ot_put(position, piece, PLOTTED, random_below(random, setup->map.board->places.count));
        if (!is_hidden_piece_of(position, piece, seat))
            continue;
        piece_now(position, piece)->strength = 1 + random_below(random, face_of(position, piece)->steps);
        if (earlier != NONE && random_below(random, 2))
            ot_exchange_faces(position, piece, earlier);
        earlier = piece;
    }
}

void ot_disguise(struct position *position, int viewer, struct random *random)
{
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (seat == viewer)
            continue;
        overwrite_notes(position, seat, "?something else");
        ot_forget_secret_orders(position, seat);
        if (this_phase(position)->secret)
            position_keep_text(position, plan_text(seat), "another plan");
        disguise_pieces(position, seat, random);
    }
    for (int deck = 0; deck < setup_of(position)->decks.count; deck++)
        deal_again(position, deck, viewer, random);
}
