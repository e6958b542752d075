/* Where pieces are, who may order them, and their steps and marks (5.2, 6.1). */
#include "rules.h"

#include "pbem/core/geometry/plane.h"

enum { LONGEST_MARK = 60 };

/* The link that points at a piece in a chain, or at where it belongs. */
static int32_t *link_for(const struct position *position, int piece, enum layer layer, int place)
{
    int32_t *link = chain_at(position, layer, place);
    while (*link != NONE && *link < piece)
        link = &piece_now(position, *link)->next[layer];
    return link;
}

void ot_put(struct position *position, int piece, enum layer layer, int place)
{
    struct piece_state *now = piece_now(position, piece);
    const bool chained = has_spaces(setup_of(position));
    if (chained && now->at[layer] >= 0)
        *link_for(position, piece, layer, now->at[layer]) = now->next[layer];
    now->at[layer] = place;
    now->next[layer] = NONE;
    if (chained && place >= 0) {
        int32_t *link = link_for(position, piece, layer, place);
        now->next[layer] = *link;
        *link = piece;
    }
}

int ot_rating(const struct position *position, int piece, const struct value *value)
{
    const int strength = piece_now(position, piece)->strength;
    const int lost = strength ? face_of(position, piece)->steps - strength : 0;
    return value->rating.items[clamped(lost, 0, value->rating.count - 1)];
}

int ot_printed_factor(const struct position *position, int piece, enum factor factor)
{
    const struct face *face = face_of(position, piece);
    return face->factors[factor] == NONE
               ? 0
               : ot_rating(position, piece, &face->values.items[face->factors[factor]]);
}

int ot_factor(const struct position *position, int piece, enum factor factor)
{
    return ot_factor_for(position, factor, of_piece(position, piece));
}

/* ---- Checks ---- */

bool ot_refuse_piece(const struct trial *trial, int slot, int piece, const char *rule, const char *fault)
{
    return refuse_value(trial->why, slot, piece, rule, "%s %s", counter_of(trial->position, piece)->name,
                        fault);
}

/* A result falls on partners together, and the attacker may be the one who says where it sends them. */
static bool is_at_issue(const struct position *position, int piece)
{
    const struct force *force = ot_is_carrying_out(position) ? ot_force_at_issue(position) : NULL;
    return force && times_among(force->pieces, force->count, piece);
}

/* 4.5: a partner's pieces may join an attack, if the writer can see their faces. */
static bool may_join(const struct trial *trial, int piece)
{
    const struct position *position = trial->position;
    return (ot_verbs[trial->order->verb].trait & ATTACKS) && is_friendly(position, piece, trial->seat) &&
           (!piece_now(position, piece)->face_down || setup_of(position)->shares[SHARE_PIECES]);
}

bool ot_check_orders_pieces(const struct trial *trial, int slot)
{
    const struct position *position = trial->position;
    const struct id_list pieces = order_ids(trial->order, slot);
    for (int i = 0; i < pieces.count; i++) {
        const int piece = pieces.items[i];
        const int owner = owner_of(position, piece);
        if (owner == NONE || owner == trial->seat || is_at_issue(position, piece) || may_join(trial, piece))
            continue;
        const bool owned = ot_rule(position, RULE_OWNERSHIP, of_seat(trial->seat));
        if (owned || piece_now(position, piece)->face_down) {
            refusal_help(trial->why, "to have its owner do it, write: ask %s to ...",
                         seat_name(position, owner));
            return refuse_not_yours(trial->why, slot, piece, owned ? "6.1" : "5.3",
                                    counter_of(trial->position, piece)->name);
        }
    }
    return true;
}

const char *ot_when_due(struct arena *arena, const struct counter *counter)
{
    return counter->arrives == BY_AN_EVENT ? "due by an event"
                                           : arena_format(arena, "due on turn %d", counter->arrives);
}

bool ot_refuse_unarrived(const struct trial *trial, int slot, int piece)
{
    if (trial->why)
        refusal_note(trial->why, "it is %s",
                     ot_when_due(trial->why->arena, counter_of(trial->position, piece)));
    return ot_refuse_piece(trial, slot, piece, "4.4", "has not arrived");
}

static bool check_in_play(const struct trial *trial, int slot, int piece)
{
    const int place = place_of(trial->position, piece);
    if (is_in_play(trial->position, piece))
        return true;
    if (place == NOT_ARRIVED)
        return ot_refuse_unarrived(trial, slot, piece);
    if (place == IN_POOL)
        return ot_refuse_pooled(trial, slot, piece);
    if (place == OFF_MAP ||
        (has_map(setup_of(trial->position)) && !ot_rule_for(trial->position, RULE_NO_RETURN, piece)))
        refusal_help(trial->why, "bring it on with: place %s at PLACE",
                     counter_of(trial->position, piece)->name);
    return ot_refuse_piece(trial, slot, piece, "5.1",
                           place == OFF_MAP ? "is off the map" : "has been eliminated");
}

bool ot_check_pieces(const struct trial *trial, int slot)
{
    const struct id_list pieces = order_ids(trial->order, slot);
    if (!ot_check_orders_pieces(trial, slot))
        return false;
    for (int i = 0; i < pieces.count; i++) {
        if (times_among(pieces.items, i, pieces.items[i]))
            return ot_refuse_piece(trial, slot, pieces.items[i], "5.1", "is named twice");
        if (!check_in_play(trial, slot, pieces.items[i]))
            return false;
    }
    return true;
}

bool ot_check_subjects(const struct trial *trial)
{
    return ot_check_pieces(trial, SLOT_SUBJECT);
}

bool ot_check_may_return(const struct trial *trial, int piece)
{
    const struct position *position = trial->position;
    return place_of(position, piece) != ELIMINATED || !ot_rule_for(position, RULE_NO_RETURN, piece) ||
           owner_of(position, piece) == NONE ||
           ot_refuse_piece(trial, SLOT_SUBJECT, piece, "6.9", "is eliminated, and does not come back");
}

/* With no map there is nowhere to place a piece, so a step brings an eliminated one back. */
bool ot_check_steps(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    const bool gains = trial->order->verb == ORDER_RESTORE;
    if (!ot_check_orders_pieces(trial, SLOT_SUBJECT))
        return false;
    for (int i = 0; i < pieces.count; i++) {
        const int piece = pieces.items[i];
        const int strength = piece_now(position, piece)->strength;
        const bool rebuilt = gains && !strength && !has_map(setup_of(position));
        if (rebuilt ? !ot_check_may_return(trial, piece) : !check_in_play(trial, SLOT_SUBJECT, piece))
            return false;
        if (times_among(pieces.items, pieces.count, piece) >
            (gains ? face_of(position, piece)->steps - strength : strength)) {
            refusal_note(trial->why, "it has %d of %d", strength, face_of(position, piece)->steps);
            return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "5.2",
                                   gains ? "has not lost so many steps" : "has not so many steps");
        }
    }
    return !gains || ot_check_price(trial);
}

bool ot_check_mark(const struct trial *trial)
{
    const char *mark = trial->order->text;
    if (text_width(mark) > LONGEST_MARK)
        return refuse(trial->why, "5.2", "a mark can have at most %d characters", LONGEST_MARK);
    return ot_check_subjects(trial);
}

/* ---- Offers ---- */

/* A piece is named once for each step. */
void ot_offer_steps(struct offer *offer)
{
    for (int piece = 0; piece < setup_of(offer->position)->pieces.count; piece++)
        offer_value(offer, piece);
}

void ot_offer_face(struct offer *offer)
{
    enum { COMPASS_POINT = RIGHT_ANGLE / 2, SOME_DEGREES = 150 };
    if (offer->slot == SLOT_SUBJECT) {
        ot_offer_pieces(offer, ot_check_subjects);
        return;
    }
    for (int facing = 0; facing < FULL_TURN; facing += COMPASS_POINT)
        offer_value(offer, facing);
    offer_number(offer, SOME_DEGREES);
}

/* ---- Changes ---- */

void ot_eliminate(struct position *position, int piece, bool trapped, struct effects *effects)
{
    const int place = place_of(position, piece);
    ot_turn_face_up(position, piece, effects);
    emit(effects, TELL_ELIMINATED, EVERYONE, FACTS(piece, place < 0 ? NONE : place, trapped));
    ot_put(position, piece, PRESENT, ELIMINATED);
    ot_put(position, piece, PLOTTED, NONE);
    piece_now(position, piece)->strength = 0;
    if (*position_text(position, mark_text(piece)))
        position_keep_text(position, mark_text(piece), NULL);
}

/* Of a piece that is face down, the others learn only that it gains or loses a step. */
void ot_change_steps(struct position *position, int piece, int steps, struct effects *effects)
{
    struct piece_state *now = piece_now(position, piece);
    if (now->strength + steps == 0) {
        ot_eliminate(position, piece, false, effects);
        return;
    }
    if (now->at[PRESENT] == ELIMINATED)
        ot_put(position, piece, PRESENT, OFF_MAP);
    now->strength += steps;
    const unsigned witnesses =
        now->face_down ? privy_to(position, owner_of(position, piece), SHARE_PIECES) : EVERYONE;
    emit(effects, TELL_STEPS, witnesses, FACTS(piece, steps > 0, now->strength));
    if (ot_onlookers(position, piece) & ~witnesses)
        emit(effects, TELL_STEPS, ot_onlookers(position, piece) & ~witnesses, FACTS(piece, steps > 0, 0));
}

void ot_apply_restore(const struct action *action)
{
    ot_pay_price(action);
    EACH_ID (piece, order_ids(action->order, SLOT_SUBJECT))
        ot_change_steps(action->position, piece, 1, action->effects);
}

void ot_apply_eliminate(const struct action *action)
{
    EACH_ID (piece, order_ids(action->order, SLOT_SUBJECT))
        ot_eliminate(action->position, piece, false, action->effects);
}

static void tell_marked(const struct action *action, int facing)
{
    const struct id_list pieces = order_ids(action->order, SLOT_SUBJECT);
    ot_tell_onlookers(action->position, action->effects, TELL_MARKED, FACTS(facing), &pieces,
                      action->order->text ? action->order->text : "");
}

/* An order with no text takes the mark away. */
void ot_apply_mark(const struct action *action)
{
    EACH_ID (piece, order_ids(action->order, SLOT_SUBJECT))
        position_keep_text(action->position, mark_text(piece), action->order->text);
    tell_marked(action, NONE);
}

void ot_apply_face(const struct action *action)
{
    const int facing = order_value(action->order, SLOT_OBJECT, NONE);
    EACH_ID (piece, order_ids(action->order, SLOT_SUBJECT))
        piece_now(action->position, piece)->facing = facing;
    tell_marked(action, facing);
}
