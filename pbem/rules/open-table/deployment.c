/* Placing pieces, room for them, and reinforcements (4.4, 5.1, 6.4). */
#include "rules.h"

bool ot_check_room(const struct trial *trial, const struct id_list *pieces, int place)
{
    const struct position *position = trial->position;
    const int limit = setup_of(position)->rules.stacking;
    int arriving[MAX_SEATS] = {0};
    for (int i = 0; limit && i < pieces->count; i++) {
        const int seat = owner_of(position, pieces->items[i]);
        if (seat == NONE || ++arriving[seat] + ot_stacked(position, seat, place, pieces) <= limit)
            continue;
        refusal_point(trial->why, SLOT_OBJECT, NONE);
        refusal_depends_on_others(trial->why);
        refusal_help(trial->why, "move another piece out first, or send %s elsewhere",
                     counter_of(position, pieces->items[i])->name);
        return refuse(trial->why, "6.4", "%s would have more than %d piece%s of %s",
                      ot_place_name(setup_of(position), place).text, limit, plural(limit),
                      seat_name(position, seat));
    }
    return true;
}

bool ot_fit_in_one_place(const struct position *position, const struct id_list *pieces)
{
    const int limit = setup_of(position)->rules.stacking;
    int counts[MAX_SEATS] = {0};
    for (int i = 0; limit && i < pieces->count; i++) {
        const int seat = owner_of(position, pieces->items[i]);
        if (seat != NONE && ++counts[seat] > limit)
            return false;
    }
    return true;
}

static bool is_barred_by_enemy(const struct position *position, int piece, int place)
{
    const struct declared_rules *rules = &setup_of(position)->rules;
    return (rules->movement || rules->zones) && rules->enemies == ENEMIES_BAR &&
           ot_enemy_in(position, owner_of(position, piece), place) != NONE;
}

bool ot_may_stand(const struct position *position, int piece, int place)
{
    const struct setup *setup = setup_of(position);
    const char *class_name = has_no_loopholes(position) ? face_of(position, piece)->class_name : NULL;
    const bool closed = setup->rules.movement && has_spaces(setup) && owner_of(position, piece) != NONE &&
                        ot_cost_for(ot_terrain_at(&setup->map, place), class_name) == HEX_UNREACHED;
    return !closed && !is_barred_by_enemy(position, piece, place);
}

/* Then a piece that is on the map is moved, and never placed. */
static bool moving_has_rules(const struct position *position)
{
    const struct declared_rules *rules = &setup_of(position)->rules;
    const struct phase *phase = this_phase(position);
    return rules->movement || rules->zones ||
           (has_no_loopholes(position) && (phase->ops || !phase->allows[MAY_MOVE]));
}

/* All that does not depend on the place. */
static bool check_may_be_placed(const struct trial *trial, const struct id_list *pieces, int index)
{
    const struct position *position = trial->position;
    const int piece = pieces->items[index];
    if (times_among(pieces->items, index, piece))
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "5.1", "is named twice");
    if (!ot_check_may_return(trial, piece))
        return false;
    if (place_of(position, piece) == NOT_ARRIVED) {
        refusal_note(trial->why, "it is due on turn %d", counter_of(position, piece)->arrives);
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "4.4", "has not arrived");
    }
    if (!is_in_play(position, piece) || owner_of(position, piece) == NONE || !moving_has_rules(position))
        return true;
    if (trial->why)
        refusal_help(trial->why, "write: move %s to %s", counter_of(position, piece)->name,
                     ot_place_name(setup_of(position), order_value(trial->order, SLOT_OBJECT, NONE)).text);
    return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "5.1", "is on the map already");
}

bool ot_check_place(const struct trial *trial)
{
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    const int place = order_value(trial->order, SLOT_OBJECT, NONE);
    if (!ot_check_orders_pieces(trial, SLOT_SUBJECT))
        return false;
    for (int i = 0; i < pieces.count; i++) {
        if (!check_may_be_placed(trial, &pieces, i))
            return false;
        if (!ot_may_stand(trial->position, pieces.items[i], place))
            return ot_refuse_piece(trial, SLOT_SUBJECT, pieces.items[i], "6.2", "cannot enter that place");
    }
    return ot_check_room(trial, &pieces, place);
}

static bool may_be_placed_together(const struct trial *trial)
{
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    for (int i = 0; i < pieces.count; i++) {
        if (!check_may_be_placed(trial, &pieces, i))
            return false;
    }
    return ot_check_orders_pieces(trial, SLOT_SUBJECT) && ot_fit_in_one_place(trial->position, &pieces);
}

void ot_offer_place(struct offer *offer)
{
    if (offer->slot == SLOT_SUBJECT)
        ot_offer_pieces(offer, may_be_placed_together);
    else
        ot_offer_anywhere(offer);
}

void ot_list_placings(struct question *question)
{
    const struct position *position = question->position;
    if (!has_map(setup_of(position)))
        return;
    struct id_list waiting = {0};
    EACH (piece, setup_of(position)->forces[question->seat]) {
        if (place_of(position, *piece) == OFF_MAP && waiting.count < ORDER_MAX_TERMS)
            id_list_add(&waiting, *piece);
    }
    if (waiting.count)
        question_add_line(question, "Waiting for you to place them: %s",
                          ot_piece_list(question->arena, position, &waiting));
}

/* An eliminated piece comes back with one step. */
void ot_apply_place(const struct action *action)
{
    const struct id_list pieces = order_ids(action->order, SLOT_SUBJECT);
    const int place = order_value(action->order, SLOT_OBJECT, NONE);
    for (int i = 0; i < pieces.count; i++) {
        struct piece_state *now = piece_now(action->position, pieces.items[i]);
        now->strength += now->strength == 0;
        ot_put(action->position, pieces.items[i], PRESENT, place);
        ot_put(action->position, pieces.items[i], PLOTTED, NONE);
    }
    emit(action->effects, TELL_PLACED, EVERYONE, FACTS(place, false, false));
    emit_list(action->effects, pieces.items, pieces.count);
}

/* 4.4: one whose place is full or held by the enemy waits off the map, for its owner to place. */
void ot_bring_reinforcements(struct position *position, struct effects *effects)
{
    for (int32_t piece = 0; piece < setup_of(position)->pieces.count; piece++) {
        const struct counter *counter = counter_of(position, piece);
        if (place_of(position, piece) != NOT_ARRIVED || counter->arrives > state_of(position)->turn)
            continue;
        const bool enters = counter->start != NONE && !is_barred_by_enemy(position, piece, counter->start) &&
                            ot_has_room(position, piece, counter->start);
        ot_put(position, piece, PRESENT, enters ? counter->start : OFF_MAP);
        emit(effects, TELL_PLACED, EVERYONE, FACTS(place_of(position, piece), true, false));
        emit_list(effects, &piece, 1);
    }
}
