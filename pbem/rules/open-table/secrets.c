/* What a viewer cannot see: other seats' notes, hands, hidden faces and secret orders. */
#include "rules.h"

#include <string.h>

/* Stands for a sealed note, whether it was written or rolled. */
static const char SEALED_NOTE[] = "?sealed";

static void overwrite_notes(struct position *position, int seat, const char *text)
{
    for (int note = 1; note <= state_of(position)->notes[seat]; note++) {
        if (*ot_note(position, seat, note).text)
            position_keep_text(position, note_text(position, seat, note), text);
    }
}

static bool sees(const struct position *position, int viewer, int seat, enum share share)
{
    return (privy_to(position, seat, share) & VIEWER(viewer)) != 0;
}

static int any_loose_card(const struct position *position, int deck, struct random *random)
{
    return ot_nth_card(position, deck, PILE_DRAW,
                       random ? random_below(random, ot_count_loose(position, deck, PILE_DRAW)) : 0);
}

static bool is_unknown_pin(const struct position *position, const struct pin *pin, int deck, int viewer)
{
    return home_of(position, pin->card) == deck && !((unsigned)pin->known & VIEWER(viewer));
}

/* Deals the other hands and the pins again from all the cards that the viewer has not seen: at random, or the
 * first. */
static void deal_again(struct position *position, int deck, int viewer, struct random *random)
{
    struct pin *const pins = pins_of(position);
    struct pin *const end = pins + sequel_of(position)->pin_count;
    int held[MAX_SEATS] = {0};
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (sees(position, viewer, seat, SHARE_CARDS))
            continue;
        EACH_CARD (card, position, deck) {
            for (; card_now(position, card)->copies[seat] > 0; held[seat]++)
                ot_move_card(position, card, seat, PILE_DRAW);
        }
    }
    for (const struct pin *pin = pins; pin < end; pin++)
        card_sequel(position, pin->card)->pinned -= is_unknown_pin(position, pin, deck, viewer);
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        for (int i = 0; i < held[seat]; i++)
            ot_move_card(position, any_loose_card(position, deck, random), PILE_DRAW, seat);
    }
    for (struct pin *pin = pins; pin < end; pin++) {
        if (is_unknown_pin(position, pin, deck, viewer)) {
            pin->card = any_loose_card(position, deck, random);
            card_sequel(position, pin->card)->pinned++;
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

static bool is_lost_to(const struct position *position, int piece, int viewer)
{
    return !(ot_onlookers(position, piece) & VIEWER(viewer)) && place_of(position, piece) >= OFF_MAP;
}

/* That it has arrived is known, and nothing else. */
static void lose_sight_of(struct position *position, int piece)
{
    struct piece_state *now = piece_now(position, piece);
    ot_put(position, piece, PRESENT, OFF_MAP);
    now->facing = NONE;
    now->has_moved = false;
    memset(&now->phase, 0, sizeof now->phase);
    if (setup_of(position)->has_piece_sequels)
        *piece_sequel(position, piece) = (struct piece_sequel){0};
    if (*position_text(position, mark_text(piece)))
        position_keep_text(position, mark_text(piece), NULL);
}

/* What has been spent would show how many unseen pieces have moved, and from where. */
static void forget_ops(struct position *position, int viewer)
{
    sequel_of(position)->idle_passes = 0;
    if (!this_phase(position)->ops ||
        are_allied(position, __builtin_ctz(this_phase(position)->seats), viewer))
        return;
    state_of(position)->ops = lesser(state_of(position)->ops, 0);
    for (int piece = 0; setup_of(position)->has_piece_sequels && piece < setup_of(position)->pieces.count;
         piece++)
        piece_sequel(position, piece)->paid_for = 0;
}

void ot_conceal(struct position *position, int viewer)
{
    const struct setup *setup = setup_of(position);
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (!sees(position, viewer, seat, SHARE_NOTES))
            overwrite_notes(position, seat, SEALED_NOTE);
        if (setup->has_secret_phases && seat != viewer)
            ot_forget_secret_orders(position, seat);
        if (setup->has_hidden_pieces && !sees(position, viewer, seat, SHARE_PIECES))
            sort_faces(position, seat);
    }
    for (int piece = 0; setup->has_unseen_pieces && piece < setup->pieces.count; piece++) {
        if (is_lost_to(position, piece, viewer))
            lose_sight_of(position, piece);
    }
    if (setup->has_unseen_pieces)
        forget_ops(position, viewer);
    for (int deck = 0; deck < setup->decks.count; deck++)
        deal_again(position, deck, viewer, NULL);
    for (int pin = 0; pin < sequel_of(position)->pin_count; pin++)
        pins_of(position)[pin].known &= (int32_t)VIEWER(viewer);
}

/* Anywhere that no enemy would have seen it. */
static void put_out_of_sight(struct position *position, int piece, struct random *random)
{
    const int seat = owner_of(position, piece);
    const int place = random_below(random, position->scenario->board.places.count);
    const bool is_free = ot_may_stand(position, piece, place) &&
                         ot_watcher_of(position, seat, place, false) == NONE &&
                         ot_watcher_of(position, seat, place, true) == NONE;
    ot_put(position, piece, PRESENT, is_free ? place : OFF_MAP);
}

static void disguise_pieces(struct position *position, int seat, int viewer, struct random *random)
{
    const struct setup *setup = setup_of(position);
    const bool plots = this_phase(position)->secret && has_spaces(setup);
    int earlier = NONE;
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        if (owner_of(position, piece) == seat && is_lost_to(position, piece, viewer))
            put_out_of_sight(position, piece, random);
        if (plots && owner_of(position, piece) == seat && is_in_play(position, piece))
            ot_put(position, piece, PLOTTED, random_below(random, setup->map.board->places.count));
        if (!is_hidden_piece_of(position, piece, seat) || sees(position, viewer, seat, SHARE_PIECES))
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
        if (!sees(position, viewer, seat, SHARE_NOTES))
            overwrite_notes(position, seat, "?something else");
        ot_forget_secret_orders(position, seat);
        if (this_phase(position)->secret)
            position_keep_text(position, plan_text(seat), "another plan");
        disguise_pieces(position, seat, viewer, random);
    }
    for (int deck = 0; deck < setup_of(position)->decks.count; deck++)
        deal_again(position, deck, viewer, random);
}
