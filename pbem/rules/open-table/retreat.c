/* Retreats, and advances, which go by the same rules (5.5, 5.6). */
#include "rules.h"

/* ---- Where to retreat ---- */

struct retreater {
    const struct position *position;
    int piece;
};

static int cost_of_retreat(const void *context, int from, int to)
{
    const struct retreater *retreater = context;
    const struct position *position = retreater->position;
    const int seat = owner_of(position, retreater->piece);
    const bool open = ot_step_cost(position, retreater->piece, from, to) != HEX_UNREACHED;
    const bool heeds_zones = ot_rule_for(position, RULE_ZONES, retreater->piece);
    return open && ot_enemy_in(position, seat, to) == NONE &&
                   !(heeds_zones && ot_zone_over(position, seat, to) != NONE)
               ? 1
               : HEX_UNREACHED;
}

static int enemies_beside(const struct position *position, int seat, int place)
{
    const struct map *map = &setup_of(position)->map;
    int count = 0;
    for (int side = 0; side < map->sides; side++) {
        const int beside = ot_neighbour(map, place, side);
        count += beside != NONE && ot_enemy_in(position, seat, beside) != NONE;
    }
    return count;
}

struct id_list ot_retreats(const struct position *position, int piece)
{
    SCOPED_ARENA(scratch);
    const struct force *force = ot_force_at_issue(position);
    const struct network network = ot_network(&setup_of(position)->map);
    const struct hex_search search = {place_of(position, piece), force->retreat, cost_of_retreat, NULL,
                                      &(struct retreater){position, piece}};
    const struct hex_ways ways = network_explore(&scratch, &network, &search, NONE);
    struct id_list places = {0};
    EACH (step, ways.reached) {
        if (step->cost < force->retreat || !ot_has_room(position, piece, step->hex) ||
            places.count == ORDER_MAX_TERMS)
            continue;
        int at = places.count++;
        const int danger = enemies_beside(position, force->seat, step->hex);
        for (; at > 0 && enemies_beside(position, force->seat, places.items[at - 1]) > danger; at--)
            places.items[at] = places.items[at - 1];
        places.items[at] = step->hex;
    }
    return places;
}

void ot_ask_retreat(struct question *question)
{
    const struct position *position = question->position;
    const struct force *force = ot_force_at_issue(position);
    question->prompt = are_allied(position, question->seat, force->seat)
                           ? "These pieces must retreat. Say where each goes."
                           : "These enemy pieces must retreat, and you say where each goes.";
    for (int i = 0; i < force->count; i++) {
        const struct id_list places = ot_retreats(position, force->pieces[i]);
        question_add_line(question, "retreat %s to %s", counter_of(position, force->pieces[i])->name,
                          ot_place_list(question->arena, setup_of(position), &places));
    }
}

/* ---- Advances ---- */

static bool may_advance(const struct position *position, int piece, int place)
{
    const struct map *map = &setup_of(position)->map;
    return ot_distance(map, place_of(position, piece), place) == 1 &&
           ot_enemy_in(position, owner_of(position, piece), place) == NONE &&
           ot_step_cost(position, piece, place_of(position, piece), place) != HEX_UNREACHED;
}

void ot_allow_advance(struct position *position, struct effects *effects)
{
    const struct battle *battle = &state_of(position)->battle;
    for (int i = 0; i < battle->forces[ATTACKER].count; i++) {
        const int piece = battle->forces[ATTACKER].pieces[i];
        if (!may_advance(position, piece, battle->place))
            continue;
        if (battle->advance && owner_of(position, piece) == battle->forces[ATTACKER].seat &&
            ot_has_room(position, piece, battle->place)) {
            ot_shift_pieces(position, &(struct id_list){1, {piece}}, battle->place, ORDER_ADVANCE, effects);
            ot_look_around(position, piece, NONE, effects);
        } else {
            piece_now(position, piece)->phase.follow_up = FOLLOW_UP_INTO_BATTLEFIELD;
            piece_now(position, piece)->phase.battlefield = battle->place;
        }
    }
}

/* ---- Orders ---- */

static bool check_retreat(const struct trial *trial, int piece, int place)
{
    const struct position *position = trial->position;
    const struct id_list places = ot_retreats(position, piece);
    if (id_list_has(&places, place) || (is_unbound(position) && place != place_of(position, piece)))
        return true;
    refusal_point(trial->why, SLOT_OBJECT, NONE);
    refusal_note(trial->why,
                 "it must go %d away, clear of enemies and their zones of control, to where there is room",
                 ot_force_at_issue(position)->retreat);
    if (trial->why)
        refusal_help(trial->why, "it can go to %s",
                     ot_place_list(trial->why->arena, setup_of(position), &places));
    return refuse(trial->why, "5.5", "%s cannot retreat to %s", counter_of(position, piece)->name,
                  ot_place_name(setup_of(position), place).text);
}

/* 5.6: where movement is counted, a result that the players carry out is no way to cross the map. NONE for no
 * limit. */
static int most_places(const struct position *position, int piece)
{
    enum { ALWAYS_NEAR = 3 };
    const struct setup *setup = setup_of(position);
    if (!ot_rule_for(position, RULE_MOVEMENT, piece) || !has_spaces(setup) || !has_no_loopholes(position))
        return NONE;
    return clamped(ot_factor(position, piece, FACTOR_MOVEMENT), ALWAYS_NEAR, LARGEST);
}

static bool check_near_enough(const struct trial *trial, int piece, int place)
{
    const struct position *position = trial->position;
    const int most = most_places(position, piece);
    if (most == NONE)
        return true;
    SCOPED_ARENA(scratch);
    const struct hex_ways ways =
        ot_places_within(&scratch, &setup_of(position)->map, place_of(position, piece), most, place);
    refusal_point(trial->why, SLOT_OBJECT, NONE);
    return hex_reached(&ways, place) ||
           refuse(trial->why, "5.6", "%s cannot go more than %d places after a battle",
                  counter_of(position, piece)->name, most);
}

static bool check_free_follow_up(const struct trial *trial, int piece, int place)
{
    const struct position *position = trial->position;
    const struct piece_state *now = piece_now(position, piece);
    const bool advances = trial->order->verb == ORDER_ADVANCE;
    const bool allowed = is_unbound(position) || now->phase.follow_up == FOLLOW_UP_FREELY ||
                         (now->phase.follow_up == FOLLOW_UP_INTO_BATTLEFIELD && advances &&
                          place == now->phase.battlefield && may_advance(position, piece, place));
    if (!allowed)
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "5.6",
                               advances ? "has won no battle that lets it advance there"
                                        : "has no battle to retreat from");
    if (place == place_of(position, piece))
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "5.1", "is there already");
    if (!ot_check_undeclared(trial, SLOT_SUBJECT, piece) || !check_near_enough(trial, piece, place))
        return false;
    return ot_may_stand(position, piece, place) ||
           ot_refuse_piece(trial, SLOT_SUBJECT, piece, "6.2", "cannot enter that place");
}

bool ot_check_follow_up(const struct trial *trial)
{
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    const int place = order_value(trial->order, SLOT_OBJECT, NONE);
    const bool beaten = ot_is_carrying_out(trial->position);
    if (!ot_check_subjects(trial) || (beaten && !ot_check_in_force(trial, &pieces)))
        return false;
    for (int i = 0; i < pieces.count; i++) {
        if (!(beaten ? check_retreat : check_free_follow_up)(trial, pieces.items[i], place))
            return false;
    }
    return ot_check_room(trial, &pieces, place);
}

static bool may_follow_up_together(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    if (!pieces.count || !ot_check_subjects(trial) || !ot_fit_in_one_place(position, &pieces))
        return false;
    if (ot_is_carrying_out(position))
        return ot_check_in_force(trial, &pieces);
    for (int i = 0; i < pieces.count; i++) {
        if (piece_now(position, pieces.items[i])->phase.follow_up == FOLLOW_UP_NONE)
            return false;
    }
    return true;
}

/* Where the first piece might go. */
static void offer_places(struct offer *offer, int piece)
{
    const struct position *position = offer->position;
    if (ot_is_carrying_out(position)) {
        const struct id_list places = ot_retreats(position, piece);
        offer_ids(offer, &places);
    } else if (piece_now(position, piece)->phase.follow_up == FOLLOW_UP_INTO_BATTLEFIELD) {
        offer_value(offer, piece_now(position, piece)->phase.battlefield);
    } else if (most_places(position, piece) == NONE) {
        ot_offer_anywhere(offer);
    } else {
        const struct hex_ways near =
            ot_places_within(offer->arena, &setup_of(position)->map, place_of(position, piece),
                             most_places(position, piece), NONE);
        EACH (step, near.reached)
            offer_value(offer, step->hex);
    }
}

void ot_offer_follow_up(struct offer *offer)
{
    const struct trial trial = ot_trial_of(offer);
    if (offer->slot == SLOT_SUBJECT)
        ot_offer_pieces(offer, may_follow_up_together);
    else if (ot_allows(&trial) && may_follow_up_together(&trial))
        offer_places(offer, order_value(offer->order, SLOT_SUBJECT, NONE));
}

void ot_apply_follow_up(const struct action *action)
{
    struct force *force = ot_is_carrying_out(action->position) ? ot_force_at_issue(action->position) : NULL;
    const struct id_list pieces = order_ids(action->order, SLOT_SUBJECT);
    ot_shift_pieces(action->position, &pieces, order_value(action->order, SLOT_OBJECT, NONE),
                    action->order->verb, action->effects);
    for (int i = 0; i < pieces.count; i++) {
        piece_now(action->position, pieces.items[i])->phase.follow_up = FOLLOW_UP_NONE;
        ot_look_around(action->position, pieces.items[i], NONE, action->effects);
        if (force)
            ot_leave_force(force, pieces.items[i]);
    }
}
