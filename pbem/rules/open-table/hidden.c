/* Faces, and pieces that hide them (5.3). A piece's name is on its back, so it is always public. */
#include "rules.h"

enum { NUMBERS_ON_A_COUNTER = 4, WORDS_ON_A_COUNTER = 2, LONGEST_WORD = 8 };

bool ot_fits_on_counter(const struct value *value)
{
    return !is_remark_key(value->name) && text_width(value->text) <= LONGEST_WORD;
}

struct legend ot_legend_of(const struct position *position, struct arena *arena, int piece)
{
    const struct face *face = face_of(position, piece);
    struct text counter = {.arena = arena};
    struct words others = {0};
    int numbers = 0;
    int words = 0;
    for (int i = 0; i < setup_of(position)->counter_values.count; i++) {
        EACH (value, face->values) {
            if (!value->rating.count || !same_text(value->name, setup_of(position)->counter_values.items[i]))
                continue;
            const int number = ot_rating(position, piece, value);
            if (numbers++ < NUMBERS_ON_A_COUNTER)
                text_format(&counter, "%s%d", counter.length ? "-" : "", number);
            else
                words_add(arena, &others, arena_format(arena, "%s %d", value->name, number));
        }
    }
    if (!played_with(position, REFORM_AS_MEANT))
        return (struct legend){text_string(&counter), ""};
    EACH (value, face->values) {
        if (value->rating.count)
            continue;
        if (ot_fits_on_counter(value) && words++ < WORDS_ON_A_COUNTER)
            text_format(&counter, "%s%s", counter.length ? " " : "", value->text);
        else
            words_add(arena, &others, arena_format(arena, "%s: %s", value->name, value->text));
    }
    return (struct legend){text_string(&counter), others.count ? words_join(arena, &others, NULL) : ""};
}

const char *ot_face_in_words(const struct position *position, struct arena *arena, int piece)
{
    const struct face *face = face_of(position, piece);
    const char *values = ot_legend_of(position, arena, piece).counter;
    return arena_format(arena, "%s%s%s", face->label ? face->label : face->symbol, *values ? ", " : "",
                        values);
}

void ot_turn_face_up(struct position *position, int piece, struct effects *effects)
{
    if (!piece_now(position, piece)->face_down)
        return;
    SCOPED_ARENA(scratch);
    if (is_unseen(position, piece) && is_in_play(position, piece))
        emit(effects, TELL_SIGHTED, EVERYONE, FACTS(piece, place_of(position, piece)));
    piece_now(position, piece)->face_down = false;
    emit(effects, TELL_FACE, EVERYONE, FACTS(piece));
    emit_text(effects, ot_face_in_words(position, &scratch, piece));
}

static bool check_face(const struct trial *trial, int slot, int piece, bool face_down)
{
    if (owner_of(trial->position, piece) != trial->seat)
        return refuse_not_yours(trial->why, slot, piece, "5.3", counter_of(trial->position, piece)->name);
    if (!counter_of(trial->position, piece)->hidden)
        return ot_refuse_piece(trial, slot, piece, "5.3", "has no hidden face");
    return piece_now(trial->position, piece)->face_down == face_down ||
           ot_refuse_piece(trial, slot, piece, "5.3", face_down ? "is face up" : "is face down already");
}

static bool check_out_of_sight(const struct trial *trial, int piece)
{
    const struct position *position = trial->position;
    if (!counter_of(position, piece)->unseen || !is_in_play(position, piece))
        return true;
    const int watcher = ot_watcher_of(position, trial->seat, place_of(position, piece), false);
    return ot_check_undeclared(trial, SLOT_SUBJECT, piece) &&
           (watcher == NONE ||
            refuse_value(trial->why, SLOT_SUBJECT, piece, "5.7", "%s cannot hide in sight of %s",
                         counter_of(position, piece)->name, counter_of(position, watcher)->name));
}

bool ot_check_turn_over(const struct trial *trial)
{
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    for (int i = 0; i < pieces.count; i++) {
        if (!check_face(trial, SLOT_SUBJECT, pieces.items[i], trial->order->verb == ORDER_REVEAL) ||
            (trial->order->verb == ORDER_HIDE && !check_out_of_sight(trial, pieces.items[i])))
            return false;
    }
    return ot_check_subjects(trial);
}

static bool is_being_set_up(const struct position *position, int piece)
{
    const struct piece_state *now = piece_now(position, piece);
    return state_of(position)->turn == 1 && !now->has_moved &&
           !(now->phase.fought[ATTACKER] && has_no_loopholes(position));
}

/* Within a place, pieces that have moved or fought in this phase would lend each other what they have left.
 */
static bool may_change_faces(const struct position *position, int piece, int other)
{
    if (is_being_set_up(position, piece) && is_being_set_up(position, other))
        return true;
    const struct piece_state *a = piece_now(position, piece);
    const struct piece_state *b = piece_now(position, other);
    return place_of(position, piece) == place_of(position, other) && !a->phase.moved && !b->phase.moved &&
           !a->phase.fought[ATTACKER] && !b->phase.fought[ATTACKER];
}

static bool may_swap_first(const struct trial *trial)
{
    return check_face(trial, SLOT_SUBJECT, order_value(trial->order, SLOT_SUBJECT, NONE), true) &&
           ot_check_subjects(trial);
}

void ot_offer_swap(struct offer *offer)
{
    const struct position *position = offer->position;
    if (offer->slot == SLOT_SUBJECT) {
        ot_offer_pieces(offer, may_swap_first);
        return;
    }
    const int piece = order_value(offer->order, SLOT_SUBJECT, NONE);
    if (piece == NONE || !is_in_play(position, piece))
        return;
    if (has_spaces(setup_of(position)) && !is_being_set_up(position, piece)) {
        EACH_IN (other, position, PRESENT, place_of(position, piece)) {
            if (ot_offer_last(offer, other))
                return;
        }
        return;
    }
    EACH (other, setup_of(position)->forces[offer->seat]) {
        if (piece_now(position, *other)->face_down && may_change_faces(position, piece, *other) &&
            ot_offer_last(offer, *other))
            return;
    }
}

bool ot_check_swap(const struct trial *trial)
{
    const int piece = order_value(trial->order, SLOT_SUBJECT, NONE);
    const int other = order_value(trial->order, SLOT_OBJECT, NONE);
    if (!check_face(trial, SLOT_SUBJECT, piece, true) || !check_face(trial, SLOT_OBJECT, other, true) ||
        !ot_check_pieces(trial, SLOT_SUBJECT) || !ot_check_pieces(trial, SLOT_OBJECT))
        return false;
    if (piece == other)
        return ot_refuse_piece(trial, SLOT_OBJECT, other, "5.3", "is named twice");
    if (may_change_faces(trial->position, piece, other) || is_unbound(trial->position))
        return true;
    refusal_note(trial->why,
                 "two pieces can swap in turn 1 until either moves or attacks, and later in one place, "
                 "before they move or attack");
    return refuse(trial->why, "5.3", "these pieces cannot swap now");
}

void ot_apply_reveal(const struct action *action)
{
    EACH_ID (piece, order_ids(action->order, SLOT_SUBJECT))
        ot_turn_face_up(action->position, piece, action->effects);
}

void ot_apply_hide(const struct action *action)
{
    EACH_ID (piece, order_ids(action->order, SLOT_SUBJECT)) {
        piece_now(action->position, piece)->face_down = true;
        emit(action->effects, TELL_FACE, EVERYONE, FACTS(piece));
        emit_text(action->effects, "");
    }
}

void ot_exchange_faces(struct position *position, int piece, int other)
{
    struct piece_state *a = piece_now(position, piece);
    struct piece_state *b = piece_now(position, other);
    const struct piece_state was = *a;
    a->face = b->face;
    a->strength = b->strength;
    b->face = was.face;
    b->strength = was.strength;
}

void ot_apply_swap(const struct action *action)
{
    const int piece = order_value(action->order, SLOT_SUBJECT, NONE);
    const int other = order_value(action->order, SLOT_OBJECT, NONE);
    ot_exchange_faces(action->position, piece, other);
    emit(action->effects, TELL_SWAP, privy_to(action->position, action->seat, SHARE_PIECES),
         FACTS(piece, other));
}
