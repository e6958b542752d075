/* The attacks that are offered, and those that the form lists (attacks.c). */
#include "rules.h"

#include <stdlib.h>

#include "pbem/core/geometry/plane.h"

/* The others are added to each of the first attackers in turn, so a few starts find what more would. */
enum { ATTACKS_LISTED = 12, FIRST_ATTACKERS_TRIED = 6 };

static bool may_be_attacked(const struct trial *trial)
{
    const struct id_list defenders = ot_defenders_of(trial->position, trial->seat, trial->order);
    return defenders.count && ot_check_defenders(trial, &defenders);
}

static bool may_attack(const struct trial *trial, int piece, const struct id_list *defenders)
{
    const struct position *position = trial->position;
    struct subject subject = of_piece_at(position, piece, place_of(position, defenders->items[0]));
    subject.seat = trial->seat;
    subject.role = ATTACKER;
    return is_in_play(position, piece) && ot_check_attacker(trial, piece, defenders) &&
           ot_phase_is_for(position, subject) && !ot_is_forbidden(position, trial->order->verb, subject);
}

/* Whether a piece is the one that stands for its place, among those that the seat might attack. */
static bool is_first_enemy(const struct position *position, int seat, int piece)
{
    return place_of(position, piece) >= 0 && ot_enemy_in(position, seat, place_of(position, piece)) == piece;
}

/* Otherwise one that may attack can still be too weak, too dear or a partner's. */
static bool is_any_attacker_enough(const struct position *position)
{
    return !is_declared(setup_of(position), RULE_LEAST_ODDS) && !position->scenario->team_count &&
           this_phase(position)->op_buys == BUYS_AN_ORDER;
}

/* True when no more are wanted. */
static bool offer_attacker(struct offer *offer, int piece, const struct id_list *defenders)
{
    const struct trial trial = ot_trial_of(offer);
    if (order_has(offer->order, SLOT_OBJECT, piece) || !may_attack(&trial, piece, defenders))
        return false;
    offer_value(offer, piece);
    return offer->one_will_do && (offer->to_make_legal || offer->listed.count == FIRST_ATTACKERS_TRIED ||
                                  is_any_attacker_enough(offer->position));
}

/* Looks in the places around the defenders, where those are fewer than the seat's pieces. */
static void offer_attackers(struct offer *offer)
{
    const struct position *position = offer->position;
    const struct setup *setup = setup_of(position);
    const struct id_list defenders = ot_defenders_of(position, offer->seat, offer->order);
    const int64_t across = 2 * (int64_t)setup->longest_range + 1;
    if (!ot_must_be_near(position, offer->seat) || !has_spaces(setup) ||
        across * across > setup->forces[offer->seat].count) {
        for (int seat = 0; seat < position->scenario->seat_count; seat++) {
            for (int i = 0; are_allied(position, offer->seat, seat) && i < setup->forces[seat].count; i++) {
                if (offer_attacker(offer, setup->forces[seat].items[i], &defenders))
                    return;
            }
        }
        return;
    }
    const struct hex_ways around = ot_places_within(
        offer->arena, &setup->map, place_of(position, defenders.items[0]), setup->longest_range, NONE);
    EACH (step, around.reached) {
        EACH_IN (piece, position, PRESENT, step->hex) {
            if (offer_attacker(offer, piece, &defenders))
                return;
        }
    }
}

/* The slots after the defenders'. */
static void offer_rest_of_attack(struct offer *offer)
{
    const struct trial trial = ot_trial_of(offer);
    if (!ot_allows(&trial) || order_value(offer->order, SLOT_SUBJECT, NONE) == NONE ||
        !may_be_attacked(&trial))
        return;
    if (offer->slot == SLOT_OBJECT && offer->to_make_legal && is_any_attacker_enough(offer->position))
        return;
    if (offer->slot == SLOT_OBJECT)
        offer_attackers(offer);
    else if (offer->slot == ATTACK_SHIFT || offer->slot == ATTACK_MODIFIER)
        offer_number(offer, 1);
    else if (offer->slot != ATTACK_STRENGTHS && offer->slot != ATTACK_COLUMN)
        offer_all(offer);
}

void ot_offer_attack(struct offer *offer)
{
    const struct position *position = offer->position;
    if (offer->slot != SLOT_SUBJECT) {
        offer_rest_of_attack(offer);
        return;
    }
    for (int piece = 0; piece < setup_of(position)->pieces.count; piece++) {
        if (is_first_enemy(position, offer->seat, piece))
            offer_value(offer, place_of(position, piece));
    }
}

/* A plane has no places to look around in, so a seat's pieces are sorted from west to east. */
struct spot {
    struct point at;
    int piece;
};

static int west_first(const void *a, const void *b)
{
    return ((const struct spot *)a)->at.x - ((const struct spot *)b)->at.x;
}

/* Whether one of these pieces makes a legal attack of an order that has only its defenders. */
static bool has_attacker(const struct trial *trial, const struct spot *spots, int count)
{
    const int range = setup_of(trial->position)->longest_range + 1; /* distances are rounded */
    const struct point target =
        plane_point(place_of(trial->position, order_value(trial->order, SLOT_SUBJECT, 0)));
    int first = 0;
    for (int end = count; first < end;) {
        const int middle = (first + end) / 2;
        if (spots[middle].at.x < target.x - range)
            first = middle + 1;
        else
            end = middle;
    }
    for (int i = first; i < count && spots[i].at.x <= target.x + range; i++) {
        if (!plane_within(spots[i].at, target, range))
            continue;
        const struct order whole = order_with(*trial->order, SLOT_OBJECT, spots[i].piece);
        if (order_is_legal(&(struct trial){trial->position, trial->seat, &whole, NULL}))
            return true;
    }
    return false;
}

static void offer_defenders_on_a_plane(struct offer *offer)
{
    const struct position *position = offer->position;
    const struct setup *setup = setup_of(position);
    struct spot *spots = ARENA_ARRAY(offer->arena, struct spot, setup->forces[offer->seat].count);
    int count = 0;
    EACH (piece, setup->forces[offer->seat]) {
        if (is_in_play(position, *piece))
            spots[count++] = (struct spot){plane_point(place_of(position, *piece)), *piece};
    }
    qsort(spots, (size_t)count, sizeof *spots, west_first);
    offer->all_legal = true;
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        const struct order longer = order_with(*offer->order, SLOT_SUBJECT, piece);
        const struct trial trial = {position, offer->seat, &longer, NULL};
        if (may_be_attacked(&trial) && has_attacker(&trial, spots, count))
            offer_value(offer, piece);
    }
}

void ot_offer_attack_pieces(struct offer *offer)
{
    const struct setup *setup = setup_of(offer->position);
    const struct trial trial = ot_trial_of(offer);
    if (offer->slot != SLOT_SUBJECT) {
        offer_rest_of_attack(offer);
        return;
    }
    if (!ot_allows(&trial) ||
        (this_phase(offer->position)->op_buys == BUYS_AN_ORDER && !ot_check_ops(&trial)) ||
        offer->order->count + 2 > ORDER_MAX_TERMS)
        return;
    if (ot_must_be_near(offer->position, offer->seat) && is_any_attacker_enough(offer->position) &&
        !has_spaces(setup) && !order_ids(offer->order, SLOT_OBJECT).count)
        offer_defenders_on_a_plane(offer);
    else
        ot_offer_pieces(offer, may_be_attacked);
}

/* ---- The form ---- */

/* An attack on a place with all that are next to it. False if there is none. */
static bool list_attack(struct question *question, int place)
{
    const struct position *position = question->position;
    const struct id_list beside = ot_attackers_beside(position, question->seat, place);
    if (!beside.count)
        return false;
    const struct id_list defenders = ot_defenders_at(position, question->seat, place);
    const struct order order = order_of(ORDER_ATTACK_PIECES);
    const struct trial trial = {position, question->seat, &order, NULL};
    struct id_list attackers = {0};
    EACH_ID (piece, beside) {
        if (may_attack(&trial, piece, &defenders))
            id_list_add(&attackers, piece);
    }
    SCOPED_ARENA(scratch);
    const struct engagement engagement = {
        {question->seat, owner_of(position, defenders.items[0])}, {attackers, defenders}, place};
    if (!attackers.count || !ot_check_defenders(&trial, &defenders) ||
        !ot_check_takes_part(&trial, &attackers) ||
        (ot_are_faces_known(position, &engagement) && ot_falls_short(&scratch, position, &engagement)))
        return false;
    question_add_line(question, "attack %s with %s",
                      ot_has_two_enemies(position, question->seat, place)
                          ? ot_piece_list(question->arena, position, &defenders)
                          : ot_place_name(setup_of(position), place).text,
                      ot_piece_list(question->arena, position, &attackers));
    return true;
}

static void list_advances(struct question *question)
{
    const struct position *position = question->position;
    int listed = 0;
    EACH (piece, setup_of(position)->forces[question->seat]) {
        const struct piece_state *now = piece_now(position, *piece);
        const struct order order = order_with(order_with(order_of(ORDER_ADVANCE), SLOT_SUBJECT, *piece),
                                              SLOT_OBJECT, now->phase.battlefield);
        if (now->phase.follow_up == FOLLOW_UP_INTO_BATTLEFIELD &&
            order_is_legal(&(struct trial){position, question->seat, &order, NULL}) &&
            listed++ < ATTACKS_LISTED)
            question_add_line(question, "advance %s to %s", counter_of(position, *piece)->name,
                              ot_place_name(setup_of(position), now->phase.battlefield).text);
    }
}

/* Ops are not asked for, since the same file may first play the card that gives them. */
void ot_list_attacks(struct question *question)
{
    const struct position *position = question->position;
    list_advances(question);
    if (!ot_phase_allows(position, ORDER_ATTACK))
        return;
    for (int piece = 0, listed = 0; piece < setup_of(position)->pieces.count && listed < ATTACKS_LISTED;
         piece++) {
        if (is_first_enemy(position, question->seat, piece))
            listed += list_attack(question, place_of(position, piece));
    }
}
