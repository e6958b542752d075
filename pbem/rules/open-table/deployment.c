/* Placing pieces, room for them, and reinforcements (4.4, 5.1, 6.4). */
#include "rules.h"

static bool stacking_waits(const struct position *position, int piece)
{
    return ot_rule_for(position, RULE_STACKING_WAITS, piece) && !this_phase(position)->secret;
}

const char *ot_side_name(const struct position *position, int seat)
{
    const struct team *team = scenario_team_of(position->scenario, seat);
    return team ? team->name : seat_name(position, seat);
}

/* Unseen pieces count only for the orders of their own side, and never against a retreat. */
bool ot_check_room(const struct trial *trial, const struct id_list *pieces, int place)
{
    const struct position *position = trial->position;
    int arriving[MAX_SEATS] = {0};
    for (int i = 0; is_declared(setup_of(position), RULE_STACKING) && i < pieces->count; i++) {
        const int piece = pieces->items[i];
        const int seat = owner_of(position, piece);
        if (seat == NONE)
            continue;
        const int limit = ot_rule(position, RULE_STACKING, of_piece_at(position, piece, place));
        const bool with_unseen = are_allied(position, seat, trial->seat) && !ot_is_carrying_out(position);
        if (++arriving[ot_captain(position, seat)] + ot_stacked(position, seat, place, pieces, with_unseen) <=
                limit ||
            !limit || (trial->order->verb == ORDER_MOVE && stacking_waits(position, piece)))
            continue;
        refusal_point(trial->why, SLOT_OBJECT, NONE);
        refusal_depends_on_others(trial->why);
        refusal_help(trial->why, "move another piece out first, or send %s elsewhere",
                     counter_of(position, piece)->name);
        return refuse(trial->why, "6.4", "%s would have more than %d piece%s of %s",
                      ot_place_name(setup_of(position), place).text, limit, plural(limit),
                      ot_side_name(position, seat));
    }
    return true;
}

bool ot_is_overstacked(const struct position *position, int piece)
{
    const int limit = is_in_play(position, piece) ? ot_rule_for(position, RULE_STACKING, piece) : 0;
    return limit && ot_stacked(position, owner_of(position, piece), place_of(position, piece),
                               &(struct id_list){0}, true) > limit;
}

int ot_overstacked_piece(const struct position *position, int seat)
{
    if (!is_declared(setup_of(position), RULE_STACKING_WAITS))
        return NONE;
    EACH (piece, setup_of(position)->forces[seat]) {
        if (piece_now(position, *piece)->phase.moved && stacking_waits(position, *piece) &&
            ot_is_overstacked(position, *piece))
            return *piece;
    }
    return NONE;
}

bool ot_fit_in_one_place(const struct position *position, const struct id_list *pieces)
{
    const struct setup *setup = setup_of(position);
    const bool is_fixed =
        !(setup->varies & RULE_BIT(RULE_STACKING)) && !is_declared(setup, RULE_STACKING_WAITS);
    const int limit = is_fixed ? ot_rule(position, RULE_STACKING, of_seat(NONE)) : 0;
    int counts[MAX_SEATS] = {0};
    for (int i = 0; limit && i < pieces->count; i++) {
        const int seat = owner_of(position, pieces->items[i]);
        if (seat != NONE && ++counts[ot_captain(position, seat)] > limit)
            return false;
    }
    return true;
}

static bool is_barred_by_enemy(const struct position *position, int piece, int place)
{
    return ot_seeks_its_way(position, piece) && ot_rule_for(position, RULE_ENEMIES, piece) == ENEMIES_BAR &&
           ot_enemy_in(position, owner_of(position, piece), place) != NONE;
}

bool ot_may_stand(const struct position *position, int piece, int place)
{
    const struct setup *setup = setup_of(position);
    if (!has_spaces(setup) || owner_of(position, piece) == NONE)
        return true;
    const struct terrain *terrain = ot_terrain_at(&setup->map, place);
    const int cost =
        has_no_loopholes(position) ? ot_cost_to(position, piece, terrain, place) : ot_cost_for(terrain, NULL);
    return !(ot_rule_for(position, RULE_MOVEMENT, piece) && cost == HEX_UNREACHED) &&
           !is_barred_by_enemy(position, piece, place);
}

/* Then a piece that is on the map is moved, and never placed. */
static bool moving_has_rules(const struct position *position, int piece)
{
    const struct phase *phase = this_phase(position);
    const bool phase_limits = phase->ops || !phase->allows[MAY_MOVE] || phase->when;
    return ot_rule_for(position, RULE_MOVEMENT, piece) || ot_seeks_its_way(position, piece) ||
           ot_is_forbidden(position, ORDER_MOVE, of_piece(position, piece)) ||
           (has_no_loopholes(position) && phase_limits && !is_unbound(position));
}

/* All that does not depend on the place. */
static bool check_may_be_placed(const struct trial *trial, const struct id_list *pieces, int index)
{
    const struct position *position = trial->position;
    const int piece = pieces->items[index];
    if (times_among(pieces->items, index, piece))
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "5.1", "is named twice");
    if (!ot_check_may_return(trial, piece) || !ot_check_undeclared(trial, SLOT_SUBJECT, piece))
        return false;
    if (is_unbound(position))
        return true;
    if (place_of(position, piece) == IN_POOL)
        return ot_refuse_pooled(trial, SLOT_SUBJECT, piece);
    if (place_of(position, piece) == NOT_ARRIVED)
        return ot_refuse_unarrived(trial, SLOT_SUBJECT, piece);
    if (!is_in_play(position, piece) || owner_of(position, piece) == NONE ||
        !moving_has_rules(position, piece))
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
    return ot_check_room(trial, &pieces, place) && ot_check_price(trial);
}

static bool may_be_placed_together(const struct trial *trial)
{
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    for (int i = 0; i < pieces.count; i++) {
        if (!check_may_be_placed(trial, &pieces, i))
            return false;
    }
    return ot_check_orders_pieces(trial, SLOT_SUBJECT) && ot_fit_in_one_place(trial->position, &pieces) &&
           ot_allows(trial);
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
void ot_place_pieces(struct position *position, const struct id_list *pieces, int place,
                     struct effects *effects)
{
    for (int i = 0; i < pieces->count; i++) {
        struct piece_state *now = piece_now(position, pieces->items[i]);
        now->strength += now->strength == 0;
        ot_put(position, pieces->items[i], PRESENT, place);
        ot_put(position, pieces->items[i], PLOTTED, NONE);
    }
    ot_tell_onlookers(position, effects, TELL_PLACED, FACTS(place, false, false), pieces, NULL);
    for (int i = 0; i < pieces->count; i++)
        ot_look_around(position, pieces->items[i], NONE, effects);
}

void ot_apply_place(const struct action *action)
{
    const struct id_list pieces = order_ids(action->order, SLOT_SUBJECT);
    ot_pay_price(action);
    ot_place_pieces(action->position, &pieces, order_value(action->order, SLOT_OBJECT, NONE),
                    action->effects);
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
        emit(effects, TELL_PLACED, ot_onlookers(position, piece),
             FACTS(place_of(position, piece), true, false));
        emit_list(effects, &piece, 1);
    }
}
